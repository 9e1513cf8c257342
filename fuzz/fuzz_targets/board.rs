//! Any text is read or refused. A refusal points inside the text, what is read survives being
//! written out and read again, and Windows line ends change nothing.

#![no_main]

use fewest_puzzles::{Cell, Puzzle, ReadError, Reader, cards::Board, robot::Map};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(board) = read::<Board>(text) {
        let (rows, cursor) = (rows(&board, |cell| board.label(cell).unwrap_or(0)), board.cursor());
        assert_eq!(format!("{rows:?}, {cursor}").parse(), Ok(board));
    }
    if let Some(map) = read::<Map>(text) {
        let mut reader = Reader::default();
        (reader.start, reader.goal) = (Some(map.robot()), Some(map.goal()));
        let rows = rows(&map, |cell| u32::from(!map.is_free(cell)));
        assert_eq!(reader.robot(&format!("{rows:?}")), Ok(map));
    }
});

fn read<P: Puzzle + PartialEq + std::str::FromStr<Err = ReadError>>(text: &str) -> Option<P> {
    let puzzle = text.parse::<P>();
    if let Err(ReadError { span: Some(span), .. }) = &puzzle {
        assert!(text.get(span.clone()).is_some(), "{span:?} is not a part of the text");
    }
    if !text.contains('\r') {
        assert_eq!(text.replace('\n', "\r\n").parse().ok().as_ref(), puzzle.as_ref().ok());
    }
    puzzle.ok()
}

fn rows(puzzle: &impl Puzzle, number: impl Fn(Cell) -> u32) -> Vec<Vec<u32>> {
    let size = puzzle.size();
    let row = |row| (0..size.cols).map(|col| number(Cell { row, col })).collect();
    (0..size.rows).map(row).collect()
}
