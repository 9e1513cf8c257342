//! Puts the judge's findings into words, or into JSON.

mod cause;
mod contrast;
mod coverage;
mod fault;
mod json;
mod page;
mod paste;

use std::time::Duration;

use fewest_puzzles::cards::Board;
use fewest_puzzles::robot::Map;
use rust_i18n::t;

use crate::draw::Draw;
use crate::input::Input;
use crate::judge::Contest;
use crate::runner::Language;
pub use coverage::no_fault;
pub use fault::fault;
pub use json::json;
pub use paste::AtHand;

/// How the check was run.
pub struct Context {
    /// `None` for a command.
    pub language: Option<Language>,
    pub elapsed: Duration,
    pub time_limit: Duration,
    pub memory_limit_mb: u64,
}

/// The words that differ between the puzzles.
pub trait Reported: Contest + Draw + Input {
    const SIGNATURE: &'static str;

    /// The heading of the right answer.
    fn fewest_label() -> String;

    fn scale_words(scale: usize) -> String;
}

impl Reported for Board {
    const SIGNATURE: &'static str = "solution(board, r, c)";

    fn fewest_label() -> String {
        t!("check.fewest_keys").into()
    }

    fn scale_words(pairs: usize) -> String {
        if pairs == 1 { t!("check.one_pair") } else { t!("check.pairs", pairs = pairs) }.into()
    }
}

impl Reported for Map {
    const SIGNATURE: &'static str = "solution(board)";

    fn fewest_label() -> String {
        t!("check.fewest_seconds").into()
    }

    fn scale_words(side: usize) -> String {
        format!("{side}x{side}")
    }
}

fn time(duration: Duration) -> String {
    match duration.as_secs_f64() {
        seconds @ ..0.1 => t!("check.milliseconds", n = format!("{:.1}", 1000.0 * seconds)),
        seconds => t!("check.seconds", n = format!("{seconds:.1}")),
    }
    .into()
}

/// A limit, exactly as it was given.
fn limit(duration: Duration) -> String {
    t!("check.seconds", n = duration.as_secs_f64()).into()
}

#[cfg(test)]
mod tests;
