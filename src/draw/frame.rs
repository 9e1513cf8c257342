//! Moves played out by the library's rules.

use fewest_puzzles::{IllegalMove, Puzzle};

/// One move, between the positions before and after it.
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

/// A line of play. It ends at the finish, with its first illegal move, or when the moves run out.
pub struct Replay<P: Puzzle> {
    start: P,
    frames: Vec<Frame<P>>,
}

impl<P: Puzzle> Replay<P> {
    pub fn of(start: &P, moves: impl IntoIterator<Item = P::Move>) -> Self {
        let mut replay = Self { start: start.clone(), frames: Vec::new() };
        for step in moves {
            if replay.end().is_solved() || replay.illegal().is_some() {
                break;
            }
            replay.frames.push(Frame::new(replay.end(), step));
        }
        replay
    }

    pub fn frames(&self) -> &[Frame<P>] {
        &self.frames
    }

    pub fn end(&self) -> &P {
        self.frames.last().map_or(&self.start, |frame| &frame.after)
    }

    /// Why the last move was refused, if it was.
    pub fn illegal(&self) -> Option<IllegalMove> {
        self.frames.last()?.illegal
    }
}
