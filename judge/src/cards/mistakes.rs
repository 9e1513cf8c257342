//! The ways in which card solutions are known to go wrong.

use fewest_puzzles::cards::Board;

use super::cases::with_gaps;
use super::layout::{LABELS, Layout, board};
use super::model::{CardsModel, Leg, Shortcut};
use super::walk::Ctrl;
use crate::mistake::{Experiment, Mistake};
use crate::{Problem, Rng, Trial};

const RIGHT: CardsModel = CardsModel::RIGHT;

pub fn mistakes() -> Vec<Mistake<Board>> {
    let ctrl = |ctrl| CardsModel { ctrl, ..RIGHT };
    let within_pair = |measure| CardsModel { shortcut: Shortcut::WithinPair(measure), ..RIGHT };
    let greedy = |measure| CardsModel { shortcut: Shortcut::Greedy(measure), ..RIGHT };
    vec![
        Mistake {
            id: "enter-not-counted",
            examples: vec![board("1100/0000/0000/0000", 0, 0)],
            models: vec![CardsModel { enters: 0, ..RIGHT }, CardsModel { enters: 1, ..RIGHT }],
        },
        Mistake {
            id: "row-col-swapped",
            examples: vec![board("0110/0000/0000/0000", 0, 1)],
            models: vec![CardsModel { swaps_cursor: true, ..RIGHT }],
        },
        Mistake {
            id: "ctrl-needs-card",
            examples: vec![board("0000/0000/0000/0011", 0, 0)],
            models: vec![ctrl(Ctrl::NeedsCard)],
        },
        Mistake {
            id: "ctrl-ignores-cards",
            examples: vec![board("0000/0000/0000/0101", 0, 3)],
            models: vec![ctrl(Ctrl::IgnoresCards)],
        },
        Mistake {
            id: "ctrl-skips-neighbour",
            examples: vec![board("0000/0000/0000/1212", 0, 0)],
            models: vec![ctrl(Ctrl::SkipsNeighbour)],
        },
        Mistake {
            id: "removed-cards-still-stop",
            examples: vec![board("0000/0000/0000/1122", 0, 1)],
            models: vec![ctrl(Ctrl::StopsAtRemoved)],
        },
        Mistake {
            id: "must-flip-start",
            examples: vec![board("1221/0000/0000/0000", 0, 0)],
            models: vec![CardsModel { shortcut: Shortcut::FlipsStart, ..RIGHT }],
        },
        Mistake {
            id: "cheaper-order-only",
            examples: vec![
                board("1010/0220/0000/0000", 2, 3),
                board("1120/0002/0000/0000", 0, 3),
                // One of the few that fail even when both sides of every tie are followed.
                board("0000/2003/0131/2000", 1, 0),
            ],
            models: vec![within_pair(Leg::keys)],
        },
        Mistake {
            id: "nearest-card-first",
            examples: vec![
                board("1000/0000/0010/0000", 2, 0),
                board("0000/0100/0000/0001", 1, 3),
                board("0002/0100/0020/0001", 3, 0),
            ],
            models: vec![within_pair(Leg::keys_to_first), within_pair(Leg::cells_to_first)],
        },
        Mistake {
            id: "greedy-nearest-pair",
            examples: vec![board("1221/0000/0000/0000", 0, 0)],
            models: vec![
                greedy(Leg::keys_to_first),
                greedy(Leg::keys),
                greedy(Leg::cells_to_first),
                greedy(Leg::keys_to_pair),
            ],
        },
    ]
}

/// The same boards with and without gaps. Label 6 is left out: an array that is one too
/// short fails on that alone, and is another fault.
pub fn experiment(failure: &Trial<Board>, rng: &mut Rng) -> Option<Experiment<Board>> {
    failure.input.is_unusual().then(|| {
        let layouts: Vec<_> = (0..24).map(|turn| Layout::deal(1 + turn % 3, rng)).collect();
        let gapped = |layout: &Layout| with_gaps(*layout, &LABELS[..5], rng).board();
        let provoking = layouts.iter().map(gapped).collect();
        let harmless = layouts.iter().map(Layout::board).collect();
        Experiment { id: "label-gaps", provoking, harmless }
    })
}
