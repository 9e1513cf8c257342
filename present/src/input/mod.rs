//! Inputs as text: reading one, and writing it for a script, the site or a language. Every form
//! that is written can be read back.

pub mod error;

use std::io::{self, Write};

use fewest_puzzles::robot::{Orientation, Pose};
use fewest_puzzles::{Cell, Puzzle, ReadError, Reader};
use serde_json::Value;

/// What reading and writing need of a puzzle.
pub trait Input: Puzzle {
    /// What `solution` takes after the board.
    const INTEGERS: &[&str];

    fn read(reader: &Reader, text: &str) -> Result<Self, ReadError>;

    /// The number that the contest's `board` has at `cell`.
    fn number(&self, cell: Cell) -> u32;

    /// The contest's `r` and `c`.
    fn cursor(&self) -> Option<Cell> {
        None
    }

    /// The start and the goal, where they are not the contest's.
    fn own_ends(&self) -> (Option<Pose>, Option<Cell>) {
        (None, None)
    }
}

/// Only JSON keeps a start and a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Site,
    /// The whole argument list of `solution`, in some language.
    Code(Literal),
    Digits,
    Stdin,
}

/// The punctuation of the whole board, and then that of a row.
pub type Literal = [Marks; 2];

/// What stands before, between and after the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks(pub &'static str, pub &'static str, pub &'static str);

impl Format {
    pub fn text(self, input: &impl Input) -> String {
        let mut bytes = Vec::new();
        self.write(&mut bytes, input, &[]).expect("memory takes every write");
        String::from_utf8(bytes).expect("every format is ASCII")
    }

    /// Writes `input` a row at a time, with no final line end. Only JSON has `extra` keys.
    pub fn write(
        self,
        out: &mut impl Write,
        input: &impl Input,
        extra: &[(&str, Value)],
    ) -> io::Result<()> {
        // Labels can have two digits, and a cursor can look like a row, so cards need the
        // spaces and the size.
        let format =
            if self == Self::Digits && input.cursor().is_some() { Self::Stdin } else { self };
        let size = input.size();
        match format {
            Self::Stdin if size.rows == size.cols => writeln!(out, "{}", size.rows)?,
            Self::Stdin => writeln!(out, "{} {}", size.rows, size.cols)?,
            _ => {}
        }
        format.write_rows(out, input)?;
        match (format, input.cursor()) {
            (Self::Json, _) => finish_json(out, input, extra),
            (Self::Stdin, Some(Cell { row, col })) => write!(out, "\n{row} {col}"),
            (_, Some(Cell { row, col })) => write!(out, ", {row}, {col}"),
            (_, None) => Ok(()),
        }
    }

    pub fn is_one_line(self) -> bool {
        !matches!(self, Self::Digits | Self::Stdin)
    }

    fn marks(self) -> Literal {
        match self {
            Self::Json => [Marks("{\"board\":[", ",", "]"), Marks("[", ",", "]")],
            Self::Site => [Marks("[", ",", "]"); 2],
            Self::Code(literal) => literal,
            Self::Digits => [Marks("", "\n", ""), Marks("", "", "")],
            Self::Stdin => [Marks("", "\n", ""), Marks("", " ", "")],
        }
    }

    fn write_rows<W: Write>(self, out: &mut W, input: &impl Input) -> io::Result<()> {
        let ([board, line], size) = (self.marks(), input.size());
        board.list(out, size.rows, |out, row| {
            line.list(out, size.cols, |out, col| match input.number(Cell { row, col }) {
                // A map has up to 268 million of these, and `write!` is ten times slower.
                digit @ 0..=9 => out.write_all(&[b'0' + digit as u8]),
                label => write!(out, "{label}"),
            })
        })
    }
}

impl Marks {
    fn list<W: Write>(
        &self,
        out: &mut W,
        count: usize,
        write_item: impl Fn(&mut W, usize) -> io::Result<()>,
    ) -> io::Result<()> {
        let Self(before, between, after) = self;
        for index in 0..count {
            out.write_all(if index == 0 { before } else { between }.as_bytes())?;
            write_item(out, index)?;
        }
        out.write_all(after.as_bytes())
    }
}

fn finish_json(
    out: &mut impl Write,
    input: &impl Input,
    extra: &[(&str, Value)],
) -> io::Result<()> {
    if let Some(Cell { row, col }) = input.cursor() {
        write!(out, r#","r":{row},"c":{col}"#)?;
    }
    let (start, goal) = input.own_ends();
    if let Some(Pose { cell, orientation }) = start {
        let letter = if orientation == Orientation::Horizontal { 'h' } else { 'v' };
        write!(out, r#","start":[{cell},"{letter}"]"#)?;
    }
    if let Some(goal) = goal {
        write!(out, r#","goal":[{goal}]"#)?;
    }
    for (key, value) in extra {
        write!(out, r#","{key}":{value}"#)?;
    }
    write!(out, "}}")
}

#[cfg(test)]
mod tests {
    use fewest_puzzles::cards::Board;
    use fewest_puzzles::robot::Map;

    use super::Format;

    #[test]
    fn standard_input_is_the_side_the_rows_and_the_integers() {
        assert_eq!(Format::Stdin.text(&Map::new(&[[0, 0], [1, 0]]).unwrap()), "2\n0 0\n1 0");
        let board: Board = "[[1,0],[0,1]], 1, 0".parse().unwrap();
        assert_eq!(Format::Stdin.text(&board), "2\n1 0\n0 1\n1 0");
    }
}
