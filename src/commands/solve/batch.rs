//! `solve --batch`: a line of output for each line of input, which is read a line at a time.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use encoding_rs_io::DecodeReaderBytes;
use fewest_present::input::{Input, error};
use fewest_present::messages::{json_line, locale, set_locale};
use fewest_puzzles::{Fault, Reader};
use serde_json::json;

use super::{Args, Progress, Solved};
use crate::error::{Error, Result, unless_closed};
use crate::input::{self, MAX_BYTES, Origin, memory};

const BUFFER_BYTES: usize = 1 << 16;

/// Quick results are written in bulk, and slow ones as they come.
const FLUSH_EVERY: Duration = Duration::from_millis(100);

pub fn run<P: Input>(args: &Args) -> Result<ExitCode> {
    let reader = args.input.flags.reader(args.input.puzzle)?;
    let out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    let mut batch = Batch { args, reader, out, line: 0, all_good: true };
    match answer_all::<P>(&mut batch, &args.input.origin()?) {
        Err(Error::Output(error)) => unless_closed(Err(error))?,
        ended => ended?,
    }
    Ok(ExitCode::from(if batch.all_good { 0 } else { 2 }))
}

fn answer_all<P: Input>(batch: &mut Batch<impl Write>, origin: &Origin) -> Result<()> {
    let mut stream = BufReader::with_capacity(BUFFER_BYTES, DecodeReaderBytes::new(origin.open()?));
    let _progress = Progress::beside_results();
    let (mut bytes, mut flushed) = (Vec::new(), Instant::now());
    loop {
        // The writer of the next line may be waiting for the answers so far.
        if !stream.buffer().contains(&b'\n') || flushed.elapsed() > FLUSH_EVERY {
            batch.out.flush()?;
            flushed = Instant::now();
        }
        bytes.clear();
        let read = stream.by_ref().take(MAX_BYTES + 1).read_until(b'\n', &mut bytes);
        if read.map_err(|error| origin.failed(&error))? == 0 {
            break;
        }
        let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        if line.len() as u64 > MAX_BYTES {
            // This line may never end, so there is no going on to the next.
            batch.line += 1;
            batch.refuse(input::too_long)?;
            break;
        }
        let text = input::decode(line);
        text.trim_end_matches('\r').split('\r').try_for_each(|line| batch.answer::<P>(line))?;
    }
    Ok(batch.out.flush()?)
}

struct Batch<'a, W> {
    args: &'a Args,
    reader: Reader,
    out: W,
    /// The number of the current line, from 1.
    line: u64,
    all_good: bool,
}

impl<W: Write> Batch<'_, W> {
    fn answer<P: Input>(&mut self, text: &str) -> io::Result<()> {
        self.line += 1;
        match P::read(&self.reader, text) {
            Ok(puzzle) if memory::is_available(puzzle.memory()) => {
                Solved::of(&puzzle, self.args, &|_| {}).write_line(&mut self.out, self.args)
            }
            Ok(puzzle) => self.refuse(|| memory::shortage(puzzle.memory())),
            Err(error) if error.fault == Fault::Empty => Ok(()),
            Err(error) => self.refuse(|| error::message(&error, text)),
        }
    }

    /// JSON is the same in every language, so `message` is worded in English.
    fn refuse(&mut self, message: impl FnOnce() -> String) -> io::Result<()> {
        let own_locale = locale();
        set_locale("en");
        let words = message();
        set_locale(own_locale);
        self.all_good = false;
        writeln!(self.out, "{}", json_line(&json!({ "line": self.line, "error": words })))
    }
}
