//! The blocks of a report, as the page draws them.

use fewest_present::film::{self, Animate};
use fewest_present::input::{Format, Input};
use fewest_present::messages::printable;
use fewest_present::replay::{Replay, Review};
use fewest_present::report::{Block, Reported, Span};
use serde_json::{Value, json};

pub fn block<P: Reported + Animate>(block: &Block<P>) -> Value {
    let spans = |spans: &Vec<Span>| Value::from_iter(spans.iter().map(span));
    match block {
        Block::Headline(words) => json!({ "kind": "headline", "span": span(words) }),
        Block::Heading(text) => json!({ "kind": "heading", "text": printable(text) }),
        Block::Paragraph(words) => json!({ "kind": "paragraph", "spans": spans(words) }),
        Block::List(items) => {
            json!({ "kind": "list", "items": Value::from_iter(items.iter().map(printable)) })
        }
        Block::Table(rows) => {
            json!({ "kind": "table", "rows": Value::from_iter(rows.iter().map(spans)) })
        }
        Block::Board(board, moves) => player(board, moves.iter().copied()),
        Block::Move(position, step, reached) => picture(film::one_move(position, *step, reached)),
        Block::Input(given) => input(given, given.fewest()),
        Block::Verbatim(text) => json!({ "kind": "verbatim", "text": printable(text) }),
        Block::Lesson(part, text) => {
            json!({ "kind": "lesson", "puzzle": P::NAME, "part": part, "text": text })
        }
        Block::Trace(trace) => {
            let lines = Value::from_iter(trace.places.iter().map(|place| place.line));
            json!({ "kind": "verbatim", "text": printable(&trace.text), "lines": lines })
        }
    }
}

/// `moves` are a best route.
pub fn player<P: Animate>(board: &P, moves: impl IntoIterator<Item = P::Move>) -> Value {
    let replay = Replay::of(board, moves);
    let best = replay.end().is_solved().then_some(replay.frames().len());
    json!({ "kind": "player", "markup": film::player(&replay, &Review::brief(&replay, best)) })
}

pub fn picture((svg, second): (String, f64)) -> Value {
    json!({ "kind": "picture", "markup": svg, "second": second })
}

pub fn input(input: &impl Input, answer: Option<usize>) -> Value {
    json!({ "kind": "input", "board": board(input), "answer": answer })
}

pub fn board(input: &impl Input) -> Value {
    Format::Json.text(input).parse().expect("it was written as JSON")
}

fn span(Span(tone, text): &Span) -> Value {
    json!({ "tone": format!("{tone:?}").to_lowercase(), "text": printable(text) })
}
