//! The ways in which robot solutions are known to go wrong.

use fewest_puzzles::robot::{Kind, Map};

use super::cases::generated;
use super::grid::{MAX_SIDE, map};
use super::model::{Ends, RobotModel};
use super::motion::Motion;
use super::visited::Marking;
use super::visited::Part::{self, Col, Orientation, Row};
use crate::mistake::{Experiment, Mistake};
use crate::{Problem, Rng, Trial};

const RIGHT: RobotModel = RobotModel::RIGHT;

/// The robot can only arrive upright, from above.
const UPRIGHT_FINISH: &str = "00000/00000/00000/00000/00010";

const SERPENTINE: &str = "0000000000000/1111111111100/0000000000000/0011111111111/0000000000000/\
                          1111111111100/0000000000000/0011111111111/0000000000000/1111111111100/\
                          0000000000000/0011111111111/0000000000000";

pub fn mistakes() -> Vec<Mistake<Map>> {
    let allowing = |allows| RobotModel { allows, ..RIGHT };
    let checking = |checks_corner| RobotModel { checks_corner, ..RIGHT };
    vec![
        Mistake {
            id: "must-end-horizontal",
            examples: vec![map(UPRIGHT_FINISH)],
            models: vec![RobotModel { must_end_flat: true, ..RIGHT }],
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

/// Endless recursion overflows on short routes too, and is another fault.
pub fn experiment(failure: &Trial<Map>, rng: &mut Rng) -> Option<Experiment<Map>> {
    failure.overflowed().then(|| {
        let long = [Kind::Weave, Kind::Weave, Kind::Serpentine];
        let provoking = long.map(|kind| generated(kind, MAX_SIDE, rng)).into();
        let harmless = (0..24).map(|_| Map::small(rng)).collect();
        Experiment { id: "deep-recursion", provoking, harmless }
    })
}

fn one_pivot() -> Vec<RobotModel> {
    let rules: [fn(Motion) -> bool; 4] = [
        |m| m.pivot != Some(1),
        |m| m.pivot != Some(0),
        |m| m.pivot != Some(usize::from(m.flat)),
        |m| m.pivot != Some(usize::from(!m.flat)),
    ];
    let mut models = Vec::from(rules.map(|allows| RobotModel { allows, ..RIGHT }));
    for (ends, allows) in [
        (Ends::Kept, rules[0]),
        (Ends::Kept, rules[1]),
        (Ends::PivotFirst, rules[1]),
        (Ends::PivotLast, rules[0]),
    ] {
        models.extend([Marking::Ends, Marking::Pose].map(|key| RobotModel {
            allows,
            ends,
            key,
            ..RIGHT
        }));
    }
    models
}

fn joined_key() -> Vec<RobotModel> {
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
        [0, 1].map(|base| RobotModel { ends, key: Marking::Joined { parts, base }, ..RIGHT })
    };
    sorted.chain(unsorted.concat()).flat_map(from_0_or_1).collect()
}

fn visited_per_cell() -> Vec<RobotModel> {
    let keys =
        [Marking::CellsByOrientation, Marking::Cells, Marking::OneEnd(0), Marking::OneEnd(1)];
    let early_or_late =
        |key| [false, true].map(|marks_late| RobotModel { key, marks_late, ..RIGHT });
    keys.into_iter().flat_map(early_or_late).collect()
}
