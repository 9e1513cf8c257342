//! A breadth-first search, a pose at a time, for maps that are all corridors.
//!
//! Where the way is one or two cells wide and leads away from the goal, a visit to a tile settles
//! a pose or two, and a table of one byte a pose is faster. A pose never looks back through the
//! square or cell that it came by, which halves the work in a corridor.
//!
//! ```text
//! # # # # # # # #     Each cell has two bytes: its horizontal pose h, then its vertical pose v.
//! # # h v h v h v     Blocked bytes # lie all round, so no move checks for the edge. The margin
//! # # h v h v h v     on the left of a row, one block wide, is also right of the row above.
//! ```

use super::centre::{Centre, ON_GOAL, Offset, STEPS, by, code_of};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::robot::Map;

/// A pose's byte. Once it is reached, it is `REACHED` plus the code of the move that did it.
const BLOCKED: u8 = 0;
const UNSEEN: u8 = 1;
const START: u8 = 2;
const REACHED: u8 = 8;

/// The bytes for one row of a block of 8x8 cells.
const BLOCK_BYTES: usize = 16;
/// The least number of places that the queue has, beyond twice the poses that wait in it.
const SPARE_PLACES: usize = 512;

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
    poses: Vec<u8>,
    indexer: Indexer,
    end: usize,
}

#[derive(Clone, Copy)]
struct Indexer {
    /// From a pose to the same one in the next row.
    stride: usize,
}

impl Indexer {
    #[inline(always)]
    fn index(self, pose: Centre) -> usize {
        let (row, col) = ((pose.row >> 1) + 1, (pose.col >> 1) + 8);
        row as usize * self.stride + 2 * col as usize + usize::from(pose.is_vertical())
    }

    /// What `step` adds to the index of a pose.
    #[inline(always)]
    fn jump(self, vertical: bool, step: Offset) -> isize {
        let any = if vertical { Centre { row: 3, col: 2 } } else { Centre { row: 2, col: 3 } };
        self.index(any.plus(step)) as isize - self.index(any) as isize
    }
}

impl Corridors {
    pub fn search(map: &Map) -> Option<Self> {
        let (mut poses, indexer) = table(map);
        let goal = Centre { row: 2 * map.goal.row as i32, col: 2 * map.goal.col as i32 };
        let ends = ON_GOAL.map(|offset| indexer.index(goal.plus(offset)));
        let start = indexer.index(Centre::of(map.robot));
        let end = flood(&mut poses, indexer, start, ends)?;
        Some(Self { poses, indexer, end })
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
        let backs = STEPS.map(|step| by(-step.down, -step.right));
        let undo = [false, true].map(|vertical| backs.map(|it| self.indexer.jump(vertical, it)));
        let mut pose = self.end;
        while self.poses[pose] != START {
            let (mark, mut count) = (self.poses[pose], 1);
            let code = mark % REACHED;
            let back = undo[pose & 1][usize::from(code)];
            pose = pose.wrapping_add_signed(back);
            // Along a run of slides, the next place is known before this one's byte is read.
            while usize::from(code) < Direction::ALL.len() && self.poses[pose] == mark {
                (pose, count) = (pose.wrapping_add_signed(back), count + 1);
            }
            run(code, count);
        }
    }
}

fn table(map: &Map) -> (Vec<u8>, Indexer) {
    let size = map.walls.size();
    let (bands, blocks) = (size.rows.div_ceil(8), size.cols.div_ceil(8));
    let stride = BLOCK_BYTES * (blocks + 1);
    let mut poses = vec![BLOCKED; (8 * bands + 3) * stride];
    let (block_rows, _) = poses[stride..].as_chunks_mut::<BLOCK_BYTES>();
    for (band, rows) in block_rows.chunks_exact_mut(8 * (blocks + 1)).enumerate() {
        for block in 0..blocks {
            let free = map.walls.sides(8 * band as i32, 8 * block as i32);
            for row in 0..8 {
                let spread = |poses: u64| SPREAD[usize::from(poses.to_le_bytes()[row])];
                let both = spread(free.top) | spread(free.left) << 8;
                rows[row * (blocks + 1) + 1 + block] = both.to_le_bytes();
            }
        }
    }
    (poses, Indexer { stride })
}

#[derive(Clone, Copy)]
struct Queued {
    pose: u32,
    /// The way that it was heading as it left the square or cell before it.
    heading: Direction,
}

struct Flood<'a> {
    poses: &'a mut [u8],
    indexer: Indexer,
    queue: &'a mut [Queued],
    tail: usize,
}

/// The first of `ends` that is reached.
fn flood(poses: &mut [u8], indexer: Indexer, start: usize, ends: [usize; 4]) -> Option<usize> {
    poses[start] = START;
    // The start came by no way, so it is queued as if it had come by two opposite ones.
    let mut queue = [Up, Down].map(|heading| Queued { pose: start as u32, heading }).to_vec();
    let mut waiting = 0..2;
    while !waiting.is_empty() {
        // Whenever its buffer is full the queue moves to the front, which keeps the buffer small.
        let count = waiting.len();
        queue.copy_within(waiting, 0);
        queue.resize(queue.len().max(2 * count + SPARE_PLACES), Queued { pose: 0, heading: Up });
        let room = queue.len() - STEPS.len();
        let mut flood = Flood { poses, indexer, queue: &mut queue, tail: count };
        let mut head = 0;
        while head < flood.tail && flood.tail < room {
            let Queued { pose, heading } = flood.queue[head];
            let pose = pose as usize;
            head += 1;
            // The ends lie within one stride of the first, which rules most poses out at once.
            if pose.wrapping_sub(ends[0]) <= indexer.stride && ends.contains(&pose) {
                return Some(pose);
            }
            // Spelt out, so that each arm is compiled with its own constant offsets.
            match (pose & 1 == 1, heading) {
                (false, Up) => flood.go_on(pose, false, [Up, Left, Right]),
                (false, Down) => flood.go_on(pose, false, [Down, Left, Right]),
                (false, Left) => flood.go_on(pose, false, [Up, Down, Left]),
                (false, Right) => flood.go_on(pose, false, [Up, Down, Right]),
                (true, Up) => flood.go_on(pose, true, [Up, Left, Right]),
                (true, Down) => flood.go_on(pose, true, [Down, Left, Right]),
                (true, Left) => flood.go_on(pose, true, [Up, Down, Left]),
                (true, Right) => flood.go_on(pose, true, [Up, Down, Right]),
            }
        }
        waiting = head..flood.tail;
    }
    None
}

impl Flood<'_> {
    #[inline(always)]
    fn go_on(&mut self, pose: usize, vertical: bool, ways: [Direction; 3]) {
        self.cross(pose, vertical, ways[0]);
        self.cross(pose, vertical, ways[1]);
        self.cross(pose, vertical, ways[2]);
    }

    /// Reaches the poses beyond the square or cell on one side of `pose`.
    #[inline(always)]
    fn cross(&mut self, pose: usize, vertical: bool, way: Direction) {
        let slide @ Offset { down, right } = STEPS[way as usize];
        let slid = self.poses[pose.wrapping_add_signed(self.indexer.jump(vertical, slide))];
        self.reach(pose, vertical, slide, way);
        // If the robot fits one slide sideways, the square between is free.
        if vertical == (down == 0) && slid != BLOCKED {
            if vertical {
                self.reach(pose, vertical, by(-1, right / 2), Up);
                self.reach(pose, vertical, by(1, right / 2), Down);
            } else {
                self.reach(pose, vertical, by(down / 2, -1), Left);
                self.reach(pose, vertical, by(down / 2, 1), Right);
            }
        }
    }

    #[inline(always)]
    fn reach(&mut self, from: usize, vertical: bool, step: Offset, heading: Direction) {
        let pose = from.wrapping_add_signed(self.indexer.jump(vertical, step));
        if self.poses[pose] == UNSEEN {
            self.poses[pose] = REACHED + code_of(step);
            self.queue[self.tail] = Queued { pose: pose as u32, heading };
            self.tail += 1;
        }
    }
}
