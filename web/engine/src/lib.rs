//! What the web page asks of the Rust crates. Results are JSON, whose types are in
//! `web/src/engine/types.ts`.

mod blocks;
mod board;
mod host;
mod reading;

use std::time::Duration;

use fewest_flow::{PuzzleName, Task};
use fewest_judge::{Case, Settings};
use fewest_present::messages;
use fewest_present::report::{self, Reported};
use fewest_puzzles::{cards::Board, robot::Map};
use fewest_source::{LANGUAGES, Language, Source, definitions, without_fence};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use host::{Page, PageHost};

/// Code runs slower in a page, and a diagnosis needs as many answers as the command's.
const SETTINGS: Settings = Settings { diagnosis: Duration::from_secs(20), ..Settings::DEFAULT };

/// Calls a function that is generic over the puzzle.
macro_rules! for_puzzle {
    ($puzzle:expr, $($function:ident)::+($($argument:expr),*)) => {
        match &*$puzzle {
            "cards" => $($function)::+::<Board>($($argument),*),
            _ => $($function)::+::<Map>($($argument),*),
        }
    };
}

/// The language of all later results.
#[wasm_bindgen(js_name = setLocale)]
pub fn set_locale(locale: &str) {
    messages::set_locale(locale);
}

#[wasm_bindgen]
pub fn solve(puzzle: &str, text: &str) -> String {
    for_puzzle!(puzzle, board::solve(text)).to_string()
}

/// The puzzle that `text` is nearer to being a board of. A tie goes to the `chosen` one.
#[wasm_bindgen(js_name = puzzleOf)]
pub fn puzzle_of(chosen: &str, text: &str) -> String {
    let distance =
        |&puzzle: &&str| (for_puzzle!(puzzle, reading::distance(text)), puzzle != chosen);
    PuzzleName::ALL.map(PuzzleName::name).into_iter().min_by_key(distance).unwrap_or(chosen).into()
}

#[wasm_bindgen(js_name = refuseInput)]
pub fn refuse_input(puzzle: &str, text: &str) -> String {
    json!(for_puzzle!(puzzle, board::refuse_input(text))).to_string()
}

#[wasm_bindgen]
pub struct Game(Box<dyn board::AnyGame>);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, text: &str) -> Self {
        Self(for_puzzle!(puzzle, board::game(text)))
    }

    pub fn press(&mut self, key: &str) -> bool {
        self.0.press(key)
    }

    pub fn view(&self) -> String {
        self.0.view().to_string()
    }
}

/// The tests to copy, and the command that checks a file in this language.
#[wasm_bindgen]
pub fn suite(puzzle: &str, language: &str) -> String {
    let file = named(language).map_or("-- COMMAND", |language| language.temp_name);
    let command = format!("fewest check {puzzle} {file}");
    json!({ "command": command, "cases": for_puzzle!(puzzle, cases()) }).to_string()
}

/// The language and the puzzle of pasted code, as far as the way it defines `solution` tells them.
#[wasm_bindgen]
pub fn detect(code: &str) -> String {
    let code = without_fence(code);
    let found =
        definitions(&code).into_iter().find(|it| it.language.is_some() || it.integers().is_some());
    let language = found.as_ref().map(|it| it.language.map_or("other", |language| language.name));
    let puzzle = found.and_then(|it| PuzzleName::taking(it.integers()?)).map(PuzzleName::name);
    json!({ "language": language, "puzzle": puzzle }).to_string()
}

/// `request` is the JSON of a `Task` of `web/src/judge/messages.ts`. This shows the report on
/// `page`, and gives the line of `check --json` with the `last` counterexample for the next check.
#[wasm_bindgen]
pub async fn check(page: Page, request: String) -> String {
    let request: Value = request.parse().expect("the page wrote it as JSON");
    let text = |key| request[key].as_str().unwrap_or_default();
    let time = |key, default| request[key].as_f64().map_or(default, Duration::from_secs_f64);
    let language = named(text("language")).expect("the page runs only what the command does");
    let budget = time("budget", SETTINGS.budget);
    let time_limit = time("timeLimit", SETTINGS.time_limit);
    let task = Task {
        source: Some(&Source::new(language.temp_name.into(), language, text("code"))),
        puzzle: PuzzleName::ALL.into_iter().find(|it| it.name() == text("puzzle")),
        settings: Settings { budget, time_limit, ..SETTINGS },
        last_counterexample: Some(text("counterexample").into()),
        may_be_other_problem: false,
    };
    let host = PageHost::new(page, request["input"].as_str());
    let checked = fewest_flow::check(&host, &task).await;
    if !checked.summary.is_interrupted {
        host.report_stop();
    }
    let mut line = json!(checked.summary);
    line["last"] = checked.last_counterexample.unwrap_or_default().into();
    line.to_string()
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
