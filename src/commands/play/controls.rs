//! Which key makes which move.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use fewest_present::t;
use fewest_present::text::Draw;
use fewest_puzzles::Direction;
use fewest_puzzles::cards::{Board, Key};
use fewest_puzzles::robot::{Map, Move, Rotation};

pub trait Controls: Draw<Move: Send> + 'static {
    fn move_for(&self, key: KeyEvent) -> Option<Self::Move>;

    /// The keys that move, and what each does here.
    fn keys(&self) -> Vec<(String, String)>;
}

fn direction(key: KeyEvent) -> Option<Direction> {
    match key.code {
        KeyCode::Up | KeyCode::Char('w' | 'W') => Some(Direction::Up),
        KeyCode::Down | KeyCode::Char('s' | 'S') => Some(Direction::Down),
        KeyCode::Left | KeyCode::Char('a' | 'A') => Some(Direction::Left),
        KeyCode::Right | KeyCode::Char('d' | 'D') => Some(Direction::Right),
        _ => None,
    }
}

impl Controls for Board {
    /// Any modifier stands for Ctrl, since some terminals keep Ctrl+arrow for themselves.
    fn move_for(&self, key: KeyEvent) -> Option<Key> {
        let capital = key.code.as_char().is_some_and(char::is_uppercase);
        match direction(key) {
            Some(way) if capital || key.modifiers != KeyModifiers::NONE => Some(Key::Ctrl(way)),
            Some(way) => Some(Key::Arrow(way)),
            None => matches!(key.code, KeyCode::Enter | KeyCode::Char(' ')).then_some(Key::Enter),
        }
    }

    fn keys(&self) -> Vec<(String, String)> {
        vec![
            ("←↑↓→ wasd".into(), t!("play.key.step")),
            ("Ctrl/Shift+←↑↓→ WASD".into(), t!("play.key.jump")),
            ("Enter".into(), t!("play.key.turn")),
        ]
    }
}

/// The keys 1 to 4 turn the robot: either way about its top or left cell, then about the other.
fn turns(map: &Map) -> impl Iterator<Item = (char, Move)> {
    let about = |pivot| {
        [Rotation::Anticlockwise, Rotation::Clockwise].map(|sense| Move::Turn(sense, pivot))
    };
    ('1'..).zip(map.robot().cells().into_iter().flat_map(about))
}

impl Controls for Map {
    fn move_for(&self, key: KeyEvent) -> Option<Move> {
        let turn = || turns(self).find(|&(digit, _)| key.code == KeyCode::Char(digit));
        direction(key).map(Move::Slide).or_else(|| Some(turn()?.1))
    }

    fn keys(&self) -> Vec<(String, String)> {
        let turns = turns(self).map(|(digit, turn)| {
            let arrow =
                if matches!(turn, Move::Turn(Rotation::Clockwise, _)) { '↻' } else { '↺' };
            (digit.to_string(), format!("{arrow} {turn}"))
        });
        std::iter::once(("←↑↓→ wasd".into(), t!("play.key.slide"))).chain(turns).collect()
    }
}
