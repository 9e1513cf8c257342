//! The nine keys, and their names.

use std::{fmt, str::FromStr};

use crate::{Direction, UnknownMove, route::Packed};

/// In the order of [`Key::ALL`].
const NAMES: [&str; 9] =
    ["up", "down", "left", "right", "ctrl+up", "ctrl+down", "ctrl+left", "ctrl+right", "enter"];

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
        f.write_str(match *self {
            Self::Arrow(way) => NAMES[way as usize],
            Self::Ctrl(way) => NAMES[4 + way as usize],
            Self::Enter => NAMES[8],
        })
    }
}

impl FromStr for Key {
    type Err = UnknownMove;

    /// Reads a key's name, in any letter case.
    fn from_str(word: &str) -> Result<Self, UnknownMove> {
        let code = NAMES.iter().position(|name| name.eq_ignore_ascii_case(word));
        code.map(|code| Self::ALL[code]).ok_or(UnknownMove)
    }
}
