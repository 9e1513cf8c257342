//! The fixed tests do what their notes say.

use super::*;
use crate::suite::fixed_tests;

fn holds<P: Legal>() {
    let (suite, mistakes) = (P::suite(), P::mistakes());
    assert!(suite.len() <= 100);
    for (note, input) in suite.iter().flat_map(|it| it.notes.iter().map(|note| (note, &it.input))) {
        input.assert_legal();
        let Note::Catches(fault) = note else { continue };
        let mut forms = mistakes.iter().filter(|it| it.fault == *fault);
        let is_exposed = forms.any(|it| P::Model::with([it]).may_fail(input));
        assert!(
            is_exposed || *fault == Fault::Listed("label-gaps") && input.is_unusual(),
            "{fault}"
        );
    }
    let fixed: Vec<_> = fixed_tests::<P>().collect();
    for mistake in mistakes.iter().filter(|it| !matches!(it.fault, Fault::Moves(..))) {
        let model = P::Model::with([mistake]);
        let is_exposed = fixed.iter().any(|input| model.may_fail(input));
        assert!(is_exposed || model.is_order_dependent(), "{:?}", mistake.fault);
    }
}

#[test]
fn each_test_exposes_what_it_says_and_the_fixed_tests_every_mistake_that_is_not_order_dependent() {
    holds::<Board>();
    holds::<Map>();
}

#[test]
fn the_borders_are_each_followed_in_one_route() {
    let borders = Map::suite().iter().filter(|case| case.notes == [Note::Borders]);
    let lines = borders.map(|case| case.input.clone()).map(|mut map| {
        let mut lines = std::collections::BTreeSet::new();
        for step in &map.solve().unwrap() {
            map.play(step).unwrap();
            lines.extend(map.occupied().into_iter().filter(|it| it.row == 30).map(|it| it.col));
            lines.extend(map.occupied().into_iter().filter(|it| it.col == 30).map(|it| it.row));
        }
        (lines.first().is_some_and(|&line| line <= 1), lines.last().is_some_and(|&line| line >= 98))
    });
    assert_eq!(Vec::from_iter(lines), [(true, true); 4]);
}
