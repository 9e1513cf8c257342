//! The report on several files: a row each.

use fewest_judge::Outcome;
use fewest_puzzles::Puzzle;

use super::{Block, Reported, Span, Tone, json, names, time};

/// All of a row but the file's name.
pub struct Row {
    puzzle: Option<&'static str>,
    /// As the JSON has it.
    verdict: String,
    cause: String,
    time: String,
}

impl Row {
    pub fn of<P: Reported>(outcome: &Outcome<P>) -> Self {
        let causes = outcome.finding.iter().flat_map(|it| names::short_titles(&it.diagnosis));
        let warning = |name| format!("{} {name}", t!("check.warning"));
        let warnings = json::warnings(outcome).into_iter().map(warning);
        Self {
            puzzle: Some(P::NAME),
            verdict: json::verdict(outcome),
            cause: Vec::from_iter(causes.chain(warnings)).join(" / "),
            time: outcome.coverage.benchmark.map(time).unwrap_or_default(),
        }
    }

    /// For a solution that got no [`Outcome`]. With no `error`, Ctrl-C came first.
    pub fn unjudged(puzzle: Option<&'static str>, error: Option<&str>) -> Self {
        let (verdict, cause) = match error {
            Some(_) => ("error", t!("table.see_error")),
            None => ("inconclusive", t!("table.interrupted")),
        };
        Self { puzzle, verdict: verdict.into(), cause, time: String::new() }
    }
}

pub fn table<P: Puzzle>(rows: Vec<(String, Row)>) -> Block<P> {
    let headings = ["file", "puzzle", "verdict", "cause", "time"];
    let headings = headings.map(|name| Span(Tone::Strong, t!(format!("table.{name}"))));
    let cell =
        |text: String| if text.is_empty() { Span(Tone::Faint, "-".into()) } else { text.into() };
    let rows = rows.into_iter().map(|(file, Row { puzzle, verdict, cause, time })| {
        let (tone, mark) = match &*verdict {
            "passed" => (Tone::Good, '✓'),
            "inconclusive" | "error" => (Tone::Strong, '?'),
            _ => (Tone::Bad, '✗'),
        };
        let verdict = Span(tone, format!("{mark} {}", t!(format!("verdict.{verdict}"))));
        // A name must not pass for further rows or columns.
        let file = file.replace('\n', r"\n").replace('\t', r"\t");
        [file.into(), cell(puzzle.unwrap_or("").into()), verdict, cell(cause), cell(time)]
    });
    Block::Table([headings].into_iter().chain(rows).map(Vec::from).collect())
}
