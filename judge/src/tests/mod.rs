//! The judge against solutions that are closures, on a clock that only they move.

mod diagnosis;
mod search;

use std::cell::Cell;
use std::time::Duration;

use fewest_puzzles::cards::Board;
use fewest_puzzles::robot::{Map, Pose};
use fewest_puzzles::{Puzzle, Size};
use rand::SeedableRng;

use super::*;

const SECOND: Duration = Duration::from_secs(1);
const QUICK: Duration = Duration::from_millis(25);
const SETTINGS: Settings =
    Settings { seed: 0, budget: Duration::from_secs(10), time_limit: Duration::from_secs(10) };

#[derive(Default)]
struct Clock(Cell<Duration>);

impl Host for Clock {
    fn elapsed(&self) -> Duration {
        self.0.get()
    }

    fn show(&self, _: Stage) {}
}

/// `behave` says how a call ends, and how long it would take.
struct Pretender<'a, F> {
    clock: &'a Clock,
    behave: F,
}

#[async_trait::async_trait(?Send)]
impl<P: Legal, F: FnMut(&P, Isolation) -> (Ending, Duration)> Solution<P> for Pretender<'_, F> {
    async fn run(&mut self, input: &P, isolation: Isolation, time: Allowance) -> Result<Run> {
        let limit = time.limit;
        input.assert_legal();
        let (ending, needed) = (self.behave)(input, isolation);
        let elapsed = needed.min(limit);
        self.clock.0.update(|now| now + elapsed);
        let ending = if needed > limit { Ending::Timeout { trace: String::new() } } else { ending };
        Ok(Run { ending, elapsed, cpu: elapsed, prints: String::new() })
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

/// Every check in these tests is also held to the promised time.
fn judge<P: Legal>(behave: impl FnMut(&P, Isolation) -> (Ending, Duration)) -> Outcome<P> {
    let clock = Clock::default();
    let mut solution = Pretender { clock: &clock, behave };
    let outcome = pollster::block_on(check(&mut solution, SETTINGS, &clock)).unwrap();
    assert!(clock.elapsed() < SETTINGS.budget + 4 * SETTINGS.time_limit + 5 * SECOND);
    outcome
}

fn fault<P: Legal>(answer: impl Fn(&P) -> usize) -> Finding<P> {
    judge(|input, _| (number(answer(input)), QUICK)).finding.expect("a fault")
}

/// No route is returned as -1.
fn number(answer: usize) -> Ending {
    Ending::Integer(answer as i64)
}

fn id<P: Problem>(finding: &Finding<P>) -> Option<&str> {
    finding.diagnosis.as_ref().map(|diagnosis| diagnosis.id)
}

fn crash(stack_overflow: bool) -> Ending {
    Ending::Crash { trace: String::new(), stack_overflow }
}

/// A sixth as long for each pair fewer, down from 1.8 s.
fn plain_python(board: &Board) -> Duration {
    Duration::from_millis(1800) / 6_u32.pow(6 - board.scale() as u32) + QUICK
}

fn model<P: Problem>(id: &str) -> P::Model {
    P::mistakes().into_iter().find(|mistake| mistake.id == id).unwrap().models[0]
}

fn families<P: Problem>() -> impl Iterator<Item = super::search::Family<P>> {
    let mut rng = Rng::seed_from_u64(0);
    P::families(&mut rng).into_iter().chain(P::unusual(rng))
}
