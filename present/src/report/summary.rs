//! A check in one line: what `--json` prints, and a row of the table of several files.

use std::time::Duration;

use fewest_judge::{Outcome, Place, Stop, Trial, Verdict};
use fewest_puzzles::Puzzle;
use serde::Serialize;
use serde_json::Value;

use super::{Block, Context, Reported, Span, Tone, names, time};
use crate::input::Format;

/// The JSON's `places` has at most so many entries.
const MOST_PLACES: usize = 3;
pub(super) const LEFTOVER: &str = "leftover-test-code";

/// Its fields are the JSON's keys, which `docs/check.md` describes.
#[derive(Default, Serialize)]
pub struct Summary {
    pub puzzle: Option<&'static str>,
    pub verdict: Status,
    pub cases: usize,
    pub input: Option<Value>,
    pub expected: Option<usize>,
    pub got: Option<String>,
    pub diagnosis: Option<&'static str>,
    pub file: Option<String>,
    pub causes: Vec<&'static str>,
    pub rules: Vec<String>,
    pub warnings: Vec<&'static str>,
    pub seconds: Option<f64>,
    pub places: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// What the table says of the cause.
    #[serde(skip)]
    pub remarks: Vec<String>,
    /// Ctrl-C came before there was a verdict.
    #[serde(skip)]
    pub is_interrupted: bool,
}

/// The verdict on a whole file.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Passed,
    Wrong,
    Crash,
    Slow,
    Memory,
    #[default]
    Inconclusive,
    Error,
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Passed => Self::Passed,
            Verdict::Wrong => Self::Wrong,
            Verdict::Crash => Self::Crash,
            Verdict::Slow => Self::Slow,
            Verdict::Memory => Self::Memory,
        }
    }
}

impl Status {
    pub(super) fn label(self) -> String {
        match self {
            Self::Passed => t!("verdict.passed"),
            Self::Wrong => t!("verdict.wrong"),
            Self::Crash => t!("verdict.crash"),
            Self::Slow => t!("verdict.slow"),
            Self::Memory => t!("verdict.memory"),
            Self::Inconclusive => t!("verdict.inconclusive"),
            Self::Error => t!("verdict.error"),
        }
    }
}

impl Summary {
    /// For a solution that could not be judged, whether or not that is an `error`.
    pub fn unjudged(error: Option<String>) -> Self {
        let verdict = if error.is_some() { Status::Error } else { Status::Inconclusive };
        Self { verdict, error, ..Self::default() }
    }

    /// All but `puzzle` and `file`.
    pub fn of<P: Reported>(outcome: &Outcome<P>, context: &Context) -> Self {
        let mut summary = Self {
            verdict: if outcome.stop.is_none() { Status::Passed } else { Status::Inconclusive },
            cases: outcome.coverage.cases(),
            seconds: outcome.coverage.cpu_on_largest.map(|cpu| cpu.as_millis() as f64 / 1000.0),
            is_interrupted: outcome.finding.is_none() && outcome.stop == Some(Stop::Interrupted),
            ..Self::default()
        };
        if let Some(finding) = &outcome.finding {
            let trial = &finding.trial;
            summary.verdict = trial.verdict().into();
            summary.input = Format::Json.text(&trial.input).parse().ok();
            (summary.expected, summary.got) = (Some(trial.expected), trial.got());
            (summary.causes, summary.rules) = names::causes_and_rules(&finding.diagnosis);
            summary.remarks = names::short_titles(&finding.diagnosis);
            for location in &finding.located.locations {
                summary.point_at(location.reason.kind(), [&location.place]);
            }
            if let Some(tests) = context.test_lines.as_ref().filter(|_| finding.leftover.is_some())
            {
                (summary.causes, summary.remarks) = (vec![LEFTOVER], vec![LEFTOVER.into()]);
                // If it crashes on the same line without the test code, that is the one to fix.
                let rest = finding.leftover.as_ref().and_then(|it| it.failure.as_ref());
                let same =
                    trial.crash_place().filter(|&it| rest.and_then(Trial::crash_place) == Some(it));
                summary.point_at("crash", same);
                summary.point_at("leftover", &tests.excerpt.places);
            } else {
                summary.point_at("crash", trial.crash_place());
            }
            let first = summary.places.first().filter(|_| finding.leftover.is_none());
            summary.remarks.extend(first.map(|place| t!("table.line", line = place["line"])));
            summary.diagnosis = summary.causes.first().copied();
            let is_doubtful = finding.only_unusual || finding.site_may_accept();
            summary.remarks.extend(is_doubtful.then(|| t!("table.site_may_accept")));
        }
        outcome.memory_errors().for_each(|(id, trace)| summary.point_at(id, trace.places.first()));
        summary.warnings.extend(outcome.memory_warnings().map(|(id, _)| id));
        summary.warnings.extend((!outcome.unrepeated().is_empty()).then_some("unrepeated"));
        summary
            .warnings
            .extend(outcome.near_limit(context.settings.time_limit).map(|_| "near-limit"));
        summary
    }

    /// Whether other work on the machine may have brought this verdict about.
    pub fn may_be_from_load(&self) -> bool {
        matches!(self.verdict, Status::Slow | Status::Inconclusive)
            || self.warnings.contains(&"near-limit")
    }

    fn point_at<'a>(&mut self, kind: &str, places: impl IntoIterator<Item = &'a Place>) {
        self.places.extend(places.into_iter().map(|Place { line, end_line, function, .. }| {
            serde_json::json!({ "kind": kind, "line": line, "end_line": end_line, "function": function })
        }));
        self.places.truncate(MOST_PLACES);
    }

    fn row(&self) -> Vec<Span> {
        let (tone, mark) = match self.verdict {
            Status::Passed => (Tone::Good, '✓'),
            Status::Inconclusive | Status::Error => (Tone::Strong, '?'),
            _ => (Tone::Bad, '✗'),
        };
        let mut remarks = self.remarks.clone();
        remarks.extend(self.warnings.iter().map(|id| format!("{} {id}", t!("check.warning"))));
        remarks.extend((self.verdict == Status::Error).then(|| t!("table.see_error")));
        remarks.extend(self.is_interrupted.then(|| t!("table.interrupted")));
        // A name must not pass for further rows or columns.
        let file = self.file.as_ref().map(|name| name.replace('\n', r"\n").replace('\t', r"\t"));
        let cell = |text: Option<String>| text.map_or(Span(Tone::Faint, "-".into()), Span::from);
        vec![
            cell(file),
            cell(self.puzzle.map(String::from)),
            Span(tone, format!("{mark} {}", self.verdict.label())),
            cell((!remarks.is_empty()).then(|| remarks.join(" / "))),
            cell(self.seconds.map(Duration::from_secs_f64).map(time)),
        ]
    }
}

/// The report on several files: a row each.
pub fn table<P: Puzzle>(summaries: &[Summary]) -> Block<P> {
    let headings = ["table.file", "table.puzzle", "table.verdict", "table.cause", "table.time"];
    Block::headed_table(headings.map(|key| t!(key)), summaries.iter().map(Summary::row))
}
