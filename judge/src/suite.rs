//! The fixed tests of a puzzle. Most stand in its `suite.txt`, a line each: a note, and an input.
//!
//! A note is one of the words in [`Note::parse`], or the fault that the test catches: a mistake's
//! name, or one broken move such as `missing:v-cw1`.

use crate::contest::Contest;
use crate::fault::Fault;

pub trait Suite: Contest {
    /// The tests that we would set: the official examples, and then the easiest first.
    fn suite() -> &'static [Case<Self>];
}

pub struct Case<P> {
    pub notes: Vec<Note>,
    pub input: P,
}

/// What a test is for.
#[derive(Debug, PartialEq, Eq)]
pub enum Note {
    Official,
    Smallest,
    /// One of the largest inputs. It is too costly to start every check with.
    Largest,
    /// A route along the first and the last row or column of the largest map.
    Borders,
    /// Ctrl must stop at a card of any label.
    StoppingLabel,
    ShortAnswer,
    FewBestRoutes,
    Catches(Fault),
}

impl Note {
    fn parse(word: &'static str, faults: &[Fault]) -> Self {
        match word {
            "official" => Self::Official,
            "smallest" => Self::Smallest,
            "largest" => Self::Largest,
            "stopping-label" => Self::StoppingLabel,
            "short-answer" => Self::ShortAnswer,
            "few-best-routes" => Self::FewBestRoutes,
            _ => {
                let modelled = faults.iter().find(|fault| fault.to_string() == word);
                Self::Catches(modelled.cloned().unwrap_or(Fault::Listed(word)))
            }
        }
    }
}

/// The tests of a `suite.txt` and `others`, in order, with each input once. `faults` are those that
/// have a model.
pub fn gather<P: Contest>(
    text: &'static str,
    read: fn(&str) -> P,
    faults: &[Fault],
    others: impl IntoIterator<Item = (Note, P)>,
) -> Vec<Case<P>> {
    let lines = text.lines().filter_map(|line| line.split_once(' '));
    let lines = lines.map(|(note, input)| (Note::parse(note, faults), read(input.trim())));
    let mut cases: Vec<Case<P>> = Vec::new();
    for (note, input) in lines.chain(others) {
        match cases.iter_mut().find(|case| case.input == input) {
            Some(case) => case.notes.push(note),
            None => cases.push(Case { notes: vec![note], input }),
        }
    }
    cases.sort_by_cached_key(|Case { notes, input }| {
        (*notes != [Note::Official]).then(|| (input.scale(), input.answer()))
    });
    cases
}

/// The examples of the puzzle's statement.
pub fn official<P: Suite>() -> impl Iterator<Item = P> {
    P::suite().iter().filter(|case| case.notes == [Note::Official]).map(|case| case.input.clone())
}

pub fn first_official<P: Suite>() -> P {
    official().next().expect("each statement has an example")
}

/// The tests that every check begins with.
pub fn fixed_tests<P: Suite>() -> impl Iterator<Item = P> {
    let cases = P::suite().iter().filter(|case| case.notes != [Note::Largest]);
    cases.map(|case| case.input.clone()).filter(|input| !input.is_unusual())
}

/// Those of the [`fixed_tests`] that any solution answers quickly.
pub fn small<P: Suite>() -> Vec<P> {
    fixed_tests::<P>().filter(|input| input.scale() < P::LARGE).collect()
}

pub fn unusual<P: Suite>() -> impl Iterator<Item = P> {
    P::suite().iter().map(|case| &case.input).filter(|input| input.is_unusual()).cloned()
}
