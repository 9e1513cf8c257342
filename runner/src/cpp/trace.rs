//! Puts the trace of C++ or Swift into words. The harness gives the signal's name for a crash and,
//! on Linux, the places on the stack, which `addr2line` turns into lines of the solution.

use std::fmt;

use fewest_source::swift::SWIFT;

use super::PROGRAM;
use crate::worker::Lookup;

/// How many frames show where a call was stopped.
const STOPPED_FRAMES: usize = 10;

pub struct Frame {
    function: String,
    file: &'static str,
    pub line: usize,
}

impl fmt::Display for Frame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { function, file, line } = self;
        // addr2line cannot demangle the names of Swift.
        match *file == SWIFT.copy_name {
            true => write!(out, "at {file}:{line}"),
            false => write!(out, "at {function} ({file}:{line})"),
        }
    }
}

/// `text` as it is, unless it is the harness's `SIGNAL PLACE...` or `stopped PLACE...`. `ending`
/// puts a signal into words.
pub fn explain(text: &str, ending: impl FnOnce(&str) -> String, lookup: Lookup) -> String {
    let frames = frames(text, PROGRAM, lookup);
    let frames = frames.iter().map(|frame| format!("    {frame}"));
    let lines: Vec<_> = match text.split(' ').next() {
        Some("stopped") => frames.take(STOPPED_FRAMES).collect(),
        Some(signal) if signal.starts_with("SIG") => {
            [ending(signal)].into_iter().chain(frames).collect()
        }
        _ => return text.to_owned(),
    };
    lines.join("\n")
}

/// The solution's frames among the places in the harness's `text`, innermost first.
pub fn frames(text: &str, program: &str, Lookup { folder, deadline }: Lookup) -> Vec<Frame> {
    let places: Vec<_> = text.split(' ').filter(|word| word.starts_with("0x")).collect();
    if places.is_empty() {
        return Vec::new();
    }
    let mut lookup = folder.command("addr2line");
    lookup.args(["--inlines", "--basenames", "--functions", "--demangle", "-e", program]);
    lookup.args(places);
    let found = folder.run_tool_until(lookup, deadline);
    found.map_or(Vec::new(), |found| own_frames(&found.words, folder.copy_name))
}

/// The frames in `file`, from lines of `FUNCTION` and `FILE:LINE` in turn.
fn own_frames(listing: &str, file: &'static str) -> Vec<Frame> {
    let lines: Vec<_> = listing.lines().collect();
    let frames = lines.array_windows().filter_map(|[function, place]| {
        let line = place.strip_prefix(file)?.strip_prefix(':')?.split(' ').next()?;
        let line = line.parse().ok().filter(|&line| line > 0)?;
        Some(Frame { function: function.split('(').next()?.to_owned(), file, line })
    });
    frames.collect()
}
