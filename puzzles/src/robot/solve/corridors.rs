//! A breadth-first search over free 2x2 squares, for maps that are all corridors.
//!
//! Where the way is narrow and leads away from the goal, a visit to a tile settles a pose or two.
//! This search has less to do. The robot crosses a square in one move, from any side to any other,
//! so a corridor two cells wide is one row of squares. Sliding lengthwise is no faster than that,
//! and matters only where the squares stop:
//!
//! ```text
//! Q Q . . . . N N     From the top side of the square Q, the robot slides right until a new
//! Q Q # # . # N N     square N lies beside it.
//! ```
//!
//! Nothing can happen on the way, so a slide is made in one go. Its end waits in a heap until the
//! search has made as many moves. [`squares`](super::squares) has the table that both read.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::centre::{STEPS, by, code_of};
use super::squares::{DOWN, LEFT, Squares, UP, Way};
use crate::robot::{Map, Orientation};
use crate::set_bits;

// The flags in a cell's byte of `marks`. Its low two bits are the side its square was entered by.
const ENTERED: u8 = 4;
/// The square was entered from the end of a slide, not from the square before it.
const AFTER_SLIDE: u8 = 8;
/// A slide has ended in the cell's vertical pose. The next bit is for the horizontal one.
const SLID_TO: u8 = 16;

/// The code of the move across a square, by the side that it is from and the side that it is to.
const ACROSS: [[u8; 4]; 4] = {
    let (mut codes, mut at) = ([[0; 4]; 4], 0);
    while at < 16 {
        let (from, to) = (STEPS[at / 4], STEPS[at % 4]);
        codes[at / 4][at % 4] = code_of(by((to.down - from.down) / 2, (to.right - from.right) / 2));
        at += 1;
    }
    codes
};

/// A square that the robot has come to the side of, after `moves`.
#[derive(Clone, Copy)]
struct Entry {
    square: u32,
    moves: u32,
}

/// A run of lengthwise moves, which ends in `pose` after `moves` in all.
#[derive(Clone, Copy)]
struct Slide {
    pose: u32,
    moves: u32,
    length: u16,
    way: u8,
    /// The side of a square that it began on, unless it began at the start or after a slide.
    from_side: Option<u8>,
}

/// How a route comes to a pose.
#[derive(Clone, Copy)]
enum Last {
    /// Across a square, to this side of it.
    Crossed(usize, Way),
    /// By a slide to the pose, along this way or the opposite one.
    Slid(usize, Way),
}

/// A search that has arrived.
pub struct Corridors {
    search: Search,
    last: Last,
    pub moves: usize,
}

struct Search {
    squares: Squares,
    goal: usize,
    marks: Vec<u8>,
    queue: VecDeque<Entry>,
    /// In the order in which they began.
    slides: Vec<Slide>,
    /// The slides that have yet to end: their moves in the high 32 bits, and their index in
    /// `slides` in the low 32.
    waiting: BinaryHeap<Reverse<u64>>,
}

impl Corridors {
    /// For a robot that is not on the goal already.
    pub fn search(map: &Map) -> Option<Self> {
        let squares = Squares::new(&map.walls);
        let start = squares.place(map.robot.cell);
        let way = if map.robot.orientation == Orientation::Vertical { UP } else { LEFT };
        let mut search = Search {
            goal: squares.place(map.goal),
            marks: vec![0; squares.count()],
            squares,
            queue: VecDeque::with_capacity(64),
            slides: Vec::with_capacity(64),
            waiting: BinaryHeap::with_capacity(64),
        };
        search.expand_pose(start, way, 0);
        search.slide(start, way ^ 1, 0, None);
        let (last, moves) = search.run()?;
        Some(Self { search, last, moves: moves as usize })
    }

    pub fn codes(&self) -> Vec<u8> {
        let Search { squares, marks, slides, .. } = &self.search;
        let (mut codes, mut moves, mut last) = (vec![0; self.moves], self.moves, self.last);
        let mut slides = slides.iter().rev();
        while moves > 0 {
            last = match last {
                Last::Crossed(square, to) => {
                    let from = Way::from(marks[square] % 4);
                    moves -= 1;
                    codes[moves] = ACROSS[from][to % 4];
                    match marks[square] & AFTER_SLIDE {
                        0 => Last::Crossed(squares.step(square, from), from ^ 1),
                        _ => Last::Slid(squares.pose_on(square, from), from ^ 2),
                    }
                }
                Last::Slid(pose, way) => {
                    let end =
                        |it: &Slide| (it.pose as usize, it.moves as usize, Way::from(it.way / 2));
                    let slide = slides.find(|it| end(it) == (pose, moves, way / 2));
                    let slide = slide.expect("every slide is listed");
                    let (way, length) = (Way::from(slide.way), usize::from(slide.length));
                    moves -= length;
                    codes[moves..][..length].fill(slide.way);
                    let from = (0..length).fold(pose, |pose, _| squares.step(pose, way ^ 1));
                    match slide.from_side.map(Way::from) {
                        Some(side) => Last::Crossed(squares.square_with(from, side), side),
                        None => Last::Slid(from, way),
                    }
                }
            };
        }
        codes
    }
}

impl Search {
    /// The last move of a shortest route, and the number of moves.
    fn run(&mut self) -> Option<(Last, u32)> {
        loop {
            let crossed = self.queue.front().map_or(u32::MAX, |entry| entry.moves + 1);
            if let Some(&Reverse(first)) = self.waiting.peek()
                && (first >> 32) as u32 <= crossed
            {
                self.waiting.pop();
                let Slide { pose, moves, way, .. } = self.slides[first as u32 as usize];
                let (pose, way) = (pose as usize, Way::from(way));
                if self.covers_goal(pose, way) {
                    return Some((Last::Slid(pose, way), moves));
                }
                self.expand_pose(pose, way, moves);
                continue;
            }
            let square = self.queue.pop_front()?.square as usize;
            // Its cells lie within a row and a cell of the first, which rules most squares out.
            if self.goal.wrapping_sub(square) <= self.squares.unit(DOWN) + 1 {
                let on_goal =
                    |&side: &Way| self.covers_goal(self.squares.pose_on(square, side), LEFT);
                if let Some(side) = [UP, DOWN].into_iter().find(on_goal) {
                    return Some((Last::Crossed(square, side), crossed));
                }
            }
            // The search went on from the side that it was entered by a move earlier.
            let back = Way::from(self.marks[square] % 4);
            for way in set_bits(self.squares.next_squares(square, back)) {
                self.enter(self.squares.step(square, way), way as u8 ^ 1, crossed);
            }
            for (side, way) in self.squares.exits(square, back) {
                self.slide(self.squares.pose_on(square, side), way, crossed, Some(side as u8));
            }
        }
    }

    /// Queues a square that is new. `how` is the side it is entered by, perhaps with `AFTER_SLIDE`.
    #[inline(always)]
    fn enter(&mut self, square: usize, how: u8, moves: u32) {
        if self.marks[square] & ENTERED == 0 {
            self.marks[square] |= ENTERED | how;
            self.queue.push_back(Entry { square: square as u32, moves });
        }
    }

    /// Enters the squares beside the end of a slide and slides on, if no slide ended here before.
    fn expand_pose(&mut self, pose: usize, way: Way, moves: u32) {
        let slid_to = SLID_TO << (way / 2);
        if self.marks[pose] & slid_to == 0 {
            self.marks[pose] |= slid_to;
            for side in set_bits(self.squares.beside(pose, way)).map(|way| way ^ 1) {
                self.enter(self.squares.square_with(pose, side), side as u8 | AFTER_SLIDE, moves);
            }
            self.slide(pose, way, moves, None);
        }
    }

    /// Slides until the robot covers the goal or has a new square beside it. A slide that meets a
    /// wall first is of no use.
    #[inline(always)]
    fn slide(&mut self, mut pose: usize, way: Way, moves: u32, from_side: Option<u8>) {
        let on_goal = self.squares.square_with(self.goal, way);
        let (mut beside, mut length) = (self.squares.beside(pose, way), 0);
        while self.squares.can_slide(pose, way) {
            (pose, length) = (self.squares.step(pose, way), length + 1);
            let before = std::mem::replace(&mut beside, self.squares.beside(pose, way));
            if beside & !before != 0 || pose == on_goal {
                let (pose, moves, way) = (pose as u32, moves + u32::from(length), way as u8);
                self.waiting.push(Reverse(u64::from(moves) << 32 | self.slides.len() as u64));
                return self.slides.push(Slide { pose, moves, length, way, from_side });
            }
        }
    }

    /// For a pose that lies along `way`.
    fn covers_goal(&self, pose: usize, way: Way) -> bool {
        self.goal == pose || self.goal == pose + self.squares.unit(way)
    }
}
