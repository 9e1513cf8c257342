//! `solve --batch`: a line of output for each line of input, in order.
//!
//! Whatever lines have come are answered before more are waited for. From a file those are many, and
//! every core gets some.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::process::ExitCode;

use encoding_rs_io::DecodeReaderBytes;
use fewest_present::input::{Input, error};
use fewest_present::messages::{json_line, locale, set_locale};
use fewest_puzzles::{Fault, Reader};
use rayon::prelude::*;
use serde_json::json;

use super::{Args, Progress, Solved};
use crate::error::{Error, Result, unless_closed};
use crate::input::{self, MAX_BYTES, Origin, memory};

const BUFFER_BYTES: usize = 1 << 19;
/// One piece of work for a thread.
const PIECE_BYTES: usize = 1 << 14;
/// A larger puzzle is solved by itself, so that memory does not add up and its answer does not wait.
const QUICK_MEMORY: usize = 1 << 16;

pub fn run<P: Input>(args: &Args) -> Result<ExitCode> {
    let reader = args.input.flags.reader(args.input.puzzle)?;
    let out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    let mut batch = Batch { args, reader, out, lines: 0, all_good: true };
    match batch.answer_all::<P>(&args.input.origin()?) {
        Err(Error::Output(error)) => unless_closed(Err(error))?,
        ended => ended?,
    }
    Ok(ExitCode::from(if batch.all_good { 0 } else { 2 }))
}

struct Batch<'a, W> {
    args: &'a Args,
    reader: Reader,
    out: W,
    /// How many have been answered.
    lines: u64,
    all_good: bool,
}

/// The answers to the first lines of a piece, up to one that is large or is refused.
#[derive(Default)]
struct Begun<'a> {
    answers: Vec<u8>,
    lines: u64,
    rest: &'a [u8],
}

impl<W: Write> Batch<'_, W> {
    fn answer_all<P: Input>(&mut self, origin: &Origin) -> Result<()> {
        let stream = DecodeReaderBytes::new(origin.open()?);
        let mut stream = BufReader::with_capacity(BUFFER_BYTES, stream);
        let (_progress, mut bytes) = (Progress::beside_results(), Vec::new());
        loop {
            let come = stream.fill_buf().map_err(|error| origin.failed(&error))?;
            if let Some(last) = memchr::memrchr(b'\n', come) {
                self.answer_lines::<P>(&come[..=last])?;
                stream.consume(last + 1);
            }
            // The writer of the next line may be waiting for the answers so far.
            self.out.flush()?;
            bytes.clear();
            let read = stream.by_ref().take(MAX_BYTES + 1).read_until(b'\n', &mut bytes);
            if read.map_err(|error| origin.failed(&error))? == 0 {
                return Ok(());
            } else if bytes.strip_suffix(b"\n").unwrap_or(&bytes).len() as u64 > MAX_BYTES {
                // This line may never end, so there is no going on to the next.
                self.lines += 1;
                self.refuse(input::too_long)?;
                return Ok(self.out.flush()?);
            }
            self.answer::<P>(&bytes)?;
            if stream.buffer().is_empty() {
                self.out.flush()?;
            }
        }
    }

    fn answer_lines<P: Input>(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        let pieces = Vec::from_iter(std::iter::from_fn(|| {
            let least = PIECE_BYTES.min(bytes.len().checked_sub(1)?);
            bytes.split_off(..=least + memchr::memchr(b'\n', &bytes[least..])?)
        }));
        let (args, reader) = (self.args, &self.reader);
        // Under `--time`, one solver must not slow another.
        let begun: Vec<_> = match pieces.len() > 1 && !args.time {
            true => pieces.into_par_iter().map(|it| begin::<P>(it, reader, args)).collect(),
            false => pieces.into_iter().map(|rest| Begun { rest, ..Begun::default() }).collect(),
        };
        for Begun { answers, lines, rest } in begun {
            self.out.write_all(&answers)?;
            self.lines += lines;
            rest.split_inclusive(|&byte| byte == b'\n').try_for_each(|it| self.answer::<P>(it))?;
        }
        Ok(())
    }

    fn answer<P: Input>(&mut self, line: &[u8]) -> io::Result<()> {
        let text = input::decode(line);
        for text in text.trim_end_matches(['\r', '\n']).split('\r') {
            self.lines += 1;
            match P::read(&self.reader, text) {
                Ok(puzzle) if memory::is_available(puzzle.memory()) => {
                    Solved::of(&puzzle, self.args, &|_| {}).write_line(&mut self.out, self.args)?;
                    if puzzle.memory() > QUICK_MEMORY {
                        self.out.flush()?;
                    }
                }
                Ok(puzzle) => self.refuse(|| memory::shortage(puzzle.memory()))?,
                Err(error) if error.fault == Fault::Empty => {}
                Err(error) => self.refuse(|| error::message(&error, text))?,
            }
        }
        Ok(())
    }

    /// JSON is the same in every language, so `message` is worded in English.
    fn refuse(&mut self, message: impl FnOnce() -> String) -> io::Result<()> {
        let own_locale = locale();
        set_locale("en");
        let words = message();
        set_locale(own_locale);
        self.all_good = false;
        writeln!(self.out, "{}", json_line(&json!({ "line": self.lines, "error": words })))
    }
}

fn begin<'a, P: Input>(piece: &'a [u8], reader: &Reader, args: &Args) -> Begun<'a> {
    let mut begun = Begun { rest: piece, ..Begun::default() };
    let text = str::from_utf8(piece).unwrap_or_default();
    for line in text.split_inclusive('\n') {
        let own = Some(line.trim_end_matches(['\r', '\n'])).filter(|it| !it.contains('\r'));
        let puzzle = own.and_then(|own| P::read(reader, own).ok());
        let Some(puzzle) = puzzle.filter(|it| it.memory() <= QUICK_MEMORY) else { break };
        let solved = Solved::of(&puzzle, args, &|_| {});
        solved.write_line(&mut begun.answers, args).expect("a vector takes any bytes");
        (begun.lines, begun.rest) = (begun.lines + 1, &begun.rest[line.len()..]);
    }
    begun
}
