//! One check, from a file to its report. This is the place to start reading.
//!
//! ```text
//! load ──▶ retry the last counterexample ──▶ find ──▶ show it ──▶ diagnose ──▶ locate ──▶ show both
//!      └─▶ or run the user's own inputs
//! ```

use std::time::Duration;

use fewest_judge::{
    Check, Ending, Isolation, Outcome, Solution, TimeLimits, Trace, Trial, official, run_inputs,
};
use fewest_present::input::Format;
use fewest_present::messages::{abridged, printable};
use fewest_present::report::{self, Block, Context, File, Report, Span, Summary, TestLines, Tone};
use fewest_present::t;
use fewest_puzzles::{Reader, cards::Board, robot::Map};
use fewest_source::protocol::Difference;
use fewest_source::{Source, TestCode, definitions};

use crate::load::{Loaded, build_and_load, load};
use crate::{Host, Part, Presentable, PuzzleName, Refusal, Task};

pub struct Checked {
    pub summary: Summary,
    /// Why there is no verdict, if the solution could not be judged.
    pub refusal: Option<Refusal>,
    /// For the next check: the counterexample that is not yet known to be fixed.
    pub last_counterexample: Option<String>,
}

/// Checks one solution, and has `host` draw each part of the report as soon as it is known.
pub async fn check(host: &impl Host, task: &Task<'_>) -> Checked {
    let test_code = task.source.and_then(TestCode::find);
    let (last, start) = (task.last_counterexample.clone(), Duration::ZERO);
    let mut run = CheckRun { host, task, test_code: test_code.as_ref(), last, start };
    let mut puzzle = task.puzzle;
    let judged = match load(host, task, run.test_code).await {
        Ok(loaded) => {
            let notes = loaded.solution.program.build_notes().join(" ");
            let judged = match puzzle.insert(loaded.puzzle) {
                PuzzleName::Cards => run.judge::<Board>(loaded).await,
                PuzzleName::Robot => run.judge::<Map>(loaded).await,
            };
            if !notes.is_empty() {
                host.report::<Board>(Part::Verdict, || vec![Block::text(notes.clone())]);
            }
            judged
        }
        // A file that cannot be called answers no official example.
        Err(refusal) if run.may_solve_another_problem() && refusal.message(task).is_some() => {
            Err(Refusal::OtherProblem)
        }
        Err(refusal) => Err(refusal),
    };
    let (mut summary, refusal) = match judged {
        Ok(summary) => (summary, None),
        Err(refusal) => (run.refuse(&refusal), Some(refusal)),
    };
    summary.puzzle = puzzle.map(PuzzleName::name);
    summary.file = task.source.map(|source| source.name.clone());
    Checked { summary, refusal, last_counterexample: run.last }
}

struct CheckRun<'a, H> {
    host: &'a H,
    task: &'a Task<'a>,
    test_code: Option<&'a TestCode>,
    /// The last counterexample, until it is fixed or another is found.
    last: Option<String>,
    /// When the first input was run. Compiling is not part of the time that is reported.
    start: Duration,
}

impl<H: Host> CheckRun<'_, H> {
    async fn judge<P: Presentable>(&mut self, mut loaded: Loaded<'_>) -> Result<Summary, Refusal> {
        let (host, settings) = (self.host, self.task.settings);
        self.start = host.now();
        if self.may_solve_another_problem()
            && !self.answers_an_example::<P>(&mut loaded.solution).await?
        {
            return Err(Refusal::OtherProblem);
        }
        if let Some(inputs) = host.inputs::<P>(loaded.puzzle)? {
            let (outcome, pass) = run_inputs(&mut loaded.solution, inputs, settings, host).await?;
            return Ok(self.report_inputs(&outcome, pass.as_ref(), &loaded));
        }
        let unfixed = self.retry::<P>(&mut loaded.solution).await?;

        loaded.solution.fails_only_here = None;
        let has_other_builds = loaded.solution.program.has_other_builds();
        let mut check = Check::<P>::new(&mut loaded.solution, settings, host, loaded.load_time);
        match loaded.failure.take() {
            Some(run) => check.fail_to_load(run),
            None => check.find().await?,
        }
        if let Some(finding) = &check.outcome.finding {
            let (paste, context) = (self.store(&finding.trial.input), self.context());
            let cases = check.outcome.coverage.cases();
            host.report(Part::Verdict, || report::counterexample(finding, cases, &paste, &context));
        } else if let Some(unfixed) = unfixed {
            return Ok(self.report_inputs(&unfixed, None, &loaded));
        }
        check.diagnose().await?;
        let is_cause_shown = has_other_builds && check.outcome.has_known_mistake();
        if is_cause_shown {
            host.report(Part::Verdict, || report::explanation(&check.outcome, &self.context()));
        }
        check.locate().await?;

        let (outcome, context) = (check.outcome, self.context());
        host.report(Part::Verdict, || match &outcome.finding {
            Some(finding) if is_cause_shown && outcome.has_known_mistake() => {
                report::locations(finding, &context)
            }
            Some(_) => report::explanation(&outcome, &context),
            None => {
                fails_only_here(&loaded).unwrap_or_else(|| report::no_fault(&outcome, &context))
            }
        });
        let plain_time = match outcome.near_limit(settings.time_limit) {
            Some(_) => self.plain_time::<P>().await,
            None => None,
        };
        host.report(Part::Warnings, || report::warnings(&outcome, plain_time, &context));
        Ok(Summary::of(&outcome, &context))
    }

    /// What a plain search in the same language takes on the largest inputs, on this machine.
    async fn plain_time<P: Presentable>(&self) -> Option<Duration> {
        let (language, limit) = (self.task.source?.language, self.task.settings.time_limit);
        let source = Source::new(language.temp_name.into(), language, language.plain_solution?);
        let (time, mut longest) = (TimeLimits { limit, cutoff: limit }, Duration::ZERO);
        let (mut plain, _) = build_and_load(self.host, &source, time).await.ok()?;
        for input in P::largest() {
            let run = plain.run(&input, Isolation::NewProcess, time).await.ok();
            let run = run.filter(|run| run.ending == Ending::Integer(input.answer() as i64))?;
            longest = longest.max(run.busy_time());
        }
        Some(longest)
    }

    /// Whether it may be a solution to another problem, going by its parameters' names.
    fn may_solve_another_problem(&self) -> bool {
        let source = self.task.source.filter(|_| self.task.may_be_other_problem);
        let found = source.map(|source| definitions(&source.text)).unwrap_or_default();
        let mut readable = found.iter().filter(|it| it.integers().is_some()).peekable();
        readable.peek().is_some()
            && readable.all(|it| PuzzleName::ALL.iter().all(|puzzle| !it.takes(puzzle.integers())))
    }

    /// Whether it returns a number, right or wrong, for any official example.
    async fn answers_an_example<P: Presentable>(
        &self,
        solution: &mut dyn Solution<P>,
    ) -> Result<bool, Refusal> {
        let limit = self.task.settings.time_limit;
        for example in official::<P>() {
            let time = TimeLimits { limit, cutoff: 4 * limit };
            match solution.run(&example, Isolation::FreshState, time).await?.ending {
                Ending::Interrupted => return Err(Refusal::Interrupted),
                // A busy machine has cut it off, which is no reason to skip it.
                Ending::Integer(_) | Ending::CutOff => return Ok(true),
                Ending::Other(text) if text.parse::<f64>().is_ok() => return Ok(true),
                _ => {}
            }
        }
        Ok(false)
    }

    /// Says whether the last counterexample is fixed, and gives its outcome if it is not.
    async fn retry<P: Presentable>(
        &mut self,
        solution: &mut dyn Solution<P>,
    ) -> Result<Option<Outcome<P>>, Refusal> {
        // It does not read if it was for the other puzzle.
        let last = self.last.as_deref().and_then(|json| P::read(&Reader::default(), json).ok());
        let Some(last) = last.filter(|last| last.validate().is_ok()) else { return Ok(None) };
        let (outcome, pass) =
            run_inputs(solution, vec![last], self.task.settings, self.host).await?;
        self.host.report(Part::Retry, || report::retried(&outcome));
        self.last.take_if(|_| pass.is_some());
        Ok(outcome.finding.is_some().then_some(outcome))
    }

    /// The report on inputs that no search chose. `pass` is the last that passed.
    fn report_inputs<P: Presentable>(
        &mut self,
        outcome: &Outcome<P>,
        pass: Option<&Trial<P>>,
        loaded: &Loaded,
    ) -> Summary {
        let paste = outcome.finding.as_ref().map(|finding| self.store(&finding.trial.input));
        let context = self.context();
        self.host.report(Part::Verdict, || {
            let local_failure = fails_only_here(loaded).filter(|_| outcome.finding.is_none());
            local_failure.unwrap_or_else(|| report::given(outcome, pass, paste.as_ref(), &context))
        });
        Summary::of(outcome, &context)
    }

    fn store<P: Presentable>(&mut self, counterexample: &P) -> report::Paste {
        self.last = Some(Format::Json.text(counterexample));
        self.host.store(counterexample)
    }

    fn context(&self) -> Context {
        let test_lines = self.task.source.zip(self.test_code).map(|(source, code)| TestLines {
            excerpt: source.excerpt(&code.places),
            reads_input: code.reads_input,
        });
        let file = self.task.source.map(|it| File { name: it.name.clone(), text: it.text.clone() });
        Context {
            file,
            settings: self.task.settings,
            elapsed: self.host.now() - self.start,
            test_lines,
        }
    }

    /// Says why there is no verdict. No board is drawn, so either puzzle's blocks will do.
    fn refuse(&self, refusal: &Refusal) -> Summary {
        let headline = |words| Block::<Board>::Headline(Span(Tone::Strong, words));
        let error = refusal.message(self.task).map(|(words, details)| {
            format!("{words}\n{}", printable(abridged(&details.text))).trim_end().into()
        });
        let part = if error.is_some() { Part::Error } else { Part::Verdict };
        self.host.report(part, || match (refusal.message(self.task), refusal) {
            (Some((words, details)), _) => {
                let lead = [headline(t!("load.headline")), Block::text(words)];
                lead.into_iter().chain(Block::trace(&details)).collect()
            }
            (None, Refusal::FailsOnlyHere(how, trace)) => difference(*how, trace),
            (None, _) => vec![headline(t!("load.interrupted"))],
        });
        Summary {
            is_interrupted: matches!(refusal, Refusal::Interrupted),
            ..Summary::unjudged(error)
        }
    }
}

/// The report, if the check ended on a call that may not fail on the site.
fn fails_only_here<P: Presentable>(loaded: &Loaded) -> Option<Report<P>> {
    let (how, trace, json) = loaded.solution.fails_only_here.as_ref()?;
    let input = P::read(&Reader::default(), json).ok()?;
    let input = [Block::Heading(t!("check.paste.site")), Block::Input(input)];
    Some(difference(*how, trace).into_iter().chain(input).collect())
}

fn difference<P: Presentable>(how: Difference, trace: &Trace) -> Report<P> {
    let (headline, why) = match how {
        Difference::ShallowStack => (t!("load.deep.headline"), t!("load.deep.why")),
        Difference::MissingModule => (t!("load.lacks.headline"), t!("load.lacks.why")),
    };
    let lead = [Block::Headline(Span(Tone::Strong, headline)), Block::text(why)];
    lead.into_iter().chain(Block::trace(trace)).collect()
}
