//! Puts a C++ trace into words. The harness gives the signal's name for a crash and, on Linux,
//! the places on the stack, which `addr2line` turns into lines of the solution.

use std::fmt;
use std::time::Instant;

use fewest_source::cpp::CPP;

use super::PROGRAM;
use crate::ending;
use crate::folder::Folder;

/// How many frames show where a call was stopped.
const STOPPED_FRAMES: usize = 10;

pub struct Frame {
    function: String,
    pub line: usize,
}

impl fmt::Display for Frame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "at {} ({}:{})", self.function, CPP.copy_name, self.line)
    }
}

/// `text` as it is, unless it is the harness's `SIGNAL PLACE...` or `stopped PLACE...`.
pub fn explain(text: &str, folder: &Folder, deadline: Instant) -> String {
    let frames = frames(text, PROGRAM, folder, deadline);
    let frames = frames.iter().map(|frame| format!("    {frame}"));
    let lines: Vec<_> = match text.split(' ').next() {
        Some("stopped") => frames.take(STOPPED_FRAMES).collect(),
        Some(signal) if signal.starts_with("SIG") => {
            [ending::killed_by(signal)].into_iter().chain(frames).collect()
        }
        _ => return text.to_owned(),
    };
    lines.join("\n")
}

/// The solution's frames among the places in the harness's `text`, innermost first.
pub fn frames(text: &str, program: &str, folder: &Folder, deadline: Instant) -> Vec<Frame> {
    let places: Vec<_> = text.split(' ').filter(|word| word.starts_with("0x")).collect();
    if places.is_empty() {
        return Vec::new();
    }
    let mut lookup = folder.command("addr2line");
    lookup.args(["--inlines", "--basenames", "--functions", "--demangle", "-e", program]);
    lookup.args(places);
    folder.run_tool_until(lookup, deadline).map_or(Vec::new(), |found| own_frames(&found.words))
}

/// The frames in the solution's file, from lines of `FUNCTION` and `FILE:LINE` in turn.
fn own_frames(listing: &str) -> Vec<Frame> {
    let lines: Vec<_> = listing.lines().collect();
    let frames = lines.array_windows().filter_map(|[function, place]| {
        let line = place.strip_prefix(CPP.copy_name)?.strip_prefix(':')?.split(' ').next()?;
        let line = line.parse().ok().filter(|&line| line > 0)?;
        Some(Frame { function: function.split('(').next()?.to_owned(), line })
    });
    frames.collect()
}
