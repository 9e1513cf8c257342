//! Puts a C++ crash into words. The harness gives the signal's name and, on Linux, the places
//! on the stack, which `addr2line` turns into lines of the solution.

use super::PROGRAM;
use crate::ending;
use crate::folder::Folder;
use fewest_source::cpp::CPP;

/// `crash` as it is, unless it is the harness's `SIGNAL PLACE...`.
pub fn explain(crash: &str, folder: &Folder) -> String {
    let mut words = crash.split(' ');
    let Some(signal) = words.next().filter(|word| word.starts_with("SIG")) else {
        return crash.to_owned();
    };
    let places: Vec<_> = words.collect();
    let mut trace = ending::killed_by(signal);
    if !places.is_empty() {
        let mut lookup = folder.command("addr2line");
        lookup.args(["--inlines", "--basenames", "--functions", "--demangle", "-e", PROGRAM]);
        lookup.args(places);
        trace.extend(folder.run_tool(lookup).map(|found| own_frames(&found.words)));
    }
    trace
}

/// The frames in the solution's file, from lines of `FUNCTION` and `FILE:LINE` in turn.
fn own_frames(listing: &str) -> String {
    let lines: Vec<_> = listing.lines().collect();
    let frames = lines.array_windows().filter_map(|[function, place]| {
        let line = place.strip_prefix(CPP.copy_name)?.split(' ').next()?;
        let function = function.split('(').next()?;
        let known = !matches!(line, ":0" | ":?");
        known.then(|| format!("\n    at {function} ({}{line})", CPP.copy_name))
    });
    frames.collect()
}
