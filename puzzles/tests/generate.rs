//! The generators: what they promise for every seed, and that a seed always means the same.

use std::collections::HashSet;

use fewest_puzzles::robot::Kind::{Hard, Maze, Open, Random, Rooms, Serpentine, Weave};
use fewest_puzzles::{Cell, GenerateError, Puzzle, cards, robot};

const ROBOT_KINDS: [robot::Kind; 7] = [Random, Hard, Open, Rooms, Maze, Serpentine, Weave];

fn seconds(kind: robot::Kind, side: usize, seed: u64) -> Option<usize> {
    robot::generate(kind, side, seed).unwrap().fewest()
}

/// The rows of a puzzle, joined by `/`.
fn rows(puzzle: &impl Puzzle, digit: impl Fn(Cell) -> u32) -> String {
    let size = puzzle.size();
    let row = |row| (0..size.cols).map(|col| digit(Cell { row, col }).to_string()).collect();
    (0..size.rows).map(row).collect::<Vec<String>>().join("/")
}

fn map_rows(kind: robot::Kind, side: usize, seed: u64) -> String {
    let map = robot::generate(kind, side, seed).unwrap();
    rows(&map, |cell| u32::from(!map.is_free(cell)))
}

#[test]
fn every_kind_of_map_has_a_route_and_a_free_goal_at_every_size() {
    for kind in ROBOT_KINDS {
        for side in 2..=100 {
            let map = robot::generate(kind, side, side as u64).unwrap();
            assert_eq!(map.goal(), Cell::new(side - 1, side - 1));
            assert!(map.fewest().is_some(), "{kind:?} at {side}");
        }
    }
}

#[test]
fn hard_maps_of_five_a_side_take_eleven_seconds_or_more() {
    assert!((0..50).all(|seed| seconds(Hard, 5, seed) >= Some(11)));
}

#[test]
fn the_longest_patterns_have_their_full_length_for_every_seed() {
    for seed in 0..20 {
        assert!(seconds(Weave, 100, seed) >= Some(9_200));
        assert_eq!(seconds(Serpentine, 100, seed), Some(4_901));
    }
}

#[test]
fn seeds_give_different_maps() {
    for kind in ROBOT_KINDS.into_iter().filter(|&kind| kind != Open) {
        let maps: HashSet<_> = (0..10).map(|seed| map_rows(kind, 40, seed)).collect();
        assert_eq!(maps.len(), 10, "{kind:?}");
    }
}

#[test]
fn measures_out_of_range_are_refused_with_the_range() {
    let deal = |side, pairs| cards::generate(cards::Kind::Random, side, pairs, 0);
    assert_eq!(deal(9, 1), Err(GenerateError::Side { min: 2, max: 8 }));
    assert_eq!(deal(4, 0), Err(GenerateError::Pairs { max: 8 }));
    assert_eq!(deal(3, 5), Err(GenerateError::Pairs { max: 4 }));
    assert_eq!(deal(8, 25), Err(GenerateError::Pairs { max: 24 }));
    for side in [0, 1, 16_385, usize::MAX] {
        assert_eq!(
            robot::generate(Open, side, 0),
            Err(GenerateError::Side { min: 2, max: 16_384 })
        );
    }
}

fn board_rows(kind: cards::Kind, side: usize, pairs: usize, seed: u64) -> String {
    let board = cards::generate(kind, side, pairs, seed).unwrap();
    format!("{} @{}", rows(&board, |cell| board.label(cell).unwrap_or(0)), board.cursor())
}

fn keys(kind: cards::Kind, side: usize, pairs: usize, seed: u64) -> Option<usize> {
    cards::generate(kind, side, pairs, seed).unwrap().fewest()
}

#[test]
fn hard_boards_of_six_pairs_take_32_keys_or_more_and_differ() {
    assert!((0..50).all(|seed| keys(cards::Kind::Hard, 4, 6, seed) >= Some(32)));
    let boards: HashSet<_> =
        (0..20).map(|seed| board_rows(cards::Kind::Hard, 4, 6, seed)).collect();
    assert_eq!(boards.len(), 20);
}

#[test]
fn a_hard_board_takes_more_keys_than_any_of_ten_random_ones() {
    for (side, pairs) in [(4, 8), (5, 4), (6, 12), (8, 16)] {
        let random = (0..10).map(|seed| keys(cards::Kind::Random, side, pairs, seed)).max();
        assert!(Some(keys(cards::Kind::Hard, side, pairs, 0)) > random, "{side}, {pairs}");
    }
}

#[test]
fn a_seed_gives_the_same_input_on_every_machine() {
    assert_eq!(board_rows(cards::Kind::Random, 4, 3, 1), "0011/3000/0000/0232 @1,2");
    assert_eq!(board_rows(cards::Kind::Hard, 4, 3, 1), "0031/0203/0100/0020 @3,0");
    for (kind, rows) in [
        (Random, "000000/010010/000100/000000/010000/001000"),
        (Hard, "000000/110100/000001/001000/001010/000000"),
        (Rooms, "0000000/0001000/0001000/1111100/0001000/0001000/0000000"),
        (Maze, "00100000/00100000/00100111/00100000/00100000/00111100/00000000/00000000"),
        (Serpentine, "0000000/1111100/1111100/0000000/0011111/0010111/0000000"),
        (
            Weave,
            "0010000111/0010000111/0010110111/0000000000/1110110100/\
             1110110100/0000000000/0010110111/0000110000/0000110000",
        ),
    ] {
        assert_eq!(map_rows(kind, rows.split('/').count(), 1), rows, "{kind:?}");
    }
}
