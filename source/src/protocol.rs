//! The protocol that every harness speaks. A harness is the small program, in the solution's own
//! language, that loads the solution and calls it.
//!
//! It is started with one argument: `keep` or `drop` for the solution's prints. It replies `ready`,
//! and then answers each line of its standard input, loading the solution afresh every time:
//!
//! | Request | Meaning |
//! |---|---|
//! | `load` | Run the file's top level, and look at `solution` |
//! | `call SIDE CELL... INTEGER...` | Run the file's top level, and call `solution` |
//! | `sites`, `record ...` | See [`recording`]. Only the harnesses of [recordable](crate::Language::is_recordable) languages get these |
//!
//! A reply is `KIND NANOSECONDS TEXT`, between two [`MARK`]s:
//!
//! | Kind | Text |
//! |---|---|
//! | `takes` | How many integers `solution` accepts after the board: `0` (robot), `2` (cards), or both |
//! | `missing` | None: there is no `solution` |
//! | `syntax` | A trace of why the file does not compile |
//! | `number`, `value` | What was returned, as the language shows it |
//! | `nothing`, `memory` | None |
//! | `crash`, `overflow` | A trace |
//! | `stopped` | A trace of where the solution is at this moment |
//! | `deep`, `lacks` | A trace: see [`Difference`] |
//! | `outdated` | The name of a built-in that the site has, and this runtime is too old for |
//! | `cutoff`, `interrupted` | None. The page gives these for a call that it has ended |
//!
//! The first line of a trace lists the solution's own frames, innermost first, as `LINE:FUNCTION`
//! with tabs between. The other lines are the runtime's words.
//!
//! A harness that may be given many requests finds [`SHARED`] in its environment. It may then fork
//! for each: the new process replies `ready`, with its id as the text, before it reads one.
//!
//! With `keep`, a second thread looks for [`WHERE_FILE`] every 50 ms, and replies `stopped` when
//! it appears. Unlike a signal this works on Windows, and it leaves standard input empty.

use std::time::Duration;

use fewest_judge::{Ending, Error, Log, Place, Recording, Result, Run, Site, Trace};
use fewest_present::messages::cut;

use crate::recording;

pub const MARK: &[u8] = b"\0fewest\0";
pub const SHARED: &str = "FEWEST_SHARED";
pub const WHERE_FILE: &str = "fewest.where";
/// A harness shortens long values, traces and logs itself, so a longer reply is an error.
pub const MAX_REPLY_BYTES: usize = 4 << 20;
/// The most characters shown of a returned value.
const VALUE_CHARS: usize = 200;

#[derive(Clone, Copy)]
pub enum Request<'a> {
    Load,
    /// The input, as a command reads it on standard input.
    Call(&'a str),
    Sites,
    Record(&'a Recording, &'a str),
}

impl Request<'_> {
    pub fn line(self) -> String {
        match self {
            Self::Load => "load".into(),
            Self::Call(input) => format!("call {}", input.replace('\n', " ")),
            Self::Sites => "sites".into(),
            Self::Record(what, input) => {
                format!("record {} {}", recording::request(what), input.replace('\n', " "))
            }
        }
    }
}

#[derive(Debug)]
pub enum Reply {
    /// How a call ended, or how a load failed.
    Ended(Run),
    /// `takes` has each count of integers that `solution` can be given after the board.
    Loaded {
        takes: Vec<usize>,
        elapsed: Duration,
    },
    /// There is no `solution`.
    Missing,
    /// The file does not compile.
    Syntax(Trace),
    /// It failed here, and may not on the site.
    FailsOnlyHere(Difference, Trace),
    Sites(Vec<Site>),
    Log(Log),
}

/// A way in which this runtime fails where the site's may not. Such a failure accuses nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The stack overflowed before the language's own limit was reached.
    ShallowStack,
    /// The solution used a module that a browser cannot have.
    MissingModule,
}

pub fn parse(reply: &str) -> Result<Reply> {
    if reply.len() > MAX_REPLY_BYTES {
        return Err(Error::ReplyTooLong);
    }
    let garbled = || Error::Garbled(reply.into());
    let (kind, rest) = reply.split_once(' ').ok_or_else(garbled)?;
    let (nanoseconds, text) = rest.split_once(' ').ok_or_else(garbled)?;
    let elapsed = Duration::from_nanos(nanoseconds.parse().map_err(|_| garbled())?);
    let ending = match kind {
        "number" => number(text),
        "value" => other(text),
        "nothing" => Ending::Nothing,
        "crash" | "overflow" => {
            Ending::Crash { trace: trace(text), stack_overflow: kind == "overflow" }
        }
        "stopped" => Ending::Timeout { trace: trace(text) },
        "memory" => Ending::OutOfMemory,
        "cutoff" => Ending::CutOff,
        "interrupted" => Ending::Interrupted,
        "takes" => {
            let takes = text.split_whitespace().flat_map(str::parse).collect();
            return Ok(Reply::Loaded { takes, elapsed });
        }
        "sites" => return recording::sites(text).map(Reply::Sites).ok_or_else(garbled),
        "log" => return recording::log(text, elapsed).map(Reply::Log).ok_or_else(garbled),
        "missing" => return Ok(Reply::Missing),
        "syntax" => return Ok(Reply::Syntax(trace(text))),
        "deep" => return Ok(Reply::FailsOnlyHere(Difference::ShallowStack, trace(text))),
        "lacks" => return Ok(Reply::FailsOnlyHere(Difference::MissingModule, trace(text))),
        "outdated" => return Err(Error::OldRuntime(text.into())),
        _ => return Err(garbled()),
    };
    Ok(Reply::Ended(Run::new(ending, elapsed)))
}

fn trace(text: &str) -> Trace {
    let (frames, text) = text.split_once('\n').unwrap_or(("", text));
    let place = |frame: &str| {
        let (line, function) = frame.split_once(':')?;
        Some(Place::new(line.parse().ok().filter(|&line| line > 0)?, function))
    };
    Trace { text: text.into(), places: frames.split('\t').filter_map(place).collect() }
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

    #[test]
    fn a_trace_has_its_places_apart_from_its_words() {
        let Ok(Reply::Syntax(trace)) = parse("syntax 0 7:walk\t31:\nline 9:\noops") else {
            panic!()
        };
        assert_eq!(trace.places, [Place::new(7, "walk"), Place::new(31, "")]);
        assert_eq!(trace.text, "line 9:\noops");
    }

    #[test]
    fn a_reply_that_is_too_long_is_an_error() {
        let reply = format!("value 0 {}", "7".repeat(MAX_REPLY_BYTES));
        assert!(matches!(parse(&reply), Err(Error::ReplyTooLong)));
    }
}
