//! Which faults are named, and which are rightly left unknown.

use fewest_puzzles::IllegalMove;
use fewest_puzzles::robot::Move;

use super::*;
use crate::Fault::{Listed, Unlisted};

const CHEAPER: Fault = Listed("cheaper-order-only");

fn every_mistake_is_named<P: Legal>(largest: impl Fn(&Fault) -> usize) {
    let mut mistakes = P::mistakes();
    mistakes.retain(|mistake| !matches!(mistake.fault, Fault::Moves(..)));
    for forms in mistakes.chunk_by(|one, other| one.fault == other.fault) {
        // Where the forms are many they are much alike, so a few stand for all.
        for (form, mistake) in forms.iter().enumerate().step_by(forms.len().div_ceil(2)) {
            let finding = fault(unlucky::<P>(P::Model::with([mistake])));
            let fault = &mistake.fault;
            assert_eq!(faults(&finding), std::slice::from_ref(fault), "form {form}");
            let scale = finding.trial.input.scale();
            assert!(
                scale <= largest(fault),
                "{fault}, form {form}, shrank only to the scale {scale}: raise its limit below"
            );
            let has_no_route = matches!(fault, Unlisted(_) | Listed("board-not-restored"));
            assert!(
                has_no_route || finding.diagnosis.picture.is_some(),
                "{fault}, form {form}, is listed and has no picture"
            );
        }
    }
}

#[test]
fn every_card_mistake_is_named_and_nearly_all_on_two_pairs() {
    every_mistake_is_named::<Board>(|it| if *it == Listed("only-towards-target") { 4 } else { 2 });
}

#[test]
fn every_robot_mistake_is_named_and_a_misread_rule_on_a_tiny_map() {
    every_mistake_is_named::<Map>(|fault| match fault {
        Listed("joined-key" | "visited-per-cell") => 30,
        _ => 6,
    });
}

/// Each broken move that the suite tests for is named alone, and drawn with that move marked.
fn every_broken_move_is_named<P: Legal>(rules: usize) {
    let mut probes = Vec::new();
    for note in P::suite().iter().flat_map(|case| &case.notes) {
        if let Note::Catches(Fault::Moves(flaw @ (Flaw::Missing | Flaw::Unchecked), kinds)) = note
            && !probes.contains(&(*flaw, kinds[0]))
        {
            probes.push((*flaw, kinds[0]));
        }
    }
    assert_eq!(probes.len(), rules);
    for (flaw, kind) in probes {
        let broken = [Fault::Moves(flaw, vec![kind])];
        let finding = fault(unlucky::<P>(model::<P>(&broken)));
        assert_eq!(faults(&finding), broken);
        match (finding.diagnosis.picture, flaw) {
            (Some(Picture::Needed { position, step }), Flaw::Missing)
            | (Some(Picture::Illegal { position, step, .. }), Flaw::Unchecked) => {
                assert_eq!(position.move_kind(step), kind);
            }
            _ => panic!("{broken:?} is not drawn"),
        }
    }
}

#[test]
fn every_broken_key_is_named_and_drawn() {
    every_broken_move_is_named::<Board>(12);
}

#[test]
fn every_broken_move_of_the_robot_is_named_and_drawn() {
    every_broken_move_is_named::<Map>(32);
}

#[test]
fn two_faults_are_both_named() {
    fn both<P: Legal>(two: [Fault; 2]) {
        let named = faults(&fault(unlucky::<P>(model::<P>(&two))));
        assert!(named.len() == 2 && two.iter().all(|it| named.contains(it)), "{two:?} {named:?}");
    }
    both::<Board>([CHEAPER, Listed("enter-not-counted")]);
    both::<Board>([Listed("row-col-swapped"), Listed("ctrl-needs-card")]);
    both::<Map>([Listed("turn-ignores-corner"), Listed("must-end-horizontal")]);
    both::<Map>(["missing:v-cw1", "unchecked:h-cw1"].map(named::<Map>));
}

#[test]
fn the_marked_move_is_the_illegal_one() {
    let finding = fault(unlucky::<Map>(model::<Map>(&[Listed("turn-ignores-corner")])));
    let Some(Picture::Illegal { mut position, step, .. }) = finding.diagnosis.picture else {
        panic!("no illegal move is drawn")
    };
    assert!(matches!(step, Move::Turn(..)));
    assert!(matches!(position.play(step), Err(IllegalMove::SweepsWall(_))));
}

#[test]
fn a_shortcut_within_a_pair_is_marked_where_one_pair_is_begun_from_its_other_card() {
    let (rng, mut shown) = (&mut Rng::seed_from_u64(1), 0);
    for fault in [CHEAPER, Listed("nearest-card-first"), Listed("one-order-only")] {
        let model = model::<Board>(&[fault]);
        for board in (0..400).map(|_| model.sample(rng)).filter(|it| model.may_fail(it)) {
            let Comparison { mistaken, best, at, divergence } = model.comparison(&board).unwrap();
            let Divergence::OtherCard(other) = divergence else { panic!("{divergence:?}") };
            let turned = mistaken[at].cells[0];
            assert_eq!(mistaken[at].made, Some(fewest_puzzles::cards::Key::Enter));
            assert!(turned != other && board.label(turned) == board.label(other));
            assert!(best.len() == board.answer() + 1 && mistaken.len() > best.len());
            shown += 1;
        }
    }
    assert!(shown > 50);
}

#[test]
fn a_mistake_that_explains_the_smallest_inputs_is_named_with_what_it_leaves() {
    let cheaper = unlucky::<Board>(model::<Board>(&[CHEAPER]));
    let slips = |board: &Board| board.scale() > 2 && board.cursor().col == 1;
    let finding = fault(|board: &Board| cheaper(board) + 3 * usize::from(slips(board)));
    let [Cause { fault: CHEAPER, evidence }] = &finding.diagnosis.causes[..] else { panic!() };
    assert!(matches!(evidence, Evidence::Model { unexplained: 1.., .. }));
}

#[test]
fn a_mistake_that_leaves_many_small_failures_is_no_cause() {
    let cheaper = unlucky::<Board>(model::<Board>(&[CHEAPER]));
    let finding = fault(|it: &Board| cheaper(it) + 3 * usize::from(it.cursor().row == 3));
    assert_eq!(faults(&finding), []);
}

#[test]
fn answers_that_are_wrong_for_no_reason_get_no_cause() {
    fn scrambled<P: Legal>(salt: usize, one_in: usize, wrong: fn(usize) -> usize) {
        let finding = fault(|input: &P| {
            let digits = format!("{input:?}").into_bytes();
            let hash = digits.iter().fold(salt, |sum, &it| (sum * 31 + usize::from(it)) % 10_007);
            if hash % one_in == 0 { wrong(input.answer()) } else { input.answer() }
        });
        assert_eq!(finding.diagnosis.causes, [], "{salt} {one_in}");
    }
    for (salt, one_in) in [2, 12].into_iter().enumerate() {
        for wrong in [|right| right + 1, |_| 0] {
            scrambled::<Board>(salt, one_in, wrong);
            scrambled::<Map>(salt, one_in, wrong);
        }
    }
}

/// Both answers would suit a robot that only slides right, through walls, and gives up at the edge.
#[test]
fn a_model_that_never_finds_a_route_is_no_cause() {
    let found = fault(|map: &Map| if map.is_free((1, 1).into()) { map.scale() - 2 } else { 0 });
    assert_eq!(faults(&found), []);
}

#[test]
fn a_solution_that_always_crashes_is_blamed_for_no_move() {
    let finding = judge(|_: &Map, _| (crash(false), QUICK)).finding.unwrap();
    assert_eq!(finding.diagnosis.causes, []);
    assert!(matches!(finding.diagnosis.example, Some((1, _))));
}

#[test]
fn one_value_for_every_input_is_named_as_that() {
    let finding = fault(|_: &Map| 0);
    assert_eq!(faults(&finding), [Fault::CONSTANT]);
    assert!(finding.diagnosis.observations.contains(&Observation::NoRoute));
}

#[test]
fn an_unknown_fault_is_shrunk_and_described() {
    let finding = fault(|board: &Board| board.answer() + 2 * usize::from(board.scale() >= 4));
    assert_eq!((finding.trial.input.scale(), faults(&finding)), (4, vec![]));
    let seen = finding.diagnosis.observations;
    let [Observation::From { scale: 4, .. }, Observation::Tally { high, low, .. }] = seen[..]
    else {
        panic!("{seen:?}")
    };
    assert_eq!((high.least, high.most, low.count), (2, 2, 0));
}

#[test]
fn the_tally_counts_every_kind_of_failure() {
    let outcome = judge(|board: &Board, _| {
        let right = board.answer();
        let endings = [number(right + 2), number(right - 1), Ending::Nothing, crash(false)];
        (endings[board.cursor().col].clone(), QUICK / 2)
    });
    let seen = outcome.finding.unwrap().diagnosis.observations;
    let Some(&Observation::Tally { inputs, high, low, no_count, crashes }) = seen.last() else {
        panic!("{seen:?}")
    };
    let counts = [high.count, low.count, no_count, crashes];
    assert!(!counts.contains(&0) && counts.iter().sum::<usize>() == inputs, "{seen:?}");
}

#[test]
fn a_fault_that_the_counterexample_does_not_show_is_not_its_cause() {
    let (official, first) = (&Board::suite()[..2], &Board::suite()[2].input);
    let gaps: &dyn Fn(&Board) -> usize = &|it| if it.is_unusual() { 0 } else { it.answer() };
    let swapped = unlucky::<Board>(model::<Board>(&[Listed("row-col-swapped")]));
    for (id, answer) in [("label-gaps", gaps), ("row-col-swapped", &swapped)] {
        let finding = fault(|it: &Board| match it {
            _ if official.iter().any(|case| case.input == *it) => it.answer(),
            // No mistake gives 1, so the first test of one pair fails for a reason of its own.
            _ if it == first => 1,
            _ => answer(it),
        });
        assert_eq!((&finding.trial.input, faults(&finding)), (first, vec![Listed(id)]));
        assert_eq!(finding.diagnosis.causes, []);
    }
}

#[test]
fn steep_growth_on_open_maps_explains_a_small_map_whose_route_is_long() {
    let time = |map: &Map| Duration::from_micros(2_u64.pow(map.answer().min(40) as u32) / 1000);
    let finding = judge(|map: &Map, _| (number(map.answer()), QUICK / 25 + time(map))).finding;
    assert_eq!(finding.unwrap().diagnosis.causes[0].fault, Listed("slow-growth"));
}

#[test]
fn an_array_that_is_too_short_for_label_5_is_not_blamed_on_gaps() {
    let has_5 = |board: &Board| board.cards().any(|(_, label)| label >= 5);
    assert_eq!(faults(&fault(|it: &Board| if has_5(it) { 0 } else { it.answer() })), []);
}

#[test]
fn steep_growth_is_not_the_cause_of_a_hang_on_a_small_map() {
    let hanging = Map::suite().iter().find(|case| case.input.scale() == 6).unwrap();
    let outcome = judge(|map: &Map, _| {
        let growing = Duration::from_secs_f64(20.0 * (map.scale() as f64 / 100.0).powi(4));
        let hangs = *map == hanging.input;
        (number(map.answer()), if hangs { 1000 * SECOND } else { growing })
    });
    let finding = outcome.finding.unwrap();
    assert_eq!((finding.trial.input.scale(), faults(&finding)), (6, vec![Listed("slow-growth")]));
    assert_eq!(finding.diagnosis.causes, []);
}

#[test]
fn the_best_route_beside_a_mistake_is_the_one_that_is_drawn_above_it() {
    let rng = &mut Rng::seed_from_u64(1);
    for fault in [CHEAPER, Listed("greedy-nearest-pair"), Listed("enter-not-counted")] {
        let model = model::<Board>(&[fault]);
        for board in (0..400).map(|_| model.sample(rng)).filter(|it| model.may_fail(it)) {
            let best = model.comparison(&board).unwrap().best;
            assert!(best.iter().filter_map(|step| step.made).eq(&board.solve().unwrap()));
        }
    }
}

#[test]
fn a_fault_on_gaps_alone_is_named_and_never_hides_another() {
    let ignoring = |board: &Board| if board.is_unusual() { 0 } else { board.answer() };
    let finding = fault(ignoring);
    assert_eq!((faults(&finding), finding.only_unusual), (vec![Listed("label-gaps")], true));
    assert_eq!(finding.trial.input.scale(), 1);

    let finding = fault(|board: &Board| ignoring(board).min(25));
    assert!(!finding.only_unusual && !finding.trial.input.is_unusual());
}

#[test]
fn an_infinity_that_is_too_small_is_seen() {
    let finding = fault(|board: &Board| board.answer().min(25));
    assert_eq!(finding.diagnosis.observations, [Observation::Capped { value: 25 }]);
}

#[test]
fn a_fault_on_label_6_shrinks_to_one_pair_and_is_not_blamed_on_gaps() {
    let has_6 = |board: &Board| board.cards().any(|(_, label)| label == 6);
    let finding = fault(|board: &Board| if has_6(board) { 0 } else { board.answer() });
    assert_eq!((finding.trial.input.scale(), faults(&finding)), (1, vec![]));
    assert!(!finding.only_unusual);
    assert!(matches!(
        finding.diagnosis.observations[..],
        [_, Observation::Only { feature: Feature::Label6, .. }, _]
    ));
}

#[test]
fn an_overflow_is_deep_recursion_only_if_short_routes_pass() {
    for (depth, expected) in [(900, vec![Listed("deep-recursion")]), (8, vec![])] {
        let outcome = judge(|map: &Map, _| {
            (if map.answer() > depth { crash(true) } else { number(map.answer()) }, QUICK)
        });
        assert_eq!(faults(&outcome.finding.unwrap()), expected);
    }
}

#[test]
fn a_model_with_no_mistake_agrees_with_the_solver() {
    let rng = &mut Rng::seed_from_u64(1);
    for _ in 0..200 {
        assert!(!model::<Board>(&[]).may_fail(&Board::small(rng)));
        assert!(!model::<Map>(&[]).may_fail(&Map::small(rng)));
    }
}

#[test]
fn an_answer_that_changes_with_the_numbering_of_the_pairs_is_seen_and_is_no_cause() {
    let finding = fault(|board: &Board| {
        let first_label = board.cards().next().unwrap().1;
        board.answer() + 3 * usize::from(board.scale() > 1 && first_label == 1)
    });
    assert!(matches!(finding.diagnosis.observations[0], Observation::Relabelled { .. }));
    assert_eq!(faults(&finding), []);
}

#[test]
fn routes_that_are_far_too_long_are_seen_and_are_no_cause() {
    let walls = |map: &Map| map.size().cells().filter(|&cell| !map.is_free(cell)).count();
    let finding = fault(|map: &Map| map.answer() + walls(map));
    assert!(matches!(finding.diagnosis.observations[0], Observation::FarTooHigh { .. }));
    assert_eq!(faults(&finding), []);
}

#[test]
fn a_turn_that_lands_on_the_wrong_cells_gets_no_other_move_blamed_alone() {
    let real = named::<Map>("missing:v-ccw2");
    for form in Map::mistakes().iter().filter(|it| it.fault == real).step_by(2) {
        for named in faults(&fault(unlucky::<Map>(Model::with([form])))) {
            let Fault::Moves(_, names) = &named else { panic!("{named:?}") };
            assert!(names.iter().any(|it| it.to_string() == "v-ccw2"), "{named:?}");
        }
    }
}

#[test]
fn a_slow_solution_gets_its_cause_once_there_is_time_for_enough_answers() {
    let slip = [Listed("no-sideways-slide")];
    let named_in = |diagnosis| {
        let answer = unlucky::<Map>(model::<Map>(&slip));
        let behave = |map: &Map, _| (number(answer(map)), SECOND / 3);
        faults(
            &judge_with(Settings { diagnosis, ..SETTINGS }, Machine::IDLE, behave)
                .0
                .finding
                .unwrap(),
        )
    };
    assert_eq!(named_in(5 * SECOND), []);
    assert_eq!(named_in(20 * SECOND), slip);
}

/// What is named for `answer` under each of several seeds other than the default.
fn faults_by_seed<P: Legal>(answer: impl Fn(&P) -> usize) -> impl Iterator<Item = Vec<Fault>> {
    (1..=4).map(move |seed| {
        let behave = |input: &P, _| (number(answer(input)), QUICK / 2);
        faults(&judge_with(Settings { seed, ..SETTINGS }, Machine::IDLE, behave).0.finding.unwrap())
    })
}

#[test]
fn the_same_faults_are_named_whatever_the_seed() {
    fn holds<P: Legal>(names: &[&str]) {
        let real: Vec<_> = names.iter().map(|name| named::<P>(name)).collect();
        for found in faults_by_seed(unlucky::<P>(model::<P>(&real))) {
            assert!(
                found.len() == real.len() && real.iter().all(|it| found.contains(it)),
                "{found:?}"
            );
        }
    }
    holds::<Board>(&["cheaper-order-only"]);
    holds::<Board>(&["row-col-swapped", "nearest-card-first"]);
    holds::<Map>(&["missing:v-cw1"]);
    holds::<Map>(&["turn-ignores-corner", "must-end-horizontal"]);
}

#[test]
fn a_fault_with_no_model_gets_no_cause_whatever_the_seed() {
    let cards = faults_by_seed(|it: &Board| it.answer() + usize::from(it.cursor().row == 2));
    let robot = faults_by_seed(|it: &Map| it.answer() + usize::from(!it.is_free((2, 2).into())));
    assert_eq!(cards.chain(robot).flatten().collect::<Vec<_>>(), []);
}
