//! The judge against solutions that are closures, on a clock that only they move.

mod diagnosis;
mod given;
mod leftover;
mod search;
mod suite;
mod verdicts;

use std::cell::Cell;
use std::time::Duration;

use fewest_puzzles::cards::Board;
use fewest_puzzles::robot::{Map, Pose};
use fewest_puzzles::{Puzzle, Size};
use rand::SeedableRng;

use super::*;

const SECOND: Duration = Duration::from_secs(1);
const QUICK: Duration = Duration::from_millis(25);
const SETTINGS: Settings = Settings::DEFAULT;

#[derive(Default)]
struct Clock(Cell<Duration>);

impl Monitor for Clock {
    fn now(&self) -> Duration {
        self.0.get()
    }

    fn show_stage(&self, _: Stage) {}
}

/// `behave` says how a call ends, and how much CPU time it would take.
struct Pretender<'a, P, F> {
    clock: &'a Clock,
    machine: Machine<P>,
    behave: F,
}

struct Machine<P> {
    /// So many programs share one core.
    load: u32,
    goes_outside: Option<fn(&P) -> bool>,
}

impl<P> Machine<P> {
    const IDLE: Self = Self { load: 1, goes_outside: None };
}

#[async_trait::async_trait(?Send)]
impl<P: Legal, F: FnMut(&P, Isolation) -> (Ending, Duration)> Solution<P> for Pretender<'_, P, F> {
    async fn run(&mut self, input: &P, isolation: Isolation, time: TimeLimits) -> Result<Run> {
        input.assert_legal();
        let (ending, needed) = (self.behave)(input, isolation);
        let cpu = needed.min(time.limit);
        let elapsed = time.cutoff.min(cpu * self.machine.load);
        self.clock.0.update(|now| now + elapsed);
        let ending = match ending {
            _ if elapsed == time.cutoff => Ending::CutOff,
            _ if needed > time.limit => Ending::Timeout { trace: Trace::default() },
            ending => ending,
        };
        Ok(Run { ending, elapsed, cpu, prints: String::new() })
    }

    async fn check_memory(&mut self, input: &P, _: Duration) -> Result<MemoryCheck> {
        Ok(match self.machine.goes_outside.map(|goes| goes(input)) {
            Some(true) => MemoryCheck::OutOfBounds("line 7".to_owned().into()),
            Some(false) => MemoryCheck::Clean,
            None => MemoryCheck::Unknown,
        })
    }
}

trait Legal: Problem {
    fn assert_legal(&self);
}

impl Legal for Board {
    fn assert_legal(&self) {
        assert!(self.size() == Size::new(4, 4) && !self.is_solved());
        assert!(self.cards().all(|(_, label)| label <= 6));
    }
}

impl Legal for Map {
    fn assert_legal(&self) {
        let Size { rows, cols } = self.size();
        assert!((5..=100).contains(&rows) && cols == rows && self.fewest().is_some());
        assert_eq!((self.robot(), self.goal()), (Pose::START, (rows - 1, cols - 1).into()));
    }
}

/// The outcome, and the time that it took. Every check is also held to the promised time.
fn judge_on<P: Legal>(
    machine: Machine<P>,
    behave: impl FnMut(&P, Isolation) -> (Ending, Duration),
) -> (Outcome<P>, Duration) {
    judge_with(SETTINGS, machine, behave)
}

fn judge_with<P: Legal>(
    settings: Settings,
    machine: Machine<P>,
    behave: impl FnMut(&P, Isolation) -> (Ending, Duration),
) -> (Outcome<P>, Duration) {
    let clock = Clock::default();
    let mut solution = Pretender { clock: &clock, machine, behave };
    let mut check = Check::new(&mut solution, settings, &clock, Duration::ZERO);
    pollster::block_on(check.find()).unwrap();
    pollster::block_on(check.diagnose()).and_then(|()| pollster::block_on(check.locate())).unwrap();
    assert!(clock.now() < SETTINGS.budget + 4 * SETTINGS.time_limit + 5 * SECOND);
    (check.outcome, clock.now())
}

fn judge<P: Legal>(behave: impl FnMut(&P, Isolation) -> (Ending, Duration)) -> Outcome<P> {
    judge_on(Machine::IDLE, behave).0
}

fn fault<P: Legal>(answer: impl Fn(&P) -> usize) -> Finding<P> {
    judge(|input, _| (number(answer(input)), QUICK / 2)).finding.expect("a fault")
}

fn passed<P: Puzzle>(outcome: &Outcome<P>) -> bool {
    outcome.finding.is_none() && outcome.stop.is_none()
}

fn number(answer: usize) -> Ending {
    Ending::Integer(answer as i64)
}

fn faults<P: Problem>(finding: &Finding<P>) -> Vec<Fault> {
    finding.diagnosis.faults().cloned().collect()
}

/// The modelled fault that is written so, such as `missing:v-cw1`.
fn named<P: Problem>(name: &str) -> Fault {
    P::mistakes().into_iter().map(|it| it.fault).find(|it| it.to_string() == name).unwrap()
}

fn crash(stack_overflow: bool) -> Ending {
    Ending::Crash { trace: Trace::default(), stack_overflow }
}

/// A sixth as long for each pair fewer, down from 1.8 s.
fn plain_python(board: &Board) -> Duration {
    Duration::from_millis(1800) / 6_u32.pow(6 - board.scale() as u32) + QUICK
}

/// The first form of each of `faults`, together.
fn model<P: Problem>(faults: &[Fault]) -> P::Model {
    let all = P::mistakes();
    P::Model::with(faults.iter().map(|fault| all.iter().find(|it| it.fault == *fault).unwrap()))
}

/// What `model` answers when every tie falls against it.
fn unlucky<P: Problem>(model: P::Model) -> impl Fn(&P) -> usize {
    move |input| *model.answers(input).end() as usize
}

fn families<P: Problem>() -> impl Iterator<Item = super::search::Family<P>> {
    let mut rng = Rng::seed_from_u64(0);
    P::families(&mut rng).into_iter().chain(P::unusual(rng))
}
