//! Our solvers beside their baselines, in one process. It prints the tables of docs/performance.md.
//!
//! `cargo bench -p fewest-puzzles -- [--maps FOLDER] [--seed N] [WORD...]` runs the rows that have every WORD
//! in their name, or are in the group `robot`, `public`, `cards`, `lessons` or `largest` that it names.

mod astar;
mod bfs;
mod cards;
mod game;
mod grid;
mod largest;
mod lessons;
mod maps;
mod robot;
mod subsets;
mod timing;

use std::path::PathBuf;

#[derive(Default)]
struct Options {
    maps: Option<PathBuf>,
    seed: u64,
    words: Vec<String>,
}

impl Options {
    fn wants(&self, group: &str, row: &str) -> bool {
        let has =
            |word: &String| group.split(' ').chain(row.split([' ', ','])).any(|it| it == word);
        self.words.iter().all(has)
    }
}

fn main() {
    let mut options = Options::default();
    let mut args = std::env::args().skip(1);
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--bench" => {}
            "--maps" => options.maps = Some(args.next().expect("--maps takes a folder").into()),
            "--seed" => {
                options.seed = args.next().and_then(|it| it.parse().ok()).expect("a number")
            }
            _ => options.words.push(arg),
        }
    }
    robot::tables(&options);
    cards::table(&options);
    lessons::table(&options);
    largest::table(&options);
}
