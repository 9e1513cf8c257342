//! Any `--moves` is read or is refused. A move reads back from its own name, an illegal one changes
//! nothing, and no legal one brings the finish more than one move nearer.

#![no_main]

use fewest_present::replay::moves;
use fewest_puzzles::{Cell, Puzzle, cards::Board, robot::Map};

libfuzzer_sys::fuzz_target!(|words: &str| {
    let cards = [[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]];
    play(Board::new(&cards, Cell::new(1, 0)).unwrap(), words);
    play(Map::new(&[[0, 0, 0, 1], [0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]]).unwrap(), words);
});

fn play<P: Puzzle + PartialEq>(mut puzzle: P, words: &str) {
    let Ok(steps) = moves::parse::<P::Move>(words, "") else { return };
    assert!(steps.len() <= moves::MAX_MOVES);
    for step in steps.into_iter().take(20) {
        assert_eq!(step.to_string().parse(), Ok(step));
        let before = puzzle.clone();
        match puzzle.play(step) {
            Ok(()) => assert!(puzzle.fewest().unwrap() + 1 >= before.fewest().unwrap()),
            Err(_) => assert_eq!(puzzle, before),
        }
    }
}
