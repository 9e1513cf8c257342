//! The rules, stated plainly. The solvers share no code with them.

use super::{Board, Key, solve};
use crate::{Cell, Direction, IllegalMove, Puzzle, Route, Size, puzzle::Sealed};

impl Board {
    fn ctrl_stop(&self, way: Direction) -> Cell {
        let mut cell = self.cursor;
        while let Some(next) = self.size.neighbour(cell, way) {
            cell = next;
            if self.label(cell).is_some() {
                break;
            }
        }
        cell
    }

    fn enter(&mut self) {
        let here = self.cursor;
        if self.label(here).is_none() || self.face_up == Some(here) {
            return;
        }
        match self.face_up.take() {
            None => self.face_up = Some(here),
            Some(first) if self.label(first) == self.label(here) => {
                self.labels[first.row][first.col] = 0;
                self.labels[here.row][here.col] = 0;
            }
            Some(_) => {}
        }
    }
}

impl Sealed for Board {}

impl Puzzle for Board {
    type Move = Key;

    const NAME: &'static str = "cards";

    fn size(&self) -> Size {
        self.size
    }

    fn moves(&self) -> impl Iterator<Item = Key> + use<> {
        Key::ALL.into_iter()
    }

    fn play(&mut self, key: Key) -> Result<(), IllegalMove> {
        match key {
            Key::Arrow(way) => {
                self.cursor = self.size.neighbour(self.cursor, way).unwrap_or(self.cursor);
            }
            Key::Ctrl(way) => self.cursor = self.ctrl_stop(way),
            Key::Enter => self.enter(),
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.cards().next().is_none()
    }

    fn memory(&self) -> usize {
        let pairs = self.cards().count() / 2;
        pairs << pairs
    }

    fn fewest_with_progress(&self, progress: &(dyn Fn(f64) + Sync)) -> Option<usize> {
        Some(solve::fewest(self, progress))
    }

    fn solve_with_progress(&self, progress: &(dyn Fn(f64) + Sync)) -> Option<Route<Key>> {
        Some(Route::new((), solve::keys(self, progress)))
    }
}
