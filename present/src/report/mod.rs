//! Puts the judge's findings into words, as [`Block`]s for a terminal or a page to draw.

mod cause;
mod failure;
mod given;
mod lesson;
mod markdown;
mod names;
mod no_fault;
mod paste;
mod picture;
mod place;
mod summary;

use std::time::Duration;

use fewest_judge::{Problem, Settings, Stage, Trace};
use fewest_puzzles::{Cell, Puzzle};

use crate::input::{Format, Input};
use crate::messages::abridged;
use crate::replay::Frame;
use crate::text::{self, Draw};
pub use failure::{counterexample, explanation};
pub use given::{given, invalid_input, retried};
pub use markdown::{inline as markdown_text, markdown};
pub use names::{fault as fault_text, note};
pub use no_fault::{no_fault, warnings};
pub use paste::{Paste, command};
pub use place::locations;
pub use summary::{Status, Summary, table};

/// A report's board gets no more than a 30x30 map needs, so that the rest stays in sight.
const BOARD_COLUMNS: usize = 63;

pub type Report<P> = Vec<Block<P>>;

/// A piece of a report. Its text is not yet wrapped, coloured or escaped.
pub enum Block<P: Puzzle> {
    Headline(Span),
    /// The heading of the next block.
    Heading(String),
    /// The spans are joined with spaces.
    Paragraph(Vec<Span>),
    List(Vec<String>),
    Table(Vec<Vec<Span>>),
    /// A board, and a route to show on it.
    Board(P, Vec<P::Move>),
    /// A position, a move to mark on it, which may be illegal, and the cells that a search has
    /// reached.
    Move(P, Option<P::Move>, Vec<Cell>),
    /// An input to paste into the site.
    Input(P),
    /// A command, or what the solution printed. It is never wrapped.
    Verbatim(String),
    /// The same, for text about lines of the solution. The page links to them.
    Trace(Trace),
    /// The number of a part of the puzzle's lesson, and the words that name it.
    Lesson(usize, String),
}

#[derive(Clone, Default)]
pub struct Span(pub Tone, pub String);

#[derive(Clone, Copy, Debug, Default)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    Accent,
    Strong,
    Faint,
}

impl From<String> for Span {
    fn from(text: String) -> Self {
        Self(Tone::Plain, text)
    }
}

impl<P: Puzzle> Block<P> {
    pub fn text(text: String) -> Self {
        Self::Paragraph(vec![text.into()])
    }

    /// Shortened if it is long, and nothing if it is empty.
    pub fn trace(Trace { text, places }: &Trace) -> Option<Self> {
        let text = Some(abridged(text)).filter(|text| !text.is_empty())?;
        Some(Self::Trace(Trace { text, places: places.clone() }))
    }

    pub fn table<const N: usize>(rows: impl IntoIterator<Item = [String; N]>) -> Self {
        Self::Table(rows.into_iter().map(|row| row.map(Span::from).into()).collect())
    }

    pub fn headed_table<const N: usize>(
        headings: [String; N],
        rows: impl IntoIterator<Item = Vec<Span>>,
    ) -> Self {
        let headings = headings.map(|heading| Span(Tone::Strong, heading)).into();
        Self::Table([headings].into_iter().chain(rows).collect())
    }
}

impl<P: Draw + Input> Block<P> {
    /// The lines of a board, a move or an input, for a text so many `columns` wide.
    pub fn drawing(&self, columns: usize) -> Vec<String> {
        match self {
            Self::Board(board, moves) => {
                let mut lines =
                    text::picture(board, moves.iter().copied(), columns.min(BOARD_COLUMNS));
                if lines.len() > 1 {
                    lines.extend(text::move_list(board, moves.iter().copied()));
                }
                lines
            }
            Self::Move(position, step, reached) => {
                let frames = Vec::from_iter(step.map(|step| Frame::new(position, step)));
                position.route_text(&frames, reached)
            }
            Self::Input(input) => vec![Format::Site.text(input)],
            _ => Vec::new(),
        }
    }
}

/// How the check was run.
pub struct Context {
    /// `None` if the solution is a command.
    pub file: Option<File>,
    pub elapsed: Duration,
    pub settings: Settings,
    pub test_lines: Option<TestLines>,
}

pub struct File {
    pub name: String,
    pub text: String,
}

/// The test code at the top level of the file.
pub struct TestLines {
    pub excerpt: Trace,
    pub reads_input: bool,
}

/// The words that differ between the puzzles.
pub trait Reported: Problem + Input {
    /// The message keys of the right answer's label, and of the usual causes of slowness.
    const FEWEST: &str;
    const WHY_SLOW: &str;

    /// Such as "3 pairs" or "9x9".
    fn scale_label(scale: usize) -> String;
}

pub fn stage(stage: Stage) -> String {
    match stage {
        Stage::Searching { cases } => t!("check.stage.searching", cases),
        Stage::Timing => t!("check.stage.timing"),
        Stage::Shrinking => t!("check.stage.shrinking"),
        Stage::Diagnosing => t!("check.stage.diagnosing"),
        Stage::Locating => t!("check.stage.locating"),
    }
}

fn time(duration: Duration) -> String {
    match duration.as_secs_f64() {
        seconds @ ..0.1 => t!("check.milliseconds", n = format!("{:.1}", 1000.0 * seconds)),
        seconds => t!("check.seconds", n = format!("{seconds:.1}")),
    }
}

/// A limit, exactly as it was given.
fn limit(duration: Duration) -> String {
    t!("check.seconds", n = duration.as_secs_f64())
}
