//! What the command and the web page both do, written once: a [`check`] and a [`game`].
//!
//! Nothing here touches a terminal, a file, a process or a clock. A front end supplies those as a
//! [`Host`], and draws the blocks that it is given.
//!
//! This crate is a part of the `fewest` command. Its API is not promised.

mod check;
pub mod game;
mod host;
mod load;
mod refusal;

use fewest_present::input::Input;
use fewest_present::replay::Narrate;
use fewest_present::t;
use fewest_puzzles::{Puzzle, cards::Board, robot::Map};

pub use check::{Checked, check};
pub use host::{Host, Part, Presentable, Program, Task};
pub use refusal::Refusal;

/// Which puzzle, where that is known only at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum PuzzleName {
    #[cfg_attr(feature = "clap", value(aliases = ["72415", "카드"]))]
    Cards,
    #[cfg_attr(feature = "clap", value(aliases = ["60063", "로봇"]))]
    Robot,
}

impl PuzzleName {
    pub const ALL: [Self; 2] = [Self::Cards, Self::Robot];

    /// The puzzle whose `solution` takes so many integers after the board.
    pub fn taking(integers: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|puzzle| puzzle.integers().len() == integers)
    }

    /// As the command line and the JSON spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cards => Board::NAME,
            Self::Robot => Map::NAME,
        }
    }

    /// In the user's language.
    fn title(self) -> String {
        t!(match self {
            Self::Cards => Board::TITLE,
            Self::Robot => Map::TITLE,
        })
    }

    /// The site's names for what `solution` takes after the board.
    fn integers(self) -> &'static [&'static str] {
        match self {
            Self::Cards => Board::INTEGERS,
            Self::Robot => Map::INTEGERS,
        }
    }
}
