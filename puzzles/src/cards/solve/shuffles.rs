//! The 4x4 board as one 16-byte vector, a byte a cell.
//!
//! A key is then a byte shuffle: "give each cell the byte of the cell that this key leads to".
//!
//! ```text
//! board       right          ctrl+right
//! . . # .     1  2  3  3     2  2  3  3
//! . . . .     5  6  7  7     7  7  7  7
//! ```
//!
//! Eight shuffles look one key ahead from every cell at once. That serves twice for each subset.
//! With a bit for each pair in the bytes, OR-ing the shuffles floods towards all the cards side by
//! side, which gives every card's distance to its partner. With costs in the bytes, their minimum
//! plus one spreads the cost to finish from the cards to all the cells.

use fearless_simd::{prelude::*, u8x16, u8x32};

use super::{ENTER, for_each_pair, number};
use crate::cards::Board;
use crate::set_bits;

const CELLS: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const ARROWS: [[u8; 16]; 4] = [
    [0, 1, 2, 3, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
    [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 12, 13, 14, 15],
    [0, 0, 1, 2, 4, 4, 5, 6, 8, 8, 9, 10, 12, 12, 13, 14],
    [1, 2, 3, 3, 5, 6, 7, 7, 9, 10, 11, 11, 13, 14, 15, 15],
];

/// Above any real cost (8 pairs take at most 44 keys), and safe to add a walk to.
const FAR: u8 = 127;

#[inline(always)]
pub fn search<S: Simd>(simd: S, board: &Board, keys: Option<&mut Vec<u8>>) -> usize {
    let cards = Cards::new(simd, board);
    let mut left = (1 << cards.pairs) - 1;
    // With few pairs, an allocation would be a good part of the time.
    let (mut few, mut many) = ([cards.splat(0); 8], Vec::new());
    many.resize(if left < few.len() { 0 } else { left + 1 }, cards.splat(0));
    let finish = if many.is_empty() { &mut few[..] } else { &mut many };
    for subset in 1..=left {
        finish[subset] = cards.cost_to_finish(subset, finish);
    }

    let fewest = finish[left][number(board.cursor, 4)];
    if let Some(keys) = keys {
        let mut cursor = cards.splat(number(board.cursor, 4) as u8);
        while left != 0 {
            let moves = Moves::among(cards.of(left));
            cursor = moves.walk_downhill(finish[left], cursor, keys);
            let partner = cards.partner.swizzle_dyn(cursor);
            let to_partner = moves.distances(partner, cursor);
            moves.walk_downhill(to_partner, cursor, keys);
            cursor = partner;
            left ^= usize::from(cards.pair_bit.swizzle_dyn(cursor)[0]);
        }
    }
    fewest.into()
}

struct Cards<S: Simd> {
    pairs: usize,
    /// On each card, its pair's bit in a subset.
    pair_bit: u8x16<S>,
    /// `pair_bit` for the first cards of the pairs, and beside it for the second cards.
    sides: u8x32<S>,
    /// On each card, the cell of its partner.
    partner: u8x16<S>,
    /// For each pair, 0 on its cards and `FAR` elsewhere.
    only: [u8x16<S>; 8],
}

impl<S: Simd> Cards<S> {
    #[inline(always)]
    fn new(simd: S, board: &Board) -> Self {
        let (cells, none) = (u8x16::simd_from(simd, CELLS), u8x16::splat(simd, 0));
        let (mut firsts, mut seconds, mut partner) = (none, none, cells);
        let (mut only, mut pairs) = ([none; 8], 0);
        for_each_pair::<4>(
            board,
            #[inline(always)]
            |pair| {
                let [first, second] = [none + pair[0] as u8, none + pair[1] as u8];
                let (is_first, is_second) = (cells.simd_eq(first), cells.simd_eq(second));
                firsts |= is_first.select(none + (1 << pairs), none);
                seconds |= is_second.select(none + (1 << pairs), none);
                partner = is_first.select(second, is_second.select(first, partner));
                only[pairs] = (is_first | is_second).select(none, none + FAR);
                pairs += 1;
            },
        );
        Self { pairs, pair_bit: firsts | seconds, sides: firsts.combine(seconds), partner, only }
    }

    #[inline(always)]
    fn splat(&self, byte: u8) -> u8x16<S> {
        u8x16::splat(self.partner.simd, byte)
    }

    /// `pair_bit`, on the cards of `subset` alone.
    #[inline(always)]
    fn of(&self, subset: usize) -> u8x16<S> {
        self.pair_bit & subset as u8
    }

    /// The cost to clear `subset` from each cell, given the same for every smaller subset.
    #[inline(always)]
    fn cost_to_finish(&self, subset: usize, finish: &[u8x16<S>]) -> u8x16<S> {
        let mut once_cleared = self.splat(FAR);
        for pair in set_bits(subset) {
            once_cleared = once_cleared.min(finish[subset ^ 1 << pair] | self.only[pair]);
        }
        let moves = Moves::among(self.of(subset));
        let two_enters = 2;
        let from_flip = self.walks_to_partners(subset, &moves) + two_enters;
        moves.spread(from_flip + once_cleared.swizzle_dyn(self.partner))
    }

    /// On each card of `subset`, the keys from it to its partner.
    #[inline(always)]
    fn walks_to_partners(&self, subset: usize, moves: &Moves<S>) -> u8x16<S> {
        let (firsts, seconds) = self.sides.split();
        // The floods towards the first cards have to reach the second cards, and the reverse.
        let sources = seconds.combine(firsts) & subset as u8;
        let mut reached = self.sides;
        let mut walks = u8x32::splat(reached.simd, 0);
        let mut waiting = sources;
        while waiting.simd_eq(0).any_false() {
            walks += waiting.min(1);
            let before = reached;
            for key in moves.0 {
                reached |= before.swizzle_dyn_within_blocks(key.combine(key));
            }
            waiting &= !reached;
        }
        let (of_seconds, of_firsts) = walks.split();
        of_seconds | of_firsts
    }
}

/// Where each key leads from each cell, in the order of the keys' codes.
struct Moves<S: Simd>([u8x16<S>; 8]);

impl<S: Simd> Moves<S> {
    /// `cards` is not zero where a card lies.
    #[inline(always)]
    fn among(cards: u8x16<S>) -> Self {
        let stay = u8x16::simd_from(cards.simd, CELLS);
        let mut keys = [stay; 8];
        for (way, arrow) in ARROWS.into_iter().enumerate() {
            let arrow = u8x16::simd_from(cards.simd, arrow);
            // Ctrl is one step, and then two more that are taken only from an empty cell.
            let over_empty = cards.simd_eq(0).select(arrow, stay);
            keys[way] = arrow;
            keys[4 + way] = over_empty.swizzle_dyn(over_empty).swizzle_dyn(arrow);
        }
        Self(keys)
    }

    /// Presses keys while they lower `cost`, and then Enter. The key is chosen for all cells at once.
    /// The cursor's cell is in every byte, before and after.
    #[inline(always)]
    fn walk_downhill(&self, cost: u8x16<S>, cursor: u8x16<S>, keys: &mut Vec<u8>) -> u8x16<S> {
        let cells = u8x16::simd_from(cost.simd, CELLS);
        let (mut codes, mut next) = (u8x16::splat(cost.simd, ENTER), cells);
        for (code, &key) in self.0.iter().enumerate().rev() {
            let is_lower = cost.swizzle_dyn(key).simd_lt(cost);
            codes = is_lower.select(u8x16::splat(cost.simd, code as u8), codes);
            next = is_lower.select(key, next);
        }
        // Byte n becomes the cell after n keys, by leaps of 1, 2 and 4. No walk has more than 6.
        let mut walk = cursor;
        for leap in [1, 2, 4] {
            walk = (cells & leap).simd_eq(0).select(walk, next.swizzle_dyn(walk));
            next = next.swizzle_dyn(next);
        }
        let pressed: [u8; 16] = codes.swizzle_dyn(walk).into();
        // Only Enter's code has its bit. Keeping eight keys and dropping the rest needs no branch.
        let enters = u128::from_le_bytes(pressed) as u64 & u64::from_le_bytes([ENTER; 8]);
        let length = keys.len() + enters.trailing_zeros() as usize / 8 + 1;
        keys.extend_from_slice(&pressed[..8]);
        keys.truncate(length);
        next.swizzle_dyn(cursor)
    }

    /// The keys to `target` from the cells that are no further from it than `cursor`.
    #[inline(always)]
    fn distances(&self, target: u8x16<S>, cursor: u8x16<S>) -> u8x16<S> {
        let none = u8x16::splat(target.simd, 0);
        let cost = target.simd_eq(u8x16::simd_from(target.simd, CELLS)).select(none, none + FAR);
        let mut cost = self.one_key_more(self.one_key_more(cost));
        while cost.swizzle_dyn(cursor)[0] == FAR {
            cost = self.one_key_more(cost);
        }
        cost
    }

    /// Lowers each cell's cost to that of walking to any other cell and paying there.
    #[inline(always)]
    fn spread(&self, mut cost: u8x16<S>) -> u8x16<S> {
        // Few walks are shorter, and a branch for each round would be mispredicted.
        cost = self.one_key_more(self.one_key_more(cost));
        loop {
            let before = cost;
            cost = self.one_key_more(cost);
            if cost.simd_eq(before).all_true() {
                return cost;
            }
        }
    }

    #[inline(always)]
    fn one_key_more(&self, cost: u8x16<S>) -> u8x16<S> {
        let mut least = cost;
        for key in self.0 {
            least = least.min((cost + 1).swizzle_dyn(key));
        }
        least
    }
}
