//! The ways in which robot solutions go wrong.

use fewest_puzzles::robot::{Kind, Map, Move};
use fewest_puzzles::{Cell, Puzzle};
use rand::RngExt;

use super::broken_moves;
use super::cases::generated;
use super::free_cells::Edges;
use super::grid::{Grid, MAX_SIDE};
use super::model::{Ends, RobotModel};
use super::motion::{Body, Motion, is_flat};
use super::visited::Marking;
use super::visited::Part::{self, Col, Orientation, Row};
use crate::Fault::{Listed, LooksLike, Unlisted};
use crate::mistake::{Experiment, Mistake, MistakeList};
use crate::{Contest, Diagnosable, Feature, MoveKind, Rng, Trial};

type List = MistakeList<RobotModel>;
/// Picks the motions that a mistake changes.
type Chosen = fn(Motion) -> bool;

const UNSORTED: [Ends; 3] = [Ends::Kept, Ends::PivotFirst, Ends::PivotLast];

impl Diagnosable for Map {
    type Model = RobotModel;

    fn mistakes() -> Vec<Mistake<RobotModel>> {
        let mut list = MistakeList(Vec::new());
        start_and_goal(&mut list);
        misread_rules(&mut list);
        broken_moves::add_all(&mut list);
        // These can give many answers to one input, so they come last.
        list.add_each(Unlisted("turn-miscounted"), [0, 2], |model, it| model.turn_seconds = it);
        visited_set(&mut list);
        list.0
    }

    /// Endless recursion overflows on short routes too, and is another fault.
    fn experiment(failure: &Trial<Self>, rng: &mut Rng) -> Option<Experiment<Self>> {
        failure.overflowed().then(|| {
            let long = [Kind::Weave, Kind::Weave, Kind::Serpentine];
            let triggering = long.map(|kind| generated(kind, MAX_SIDE, rng)).into();
            let harmless: Vec<_> = (0..24).map(|_| Map::small(rng)).collect();
            let largest = harmless.iter().max_by_key(|map| map.scale());
            let control = largest.filter(|map| map.scale() < failure.input.scale()).cloned();
            Experiment { id: "deep-recursion", triggering, harmless, control }
        })
    }

    fn move_kind(&self, step: Move) -> MoveKind {
        let body = self.robot().cells();
        let motion = Motion::all(is_flat(body)).into_iter().find(|it| it.made_from(body) == step);
        motion.expect("a turn is about one of the robot's cells").kind()
    }

    fn features(&self) -> Vec<Feature> {
        let Cell { row, col } = self.goal();
        let features = [
            (Feature::WallAboveGoal, !self.is_free(Cell::new(row - 1, col))),
            (Feature::WallBesideGoal, !self.is_free(Cell::new(row, col - 1))),
            (Feature::NoWalls, self.size().cells().all(|cell| self.is_free(cell))),
        ];
        features.into_iter().filter_map(|(feature, holds)| holds.then_some(feature)).collect()
    }

    fn notation(&self) -> String {
        self.to_string().replace('\n', "/")
    }

    fn vary(&self, rng: &mut Rng) -> Option<Self> {
        let mut grid = Grid::of(self);
        for _ in 0..rng.random_range(1..=2) {
            let cell = grid.any_cell(rng);
            grid[cell] = !grid[cell];
        }
        grid.map()
    }

    fn symmetries(&self) -> Vec<Self> {
        Grid::of(self).transposed().map().into_iter().collect()
    }
}

fn start_and_goal(list: &mut List) {
    type Arrival = fn(Body, Cell) -> bool;
    fn short(goal: Cell, rows: usize, cols: usize) -> Cell {
        Cell::new(goal.row - rows, goal.col - cols)
    }
    list.add_each(Unlisted("count-too-high"), [1], |model, extra| model.extra = extra);
    list.add_each(Unlisted("count-too-low"), [-1], |model, extra| model.extra = extra);
    let starts = [[(1, 1), (1, 2)], [(0, 0), (1, 0)], [(1, 1), (2, 1)], [(0, 1), (0, 2)]];
    list.add_each(Listed("wrong-start"), starts, |model, start| {
        model.start = start.map(Cell::from)
    });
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
    list.add_each(Listed("wrong-goal"), goals, arrive);
    let flat: Arrival = |body, goal| body.contains(&goal) && is_flat(body);
    let upright: Arrival = |body, goal| body.contains(&goal) && !is_flat(body);
    list.add_each(Listed("must-end-horizontal"), [flat], arrive);
    list.add_each(Unlisted("must-end-upright"), [upright], arrive);
    let one_end: [Arrival; 2] = [|body, goal| body[0] == goal, |body, goal| body[1] == goal];
    for ends in UNSORTED {
        list.add_each(Unlisted("one-end-at-goal"), one_end, move |model, arrival| {
            (model.has_arrived, model.ends) = (arrival, ends);
        });
    }
    let edges: [fn(Cell) -> bool; 2] = [|cell| cell.row == 0, |cell| cell.col == 0];
    list.add_each(Unlisted("edge-left-out"), edges, |model, edge| {
        model.edges = Edges::Barred(edge)
    });
    // Every set of sides but the empty one.
    let borders =
        (1..16).map(|bits| Edges::Open { sides: [1, 2, 4, 8].map(|bit| bits & bit != 0) });
    list.add_each(Unlisted("leaves-the-map"), borders.chain([Edges::Wrapped]), |model, it| {
        model.edges = it
    });
    list.add(Unlisted("unreached-arrival"), |model| model.needs_both_arrivals = true);
}

fn misread_rules(list: &mut List) {
    let never_make =
        |model: &mut RobotModel, it: Chosen| model.change_rules(it, |rule| rule.is_made = false);
    let turns: [Chosen; 3] = [|_| true, |it| it.flat, |it| !it.flat];
    list.add_each(Listed("turn-ignores-corner"), turns, |model, chosen| {
        model.change_rules(chosen, |rule| rule.skip_corner_test());
    });
    // When cells are marked one by one, a slide marks all that a turn would land on.
    let never_turns = LooksLike { name: "never-turns", id: "visited-per-cell" };
    let any_turn: Chosen = |it| it.pivot.is_some();
    list.add_each(never_turns, [any_turn], never_make);
    let sideways: Chosen = |it| it.pivot.is_none() && it.is_sideways();
    list.add_each(Listed("no-sideways-slide"), [sideways], never_make);
    let back: [Chosen; 2] = [|it| it.pivot.is_none() && it.is_back(), Motion::is_back];
    list.add_each(Listed("never-back"), back, never_make);
    let pivots: [Chosen; 4] = [
        |it| it.pivot == Some(1),
        |it| it.pivot == Some(0),
        |it| it.pivot == Some(usize::from(it.flat)),
        |it| it.pivot == Some(usize::from(!it.flat)),
    ];
    list.add_each(Listed("one-pivot"), pivots, never_make);
    for (ends, pivot) in
        [(Ends::Kept, 0), (Ends::Kept, 1), (Ends::PivotFirst, 1), (Ends::PivotLast, 0)]
    {
        list.add_each(Listed("one-pivot"), [None, Some(Marking::Pose)], move |model, marking| {
            (model.ends, model.pivot, model.marking) = (ends, Some(pivot), marking);
        });
    }
}

fn visited_set(list: &mut List) {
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
        list.add_each(Listed("joined-key"), [0, 1], move |model, base| {
            (model.ends, model.marking) = (ends, Some(Marking::Joined { parts, base }));
        });
    }
    let markings =
        [Marking::CellsByOrientation, Marking::Cells, Marking::OneEnd(0), Marking::OneEnd(1)];
    for marking in markings {
        list.add_each(Listed("visited-per-cell"), [false, true], move |model, marks_late| {
            (model.marking, model.marks_late) = (Some(marking), marks_late);
        });
    }
}
