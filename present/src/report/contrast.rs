//! The mistaken line of play beside the best one, with the step at which they part marked.

use fewest_judge::{Contrast, Parting, Step};
use fewest_puzzles::{Cell, Puzzle};

use super::{Block, Span, Tone};
use crate::replay::why_illegal;

/// Longer lines are shown only this far before and after the mark.
const WHOLE: usize = 18;
const AROUND: usize = 4;

pub fn show<P: Puzzle>(contrast: &Contrast<P::Move>) -> [Block<P>; 2] {
    let Contrast { mistaken, best, at, parting } = contrast;
    let length = mistaken.len().max(best.len());
    let shown = if length <= WHOLE {
        0..length
    } else {
        at.saturating_sub(AROUND)..length.min(at + AROUND)
    };
    let gap = || vec![Span(Tone::Faint, "…".into())];
    let mistaken_heading =
        if mistaken.is_empty() { t!("check.line.no_route") } else { t!("check.line.mistaken") };
    let headings = ["".into(), mistaken_heading, "".into(), t!("check.line.best")];
    let mut rows = vec![headings.map(|heading| Span(Tone::Strong, heading)).into()];
    rows.extend((shown.start > 0).then(gap));
    for index in shown.clone() {
        let (tone, mark) = if index == *at { (Tone::Bad, '✗') } else { (Tone::Plain, ' ') };
        let steps =
            [mistaken, best].map(|line| line.get(index).map(cells::<P>).unwrap_or_default());
        rows.push([&[Span(tone, format!("{mark}{index:>3}"))], steps.as_flattened()].concat());
    }
    rows.extend((shown.end < length).then(gap));
    [
        Block::Table(rows),
        Block::Paragraph(vec![Span(Tone::Bad, "✗".into()), reason(parting).into()]),
    ]
}

fn cells<P: Puzzle>(step: &Step<P::Move>) -> [Span; 2] {
    let name = step.made.map_or_else(|| t!("check.line.start"), |made| made.to_string());
    [name.into(), Span(Tone::Faint, place(&step.place))]
}

fn place(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

fn reason(parting: &Parting) -> String {
    match parting {
        Parting::Start => t!("check.parting.start"),
        Parting::Illegal(why) => t!("check.parting.illegal", why = why_illegal(*why)),
        Parting::EndsElsewhere(cells) => t!("check.parting.elsewhere", place = place(cells)),
        Parting::Uncounted => t!("check.parting.uncounted"),
        Parting::Loses => t!("check.parting.loses"),
        Parting::Overshoots => t!("check.parting.overshoots"),
        Parting::NeverTaken => t!("check.parting.never_taken"),
        Parting::NeverStops => t!("check.parting.never_stops"),
    }
}
