//! Which key does what. A front end first translates its own key events into a [`Key`].

use fewest_present::t;
use fewest_present::text::Draw;
use fewest_puzzles::Direction::{self, Down, Left, Right, Up};
use fewest_puzzles::cards::{self, Board};
use fewest_puzzles::robot::{Map, Move, Rotation};

/// In the order of the page's buttons.
const DIRECTIONS: [Direction; 4] = [Left, Up, Down, Right];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// An arrow, perhaps with a modifier, or Enter: the keys that the cards puzzle itself has.
    Cursor(cards::Key),
    /// A digit or a small letter.
    Char(char),
}

#[derive(Clone, Copy)]
pub enum Action<M> {
    Move(M),
    /// Shows a best move, or makes the one that is shown.
    Hint,
    Undo,
    Restart,
}

/// The keys that make no move, each with its action and its name in the user's language.
pub fn action_keys<M>() -> [(char, Action<M>, String); 3] {
    [
        ('h', Action::Hint, t!("play.key.hint")),
        ('u', Action::Undo, t!("play.key.undo")),
        ('r', Action::Restart, t!("play.key.restart")),
    ]
}

pub trait Controls: Draw<Move: Send> + 'static {
    /// Every move that can be tried here, with its key.
    fn move_keys(&self) -> Vec<(Key, Self::Move)>;

    fn button_label(step: Self::Move) -> String {
        Self::symbol(step)
    }

    fn action(&self, key: Key) -> Option<Action<Self::Move>> {
        let moves = self.move_keys().into_iter().map(|(key, step)| (key, Action::Move(step)));
        let others = action_keys().map(|(letter, action, _)| (Key::Char(letter), action));
        let actions = Vec::from_iter(moves.chain(others));
        let find = |key| actions.iter().find(|it| it.0 == key).map(|it| it.1);
        find(key).or_else(|| match key {
            // Where Ctrl has no meaning, it is ignored.
            Key::Cursor(cards::Key::Ctrl(way)) => find(Key::Cursor(cards::Key::Arrow(way))),
            _ => None,
        })
    }
}

impl Controls for Board {
    fn move_keys(&self) -> Vec<(Key, cards::Key)> {
        let keys = [DIRECTIONS.map(cards::Key::Arrow), DIRECTIONS.map(cards::Key::Ctrl)].concat();
        keys.into_iter().chain([cards::Key::Enter]).map(|key| (Key::Cursor(key), key)).collect()
    }
}

impl Controls for Map {
    /// The keys 1 to 4 turn the robot: either way about its top or left cell, then about the other.
    fn move_keys(&self) -> Vec<(Key, Move)> {
        let slides = DIRECTIONS.map(|way| (Key::Cursor(cards::Key::Arrow(way)), Move::Slide(way)));
        let turns = self.robot().cells().into_iter().flat_map(|pivot| {
            [Rotation::Anticlockwise, Rotation::Clockwise].map(|sense| Move::Turn(sense, pivot))
        });
        slides.into_iter().chain(('1'..).map(Key::Char).zip(turns)).collect()
    }

    fn button_label(step: Move) -> String {
        match step {
            Move::Slide(_) => Self::symbol(step),
            Move::Turn(_, pivot) => format!("{} {pivot}", Self::symbol(step)),
        }
    }
}
