//! A replay as an animated SVG picture, and as a web page that steers the same animation.

mod panel;
mod point;
mod timeline;

use askama::Template;

use crate::replay::{Narrate, Replay, Review};
use panel::Panel;
pub use panel::extent;
pub use point::{CELL, Point};
pub use timeline::{Moment, OPACITY, Property, ROTATE, SCALE, TRANSLATE, Timeline, Track, decimal};

/// The limits of a file. Past them, browsers no longer play it well.
pub const MAX_SIDE: usize = 1024;
pub const MAX_MOVES: usize = 20_000;

/// A page lays out its list of moves in blocks of this many, and only those in view. Two to six
/// columns all divide it.
const LIST_BLOCK: usize = 60;

/// Pixels.
const NARROWEST: usize = 372;
const CAPTION_LINE: usize = 24;

pub trait Animate: Narrate {
    fn scene(timeline: &Timeline<Self>) -> Scene;
}

/// A puzzle's part of the picture, in the units of [`Point`].
pub struct Scene {
    /// It defines `#key-1` to `#key-3`, the legend's icons and, if boards can be large,
    /// `#overview`.
    pub markup: String,
    pub legend: [String; 3],
}

/// What the picture and the page share.
struct Film {
    title: String,
    review: Vec<String>,
    finished: bool,
    panels: Vec<Panel>,
    legend: [String; 3],
    /// Each move's name, and what it does.
    moves: Vec<(String, String)>,
    ends_illegally: bool,
}

impl Film {
    fn of<P: Animate>(timeline: &Timeline<P>, review: &Review) -> Self {
        let Scene { markup, legend } = P::scene(timeline);
        let frames = timeline.replay.frames().iter();
        Self {
            title: P::title(),
            review: review.sentences.clone(),
            finished: review.finished,
            panels: Panel::showing(markup, timeline),
            legend,
            moves: frames.map(|frame| (frame.step.to_string(), frame.narration())).collect(),
            ends_illegally: timeline.replay.illegal().is_some(),
        }
    }
}

#[derive(Template)]
#[template(path = "picture.svg")]
struct Picture<'a> {
    film: Film,
    score: &'a str,
    /// Slides the line of the present move into view. Long routes have no such lines.
    caption: Option<Track>,
    progress: Track,
}

impl Picture<'_> {
    fn width(&self) -> usize {
        self.left_of(self.film.panels.len()) + self.left_of(0)
    }

    fn height(&self) -> usize {
        self.film.panels.iter().map(Panel::height).max().unwrap_or(0)
    }

    /// Where a panel starts, when they stand side by side in the middle.
    fn left_of(&self, panel: usize) -> usize {
        let widths = || self.film.panels.iter().map(Panel::width);
        NARROWEST.saturating_sub(widths().sum()) / 2 + widths().take(panel).sum::<usize>()
    }
}

/// A picture that plays in a loop, with no script.
pub fn svg<P: Animate>(replay: &Replay<P>, review: &Review) -> String {
    let timeline = Timeline::of(replay);
    let caption = timeline.is_short().then(|| {
        timeline.stepped(TRANSLATE, |now| {
            format!("0 -{}", now.making.map_or(0, |_| now.played + 1) * CAPTION_LINE)
        })
    });
    let total = replay.frames().len().max(1) as f64;
    let progress = timeline.drifting(SCALE, |now| {
        format!("{} 1", if now.still { "1".into() } else { decimal(now.played as f64 / total, 3) })
    });
    let film = Film::of(&timeline, review);
    Picture { film, score: &review.score, caption, progress }.to_string()
}

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    film: Film,
    source: Option<&'a str>,
    beat_seconds: f64,
    lead: usize,
}

/// A page that needs no other file. `source` names the file that the board came from.
pub fn html<P: Animate>(replay: &Replay<P>, review: &Review, source: Option<&str>) -> String {
    let timeline = Timeline::of(replay);
    let film = Film::of(&timeline, review);
    Page { film, source, beat_seconds: timeline.beat_seconds, lead: timeline.lead() }.to_string()
}
