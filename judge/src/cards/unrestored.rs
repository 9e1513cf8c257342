//! A search that never puts a pair back. The first line that it tries empties the board, and
//! every walk after that is measured with no card to stop Ctrl.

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
    /// Recursion that remembers each position, and so reuses what the first line measured.
    Memo,
    /// A loop over whole orders, which measures each from the start.
    Loop,
}

/// A line of play so far.
#[derive(Clone, Copy)]
struct Line {
    left: usize,
    cursor: usize,
    is_first: bool,
    /// Its keys as it measured them, and on an empty board.
    keys: [i64; 2],
}

impl Unrestored {
    /// Its answer, without the Enters.
    pub fn walked(self, walks: &mut Walks, cursor: usize) -> i64 {
        self.finish(walks, Line { left: walks.all_pairs(), cursor, is_first: true, keys: [0; 2] })
    }

    fn finish(self, walks: &mut Walks, line: Line) -> i64 {
        let Line { left, cursor, is_first, keys } = line;
        if left == 0 {
            return keys[usize::from(self.style == Style::Loop && !is_first)];
        }
        let mut best = i64::MAX;
        for pair in (0..walks.pairs.len()).filter(|pair| left >> pair & 1 == 1) {
            let ([one, other], rest) = (walks.pairs[pair], left ^ 1 << pair);
            for (first, second) in [(one, other), (other, one)] {
                let is_next = is_first && pair == left.trailing_zeros() as usize;
                let is_whole = is_next && (first == one || self.both_orders);
                let [measured, empty] = [if is_whole { left } else { 0 }, 0].map(|seen| {
                    walks.between(seen, cursor, first) + walks.between(seen, first, second)
                });
                let is_first = match self.style {
                    Style::Recursion => is_next && first == one,
                    Style::Memo => first == one && rest == walks.all_pairs() & !((2 << pair) - 1),
                    Style::Loop => is_whole,
                };
                let keys = [keys[0] + measured, keys[1] + empty];
                best = best
                    .min(self.finish(walks, Line { left: rest, cursor: second, is_first, keys }));
            }
        }
        best
    }
}
