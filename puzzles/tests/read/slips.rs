//! Every one-character slip in a text: the reader may refuse it, and may not lose or gain a row.

use fewest_puzzles::{Puzzle, Size, cards::Board, robot::Map};

const TYPED: &str = "01O ,;.-#/[]{}()\"=x\n\t\u{200b}";

/// `text` with one character dropped, added or replaced.
fn slips(text: &str) -> impl Iterator<Item = String> {
    let typed = || TYPED.matches(|_| true).chain([""]);
    let edits = (0..text.len()).flat_map(|at| [(at, at), (at, at + 1)]);
    edits.flat_map(move |(from, to)| {
        typed().map(move |key| [&text[..from], key, &text[to..]].concat())
    })
}

fn assert_no_slip_changes_the_size(text: &str, size: impl Fn(&str) -> Option<Size>) {
    let meant = size(text).unwrap();
    let misread: Vec<_> =
        slips(text).filter(|slip| size(slip).is_some_and(|size| size != meant)).collect();
    assert!(misread.is_empty(), "{misread:?}");
}

#[test]
fn no_slip_changes_the_size_of_a_map() {
    for text in [
        "[[0,0,0,1],[0,0,0,1],[0,0,1,1],[0,0,0,0]]",
        "{{0,0,0,1},{0,0,0,1},{0,0,1,1},{0,0,0,0}}",
        "arrayOf(intArrayOf(0,0,0),intArrayOf(0,0,0),intArrayOf(0,0,0))",
        "{\"board\":[[0,0,0],[0,0,0],[0,0,0]]}",
        "0001\n0001\n0011\n0000",
        "0 0 0 1\n0 0 0 1\n0 0 1 1\n0 0 0 0",
        "...#\n...#\n..##\n....",
    ] {
        assert_no_slip_changes_the_size(text, |text| Some(text.parse::<Map>().ok()?.size()));
    }
}

#[test]
fn no_slip_changes_the_size_of_a_board() {
    for text in [
        "[[0,0,0],[1,0,1],[0,0,0]], 1, 0",
        "{{0,0,0},{1,0,1},{0,0,0}}, 1, 0",
        "000\n101\n000\n1 0",
        "3\n0 0 0\n1 0 1\n0 0 0\n1 0",
    ] {
        assert_no_slip_changes_the_size(text, |text| Some(text.parse::<Board>().ok()?.size()));
    }
}
