//! The still pictures and lists, character for character.

use fewest_puzzles::{Cell, cards::Board, robot::Map};
use unicode_width::UnicodeWidthChar;

use super::*;

fn moves<P: Draw>(names: &str) -> impl Iterator<Item = P::Move> + Clone {
    names.split(' ').map(|name| name.parse().unwrap())
}

/// Without its legend.
fn picture<P: Draw>(puzzle: &P, moves: impl Iterator<Item = P::Move>) -> Vec<String> {
    let mut lines = super::picture(puzzle, moves, 120);
    lines.pop_if(|last| last.contains(&t!(P::LEGEND)));
    lines
}

fn plain(lines: &[String]) -> String {
    let plain = |line: &String| anstream::adapter::strip_str(line).to_string();
    lines.iter().map(|line| format!("\n{}", plain(line).trim_end())).collect()
}

fn example_map() -> Map {
    Map::new(&[[0, 0, 0, 1, 1], [0, 0, 0, 1, 0], [0, 1, 0, 1, 1], [1, 1, 0, 0, 1], [0; 5]]).unwrap()
}

#[test]
fn a_route_of_keys_shows_its_arrows_its_jumps_and_the_order_of_turning() {
    let board = Board::new(&[[7, 0, 12], [12, 0, 7]], Cell::new(0, 0)).unwrap();
    let keys = moves::<Board>("enter ctrl+right down enter up enter down ctrl+left enter");
    let expected = "
    0      1      2
 0 [7¹] ⇒  ·   ⇒  12³
                  ↕
 1  12⁴ ⇐  ·   ⇐  7²";
    assert_eq!(plain(&picture(&board, keys.clone())), expected);
    let expected = "
pair  7  +4  enter ctrl+right down enter
pair 12  +5  up enter down ctrl+left enter";
    assert_eq!(plain(&move_list(&board, keys.clone())), expected);
}

#[test]
fn a_robot_route_marks_each_cell_with_the_move_that_reaches_it() {
    let route = moves::<Map>("right ccw@0,2 down down down cw@4,2 right");
    let expected = "
    0  1  2  3  4
 0 [●━━●] → ▒▒▒▒▒▒
 1  ·  ·  ↺ ▒▒▒ ·
 2  · ▒▒▒ ↓ ▒▒▒▒▒▒
 3 ▒▒▒▒▒▒ ↓  · ▒▒▒
 4  ·  ·  ↓  ↻  ★";
    assert_eq!(plain(&picture(&example_map(), route.clone())), expected);
    let expected = "\nright ccw@0,2 down×3 cw@4,2 right";
    assert_eq!(plain(&move_list(&example_map(), route.clone())), expected);
}

#[test]
fn a_route_stops_at_its_first_illegal_move_and_marks_the_wall() {
    let drawn = plain(&picture(&example_map(), moves::<Map>("down down right")));
    assert!(drawn.contains("\n 1  ↓  ↓  · ▒▒▒ ·\n 2  · ▒✗▒ · "), "{drawn}");
}

#[test]
fn an_endless_route_on_a_huge_map_is_never_read_to_its_end() {
    let map = Map::new(&vec![[0; 2]; 500]).unwrap();
    let endless = || moves::<Map>("down up").cycle();
    assert_eq!(picture(&map, endless()), [map.summary()]);
    assert_eq!(move_list(&map, endless()).len(), LIST_LINES + 1);
}

#[test]
fn a_narrowed_board_has_its_old_width_whatever_the_terminal() {
    fn all_drawings<P: Draw>(puzzle: &P, moves: impl Iterator<Item = P::Move> + Clone) -> String {
        let replay = Replay::of(puzzle, moves.clone());
        let frames = (0..=replay.frames().len()).flat_map(|shown| {
            replay.after(shown).position_text(&replay.frames()[..shown], Size::new(50, 80))
        });
        plain(&Vec::from_iter(frames.chain(super::picture(puzzle, moves, 120))))
    }
    let board = Board::new(&[[1, 0, 0], [0, 0, 0], [0, 0, 1]], Cell::new(0, 0)).unwrap();
    let keys = "enter right left down up ctrl+down ctrl+right ctrl+left ctrl+up ctrl+right down";
    let route = moves::<Map>("down up right left right ccw@0,2 down down down cw@4,2 right");
    let drawn = all_drawings(&board, moves::<Board>(keys)) + &all_drawings(&example_map(), route);
    for line in drawn.lines() {
        // As wide as a terminal would make it that draws every ambiguous character wide.
        let columns: usize = narrow(line).chars().filter_map(|it| it.width_cjk()).sum();
        assert_eq!(columns, line.chars().count(), "{line}");
    }
    assert_eq!(narrow("[7¹] ⇒ 3¹² ¹²³"), "[7a] » 3l  abc");
}
