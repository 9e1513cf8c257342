//! A place in the source, and what was seen there.

use fewest_puzzles::cards::Board;
use fewest_puzzles::{Cell, Puzzle};

use crate::Place;

/// What recording has shown.
pub struct Located<P: Puzzle> {
    /// The one to look at first is at the front.
    pub locations: Vec<Location<P>>,
    pub cleared: Option<Cleared>,
}

/// The function that gives the keys from cell to cell was right in so many calls.
pub struct Cleared {
    pub function: String,
    pub calls: usize,
    /// What it adds to each walk, presumably for Enter.
    pub enters: i64,
}

impl<P: Puzzle> Default for Located<P> {
    fn default() -> Self {
        Self { locations: Vec::new(), cleared: None }
    }
}

#[derive(Clone)]
pub struct Location<P: Puzzle> {
    pub place: Place,
    pub reason: Reason,
    /// The input on which it was seen.
    pub input: P,
    pub scene: Option<Scene<P>>,
    /// With the decision at `place` reversed once, the answer to `input` is right.
    pub is_mended: bool,
}

/// One step of the solution's search.
#[derive(Clone)]
pub struct Scene<P: Puzzle> {
    pub position: P,
    /// The move that is wrongly made, or not made. `None` if no move is like it.
    pub step: Option<P::Move>,
    /// The cells that the step leads to. Empty if they are off the board.
    pub to: Vec<Cell>,
    /// The cells that the search had got to before.
    pub reached: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// The first state is on these cells.
    WrongStart(Vec<Cell>),
    /// This line queues the scene's step, which is illegal.
    QueuesIllegal,
    /// This test lets that step through, having read these cells of the board.
    AllowsIllegal { looked_at: Vec<Cell> },
    /// This test stops the scene's step, which a best route needs.
    Refuses,
    /// This test reads the card at which the step should stop, and Ctrl goes on past it.
    PassesCard,
    /// The step is behind this test, which is skipped because of the one on that line.
    Skipped { line: usize },
    /// The test on that line stops the step, because of a mark made here for another state.
    SharedMark { line: usize },
    /// The step is not queued, and reversing no one decision changes that.
    NeverMade,
    /// This takes a state before one that is nearer to the start.
    WrongOrder,
    /// The scene's position is solved, and this test lets the search go on.
    MissesGoal,
    /// This test ends the search at the scene's position, so many moves short.
    StopsEarly { moves_left: usize },
    /// This adds so much to the count for the scene's step, or starts the count there if none.
    WrongCount { adds: i64 },
    /// The search got to the goal in the fewest moves, and this returns something else.
    WrongReturn,
    /// The right answer has been printed, and the call ends here without returning it.
    OnlyPrints,
    /// This function gave `got` for the walk from the cursor of `board` to `to`. With its results
    /// replaced by the truth, `mended` of so many `failures` pass.
    WrongDistance {
        board: Box<Board>,
        to: Cell,
        got: i64,
        adds: i64,
        mended: usize,
        failures: usize,
    },
    /// Going the other way here once gave the right answer, on so many failing inputs.
    Choice { got: i64, inputs: usize },
    /// The answer adds up a walk that starts on `from`, though the cursor is elsewhere.
    LostCursor { from: Cell, to: Cell, cursor: Cell },
    /// It adds up a walk on a board that differs from the game's, where `cell` has a card or none.
    WrongBoard { from: Cell, to: Cell, cell: Cell, has_card: bool },
    /// After this the board is one that no game leads to: `cell` has a card that the input lacks,
    /// or lacks a card whose pair is still there.
    ImpossibleBoard { cell: Cell, has_card: bool },
    /// This asks for a walk to a cell on which the input has no card.
    NoCard(Cell),
    /// This works out a walk of `keys`. The shorter way `back` is needed, and is never worked out.
    OneWay { from: Cell, to: Cell, keys: i64, back: i64 },
    /// This reads through a list of up to so many items, so many times.
    Scans { items: usize, times: usize },
    /// This queues states again: one was searched so many times.
    Repeats { times: usize },
    /// This function was called so many times, with so few different arguments.
    Recomputes { calls: usize, different: usize },
    /// This ran so many times, and `more` times on an input of this larger scale.
    Grows { turns: usize, scale: usize, more: usize },
    /// This loop had had so many turns when the run was cut off.
    Endless { turns: usize },
}

impl Reason {
    pub fn is_illegal_move(&self) -> bool {
        matches!(self, Self::QueuesIllegal | Self::AllowsIllegal { .. })
    }

    pub fn is_about_time(&self) -> bool {
        matches!(self.kind(), "scan" | "repeat" | "stopped")
    }

    /// The `kind` of the JSON's `places`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::WrongStart(_) => "start",
            Self::QueuesIllegal | Self::AllowsIllegal { .. } => "illegal-move",
            Self::Refuses | Self::PassesCard | Self::Skipped { .. } => "refused-move",
            Self::SharedMark { .. } => "wrong-mark",
            Self::NeverMade => "missing-move",
            Self::WrongOrder => "wrong-order",
            Self::MissesGoal | Self::StopsEarly { .. } => "goal",
            Self::WrongCount { .. } | Self::WrongReturn | Self::OnlyPrints => "wrong-count",
            Self::WrongDistance { .. } => "wrong-distance",
            Self::Choice { .. } => "choice",
            Self::LostCursor { .. } | Self::NoCard(_) | Self::OneWay { .. } => "wrong-cursor",
            Self::WrongBoard { .. } | Self::ImpossibleBoard { .. } => "wrong-board",
            Self::Scans { .. } => "scan",
            Self::Repeats { .. } | Self::Recomputes { .. } | Self::Grows { .. } => "repeat",
            Self::Endless { .. } => "stopped",
        }
    }
}

impl<P: Puzzle> Location<P> {
    pub fn new(place: &Place, reason: Reason, input: &P) -> Self {
        Self { place: place.clone(), reason, input: input.clone(), scene: None, is_mended: false }
    }
}
