//! What the cards look like.

mod arrows;
mod boxes;
mod scene;
mod text;

use std::collections::HashMap;

use anstyle::{AnsiColor, Style};
use fewest_puzzles::cards::{Board, Key};
use fewest_puzzles::{Cell, ReadError, Reader};

use crate::input::Input;
use crate::replay::{Frame, Narrate, direction_name};
use crate::report::Reported;

impl Input for Board {
    const INTEGERS: &[&str] = &["r", "c"];

    fn read(reader: &Reader, text: &str) -> Result<Self, ReadError> {
        reader.cards(text)
    }

    fn number(&self, cell: Cell) -> u32 {
        self.label(cell).unwrap_or(0)
    }

    fn cursor(&self) -> Option<Cell> {
        Some(self.cursor())
    }
}

impl Reported for Board {
    const FEWEST: &str = "check.fewest_keys";
    const WHY_SLOW: &str = "check.usual.cards";

    fn scale_label(pairs: usize) -> String {
        if pairs == 1 { t!("check.one_pair") } else { t!("check.pairs", pairs) }
    }
}

impl Narrate for Board {
    const TITLE: &str = "draw.cards.title";
    const ANSWER: &str = "solve.fewest.cards";

    fn focus(&self) -> Cell {
        self.cursor()
    }

    fn narrate(frame: &Frame<Self>) -> String {
        match (Effect::of(frame), frame.step) {
            (Effect::Moved(cell), Key::Ctrl(way)) => match frame.after.label(cell) {
                Some(_) => t!("draw.cards.jumps_to_card", way = direction_name(way), cell),
                None => t!("draw.cards.jumps_to_edge", way = direction_name(way), cell),
            },
            (Effect::Moved(cell), Key::Arrow(way)) => {
                t!("draw.cards.steps", way = direction_name(way), cell)
            }
            (Effect::Flipped(label), _) => t!("draw.cards.turns", label),
            (Effect::Matched(label), _) => t!("draw.cards.matches", label),
            (Effect::Mismatched, _) => t!("draw.cards.mismatches"),
            (Effect::Nothing | Effect::Moved(_), _) => t!("draw.cards.nothing"),
        }
    }
}

/// What a key did.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Moved(Cell),
    Flipped(u32),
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
            Some(label) if before.face_up().is_none() && after != before => Self::Flipped(label),
            _ if after != before => Self::Mismatched,
            _ => Self::Nothing,
        }
    }
}

/// Each card's place in the order of flipping. Two that flip back again are not counted.
fn flip_order(frames: &[Frame<Board>]) -> HashMap<Cell, usize> {
    let mut turned = Vec::new();
    for frame in frames {
        match Effect::of(frame) {
            Effect::Flipped(_) | Effect::Matched(_) => turned.push(frame.after.cursor()),
            Effect::Mismatched => _ = turned.pop(),
            Effect::Moved(_) | Effect::Nothing => {}
        }
    }
    turned.into_iter().zip(1..).collect()
}

const LABEL_COLOURS: [AnsiColor; 6] = {
    use AnsiColor::{Blue, Cyan, Green, Magenta, Red, Yellow};
    [Cyan, Red, Blue, Green, Yellow, Magenta]
};

fn label_width(board: &Board) -> usize {
    board.cards().map(|(_, label)| label.to_string().len()).max().unwrap_or(1)
}

fn label_style(label: u32) -> Style {
    LABEL_COLOURS[label as usize % LABEL_COLOURS.len()].on_default().bold()
}
