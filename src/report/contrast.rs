//! The mistaken line of play beside the best one, with the step at which they part marked.

use std::fmt::Display;

use fewest_puzzles::Cell;
use rust_i18n::t;

use super::page::{Page, table};
use crate::draw::why_illegal;
use crate::judge::{Contrast, Parting, Step};
use crate::style::{BAD, FAINT, STRONG, paint};

/// Longer lines are shown only this far before and after the mark.
const WHOLE: usize = 18;
const AROUND: usize = 4;

pub fn show<M: Display>(page: &mut Page, contrast: &Contrast<M>) {
    let Contrast { mistaken, best, at, parting } = contrast;
    let length = mistaken.len().max(best.len());
    let shown = if length <= WHOLE {
        0..length
    } else {
        at.saturating_sub(AROUND)..length.min(at + AROUND)
    };
    let gap = || [paint(FAINT, "…"), String::new(), String::new()];
    let mut rows = vec![[
        String::new(),
        paint(STRONG, t!("check.line.mistaken")),
        paint(STRONG, t!("check.line.best")),
    ]];
    rows.extend((shown.start > 0).then(gap));
    for index in shown.clone() {
        let [left, right] = [mistaken, best].map(|line| line.get(index).map(words));
        let no_route = (index == shown.start).then(|| t!("check.line.no_route").into());
        let left = left.or(no_route.filter(|_| mistaken.is_empty()));
        let mark = if index == *at { paint(BAD, "✗") } else { " ".to_owned() };
        rows.push([
            format!("{mark}{index:>3}"),
            left.unwrap_or_default(),
            right.unwrap_or_default(),
        ]);
    }
    rows.extend((shown.end < length).then(gap));
    page.lines(table(&rows));
    page.paragraph(format!("{} {}", paint(BAD, "✗"), reason(parting)));
}

fn words<M: Display>(step: &Step<M>) -> String {
    let name = step.made.as_ref().map_or_else(|| t!("check.line.start").into(), M::to_string);
    let padding = " ".repeat(11_usize.saturating_sub(textwrap::core::display_width(&name)));
    format!("{name}{padding}{}", paint(FAINT, place(&step.place)))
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
    .into()
}
