//! A game on the screen: keys in, frames out.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent};
use fewest_present::replay::{Frame, move_count};
use fewest_present::style::{ACCENT, BAD, FAINT, paint};
use fewest_present::t;

use super::controls::Controls;
use super::game::{Game, Plan};
use crate::screen::{Event, Screen, View, WASTE_NOTES};

/// How long the solver may run before the screen says so and looks for a key that quits.
const BLINK: Duration = Duration::from_millis(200);

pub struct Session<'a, P: Controls> {
    screen: &'a Screen,
    game: &'a mut Game<P>,
    hint_shown: bool,
}

/// Why a session ends.
#[derive(PartialEq, Eq)]
pub enum Leave {
    Quit,
    NextBoard,
}

impl<'a, P: Controls> Session<'a, P> {
    pub fn new(screen: &'a Screen, game: &'a mut Game<P>) -> Self {
        Self { screen, game, hint_shown: false }
    }

    pub fn run(&mut self) -> io::Result<Leave> {
        loop {
            if self.game.replay().end().is_solved() && self.game.review.is_none() {
                let (replay, hints) = (self.game.replay().clone(), self.game.hints);
                let Some(review) = self.wait_for(move || super::review(&replay, hints))? else {
                    return Ok(Leave::Quit);
                };
                self.game.review = Some(review);
            }
            self.show(self.advice())?;
            let leave = match self.screen.read(None)? {
                Event::Quit => Some(Leave::Quit),
                Event::Key(key) => self.press(key)?,
                Event::Resized | Event::TimedOut => None,
            };
            if let Some(leave) = leave {
                return Ok(leave);
            }
        }
    }

    /// Does `work` on another thread, since a large board takes seconds and Ctrl-C is only a key
    /// here. `None` if the user quits first.
    pub fn wait_for<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> io::Result<Option<T>> {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || sender.send(work()));
        loop {
            match receiver.recv_timeout(BLINK) {
                Err(RecvTimeoutError::Timeout) => {
                    self.show(vec![paint(FAINT, t!("play.thinking"))])?
                }
                done => return Ok(done.ok()),
            }
            if let Event::Quit = self.screen.read(Some(Instant::now()))? {
                return Ok(None);
            }
        }
    }

    fn press(&mut self, key: KeyEvent) -> io::Result<Option<Leave>> {
        let hint = self.game.hint().filter(|_| self.hint_shown);
        self.hint_shown = false;
        match (key.code, hint) {
            (KeyCode::Char('h' | 'H' | '?'), Some((step, _))) => self.game.play(step),
            (KeyCode::Char('h' | 'H' | '?'), None) => return self.find_hint(),
            (KeyCode::Char('u' | 'U') | KeyCode::Backspace, _) => self.game.undo(),
            (KeyCode::Char('r' | 'R') | KeyCode::Home, _) => self.game.restart(),
            (KeyCode::Char('n' | 'N') | KeyCode::PageDown, _) => return Ok(Some(Leave::NextBoard)),
            _ => {
                if let Some(step) = self.game.replay().end().move_for(key) {
                    self.game.play(step);
                }
            }
        }
        Ok(None)
    }

    fn find_hint(&mut self) -> io::Result<Option<Leave>> {
        self.game.forget_illegal();
        if self.game.hint().is_none() {
            let position = self.game.replay().end().clone();
            match self.wait_for(move || position.solve().as_ref().map(Plan::<P>::along))? {
                Some(Some(plan)) => self.game.adopt(plan),
                Some(None) => {}
                None => return Ok(Some(Leave::Quit)),
            }
        }
        self.hint_shown = self.game.hint().is_some();
        self.game.hints += usize::from(self.hint_shown);
        Ok(None)
    }

    /// The hint if one was asked for, or the account once the game is over.
    fn advice(&self) -> Vec<String> {
        if let Some(review) = &self.game.review {
            return review.lines(WASTE_NOTES);
        }
        let hint = self.game.hint().filter(|_| self.hint_shown);
        let words =
            |(step, left)| t!("play.hint", step = paint(ACCENT, step), left = move_count(left));
        hint.map(words).into_iter().collect()
    }

    fn show(&self, advice: Vec<String>) -> io::Result<()> {
        let replay = self.game.replay();
        let (count, best) = (replay.legal_moves(), self.game.best.unwrap_or(0));
        let count = paint(if count > best { BAD } else { ACCENT }, count);
        let last = replay.frames().last().map(Frame::caption).unwrap_or_default();
        let actions = [
            ("h", t!("play.key.hint")),
            ("u", t!("play.key.undo")),
            ("r", t!("play.key.restart")),
            ("n", t!("play.key.next")),
            ("q", t!("draw.key.quit")),
        ];
        let actions = actions.map(|(key, meaning)| (key.into(), meaning));
        self.screen.show(&View {
            status: t!("play.status", count = count, best = best),
            replay,
            shown: replay.frames().len(),
            notes: std::iter::once(last).chain(advice).collect(),
            keys: replay.end().keys().into_iter().chain(actions).collect(),
        })
    }
}
