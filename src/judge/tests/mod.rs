//! The judge against solutions that are closures, on a clock that only they move.

mod diagnosis;
mod manual;
mod search;

use std::cell::Cell;
use std::time::Duration;

use fewest_puzzles::cards::Board;
use fewest_puzzles::robot::{Map, solution};
use rand::SeedableRng;

use super::mistake::Model;
use super::*;
use crate::call::{Call, Ending, Isolation, Run};

const SECOND: Duration = Duration::from_secs(1);
const QUICK: Duration = Duration::from_millis(25);
const SETTINGS: Settings =
    Settings { seed: 0, budget: Duration::from_secs(10), time_limit: Duration::from_secs(10) };

#[derive(Default)]
struct Clock(Cell<Duration>);

impl Watch for Clock {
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

impl<F: FnMut(&Call, Isolation) -> (Ending, Duration)> Solution for Pretender<'_, F> {
    fn run(&mut self, call: &Call, isolation: Isolation, limit: Duration) -> Result<Run> {
        let (ending, needed) = (self.behave)(call, isolation);
        let elapsed = needed.min(limit);
        self.clock.0.update(|now| now + elapsed);
        let ending = if needed > limit { Ending::Timeout } else { ending };
        Ok(Run { ending, elapsed, prints: String::new() })
    }
}

/// Refuses any call that is not a contest input.
trait FromCall: Judged {
    fn from_call(call: &Call) -> Self;
}

impl FromCall for Board {
    fn from_call(Call { grid, integers }: &Call) -> Self {
        let labels = grid.concat();
        assert!(grid.len() == 4 && labels.len() == 16 && labels.iter().max() > Some(&0));
        assert!(labels.iter().all(|label| (0..=6).contains(label)));
        let cursor = fewest_puzzles::Cell::new(integers[0] as usize, integers[1] as usize);
        Board::new(grid, cursor).unwrap()
    }
}

impl FromCall for Map {
    fn from_call(Call { grid, .. }: &Call) -> Self {
        assert!((5..=100).contains(&grid.len()) && grid[0].len() == grid.len());
        assert_ne!(solution(grid), Ok(0));
        Map::new(grid).unwrap()
    }
}

/// Every check in these tests is also held to the promised time.
fn judge<P: FromCall>(mut behave: impl FnMut(&P, Isolation) -> (Ending, Duration)) -> Outcome<P> {
    let clock = Clock::default();
    let behave = |call: &Call, isolation| behave(&P::from_call(call), isolation);
    let outcome = check(&mut Pretender { clock: &clock, behave }, SETTINGS, &clock).unwrap();
    assert!(clock.elapsed() < SETTINGS.budget + 4 * SETTINGS.time_limit + 5 * SECOND);
    outcome
}

fn fault<P: FromCall>(answer: impl Fn(&P) -> usize) -> Finding<P> {
    judge(|input, _| (number(answer(input)), QUICK)).finding.expect("a fault")
}

/// No route is returned as -1.
fn number(answer: usize) -> Ending {
    Ending::Integer(answer as i64)
}

fn id<P: Judged>(finding: &Finding<P>) -> Option<&str> {
    finding.diagnosis.as_ref().map(|diagnosis| diagnosis.id)
}

fn crash(stack_overflow: bool) -> Ending {
    Ending::Crash { trace: String::new(), stack_overflow }
}

/// A sixth as long for each pair fewer, down from 1.8 s.
fn plain_python(board: &Board) -> Duration {
    Duration::from_millis(1800) / 6_u32.pow(6 - board.scale() as u32) + QUICK
}

fn model<P: Judged>(id: &str) -> P::Model {
    P::mistakes().into_iter().find(|mistake| mistake.id == id).unwrap().models[0]
}

/// The id of every mistake, with a model or without.
pub fn ids<P: Judged>() -> Vec<&'static str> {
    let mut rng = Rng::seed_from_u64(0);
    let gapped = P::gapped(rng.clone()).and_then(|mut family| family.inputs.next());
    let input = gapped.unwrap_or_else(|| P::fragile(&mut rng));
    let run = Run { ending: crash(true), elapsed: QUICK, prints: String::new() };
    let experiment =
        P::experiment(&Trial { input, expected: 1, run }, &mut rng).map(|test| test.id);
    let modelled = P::mistakes().into_iter().map(|mistake| mistake.id);
    modelled.chain(experiment).chain(P::STEEP_GROWTH.map(|(id, _)| id)).collect()
}

fn families<P: Judged>() -> impl Iterator<Item = super::search::Family<P>> {
    let mut rng = Rng::seed_from_u64(0);
    P::families(&mut rng).into_iter().chain(P::gapped(rng))
}

pub fn family_names<P: Judged>() -> Vec<&'static str> {
    families::<P>().map(|family| family.name).chain(["examples", "largest"]).collect()
}
