//! The table for cards.

use std::hint::black_box;

use fewest_puzzles::Puzzle;
use fewest_puzzles::cards::{self, Board, Kind};

use crate::game::Game;
use crate::timing::{Solver, duration, figure, heading, race};
use crate::{Options, subsets};

/// Ours, and then the baselines in the order of their columns.
const SOLVERS: [Solver<Board>; 4] = [
    |board| black_box(board.solve()).map(|route| route.len()),
    subsets::fewest,
    |board| Game::of(board).memo(),
    |board| Game::of(board).astar(),
];

pub fn table(options: &Options) {
    heading(&["Cards", "Ours", "× `subsets`", "× `memo`", "× `astar`"]);
    // The last number is how many of the baselines are fast enough to run.
    for (side, pairs, count, baselines) in
        [(4, 2, 101, 3), (4, 6, 101, 3), (4, 8, 51, 3), (6, 8, 21, 3), (8, 12, 11, 1)]
    {
        let name = format!("{side}x{side}, {pairs} pairs");
        if options.wants("cards", &name) {
            let board = |seed| {
                cards::generate(Kind::Random, side, pairs, options.seed << 32 | seed).unwrap()
            };
            let times = race(&(0..count).map(board).collect::<Vec<_>>(), &SOLVERS[..=baselines], 5);
            let ratio = |baseline| {
                times.get(baseline).map_or("-".into(), |it| figure(times[0].against(it)))
            };
            let ratios = [1, 2, 3].map(ratio).join(" | ");
            println!("| {name} | {} | {ratios} |", duration(times[0].median()));
        }
    }
}
