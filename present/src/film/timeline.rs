//! Time in an animated picture, and values that change with it.
//!
//! Time is counted in beats, and a move takes one:
//!
//! ```text
//! | still | rest | move 1 | move 2 | ... | move n | still |
//! ```
//!
//! A scene says what a value is at any [`Moment`]. The timeline samples that into a [`Track`],
//! which SVG plays by itself. The page only sets the clock, so it knows nothing of the puzzles.

use askama::{Template, filters::HtmlSafe};
use fewest_puzzles::{Cell, Puzzle};

use crate::replay::{Frame, Replay, Review};

/// Longer routes play faster, with fewer samples and no pause between moves.
const SHORT_ROUTE: usize = 200;
/// How long the whole route is shown, before and after it is played.
const STILL_SECONDS: f64 = 1.5;

pub struct Timeline<'a, P: Puzzle> {
    pub replay: &'a Replay<P>,
    pub review: &'a Review,
    pub beat_seconds: f64,
    /// Whether its only moment is the end.
    pub is_frozen: bool,
    /// The cells that a solution's search has got to.
    pub reached: &'a [Cell],
    still_beats: usize,
}

/// An instant of the animation.
pub struct Moment<'a, P: Puzzle> {
    /// How many moves are over.
    pub played: usize,
    /// The position that they lead to.
    pub position: &'a P,
    /// The move being made, and how much of it is done, from 0 to 1.
    pub making: Option<(&'a Frame<P>, f64)>,
    /// Whether the picture stands still to show the whole route.
    pub still: bool,
}

/// A function from a moment to the numbers of an attribute.
pub trait Value<P: Puzzle, const N: usize>: Fn(Moment<P>) -> [f64; N] {}

impl<P: Puzzle, const N: usize, F: Fn(Moment<P>) -> [f64; N]> Value<P, N> for F {}

/// An attribute of SVG that a track animates.
#[derive(Clone, Copy)]
pub struct Property {
    name: &'static str,
    /// For a function of the `transform` attribute, the unit that CSS needs after its numbers.
    transform_unit: Option<&'static str>,
    decimals: i32,
}

pub const TRANSLATE: Property =
    Property { name: "translate", transform_unit: Some("px"), decimals: 0 };
pub const ROTATE: Property = Property { name: "rotate", transform_unit: Some("deg"), decimals: 0 };
pub const SCALE: Property = Property { name: "scale", transform_unit: Some(""), decimals: 2 };
pub const OPACITY: Property = Property { name: "opacity", transform_unit: None, decimals: 2 };
pub const DASH_OFFSET: Property = Property { name: "stroke-dashoffset", decimals: 0, ..OPACITY };

impl Property {
    /// A transform that is animated in finer steps.
    pub const fn with_decimals(self, decimals: i32) -> Self {
        Self { decimals, ..self }
    }

    fn text(self, numbers: &[f64], separator: &str) -> String {
        Vec::from_iter(numbers.iter().map(|&number| decimal(number, self.decimals))).join(separator)
    }
}

/// One animated attribute. In a template it opens a group that has the attribute, so
/// `{{ track }}` is closed by `</g>`.
#[derive(Template)]
#[template(path = "track.svg")]
pub struct Track {
    property: Property,
    /// The value where nothing is animated, as on paper.
    still: String,
    /// The same for CSS. A style sheet cannot stop an animation, but can overrule it.
    still_css: String,
    /// Empty if the value never changes.
    values: String,
    /// When each value is reached. `None` spaces them evenly.
    times: Option<String>,
    mode: &'static str,
    seconds: String,
}

impl HtmlSafe for Track {}

impl<'a, P: Puzzle> Timeline<'a, P> {
    pub fn of(replay: &'a Replay<P>, review: &'a Review) -> Self {
        let beat_seconds = if replay.frames().len() <= SHORT_ROUTE { 0.75 } else { 0.125 };
        let still_beats = (STILL_SECONDS / beat_seconds) as usize;
        Self { replay, review, beat_seconds, is_frozen: false, reached: &[], still_beats }
    }

    pub fn frozen(replay: &'a Replay<P>, review: &'a Review) -> Self {
        Self { is_frozen: true, ..Self::of(replay, review) }
    }

    pub fn is_short(&self) -> bool {
        self.replay.frames().len() <= SHORT_ROUTE
    }

    /// How many beats pass before the first move.
    pub fn intro_beats(&self) -> usize {
        self.still_beats + 1
    }

    fn beats(&self) -> usize {
        self.intro_beats() + self.replay.frames().len() + self.still_beats
    }

    /// A value that moves within a beat.
    pub fn smooth<const N: usize>(&self, property: Property, value: impl Value<P, N>) -> Track {
        self.sample(property, "linear", if self.is_short() { 16 } else { 3 }, value)
    }

    /// A value that changes evenly from one beat to the next.
    pub fn linear<const N: usize>(&self, property: Property, value: impl Value<P, N>) -> Track {
        self.sample(property, "linear", 1, value)
    }

    /// A value that holds for a beat, and then jumps.
    pub fn stepped<const N: usize>(&self, property: Property, value: impl Value<P, N>) -> Track {
        self.sample(property, "discrete", 1, value)
    }

    fn sample<const N: usize>(
        &self,
        property: Property,
        mode: &'static str,
        per_beat: usize,
        value: impl Value<P, N>,
    ) -> Track {
        let ticks = self.beats() * per_beat;
        // A line needs a value at both its ends, and a step only at its start.
        let end = ticks + usize::from(mode == "linear");
        let at = |tick: usize| {
            value(self.moment(tick / per_beat, (tick % per_beat) as f64 / per_beat as f64))
        };
        let sampled = if self.is_frozen { ticks..ticks + 1 } else { 0..end };
        let first = at(sampled.start);
        let values = Vec::from_iter(sampled.map(|tick| property.text(&at(tick), " ")));
        let still = values[0].clone();
        let still_css = property.transform_unit.map_or(still.clone(), |unit| {
            let numbers = property.text(&first, &format!("{unit},"));
            format!("{}({numbers}{unit})", property.name)
        });
        let (values, times) = compress(&values, ticks);
        let seconds = (self.beats() as f64 * self.beat_seconds).to_string();
        Track { property, still, still_css, values, times, mode, seconds }
    }

    fn moment(&self, beat: usize, phase: f64) -> Moment<'a, P> {
        let frames = self.replay.frames();
        let index = beat.checked_sub(self.intro_beats());
        let played = index.unwrap_or(0).min(frames.len());
        let done = if self.is_short() { ease(phase / 0.8) } else { phase };
        let making = index.and_then(|index| Some((frames.get(index)?, done)));
        let still = making.is_none() && beat != self.still_beats;
        Moment { played, position: self.replay.after(played), making, still }
    }
}

/// Starts and stops gently, and stays at 1 afterwards.
fn ease(share: f64) -> f64 {
    let share = share.min(1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The values and their times. Where most repeat their neighbours, only the changes are kept.
fn compress(values: &[String], ticks: usize) -> (String, Option<String>) {
    let last = values.len() - 1;
    let matters = |&at: &usize| {
        at == 0 || at == last || values[at] != values[at - 1] || values[at] != values[at + 1]
    };
    let kept: Vec<_> = (0..=last).filter(matters).collect();
    if values.iter().all(|value| *value == values[0]) {
        (String::new(), None)
    } else if kept.len() * 3 > values.len() {
        (values.join(";"), None)
    } else {
        let join = |text: &dyn Fn(usize) -> String| {
            kept.iter().map(|&at| text(at)).collect::<Vec<_>>().join(";")
        };
        // Enough digits to place a value within a hundredth of a tick.
        let digits = ticks.ilog10() as i32 + 3;
        let time = |at| decimal(at as f64 / ticks as f64, digits);
        (join(&|at| values[at].clone()), Some(join(&time)))
    }
}

/// `number` with at most `digits` decimals, and never as `-0`.
pub fn decimal(number: f64, digits: i32) -> String {
    let unit = 10f64.powi(digits);
    ((number * unit).round() / unit + 0.0).to_string()
}
