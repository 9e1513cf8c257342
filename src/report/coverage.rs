//! The report when no fault was found: what was tried, and that it is no proof.

use rust_i18n::t;

use super::page::{Page, table};
use super::{Context, Reported, time};
use crate::judge::{Outcome, Tally};
use crate::style::{GOOD, STRONG, paint};

pub fn no_fault<P: Reported>(outcome: &Outcome<P>, context: &Context) -> String {
    let (coverage, mut page) = (&outcome.coverage, Page::default());
    let (cases, elapsed) = (coverage.cases(), time(context.elapsed));
    page.paragraph(if outcome.interrupted {
        paint(STRONG, t!("check.headline.interrupted", cases = cases, time = elapsed))
    } else {
        paint(GOOD, t!("check.headline.passed", cases = cases, time = elapsed))
    });
    if let Some(slowest) = coverage.slowest {
        let mut tallies: Vec<_> = coverage.families.iter().collect();
        tallies.sort_by_key(|tally| (tally.largest, tally.smallest));
        page.lines(table(&tallies.into_iter().map(row::<P>).collect::<Vec<_>>()));
        let slowest = format!("{} ({})", time(slowest.elapsed), P::scale_words(slowest.scale));
        page.lines(table(&[
            [t!("check.longest_answer").into(), coverage.longest.to_string()],
            [t!("check.slowest_case").into(), slowest],
        ]));
    }
    page.paragraph(t!("check.no_proof"));
    page.text()
}

fn row<P: Reported>(tally: &Tally) -> [String; 3] {
    let [from, to] = [tally.smallest, tally.largest].map(P::scale_words);
    let sizes = if from == to { to } else { t!("check.range", from = from, to = to).into() };
    [format!("{:>6}", tally.cases), t!(format!("check.family.{}", tally.family)).into(), sizes]
}
