//! A game on the screen: keys in, frames out.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent};
use fewest_present::t;

use super::controls::Controls;
use super::game::{Game, Plan};
use crate::screen::{Screen, View, Wake};
use fewest_present::replay::{Frame, Review, move_count};
use fewest_present::style::{ACCENT, BAD, FAINT, paint};

/// How long the solver may run before the screen says so and looks for a key that quits.
const BLINK: Duration = Duration::from_millis(200);

pub struct Session<'a, P: Controls> {
    screen: Screen,
    game: &'a mut Game<P>,
    best: usize,
    hint_shown: bool,
}

impl<'a, P: Controls> Session<'a, P> {
    /// Plays until the user quits, and gives the terminal back.
    pub fn run(screen: Screen, game: &'a mut Game<P>, plan: Plan<P>) -> io::Result<()> {
        let best = plan.left;
        game.adopt(plan);
        let mut session = Self { screen, game, best, hint_shown: false };
        loop {
            session.show(session.advice())?;
            let go_on = match session.screen.read(None)? {
                Wake::Quit => false,
                Wake::Key(key) => session.press(key)?,
                Wake::Resized | Wake::TimedOut => true,
            };
            if !go_on {
                return Ok(());
            }
        }
    }

    /// Says whether the game goes on.
    fn press(&mut self, key: KeyEvent) -> io::Result<bool> {
        let hint = self.game.hint().filter(|_| self.hint_shown);
        self.hint_shown = false;
        match (key.code, hint) {
            (KeyCode::Char('h' | 'H' | '?'), Some((step, _))) => self.game.play(step),
            (KeyCode::Char('h' | 'H' | '?'), None) => return self.find_hint(),
            (KeyCode::Char('u' | 'U') | KeyCode::Backspace, _) => self.game.undo(),
            (KeyCode::Char('r' | 'R') | KeyCode::Home, _) => self.game.restart(),
            _ => {
                if let Some(step) = self.game.replay().end().move_for(key) {
                    self.game.play(step);
                }
            }
        }
        Ok(true)
    }

    /// Solves on another thread, since a large board takes seconds and Ctrl-C is only a key here.
    fn find_hint(&mut self) -> io::Result<bool> {
        self.game.forget_illegal();
        self.hint_shown = true;
        if self.game.hint().is_some() {
            return Ok(true);
        }
        let (sender, receiver) = mpsc::channel();
        let position = self.game.replay().end().clone();
        std::thread::spawn(move || sender.send(position.solve().as_ref().map(Plan::<P>::along)));
        loop {
            match receiver.recv_timeout(BLINK) {
                Ok(Some(plan)) => self.game.adopt(plan),
                Ok(None) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(false),
                Err(RecvTimeoutError::Timeout) => {
                    self.show(vec![paint(FAINT, t!("play.thinking"))])?;
                    match self.screen.read(Some(Instant::now()))? {
                        Wake::Quit => return Ok(false),
                        _ => continue,
                    }
                }
            }
            return Ok(true);
        }
    }

    /// The hint if one was asked for, or the result once the game is over.
    fn advice(&self) -> Vec<String> {
        if self.game.replay().end().is_solved() {
            return Review::brief(self.game.replay(), Some(self.best)).lines();
        }
        let hint = self.game.hint().filter(|_| self.hint_shown);
        let words =
            |(step, left)| t!("play.hint", step = paint(ACCENT, step), left = move_count(left));
        hint.map(words).into_iter().collect()
    }

    fn show(&self, advice: Vec<String>) -> io::Result<()> {
        let replay = self.game.replay();
        let count = replay.legal_moves();
        let count = paint(if count > self.best { BAD } else { ACCENT }, count);
        let last = replay.frames().last().map(Frame::caption).unwrap_or_default();
        let actions = [
            ("h", t!("play.key.hint")),
            ("u", t!("play.key.undo")),
            ("r", t!("play.key.restart")),
            ("q", t!("draw.key.quit")),
        ];
        let actions = actions.map(|(key, meaning)| (key.into(), meaning));
        self.screen.show(&View {
            status: t!("play.status", count = count, best = self.best),
            replay,
            shown: replay.frames().len(),
            notes: std::iter::once(last).chain(advice).collect(),
            keys: replay.end().keys().into_iter().chain(actions).collect(),
        })
    }
}
