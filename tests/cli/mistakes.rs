//! Keeps the boards and numbers of docs/mistakes.md true, and the words for each mistake whole.

use std::str::FromStr;
use std::time::Duration;

use fewest_judge::{Ending, Model, Problem, Rng, Run, Trial};
use fewest_present::t;
use fewest_puzzles::{ReadError, cards::Board, robot::Map};
use rand::SeedableRng;

const PAGE: &str = include_str!("../../docs/mistakes.md");

/// A drawn board, and the words beside it.
struct Figure {
    input: String,
    fewest: usize,
    mistaken: Option<usize>,
}

fn figures(id: &str) -> Vec<Figure> {
    let (_, section) = PAGE.split_once(&format!("### `{id}`\n")).expect(id);
    let section = section.split("\n#").next().unwrap();
    let blocks = section.split("```text\n").skip(1);
    blocks.map(|block| figure(block.split("```").next().unwrap())).collect()
}

fn figure(block: &str) -> Figure {
    let numbers = |text: &str| text.split([' ', ',']).map_while(|word| word.parse().ok()).collect();
    let note = |name| block.lines().find_map(|line| Some(line.split_once(name)?.1.trim()));
    let answer = |text: &str| if text == "no route" { usize::MAX } else { text.parse().unwrap() };
    let rows: Vec<Vec<u8>> = block.lines().map(numbers).collect();
    Figure {
        input: format!("{rows:?} {}", note("cursor").unwrap_or_default()),
        fewest: note("fewest").map(answer).unwrap(),
        mistaken: note("mistaken").map(answer),
    }
}

/// The id of every mistake, with a model or without.
fn ids<P: Problem>() -> Vec<&'static str> {
    let mut rng = Rng::seed_from_u64(0);
    let gapped = P::unusual(rng.clone()).and_then(|mut family| family.inputs.next());
    let input = gapped.unwrap_or_else(|| P::small(&mut rng));
    let run = Run {
        ending: Ending::Crash { trace: String::new(), stack_overflow: true },
        elapsed: Duration::ZERO,
        cpu: Duration::ZERO,
        prints: String::new(),
    };
    let experiment =
        P::experiment(&Trial { input, expected: 1, run }, &mut rng).map(|test| test.id);
    let modelled = P::mistakes().into_iter().map(|mistake| mistake.id);
    modelled.chain(experiment).chain(P::STEEP_GROWTH.map(|(id, _)| id)).collect()
}

fn family_names<P: Problem>() -> Vec<&'static str> {
    let mut rng = Rng::seed_from_u64(0);
    let families = P::families(&mut rng).into_iter().chain(P::unusual(rng));
    families.map(|family| family.name).chain(["examples", "largest"]).collect()
}

#[test]
fn every_mistake_and_family_has_its_words_in_both_languages() {
    let mistakes = [ids::<Board>(), ids::<Map>()].concat().into_iter();
    let families = [family_names::<Board>(), family_names::<Map>()].concat().into_iter();
    let keys = mistakes
        .flat_map(|id| [format!("mistake.{id}.what"), format!("mistake.{id}.change")])
        .chain(families.map(|name| format!("check.family.{name}")));
    for key in keys {
        for language in ["en", "ko"] {
            assert_ne!(t!(key, locale = language), key, "{language}");
        }
    }
}

fn holds<P: Problem + FromStr<Err = ReadError>>() {
    for id in ids::<P>() {
        for Figure { input, fewest, .. } in figures(id) {
            assert_eq!(input.parse::<P>().unwrap().answer(), fewest, "{id}");
        }
    }
    for mistake in P::mistakes() {
        let figures = figures(mistake.id);
        assert!(!figures.is_empty(), "{}", mistake.id);
        for Figure { input, fewest, mistaken } in figures {
            let (input, mistaken) = (input.parse::<P>().unwrap(), mistaken.unwrap());
            let gives = |model: &P::Model| {
                let answers = model.answers(&input);
                [*answers.start(), *answers.end()].contains(&mistaken)
            };
            assert!(mistaken != fewest && mistake.models.iter().any(gives), "{}", mistake.id);
        }
    }
}

#[test]
fn every_mistake_has_a_section_whose_numbers_are_true() {
    holds::<Board>();
    holds::<Map>();
}

#[test]
fn a_card_mistake_is_shown_on_two_pairs_only_if_no_single_pair_exposes_it() {
    let singles = Board::families(&mut Rng::seed_from_u64(0))
        .into_iter()
        .find(|family| family.name == "one_pair")
        .unwrap();
    let singles: Vec<_> = singles.inputs.collect();
    assert_eq!(singles.len(), 1_920);
    for mistake in Board::mistakes() {
        // One pair leaves no choice of pair to show.
        let one_will_do = mistake.id != "greedy-nearest-pair"
            && singles.iter().any(|board| mistake.models[0].may_fail(board));
        let pairs = figures(mistake.id)
            .into_iter()
            .map(|f| f.input.parse::<Board>().unwrap().scale())
            .min();
        assert_eq!(pairs, Some(if one_will_do { 1 } else { 2 }), "{}", mistake.id);
    }
}

#[test]
fn the_greedy_board_is_lost_by_the_order_of_the_pairs_alone() {
    let models = |id| Board::mistakes().into_iter().find(|m| m.id == id).unwrap().models;
    for Figure { input, .. } in figures("greedy-nearest-pair") {
        let board = input.parse::<Board>().unwrap();
        assert!(models("greedy-nearest-pair")[0].must_fail(&board));
        assert!(!models("nearest-card-first").iter().any(|model| model.may_fail(&board)));
    }
}
