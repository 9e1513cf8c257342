//! The fixed tests of a puzzle. Most stand in its `suite.txt`, a line each: a note, and an input.
//!
//! A *probe* is a test whose answer changes when one rule alone is dropped. Its note is that rule,
//! such as `missing:v-cw1`. The note of a test for a known mistake is the mistake's id.

use crate::Problem;

pub const OFFICIAL: &str = "official";
/// A test that is too costly to open every check with.
pub const LARGEST: &str = "largest";

#[derive(Clone)]
pub struct Case<P> {
    /// What it tests.
    pub notes: Vec<&'static str>,
    pub input: P,
}

/// The tests of a `suite.txt` and `others`, in order, with each input once.
pub fn gather<P: Problem>(
    text: &'static str,
    read: fn(&str) -> P,
    others: impl IntoIterator<Item = (&'static str, P)>,
) -> Vec<Case<P>> {
    let lines = text.lines().filter_map(|line| line.split_once(' '));
    let mut cases: Vec<Case<P>> = Vec::new();
    for (note, input) in lines.map(|(note, input)| (note, read(input.trim()))).chain(others) {
        match cases.iter_mut().find(|case| case.input == input) {
            Some(case) => case.notes.push(note),
            None => cases.push(Case { notes: vec![note], input }),
        }
    }
    cases.sort_by_cached_key(|Case { notes, input }| {
        (*notes != [OFFICIAL]).then(|| (input.scale(), input.answer()))
    });
    cases
}

/// The examples of the puzzle's statement.
pub fn official<P: Problem>() -> impl Iterator<Item = P> {
    P::suite().iter().filter(|case| case.notes == [OFFICIAL]).map(|case| case.input.clone())
}

pub fn first_official<P: Problem>() -> P {
    official().next().expect("each statement has an example")
}

/// The tests that every check begins with.
pub fn fixed_tests<P: Problem>() -> impl Iterator<Item = P> {
    let cases = P::suite().iter().filter(|case| case.notes != [LARGEST]);
    cases.map(|case| case.input.clone()).filter(|input| !input.is_unusual())
}

/// Those of the [`fixed_tests`] that any solution answers quickly.
pub fn small<P: Problem>() -> Vec<P> {
    fixed_tests::<P>().filter(|input| input.scale() < P::LARGE).collect()
}

pub fn unusual<P: Problem>() -> impl Iterator<Item = P> {
    P::suite().iter().map(|case| &case.input).filter(|input| input.is_unusual()).cloned()
}
