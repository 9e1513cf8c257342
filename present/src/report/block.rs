//! What a report is made of. No text here is wrapped, coloured or escaped.

use fewest_judge::Trace;
use fewest_puzzles::Puzzle;

use crate::words::abridged;

pub type Report<P> = Vec<Block<P>>;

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
    /// A position, and one move to mark on it. It may be illegal.
    Move(P, P::Move),
    /// An input to paste into the site.
    Input(P),
    /// A command, or what the solution printed. It is never wrapped.
    Verbatim(String),
    /// The same, for text about lines of the solution. The page links to them.
    Trace(Trace),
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
    pub fn words(text: String) -> Self {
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
}
