//! The table of what each idea of the lessons buys, on the contest's largest inputs.

#[allow(dead_code, reason = "its `main` is not called here")]
#[path = "../../examples/cards_permutations.rs"]
mod cards_permutations;
#[allow(dead_code, reason = "its `main` is not called here")]
#[path = "../../examples/robot_bfs.rs"]
mod robot_bfs;

use fewest_puzzles::robot::Map;
use fewest_puzzles::{Puzzle, cards, robot};

use crate::Options;
use crate::game::Game;
use crate::timing::{Solver, duration, figure, heading, race};

pub fn table(options: &Options) {
    heading(&["Method", "Time", "× ours"]);
    if options.wants("lessons", "cards") {
        let board =
            |seed| cards::generate(cards::Kind::Random, 4, 6, options.seed << 32 | seed).unwrap();
        rows(
            &Vec::from_iter((0..11).map(board)),
            [
                ("Cards, 6 pairs: every order", |it| Some(cards_permutations::fewest(it))),
                ("Remembering (pairs left, cursor)", |it| Game::of(it).memo()),
                ("Ours", Puzzle::fewest),
            ],
        );
    }
    if options.wants("lessons", "robot") {
        let map =
            |seed| robot::generate(robot::Kind::Random, 100, options.seed << 32 | seed).unwrap();
        rows(
            &Vec::from_iter((0..5).map(map)),
            [
                ("Robot, 100x100: a visited list", with_list),
                ("A visited set", robot_bfs::fewest),
                ("Ours", Puzzle::fewest),
            ],
        );
    }
}

fn with_list(map: &Map) -> Option<usize> {
    let mut seen = Vec::new();
    robot_bfs::search(map, |pose| (!seen.contains(&pose)).then(|| seen.push(pose)).is_some())
}

/// Ours is the last.
fn rows<T>(inputs: &[T], methods: [(&str, Solver<T>); 3]) {
    let times = race(inputs, &methods.map(|(_, solve)| solve), 3);
    for ((name, _), own) in methods.iter().zip(&times) {
        println!("| {name} | {} | {} |", duration(own.median()), figure(times[2].against(own)));
    }
}
