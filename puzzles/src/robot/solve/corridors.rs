//! A breadth-first search, a pose at a time, for maps that are all corridors.
//!
//! Where the way is one or two cells wide and leads away from the goal, a visit to a tile settles
//! a pose or two, and a table of one byte a pose is faster. A pose never looks back through the
//! square or cell that it came by, which halves the work in a corridor.

use super::centre::{Centre, STEPS, code_of};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::robot::Map;

/// A pose's byte. Once it is reached, it is `REACHED` plus the code of the move that did it.
const BLOCKED: u8 = 0;
const UNSEEN: u8 = 1;
const START: u8 = 2;
const REACHED: u8 = 8;

/// Eight bits as eight poses of one orientation: every other byte of sixteen.
static SPREAD: [u128; 256] = {
    let (mut table, mut bits) = ([0; 256], 1_usize);
    while bits < 256 {
        table[bits] = table[bits & (bits - 1)] | (UNSEEN as u128) << (16 * bits.trailing_zeros());
        bits += 1;
    }
    table
};

/// A search that has arrived.
pub struct Corridors {
    /// Each cell's horizontal pose and then its vertical one, with a blocked margin all round.
    poses: Vec<u8>,
    layout: Layout,
    end: usize,
}

#[derive(Clone, Copy)]
struct Layout {
    /// From a pose to the same one in the next row.
    stride: usize,
}

impl Layout {
    #[inline(always)]
    fn index(self, pose: Centre) -> usize {
        let (row, col) = ((pose.row >> 1) + 1, (pose.col >> 1) + 8);
        row as usize * self.stride + 2 * col as usize + usize::from(pose.is_vertical())
    }

    /// What `step` adds to the index of a pose.
    #[inline(always)]
    fn offset(self, vertical: bool, step: (i32, i32)) -> isize {
        let like = if vertical { Centre { row: 3, col: 2 } } else { Centre { row: 2, col: 3 } };
        self.index(like.plus(step)) as isize - self.index(like) as isize
    }
}

impl Corridors {
    pub fn search(map: &Map) -> Option<Self> {
        let (mut poses, layout) = table(map);
        let goal = (2 * map.goal.row as i32, 2 * map.goal.col as i32);
        let ends = Centre::ON_GOAL.map(|pose| layout.index(pose.plus(goal)));
        let start = layout.index(Centre::of(map.robot));
        let end = flood(&mut poses, layout, start, ends)?;
        Some(Self { poses, layout, end })
    }

    pub fn moves(&self) -> usize {
        let mut moves = 0;
        self.retrace(|_, count| moves += count);
        moves
    }

    pub fn codes(&self) -> Vec<u8> {
        let mut codes = Vec::new();
        self.retrace(|code, count| (0..count).for_each(|_| codes.push(code)));
        codes.reverse();
        codes
    }

    /// Gives `run` the route from its end to its start, as codes and how often each repeats.
    fn retrace(&self, mut run: impl FnMut(u8, usize)) {
        let undo =
            |vertical| STEPS.map(|(down, right)| self.layout.offset(vertical, (-down, -right)));
        let undo = [undo(false), undo(true)];
        let mut pose = self.end;
        while self.poses[pose] != START {
            let (mark, mut count) = (self.poses[pose], 1);
            let code = mark % REACHED;
            let back = undo[pose & 1][usize::from(code)];
            pose = pose.wrapping_add_signed(back);
            // Along a run of slides, the next place is known before this one's byte is read.
            while code < 4 && self.poses[pose] == mark {
                (pose, count) = (pose.wrapping_add_signed(back), count + 1);
            }
            run(code, count);
        }
    }
}

fn table(map: &Map) -> (Vec<u8>, Layout) {
    let size = map.walls.size();
    let (bands, blocks) = (size.rows.div_ceil(8), size.cols.div_ceil(8));
    let stride = 16 * (blocks + 1);
    let mut poses = vec![BLOCKED; (8 * bands + 3) * stride];
    let (sixteens, _) = poses[stride..].as_chunks_mut::<16>();
    for (band, rows) in sixteens.chunks_exact_mut(8 * (blocks + 1)).enumerate() {
        for block in 0..blocks {
            let [[here, right], [below, _]] = map.walls.corners(8 * band as i32, 8 * block as i32);
            let (lying, standing) = ((here & right).to_le_bytes(), (here & below).to_le_bytes());
            for row in 0..8 {
                let both =
                    SPREAD[usize::from(lying[row])] | SPREAD[usize::from(standing[row])] << 8;
                rows[row * (blocks + 1) + 1 + block] = both.to_le_bytes();
            }
        }
    }
    (poses, Layout { stride })
}

struct Flood<'a> {
    poses: &'a mut [u8],
    layout: Layout,
    /// Poses, and the way that each was heading as it left the square or cell before it.
    queue: &'a mut [(u32, Direction)],
    tail: usize,
}

/// The first of `ends` that is reached.
fn flood(poses: &mut [u8], layout: Layout, start: usize, ends: [usize; 4]) -> Option<usize> {
    poses[start] = START;
    // The start came by no way, so it is queued as if it had come by two opposite ones.
    let mut queue = vec![(start as u32, Up), (start as u32, Down)];
    let mut waiting = 0..2;
    while !waiting.is_empty() {
        // Between spells the queue moves to the front of its buffer, which keeps that small.
        let count = waiting.len();
        queue.copy_within(waiting, 0);
        queue.resize(queue.len().max(2 * count + 512), (0, Up));
        let room = queue.len() - 8;
        let mut flood = Flood { poses, layout, queue: &mut queue, tail: count };
        let mut head = 0;
        while head < flood.tail && flood.tail < room {
            let (pose, heading) = flood.queue[head];
            let pose = pose as usize;
            head += 1;
            if pose.wrapping_sub(ends[0]) <= layout.stride && ends.contains(&pose) {
                return Some(pose);
            }
            // Spelt out, so that each arm is compiled with its own constant offsets.
            match (pose & 1 == 1, heading) {
                (false, Up) => flood.go_on(pose, false, Down),
                (false, Down) => flood.go_on(pose, false, Up),
                (false, Left) => flood.go_on(pose, false, Right),
                (false, Right) => flood.go_on(pose, false, Left),
                (true, Up) => flood.go_on(pose, true, Down),
                (true, Down) => flood.go_on(pose, true, Up),
                (true, Left) => flood.go_on(pose, true, Right),
                (true, Right) => flood.go_on(pose, true, Left),
            }
        }
        waiting = head..flood.tail;
    }
    None
}

impl Flood<'_> {
    #[inline(always)]
    fn go_on(&mut self, pose: usize, vertical: bool, behind: Direction) {
        if behind != Up {
            self.cross(pose, vertical, Up);
        }
        if behind != Down {
            self.cross(pose, vertical, Down);
        }
        if behind != Left {
            self.cross(pose, vertical, Left);
        }
        if behind != Right {
            self.cross(pose, vertical, Right);
        }
    }

    /// Reaches the poses beyond the square or cell on one side of `pose`.
    #[inline(always)]
    fn cross(&mut self, pose: usize, vertical: bool, way: Direction) {
        let (down, right) = STEPS[way as usize];
        let slid =
            self.poses[pose.wrapping_add_signed(self.layout.offset(vertical, (down, right)))];
        self.reach(pose, vertical, (down, right), way);
        // If the robot fits one slide sideways, the square between is free.
        if vertical == (down == 0) && slid != BLOCKED {
            if vertical {
                self.reach(pose, vertical, (-1, right / 2), Up);
                self.reach(pose, vertical, (1, right / 2), Down);
            } else {
                self.reach(pose, vertical, (down / 2, -1), Left);
                self.reach(pose, vertical, (down / 2, 1), Right);
            }
        }
    }

    #[inline(always)]
    fn reach(&mut self, from: usize, vertical: bool, step: (i32, i32), heading: Direction) {
        let pose = from.wrapping_add_signed(self.layout.offset(vertical, step));
        if self.poses[pose] == UNSEEN {
            self.poses[pose] = REACHED + code_of(step);
            self.queue[self.tail] = (pose as u32, heading);
            self.tail += 1;
        }
    }
}
