//! What the cards look like.

mod text;

use fewest_puzzles::cards::{Board, Key};
use fewest_puzzles::{Cell, Puzzle};
use rust_i18n::t;

use super::{Draw, Frame};
use crate::style::{FAINT, STRONG, paint};

impl Draw for Board {
    fn cell_width(&self) -> usize {
        text::label_width(self) + 2
    }

    fn route_text(&self, frames: &[Frame<Self>]) -> Vec<String> {
        text::route(self, frames)
    }

    fn legend() -> String {
        t!("draw.cards.legend").into()
    }

    fn summary(&self) -> String {
        t!("draw.cards.summary", size = self.size(), cursor = self.cursor()).into()
    }

    /// A line for each pair: its label, the count of keys, and the keys.
    fn groups(&self, mut keys: impl Iterator<Item = Key>) -> impl Iterator<Item = String> {
        let (mut board, width) = (self.clone(), text::label_width(self));
        std::iter::from_fn(move || {
            let (mut names, mut cleared) = (Vec::new(), None);
            for key in keys.by_ref() {
                let frame = Frame::new(&board, key);
                names.push(key.to_string());
                board = frame.after.clone();
                if let Effect::Matched(label) = Effect::of(&frame) {
                    cleared = Some(label.to_string());
                    break;
                }
            }
            let label = format!("{:>width$}", cleared.as_deref().unwrap_or("-"));
            let pair = paint(STRONG, t!("draw.cards.pair", label = label));
            let count = paint(FAINT, format!("{:>3}", format!("+{}", names.len())));
            (!names.is_empty()).then(|| format!("{pair} {count}  {}", names.join(" ")))
        })
    }
}

/// What a key did.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Moved(Cell),
    Turned(u32),
    Matched(u32),
    Mismatched,
    Nothing,
}

impl Effect {
    fn of(Frame { before, after, .. }: &Frame<Board>) -> Self {
        let here = after.cursor();
        match before.label(here) {
            _ if here != before.cursor() => Self::Moved(here),
            Some(label) if after.label(here).is_none() => Self::Matched(label),
            Some(label) if before.face_up().is_none() && after != before => Self::Turned(label),
            _ if after != before => Self::Mismatched,
            _ => Self::Nothing,
        }
    }

    fn turns_a_card(self) -> bool {
        matches!(self, Self::Turned(_) | Self::Matched(_) | Self::Mismatched)
    }
}
