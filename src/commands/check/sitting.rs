//! One built solution before the judge, and its report.

use std::io;
use std::time::{Duration, Instant};

use fewest_judge::{Check, Given, Host, Outcome, Stage};
use fewest_present::report::{self, Block, Paste, Report, Reported};
use fewest_present::text::Draw;
use fewest_runner::{Runner, cancelled};
use pollster::block_on;

use super::keep::{self, Counterexample};
use super::{Checker, Summary};
use crate::error::{Error, FAILED, Result, remark};
use crate::input::PuzzleName;
use crate::{progress::Progress, terminal};

pub struct Sitting<'a, 'b> {
    pub checker: &'a mut Checker<'b>,
    pub puzzle: PuzzleName,
    /// `None` for a command.
    pub file: Option<&'a str>,
    pub stopwatch: &'a Stopwatch<'a>,
}

pub struct Stopwatch<'a> {
    pub start: Instant,
    pub progress: &'a Progress,
    pub label: &'a str,
}

impl Host for Stopwatch<'_> {
    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn show(&self, stage: Stage) {
        self.progress.say(format!("{}{}", self.label, report::stage(stage)));
    }
}

/// Where a counterexample has been put.
#[derive(Default)]
struct Kept {
    /// `None` with `--json`, which holds the input itself.
    paste: Option<Paste>,
    /// A file that cannot be written does not cost the user the report.
    unsaved: Option<String>,
}

impl Sitting<'_, '_> {
    pub fn judge<P: Reported + Draw>(mut self, mut runner: Runner) -> Result<Summary> {
        let (settings, host) = (self.checker.args.settings(), self.stopwatch);
        if let Some(inputs) = &self.checker.inputs {
            let inputs = inputs.read::<P>(self.puzzle)?;
            return self.report_given(block_on(Given::run(&mut runner, inputs, settings, host))?);
        }
        let unfixed = self.retry::<P>(&mut runner)?;
        // The search gets its whole budget, however long the retry took.
        let host = Stopwatch { start: Instant::now(), ..*host };
        let mut check = Check::<P>::new(&mut runner, settings, &host);
        block_on(check.find())?;
        if let Some(unfixed) = unfixed.filter(|_| check.outcome.finding.is_none()) {
            return self.report_given(unfixed);
        }
        let (kept, context) =
            (self.keep(&check.outcome), self.checker.args.context(host.elapsed()));
        if let Some((finding, paste)) = check.outcome.finding.as_ref().zip(kept.paste.as_ref()) {
            let cases = check.outcome.coverage.cases();
            self.show(&report::counterexample(finding, cases, paste, &context), "\n")?;
        }
        block_on(check.explain())?;
        let outcome = check.outcome;
        let report = match &outcome.finding {
            Some(finding) => report::explanation(finding, outcome.out_of_bounds.as_deref()),
            None => report::no_fault(&outcome, &self.checker.args.context(host.elapsed())),
        };
        self.finish(&outcome, &report, kept)
    }

    /// Says whether the last counterexample is fixed, and gives its run if it is not.
    fn retry<P: Reported + Draw>(&mut self, runner: &mut Runner) -> Result<Option<Given<P>>> {
        let Some(input) = self.checker.last.as_ref().and_then(Counterexample::input::<P>) else {
            return Ok(None);
        };
        let settings = self.checker.args.settings();
        let given = block_on(Given::run(runner, vec![input], settings, self.stopwatch))?;
        let news = report::retried(&given.outcome);
        if self.checker.args.json {
            self.warn(&news, "")
        } else {
            self.show(&news, "\n")?
        }
        self.checker.last.take_if(|_| given.pass.is_some());
        Ok(Some(given).filter(|given| given.outcome.finding.is_some()))
    }

    fn report_given<P: Reported + Draw>(mut self, mut given: Given<P>) -> Result<Summary> {
        let kept = self.keep(&given.outcome);
        let context = self.checker.args.context(self.stopwatch.elapsed());
        let report = report::given(&mut given, kept.paste.as_ref(), &context);
        self.finish(&given.outcome, &report, kept)
    }

    fn keep<P: Reported>(&mut self, outcome: &Outcome<P>) -> Kept {
        let Some(finding) = &outcome.finding else { return Kept::default() };
        let Checker { args, inputs, last, .. } = self.checker;
        let (input, mut file) = (&finding.trial.input, args.save.as_deref());
        let mut unsaved = None;
        if let Some(Err(Error::Message(words))) = file.map(|path| keep::save(input, path)) {
            (file, unsaved) = (None, Some(words));
        }
        let file = file.or_else(|| inputs.as_ref()?.file_of(input));
        let earlier = last.take().filter(|last| last.input::<P>().as_ref() == Some(input));
        let paste = earlier.and_then(|earlier| earlier.paste);
        let paste = paste.or_else(|| (!args.json).then(|| keep::paste(input, file)));
        *last = args.watch.then(|| Counterexample::new(input, paste.clone()));
        Kept { paste, unsaved }
    }

    fn finish<P: Reported + Draw>(
        &self,
        outcome: &Outcome<P>,
        report: &Report<P>,
        Kept { paste, unsaved }: Kept,
    ) -> Result<Summary> {
        let (warnings, rerun) =
            (report::warnings(outcome), self.checker.args.rerun(P::NAME, self.file));
        let gap = |is_followed: bool| if is_followed { "\n" } else { "" };
        self.show(report, gap(paste.is_some() || !warnings.is_empty()))?;
        self.warn(&warnings, gap(paste.is_some()));
        self.show(&paste.as_ref().map(|it| it.commands::<P>(&rerun)).unwrap_or_default(), "")?;
        let summary = Summary::of(outcome, self.file);
        Ok(Summary {
            code: if unsaved.is_some() { FAILED } else { summary.code },
            error: unsaved,
            rerun: paste.map(|paste| paste.check_command(&rerun)),
            ..summary
        })
    }

    fn show<P: Reported + Draw>(&self, blocks: &[Block<P>], end: &str) -> io::Result<()> {
        let Some(text) = self.text(blocks) else { return Ok(()) };
        self.stopwatch.progress.suspend(|| self.checker.output.text(&(text + end)))
    }

    fn warn<P: Reported + Draw>(&self, blocks: &[Block<P>], end: &str) {
        if let Some(text) = self.text(blocks) {
            self.stopwatch.progress.suspend(|| remark(&(text + end)));
        }
    }

    /// After a save, nothing more is said of the file as it was.
    fn text<P: Reported + Draw>(&self, blocks: &[Block<P>]) -> Option<String> {
        let is_wanted = self.checker.reports && !cancelled() && !blocks.is_empty();
        is_wanted.then(|| terminal::report(blocks))
    }
}
