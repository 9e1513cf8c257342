//! Which key does what. A front end first translates its own key events into a [`Key`].

use fewest_present::t;
use fewest_present::text::Draw;
use fewest_puzzles::Cell;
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

/// A move, and the key that makes it.
pub struct MoveKey<M> {
    pub key: Key,
    pub step: M,
    /// Such as `←` or `↻`.
    pub symbol: String,
    /// The cell that a turn is about.
    pub pivot: Option<Cell>,
}

pub trait Controls: Draw<Move: Send> + 'static {
    /// Every move that can be tried here.
    fn move_keys(&self) -> Vec<MoveKey<Self::Move>>;

    fn action(&self, key: Key) -> Option<Action<Self::Move>> {
        let moves = self.move_keys().into_iter().map(|it| (it.key, Action::Move(it.step)));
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
    fn move_keys(&self) -> Vec<MoveKey<cards::Key>> {
        let steps = DIRECTIONS.map(|way| (cards::Key::Arrow(way), arrow(way).into()));
        let jumps = DIRECTIONS.map(|way| (cards::Key::Ctrl(way), format!("Ctrl {}", arrow(way))));
        let keys = steps.into_iter().chain(jumps).chain([(cards::Key::Enter, "Enter".into())]);
        keys.map(|(step, symbol)| MoveKey { key: Key::Cursor(step), step, symbol, pivot: None })
            .collect()
    }
}

impl Controls for Map {
    /// The keys 1 to 4 turn the robot: either way about its top or left cell, then about the other.
    fn move_keys(&self) -> Vec<MoveKey<Move>> {
        let mut keys = Vec::from(DIRECTIONS.map(|way| {
            let key = Key::Cursor(cards::Key::Arrow(way));
            MoveKey { key, step: Move::Slide(way), symbol: arrow(way).into(), pivot: None }
        }));
        let senses = [(Rotation::Anticlockwise, "↺"), (Rotation::Clockwise, "↻")];
        let turns = self.robot().cells().into_iter().flat_map(|pivot| senses.map(|it| (pivot, it)));
        for (digit, (pivot, (sense, symbol))) in ('1'..).zip(turns) {
            let (key, step) = (Key::Char(digit), Move::Turn(sense, pivot));
            keys.push(MoveKey { key, step, symbol: symbol.into(), pivot: Some(pivot) });
        }
        keys
    }
}

fn arrow(way: Direction) -> &'static str {
    match way {
        Left => "←",
        Up => "↑",
        Down => "↓",
        Right => "→",
    }
}
