//! One line of a board that is written a row to a line.
//!
//! ```text
//! ,"0","0","1",,  # the top row
//! └┬┘└───┬───┘└┬┘ └─────┬─────┘
//! left   body  right  comment
//! ```

use std::iter;

use super::error::{Fault, ReadResult};
use super::grid::{Alphabet, is_plain};
use super::token::{QUOTES, Token, Tokens, is_invisible};

/// Each of these ends a cell, so two together leave one empty. Spaces may come in any number.
const DELIMITERS: [char; 3] = [',', ';', '|'];

/// Letters that people type for cells. A line of nothing else is a mistyped row, not a title.
const LOOKALIKES: &str = "OoIlXxTW";

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub left: &'a str,
    pub body: &'a str,
    pub right: &'a str,
}

/// The lines of `text`, whichever way they end.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    iter::from_fn(move || {
        let text = rest?;
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes());
        rest = end.map(|end| text[end..].strip_prefix("\r\n").unwrap_or(&text[end + 1..]));
        Some(&text[..end.unwrap_or(text.len())])
    })
}

impl<'a> Line<'a> {
    pub fn new(whole: &'a str, alphabet: Alphabet) -> Self {
        let trim = |text: &'a str| {
            let inner = text.trim_start_matches(is_margin);
            let (body, right) = inner.split_at(inner.trim_end_matches(is_margin).len());
            Self { left: &text[..text.len() - inner.len()], body, right }
        };
        let line = trim(whole);
        if memchr::memchr2(b'#', b'/', whole.as_bytes()).is_none() || is_plain(line.body) {
            line
        } else {
            trim(without_comment(whole, alphabet))
        }
    }

    /// Whether it is empty, a bare Markdown fence, or a rule such as `|---|:-:|`.
    pub fn is_blank(self) -> bool {
        let is_rule = |symbol| is_margin(symbol) || "-=+:~─–—".contains(symbol);
        self.body.chars().all(is_rule)
    }

    /// Whether it is words: it has letters, and under half of it is cells.
    pub fn is_prose(self, alphabet: Alphabet) -> bool {
        is_prose(self.body, alphabet)
    }

    /// Whether it would make a row, whatever its length.
    pub fn is_cells(self, alphabet: Alphabet) -> bool {
        self.each_cell(|cell| alphabet.value(cell).map(drop).ok_or(Fault::Unexpected.at(cell)))
            .is_ok()
    }

    /// The texts between its separators.
    pub fn fields(self) -> impl Iterator<Item = &'a str> {
        self.body.split(is_separator).filter(|field| !field.chars().all(is_invisible))
    }

    /// Its fields, if it has exactly two, as a cursor or a size does.
    pub fn pair(self) -> Option<[&'a str; 2]> {
        let mut fields = self.fields();
        let (one, two, None) = (fields.next()?, fields.next()?, fields.next()) else { return None };
        self.each_cell(|_| Ok(())).ok().map(|()| [one, two])
    }

    pub fn has_no_separators(self) -> bool {
        self.fields().nth(1).is_none()
    }

    /// How many cells it would have as a row.
    pub fn width(self) -> usize {
        if self.has_no_separators() { symbols(self.body).count() } else { self.fields().count() }
    }

    /// How many cells a line of separators or dashes would have as a row.
    pub fn divider_width(self) -> usize {
        match delimiter(self.left) {
            _ if !self.body.is_empty() => self.width(),
            (_, 0) => 0,
            (Some('|'), marks) => marks - 1,
            (_, marks) => marks + 1,
        }
    }

    /// How many empty fields a spreadsheet would show to the left of it.
    pub fn indent(self) -> usize {
        delimiter(self.left).1
    }

    /// The empty fields on both sides together, less a table's borders and a list's commas.
    pub fn empty_ends(self) -> usize {
        let is_spreadsheet = !self.has_no_separators() && !self.left.contains(['|', '[', '{', '(']);
        if is_spreadsheet { self.indent() + delimiter(self.right).1 } else { 0 }
    }

    /// Gives each cell to `take`. Within a row the separators must all be of one kind, or
    /// `0 0; 0 1` would pass for four cells.
    pub fn each_cell(self, mut take: impl FnMut(&'a str) -> ReadResult<'a>) -> ReadResult<'a> {
        if self.has_no_separators() {
            return symbols(self.body).try_for_each(take);
        }
        let (mut rest, mut kind) = (self.body, None);
        loop {
            let (field, tail) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
            take(field)?;
            rest = tail.trim_start_matches(|symbol| is_separator(symbol) || is_invisible(symbol));
            let gap = &tail[..tail.len() - rest.len()];
            match delimiter(gap) {
                _ if rest.is_empty() => return Ok(()),
                (_, 2..) => return Err(Fault::MissingCell.at(gap)),
                (mark, _) if mark != *kind.get_or_insert(mark) => {
                    return Err(Fault::Unexpected.at(gap));
                }
                _ => {}
            }
        }
    }

    /// Whether it starts as `goal: 3, 4` does.
    pub fn starts_with_name(self) -> bool {
        self.body.starts_with(char::is_alphabetic)
            && matches!(Tokens::new(self.body).take(), Token::Name(_))
    }

    /// Whether it has a row of `width` cells at one end, as `board: 00011` does, or is such a
    /// row with a word for one cell.
    pub fn may_hold_row(self, width: usize, alphabet: Alphabet) -> bool {
        let mut parts = self.body.split(|symbol| !is_margin(symbol) && !is_cell(symbol, alphabet));
        let ends = [parts.next(), parts.next_back()];
        let cells = self.fields().filter(|field| alphabet.value(field).is_some()).count();
        ends.into_iter().flatten().any(|part| Line::new(part, alphabet).width() == width)
            || (cells > 1 && cells + 1 == width && !self.body.contains([':', '=']))
    }
}

fn is_separator(symbol: char) -> bool {
    !symbol.is_ascii_digit()
        && (symbol.is_whitespace() || DELIMITERS.contains(&symbol) || QUOTES.contains(&symbol))
}

/// A row may stand in brackets of its own, as a loop of `print(row)` leaves it. Old Windows
/// tools end a file with Ctrl-Z.
fn is_margin(symbol: char) -> bool {
    is_separator(symbol) || is_invisible(symbol) || "[]{}()\u{1a}".contains(symbol)
}

fn is_cell(symbol: char, alphabet: Alphabet) -> bool {
    symbol.is_ascii() && alphabet.value(symbol.encode_utf8(&mut [0; 4])).is_some()
}

/// The delimiter in `gap`, and how many cells it ends. Without one, tabs count.
fn delimiter(gap: &str) -> (Option<char>, usize) {
    let mut marks = gap.chars().filter(|symbol| DELIMITERS.contains(symbol));
    match marks.next() {
        Some(mark) => (Some(mark), 1 + marks.count()),
        None => (None, gap.bytes().filter(|&byte| byte == b'\t').count()),
    }
}

fn symbols(text: &str) -> impl Iterator<Item = &str> {
    text.matches(|symbol| !is_invisible(symbol))
}

fn is_prose(text: &str, alphabet: Alphabet) -> bool {
    // Text in a legacy encoding comes as replacement characters.
    let is_letter = |symbol: char| symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER;
    let visible = || text.chars().filter(|&symbol| !is_separator(symbol) && !is_invisible(symbol));
    visible().any(|symbol| is_letter(symbol) && !LOOKALIKES.contains(symbol))
        && 2 * visible().filter(|&symbol| is_cell(symbol, alphabet)).count() < visible().count()
}

/// `#` is also a wall, so it opens a comment only where it stands apart and words follow.
fn without_comment(line: &str, alphabet: Alphabet) -> &str {
    let line = line.split_once("//").map_or(line, |(code, _)| code);
    let opens_comment = |&at: &usize| {
        line[..at].chars().next_back().is_none_or(char::is_whitespace)
            && line[at + 1..].trim_start().starts_with(|symbol| !is_cell(symbol, alphabet))
    };
    match line.match_indices('#').map(|(at, _)| at).find(opens_comment) {
        Some(at) if is_prose(&line[at + 1..], alphabet) => &line[..at],
        _ => line,
    }
}
