//! Keeps the boards and numbers of docs/mistakes.md true.

use super::*;

const PAGE: &str = include_str!("../../../docs/mistakes.md");

/// A drawn board, and the words beside it.
struct Figure {
    call: Call,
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
    let (grid, cursor) = (block.lines().map(numbers).collect(), note("cursor"));
    Figure {
        call: Call { grid, integers: cursor.map_or_else(Vec::new, numbers) },
        fewest: note("fewest").map(answer).unwrap(),
        mistaken: note("mistaken").map(answer),
    }
}

fn holds<P: FromCall>() {
    for id in ids::<P>() {
        for Figure { call, fewest, .. } in figures(id) {
            assert_eq!(P::from_call(&call).answer(), fewest, "{id}");
        }
    }
    for mistake in P::mistakes() {
        let figures = figures(mistake.id);
        assert!(!figures.is_empty(), "{}", mistake.id);
        for Figure { call, fewest, mistaken } in figures {
            let (input, mistaken) = (P::from_call(&call), mistaken.unwrap());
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
    let singles = families::<Board>().find(|family| family.name == "one_pair").unwrap();
    let singles: Vec<_> = singles.inputs.collect();
    assert_eq!(singles.len(), 1_920);
    for mistake in Board::mistakes() {
        // One pair leaves no choice of pair to show.
        let one_will_do = mistake.id != "greedy-nearest-pair"
            && singles.iter().any(|board| mistake.models[0].may_fail(board));
        let pairs =
            figures(mistake.id).into_iter().map(|f| Board::from_call(&f.call).scale()).min();
        assert_eq!(pairs, Some(if one_will_do { 1 } else { 2 }), "{}", mistake.id);
    }
}

#[test]
fn the_greedy_board_is_lost_by_the_order_of_the_pairs_alone() {
    let models = |id| Board::mistakes().into_iter().find(|m| m.id == id).unwrap().models;
    for Figure { call, .. } in figures("greedy-nearest-pair") {
        let board = Board::from_call(&call);
        assert!(models("greedy-nearest-pair")[0].must_fail(&board));
        assert!(!models("nearest-card-first").iter().any(|model| model.may_fail(&board)));
    }
}
