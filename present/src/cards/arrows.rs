//! The cursor's route as arrow characters: single for an arrow key, double for Ctrl.

use std::collections::HashMap;

use fewest_puzzles::cards::{Board, Key};
use fewest_puzzles::{Cell, Direction, Puzzle};

use crate::replay::Frame;
use crate::text::{ACCENT, arrow, paint};

/// The cell borders that the cursor crosses, by the cell that it leaves and the way that it
/// goes. The value says whether it ever does so with Ctrl.
pub struct Arrows(HashMap<(Cell, Direction), bool>);

impl Arrows {
    pub fn of(frames: &[Frame<Board>]) -> Self {
        let mut arrows = HashMap::new();
        for Frame { before, step, after, .. } in frames {
            let (Key::Arrow(way) | Key::Ctrl(way)) = *step else { continue };
            let line = std::iter::successors(Some(before.cursor()), |&cell| {
                before.size().neighbour(cell, way)
            });
            for cell in line.take_while(|&cell| cell != after.cursor()) {
                *arrows.entry((cell, way)).or_default() |= matches!(step, Key::Ctrl(_));
            }
        }
        Self(arrows)
    }

    /// The arrow for leaving `cell` that way, if the cursor does.
    pub fn leaving(&self, cell: Cell, way: Direction) -> Option<String> {
        let double = ['⇑', '⇓', '⇐', '⇒'][way as usize];
        self.0.get(&(cell, way)).map(|&ctrl| paint(ACCENT, if ctrl { double } else { arrow(way) }))
    }

    /// The arrow or the space between `cell` and the next one to the right, or else below.
    pub fn between(&self, cell: Cell, way: Direction) -> String {
        let (next, back, both) = match way {
            Direction::Right => (Cell::new(cell.row, cell.col + 1), Direction::Left, ['↔', '⇔']),
            _ => (Cell::new(cell.row + 1, cell.col), Direction::Up, ['↕', '⇕']),
        };
        if let (Some(forth), Some(back)) = (self.0.get(&(cell, way)), self.0.get(&(next, back))) {
            return paint(ACCENT, both[usize::from(forth | back)]);
        }
        self.leaving(cell, way).or_else(|| self.leaving(next, back)).unwrap_or_else(|| " ".into())
    }
}
