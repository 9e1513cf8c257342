//! Our solvers beside their peers, in one process, as tables of ratios.
//!
//! `cargo bench -p fewest-puzzles -- [--maps FOLDER] [--no-pathfinding] [WORD...]` runs the rows
//! whose names hold every WORD. Times include set-up and the move list, and every answer is
//! compared with ours.

mod cards;
mod maps;
mod robot;
mod scalar;
mod timing;

use std::path::PathBuf;

#[derive(Default)]
struct Options {
    maps: Option<PathBuf>,
    no_pathfinding: bool,
    words: Vec<String>,
}

impl Options {
    fn wants(&self, row: &str) -> bool {
        self.words.iter().all(|word| row.contains(word))
    }
}

fn main() {
    let mut options = Options::default();
    let mut args = std::env::args().skip(1);
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--bench" => {}
            "--maps" => options.maps = Some(args.next().expect("--maps takes a folder").into()),
            "--no-pathfinding" => options.no_pathfinding = true,
            _ => options.words.push(arg),
        }
    }
    cards::against_peers(&options);
    cards::growth(&options);
    robot::against_peers(&options);
}
