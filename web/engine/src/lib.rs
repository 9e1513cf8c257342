//! What the web page asks of the Rust crates. Results are JSON, whose types are in
//! `web/src/engine/types.ts`.

mod blocks;
mod board;
mod check;
mod host;
mod solution;

use fewest_judge::Case;
use fewest_present::report::{self, Reported};
use fewest_present::words::{WEB, set_locale};
use fewest_puzzles::{cards::Board, robot::Map};
use fewest_source::{LANGUAGES, Language};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use host::Host;

/// Calls a function that is generic over the puzzle.
macro_rules! for_puzzle {
    ($puzzle:expr, $($function:ident)::+($($argument:expr),*) $(.$await:tt)?) => {
        match &*$puzzle {
            "cards" => $($function)::+::<Board>($($argument),*)$(.$await)?,
            _ => $($function)::+::<Map>($($argument),*)$(.$await)?,
        }
    };
}

/// The language of all later results.
#[wasm_bindgen]
pub fn speak(locale: &str) {
    set_locale(&format!("{locale}{WEB}"));
}

#[wasm_bindgen]
pub fn solve(puzzle: &str, text: &str) -> String {
    for_puzzle!(puzzle, board::solve(text)).to_string()
}

/// The game after `moves`, for a player who has seen so many `hints`.
#[wasm_bindgen]
pub fn play(puzzle: &str, text: &str, moves: &str, hints: usize) -> String {
    for_puzzle!(puzzle, board::play(text, moves, hints)).to_string()
}

/// The tests to copy, and the command that checks a file in this language.
#[wasm_bindgen]
pub fn suite(puzzle: &str, language: &str) -> String {
    let file = named(language).map_or("-- COMMAND", |language| language.copy_name);
    let command = format!("fewest check {puzzle} {file}");
    json!({ "command": command, "cases": for_puzzle!(puzzle, cases()) }).to_string()
}

/// Shows its report through `host`, and gives the line of `check --json`. `last` is the
/// counterexample of the check before.
#[wasm_bindgen]
pub async fn check(host: Host, puzzle: String, language: String, last: String) -> String {
    let language = named(&language).expect("the page runs only what the command does");
    for_puzzle!(puzzle, check::check(&host, language, &last).await).to_string()
}

fn named(name: &str) -> Option<&'static Language> {
    LANGUAGES.into_iter().find(|language| language.name == name)
}

fn cases<P: Reported>() -> Vec<Value> {
    let case = |Case { notes, input }: &Case<P>| {
        let input = blocks::input(input, input.fewest());
        json!({ "note": report::note(notes), "input": input })
    };
    P::suite().iter().map(case).collect()
}

/// What `make` gives in each language, so that the page can change language with no new check.
fn in_each_language(mut make: impl FnMut() -> Value) -> String {
    let versions = ["en", "ko"].map(|locale| {
        speak(locale);
        (locale, make())
    });
    Value::from_iter(versions).to_string()
}
