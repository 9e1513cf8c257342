//! The parts of the diagnosis, on answers that are made up and with no solution to run.

use std::time::Duration;

use fewest_puzzles::cards::Board;
use rand::SeedableRng;

use super::direct::constant;
use super::observe::{Observation, in_common};
use super::support::{MIN_MATCHES, Support, accounts_for};
use super::theory::{Fitter, Theory};
use crate::mistake::Mistake;
use crate::{Contest, Diagnosable, Ending, Evidence, Feature, Model, Rng, Run, Trial};

type Mistakes = [Mistake<<Board as Diagnosable>::Model>];

/// The first form of each of the faults.
fn theory<'a>(mistakes: &'a Mistakes, names: &[&str]) -> Theory<'a, Board> {
    let first = |name: &&str| mistakes.iter().find(|it| it.fault.to_string() == *name).unwrap();
    Theory(names.iter().map(first).collect())
}

fn trial(input: Board, answer: i64) -> Trial<Board> {
    let (ending, time) = (Ending::Integer(answer), Duration::ZERO);
    let run = Run { ending, elapsed: time, cpu: time, prints: String::new() };
    Trial { expected: input.answer(), input, run }
}

/// What `answer` gives on 150 small boards, with the failures first.
fn trials(answer: impl Fn(&Board) -> i64) -> Vec<Trial<Board>> {
    let rng = &mut Rng::seed_from_u64(1);
    let boards = (0..150).map(|_| Board::small(rng));
    let mut trials: Vec<_> = boards.map(|board| trial(board.clone(), answer(&board))).collect();
    trials.sort_by_key(|trial| !trial.failed());
    trials
}

fn trials_of(theory: &Theory<Board>) -> Vec<Trial<Board>> {
    trials(|board| *theory.model().answers(board).end())
}

#[test]
fn the_fitter_finds_the_mistakes_behind_the_answers_and_no_more() {
    let mistakes = Board::mistakes();
    for names in [&[][..], &["ctrl-needs-card"], &["enter-not-counted", "row-col-swapped"]] {
        let trials = trials_of(&theory(&mistakes, names));
        let found = Fitter::new(&mistakes, &trials).improve(Theory::EMPTY);
        let mut found: Vec<_> = found.0.iter().map(|it| it.fault.to_string()).collect();
        found.sort();
        assert_eq!(found, names);
    }
}

#[test]
fn one_answer_leaves_a_mistake_more_rivals_than_many_do() {
    let mistakes = Board::mistakes();
    let real = theory(&mistakes, &["row-col-swapped"]);
    let trials = trials_of(&real);
    let rivals = |trials| Fitter::new(&mistakes, trials).rivals(&real, real.0[0]).len();
    assert!(rivals(&trials[..1]) > 0);
    assert_eq!(rivals(&trials), 0);
}

#[test]
fn a_mistake_needs_enough_matches_and_at_that_number_no_contradiction() {
    let mistakes = Board::mistakes();
    let real = theory(&mistakes, &["ctrl-needs-card"]);
    let trials = trials_of(&real);
    let is_enough = |trials: Vec<_>| Support::of(real.0[0], &real, &trials).is_enough();
    assert!(is_enough(trials[..MIN_MATCHES].iter().collect()));
    assert!(!is_enough(trials[1..MIN_MATCHES].iter().collect()));
    let right = trial(trials[MIN_MATCHES].input.clone(), trials[MIN_MATCHES].expected as i64);
    assert!(!is_enough(trials[..MIN_MATCHES].iter().chain([&right]).collect()));
}

#[test]
fn a_mistake_is_a_cause_or_a_clue_or_nothing_by_how_many_answers_it_leaves() {
    let mistakes = Board::mistakes();
    let real = theory(&mistakes, &["ctrl-needs-card"]);
    let evidence = |spoilt: usize| {
        let mut trials = trials_of(&real);
        trials.iter_mut().rev().take(spoilt).for_each(|it| it.run.ending = Ending::Integer(90));
        let trials: Vec<_> = trials.iter().collect();
        Support::of(real.0[0], &real, &trials).evidence(real.model(), &trials)
    };
    assert!(matches!(evidence(1), Some(Evidence::Model { unexplained: 1, .. })));
    assert!(matches!(evidence(20), Some(Evidence::Clue { unexplained: 20, .. })));
    assert_eq!(evidence(60), None);
}

#[test]
fn a_mistake_that_matters_only_where_another_does_is_not_a_second_fault() {
    let mistakes = Board::mistakes();
    let both = theory(&mistakes, &["row-col-swapped", "ctrl-needs-card"]);
    let [first, second] = [0, 1].map(|it| Theory::<Board>(vec![both.0[it]]).model());
    let trials = trials_of(&both);
    let stands_alone =
        |trials: Vec<_>| Support::of(both.0[1], &both, &trials).stands_alone(both.0[1], &both);
    assert!(stands_alone(trials.iter().collect()));
    let joint = trials.iter().filter(|it| first.may_fail(&it.input) && !second.may_fail(&it.input));
    assert!(!stands_alone(joint.collect()));
}

#[test]
fn a_mistake_accounts_only_for_an_answer_that_is_wrong_in_its_own_direction() {
    let mistakes = Board::mistakes();
    let real = theory(&mistakes, &["ctrl-needs-card"]);
    let trials = trials_of(&real);
    let accounts = |Trial { input, expected, .. }: &Trial<Board>, error: i64| {
        accounts_for(real.0[0], &real, &trial(input.clone(), *expected as i64 + error))
    };
    let (failure, pass) = (&trials[0], trials.last().unwrap());
    assert_eq!(
        [accounts(failure, 20), accounts(failure, -1), accounts(pass, 1)],
        [true, false, false]
    );
}

#[test]
fn one_value_is_a_constant_only_over_several_right_answers() {
    let trials = trials(|_| 0);
    assert!(constant(&trials).is_some() && constant(&trials[..4]).is_none());
}

#[test]
fn a_feature_that_sets_the_failures_apart_is_seen() {
    let trials = trials(|it| it.answer() as i64 + i64::from(it.label(it.cursor()).is_some()));
    assert!(matches!(
        in_common(&trials)[0],
        Observation::Only { feature: Feature::StartsOnCard, .. }
    ));
}
