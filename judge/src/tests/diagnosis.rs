//! Which mistakes are named, and which are rightly left unknown.

use fewest_puzzles::robot::Move;

use super::*;

fn every_model_gets_its_own_id<P: Legal>(largest: impl Fn(&str) -> usize) {
    for mistake in P::mistakes() {
        // Where the forms are many they are much alike, so a few stand for all.
        let stride = 1 + mistake.models.len() / 5 * 2;
        for (form, model) in mistake.models.iter().enumerate().step_by(stride) {
            let finding = fault(|input: &P| *model.answers(input).end());
            assert_eq!(id(&finding), Some(mistake.id), "form {form}");
            assert!(finding.trial.input.scale() <= largest(mistake.id), "{} {form}", mistake.id);
            assert!(finding.diagnosis.unwrap().contrast.is_some(), "{} {form}", mistake.id);
        }
    }
}

#[test]
fn every_card_mistake_is_named_on_at_most_two_pairs() {
    every_model_gets_its_own_id::<Board>(|_| 2);
}

#[test]
fn every_robot_mistake_is_named_and_a_misread_rule_on_a_tiny_map() {
    every_model_gets_its_own_id::<Map>(|id| match id {
        "joined-key" | "visited-per-cell" => 30,
        _ => 6,
    });
}

#[test]
fn the_marked_step_is_the_illegal_one() {
    let sweeps = model::<Map>("turn-ignores-corner");
    let finding = fault(|map| *sweeps.answers(map).end());
    let Contrast { mistaken, best, at, parting } = finding.diagnosis.unwrap().contrast.unwrap();
    assert_eq!((mistaken.len() - 1, best.len() - 1), (7, 8));
    assert!(matches!(mistaken[at].made, Some(Move::Turn(..))));
    assert!(matches!(parting, Parting::Illegal(fewest_puzzles::IllegalMove::SweepsWall(_))));
}

#[test]
fn a_known_mistake_with_a_slip_on_top_is_not_named() {
    let cheaper = model::<Board>("cheaper-order-only");
    let finding = fault(|board: &Board| {
        cheaper.answers(board).end()
            + usize::from(board.cursor() == fewest_puzzles::Cell::new(3, 1))
    });
    assert_eq!(id(&finding), None);
}

#[test]
fn an_unknown_fault_is_shrunk_and_described() {
    let finding = fault(|board: &Board| board.answer() + 2 * usize::from(board.scale() >= 4));
    assert_eq!((finding.trial.input.scale(), id(&finding)), (4, None));
    let seen = finding.observations.unwrap();
    assert_eq!((seen.errors, seen.from_scale), (Some(2..=2), 4));
    assert_eq!(seen.twists, [(Twist::Relabelled, false), (Twist::Mirrored, false)]);
}

#[test]
fn a_fault_on_gaps_alone_is_named_and_never_hides_another() {
    let ignoring = |board: &Board| if board.is_unusual() { 0 } else { board.answer() };
    let finding = fault(ignoring);
    assert_eq!((id(&finding), finding.only_unusual), (Some("label-gaps"), true));
    assert_eq!(finding.trial.input.scale(), 1);

    let finding = fault(|board: &Board| ignoring(board).min(25));
    assert!(!finding.only_unusual && !finding.trial.input.is_unusual());
}

#[test]
fn a_fault_on_label_6_shrinks_to_one_pair_and_is_not_blamed_on_gaps() {
    let has_6 = |board: &Board| board.cards().any(|(_, label)| label == 6);
    let finding = fault(|board: &Board| if has_6(board) { 0 } else { board.answer() });
    assert_eq!((finding.trial.input.scale(), id(&finding)), (1, None));
    assert!(!finding.only_unusual);
}

#[test]
fn an_overflow_is_deep_recursion_only_if_short_routes_pass() {
    for (depth, expected) in [(900, Some("deep-recursion")), (8, None)] {
        let outcome = judge(|map: &Map, _| {
            (if map.answer() > depth { crash(true) } else { number(map.answer()) }, QUICK)
        });
        assert_eq!(id(&outcome.finding.unwrap()), expected);
    }
}

#[test]
fn steep_growth_is_named_and_mere_slowness_is_not() {
    for (power, expected) in [(4, Some("slow-growth")), (2, None)] {
        let outcome = judge(|map: &Map, _| {
            let seconds = 20.0 * (map.scale() as f64 / 100.0).powi(power);
            (number(map.answer()), QUICK + Duration::from_secs_f64(seconds))
        });
        let finding = outcome.finding.unwrap();
        assert_eq!((finding.trial.verdict(), id(&finding)), (Verdict::Slow, expected));
        assert!(finding.growth.is_sorted_by_key(|timing| timing.elapsed));
    }
}

#[test]
fn a_model_with_no_mistake_agrees_with_the_solver() {
    let rng = &mut Rng::seed_from_u64(1);
    for _ in 0..200 {
        assert!(!cards::CardsModel::RIGHT.may_fail(&Board::small(rng)));
        assert!(!robot::RobotModel::RIGHT.may_fail(&Map::small(rng)));
    }
}
