//! What the search covers, whom it accuses, and how long it takes.

use super::*;

#[test]
fn a_slow_right_card_solution_passes_and_meets_every_size_and_the_most_keys() {
    let mut sizes = [0; 7];
    let outcome = judge(|board: &Board, _| {
        sizes[board.scale()] += 1;
        (number(board.answer()), plain_python(board))
    });
    assert!(passed(&outcome));
    assert!(sizes[1..].iter().all(|&cases| cases >= 2), "{sizes:?}");
    assert_eq!(outcome.coverage.longest, 33);
}

#[test]
fn a_right_robot_solution_passes_and_meets_every_side_and_the_longest_routes() {
    let mut unmet: Vec<_> = (5..=100).collect();
    let outcome = judge(|map: &Map, _| {
        unmet.retain(|&side| side != map.scale());
        (number(map.answer()), QUICK / 2)
    });
    assert!(passed(&outcome));
    assert_eq!(unmet, [0_usize; 0]);
    assert!(outcome.coverage.longest > 9_000);
}

#[test]
fn a_largest_input_that_passes_within_the_budget_is_not_run_again() {
    let mut runs = Vec::new();
    let (outcome, time) = judge_on(Machine::IDLE, |board: &Board, isolation| {
        runs.extend(Board::largest().contains(board).then_some(isolation));
        (number(board.answer()), plain_python(board) / 4)
    });
    assert_eq!(runs, [Isolation::NewProcess; 2]);
    assert_eq!(outcome.coverage.cpu_on_largest, Some(plain_python(&Board::largest()[0]) / 4));
    assert!(time < SETTINGS.budget + SECOND / 2, "{time:?}");
}

#[test]
fn a_failure_that_a_new_process_does_not_repeat_accuses_nobody() {
    let outcome = judge(|board: &Board, isolation| match isolation {
        Isolation::FreshState => (crash(false), QUICK),
        Isolation::NewProcess => (number(board.answer()), 4 * QUICK),
    });
    assert!(passed(&outcome));
    assert!(outcome.unrepeated().iter().all(|it| it.failures == 0 && it.runs > 10));
    assert_eq!(outcome.unrepeated().len(), 3);
}

#[test]
fn a_shrunk_failure_must_be_repeated_by_a_new_process_too() {
    let outcome = judge(|board: &Board, isolation| {
        let from = if isolation == Isolation::NewProcess { 3 } else { 2 };
        (number(board.answer() + usize::from(board.scale() >= from)), QUICK)
    });
    assert_eq!(outcome.finding.unwrap().trial.input.scale(), 3);
}

#[test]
fn a_timeout_on_a_smallest_input_ends_the_search_with_no_diagnosis() {
    let outcome = judge(|_: &Map, _| (Ending::Nothing, Duration::MAX));
    let finding = outcome.finding.unwrap();
    assert!(finding.never_finishes() && faults(&finding).is_empty());
    assert_eq!(outcome.coverage.cases(), 1);
}

#[test]
fn a_wrong_answer_comes_before_slowness() {
    let outcome = judge(|board: &Board, _| match board.scale() {
        5.. => (Ending::Nothing, Duration::MAX),
        _ => (number(board.answer() + usize::from(board.is_unusual())), QUICK),
    });
    assert_eq!(outcome.finding.unwrap().trial.verdict(), Verdict::Wrong);
}

#[test]
fn a_solution_that_takes_nearly_the_limit_on_everything_still_ends_in_time() {
    for offset in [0, 1] {
        let outcome = judge(|map: &Map, _| (number(map.answer() + offset), 9 * SECOND));
        assert_eq!(outcome.finding.is_some(), offset == 1);
    }
}

#[test]
fn the_counterexample_does_not_depend_on_the_solutions_speed() {
    let [fast, slow] = [1, 3].map(|millis| {
        let outcome = judge(|board: &Board, _| {
            let slips = board.answer() == 11 && board.cursor() == fewest_puzzles::Cell::new(1, 2);
            (number(board.answer() + usize::from(slips)), Duration::from_millis(millis))
        });
        (outcome.coverage.cases(), outcome.finding.unwrap().trial.input)
    });
    assert_eq!(fast, slow);
}

#[test]
fn ctrl_c_keeps_what_was_covered() {
    let mut calls = 0;
    let outcome = judge(|board: &Board, _| {
        calls += 1;
        (if calls > 20 { Ending::Interrupted } else { number(board.answer()) }, QUICK)
    });
    assert!(outcome.stop == Some(Stop::Interrupted) && outcome.finding.is_none());
    assert_eq!(outcome.coverage.cases(), 20);
}

#[test]
fn the_shares_of_the_budget_add_up() {
    assert_eq!(families::<Board>().map(|family| family.share).sum::<u32>(), 100);
    assert_eq!(families::<Map>().map(|family| family.share).sum::<u32>(), 100);
}

#[test]
fn some_early_map_needs_a_slide_back_along_each_border() {
    use fewest_puzzles::Direction::{Down, Left, Right, Up};
    use fewest_puzzles::{Puzzle, robot::Move};

    let mut unmet = vec![(Left, Up), (Left, Down), (Up, Left), (Up, Right)];
    let winding = families::<Map>().filter(|family| family.name == FamilyName::Winding);
    for mut map in winding.flat_map(|family| family.inputs.take(40)) {
        for step in map.solve().unwrap().iter() {
            let cells = map.robot().cells();
            let along = |border| cells.iter().all(|&c| map.size().neighbour(c, border).is_none());
            unmet.retain(|&(way, border)| step != Move::Slide(way) || !along(border));
            map.play(step).unwrap();
        }
    }
    assert_eq!(unmet, []);
}
