//! What the wasted moves cost, written on the board where they were made.

use askama::Template;

use super::{Animate, Point, Timeline};
use crate::replay::Waste;

#[derive(Template)]
#[template(path = "marks.svg")]
pub struct Marks<'a>(Vec<(Point, Vec<&'a Waste>)>);

impl<'a> Marks<'a> {
    /// Moves that were wasted in the same place share a mark.
    pub fn of<P: Animate>(timeline: &Timeline<'a, P>) -> Self {
        let place = |waste: &Waste| P::mark_place(&timeline.replay.frames()[waste.number - 1]);
        let mut wasted = Vec::from_iter(timeline.review.wasted.iter());
        wasted.sort_by_cached_key(|waste| place(waste).to_string());
        let shared = wasted.chunk_by(|one, next| place(one) == place(next));
        Self(shared.map(|wasted| (place(wasted[0]), wasted.to_vec())).collect())
    }

    fn label(wasted: &[&Waste]) -> String {
        format!("+{}", wasted.iter().map(|waste| waste.cost).sum::<usize>())
    }
}
