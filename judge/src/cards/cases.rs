//! The boards that a card solution is searched with.

use std::cmp::Reverse;
use std::iter;

use fewest_puzzles::cards::Board;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::layout::{CELLS, LABELS, Layout, board};
use super::solver::Solver;
use crate::sampler::exposing;
use crate::search::Family;
use crate::{Contest, Diagnosable, FamilyName, Rng, Searchable};

impl Searchable for Board {
    /// Most faults show with two pairs, which cost a plain solution a thousandth of what six do.
    fn families(rng: &mut Rng) -> Vec<Family<Self>> {
        let mut fork = || Rng::from_rng(rng);
        let deals = |pairs, mut rng| iter::repeat_with(move || mixed(pairs, &mut rng));
        let family = |pairs, share, every, rng| {
            let inputs = Box::new(deals(pairs, rng));
            Family { name: FamilyName::Mixed, share, every, inputs }
        };
        let six_pairs = |rng| Box::new(Self::largest().into_iter().chain(deals(6, rng)));
        vec![
            Family { name: FamilyName::OnePair, share: 5, every: 4, inputs: one_pair(fork()) },
            Family { name: FamilyName::Mistakes, share: 5, every: 4, inputs: exposing(fork()) },
            family(2, 28, 1, fork()),
            family(3, 20, 4, fork()),
            family(4, 12, 24, fork()),
            family(5, 10, 100, fork()),
            Family { name: FamilyName::Largest, share: 15, every: 200, inputs: six_pairs(fork()) },
        ]
    }

    fn unusual(mut rng: Rng) -> Option<Family<Self>> {
        let deal = move |pairs| with_gaps(Layout::deal(pairs, &mut rng), &LABELS, &mut rng).board();
        let inputs = [1, 2, 3, 2, 1, 3, 2, 4, 2, 3, 2, 5].into_iter().cycle().map(deal);
        Some(Family { name: FamilyName::Gaps, share: 5, every: 1, inputs: Box::new(inputs) })
    }

    /// The first takes 33 keys, the most of any, which makes pruning weakest. The second leaves the
    /// most ties.
    fn largest() -> [Self; 2] {
        ["1234/5612/3456/0000 @3,0", "1122/3344/5566/0000 @3,3"].map(board)
    }
}

/// All 1,920 inputs with one pair, in a random order.
fn one_pair(mut rng: Rng) -> Box<dyn Iterator<Item = Board>> {
    let mut layouts = Vec::new();
    for (one, other) in (0..CELLS).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let labels = std::array::from_fn(|cell| u8::from(cell == one || cell == other));
        layouts.extend((0..CELLS).map(|cursor| Layout { labels, cursor }));
    }
    layouts.shuffle(&mut rng);
    Box::new(layouts.into_iter().map(|layout| layout.board()))
}

/// Half have few best routes, which exposes a missing move. A quarter have long or short answers,
/// which exposes a bound that is too tight. The rest are plain random, for any other fault.
fn mixed(pairs: usize, rng: &mut Rng) -> Board {
    let dealt = Layout::deal(pairs, rng).board();
    match rng.random_range(0..8) {
        0..4 => with_fewest_routes(pairs, 24 / pairs / pairs + 2, rng).board(),
        4 => dealt.climb(10 * pairs, rng, Board::answer),
        5 => dealt.climb(2 * pairs, rng, |board| Reverse(board.answer())),
        _ => dealt,
    }
}

/// Of so many `deals`, the one with the fewest best routes.
pub fn with_fewest_routes(pairs: usize, deals: usize, rng: &mut Rng) -> Layout {
    let layouts = (0..deals).map(|_| Layout::deal(pairs, rng));
    layouts.min_by_key(Solver::best_routes).expect("there is at least one deal")
}

/// Relabels `layout` from `labels`, which must be more than it needs, leaving a gap.
pub fn with_gaps(layout: Layout, labels: &[u8], rng: &mut Rng) -> Layout {
    let pairs = layout.pairs().len();
    loop {
        let chosen: Vec<_> = labels.sample(rng, pairs).copied().collect();
        if chosen.iter().any(|&label| usize::from(label) > pairs) {
            return layout.relabelled(&chosen);
        }
    }
}
