//! Whether the contest could give an input. Only such an input may accuse a solution.

use std::ops::RangeInclusive;

use fewest_puzzles::cards::Board;
use fewest_puzzles::robot::{Map, Pose};
use fewest_puzzles::{Cell, Puzzle, Size};

use crate::{cards, robot};

const BOARD_SIDES: RangeInclusive<usize> = cards::SIDE..=cards::SIDE;
const MAP_SIDES: RangeInclusive<usize> = robot::MIN_SIDE..=robot::MAX_SIDE;
const MAX_LABEL: u32 = cards::LABELS.len() as u32;

/// What the statement rules out.
#[derive(Debug, PartialEq, Eq)]
pub enum InvalidInput {
    /// It is no square with one of these sides.
    Size {
        found: Size,
        sides: RangeInclusive<usize>,
    },
    Label {
        found: u32,
        max: u32,
    },
    NoCards,
    OwnEnds,
    NoRoute,
}

pub fn of_board(board: &Board) -> Option<InvalidInput> {
    size(board.size(), BOARD_SIDES).or(match board.cards().map(|(_, label)| label).max() {
        None => Some(InvalidInput::NoCards),
        Some(found) => (found > MAX_LABEL).then_some(InvalidInput::Label { found, max: MAX_LABEL }),
    })
}

pub fn of_map(map: &Map) -> Option<InvalidInput> {
    let corner = Cell::new(map.size().rows - 1, map.size().cols - 1);
    let has_own_ends = (map.robot(), map.goal()) != (Pose::START, corner);
    size(map.size(), MAP_SIDES)
        .or(has_own_ends.then_some(InvalidInput::OwnEnds))
        .or_else(|| map.fewest().is_none().then_some(InvalidInput::NoRoute))
}

fn size(found: Size, sides: RangeInclusive<usize>) -> Option<InvalidInput> {
    let fits = found.rows == found.cols && sides.contains(&found.rows);
    (!fits).then_some(InvalidInput::Size { found, sides })
}
