//! No pass after a hang or a cut-short list of fixed tests, and no blame for a busy machine.

use super::*;

const BUSY: u32 = 5;
const HANG: (Ending, Duration) = (Ending::Nothing, Duration::MAX);

fn right<P: Problem>(input: &P, time: Duration) -> (Ending, Duration) {
    (number(input.answer()), time)
}

/// So many seconds on the largest map, and less by this power of the side.
fn growing(map: &Map, seconds: f64, power: i32) -> Duration {
    QUICK / 25 + Duration::from_secs_f64(seconds * (map.scale() as f64 / 100.0).powi(power))
}

#[test]
fn a_hang_at_any_one_size_is_found_behind_a_slow_smaller_size() {
    for hangs in 3..=6 {
        let outcome = judge(|board: &Board, _| match board.scale() {
            pairs if pairs == hangs => HANG,
            pairs if pairs == hangs - 1 && pairs > 2 => right(board, 3 * SECOND / 2),
            _ => right(board, QUICK),
        });
        let finding = outcome.finding.unwrap_or_else(|| panic!("{hangs}: {:?}", outcome.stop));
        assert_eq!((finding.trial.verdict(), finding.trial.input.scale()), (Verdict::Slow, hangs));
        assert!(!finding.site_may_accept() || hangs == 6);
    }
}

#[test]
fn a_hang_on_a_few_inputs_of_a_size_that_is_otherwise_quick_is_found() {
    let hangs = |board: &Board| board.scale() == 6 && board.cursor().row == 1;
    let outcome =
        judge(|board: &Board, _| if hangs(board) { HANG } else { right(board, QUICK / 9) });
    let finding = outcome.finding.unwrap();
    assert!(hangs(&finding.trial.input) && !finding.site_may_accept());
}

#[test]
fn eight_seconds_on_the_largest_input_pass_and_what_was_given_up_is_counted() {
    let cards =
        judge(|board: &Board, _| right(board, 8 * SECOND / 9_u32.pow(6 - board.scale() as u32)));
    assert!(passed(&cards) && cards.coverage.given_up > 0);
    assert_eq!(cards.coverage.cpu_on_largest.map(|cpu| cpu.as_secs()), Some(8));
    for power in [2, 4] {
        assert!(passed(&judge(|map: &Map, _| right(map, growing(map, 8.0, power)))), "{power}");
    }
}

#[test]
fn a_busy_machine_makes_a_right_solution_pass_or_inconclusive() {
    for (seconds, stop) in [(1, None), (4, Some(Stop::OutOfTime))] {
        let machine = Machine { load: BUSY, ..Machine::IDLE };
        let (outcome, _) =
            judge_on(machine, |board: &Board, _| right(board, plain_python(board) * seconds));
        assert!(outcome.finding.is_none());
        assert_eq!(
            (outcome.stop, outcome.coverage.cpu_on_largest.is_some()),
            (stop, stop.is_none())
        );
    }
}

#[test]
fn the_fixed_tests_all_run_or_there_is_no_verdict() {
    let last = crate::suite::fixed_tests::<Board>().last().unwrap();
    for (load, is_found) in [(4 * BUSY, true), (40 * BUSY, false)] {
        let (outcome, _) = judge_on(Machine { load, ..Machine::IDLE }, |board: &Board, _| {
            (number(board.answer() + usize::from(*board == last)), QUICK)
        });
        assert_eq!(outcome.finding.is_some(), is_found);
        assert!(!passed(&outcome));
    }
}

#[test]
fn a_failure_by_chance_is_wrong_with_how_often() {
    let mut calls = 0;
    let outcome = judge(|map: &Map, _| {
        calls += 1;
        (number(map.answer() + usize::from(calls % 10 == 0)), QUICK)
    });
    assert_eq!(outcome.unrepeated(), []);
    let finding = outcome.finding.unwrap();
    assert_eq!(finding.repeats, Some(Repeats { failures: 2, runs: 20 }));
    assert!(finding.diagnosis.causes.is_empty() && finding.diagnosis.observations.is_empty());
}

#[test]
fn an_index_out_of_bounds_is_a_warning_unless_it_alone_sets_the_failures_apart() {
    let check = |goes_outside: fn(&Board) -> bool, fails: fn(&Board) -> bool| {
        let machine = Machine { load: 1, goes_outside: Some(goes_outside) };
        let (outcome, _) = judge_on(machine, |board: &Board, _| {
            (number(board.answer() + 7 * usize::from(fails(board))), QUICK)
        });
        let causes = outcome.finding.as_ref().map(faults);
        (outcome.memory_warnings().next().map(|(_, trace)| trace.text.clone()), causes)
    };
    let (warning, in_a_corner) = (Some("line 7".into()), |it: &Board| it.cursor() == (3, 3).into());
    assert_eq!(check(|_| false, |_| false), (None, None));
    assert_eq!(check(|_| true, |_| false), (warning.clone(), None));
    assert_eq!(check(|_| true, in_a_corner), (warning, Some(vec![])));
    assert_eq!(check(in_a_corner, in_a_corner), (None, Some(vec![Fault::OUT_OF_BOUNDS])));
}

#[test]
fn steep_growth_is_named_and_mere_slowness_is_not() {
    for (power, expected) in [(4, vec![Fault::Listed("slow-growth")]), (2, vec![])] {
        let finding = judge(|map: &Map, _| right(map, growing(map, 20.0, power))).finding.unwrap();
        assert_eq!((finding.trial.verdict(), faults(&finding)), (Verdict::Slow, expected));
        assert!(finding.site_may_accept());
        assert!(finding.growth.unwrap().timings.is_sorted_by_key(|timing| timing.cpu));
    }
}

#[test]
fn a_hang_on_the_largest_map_is_not_taken_for_growth() {
    let outcome = judge(|map: &Map, _| match map.scale() {
        100 => HANG,
        _ => right(map, growing(map, 0.1, 2)),
    });
    let finding = outcome.finding.unwrap();
    assert!(faults(&finding).is_empty() && !finding.site_may_accept());
}

#[test]
fn an_exponential_time_is_reported_on_a_small_map() {
    let time = |map: &Map| Duration::from_micros(4_u64.pow(map.answer().min(25) as u32) / 8);
    let finding = judge(|map: &Map, _| right(map, QUICK / 25 + time(map))).finding.unwrap();
    assert!(finding.trial.input.scale() <= 9 && !finding.site_may_accept());
    assert_eq!(faults(&finding), [Fault::Listed("slow-growth")]);
}

#[test]
fn a_slow_verdict_waits_out_the_time_limit_once() {
    let time = |map: &Map| Duration::from_micros(2_u64.pow(map.answer().min(40) as u32));
    let (outcome, took) =
        judge_on(Machine::IDLE, |map: &Map, _| right(map, QUICK / 25 + time(map)));
    assert_eq!(faults(&outcome.finding.unwrap()), [Fault::Listed("slow-growth")]);
    assert!(took < SETTINGS.budget + 2 * SETTINGS.time_limit, "{took:?}");
}

#[test]
fn the_kind_of_map_that_was_slow_is_the_one_that_is_timed() {
    let outcome = judge(|map: &Map, _| {
        let steps =
            if map.features().contains(&Feature::NoWalls) { 0.0 } else { map.answer() as f64 };
        right(map, QUICK / 25 + Duration::from_secs_f64(steps * steps / 4e6))
    });
    let finding = outcome.finding.unwrap();
    assert_eq!(faults(&finding), [Fault::Listed("slow-growth")]);
    assert_eq!(finding.growth.unwrap().kind, Some(fewest_puzzles::robot::Kind::Weave));
}

#[test]
fn an_early_failure_of_a_slow_solution_is_reported_within_the_time_limit_and_five_seconds() {
    let (outcome, time) =
        judge_on(Machine::IDLE, |map: &Map, _| (number(2 * map.answer()), 3 * SECOND / 2));
    assert_eq!(outcome.finding.unwrap().trial.verdict(), Verdict::Wrong);
    assert!(time < SETTINGS.time_limit + 5 * SECOND, "{time:?}");
}

#[test]
fn steep_growth_is_named_though_a_runtime_speeds_up_on_the_way() {
    let outcome = judge(|map: &Map, _| {
        let interpreted = growing(map, 200.0, 4).min(3 * SECOND / 2);
        right(map, interpreted + growing(map, 20.0, 4))
    });
    assert_eq!(faults(&outcome.finding.unwrap()), [Fault::Listed("slow-growth")]);
}
