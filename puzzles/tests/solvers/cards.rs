//! Cards: seeded random boards of every shape, and the rules' corners.

use std::sync::Mutex;

use fewest_puzzles::cards::{self, Board, Key};
use fewest_puzzles::{BoardError, Cell, Direction, Puzzle, Size};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::{assert_solves, plain_search, subsets};

/// The labels have gaps, and reach the largest allowed.
fn random_board(rng: &mut Pcg64, size: Size, pairs: usize) -> Board {
    let labels = (0..pairs as u32).flat_map(|pair| [u32::MAX - pair * pair; 2]);
    let mut cells: Vec<u32> = labels.collect();
    cells.resize(size.rows * size.cols, 0);
    cells.shuffle(rng);
    let cursor = Cell::new(rng.random_range(0..size.rows), rng.random_range(0..size.cols));
    Board::new(&cells.chunks(size.cols).collect::<Vec<_>>(), cursor).unwrap()
}

fn assert_optimal(board: &Board) {
    let key = |board: &Board| {
        let cards: u64 = board.cards().map(|(cell, _)| 1 << (8 * cell.row + cell.col)).sum();
        (cards, board.cursor(), board.face_up())
    };
    assert_solves(board, plain_search(board, key));
}

#[test]
fn four_by_four_boards_agree_with_the_plain_search() {
    let mut rng = Pcg64::seed_from_u64(1);
    for round in 0..180 {
        assert_optimal(&random_board(&mut rng, Size::new(4, 4), round % 9));
    }
}

#[test]
fn boards_of_every_shape_agree_with_the_plain_search() {
    let mut rng = Pcg64::seed_from_u64(2);
    for Cell { row, col } in Size::new(8, 8).cells() {
        let size = Size::new(row + 1, col + 1);
        for pairs in 0..=5.min(size.rows * size.cols / 2) {
            assert_optimal(&random_board(&mut rng, size, pairs));
        }
    }
}

#[test]
fn larger_boards_of_six_to_nine_pairs_agree_with_the_plain_search() {
    let mut rng = Pcg64::seed_from_u64(5);
    for (rows, cols, most) in [(3, 6, 9), (5, 5, 9), (8, 3, 8), (6, 7, 7), (8, 8, 8)] {
        for pairs in 6..=most {
            assert_optimal(&random_board(&mut rng, Size::new(rows, cols), pairs));
        }
    }
}

/// Too large for the plain search. The benchmark's peer shares no code with the solver either.
#[test]
fn boards_of_sixteen_pairs_and_more_agree_with_a_search_over_subsets() {
    let mut rng = Pcg64::seed_from_u64(6);
    for (side, pairs) in [(8, 16), (6, 17)] {
        let board = random_board(&mut rng, Size::new(side, side), pairs);
        assert_solves(&board, subsets::fewest(&board));
    }
}

#[test]
fn positions_in_the_middle_of_a_game_agree_with_the_plain_search() {
    let mut rng = Pcg64::seed_from_u64(3);
    for size in [Size::new(4, 4), Size::new(3, 6), Size::new(1, 8)] {
        for _ in 0..60 {
            let mut board = random_board(&mut rng, size, 4);
            let keys: Vec<Key> = board.moves().collect();
            while board.face_up().is_none() && !board.is_solved() || rng.random_bool(0.7) {
                board.play(*keys.choose(&mut rng).unwrap()).unwrap();
            }
            assert_optimal(&board);
        }
    }
}

/// Too large for the plain search. But along a best route, what is left is a best route too, and
/// the shorter ones are solved on one thread.
#[test]
fn threads_agree_with_one_thread_and_report_their_progress() {
    let mut board = random_board(&mut Pcg64::seed_from_u64(4), Size::new(8, 8), 15);
    let furthest = Mutex::new(0.0_f64);
    let note = |share: f64| {
        let mut furthest = furthest.lock().unwrap();
        *furthest = furthest.max(share);
    };
    let route = board.solve_with_progress(&note).unwrap();
    assert_eq!(*furthest.lock().unwrap(), 1.0);
    for (pressed, key) in route.iter().enumerate() {
        assert_eq!(board.fewest(), Some(route.len() - pressed));
        board.play(key).unwrap();
    }
    assert!(board.is_solved());
}

#[test]
fn enter_does_nothing_on_an_empty_cell_or_on_the_face_up_card() {
    let mut board = Board::new(&[[0, 1, 2, 1, 2]], Cell::new(0, 0)).unwrap();
    let mut press = |key| board.play(key).map(|()| board.face_up()).unwrap();
    let right = Key::Arrow(Direction::Right);
    let first = Some(Cell::new(0, 1));
    let seen = [Key::Enter, right, Key::Enter, Key::Enter, right, Key::Enter].map(&mut press);
    assert_eq!(seen, [None, None, first, first, first, None]);
    assert_eq!(board.cards().count(), 4);
}

#[test]
fn invalid_boards_are_refused_with_their_cause() {
    let refusal = |rows: &[&[i32]], r| cards::solution(rows, r, 0).unwrap_err();
    assert_eq!(refusal(&[], 0), BoardError::NoCells);
    assert_eq!(refusal(&[&[1, 1], &[0]], 0), BoardError::Ragged { row: 1, found: 1, expected: 2 });
    assert_eq!(refusal(&[&[0; 9]], 0), BoardError::TooLarge { size: Size::new(1, 9), max_side: 8 });
    assert_eq!(refusal(&[&[0, -1]], 0), BoardError::BadLabel(Cell::new(0, 1)));
    let third = Cell::new(0, 2);
    assert_eq!(refusal(&[&[5; 4]], 0), BoardError::NotAPair { label: 5, count: 4, cell: third });
    assert_eq!(refusal(&[&[1, 1]], 1), BoardError::CursorOffBoard(Cell::new(1, 0)));
    let full: Vec<i32> = (2..66).map(|card| card / 2).collect();
    assert_eq!(refusal(&full.chunks(8).collect::<Vec<_>>(), 0), BoardError::TooManyPairs(32));
}
