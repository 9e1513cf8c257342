//! The command as the [`Host`] of a check: it runs real processes, and prints to the terminal.

use std::cell::{Cell, RefCell};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use fewest_flow::{Host, Part, Presentable, Program, Refusal, Task};
use fewest_judge::{Monitor, Stage};
use fewest_present::input::Format;
use fewest_present::report::{self, Block, Paste, Report, Summary};
use fewest_present::t;
use fewest_puzzles::{cards::Board, robot::Map};
use fewest_runner::cancelled;
use fewest_source::Source;

use super::inputs::Inputs;
use super::{Args, Output};
use crate::error::{Error, Result, print_note};
use crate::input::PuzzleName;
use crate::{progress::Progress, save, terminal};

/// A longer counterexample goes to a file. A 13x13 map fits.
const LONGEST_PASTE: usize = 400;

/// What holds for every solution of one command.
#[derive(Clone)]
pub struct Checker<'a> {
    pub args: &'a Args,
    pub output: &'a Output,
    /// What `--input` gives.
    inputs: Option<Inputs<'a>>,
    /// Under `--watch`, the counterexample that is not yet known to be fixed.
    last_counterexample: Option<String>,
    /// The latest counterexample's text, and where it is. The same one needs no second file.
    last_paste: RefCell<Option<(String, Paste)>>,
}

/// How the check of one solution ended.
#[derive(Default)]
pub struct Done {
    pub summary: Summary,
    pub refusal: Option<Refusal>,
    /// The command that runs the counterexample alone.
    pub rerun: Option<String>,
    /// Why `--save` failed. That does not cost the user the report.
    pub unsaved: Option<String>,
    /// Under `--markdown`, the whole report.
    pub markdown: String,
}

/// A solution that is one of several: it gets a row in a table, and no report.
pub struct Row<'a> {
    pub progress: &'a Progress,
    /// It leads each message of the `progress`.
    pub label: String,
    pub is_from_folder: bool,
}

impl<'a> Checker<'a> {
    pub fn new(args: &'a Args, output: &'a Output) -> Result<Self> {
        let inputs = args.input.as_deref().map(|it| Inputs::load(it, &args.flags)).transpose()?;
        // A bad input need not wait for a compiler.
        match inputs.as_ref().zip(args.puzzle()) {
            Some((inputs, puzzle @ PuzzleName::Cards)) => drop(inputs.read::<Board>(puzzle)?),
            Some((inputs, puzzle @ PuzzleName::Robot)) => drop(inputs.read::<Map>(puzzle)?),
            None => {}
        }
        Ok(Self { args, output, inputs, last_counterexample: None, last_paste: RefCell::default() })
    }

    /// Checks a file, or with `None` the command.
    pub fn check(&mut self, file: Option<&Path>, row: Option<&Row>) -> Done {
        let source = match file.map(fewest_runner::read_source).transpose() {
            Ok(source) => source,
            Err(words) => return self.args.unchecked(file, Some(words)),
        };
        let task = Task {
            source: source.as_ref(),
            puzzle: self.args.puzzle(),
            settings: self.args.settings(),
            last_counterexample: self.last_counterexample.take(),
            may_be_other_problem: row.is_some_and(|row| row.is_from_folder),
        };
        let own_progress = if row.is_none() { Progress::start() } else { Progress::default() };
        let host = CommandHost {
            checker: self,
            progress: row.map_or(&own_progress, |row| row.progress),
            row,
            start: fewest_runner::now(),
            has_printed: Cell::new(false),
            unsaved: Cell::new(None),
            markdown: RefCell::default(),
        };
        host.set_message(t!("check.stage.preparing"));
        let checked = pollster::block_on(fewest_flow::check(&host, &task));
        let summary = checked.summary;
        let is_short = |(_, paste): &(_, Paste)| paste.argument().len() <= LONGEST_PASTE;
        let paste =
            self.last_paste.borrow().clone().filter(|it| summary.input.is_some() && is_short(it));
        let rerun = paste.zip(summary.puzzle).map(|((_, paste), puzzle)| {
            let rerun = self.args.rerun(puzzle, summary.file.as_deref(), paste.argument());
            host.report::<Board>(Part::Verdict, || {
                vec![
                    Block::Heading(t!("check.watch")),
                    Block::Verbatim(report::command(["replay", puzzle, paste.argument()])),
                    Block::Heading(t!("rerun.heading")),
                    Block::Verbatim(rerun.clone()),
                ]
            });
            rerun
        });
        let (unsaved, markdown) = (host.unsaved.take(), host.markdown.take());
        self.last_counterexample = checked.last_counterexample.filter(|_| self.args.watch);
        Done { summary, refusal: checked.refusal, rerun, unsaved, markdown }
    }
}

struct CommandHost<'a> {
    checker: &'a Checker<'a>,
    progress: &'a Progress,
    row: Option<&'a Row<'a>>,
    start: Instant,
    has_printed: Cell<bool>,
    unsaved: Cell<Option<String>>,
    markdown: RefCell<String>,
}

impl CommandHost<'_> {
    fn set_message(&self, words: String) {
        self.progress.set_message(format!("{}{words}", self.row.map_or("", |row| &row.label)));
    }
}

impl Monitor for CommandHost<'_> {
    fn now(&self) -> Duration {
        fewest_runner::now() - self.start
    }

    fn show_stage(&self, stage: Stage) {
        self.set_message(report::stage(stage));
    }
}

#[async_trait::async_trait(?Send)]
impl Host for CommandHost<'_> {
    async fn build(&self, source: Option<&Source>) -> Result<Box<dyn Program + '_>, Refusal> {
        let (args, memory_mb) = (self.checker.args, self.checker.args.settings().memory_limit_mb);
        match source {
            Some(source) => fewest_runner::build(source, memory_mb),
            None => fewest_runner::find_command(&args.command, memory_mb),
        }
    }

    fn report<P: Presentable>(&self, part: Part, blocks: impl Fn() -> Report<P>) {
        let Checker { args, output, .. } = self.checker;
        if args.markdown {
            return self.markdown.borrow_mut().push_str(&report::markdown(&blocks()));
        }
        // An error is printed last, from the summary. After a save under `--watch`, nothing more
        // is said of the file as it was.
        let is_wanted = part != Part::Error && self.row.is_none() && !cancelled();
        let is_note = part == Part::Warnings || part == Part::Retry && args.json;
        let is_printed = is_wanted && (is_note || !args.json);
        let Some(blocks) = is_printed.then(blocks).filter(|blocks| !blocks.is_empty()) else {
            return;
        };
        let gap = if self.has_printed.replace(true) { "\n" } else { "" };
        let text = format!("{gap}{}", terminal::report(&blocks));
        self.progress.suspend(|| if is_note { print_note(&text) } else { output.text(&text) });
    }

    fn inputs<P: Presentable>(&self, puzzle: PuzzleName) -> Result<Option<Vec<P>>, Refusal> {
        let inputs = self.checker.inputs.as_ref().map(|inputs| inputs.read(puzzle));
        inputs.transpose().map_err(|error| Refusal::Message(error.message()))
    }

    fn store<P: Presentable>(&self, counterexample: &P) -> Paste {
        let Checker { args, inputs, last_paste, .. } = self.checker;
        let mut file = args.save.as_deref();
        let json = Format::Json.text(counterexample) + "\n";
        if let Some(Err(Error::Message(words))) = file.map(|path| save::whole(path, &json)) {
            file = None;
            self.unsaved.set(Some(words));
        }
        let file = file.or_else(|| inputs.as_ref()?.file_of(counterexample));
        let text = Format::Site.text(counterexample);
        let paste = match last_paste.take() {
            Some((last, paste)) if last == text => paste,
            // These are read on another machine, where a file would be of no use.
            _ if args.json || args.markdown || text.len() <= LONGEST_PASTE => {
                Paste::Text(text.clone())
            }
            _ => match file.map_or_else(|| temporary_file(&text), std::path::absolute) {
                Ok(path) => Paste::File(path.display().to_string()),
                Err(_) => Paste::Text(text.clone()),
            },
        };
        last_paste.replace(Some((text, paste.clone())));
        paste
    }
}

fn temporary_file(text: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("counterexample-").suffix(".txt").tempfile()?;
    writeln!(file, "{text}")?;
    Ok(file.keep()?.1)
}
