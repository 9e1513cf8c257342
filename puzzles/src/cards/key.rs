//! The nine keys, and their names.

use std::{fmt, str::FromStr};

use crate::{Direction, UnknownMove, route::Packed};

/// One key press: `up`, `ctrl+left`, `enter` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// Moves the cursor one cell.
    Arrow(Direction),
    /// Moves the cursor to the nearest card that way or, if there is none, to the edge.
    Ctrl(Direction),
    /// Turns the card under the cursor face up.
    Enter,
}

impl Key {
    /// A key's code in a route is its place here.
    pub(super) const ALL: [Self; 9] = {
        use Key::{Arrow, Ctrl, Enter};
        let [u, d, l, r] = Direction::ALL;
        [Arrow(u), Arrow(d), Arrow(l), Arrow(r), Ctrl(u), Ctrl(d), Ctrl(l), Ctrl(r), Enter]
    };
}

impl Packed for Key {
    type Context = ();

    fn unpack(code: u8, (): &mut ()) -> Self {
        Self::ALL[usize::from(code)]
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Arrow(way) => way.fmt(f),
            Self::Ctrl(way) => f.write_str("ctrl+").and_then(|()| way.fmt(f)),
            Self::Enter => f.write_str("enter"),
        }
    }
}

impl FromStr for Key {
    type Err = UnknownMove;

    /// Reads a key's name, in any letter case.
    fn from_str(word: &str) -> Result<Self, UnknownMove> {
        let word = word.to_ascii_lowercase();
        match word.strip_prefix("ctrl+") {
            Some(way) => Direction::named(way).map(Self::Ctrl),
            None if word == "enter" => Some(Self::Enter),
            None => Direction::named(&word).map(Self::Arrow),
        }
        .ok_or(UnknownMove)
    }
}
