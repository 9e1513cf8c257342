//! What a report can blame a failure on, and the evidence that it gives.

use std::fmt;

use fewest_puzzles::Direction;
use fewest_puzzles::cards::Key;
use fewest_puzzles::robot::Move;

/// The ids that are causes, warnings and kinds of place alike.
pub const OUT_OF_BOUNDS: &str = "out-of-bounds";
pub const UNINITIALISED: &str = "uninitialised";

/// What the report tells the learner to fix. A name is also the key of the fault's words in
/// `present/locales/mistakes.yml`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// One of docs/mistakes.md. Its name is an id in the JSON, which scripts rely on.
    Listed(&'static str),
    /// One that the report names, and the JSON does not.
    Unlisted(&'static str),
    /// One whose answers are the same as those of the commoner mistake `id`, which the JSON gives.
    LooksLike { name: &'static str, id: &'static str },
    /// These moves have this flaw.
    Moves(Flaw, Vec<MoveKind>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is never made, or lands on other cells than it should.
    Missing,
    /// It is made through a wall, or past a card.
    Unchecked,
    /// It is never made onto the outermost row or column.
    ShortOfEdge,
    /// It is made in some of the places where it is legal, and not in others.
    SometimesMissing,
    /// One of them has some flaw, and the answers do not tell which.
    InOneOf,
}

/// A move, apart from where it is made. The robot is `flat` if it lies along a row beforehand. A
/// turn swings one end towards `way` about the other, the `pivot`: 0 if that is the top or left end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Key(Key),
    Slide { flat: bool, way: Direction },
    Turn { flat: bool, way: Direction, pivot: usize, clockwise: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    pub fault: Fault,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evidence {
    /// A model with all the faults found gives every answer, but for some `unexplained` wrong ones.
    Model { answers: usize, wrong: usize, unexplained: usize },
    /// The model gives the same answer wherever this mistake matters, but leaves too many others
    /// unexplained for the report to be sure.
    Clue { matches: usize, unexplained: usize },
    /// It failed on inputs that trigger the mistake, and passed all the harmless ones.
    Experiment { failed: usize, triggering: usize, harmless: usize },
    /// It was so on each of these inputs.
    Every { inputs: usize },
    /// Its answer to the counterexample changed with the starting value of a local.
    StartingValue,
    /// Its time grows faster than the input does. The times are too noisy to name a power.
    Growth,
    /// A recorded run searched the same states again and again.
    Repeats,
}

impl Fault {
    pub const CONSTANT: Self = Self::Listed("constant-answer");
    pub const PRINTED: Self = Self::Listed("printed-not-returned");
    pub const OUT_OF_BOUNDS: Self = Self::Listed(OUT_OF_BOUNDS);
    pub const UNINITIALISED: Self = Self::Listed(UNINITIALISED);
}

impl Cause {
    pub fn is_modelled(&self) -> bool {
        matches!(self.evidence, Evidence::Model { .. } | Evidence::Clue { .. })
    }

    pub fn is_clue(&self) -> bool {
        matches!(self.evidence, Evidence::Clue { .. })
    }
}

/// As `suite.txt`, the log and the JSON's `rules` write it: a name, or `missing:v-cw1`.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (flaw, moves) = match self {
            Self::Listed(name) | Self::Unlisted(name) | Self::LooksLike { name, .. } => {
                return f.write_str(name);
            }
            Self::Moves(Flaw::Missing, moves) => ("missing", moves),
            Self::Moves(Flaw::Unchecked, moves) => ("unchecked", moves),
            Self::Moves(Flaw::ShortOfEdge, moves) => ("short-of-edge", moves),
            Self::Moves(Flaw::SometimesMissing, moves) => ("sometimes-missing", moves),
            Self::Moves(Flaw::InOneOf, moves) => ("in-one-of", moves),
        };
        write!(f, "{flaw}:{}", Vec::from_iter(moves.iter().map(MoveKind::to_string)).join(","))
    }
}

/// Such as `ctrl+up`, `h-up` or `v-ccw2`.
impl fmt::Display for MoveKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lying = |flat| if flat { 'h' } else { 'v' };
        match *self {
            Self::Key(key) => key.fmt(f),
            Self::Slide { flat, way } => write!(f, "{}-{}", lying(flat), Move::Slide(way)),
            Self::Turn { flat, pivot, clockwise, .. } => {
                write!(f, "{}-{}{}", lying(flat), if clockwise { "cw" } else { "ccw" }, pivot + 1)
            }
        }
    }
}
