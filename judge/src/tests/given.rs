//! Inputs that the user gives.

use super::*;

fn boards(count: usize) -> Vec<Board> {
    let mut rng = Rng::seed_from_u64(0);
    (0..count).map(|_| Board::small(&mut rng)).collect()
}

fn run(
    load: u32,
    inputs: Vec<Board>,
    behave: impl FnMut(&Board, Isolation) -> (Ending, Duration),
) -> Outcome<Board> {
    let clock = Clock::default();
    let machine = Machine { load, ..Machine::IDLE };
    let mut solution = Pretender { clock: &clock, machine, behave };
    pollster::block_on(run_inputs(&mut solution, inputs, SETTINGS, &clock)).unwrap().0
}

#[test]
fn a_long_list_gets_a_new_process_and_the_whole_limit_for_each_input() {
    let outcome = run(3, boards(150), |board, isolation| {
        assert_eq!(isolation, Isolation::NewProcess);
        (number(board.answer()), 9 * SECOND)
    });
    assert!(passed(&outcome));
    assert_eq!(outcome.coverage.cases(), 150);
}

#[test]
fn it_stops_at_the_first_failure_and_runs_nothing_else() {
    let (inputs, mut asked) = (boards(5), Vec::new());
    let outcome = run(1, inputs.clone(), |board, _| {
        asked.push(board.clone());
        (number(board.answer() + usize::from(asked.len() >= 3)), QUICK)
    });
    assert_eq!(asked, inputs[..3]);
    assert_eq!((outcome.coverage.cases(), &outcome.finding.unwrap().trial.input), (3, &inputs[2]));
}

#[test]
fn a_slow_run_is_a_fault_and_a_starved_one_is_no_verdict() {
    let slow = run(1, boards(2), |board, _| (number(board.answer()), 11 * SECOND));
    assert_eq!(slow.finding.unwrap().trial.verdict(), Verdict::Slow);
    let starved = run(100, boards(2), |board, _| (number(board.answer()), SECOND));
    assert!(starved.finding.is_none() && starved.stop == Some(Stop::OutOfTime));
}
