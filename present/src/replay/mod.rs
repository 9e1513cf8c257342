//! Moves played out by the library's rules. Every picture is drawn from these.

pub mod moves;
mod review;

use fewest_puzzles::{Cell, Direction, IllegalMove, Puzzle};

pub use review::{Grade, LISTED_WASTE, Review, Waste, move_count};

/// What every form of a replay needs of a puzzle.
pub trait Narrate: Puzzle {
    /// The message keys of the puzzle's name, and of its answer with the unit: keys or seconds.
    const TITLE: &str;
    const ANSWER: &str;

    /// The cell that a view of part of the board keeps in sight.
    fn focus(&self) -> Cell;

    /// What a legal move did, in a few words.
    fn narrate(frame: &Frame<Self>) -> String;
}

/// One move, between the positions before and after it.
#[derive(Clone)]
pub struct Frame<P: Puzzle> {
    pub before: P,
    pub step: P::Move,
    /// The same as `before` if the move is illegal.
    pub after: P,
    pub illegal: Option<IllegalMove>,
}

impl<P: Puzzle> Frame<P> {
    pub fn new(before: &P, step: P::Move) -> Self {
        let mut after = before.clone();
        let illegal = after.play(step).err();
        Self { before: before.clone(), step, after, illegal }
    }
}

impl<P: Narrate> Frame<P> {
    /// What the move did, or why it cannot be made.
    pub fn narration(&self) -> String {
        self.illegal.map_or_else(|| P::narrate(self), why_illegal)
    }
}

/// The first line of a solution.
pub fn headline<P: Narrate>(answer: Option<usize>) -> String {
    answer.map_or_else(|| t!("solve.no_route"), |count| t!(P::ANSWER, count))
}

/// A direction as an adverb.
pub fn direction_name(way: Direction) -> String {
    match way {
        Direction::Up => t!("draw.way.up"),
        Direction::Down => t!("draw.way.down"),
        Direction::Left => t!("draw.way.left"),
        Direction::Right => t!("draw.way.right"),
    }
}

pub fn why_illegal(cause: IllegalMove) -> String {
    match cause {
        IllegalMove::OffMap => t!("draw.illegal.off_map"),
        IllegalMove::HitsWall(cell) => t!("draw.illegal.hits_wall", cell),
        IllegalMove::SweepsWall(cell) => t!("draw.illegal.sweeps_wall", cell),
        IllegalMove::NotOnPivot(cell) => t!("draw.illegal.not_on_pivot", cell),
        other => other.to_string(),
    }
}

/// A sequence of moves. It ends at the finish, at its first illegal move, or when they run out.
#[derive(Clone)]
pub struct Replay<P: Puzzle> {
    start: P,
    frames: Vec<Frame<P>>,
}

impl<P: Puzzle> Replay<P> {
    pub fn of(start: &P, moves: impl IntoIterator<Item = P::Move>) -> Self {
        let mut replay = Self { start: start.clone(), frames: Vec::new() };
        for step in moves {
            if !replay.push(step) {
                break;
            }
        }
        replay
    }

    pub fn frames(&self) -> &[Frame<P>] {
        &self.frames
    }

    /// The position after `count` moves, or after all if there are fewer.
    pub fn after(&self, count: usize) -> &P {
        self.frames[..count.min(self.frames.len())].last().map_or(&self.start, |frame| &frame.after)
    }

    pub fn end(&self) -> &P {
        self.after(self.frames.len())
    }

    /// Makes one more move, unless the sequence has ended. Says whether it was taken.
    pub fn push(&mut self, step: P::Move) -> bool {
        let open = !self.end().is_solved() && self.illegal().is_none();
        if open {
            self.frames.push(Frame::new(self.end(), step));
        }
        open
    }

    /// Keeps the first `count` moves.
    pub fn truncate(&mut self, count: usize) {
        self.frames.truncate(count);
    }

    /// The moves that count. An illegal one does not.
    pub fn legal_moves(&self) -> usize {
        self.frames.len() - usize::from(self.illegal().is_some())
    }

    /// Why the last move was refused, if it was.
    pub fn illegal(&self) -> Option<IllegalMove> {
        self.frames.last()?.illegal
    }
}
