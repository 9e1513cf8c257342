//! The ways in which card solutions go wrong.

use fewest_puzzles::Direction::{Down, Left, Right, Up};
use fewest_puzzles::cards::{Board, Key};
use fewest_puzzles::{Cell, Direction};
use rand::{RngExt, seq::IndexedRandom};

use super::cases::with_gaps;
use super::layout::{CELLS, LABELS, Layout, SIDE, SYMMETRIES, cell};
use super::model::{CardsModel, PairPlan, Removal, Shortcut};
use super::unrestored::{Style, Unrestored};
use super::walk::{Ctrl, StepFilter};
use crate::Fault::{Listed, Moves, Unlisted};
use crate::mistake::{Experiment, Mistake, MistakeList};
use crate::{Contest, Diagnosable, Feature, Flaw, MoveKind, NO_ROUTE, Rng, Trial};

type List = MistakeList<CardsModel>;
/// What a shortcut minimises.
type Measure = fn(&PairPlan) -> i64;

/// What solutions count for a walk that their search does not find.
const IF_UNREACHABLE: [i64; 3] = [NO_ROUTE, 0, -1];

impl Diagnosable for Board {
    type Model = CardsModel;

    fn mistakes() -> Vec<Mistake<CardsModel>> {
        let mut list = MistakeList(Vec::new());
        counting(&mut list);
        walking(&mut list);
        ordering(&mut list);
        keys(&mut list);
        list.0
    }

    /// The same boards with and without gaps. Those with gaps use no label that the others do not:
    /// an array that is too short fails on a high label alone, and is another fault.
    fn experiment(Trial { input, .. }: &Trial<Self>, rng: &mut Rng) -> Option<Experiment<Self>> {
        let layouts: Vec<_> = (0..24).map(|turn| Layout::deal(1 + turn % 3, rng)).collect();
        let with_room = layouts.iter().filter(|layout| layout.pairs().len() < 3);
        let triggering = with_room.map(|it| with_gaps(*it, &LABELS[..3], rng).board()).collect();
        let harmless = layouts.iter().map(Layout::board).collect();
        let control = input.is_unusual().then(|| Layout::of(input).relabelled(&LABELS).board());
        Some(Experiment { id: "label-gaps", triggering, harmless, control })
    }

    fn move_kind(&self, key: Key) -> MoveKind {
        MoveKind::Key(key)
    }

    fn features(&self) -> Vec<Feature> {
        let is_on_card = self.label(self.cursor()).is_some();
        let start = if is_on_card { Feature::StartsOnCard } else { Feature::StartsOnEmpty };
        let label_6 = self.cards().any(|(_, label)| label == 6).then_some(Feature::Label6);
        let one_pair = (self.scale() == 1).then_some(Feature::OnePair);
        [label_6, Some(start), one_pair].into_iter().flatten().collect()
    }

    fn notation(&self) -> String {
        let digits = Layout::of(self).labels.map(|label| label.to_string());
        let rows = Vec::from_iter(digits.chunks(SIDE).map(<[_]>::concat));
        format!("{} @{}", rows.join("/"), self.cursor())
    }

    fn vary(&self, rng: &mut Rng) -> Option<Self> {
        let mut layout = Layout::of(self);
        let cell = rng.random_range(0..CELLS);
        if rng.random_ratio(1, 4) {
            layout.cursor = cell;
        } else {
            let card = *layout.pairs().as_flattened().choose(rng)?;
            layout.labels.swap(card, cell);
        }
        Some(layout.board())
    }

    fn symmetries(&self) -> Vec<Self> {
        let mirrored = (1..SYMMETRIES).map(|symmetry| Layout::of(self).mirrored(symmetry).board());
        mirrored.chain(self.relabelled()).collect()
    }

    fn relabelled(&self) -> Option<Self> {
        let reversed: Vec<_> = (1..=self.scale() as u8).rev().collect();
        Some(Layout::of(self).relabelled(&reversed).board()).filter(|board| board != self)
    }
}

fn counting(list: &mut List) {
    list.add_each(Listed("enter-not-counted"), [(0, 0), (1, 0), (0, 2)], |model, counted| {
        (model.enters, model.extra) = counted;
    });
    list.add_each(Unlisted("extra-per-pair"), [3, 4], |model, enters| model.enters = enters);
    list.add_each(Unlisted("count-too-high"), [1, 2], |model, extra| model.extra = extra);
    list.add_each(Unlisted("count-too-low"), [-1, -2], |model, extra| model.extra = extra);
    list.add_each(Unlisted("already-there"), [1, 2, -1, NO_ROUTE], |model, n| {
        model.keys.if_already_there = n
    });
    list.add(Listed("row-col-swapped"), |model| model.swaps_cursor = true);
    // It stays put, or goes on from the first card, or from the earlier or later in reading order.
    let ends: [fn([usize; 3]) -> usize; 4] =
        [|it| it[0], |it| it[1], |it| it[1].min(it[2]), |it| it[1].max(it[2])];
    list.add_each(Unlisted("cursor-after-pair"), ends, |model, end| model.ends_on = Some(end));
    list.add(Unlisted("card-matches-itself"), |model| model.matches_itself = true);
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
        list.add(fault, move |model| model.keys.ctrl = [ctrl; 4]);
    }
    list.add(Listed("removed-cards-still-stop"), |model| model.removal = Removal::Never);
    list.add_each(Unlisted("removed-too-early"), [0, 1], |model, walk| {
        model.removal = Removal::BeforeWalk(walk);
    });
    for style in [Style::Recursion, Style::Memo, Style::Loop] {
        let forms = [[false, false], [true, false], [false, true], [true, true]];
        list.add_each(Listed("board-not-restored"), forms, move |model, [both_orders, by_cell]| {
            model.removal = Removal::ForGood(Unrestored { style, both_orders });
            model.in_reading_order = by_cell;
        });
    }
    let filters: [StepFilter; 3] = [
        |[_, here, next, target]| is_between(next, here, target),
        |[_, here, next, target]| distance(next, target) < distance(here, target),
        // Along a row and then a column, or the reverse.
        |[start, here, next, target]| {
            let is_in_line = |end: Cell| next.row == end.row || next.col == end.col;
            is_between(next, here, target) && (is_in_line(start) || is_in_line(target))
        },
    ];
    list.add_each(Listed("only-towards-target"), filters, |model, it| {
        model.keys.step_filter = Some(it)
    });
    // A bit for each cell: the top row, the left column, both; the bottom, the right, both.
    for off_board in [0x000f, 0x1111, 0x111f, 0xf000, 0x8888, 0xf888] {
        list.add_each(Unlisted("edge-left-out"), IF_UNREACHABLE, move |model, if_unreachable| {
            (model.keys.off_board, model.keys.if_unreachable) = (off_board, if_unreachable);
        });
        list.add(Unlisted("edge-left-out"), move |model| model.keys.off_board_to_ctrl = off_board);
    }
    // All 24 orders of the four directions.
    let orders = (0..256).map(|digits| [0, 2, 4, 6].map(|at| Direction::ALL[digits >> at & 3]));
    let orders = orders.filter(|order| Direction::ALL.iter().all(|way| order.contains(way)));
    list.add_each(Unlisted("ctrl-skipped"), orders, |model, order| {
        model.keys.skips_ctrl = Some(order)
    });
}

fn ordering(list: &mut List) {
    let whole: Measure = |plan| plan.keys[0] + plan.keys[1];
    let to_first: Measure = |plan| plan.keys[0];
    let cells: Measure = |plan| distance(cell(plan.stops[0]), cell(plan.stops[1]));
    // By the nearer card, and then by the keys for the whole pair, which are under 64.
    let to_pair: Measure = |plan| 64 * plan.nearer + plan.keys[0] + plan.keys[1];
    // First the earlier card in reading order, or the later, or the earlier by columns.
    let fixed: [Measure; 3] = [
        |plan| plan.stops[1] as i64,
        |plan| plan.stops[2] as i64,
        |plan| (cell(plan.stops[1]).col * 4 + cell(plan.stops[1]).row) as i64,
    ];
    let within = |model: &mut CardsModel, it| model.shortcut = Shortcut::WithinPair(it);
    list.add(Listed("must-flip-start"), |model| model.shortcut = Shortcut::FlipsStart);
    list.add_each(Listed("one-order-only"), fixed, within);
    list.add_each(Listed("cheaper-order-only"), [whole], within);
    list.add_each(Listed("nearest-card-first"), [to_first, cells], within);
    list.add_each(Unlisted("one-order-of-pairs"), [false, true], |model, by_cell| {
        (model.keeps_order, model.in_reading_order) = (true, by_cell);
    });
    list.add_each(Listed("greedy-nearest-pair"), [to_first, whole, cells, to_pair], |model, it| {
        model.shortcut = Shortcut::Greedy(it);
    });
}

/// Broken keys in one direction, of two, or of all.
fn keys(list: &mut List) {
    let ones = Direction::ALL.chunks(1);
    let more: [&[Direction]; 5] =
        [&[Up, Down], &[Left, Right], &[Up, Left], &[Down, Right], &Direction::ALL];
    for ways in ones.chain(more) {
        let moves = |flaw, keys: &[fn(Direction) -> Key]| {
            let named = keys.iter().flat_map(|key| ways.iter().map(|&way| MoveKind::Key(key(way))));
            Moves(flaw, named.collect())
        };
        let set = move |model: &mut CardsModel, ctrl| {
            ways.iter().for_each(|&way| model.keys.ctrl[way as usize] = ctrl);
        };
        let drop_arrows = move |model: &mut CardsModel, if_unreachable| {
            ways.iter().for_each(|&way| model.keys.arrows[way as usize] = false);
            model.keys.if_unreachable = if_unreachable;
        };
        list.add_each(moves(Flaw::Missing, &[Key::Ctrl]), [Ctrl::Missing], set);
        list.add_each(moves(Flaw::Missing, &[Key::Arrow]), IF_UNREACHABLE, drop_arrows);
        let both_missing = moves(Flaw::Missing, &[Key::Arrow, Key::Ctrl]);
        list.add_each(both_missing, IF_UNREACHABLE, move |model, if_unreachable| {
            drop_arrows(model, if_unreachable);
            set(model, Ctrl::Missing);
        });
        let overruns = [Ctrl::IgnoresCards, Ctrl::SkipsNeighbour];
        list.add_each(moves(Flaw::Unchecked, &[Key::Ctrl]), overruns, set);
        list.add_each(moves(Flaw::ShortOfEdge, &[Key::Ctrl]), [Ctrl::StopsBeforeEdge], set);
        let sometimes_missing = [Ctrl::NeedsCard, Ctrl::StuckOnCard, Ctrl::StopsBeforeCard];
        list.add_each(moves(Flaw::SometimesMissing, &[Key::Ctrl]), sometimes_missing, set);
    }
    let some_labels: [fn(u8, u8) -> bool; 5] = [
        |label, _| label == 1,
        |label, _| label > 1,
        |label, _| label < 3,
        |label, wanted| label == wanted,
        |label, wanted| label >= wanted,
    ];
    let every_ctrl = Direction::ALL.map(|way| MoveKind::Key(Key::Ctrl(way))).into();
    list.add_each(Moves(Flaw::Unchecked, every_ctrl), some_labels, |model, it| model.stops = it);
}

fn distance(one: Cell, other: Cell) -> i64 {
    (one.row.abs_diff(other.row) + one.col.abs_diff(other.col)) as i64
}

fn is_between(cell: Cell, one: Cell, other: Cell) -> bool {
    distance(one, cell) + distance(cell, other) == distance(one, other)
}
