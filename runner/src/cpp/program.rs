//! Starts a built C++ or Swift program, and completes its traces. The harness gives
//! `SIGNAL ADDRESS...` for a crash, and `stopped ADDRESS...` for a timeout. There are addresses only
//! on Linux, where `addr2line` turns them into lines of the solution.

use fewest_judge::{Place, Trace};
use fewest_source::swift::SWIFT;

use crate::ending::killed_by;
use crate::folder::Folder;
use crate::worker::{Launch, Lookup};

pub const PROGRAM: &str = if cfg!(windows) { "program.exe" } else { "program" };
/// How many frames show where a call was stopped.
const STOPPED_FRAMES: usize = 10;

pub fn launch(program: &str, folder: &Folder) -> Launch {
    Launch {
        // Library functions are then looked up once, and not in every fork.
        environment: &[("LD_BIND_NOW", "1")],
        reusable: cfg!(unix),
        read_trace: |found, _, lookup| complete_trace(found, killed_by, lookup),
        ..Launch::of(folder.path(program))
    }
}

/// `describe` puts a signal into words. Any other trace is left as it is.
pub fn complete_trace(trace: &mut Trace, describe: impl FnOnce(&str) -> String, lookup: Lookup) {
    let mut places = places(&trace.text, PROGRAM, lookup);
    let heading = match trace.text.split(' ').next() {
        Some("stopped") => {
            places.truncate(STOPPED_FRAMES);
            String::new()
        }
        Some(signal) if signal.starts_with("SIG") => describe(signal) + "\n",
        _ => return,
    };
    *trace = Trace { text: heading + &stack(&places, lookup.folder.temp_name), places };
}

/// A line for each place in `file`.
pub fn stack(places: &[Place], file: &str) -> String {
    let frame = |Place { line, function, .. }: &Place| match function {
        Some(function) => format!("    at {function} ({file}:{line})\n"),
        None => format!("    at {file}:{line}\n"),
    };
    places.iter().map(frame).collect()
}

/// The solution's own lines among the addresses in `text`, innermost first.
pub fn places(text: &str, program: &str, Lookup { folder, deadline }: Lookup) -> Vec<Place> {
    let addresses: Vec<_> = text.split(' ').filter(|word| word.starts_with("0x")).collect();
    if addresses.is_empty() {
        return Vec::new();
    }
    let mut lookup = folder.command("addr2line");
    lookup.args(["--inlines", "--basenames", "--functions", "--demangle", "-e", program]);
    lookup.args(addresses);
    let listing = folder.run_tool_until(lookup, deadline).map(|output| output.text);
    // It prints `FUNCTION` and `FILE:LINE` in turn.
    let lines: Vec<_> = listing.iter().flat_map(|listing| listing.lines()).collect();
    let places = lines.array_windows().filter_map(|[function, place]| {
        let line = place.strip_prefix(folder.temp_name)?.strip_prefix(':')?.split(' ').next()?;
        // It cannot demangle the names of Swift.
        let function = function.split('(').next().filter(|_| folder.temp_name != SWIFT.temp_name);
        Some(Place::new(line.parse().ok().filter(|&line| line > 0)?, function.unwrap_or("")))
    });
    places.collect()
}
