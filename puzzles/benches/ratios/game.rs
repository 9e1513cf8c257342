//! Two baselines for cards that play key by key: `pathfinding`'s A*, and the usual contest answer.

use fewest_puzzles::Puzzle;
use fewest_puzzles::cards::Board;
use pathfinding::prelude::astar;

/// The board as the baselines want it: cells are numbers, and the cards left are a bit mask.
pub struct Game {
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
    pub fn of(board: &Board) -> Self {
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

    /// Each card not yet flipped takes an Enter, and a key to get to it unless the cursor is there.
    pub fn astar(&self) -> Option<usize> {
        let estimate = |state: &State| {
            let unflipped = state.cards & !state.face_up.map_or(0, |cell| 1 << cell);
            2 * unflipped.count_ones() - (unflipped >> state.cursor & 1) as u32
        };
        let successors = |&state: &State| self.successors(state).map(|next| (next, 1));
        astar(&self.start, successors, estimate, |state| state.cards == 0)
            .map(|(path, _)| path.len() - 1)
    }

    /// Recursion that remembers each (pairs left, cursor), with a search for every leg. It gives
    /// the count alone.
    pub fn memo(&self) -> Option<usize> {
        let mut known = vec![[0; 64]; 1 << self.pairs.len()];
        Some(self.finish(known.len() - 1, self.start.cards, self.start.cursor, &mut known))
    }

    fn finish(&self, left: usize, cards: u64, cursor: u8, known: &mut [[u8; 64]]) -> usize {
        if left != 0 && known[left][usize::from(cursor)] == 0 {
            let mut best = usize::MAX;
            for (pair, &[a, b]) in self.pairs.iter().enumerate() {
                for (first, second) in
                    [(a, b), (b, a)].into_iter().filter(|_| left >> pair & 1 == 1)
                {
                    let rest =
                        self.finish(left ^ 1 << pair, cards ^ 1 << a ^ 1 << b, second, known);
                    let legs = self.leg(cards, cursor, first) + self.leg(cards, first, second);
                    best = best.min(legs + 2 + rest);
                }
            }
            known[left][usize::from(cursor)] = best as u8;
        }
        known[left][usize::from(cursor)].into()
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
