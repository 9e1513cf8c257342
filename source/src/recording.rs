//! The two requests of the [protocol](crate::protocol) with which a run is recorded.
//!
//! `sites` has the harness rewrite the solution so that it logs. The reply `sites` has a line for
//! each spot that does: `KIND LINE COLUMN END_LINE END_COLUMN FUNCTION`. Columns count characters
//! from 0. The first site is of the kind `board`. For Java and C++ the runner answers this itself.
//!
//! `record FROM TO DETAIL COUNT (SITE NTH INDEX VALUE)... SIDE CELL... INTEGER...` calls that
//! version, as a [`Recording`] says. The reply `log` begins with the line `ANSWER STEPS`, in which
//! the answer may be `none` or `cut`. Then each event is a line: `SITE VALUE...`.
//!
//! | Kind | Logged at | Values |
//! |---|---|---|
//! | `test`, `part` | A condition; each side of `and` and `or` | 0 or 1, before any change |
//! | `choice` | `min`, or a sort. A change makes it take the second best | 1 |
//! | `put`, `take` | What goes into or comes out of any container | Its numbers |
//! | `read`, `write` | An index into a table | What was read, if anything, and the indexes |
//! | `look`, `scan` | A test for a member | The member's numbers; the length, if it is a list |
//! | `loop`, `call` | Each turn; a call, once its arguments are known | None |
//! | `function`, `return` | The start and the end of a function | The numbers of its arguments; of its result |
//! | `board` | After `function`, for each 4x4 board in scope | A number for its name, and its cells |
//!
//! A value's *numbers* are those inside it, in order. A string, or a part with many, is one hash.

use std::time::Duration;

use fewest_judge::{Change, Event, Log, Place, Recording, Site, SiteKind};

/// The numbers of a `record` request that come before the input.
pub fn request(Recording { steps, detail, changes }: &Recording) -> String {
    let change =
        |Change { site, nth, index, value }: &Change| format!(" {site} {nth} {index} {value}");
    let (count, changes) = (changes.len(), String::from_iter(changes.iter().map(change)));
    format!("{} {} {} {count}{changes}", steps.start, steps.end, *detail as u8)
}

pub fn sites(text: &str) -> Option<Vec<Site>> {
    text.lines().map(site).collect()
}

fn site(line: &str) -> Option<Site> {
    let mut words = line.splitn(6, ' ');
    let kind = match words.next()? {
        "board" => SiteKind::Board,
        "test" => SiteKind::Test,
        "part" => SiteKind::Part,
        "choice" => SiteKind::Choice,
        "put" => SiteKind::Put,
        "take" => SiteKind::Take,
        "read" => SiteKind::Read,
        "write" => SiteKind::Write,
        "look" => SiteKind::Look,
        "scan" => SiteKind::Scan,
        "loop" => SiteKind::Loop,
        "function" => SiteKind::Function,
        "call" => SiteKind::Call,
        "return" => SiteKind::Return,
        _ => return None,
    };
    let [line, column, end_line, end_column] = [(); 4].map(|()| words.next()?.parse().ok());
    let place = Place::new(line.filter(|&line| line > 0)?, words.next().unwrap_or_default());
    Some(Site {
        kind,
        place: Place { end_line: end_line?, columns: Some([column?, end_column?]), ..place },
    })
}

pub fn log(text: &str, elapsed: Duration) -> Option<Log> {
    let mut lines = text.lines();
    let (answer, steps) = lines.next()?.split_once(' ')?;
    let events = lines.map(event).collect::<Option<_>>()?;
    let whole = answer.parse().ok().filter(|number: &f64| number.fract() == 0.0);
    Some(Log {
        answer: whole.map(|it| it as i64),
        is_cut: answer == "cut",
        steps: steps.parse().ok()?,
        events,
        elapsed,
    })
}

/// The solution can forge a log, so its values are kept small enough to do sums with.
fn event(line: &str) -> Option<Event> {
    let mut words = line.split(' ');
    let site = words.next()?.parse().ok()?;
    let values = words.map(|word| word.parse::<i32>().ok().map(i64::from));
    Some(Event { site, values: values.collect::<Option<_>>()? })
}
