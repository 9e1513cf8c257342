//! Any word is a move or is refused. A move reads back from its own name, an illegal one changes
//! nothing, and no legal one brings the finish more than one move nearer.

#![no_main]

use fewest_puzzles::{Cell, Puzzle, cards::Board, robot::Map};

libfuzzer_sys::fuzz_target!(|words: &str| {
    let cards = [[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]];
    play(Board::new(&cards, Cell::new(1, 0)).unwrap(), words);
    play(Map::new(&[[0, 0, 0, 1], [0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]]).unwrap(), words);
});

fn play<P: Puzzle + PartialEq>(mut puzzle: P, words: &str) {
    for step in words.split_whitespace().filter_map(|word| word.parse::<P::Move>().ok()) {
        assert_eq!(step.to_string().parse(), Ok(step));
        let before = puzzle.clone();
        match puzzle.play(step) {
            Ok(()) => assert!(puzzle.fewest().unwrap() + 1 >= before.fewest().unwrap()),
            Err(_) => assert_eq!(puzzle, before),
        }
    }
}
