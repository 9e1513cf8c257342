//! Keeps the boards and numbers of docs/mistakes.md true, and the words for each mistake whole.

use std::str::FromStr;
use std::time::Duration;

use fewest_judge::{Contest, Ending, Fault, Model, NO_ROUTE, Problem, Rng, Run, Searchable, Trial};
use fewest_present::report::fault_text;
use fewest_puzzles::{ReadError, cards::Board, robot::Map};
use rand::SeedableRng;

const PAGE: &str = include_str!("../../docs/mistakes.md");
const KOREAN_PAGE: &str = include_str!("../../docs/mistakes.ko.md");

/// A drawn board, and the words beside it.
struct Figure {
    input: String,
    fewest: i64,
    mistaken: Option<i64>,
}

fn figures(id: &str) -> Vec<Figure> {
    let (_, section) = PAGE.split_once(&format!("### `{id}`\n")).expect(id);
    let section = section.split("\n#").next().unwrap();
    let blocks = section.split("```text\n").skip(1);
    blocks.map(|block| figure(block.split("```").next().unwrap())).collect()
}

fn figure(block: &str) -> Figure {
    let numbers = |text: &str| text.chars().map_while(|digit| digit.to_digit(10)).collect();
    let note = |name| block.lines().find_map(|line| Some(line.split_once(name)?.1.trim()));
    let answer = |text: &str| if text == "no route" { NO_ROUTE } else { text.parse().unwrap() };
    let rows: Vec<Vec<u32>> = block.lines().map(numbers).collect();
    Figure {
        input: format!("{rows:?} {}", note("cursor").unwrap_or_default()),
        fewest: note("fewest").map(answer).unwrap(),
        mistaken: note("mistaken").map(answer),
    }
}

/// The id of every mistake, with a model or without.
fn ids<P: Problem>() -> Vec<&'static str> {
    let mut rng = Rng::seed_from_u64(0);
    let ending = Ending::Crash { trace: Default::default(), stack_overflow: true };
    let run = Run { ending, elapsed: Duration::ZERO, cpu: Duration::ZERO, prints: String::new() };
    let overflow = Trial { input: P::small(&mut rng), expected: 1, run };
    let experiment = P::experiment(&overflow, &mut rng).map(|test| test.id);
    let faults = P::mistakes().into_iter().map(|mistake| mistake.fault);
    let faults =
        faults.chain([Fault::CONSTANT, Fault::PRINTED, Fault::OUT_OF_BOUNDS, Fault::UNINITIALISED]);
    let known =
        faults.filter_map(|fault| if let Fault::Listed(id) = fault { Some(id) } else { None });
    let mut ids: Vec<_> = known.chain(experiment).chain(P::STEEP_GROWTH.map(|it| it.0)).collect();
    ids.dedup();
    ids
}

fn models<P: Problem>(id: &'static str) -> Vec<P::Model> {
    let forms = P::mistakes().into_iter().filter(|mistake| mistake.fault == Fault::Listed(id));
    forms.map(|mistake| P::Model::with([&mistake])).collect()
}

#[test]
fn every_fault_has_a_title_an_explanation_and_a_remedy_in_both_languages() {
    fn faults<P: Problem>() -> impl Iterator<Item = Fault> {
        let modelled = P::mistakes().into_iter().map(|mistake| mistake.fault);
        modelled.chain(ids::<P>().into_iter().map(Fault::Listed))
    }
    for fault in faults::<Board>().chain(faults::<Map>()) {
        assert!(fault_text(&fault).iter().all(|part| !part.is_empty()), "{fault}");
    }
    let catalogue = include_str!("../../present/locales/mistakes.yml");
    for entry in catalogue.split(": |-\n").skip(1) {
        assert_eq!(entry.lines().take_while(|line| line.starts_with("    ")).count(), 3, "{entry}");
    }
}

#[test]
fn the_korean_page_has_the_same_ids_and_figures() {
    let outline = |page: &str| -> Vec<String> {
        let kept = page.split("\n\n").filter(|it| it.starts_with("###") || it.starts_with("```"));
        kept.map(|it| {
            it.split([' ', '\n'])
                .filter(|word| word.contains('`') || word.contains(|c: char| c.is_ascii_digit()))
                .collect()
        })
        .collect()
    };
    assert_eq!(outline(KOREAN_PAGE), outline(PAGE));
}

fn holds<P: Problem + FromStr<Err = ReadError>>() {
    for id in ids::<P>() {
        for Figure { input, fewest, .. } in figures(id) {
            assert_eq!(input.parse::<P>().unwrap().answer() as i64, fewest, "{id}");
        }
    }
    for id in ids::<P>().into_iter().filter(|id| !models::<P>(id).is_empty()) {
        let figures = figures(id);
        assert!(!figures.is_empty(), "{id}");
        for Figure { input, fewest, mistaken } in figures {
            let (input, mistaken) = (input.parse::<P>().unwrap(), mistaken.unwrap());
            let gives = |model: &P::Model| {
                let answers = model.answers(&input);
                [*answers.start(), *answers.end()].contains(&mistaken)
            };
            assert!(mistaken != fewest && models::<P>(id).iter().any(gives), "{id}");
        }
    }
}

#[test]
fn every_mistake_has_a_section_whose_numbers_are_true() {
    holds::<Board>();
    holds::<Map>();
}

#[test]
fn a_card_mistake_is_shown_on_more_pairs_only_if_no_single_pair_exposes_it() {
    let singles = Board::families(&mut Rng::seed_from_u64(0))
        .into_iter()
        .find(|family| family.name == fewest_judge::FamilyName::OnePair)
        .unwrap();
    let singles: Vec<_> = singles.inputs.collect();
    assert_eq!(singles.len(), 1_920);
    for id in ids::<Board>() {
        let Some(&model) = models::<Board>(id).first() else { continue };
        // One pair leaves no choice of pair to show.
        let one_will_do =
            id != "greedy-nearest-pair" && singles.iter().any(|it| model.may_fail(it));
        let pairs = figures(id).into_iter().map(|it| it.input.parse::<Board>().unwrap().scale());
        assert_eq!(pairs.min() == Some(1), one_will_do, "{id}");
    }
}

#[test]
fn the_greedy_board_is_lost_by_the_order_of_the_pairs_alone() {
    let models = models::<Board>;
    for Figure { input, fewest, .. } in figures("greedy-nearest-pair") {
        let board = input.parse::<Board>().unwrap();
        assert!(!models("greedy-nearest-pair")[0].answers(&board).contains(&fewest));
        assert!(!models("nearest-card-first").iter().any(|model| model.may_fail(&board)));
    }
}
