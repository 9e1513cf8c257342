//! The ways in which card solutions go wrong.

use fewest_puzzles::Direction::{Down, Left, Right, Up};
use fewest_puzzles::cards::{Board, Key};
use fewest_puzzles::{Cell, Direction};

use super::cases::with_gaps;
use super::layout::{LABELS, Layout, cell};
use super::model::{CardsModel, Removal, Shortcut};
use super::solver::Leg;
use super::unrestored::{Style, Unrestored};
use super::walk::{Course, Ctrl};
use crate::Fault::{Listed, Moves, Unlisted};
use crate::mistake::{Catalogue, Experiment, Mistake};
use crate::{Flaw, NO_ROUTE, Problem, Rng};

type List = Catalogue<CardsModel>;
type Measure = fn(&Leg) -> i64;

/// What solutions count for a walk that their search does not find.
const LOST: [i64; 3] = [NO_ROUTE, 0, -1];

pub fn mistakes() -> Vec<Mistake<CardsModel>> {
    let mut list = Catalogue(Vec::new());
    counting(&mut list);
    walking(&mut list);
    ordering(&mut list);
    keys(&mut list);
    list.0
}

fn counting(list: &mut List) {
    list.each(Listed("enter-not-counted"), [(0, 0), (1, 0), (0, 2)], |model, counted| {
        (model.enters, model.extra) = counted;
    });
    list.each(Unlisted("extra-per-pair"), [3, 4], |model, enters| model.enters = enters);
    list.each(Unlisted("count-too-high"), [1, 2], |model, extra| model.extra = extra);
    list.each(Unlisted("count-too-low"), [-1, -2], |model, extra| model.extra = extra);
    list.each(Unlisted("already-there"), [1, 2, -1, NO_ROUTE], |model, n| model.keys.standing = n);
    list.one(Listed("row-col-swapped"), |model| model.swaps_cursor = true);
    let ends: [fn([usize; 3]) -> usize; 4] =
        [|it| it[0], |it| it[1], |it| it[1].min(it[2]), |it| it[1].max(it[2])];
    list.each(Unlisted("cursor-after-pair"), ends, |model, end| model.ends_on = Some(end));
    list.one(Unlisted("card-matches-itself"), |model| model.matches_itself = true);
}

fn walking(list: &mut List) {
    for (fault, ctrl) in [
        (Listed("ctrl-needs-card"), Ctrl::NeedsCard),
        (Listed("ctrl-ignores-cards"), Ctrl::IgnoresCards),
        (Listed("ctrl-skips-neighbour"), Ctrl::SkipsNeighbour),
        (Listed("ctrl-stuck-on-card"), Ctrl::StuckOnCard),
        (Listed("one-key-per-axis"), Ctrl::StopsAnywhere),
        (Unlisted("ctrl-stops-before-card"), Ctrl::StopsBeforeCard),
        (Unlisted("ctrl-too-short"), Ctrl::AtMostTwoCells),
    ] {
        list.one(fault, move |model| model.keys.ctrl = [ctrl; 4]);
    }
    list.one(Listed("removed-cards-still-stop"), |model| model.removal = Removal::Never);
    list.each(Unlisted("removed-too-early"), [0, 1], |model, walk| {
        model.removal = Removal::BeforeWalk(walk);
    });
    for style in [Style::Recursion, Style::Memo, Style::Loop] {
        let forms = [[false, false], [true, false], [false, true], [true, true]];
        list.each(Listed("board-not-restored"), forms, move |model, [both_orders, by_cell]| {
            model.removal = Removal::ForGood(Unrestored { style, both_orders });
            model.in_reading_order = by_cell;
        });
    }
    let courses: [Course; 3] = [
        |[_, here, next, target]| is_between(next, here, target),
        |[_, here, next, target]| distance(next, target) < distance(here, target),
        // Along a row and then a column, or the reverse.
        |[start, here, next, target]| {
            let is_in_line = |end: Cell| next.row == end.row || next.col == end.col;
            is_between(next, here, target) && (is_in_line(start) || is_in_line(target))
        },
    ];
    list.each(Listed("only-towards-target"), courses, |model, it| model.keys.course = Some(it));
    for barred in [0x000f, 0x1111, 0x111f, 0xf000, 0x8888, 0xf888] {
        list.each(Unlisted("edge-left-out"), LOST, move |model, lost| {
            (model.keys.barred, model.keys.lost) = (barred, lost);
        });
        list.one(Unlisted("edge-left-out"), move |model| model.keys.barred_to_ctrl = barred);
    }
    let orders = (0..256).map(|digits| [0, 2, 4, 6].map(|at| Direction::ALL[digits >> at & 3]));
    let orders = orders.filter(|order| Direction::ALL.iter().all(|way| order.contains(way)));
    list.each(Unlisted("ctrl-skipped"), orders, |model, order| model.keys.skips_ctrl = Some(order));
}

fn ordering(list: &mut List) {
    let whole: Measure = |leg| leg.keys[0] + leg.keys[1];
    let to_first: Measure = |leg| leg.keys[0];
    let cells: Measure = |leg| distance(cell(leg.stops[0]), cell(leg.stops[1]));
    let to_pair: Measure = |leg| 64 * leg.nearer + leg.keys[0] + leg.keys[1];
    let fixed: [Measure; 3] = [
        |leg| leg.stops[1] as i64,
        |leg| leg.stops[2] as i64,
        |leg| (cell(leg.stops[1]).col * 4 + cell(leg.stops[1]).row) as i64,
    ];
    let within = |model: &mut CardsModel, it| model.shortcut = Shortcut::WithinPair(it);
    list.one(Listed("must-flip-start"), |model| model.shortcut = Shortcut::FlipsStart);
    list.each(Listed("one-order-only"), fixed, within);
    list.each(Listed("cheaper-order-only"), [whole], within);
    list.each(Listed("nearest-card-first"), [to_first, cells], within);
    list.each(Unlisted("one-order-of-pairs"), [false, true], |model, by_cell| {
        (model.keeps_order, model.in_reading_order) = (true, by_cell);
    });
    list.each(Listed("greedy-nearest-pair"), [to_first, whole, cells, to_pair], |model, it| {
        model.shortcut = Shortcut::Greedy(it);
    });
}

/// Slips in the keys of one direction, of two, or of all.
fn keys(list: &mut List) {
    const WAYS: [&[Direction]; 9] = [
        &[Up],
        &[Down],
        &[Left],
        &[Right],
        &[Up, Down],
        &[Left, Right],
        &[Up, Left],
        &[Down, Right],
        &Direction::ALL,
    ];
    for ways in WAYS {
        let moves = |flaw, keys: &[fn(Direction) -> Key]| {
            let named = keys.iter().flat_map(|key| ways.iter().map(|&way| key(way).to_string()));
            Moves(flaw, named.collect())
        };
        let set = move |model: &mut CardsModel, ctrl| {
            ways.iter().for_each(|&way| model.keys.ctrl[way as usize] = ctrl);
        };
        let drop_arrows = move |model: &mut CardsModel, lost| {
            ways.iter().for_each(|&way| model.keys.arrows[way as usize] = false);
            model.keys.lost = lost;
        };
        list.each(moves(Flaw::Missing, &[Key::Ctrl]), [Ctrl::Missing], set);
        list.each(moves(Flaw::Missing, &[Key::Arrow]), LOST, drop_arrows);
        list.each(moves(Flaw::Missing, &[Key::Arrow, Key::Ctrl]), LOST, move |model, lost| {
            drop_arrows(model, lost);
            set(model, Ctrl::Missing);
        });
        let overruns = [Ctrl::IgnoresCards, Ctrl::SkipsNeighbour];
        list.each(moves(Flaw::Unchecked, &[Key::Ctrl]), overruns, set);
        list.each(moves(Flaw::ShortOfEdge, &[Key::Ctrl]), [Ctrl::StopsBeforeEdge], set);
        let patchy = [Ctrl::NeedsCard, Ctrl::StuckOnCard, Ctrl::StopsBeforeCard];
        list.each(moves(Flaw::Patchy, &[Key::Ctrl]), patchy, set);
    }
    let some_labels: [fn(u8, u8) -> bool; 5] = [
        |label, _| label == 1,
        |label, _| label > 1,
        |label, _| label < 3,
        |label, wanted| label == wanted,
        |label, wanted| label >= wanted,
    ];
    let every_ctrl = Direction::ALL.map(|way| Key::Ctrl(way).to_string()).into();
    list.each(Moves(Flaw::Unchecked, every_ctrl), some_labels, |model, it| model.stops = it);
}

fn distance(one: Cell, other: Cell) -> i64 {
    (one.row.abs_diff(other.row) + one.col.abs_diff(other.col)) as i64
}

fn is_between(cell: Cell, one: Cell, other: Cell) -> bool {
    distance(one, cell) + distance(cell, other) == distance(one, other)
}

/// The same boards with and without gaps. Those with gaps use no label that the others do not: an
/// array that is too short fails on a high label alone, and is another fault.
pub fn gaps(failure: &Board, rng: &mut Rng) -> Experiment<Board> {
    let layouts: Vec<_> = (0..24).map(|turn| Layout::deal(1 + turn % 3, rng)).collect();
    let with_room = layouts.iter().filter(|layout| layout.pairs().len() < 3);
    let provoking = with_room.map(|layout| with_gaps(*layout, &LABELS[..3], rng).board()).collect();
    let harmless = layouts.iter().map(Layout::board).collect();
    let control = failure.is_unusual().then(|| Layout::of(failure).relabelled(&LABELS).board());
    Experiment { id: "label-gaps", provoking, harmless, control }
}
