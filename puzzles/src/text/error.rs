//! Why a text is refused, and where.

use std::ops::Range;

use thiserror::Error;

use crate::{BoardError, Size};

/// Why a text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{fault}")]
#[non_exhaustive]
pub struct ReadError {
    /// What is wrong.
    pub fault: Fault,
    /// The bytes of the text that are at fault, unless the fault is in something that it lacks.
    pub span: Option<Range<usize>>,
}

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Fault {
    /// It was understood, and is not a valid puzzle.
    #[error(transparent)]
    Invalid(#[from] BoardError),
    /// There is nothing but white space.
    #[error("the input is empty")]
    Empty,
    /// There are words, and no cells.
    #[error("the input holds no board")]
    NoBoard,
    /// Another board follows the first.
    #[error("the input holds more than one board")]
    SecondBoard,
    /// Two separators have no cell between them.
    #[error("a cell is missing")]
    MissingCell,
    /// This has no meaning where it stands.
    #[error("unexpected text")]
    Unexpected,
    /// This bracket has no partner.
    #[error("a bracket is not closed")]
    Unclosed,
    /// Brackets are nested past the limit.
    #[error("brackets are nested more than {max} deep")]
    TooDeep {
        /// The deepest nesting allowed.
        max: usize,
    },
    /// The board has, or claims, too many rows or columns. Reading stopped there.
    #[error("the board is past the limit of {max_side}x{max_side}")]
    TooLarge {
        /// The longest side allowed.
        max_side: usize,
    },
    /// A size line or header does not match the rows.
    #[error("the size is given as {stated}, and the rows are {found}")]
    WrongSize {
        /// What it says.
        stated: Size,
        /// What the rows make.
        found: Size,
    },
    /// This line could be a row, or else a title, a size or a cursor.
    #[error("a line may or may not be a row")]
    Ambiguous,
    /// An object has a key that this puzzle does not know.
    #[error("unknown key")]
    UnknownKey,
    /// A cards board has no cursor.
    #[error("the cursor is missing")]
    NoCursor,
    /// The cursor, the start or the goal is not a row and a column.
    #[error("not a position")]
    BadPosition,
    /// The cursor, the start or the goal is given twice, differently.
    #[error("a position is given twice")]
    SecondPosition,
    /// More numbers follow the board than its arguments and its answer account for.
    #[error("too many numbers follow the board")]
    ExtraNumbers,
    /// This line of separators or dashes could be a row of empty cells.
    #[error("a line may be a row of empty cells")]
    EmptyRow,
    /// The code does something with the board that could change it.
    #[error("the code may change the board")]
    Changed,
    /// A table's headings name a position that is not the two columns after the board.
    #[error("the headings do not put the cursor after the board")]
    Headings,
}

/// A [`ReadError`] whose place is still a slice of the text.
pub(super) struct Refusal<'a> {
    pub fault: Fault,
    pub place: Option<&'a str>,
}

pub(super) type ReadResult<'a, T = ()> = Result<T, Refusal<'a>>;

impl Fault {
    pub(super) fn at(self, place: &str) -> Refusal<'_> {
        Refusal { fault: self, place: Some(place) }
    }

    pub(super) fn nowhere(self) -> Refusal<'static> {
        Refusal { fault: self, place: None }
    }
}

impl Refusal<'_> {
    pub fn within(self, text: &str) -> ReadError {
        let span = self.place.map(|place| {
            let start = place.as_ptr().addr() - text.as_ptr().addr();
            start..start + place.len()
        });
        ReadError { fault: self.fault, span }
    }
}
