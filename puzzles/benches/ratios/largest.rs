//! The table of time and memory for the largest inputs, each solved once.

use std::fs;

use fewest_puzzles::{Puzzle, cards, robot};

use crate::Options;
use crate::timing::{duration, heading, timed};

pub fn table(options: &Options) {
    heading(&["Input", "Moves", "Time", "Memory"]);
    for (pairs, threads) in [(20, 1), (20, 2), (22, 2), (cards::MAX_PAIRS, 2)] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let threads = if threads == 1 { "one thread" } else { "two threads" };
        let name = format!("cards 8x8, {pairs} pairs, {threads}");
        let board = || cards::generate(cards::Kind::Random, 8, pairs, 0).unwrap();
        pool.install(|| row(options, &name, board));
    }
    use robot::Kind::{Maze, Open, Rooms, Weave};
    for (name, kind) in [("open", Open), ("rooms", Rooms), ("maze", Maze), ("weave", Weave)] {
        let name = format!("robot {name}, {}", robot::MAX_SIDE);
        row(options, &name, || robot::generate(kind, robot::MAX_SIDE, 0).unwrap());
    }
}

fn row<P: Puzzle>(options: &Options, name: &str, puzzle: impl Fn() -> P) {
    if options.wants("largest", name) {
        let puzzle = puzzle();
        // On Linux, this lowers the process's peak memory to what it holds now.
        let before = fs::write("/proc/self/clear_refs", "5").ok().and_then(|()| peak_bytes());
        let (moves, seconds) = timed(|| puzzle.solve().unwrap().len());
        let grown = |(before, after): (f64, f64)| format!("{:.0} MB", (after - before) / 1e6);
        let memory = before.zip(peak_bytes()).map_or("-".into(), grown);
        println!("| {name} | {moves} | {} | {memory} |", duration(seconds));
    }
}

fn peak_bytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(1024.0 * kilobytes.parse::<f64>().ok()?)
}
