//! The ways in which robot solutions are known to go wrong.

use fewest_puzzles::robot::{Kind, Map};
use rand::RngExt;

use super::cases::{generated, telling_map};
use super::grid::{MAX_SIDE, map};
use super::model::{Ends, Model};
use super::motion::Motion;
use super::visited::Key;
use super::visited::Part::{self, Col, Orientation, Row};
use crate::judge::mistake::{Experiment, Mistake, Mistakes};
use crate::judge::{Rng, Trial};

const RIGHT: Model = Model::RIGHT;

/// The robot can only arrive upright, from above.
const UPRIGHT_FINISH: &str = "00000/00000/00000/00000/00010";

const SERPENTINE: &str = "0000000000000/1111111111100/0000000000000/0011111111111/0000000000000/\
                          1111111111100/0000000000000/0011111111111/0000000000000/1111111111100/\
                          0000000000000/0011111111111/0000000000000";

impl Mistakes for Map {
    type Model = Model;

    /// A sound search is linear in the cells, which is a power of 2.
    const STEEP_GROWTH: Option<(&'static str, f64)> = Some(("slow-growth", 3.0));

    fn mistakes() -> Vec<Mistake<Self>> {
        let allowing = |allows| Model { allows, ..RIGHT };
        let checking = |checks_corner| Model { checks_corner, ..RIGHT };
        vec![
            Mistake {
                id: "must-end-horizontal",
                examples: vec![map(UPRIGHT_FINISH)],
                models: vec![Model { must_end_flat: true, ..RIGHT }],
            },
            Mistake {
                id: "turn-ignores-corner",
                examples: vec![map("00001/00100/01000/00000/00000")],
                models: vec![checking(|_| false), checking(|m| m.flat), checking(|m| !m.flat)],
            },
            Mistake {
                id: "no-sideways-slide",
                examples: vec![map("00100/00000/01000/00000/00000")],
                models: vec![allowing(|m| m.pivot.is_some() || !m.is_sideways())],
            },
            Mistake {
                id: "never-back",
                examples: vec![map("00000/01000/00000/00101/00000")],
                models: vec![
                    allowing(|m| m.pivot.is_some() || !m.is_back()),
                    allowing(|m| !m.is_back()),
                ],
            },
            Mistake { id: "one-pivot", examples: vec![map(UPRIGHT_FINISH)], models: one_pivot() },
            Mistake { id: "joined-key", examples: vec![map(SERPENTINE)], models: joined_key() },
            Mistake {
                id: "visited-per-cell",
                examples: vec![
                    map(UPRIGHT_FINISH),
                    map("00100000/00100000/01001000/00000010/00010000/00000010/00000100/00000100"),
                ],
                models: visited_per_cell(),
            },
        ]
    }

    fn fragile(rng: &mut Rng) -> Self {
        telling_map(rng.random_range(5..=9), rng)
    }

    /// Endless recursion overflows on short routes too, and is another fault.
    fn experiment(failure: &Trial<Self>, rng: &mut Rng) -> Option<Experiment<Self>> {
        failure.overflowed().then(|| {
            let long = [Kind::Weave, Kind::Weave, Kind::Serpentine];
            let provoking = long.map(|kind| generated(kind, MAX_SIDE, rng)).into();
            let harmless = (0..24).map(|_| Self::fragile(rng)).collect();
            Experiment { id: "deep-recursion", provoking, harmless }
        })
    }
}

fn one_pivot() -> Vec<Model> {
    let rules: [fn(Motion) -> bool; 4] = [
        |m| m.pivot != Some(1),
        |m| m.pivot != Some(0),
        |m| m.pivot != Some(usize::from(m.flat)),
        |m| m.pivot != Some(usize::from(!m.flat)),
    ];
    let mut models = Vec::from(rules.map(|allows| Model { allows, ..RIGHT }));
    for (ends, allows) in [
        (Ends::Kept, rules[0]),
        (Ends::Kept, rules[1]),
        (Ends::PivotFirst, rules[1]),
        (Ends::PivotLast, rules[0]),
    ] {
        models.extend([Key::Ends, Key::Pose].map(|key| Model { allows, ends, key, ..RIGHT }));
    }
    models
}

fn joined_key() -> Vec<Model> {
    const BOTH_ENDS: [&[Part]; 4] = [
        &[Row(0), Col(0), Row(1), Col(1)],
        &[Col(0), Row(0), Col(1), Row(1)],
        &[Row(0), Row(1), Col(0), Col(1)],
        &[Col(0), Col(1), Row(0), Row(1)],
    ];
    const ONE_END: [&[Part]; 4] = [
        &[Row(0), Col(0), Orientation],
        &[Col(0), Row(0), Orientation],
        &[Row(1), Col(1), Orientation],
        &[Col(1), Row(1), Orientation],
    ];
    let sorted = [BOTH_ENDS, ONE_END].concat().into_iter().map(|parts| (Ends::Sorted, parts));
    let unsorted = BOTH_ENDS.map(|parts| [(Ends::PivotFirst, parts), (Ends::Kept, parts)]);
    let from_0_or_1 = |(ends, parts)| {
        [0, 1].map(|base| Model { ends, key: Key::Joined { parts, base }, ..RIGHT })
    };
    sorted.chain(unsorted.concat()).flat_map(from_0_or_1).collect()
}

fn visited_per_cell() -> Vec<Model> {
    let keys = [Key::CellsByOrientation, Key::Cells, Key::OneEnd(0), Key::OneEnd(1)];
    let early_or_late = |key| [false, true].map(|marks_late| Model { key, marks_late, ..RIGHT });
    keys.into_iter().flat_map(early_or_late).collect()
}
