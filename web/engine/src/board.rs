//! Solving a board, and playing it.

use fewest_present::film::{self, Animate};
use fewest_present::input::complaint;
use fewest_present::replay::{Frame, Replay, Review, headline, move_count, moves};
use fewest_present::report::Reported;
use fewest_present::t;
use fewest_puzzles::Reader;
use serde_json::{Value, json};

use crate::blocks;

/// The page solves as one types, on the thread that draws it.
const MAX_SIDE: usize = 128;
const MAX_PAIRS: usize = 12;

fn read<P: Reported>(text: &str) -> Result<P, Value> {
    let board = P::read(&Reader::default(), text).map_err(|error| {
        let words = complaint::pointing(&error, text, None);
        json!({ "error": anstream::adapter::strip_str(&words).to_string() })
    })?;
    let (size, is_cards) = (board.size(), board.cursor().is_some());
    let cards = || size.cells().filter(|&cell| board.number(cell) > 0).count();
    if size.rows.max(size.cols) > MAX_SIDE || is_cards && cards() > 2 * MAX_PAIRS {
        return Err(json!({ "error": t!("web.too_large", pairs = MAX_PAIRS, side = MAX_SIDE) }));
    }
    Ok(board)
}

pub fn solve<P: Reported + Animate>(text: &str) -> Value {
    read::<P>(text).map_or_else(
        |error| error,
        |board| {
            let route = board.solve();
            let answer = route.as_ref().map(|route| route.len());
            json!({
                "headline": headline::<P>(answer),
                "input": blocks::input(&board, answer),
                "player": blocks::player(&board, route.iter().flatten()),
            })
        },
    )
}

pub fn play<P: Reported + Animate>(text: &str, moves: &str, hints: usize) -> Value {
    read::<P>(text).map_or_else(
        |error| error,
        |board| {
            let replay = Replay::of(&board, moves::parse(moves).unwrap_or_default());
            let (count, best, end) = (replay.legal_moves(), board.fewest(), replay.end());
            let review = match end.is_solved() {
                true => Review::full(&replay).with_hints(count, hints),
                false => Review::brief(&replay, best).until(count),
            };
            let hint = end.solve().and_then(|route| {
                let step = route.iter().next()?.to_string();
                let words = t!("web.hint", step = step, left = move_count(route.len()));
                Some(json!({ "move": step, "words": words }))
            });
            json!({
                "picture": blocks::picture((film::still(&replay, &review), 0.0)),
                "status": t!("play.status", count = count, best = best.unwrap_or(0)),
                "narration": replay.frames().last().map(Frame::narration),
                "refused": replay.illegal().is_some(),
                "account": review.sentences,
                "moves": Value::from_iter(end.moves().map(|step| step.to_string())),
                "hint": hint,
            })
        },
    )
}
