//! A game on the screen: keys in, frames out.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use fewest_flow::game::{Controls, Game, Key, action_keys};
use fewest_present::replay::{Frame, Review, move_count};
use fewest_present::t;
use fewest_present::text::{ACCENT, BAD, FAINT, paint};
use fewest_puzzles::{Direction, Puzzle, cards};

use crate::screen::{Event, Screen, View, WASTE_NOTES};

/// How long the solver may run before the screen says so and looks for a key that quits.
const POLL_EVERY: Duration = Duration::from_millis(200);

pub struct Session<P: Controls> {
    pub game: Game<P>,
    /// Kept while the game is finished, since it may take seconds to make.
    pub review: Option<Review>,
}

/// Why a session ends.
#[derive(PartialEq, Eq)]
pub enum Leave {
    Quit,
    NextBoard,
}

impl<P: Controls> Session<P> {
    pub fn new(game: Game<P>) -> Self {
        Self { game, review: None }
    }

    pub fn run(&mut self, screen: &Screen) -> io::Result<Leave> {
        loop {
            if !self.game.replay().end().is_solved() {
                self.review = None;
            } else if self.review.is_none() {
                let game = self.game.clone();
                let review = self.wait_for(screen, move || game.review())?;
                let Some(review) = review else { return Ok(Leave::Quit) };
                self.review = Some(review);
            }
            self.show(screen, self.advice())?;
            let key = match screen.read(None)? {
                Event::Quit => return Ok(Leave::Quit),
                Event::Key(event) => game_key(event),
                Event::Resized | Event::TimedOut => continue,
            };
            if key == Some(Key::Char('n')) {
                return Ok(Leave::NextBoard);
            }
            let action = key.and_then(|key| self.game.replay().end().action(key));
            if let Some(position) = action.and_then(|action| self.game.act(action)) {
                let route = self.wait_for(screen, move || position.solve())?;
                let Some(route) = route else { return Ok(Leave::Quit) };
                self.game.show_hint(route);
            }
        }
    }

    /// Does `work` on another thread, since a large board takes seconds and Ctrl-C is only a key
    /// here. `None` if the user quits first.
    pub fn wait_for<T: Send + 'static>(
        &self,
        screen: &Screen,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> io::Result<Option<T>> {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || sender.send(work()));
        loop {
            match receiver.recv_timeout(POLL_EVERY) {
                Err(RecvTimeoutError::Timeout) => {
                    self.show(screen, vec![paint(FAINT, t!("solve.working") + "…")])?
                }
                done => return Ok(done.ok()),
            }
            if let Event::Quit = screen.read(Some(Instant::now()))? {
                return Ok(None);
            }
        }
    }

    /// The hint if one was asked for, or the review once the game is over.
    fn advice(&self) -> Vec<String> {
        if let Some(review) = &self.review {
            return review.lines(WASTE_NOTES);
        }
        let words =
            |(step, left)| t!("play.hint", step = paint(ACCENT, step), left = move_count(left));
        self.game.hint().map(words).into_iter().collect()
    }

    fn show(&self, screen: &Screen, advice: Vec<String>) -> io::Result<()> {
        let replay = self.game.replay();
        let (count, best) = (replay.legal_moves(), self.game.best.unwrap_or(0));
        let count = paint(if count > best { BAD } else { ACCENT }, count);
        let last = replay.frames().last().map(Frame::caption).unwrap_or_default();
        screen.show(&View {
            status: t!("play.status", count, best),
            replay,
            shown: replay.frames().len(),
            notes: std::iter::once(last).chain(advice).collect(),
            keys: key_help(replay.end()),
        })
    }
}

/// Letters and other keys stand in for those that a terminal may not pass on. Any modifier, or a
/// capital letter, stands for Ctrl, since some terminals keep Ctrl+arrow for themselves.
fn game_key(event: KeyEvent) -> Option<Key> {
    let is_capital = event.code.as_char().is_some_and(char::is_uppercase);
    let arrow = |way| match is_capital || event.modifiers != KeyModifiers::NONE {
        true => Key::Cursor(cards::Key::Ctrl(way)),
        false => Key::Cursor(cards::Key::Arrow(way)),
    };
    Some(match event.code {
        KeyCode::Up | KeyCode::Char('w' | 'W') => arrow(Direction::Up),
        KeyCode::Down | KeyCode::Char('s' | 'S') => arrow(Direction::Down),
        KeyCode::Left | KeyCode::Char('a' | 'A') => arrow(Direction::Left),
        KeyCode::Right | KeyCode::Char('d' | 'D') => arrow(Direction::Right),
        KeyCode::Enter | KeyCode::Char(' ') => Key::Cursor(cards::Key::Enter),
        KeyCode::Char('?') => Key::Char('h'),
        KeyCode::Backspace => Key::Char('u'),
        KeyCode::Home => Key::Char('r'),
        KeyCode::PageDown => Key::Char('n'),
        code => Key::Char(code.as_char()?.to_ascii_lowercase()),
    })
}

/// Each key, and what it does in this position.
fn key_help<P: Controls>(position: &P) -> Vec<(String, String)> {
    let mut keys = match P::NAME {
        cards::Board::NAME => vec![
            ("←↑↓→ wasd".into(), t!("play.key.step")),
            ("Ctrl/Shift+←↑↓→ WASD".into(), t!("play.key.jump")),
            ("Enter".into(), t!("play.key.turn")),
        ],
        _ => vec![("←↑↓→ wasd".into(), t!("play.key.slide"))],
    };
    for (key, step) in position.move_keys() {
        if let Key::Char(digit) = key {
            keys.push((digit.into(), format!("{} {step}", P::symbol(step))));
        }
    }
    keys.extend(action_keys::<()>().map(|(letter, _, name)| (letter.into(), name)));
    keys.extend([("n".into(), t!("play.key.next")), ("q".into(), t!("draw.key.quit"))]);
    keys
}
