//! A mistake at work: one move on a board, or its route beside the best one.

use fewest_judge::{Comparison, Divergence, Picture, Step};
use fewest_puzzles::{Cell, Puzzle};

use super::{Block, Report, Reported, Span, Tone, names};
use crate::replay::why_illegal;

/// The routes are shown for so many steps before and after the mark.
const AROUND: usize = 2;

pub fn show<P: Reported>(picture: &Picture<P>, counterexample: &P) -> Report<P> {
    let name = |position: &P, step| names::moves(&[position.move_kind(step)]);
    match picture {
        Picture::Needed { position, step } => {
            let words = t!("check.picture.needed", name = name(position, *step));
            vec![Block::Move(position.clone(), Some(*step), Vec::new()), Block::text(words)]
        }
        Picture::Illegal { position, step, cells: wrong } => {
            let (name, mut after) = (name(position, *step), position.clone());
            let words = match after.play(*step) {
                Err(why) => t!("check.picture.illegal", name, why = why_illegal(why)),
                Ok(_) => {
                    let (right, wrong) = (list(&after.occupied()), list(wrong));
                    t!("check.picture.elsewhere", name, right, wrong)
                }
            };
            vec![Block::Move(position.clone(), Some(*step), Vec::new()), marked(words)]
        }
        Picture::Routes { input, comparison } if input == counterexample => {
            routes(comparison).into()
        }
        Picture::Routes { input, comparison } => {
            let input = [Block::Heading(t!("check.picture.input")), Block::Input(input.clone())];
            input.into_iter().chain(routes(comparison)).collect()
        }
    }
}

fn marked<P: Puzzle>(words: String) -> Block<P> {
    Block::Paragraph(vec![Span(Tone::Bad, "✗".into()), words.into()])
}

fn routes<P: Puzzle>(comparison: &Comparison<P::Move>) -> [Block<P>; 2] {
    let Comparison { mistaken, best, at, divergence } = comparison;
    let longest = mistaken.len().max(best.len());
    let shown = at.saturating_sub(AROUND)..longest.min(at + AROUND + 1);
    let rest = (shown.end < longest).then(|| vec![Span(Tone::Faint, " ...".into())]);
    let mistaken_heading =
        if mistaken.is_empty() { t!("check.route.no_route") } else { t!("check.route.mistaken") };
    let cells = t!("check.route.cells");
    let headings =
        [t!("check.route.step"), mistaken_heading, cells.clone(), t!("check.route.best"), cells];
    let rows = shown.map(|index| {
        let (tone, mark) = if index == *at { (Tone::Bad, '✗') } else { (Tone::Plain, ' ') };
        let steps =
            [mistaken, best].map(|route| route.get(index).map(columns::<P>).unwrap_or_default());
        [&[Span(tone, format!("{mark}{index:>3}"))], steps.as_flattened()].concat()
    });
    [Block::headed_table(headings, rows.chain(rest)), marked(reason(divergence))]
}

fn columns<P: Puzzle>(step: &Step<P::Move>) -> [Span; 2] {
    let name = step.made.map_or_else(|| t!("draw.start"), |made| made.to_string());
    [name.into(), Span(Tone::Faint, list(&step.cells))]
}

fn list(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

fn reason(divergence: &Divergence) -> String {
    match divergence {
        Divergence::Start => t!("check.divergence.start"),
        Divergence::Illegal(why) => t!("check.divergence.illegal", why = why_illegal(*why)),
        Divergence::EndsElsewhere(cells) => t!("check.divergence.elsewhere", place = list(cells)),
        Divergence::Uncounted => t!("check.divergence.uncounted"),
        Divergence::Wasted => t!("check.divergence.wasted"),
        Divergence::OtherCard(cell) => t!("check.divergence.other_card", cell),
        Divergence::StopsEarly => t!("check.divergence.stops_early"),
        Divergence::Overshoots => t!("check.divergence.overshoots"),
        Divergence::NeverTaken => t!("check.divergence.never_taken"),
        Divergence::NeverStops => t!("check.divergence.never_stops"),
    }
}
