//! Text fitted to the terminal: wrapped paragraphs, and the blocks of a report.

use std::io::IsTerminal;
use std::sync::LazyLock;
use std::{env, io};

use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, execute};
use fewest_judge::Trace;
use fewest_present::input::Input;
use fewest_present::messages::printable;
use fewest_present::report::{Block, Span, Tone};
use fewest_present::text::{self, ACCENT, BAD, Draw, FAINT, GOOD, STRONG, paint};
use terminal_size::{Width, terminal_size_of};
use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter};

/// The width assumed of a file or a pipe.
const PIPE_COLUMNS: usize = 120;
const PARAGRAPH_COLUMNS: usize = 88;

pub fn columns() -> usize {
    terminal_size_of(io::stdout()).map_or(PIPE_COLUMNS, |(Width(columns), _)| columns.into())
}

/// The lines of a board, in symbols that this terminal keeps in their columns.
pub fn aligned(board: Vec<String>) -> Vec<String> {
    static IS_NARROWED: LazyLock<bool> =
        LazyLock::new(|| match env::var_os("FEWEST_PLAIN_BOARDS") {
            Some(setting) => setting == "1",
            // Another terminal would have to be asked, and may never answer.
            None => cfg!(windows) && io::stdout().is_terminal() && draws_wide().unwrap_or(false),
        });
    if *IS_NARROWED { board.iter().map(|line| text::narrow(line)).collect() } else { board }
}

/// The classic Windows console takes a symbol's width from its font, and Korean fonts have wide
/// ones. Windows Terminal never does. So each symbol is printed, to see how far the cursor moves.
fn draws_wide() -> io::Result<bool> {
    let mut is_wide = false;
    for symbol in text::ambiguous() {
        execute!(io::stdout(), Print('\r'), Print(symbol))?;
        is_wide |= cursor::position()?.0 > 1;
    }
    execute!(io::stdout(), Print('\r'), Clear(ClearType::CurrentLine))?;
    Ok(is_wide)
}

/// Breaks at spaces only, so that Korean words, flags and ids stay whole.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let options = Options::new(columns)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

pub fn report<P: Draw + Input>(blocks: &[Block<P>]) -> String {
    let fill =
        |text: &str, indent| wrap(text, columns().min(PARAGRAPH_COLUMNS).saturating_sub(indent));
    let indent = |lines: Vec<String>| textwrap::indent(&lines.join("\n"), "  ");
    let bullet = |item: &String| format!("- {}", fill(&printable(item), 4).join("\n  "));
    let draw = |block: &Block<P>| match block {
        Block::Headline(span) => fill(&painted(span), 0).join("\n"),
        Block::Heading(words) => paint(STRONG, fill(&printable(words), 0).join("\n")),
        Block::Paragraph(spans) => {
            fill(&Vec::from_iter(spans.iter().map(painted)).join(" "), 0).join("\n")
        }
        Block::List(items) => indent(items.iter().map(bullet).collect()),
        Block::Table(rows) => indent(table(rows)),
        Block::Board(..) | Block::Move(..) | Block::Input(_) => {
            indent(aligned(block.drawing(columns())))
        }
        Block::Lesson(_, words) => paint(FAINT, fill(words, 0).join("\n")),
        Block::Verbatim(text) | Block::Trace(Trace { text, .. }) => indent(vec![printable(text)]),
    };
    let gap = |block: &Block<P>| if matches!(block, Block::Heading(_)) { "\n" } else { "\n\n" };
    blocks.iter().map(|block| draw(block) + gap(block)).collect::<String>().trim_end().into()
}

fn painted(Span(tone, text): &Span) -> String {
    let text = printable(text);
    match tone {
        _ if text.is_empty() => text,
        Tone::Plain => text,
        Tone::Good => paint(GOOD, text),
        Tone::Bad => paint(BAD, text),
        Tone::Accent => paint(ACCENT, text),
        Tone::Strong => paint(STRONG, text),
        Tone::Faint => paint(FAINT, text),
    }
}

/// Lines up the columns of `rows`.
fn table(rows: &[Vec<Span>]) -> Vec<String> {
    let rows: Vec<Vec<_>> = rows.iter().map(|row| row.iter().map(painted).collect()).collect();
    let width =
        |col| rows.iter().filter_map(|row| row.get(col)).map(|c: &String| display_width(c)).max();
    let padded = |(col, cell): (usize, &String)| {
        cell.clone() + &" ".repeat(width(col).unwrap_or(0) + 3 - display_width(cell))
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(padded).collect::<String>();
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}
