//! The protocol that every harness speaks.
//!
//! A harness is started with two arguments: how many integers `solution` takes, and `keep` or
//! `drop` for the prints. It replies `ready`, and then answers each line of its standard input,
//! loading the solution afresh every time:
//!
//! | Line | Meaning |
//! |---|---|
//! | `SIDE CELL... INTEGER...` | Call `solution` |
//! | `0` | Only load it |
//!
//! A reply is `KIND NANOSECONDS TEXT`, between two [`MARK`]s:
//!
//! | Kind | Text |
//! |---|---|
//! | `number`, `value` | What was returned, as the language shows it |
//! | `nothing` | None. Also the reply to a good load |
//! | `crash`, `overflow` | The trace |
//! | `memory` | None |
//! | `signature` | How many integers `solution` takes instead |
//! | `missing` | None: there is no `solution` |
//! | `stopped` | The solution's innermost frames at this moment |
//!
//! A harness that may be given many requests finds [`SHARED`] in its environment. It may then fork
//! for each: the new process replies `ready`, with its id as the text, before it reads one.
//!
//! With `keep`, a second thread looks for [`WHERE_FILE`] every 50 ms, and replies `stopped` when
//! it appears. Unlike a signal this works on Windows, and it leaves standard input empty.

use std::time::Duration;

use fewest_judge::Ending;
use fewest_present::words::cut;

pub const MARK: &[u8] = b"\0fewest\0";
pub const SHARED: &str = "FEWEST_SHARED";
pub const WHERE_FILE: &str = "fewest.where";
const VALUE_CHARS: usize = 200;

pub enum Reply {
    Ended(Ending, Duration),
    Signature(usize),
    Missing,
}

pub fn parse(reply: &str) -> Option<Reply> {
    let (kind, rest) = reply.split_once(' ')?;
    let (nanoseconds, text) = rest.split_once(' ')?;
    let ending = match kind {
        "number" => number(text),
        "value" => other(text),
        "nothing" => Ending::Nothing,
        "crash" | "overflow" => {
            Ending::Crash { trace: text.to_owned(), stack_overflow: kind == "overflow" }
        }
        "stopped" => Ending::Timeout { trace: text.to_owned() },
        "memory" => Ending::OutOfMemory,
        "signature" => return text.parse().ok().map(Reply::Signature),
        "missing" => return Some(Reply::Missing),
        _ => return None,
    };
    Some(Reply::Ended(ending, Duration::from_nanos(nanoseconds.parse().ok()?)))
}

/// `14` and `14.0` are both the integer.
pub fn number(text: &str) -> Ending {
    let whole = |number: &f64| number.fract() == 0.0 && number.abs() < 2f64.powi(53);
    let integer = text.parse().ok().or_else(|| Some(text.parse().ok().filter(whole)? as i64));
    integer.map_or_else(|| other(text), Ending::Integer)
}

pub fn other(text: &str) -> Ending {
    Ending::Other(cut(text, VALUE_CHARS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_counts_when_it_equals_an_integer() {
        for text in ["14", "14.0", "1.4E1", "+14"] {
            assert_eq!(number(text), Ending::Integer(14));
        }
        assert_eq!(number("9223372036854775807"), Ending::Integer(i64::MAX));
        for text in ["14.5", "inf", "NaN", "1e300", "\"14\"", "14 keys"] {
            assert_eq!(number(text), Ending::Other(text.into()));
        }
    }
}
