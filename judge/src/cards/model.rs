//! The settings of a card solver, each of which turns it into a common mistake.

use super::unrestored::Unrestored;
use super::walk::Keys;

#[derive(Clone, Copy)]
pub struct CardsModel {
    pub keys: Keys,
    /// Whether a card stops Ctrl, given its label and the label that is being cleared.
    pub stops: fn(u8, u8) -> bool,
    pub removal: Removal,
    pub shortcut: Shortcut,
    /// It clears the pairs in their own order, and tries no other.
    pub keeps_order: bool,
    /// The pairs' own order is that of their first cards, and not of their labels.
    pub in_reading_order: bool,
    /// Where it takes the cursor to be after a pair, given [`PairPlan::stops`], if not on the last.
    pub ends_on: Option<fn([usize; 3]) -> usize>,
    /// A second Enter on the same card clears its pair.
    pub matches_itself: bool,
    /// The keys that it adds for each pair, and once for the whole board.
    pub enters: i64,
    pub extra: i64,
    /// It starts the cursor on c,r.
    pub swaps_cursor: bool,
}

/// When a pair leaves the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Removal {
    OnMatch,
    Never,
    /// Before the walk to its first card (0), or to its second (1).
    BeforeWalk(usize),
    /// On a match, and it is never put back.
    ForGood(Unrestored),
}

/// Which ways to clear the next pair it leaves untried.
#[derive(Clone, Copy)]
pub enum Shortcut {
    None,
    /// It tries each pair, but only with the card first that makes this measure least.
    WithinPair(fn(&PairPlan) -> i64),
    /// It tries only the pair and first card that make this measure least.
    Greedy(fn(&PairPlan) -> i64),
    /// It begins with the card under the cursor, if there is one.
    FlipsStart,
}

/// One way to clear one pair.
#[derive(Clone, Copy)]
pub struct PairPlan {
    /// The cells of the cursor, the first card and the second.
    pub stops: [usize; 3],
    /// The keys from each stop to the next.
    pub keys: [i64; 2],
    /// The keys from the cursor to the nearer of the two cards.
    pub nearer: i64,
    /// The pairs that stop Ctrl on each of the two walks.
    pub blockers: [usize; 2],
    /// The pairs that are left afterwards, a bit for each.
    pub rest: usize,
}

impl Default for CardsModel {
    fn default() -> Self {
        Self {
            keys: Keys::REAL,
            stops: |_, _| true,
            removal: Removal::OnMatch,
            shortcut: Shortcut::None,
            keeps_order: false,
            in_reading_order: false,
            ends_on: None,
            matches_itself: false,
            enters: 2,
            extra: 0,
            swaps_cursor: false,
        }
    }
}
