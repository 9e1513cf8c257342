//! A baseline for the robot: A* a pose at a time, with our estimate and three last-in-first-out
//! buckets for f, f + 1 and f + 2.
//!
//! A pose is the sum of its two cells. The search comes in two forms, as neither always wins:
//! [`Bytes`] has the least work for each pose, and [`Bits`] the least to set up.

#![allow(unsafe_code, reason = "a baseline is given every advantage, unchecked indexing too")]

use crate::grid::Grid;

/// The poses that are settled, and the way back from each.
pub trait Settled {
    fn new(poses: usize) -> Self;
    /// # Safety
    /// `pose` is less than `poses`, here and in `insert`.
    unsafe fn contains(&self, pose: usize) -> bool;
    /// Returns what the links of the pose's successors hold above their step.
    unsafe fn insert(&mut self, pose: usize, link: u32) -> u32;
    /// The link of a settled pose, given the link that led back to it.
    fn link(&self, pose: usize, later: u32) -> u32;
}

/// A link's low bits are the step that led to the pose, as `5 * down + right + STILL`.
const STEP_BITS: u32 = 5;
const STILL: i32 = 13;

/// For each pose, its step, or 0.
pub struct Bytes(Vec<u8>);

impl Settled for Bytes {
    fn new(poses: usize) -> Self {
        Self(vec![0; poses])
    }

    unsafe fn contains(&self, pose: usize) -> bool {
        unsafe { *self.0.get_unchecked(pose) != 0 }
    }

    unsafe fn insert(&mut self, pose: usize, link: u32) -> u32 {
        unsafe { *self.0.get_unchecked_mut(pose) = link as u8 };
        0
    }

    fn link(&self, pose: usize, _: u32) -> u32 {
        self.0[pose].into()
    }
}

/// A bit for each pose, and a list of links that point into itself.
pub struct Bits(Vec<u64>, Vec<u32>);

impl Settled for Bits {
    fn new(poses: usize) -> Self {
        Self(vec![0; poses.div_ceil(64)], Vec::with_capacity(1024))
    }

    unsafe fn contains(&self, pose: usize) -> bool {
        unsafe { self.0.get_unchecked(pose / 64) >> (pose % 64) & 1 == 1 }
    }

    unsafe fn insert(&mut self, pose: usize, link: u32) -> u32 {
        unsafe { *self.0.get_unchecked_mut(pose / 64) |= 1 << (pose % 64) };
        self.1.push(link);
        (self.1.len() as u32 - 1) << STEP_BITS
    }

    fn link(&self, _: usize, later: u32) -> u32 {
        self.1[(later >> STEP_BITS) as usize]
    }
}

#[derive(Clone, Copy)]
struct Entry {
    row: u16,
    col: u16,
    link: u32,
}

struct Search<'a, S> {
    grid: &'a Grid,
    settled: S,
    buckets: [Vec<Entry>; 3],
}

/// The steps of a shortest route.
pub fn solve<S: Settled>(grid: &Grid) -> Option<Vec<u8>> {
    let [first, second] = grid.start.cells();
    let (row, col) = ((first.row + second.row) as u16, (first.col + second.col) as u16);
    let buckets = [(); 3].map(|()| Vec::with_capacity(1024));
    let mut search = Search { grid, settled: S::new(2 * grid.free.len()), buckets };
    search.buckets[0].push(Entry { row, col, link: STILL as u32 });
    let (down, right) = search.to_goal(row.into(), col.into());
    let mut f = (down.abs() + right.abs()) as usize / 2;
    while search.buckets.iter().any(|bucket| !bucket.is_empty()) {
        while let Some(Entry { row, col, link }) = search.buckets[0].pop() {
            let (row, col) = (i32::from(row), i32::from(col));
            let pose = search.pose(row, col);
            // SAFETY: the robot fits in every pose that is queued, so it is inside the border.
            unsafe {
                if search.settled.contains(pose) {
                    continue;
                }
                let link = search.settled.insert(pose, link);
                let (down, right) = search.to_goal(row, col);
                if down.abs() + right.abs() == 1 {
                    return Some(search.trace(row, col, link, f));
                } else if row & 1 == 1 {
                    search.expand::<true>(row, col, link);
                } else {
                    search.expand::<false>(row, col, link);
                }
            }
        }
        search.buckets.swap(0, 1);
        search.buckets.swap(1, 2);
        f += 1;
    }
    None
}

impl<S: Settled> Search<'_, S> {
    fn pose(&self, row: i32, col: i32) -> usize {
        row as usize * self.grid.stride + col as usize / 2
    }

    fn to_goal(&self, row: i32, col: i32) -> (i32, i32) {
        (2 * self.grid.goal.row as i32 - row, 2 * self.grid.goal.col as i32 - col)
    }

    /// Names each move by whether it leads to the goal, so that its bucket is a constant.
    ///
    /// # Safety
    /// The robot fits at `row,col`, so that the border keeps all its neighbours in the tables.
    #[inline(always)]
    unsafe fn expand<const VERTICAL: bool>(&mut self, row: i32, col: i32, link: u32) {
        let turned = |(a, b): (i32, i32)| if VERTICAL { (b, a) } else { (a, b) };
        let grid = self.grid;
        let (to_side, to_end) = turned(self.to_goal(row, col));
        let (side, end) = (to_side >> 31 | 1, to_end >> 31 | 1);
        let (across, along) = turned((grid.stride as i32, 1));
        let cell = (row >> 1) * grid.stride as i32 + (col >> 1);
        let free = |by: i32| unsafe { *grid.free.get_unchecked((cell + by) as usize) };
        let square = |side: i32| free(side * across) & free(side * across + along) == 1;
        let slide = |end: i32| free(if end > 0 { 2 * along } else { -along }) == 1;

        self.buckets.iter_mut().for_each(|bucket| bucket.reserve(8));
        macro_rules! go {
            ($($bucket:literal: $step:expr),*) => {{$(
                let (down, right) = turned($step);
                if !unsafe { self.settled.contains(self.pose(row + down, col + right)) } {
                    let (row, col) = ((row + down) as u16, (col + right) as u16);
                    let link = link | (5 * down + right + STILL) as u32;
                    let bucket = &mut self.buckets[$bucket];
                    unsafe {
                        bucket.as_mut_ptr().add(bucket.len()).write(Entry { row, col, link });
                        bucket.set_len(bucket.len() + 1);
                    }
                }
            )*}};
        }
        if slide(-end) {
            go!(2: (0, -2 * end));
        }
        if square(-side) {
            go!(2: (-2 * side, 0), 2: (-side, -end), 1: (-side, end));
        }
        // The move towards the goal's diagonal is pushed last, so that it is tried first.
        let slide_first = to_end.abs() > to_side.abs();
        if !slide_first && slide(end) {
            if to_end == end { go!(1: (0, 2 * end)) } else { go!(0: (0, 2 * end)) }
        }
        if square(side) {
            if to_side == 0 {
                go!(2: (2 * side, 0), 2: (side, -end), 1: (side, end));
            } else if slide_first {
                go!(1: (side, -end), 0: (2 * side, 0), 0: (side, end));
            } else {
                go!(1: (side, -end), 0: (side, end), 0: (2 * side, 0));
            }
        }
        if slide_first && slide(end) {
            if to_end == end { go!(1: (0, 2 * end)) } else { go!(0: (0, 2 * end)) }
        }
    }

    fn trace(&self, mut row: i32, mut col: i32, mut link: u32, moves: usize) -> Vec<u8> {
        let mut steps = vec![0; moves];
        for step in steps.iter_mut().rev() {
            link = self.settled.link(self.pose(row, col), link);
            *step = (link % (1 << STEP_BITS)) as u8;
            row -= i32::from((*step - 1) / 5) - 2;
            col -= i32::from((*step - 1) % 5) - 2;
        }
        assert_eq!(self.settled.link(self.pose(row, col), link), STILL as u32);
        steps
    }
}
