//! A replay as an animated SVG picture, and as a web page with controls for it.

mod panel;
mod picture;
mod point;
mod timeline;

use askama::Template;
use fewest_puzzles::Cell;

use crate::replay::{Frame, Grade, Narrate, Replay, Review, Waste};
use panel::Panel;
pub use panel::extent;
use picture::Picture;
pub use point::{CELL, Point};
pub use timeline::{
    DASH_OFFSET, Moment, OPACITY, ROTATE, SCALE, TRANSLATE, Timeline, Track, decimal,
};

/// The limits of a file. Past them, browsers no longer play it well.
pub const MAX_SIDE: usize = 1024;
pub const MAX_MOVES: usize = 20_000;

/// A page lays out its list of moves in blocks of this many, and only those in view. Two to six
/// columns all divide it.
const LIST_BLOCK: usize = 60;

pub trait Animate: Narrate {
    fn scene(timeline: &Timeline<Self>) -> Scene;

    /// Where the cost of this move is written, if it is wasted.
    fn mark_place(frame: &Frame<Self>) -> Point;
}

/// A puzzle's part of the picture, in the units of [`Point`].
pub struct Scene {
    /// It defines the legend's icons and, if boards can be large, `#overview`.
    pub markup: String,
    /// The end of each icon's id, after `key-`, and what it stands for.
    pub legend: Vec<(&'static str, String)>,
    /// How to read the names of the moves, if that needs saying.
    pub notation: Option<String>,
}

/// What the picture and the page share.
struct Film<'a> {
    title: String,
    review: &'a Review,
    panels: Vec<Panel>,
    legend: Vec<(&'static str, String)>,
    notation: Option<String>,
    /// Each move's name, and what it does.
    moves: Vec<(String, String)>,
    /// The number of the move that cannot be made.
    illegal: Option<usize>,
}

impl<'a> Film<'a> {
    fn of<P: Animate>(timeline: &Timeline<'a, P>) -> Self {
        let review = timeline.review;
        let Scene { mut markup, mut legend, notation } = P::scene(timeline);
        if !review.wasted.is_empty() {
            markup += &Marks::of(timeline).to_string();
            legend.push(("waste", t!("film.waste")));
        }
        let frames = timeline.replay.frames().iter();
        Self {
            title: t!(P::TITLE),
            review,
            panels: Panel::showing(markup, timeline),
            legend,
            notation,
            moves: frames.map(|frame| (frame.step.to_string(), frame.narration())).collect(),
            illegal: timeline.replay.illegal().map(|_| timeline.replay.frames().len()),
        }
    }
}

/// What the wasted moves cost, written on the board where they were made.
#[derive(Template)]
#[template(path = "marks.svg")]
struct Marks<'a>(Vec<(Point, Vec<&'a Waste>)>);

impl<'a> Marks<'a> {
    /// Moves that were wasted in the same place share a mark.
    fn of<P: Animate>(timeline: &Timeline<'a, P>) -> Self {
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

/// A picture that plays in a loop, with no script.
pub fn svg<P: Animate>(replay: &Replay<P>, review: &Review) -> String {
    Picture::of(&Timeline::of(replay, review)).to_string()
}

/// A picture of where the moves end, in which nothing moves.
pub fn still<P: Animate>(replay: &Replay<P>, review: &Review) -> String {
    Picture::of(&Timeline::frozen(replay, review)).to_string()
}

/// The same, for a page that lists the wasted moves itself.
pub fn position<P: Animate>(replay: &Replay<P>, review: &Review) -> String {
    Picture::of(&Timeline::frozen(replay, review)).without_review().to_string()
}

/// A picture of one move, and the second at which to pause it: where it shows the whole move, or
/// halfway into one that cannot be made.
pub fn one_move<P: Animate>(
    position: &P,
    step: Option<P::Move>,
    reached: &[Cell],
) -> (String, f64) {
    let replay = Replay::of(position, step);
    let review = Review::brief(&replay, None).until(0);
    let mut timeline = Timeline::of(&replay, &review);
    timeline.reached = reached;
    let beat = if replay.illegal().is_some() { timeline.intro_beats() as f64 + 0.4 } else { 0.0 };
    (Picture::of(&timeline).to_string(), beat * timeline.beat_seconds)
}

#[derive(Template)]
#[template(path = "player.html")]
struct Player<'a> {
    film: Film<'a>,
    beat_seconds: f64,
    intro_beats: usize,
}

impl<'a> Player<'a> {
    fn of<P: Animate>(replay: &'a Replay<P>, review: &'a Review) -> Self {
        let timeline = Timeline::of(replay, review);
        Self {
            film: Film::of(&timeline),
            beat_seconds: timeline.beat_seconds,
            intro_beats: timeline.intro_beats(),
        }
    }
}

/// The board, its controls and the list of moves, for a page that has the styles and `player.js`.
pub fn player<P: Animate>(replay: &Replay<P>, review: &Review) -> String {
    Player::of(replay, review).to_string()
}

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    film: &'a Film<'a>,
    player: &'a Player<'a>,
    source: Option<&'a str>,
}

/// A page that needs no other file. `source` names the file that the board came from.
pub fn html<P: Animate>(replay: &Replay<P>, review: &Review, source: Option<&str>) -> String {
    let player = &Player::of(replay, review);
    Page { film: &player.film, player, source }.to_string()
}
