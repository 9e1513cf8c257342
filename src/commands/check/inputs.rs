//! What `--input` gives: one input in any form, or an input a line.

use std::ffi::OsStr;
use std::path::Path;

use fewest_judge::Problem;
use fewest_present::input::{Input, error};
use fewest_present::{report, t};
use fewest_puzzles::{Fault, Reader};

use crate::error::{Error, Result};
use crate::input::{Flags, Origin, PuzzleName};

/// Held as text, because the puzzle may be known only from each solution.
#[derive(Clone)]
pub struct Inputs<'a> {
    origin: Origin<'a>,
    flags: &'a Flags,
    text: String,
}

impl<'a> Inputs<'a> {
    pub fn load(argument: &'a OsStr, flags: &'a Flags) -> Result<Self> {
        let origin = Origin::of(argument);
        let text = crate::input::decode(&origin.bytes()?).into_owned();
        Ok(Self { origin, flags, text })
    }

    /// All of them, if the contest could give each.
    pub fn read<P: Input + Problem>(&self, puzzle: PuzzleName) -> Result<Vec<P>> {
        let reader = self.flags.reader(puzzle)?;
        let error = match P::read(&reader, &self.text) {
            Ok(input) => return Ok(vec![self.legal(input, None)?]),
            Err(error) => error,
        };
        let is_board = |line: &&str| P::read(&reader, line).is_ok_and(|it| it.size().rows > 1);
        let boards = self.lines().filter(is_board).take(2).count();
        if boards < if error.fault == Fault::SecondBoard { 1 } else { 2 } {
            return Err(error::with_excerpt(&error, &self.text, self.origin.name()).into());
        }
        self.lines().map(|line| self.read_line(&reader, line)).collect()
    }

    /// The file, if it holds `input` and nothing else.
    pub fn file_of<P: Input + Eq>(&self, input: &P) -> Option<&'a Path> {
        let Origin::File(path) = self.origin else { return None };
        let is_alone = P::read(&Reader::default(), &self.text).is_ok_and(|it| it == *input);
        // A pipe cannot be read again.
        (is_alone && path.is_file()).then_some(path)
    }

    /// Without blank ones, Markdown's fences, and comments such as the notes of `gen`.
    fn lines(&self) -> impl Iterator<Item = &str> {
        let lines = self.text.split(['\n', '\r']).map(str::trim);
        let is_remark = |line: &str| ["#", "//", "```"].iter().any(|mark| line.starts_with(mark));
        lines.filter(move |line| !line.is_empty() && !is_remark(line))
    }

    fn read_line<P: Input + Problem>(&self, reader: &Reader, line: &str) -> Result<P> {
        let start = line.as_ptr().addr() - self.text.as_ptr().addr();
        let input = P::read(reader, line).map_err(|mut error| {
            let span = error.span.unwrap_or(0..line.len());
            error.span = Some(start + span.start..start + span.end);
            Error::Message(error::with_excerpt(&error, &self.text, self.origin.name()))
        })?;
        self.legal(input, Some(start))
    }

    /// `start` is where its line begins, if it is one of several.
    fn legal<P: Problem>(&self, input: P, start: Option<usize>) -> Result<P> {
        let Err(invalid) = input.validate() else { return Ok(input) };
        let line = start.map(|start| {
            let ends = |end| self.text[..start].matches(end).count();
            t!("given.line", line = 1 + ends('\n').max(ends('\r')))
        });
        let parts =
            self.origin.name().into_iter().chain(line).chain([report::invalid_input(&invalid)]);
        Err(Error::Message(Vec::from_iter(parts).join(": ")))
    }
}
