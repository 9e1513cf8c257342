//! The plain methods of `examples/` give the solvers' answers.

#[allow(dead_code, reason = "its `main` is not called here")]
#[path = "../../examples/cards_permutations.rs"]
mod cards_permutations;
#[allow(dead_code, reason = "its `main` is not called here")]
#[path = "../../examples/robot_bfs.rs"]
mod robot_bfs;

use fewest_puzzles::{Puzzle, cards, robot};

#[test]
fn every_order_gives_the_fewest_keys() {
    for seed in 0..400 {
        let (side, pairs) = (4 + seed as usize % 3, 1 + seed as usize % 4);
        let board = cards::generate(cards::Kind::Random, side, pairs, seed).unwrap();
        assert_eq!(Some(cards_permutations::fewest(&board)), board.fewest(), "{board:?}");
    }
}

#[test]
fn a_search_over_both_cells_gives_the_fewest_seconds() {
    use robot::Kind::{Maze, Open, Random, Serpentine};
    for seed in 0..400 {
        let kind = [Random, Random, Maze, Serpentine, Open][seed as usize % 5];
        let map = robot::generate(kind, 5 + seed as usize % 23, seed).unwrap();
        assert_eq!(robot_bfs::fewest(&map), map.fewest(), "{map:?}");
    }
}
