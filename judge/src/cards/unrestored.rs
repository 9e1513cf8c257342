//! A search that never puts a pair back. The first branch that it tries empties the board, and
//! every walk after that is measured with no card to stop Ctrl.

use fewest_puzzles::set_bits;

use super::walk::Walks;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Unrestored {
    pub style: Style,
    /// It measures both orders of a pair before it takes the pair off.
    pub both_orders: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Recursion,
    /// Recursion that remembers each position, and so reuses what the first branch measured.
    Memo,
    /// A loop over whole orders, which measures each from the start.
    Loop,
}

/// A branch of the search, as far as it has come.
#[derive(Clone, Copy)]
struct Branch {
    left: usize,
    cursor: usize,
    /// It is the first that the search tries, and so the one that still sees the cards.
    is_first: bool,
    /// Its keys as it measured them, and on an empty board.
    keys: [i64; 2],
}

impl Unrestored {
    /// Its answer, without the Enters.
    pub fn walked(self, walks: &mut Walks, cursor: usize) -> i64 {
        self.finish(walks, Branch { left: walks.all_pairs(), cursor, is_first: true, keys: [0; 2] })
    }

    fn finish(self, walks: &mut Walks, branch: Branch) -> i64 {
        let Branch { left, cursor, is_first, keys } = branch;
        if left == 0 {
            return keys[usize::from(self.style == Style::Loop && !is_first)];
        }
        let mut best = i64::MAX;
        for pair in set_bits(left) {
            let ([one, other], rest) = (walks.pairs[pair], left ^ 1 << pair);
            for (first, second) in [(one, other), (other, one)] {
                let is_next = is_first && pair == left.trailing_zeros() as usize;
                let is_whole = is_next && (first == one || self.both_orders);
                let [measured, empty] = [if is_whole { left } else { 0 }, 0].map(|blockers| {
                    walks.between(blockers, cursor, first) + walks.between(blockers, first, second)
                });
                let is_first = match self.style {
                    Style::Recursion => is_next && first == one,
                    Style::Memo => first == one && rest == walks.all_pairs() & !((2 << pair) - 1),
                    Style::Loop => is_whole,
                };
                let keys = [keys[0] + measured, keys[1] + empty];
                let next = Branch { left: rest, cursor: second, is_first, keys };
                best = best.min(self.finish(walks, next));
            }
        }
        best
    }
}
