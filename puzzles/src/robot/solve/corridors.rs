//! A breadth-first search over free 2x2 squares, for maps that are all corridors.
//!
//! Where the way is narrow and leads away from the goal, a visit to a tile settles a pose or two.
//! This search has less to do. The robot crosses a square in one move, from any side to any other.
//! So it reaches some sides of a square first, the *early* ones, and the rest one move later.
//!
//! ```text
//! Q Q . . . . N N     The next square, one cell to the right, is entered by its left side. If Q's
//! Q Q . # . # N N     top is early, so is that one's: the robot slides along it. Where the squares
//!                     stop, it slides on in a *lane*, until a square N lies beside it.
//! ```
//!
//! Nothing can happen in a lane, so it is passed in one go. Its end waits in a heap until the
//! search has made as many moves. [`squares`](super::squares) has the table that both read.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::centre::{STEPS, by, code_of};
use super::squares::{DOWN, LEFT, Squares, UP, Way, across, exit, sides_along};
use crate::robot::{Map, Orientation};
use crate::set_bits;

/// A square's mark has its early sides in these bits, and then the [`stamp`] of their moves.
const EARLY: u8 = 0x0f;
/// Set in a mark once the square has left the queue, and no more sides can be early.
const CROSSED: u8 = 0x40;

/// The moves mod 4 are enough: those of the squares beside a pose's neighbours differ by 3 at most.
fn stamp(moves: u32) -> u8 {
    (moves as u8 % 4) << 4
}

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
    /// The exit to the lane that it came by, if any.
    back: u8,
}

/// A pose that lies along `way`, after `moves`. The last `slid` of them were along a lane.
#[derive(Clone, Copy)]
struct Reached {
    pose: u32,
    moves: u32,
    slid: u16,
    way: u8,
}

pub struct Corridors {
    squares: Squares,
    goal: usize,
    marks: Vec<u8>,
    queue: VecDeque<Entry>,
    /// The ends of lanes, in the order in which the robot set out for them.
    lanes: Vec<Reached>,
    /// Those that it has yet to come to: their moves in the high 32 bits, and their index in
    /// `lanes` in the low 32.
    waiting: BinaryHeap<Reverse<u64>>,
    /// The best pose on the goal so far.
    arrival: Reached,
}

impl Corridors {
    /// For a robot that is not on the goal already.
    pub fn search(map: &Map) -> Option<Self> {
        let squares = Squares::new(&map.walls);
        let start = squares.place(map.robot.cell);
        let way = if map.robot.orientation == Orientation::Vertical { UP } else { LEFT };
        let mut search = Self {
            goal: squares.place(map.goal),
            marks: vec![0; squares.count()],
            squares,
            queue: VecDeque::with_capacity(64),
            lanes: Vec::with_capacity(64),
            waiting: BinaryHeap::with_capacity(64),
            arrival: Reached { pose: 0, moves: u32::MAX, slid: 0, way: 0 },
        };
        search.enter_beside(start, way, 0);
        search.slide(start, way, 0);
        search.slide(start, way ^ 1, 0);
        search.run();
        (search.arrival.moves != u32::MAX).then_some(search)
    }

    pub fn moves(&self) -> usize {
        self.arrival.moves as usize
    }

    fn run(&mut self) {
        loop {
            let next = self.queue.front().map_or(u32::MAX, |entry| entry.moves + 1);
            if let Some(&Reverse(first)) = self.waiting.peek()
                && (first >> 32) as u32 <= next
            {
                self.waiting.pop();
                let Reached { pose, moves, way, .. } = self.lanes[first as u32 as usize];
                self.enter_beside(pose as usize, way.into(), moves);
                continue;
            }
            match self.queue.pop_front() {
                Some(entry) if entry.moves < self.arrival.moves => self.cross(entry),
                _ => return,
            }
        }
    }

    /// Makes the moves from every side of a square. A square beyond an early side has been entered
    /// already, and a slide from a late side is no faster than crossing the next square.
    #[inline(always)]
    fn cross(&mut self, Entry { square, moves, back }: Entry) {
        let square = square as usize;
        let early = self.marks[square] & EARLY;
        self.marks[square] |= CROSSED;
        let moves_to = |side: Way| moves + u32::from(early >> side & 1 == 0);
        // Its cells lie within a row and a cell of the first, which rules most squares out.
        if self.goal.wrapping_sub(square) <= self.squares.unit(DOWN) + 1 {
            for side in 0..4 {
                self.test_goal(self.squares.pose_on(square, side), across(side), moves_to(side));
            }
        }
        for way in set_bits(self.squares.next_squares(square) & !early) {
            let (next, flanks) = (self.squares.step(square, way), early & sides_along(way));
            self.enter(next, 1 << (way ^ 1) | flanks, moves + 1, 0);
            // A pose that has slid may have a square on its other side too.
            for side in set_bits(flanks & self.squares.next_squares(next)) {
                self.enter(self.squares.step(next, side), 1 << (side ^ 1), moves + 1, 0);
            }
        }
        for (side, way) in self.squares.exits(square, back) {
            self.slide(self.squares.pose_on(square, side), way, moves_to(side));
        }
    }

    /// Queues a square that is new, or adds to its early `sides` if it was entered after as many moves.
    #[inline(always)]
    fn enter(&mut self, square: usize, sides: u8, moves: u32, back: u8) {
        let mark = &mut self.marks[square];
        if *mark == 0 {
            *mark = stamp(moves) | sides;
            self.queue.push_back(Entry { square: square as u32, moves, back });
        } else if *mark & !EARLY == stamp(moves) {
            *mark |= sides;
        }
    }

    /// Enters the squares beside a pose that has come along `way`.
    fn enter_beside(&mut self, pose: usize, way: Way, moves: u32) {
        for side in set_bits(self.squares.beside(pose, way)).map(|way| way ^ 1) {
            self.enter(self.squares.square_with(pose, side), 1 << side, moves, exit(side, way ^ 1));
        }
    }

    /// Slides along a lane until the robot covers the goal or has a square beside it. One that
    /// meets a wall first is of no use.
    #[inline(always)]
    fn slide(&mut self, mut pose: usize, way: Way, moves: u32) {
        let (on_goal, mut slid) = (self.squares.square_with(self.goal, way), 0);
        while self.squares.can_slide(pose, way) {
            (pose, slid) = (self.squares.step(pose, way), slid + 1);
            if self.squares.beside(pose, way) != 0 || pose == on_goal {
                let moves = moves + u32::from(slid);
                self.test_goal(pose, way, moves);
                self.waiting.push(Reverse(u64::from(moves) << 32 | self.lanes.len() as u64));
                return self.lanes.push(Reached { pose: pose as u32, moves, slid, way: way as u8 });
            }
        }
    }

    /// Keeps a pose that lies along `way`, if it is the first to cover the goal.
    fn test_goal(&mut self, pose: usize, way: Way, moves: u32) {
        if moves < self.arrival.moves && [pose, pose + self.squares.unit(way)].contains(&self.goal)
        {
            self.arrival = Reached { pose: pose as u32, moves, slid: 0, way: way as u8 };
        }
    }

    /// Reads the route off the marks, from the goal back to the start.
    pub fn codes(&self) -> Vec<u8> {
        let (mut pose, mut way) = (self.arrival.pose as usize, Way::from(self.arrival.way));
        let (mut codes, mut moves) = (vec![0; self.moves()], self.arrival.moves);
        let mut lanes = self.lanes.iter().rev();
        while moves > 0 {
            let sides = [across(way), across(way) + 1];
            let crossed = sides.map(|side| self.was_entered(pose, side, moves - 1));
            let slid_here =
                |&way: &Way| self.was_at(self.squares.step(pose, way ^ 1), way, moves - 1);
            if crossed[0] | crossed[1] {
                let to = sides[0] + usize::from(crossed[1]);
                let square = self.squares.square_with(pose, to);
                let from = self.marks[square].trailing_zeros() as usize % 4;
                (pose, way, moves) = (self.squares.pose_on(square, from), across(from), moves - 1);
                codes[moves as usize] = ACROSS[from][to];
            } else if let Some(way) = [way, way ^ 1].into_iter().find(slid_here) {
                (pose, moves) = (self.squares.step(pose, way ^ 1), moves - 1);
                codes[moves as usize] = way as u8;
            } else {
                let end = |it: &Reached| (it.pose as usize, it.moves, Way::from(it.way / 2));
                let lane = lanes.find(|it| end(it) == (pose, moves, way / 2));
                let &Reached { slid, way, .. } = lane.expect("every lane is listed");
                moves -= u32::from(slid);
                codes[moves as usize..][..slid.into()].fill(way);
                pose = self.squares.leap(pose, Way::from(way ^ 1), slid);
            }
        }
        codes
    }

    /// Whether the square that has `pose` on this side was entered after `moves`.
    #[inline(always)]
    fn was_entered(&self, pose: usize, side: Way, moves: u32) -> bool {
        self.marks[self.squares.square_with(pose, side)] & !EARLY == CROSSED | stamp(moves)
    }

    /// Whether a pose that lies along `way`, beside a square, was reached after `moves`.
    #[inline(always)]
    fn was_at(&self, pose: usize, way: Way, moves: u32) -> bool {
        let [one, other] = [across(way), across(way) + 1].map(|side| {
            let is_late = self.marks[self.squares.square_with(pose, side)] >> side & 1 == 0;
            self.was_entered(pose, side, moves.wrapping_sub(is_late.into()))
        });
        one | other
    }
}
