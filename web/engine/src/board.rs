//! Solving a board, and playing it.

use fewest_flow::game::{Controls, Game, Key, action_keys};
use fewest_present::film::{self, Animate};
use fewest_present::replay::{Frame, Review, Waste, headline, move_count};
use fewest_present::report::{Reported, invalid_input};
use fewest_present::t;
use fewest_puzzles::Reader;
use serde_json::{Value, json};

use crate::{blocks, reading};

/// The page solves as one types, on the thread that draws it.
const MAX_SIDE: usize = 128;
const MAX_PAIRS: usize = 12;

fn is_too_large<P: Reported>(board: &P) -> bool {
    let (size, is_cards) = (board.size(), board.cursor().is_some());
    let cards = || size.cells().filter(|&cell| board.number(cell) > 0).count();
    size.rows.max(size.cols) > MAX_SIDE || is_cards && cards() > 2 * MAX_PAIRS
}

pub fn solve<P: Reported + Animate>(text: &str) -> Value {
    let refuse = |refusal, fault| {
        let board = reading::sketch::<P>(text, fault, MAX_SIDE);
        json!({ "refusal": refusal, "board": board })
    };
    let board = match P::read(&Reader::default(), text) {
        Ok(board) if is_too_large(&board) => {
            let words = t!("web.too_large", pairs = MAX_PAIRS, side = MAX_SIDE);
            return refuse(json!({ "words": words }), None);
        }
        Ok(board) => board,
        Err(error) => return refuse(reading::refusal(&error, text), Some(&error.fault)),
    };
    let route = board.solve();
    let answer = route.as_ref().map(|route| route.len());
    let differs = |&stated: &i64| stated != answer.map_or(-1, |answer| answer as i64);
    let stated = reading::stated_answer(text, &board).filter(differs);
    json!({
        "board": blocks::board(&board),
        "answer": answer,
        "headline": headline::<P>(answer),
        "remark": stated.map(|stated| t!("web.other_answer", stated)),
        "player": blocks::player(&board, route.iter().flatten()),
    })
}

/// Why a solution cannot be run on `text`, if it cannot.
pub fn refuse_input<P: Reported>(text: &str) -> Option<Value> {
    match P::read(&Reader::default(), text) {
        Ok(input) => Some(json!({ "words": invalid_input(&input.validate().err()?) })),
        Err(error) => Some(reading::refusal(&error, text)),
    }
}

/// A game of either puzzle.
pub trait AnyGame {
    /// `key` is the name of a move of cards, or one character. Says whether it has a use.
    fn press(&mut self, key: &str) -> bool;
    fn view(&self) -> Value;
}

/// `text` is a board that [`solve`] has taken.
pub fn game<P: Reported + Animate + Controls>(text: &str) -> Box<dyn AnyGame> {
    let board = P::read(&Reader::default(), text).expect("the board was solved");
    Box::new(Game::new(&board, &|_| {}))
}

impl<P: Animate + Controls> AnyGame for Game<P> {
    fn press(&mut self, key: &str) -> bool {
        let key = key.parse().map(Key::Cursor).or(key.parse().map(Key::Char));
        let action = key.ok().and_then(|key| self.replay().end().action(key));
        if let Some(position) = action.and_then(|action| self.act(action)) {
            self.show_hint(position.solve());
        }
        action.is_some()
    }

    fn view(&self) -> Value {
        let (replay, count) = (self.replay(), self.replay().legal_moves());
        let review = match replay.end().is_solved() {
            true => self.review(),
            false => Review::brief(replay, self.best).until(count),
        };
        let news = match self.hint() {
            Some((step, left)) => t!("web.hint", step, left = move_count(left)),
            None if replay.end().is_solved() => review.sentences.join(" "),
            None => replay.frames().last().map(Frame::narration).unwrap_or_default(),
        };
        let moves = replay.end().move_keys().into_iter().map(|(key, step)| {
            let key = match key {
                Key::Cursor(key) => key.to_string(),
                Key::Char(digit) => digit.into(),
            };
            let (label, name) = (P::button_label(step), step.to_string());
            let hinted = self.hint().is_some_and(|(hint, _)| hint == step);
            json!({ "key": key, "label": label, "name": name, "hinted": hinted })
        });
        let made = replay.frames()[..count].iter().zip(1..).map(|(frame, number)| {
            let (name, waste) = (frame.step.to_string(), review.waste(number).map(Waste::remark));
            json!({ "name": name, "narration": frame.narration(), "waste": waste })
        });
        json!({
            "picture": blocks::picture((film::position(replay, &review), 0.0)),
            "made": Value::from_iter(made),
            "status": t!("play.status", count, best = self.best.unwrap_or(0)),
            "news": news,
            "refused": replay.illegal().is_some(),
            "moves": Value::from_iter(moves),
            "actions": action_keys::<()>().map(|(key, _, label)| json!({ "key": key, "label": label })),
        })
    }
}
