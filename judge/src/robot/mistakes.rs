//! The ways in which robot solutions go wrong.

use fewest_puzzles::Cell;
use fewest_puzzles::robot::{Kind, Map};

use super::cases::generated;
use super::grid::MAX_SIDE;
use super::ground::Edges;
use super::model::{Ends, RobotModel};
use super::motion::{Body, Motion, is_flat};
use super::moves;
use super::visited::Marking;
use super::visited::Part::{self, Col, Orientation, Row};
use crate::Fault::{Listed, LooksLike, Unlisted};
use crate::mistake::{Catalogue, Experiment, Mistake};
use crate::{Problem, Rng};

type List = Catalogue<RobotModel>;
type Chosen = fn(Motion) -> bool;

const UNSORTED: [Ends; 3] = [Ends::Kept, Ends::PivotFirst, Ends::PivotLast];

pub fn mistakes() -> Vec<Mistake<RobotModel>> {
    let mut list = Catalogue(Vec::new());
    start_and_goal(&mut list);
    misread_rules(&mut list);
    moves::slips(&mut list);
    // These can give many answers to one input, so they come last.
    list.each(Unlisted("turn-miscounted"), [0, 2], |model, seconds| model.turn_seconds = seconds);
    joined_key(&mut list);
    let markings =
        [Marking::CellsByOrientation, Marking::Cells, Marking::OneEnd(0), Marking::OneEnd(1)];
    for marking in markings {
        list.each(Listed("visited-per-cell"), [false, true], move |model, marks_late| {
            (model.marking, model.marks_late) = (Some(marking), marks_late);
        });
    }
    list.0
}

fn start_and_goal(list: &mut List) {
    type Arrival = fn(Body, Cell) -> bool;
    fn short(goal: Cell, rows: usize, cols: usize) -> Cell {
        Cell::new(goal.row - rows, goal.col - cols)
    }
    list.each(Unlisted("count-too-high"), [1], |model, extra| model.extra = extra);
    list.each(Unlisted("count-too-low"), [-1], |model, extra| model.extra = extra);
    let starts = [[(1, 1), (1, 2)], [(0, 0), (1, 0)], [(1, 1), (2, 1)], [(0, 1), (0, 2)]];
    list.each(Listed("wrong-start"), starts, |model, start| model.start = start.map(Cell::from));
    let goals: [Arrival; 9] = [
        |body, goal| body.contains(&short(goal, 1, 1)),
        |body, goal| body[1] == short(goal, 1, 1),
        |body, goal| body[0] == short(goal, 1, 1),
        |body, goal| body.contains(&short(goal, 0, 1)),
        |body, goal| body.contains(&short(goal, 1, 0)),
        |body, goal| body.contains(&short(goal, 0, 1)) || body.contains(&short(goal, 1, 0)),
        |body, goal| body[1].row == goal.row || body[1].col == goal.col,
        |body, goal| body[1].row == goal.row,
        |body, goal| body[1].col == goal.col,
    ];
    let arrive = |model: &mut RobotModel, arrival: Arrival| model.has_arrived = arrival;
    list.each(Listed("wrong-goal"), goals, arrive);
    let flat: Arrival = |body, goal| body.contains(&goal) && is_flat(body);
    let upright: Arrival = |body, goal| body.contains(&goal) && !is_flat(body);
    list.each(Listed("must-end-horizontal"), [flat], arrive);
    list.each(Unlisted("must-end-upright"), [upright], arrive);
    let one_end: [Arrival; 2] = [|body, goal| body[0] == goal, |body, goal| body[1] == goal];
    for ends in UNSORTED {
        list.each(Unlisted("one-end-at-goal"), one_end, move |model, arrival| {
            (model.has_arrived, model.ends) = (arrival, ends);
        });
    }
    let edges: [fn(Cell) -> bool; 2] = [|cell| cell.row == 0, |cell| cell.col == 0];
    list.each(Unlisted("edge-left-out"), edges, |model, edge| model.edges = Edges::Barred(edge));
    let borders =
        (1..16).map(|bits| Edges::Open { sides: [1, 2, 4, 8].map(|bit| bits & bit != 0) });
    list.each(Unlisted("leaves-the-map"), borders.chain([Edges::Wrapped]), |model, it| {
        model.edges = it
    });
    list.one(Unlisted("unreached-arrival"), |model| model.needs_both = true);
}

fn misread_rules(list: &mut List) {
    let drop = |model: &mut RobotModel, it: Chosen| model.alter(it, |rule| rule.is_made = false);
    let turns: [Chosen; 3] = [|_| true, |it| it.flat, |it| !it.flat];
    list.each(Listed("turn-ignores-corner"), turns, |model, chosen| {
        model.alter(chosen, |rule| {
            rule.motion.pivot.into_iter().for_each(|end| rule.tests[1 - end] = 0);
        });
    });
    // When cells are marked one by one, a slide marks all that a turn would land on.
    let never_turns = LooksLike { name: "never-turns", id: "visited-per-cell" };
    let any_turn: Chosen = |it| it.pivot.is_some();
    list.each(never_turns, [any_turn], drop);
    let sideways: Chosen = |it| it.pivot.is_none() && it.is_sideways();
    list.each(Listed("no-sideways-slide"), [sideways], drop);
    let back: [Chosen; 2] = [|it| it.pivot.is_none() && it.is_back(), Motion::is_back];
    list.each(Listed("never-back"), back, drop);
    let pivots: [Chosen; 4] = [
        |it| it.pivot == Some(1),
        |it| it.pivot == Some(0),
        |it| it.pivot == Some(usize::from(it.flat)),
        |it| it.pivot == Some(usize::from(!it.flat)),
    ];
    list.each(Listed("one-pivot"), pivots, drop);
    for (ends, pivot) in
        [(Ends::Kept, 0), (Ends::Kept, 1), (Ends::PivotFirst, 1), (Ends::PivotLast, 0)]
    {
        list.each(Listed("one-pivot"), [None, Some(Marking::Pose)], move |model, marking| {
            (model.ends, model.pivot, model.marking) = (ends, Some(pivot), marking);
        });
    }
}

fn joined_key(list: &mut List) {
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
    for (ends, parts) in sorted.chain(unsorted.concat()) {
        list.each(Listed("joined-key"), [0, 1], move |model, base| {
            (model.ends, model.marking) = (ends, Some(Marking::Joined { parts, base }));
        });
    }
}

/// Endless recursion overflows on short routes too, and is another fault.
pub fn deep_recursion(failure: &Map, rng: &mut Rng) -> Experiment<Map> {
    let long = [Kind::Weave, Kind::Weave, Kind::Serpentine];
    let provoking = long.map(|kind| generated(kind, MAX_SIDE, rng)).into();
    let harmless: Vec<_> = (0..24).map(|_| Map::small(rng)).collect();
    let largest = harmless.iter().max_by_key(|map| map.scale());
    let control = largest.filter(|map| map.scale() < failure.scale()).cloned();
    Experiment { id: "deep-recursion", provoking, harmless, control }
}
