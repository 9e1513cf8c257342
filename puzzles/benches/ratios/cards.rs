//! Cards: against `pathfinding` and the usual blog algorithm, and how the time grows.

use std::hint::black_box;

use fewest_puzzles::Puzzle;
use fewest_puzzles::cards::{self, Board, Kind};
use pathfinding::prelude::{astar, bfs};

use crate::Options;
use crate::timing::{Timing, duration, heading};

fn boards(side: usize, pairs: usize, count: u64) -> Vec<Board> {
    (0..count).map(|seed| cards::generate(Kind::Random, side, pairs, seed).unwrap()).collect()
}

fn ours(board: &Board) -> Option<usize> {
    black_box(board.solve()).map(|route| route.len())
}

pub fn against_peers(options: &Options) {
    heading(&["Cards", "Ours", "× `bfs`", "× `astar`", "× blog"]);
    for (side, pairs, count) in [(4, 2, 200), (4, 6, 200), (4, 8, 50), (6, 8, 20), (8, 12, 5)] {
        let name = format!("cards {side}x{side}, {pairs} pairs");
        if options.wants(&name) {
            let boards = boards(side, pairs, count);
            let timing = Timing::of(&boards, ours);
            let peer = |runs: bool, solve: fn(&Game) -> Option<usize>| match runs {
                true => timing.against(&Timing::of(&boards, |board| solve(&Game::of(board)))),
                false => "-".to_owned(),
            };
            let [bfs, astar] =
                [Game::bfs, Game::astar].map(|solve| peer(!options.no_pathfinding, solve));
            let blog = peer(pairs <= 6, Game::blog);
            println!("| {name} | {} | {bfs} | {astar} | {blog} |", duration(timing.median()));
        }
    }
}

pub fn growth(options: &Options) {
    heading(&["Cards, 8x8", "One thread", "Growth a pair", "Two threads", "Gain"]);
    let mut before = None;
    for pairs in (14..=cards::MAX_PAIRS).step_by(2) {
        let name = format!("cards growth, {pairs} pairs");
        if options.wants(&name) {
            let boards = boards(8, pairs, 1);
            let [one, two] = [1, 2].map(|threads| {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
                pool.install(|| Timing::of(&boards, ours).median())
            });
            let growth = before.replace(one).map(|before| format!("{:.2}", (one / before).sqrt()));
            let growth = growth.as_deref().unwrap_or("-");
            println!(
                "| {name} | {} | {growth} | {} | {:.2} |",
                duration(one),
                duration(two),
                one / two
            );
        }
    }
}

/// The board as the peers want it: cells are numbers, and the cards left are a bit mask.
struct Game {
    side: u8,
    pairs: Vec<[u8; 2]>,
    partner: [u8; 64],
    start: State,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    cards: u64,
    cursor: u8,
    face_up: Option<u8>,
}

impl Game {
    fn of(board: &Board) -> Self {
        let side = board.size().cols as u8;
        let number = |cell: fewest_puzzles::Cell| cell.row as u8 * 8 + cell.col as u8;
        let mut cards: Vec<_> = board.cards().map(|(cell, label)| (label, number(cell))).collect();
        cards.sort_unstable();
        let pairs: Vec<_> = cards.chunks(2).map(|pair| [pair[0].1, pair[1].1]).collect();
        let mut partner = [0; 64];
        for &[first, second] in &pairs {
            (partner[usize::from(first)], partner[usize::from(second)]) = (second, first);
        }
        let cards = cards.iter().map(|&(_, cell)| 1 << cell).sum();
        Self {
            side,
            pairs,
            partner,
            start: State { cards, cursor: number(board.cursor()), face_up: None },
        }
    }

    fn cursor_moves(&self, cards: u64, from: u8) -> [u8; 8] {
        let mut to = [from; 8];
        let (row, col, last) = (from / 8, from % 8, self.side - 1);
        for (way, (step, room)) in
            [(-8, row), (8, last - row), (-1, col), (1, last - col)].into_iter().enumerate()
        {
            if room > 0 {
                let mut cell = from.wrapping_add_signed(step);
                to[way] = cell;
                for _ in 1..room {
                    if cards >> cell & 1 == 1 {
                        break;
                    }
                    cell = cell.wrapping_add_signed(step);
                }
                to[4 + way] = cell;
            }
        }
        to
    }

    /// Leaves out the keys that do nothing, and flips that cannot match.
    fn successors(&self, state: State) -> impl Iterator<Item = State> + use<> {
        let State { cards, cursor, face_up } = state;
        let enter = match face_up {
            None => (cards >> cursor & 1 == 1).then_some(State { face_up: Some(cursor), ..state }),
            Some(first) => (self.partner[usize::from(first)] == cursor).then_some(State {
                cards: cards ^ 1 << first ^ 1 << cursor,
                cursor,
                face_up: None,
            }),
        };
        let moved = self.cursor_moves(cards, cursor).into_iter().filter(move |&to| to != cursor);
        moved.map(move |cursor| State { cursor, ..state }).chain(enter)
    }

    fn bfs(&self) -> Option<usize> {
        bfs(&self.start, |&state| self.successors(state), |state| state.cards == 0)
            .map(|path| path.len() - 1)
    }

    /// Each card not yet flipped takes an Enter, and a key to get to it unless the cursor is there.
    fn astar(&self) -> Option<usize> {
        let estimate = |state: &State| {
            let unflipped = state.cards & !state.face_up.map_or(0, |cell| 1 << cell);
            2 * unflipped.count_ones() - (unflipped >> state.cursor & 1) as u32
        };
        let successors = |&state: &State| self.successors(state).map(|next| (next, 1));
        astar(&self.start, successors, estimate, |state| state.cards == 0)
            .map(|(path, _)| path.len() - 1)
    }

    /// Every order of pairs, both orders in each pair, and a search for every leg. Orders that
    /// begin alike share those legs. Like the blogs, it gives the count alone.
    fn blog(&self) -> Option<usize> {
        Some(self.best_order(self.start.cards, self.start.cursor))
    }

    fn best_order(&self, cards: u64, cursor: u8) -> usize {
        let left = self.pairs.iter().filter(|pair| cards >> pair[0] & 1 == 1);
        let cost = |(first, second): (u8, u8)| {
            let rest = self.best_order(cards ^ 1 << first ^ 1 << second, second);
            self.leg(cards, cursor, first) + self.leg(cards, first, second) + 2 + rest
        };
        left.flat_map(|&[a, b]| [(a, b), (b, a)]).map(cost).min().unwrap_or(0)
    }

    fn leg(&self, cards: u64, from: u8, to: u8) -> usize {
        let (mut queue, mut end, mut seen) = ([(from, 0); 64], 1, 1_u64 << from);
        let mut next = 0;
        while seen >> to & 1 == 0 {
            let (cell, keys) = queue[next];
            next += 1;
            for cell in self.cursor_moves(cards, cell) {
                if seen >> cell & 1 == 0 {
                    (queue[end], end, seen) = ((cell, keys + 1_u8), end + 1, seen | 1 << cell);
                }
            }
        }
        queue[end - 1].1.into()
    }
}
