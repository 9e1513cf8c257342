//! A file with test code at its top level, and the copy without it.

use super::*;

type Answer<'a> = Box<dyn FnMut(&Map, Isolation) -> (Ending, Duration) + 'a>;

struct WithCopy<'a> {
    file: Pretender<'a, Map, Answer<'a>>,
    copy: Pretender<'a, Map, Answer<'a>>,
}

#[async_trait::async_trait(?Send)]
impl Solution<Map> for WithCopy<'_> {
    async fn run(&mut self, map: &Map, isolation: Isolation, time: TimeLimits) -> Result<Run> {
        self.file.run(map, isolation, time).await
    }

    fn without_tests(&mut self) -> Option<&mut dyn Solution<Map>> {
        Some(&mut self.copy)
    }
}

/// The file's top level takes `load_time`. Each of the two answers as its function does.
fn check(
    load_time: Duration,
    mut file: impl FnMut(&Map) -> usize,
    copy: impl Fn(&Map) -> usize,
) -> Outcome<Map> {
    let clock = Clock::default();
    let file: Answer = Box::new(|map, _| (number(file(map)), load_time + QUICK));
    let copy: Answer = Box::new(|map, _| (number(copy(map)), QUICK));
    let [file, copy] =
        [file, copy].map(|behave| Pretender { clock: &clock, machine: Machine::IDLE, behave });
    let mut solution = WithCopy { file, copy };
    let mut check = Check::new(&mut solution, SETTINGS, &clock, load_time);
    pollster::block_on(check.find()).unwrap();
    pollster::block_on(check.diagnose()).and_then(|()| pollster::block_on(check.locate())).unwrap();
    assert!(load_time + clock.now() < SETTINGS.budget + 4 * SETTINGS.time_limit + 5 * SECOND);
    check.outcome
}

fn one_too_many_from(seconds: usize) -> impl Fn(&Map) -> usize {
    move |map| map.answer() + usize::from(map.answer() >= seconds)
}

#[test]
fn a_slow_sample_runs_with_the_examples_and_the_largest_inputs_and_starves_no_search() {
    let mut as_written = Vec::new();
    let file = |map: &Map| (as_written.push(map.clone()), map.answer()).1;
    let outcome = check(2 * SECOND, file, Map::answer);
    assert!(passed(&outcome) && outcome.coverage.cases() > 100);
    assert!(official::<Map>().chain(Map::largest()).all(|map| as_written.contains(&map)));
}

#[test]
fn a_tenth_of_the_budget_runs_as_written() {
    let mut calls = 0;
    assert!(passed(&check(QUICK, |map| (calls += 1, map.answer()).1, Map::answer)));
    assert!(2 * QUICK * calls >= SETTINGS.budget / 10 && calls < 30, "{calls}");
}

#[test]
fn test_code_that_spoils_the_answers_is_the_cause_and_the_copy_is_searched() {
    let spoilt = |map: &Map| map.answer().min(7);
    let leftover = check(QUICK, spoilt, Map::answer).finding.unwrap().leftover.unwrap();
    assert!(leftover.failure.is_none() && leftover.cases > 50);
    let leftover = check(QUICK, spoilt, one_too_many_from(30)).finding.unwrap().leftover.unwrap();
    assert!(leftover.failure.unwrap().expected >= 30);
}

#[test]
fn test_code_is_not_blamed_for_a_fault_that_the_copy_has_too() {
    let finding = check(QUICK, one_too_many_from(30), one_too_many_from(30)).finding.unwrap();
    assert!(finding.leftover.is_none());
}

#[test]
fn a_broken_copy_accuses_neither_the_solution_nor_its_test_code() {
    let outcome = check(QUICK, Map::answer, |_| 0);
    assert!(passed(&outcome) && outcome.unrepeated().is_empty());
    let finding = check(QUICK, one_too_many_from(30), |_| 0).finding.unwrap();
    assert!(finding.leftover.is_none() && finding.trial.expected >= 30);
}
