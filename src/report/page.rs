//! Lays out a report: blocks with a blank line between them, paragraphs, and tables.

use std::io;

use terminal_size::{Width, terminal_size_of};
use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use crate::style::{STRONG, paint};

const INDENT: &str = "  ";
const GAP: &str = "   ";
const WIDEST: usize = 88;

#[derive(Default)]
pub struct Page {
    blocks: Vec<String>,
}

impl Page {
    pub fn paragraph(&mut self, words: impl AsRef<str>) {
        self.blocks.push(wrap(words.as_ref(), "", ""));
    }

    /// Indents `lines` and never wraps them, so that they can be copied.
    pub fn lines(&mut self, lines: impl IntoIterator<Item = String>) {
        let lines: Vec<_> = lines.into_iter().map(|line| format!("{INDENT}{line}")).collect();
        self.blocks.push(lines.join("\n"));
    }

    pub fn section(&mut self, heading: impl AsRef<str>, lines: impl IntoIterator<Item = String>) {
        self.lines(lines);
        self.head(heading.as_ref());
    }

    pub fn bullets(&mut self, heading: impl AsRef<str>, items: &[String]) {
        let items: Vec<_> = items.iter().map(|item| wrap(item, "  - ", "    ")).collect();
        self.blocks.push(items.join("\n"));
        self.head(heading.as_ref());
    }

    pub fn text(self) -> String {
        self.blocks.join("\n\n")
    }

    fn head(&mut self, heading: &str) {
        if let Some(block) = self.blocks.last_mut() {
            *block = format!("{}\n{block}", paint(STRONG, wrap(heading, "", "")));
        }
    }
}

/// Only at spaces: Korean words, flags and ids stay whole.
fn wrap(words: &str, first: &str, rest: &str) -> String {
    let width = terminal_size_of(io::stdout()).map_or(WIDEST, |(Width(n), _)| WIDEST.min(n.into()));
    let options = Options::new(width)
        .initial_indent(first)
        .subsequent_indent(rest)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::fill(words, options)
}

/// Lines up the columns of `rows`.
pub fn table<const N: usize>(rows: &[[String; N]]) -> Vec<String> {
    let widths: [usize; N] =
        std::array::from_fn(|n| rows.iter().map(|row| display_width(&row[n])).max().unwrap_or(0));
    let padded = |(cell, width): (&String, usize)| {
        format!("{cell}{}{GAP}", " ".repeat(width - display_width(cell)))
    };
    let line = |row: &[String; N]| row.iter().zip(widths).map(padded).collect::<String>();
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}
