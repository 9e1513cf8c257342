//! The cards in motion: they flip and vanish, an arrow slides the cursor, and Ctrl makes it leap.

use std::collections::HashSet;

use askama::Template;
use fewest_puzzles::cards::{Board, Key};
use fewest_puzzles::{Cell, Puzzle, Size};

use super::{Effect, flip_order};
use crate::film::{
    Animate, CELL, Moment, OPACITY, Point, SCALE, Scene, TRANSLATE, Timeline, Track, decimal,
};
use crate::replay::Frame;

/// From the middle of a cell to where its arrows start and end.
const CLEARANCE: f64 = 35.0;
/// How far an arrow is shifted to its left, so that an arrow in the other direction is beside it.
const SIDE_OFFSET: f64 = 10.0;

#[derive(Template)]
#[template(path = "cards.svg")]
struct Cards {
    size: Size,
    cards: Vec<Card>,
    arrows: Vec<Arrow>,
    cursor: Track,
    press: Track,
}

struct Card {
    place: Point,
    label: u32,
    /// Its place in the order of flipping.
    order: Option<usize>,
    back: Track,
    face: Track,
}

/// A movement of the cursor. It is drawn pointing right, and then rotated.
struct Arrow {
    from: Point,
    degrees: String,
    length: f64,
    leap: bool,
    wasted: bool,
    opacity: Track,
}

impl Animate for Board {
    fn scene(timeline: &Timeline<Board>) -> Scene {
        let (start, frames) = (timeline.replay.after(0), timeline.replay.frames());
        let order = flip_order(frames);
        let cards = start.cards().map(|(cell, label)| {
            let side = |face| timeline.smooth(SCALE, move |now| side_scale(&now, cell, face));
            let (place, order) = (Point::of(cell), order.get(&cell).copied());
            Card { place, label, order, back: side(false), face: side(true) }
        });
        let table = Cards {
            size: start.size(),
            cards: cards.collect(),
            arrows: arrows(timeline),
            cursor: timeline.smooth(TRANSLATE, |now| cursor(&now).coordinates()),
            press: timeline.smooth(SCALE, |now| match now.making {
                Some((frame, done)) if frame.step == Key::Enter => [1.0 - 0.1 * hump(done)],
                _ => [1.0],
            }),
        };
        let has_arrow = |leap| table.arrows.iter().any(|arrow| arrow.leap == leap);
        let legend = [
            Some(("cursor", t!("film.cards.cursor"))),
            has_arrow(false).then(|| ("step", t!("film.cards.arrow"))),
            has_arrow(true).then(|| ("leap", t!("film.cards.ctrl"))),
            (!order.is_empty()).then(|| ("order", t!("film.cards.order"))),
        ];
        let legend = legend.into_iter().flatten().collect();
        Scene { markup: table.to_string(), legend, notation: None }
    }

    /// Beside the tail of the key's arrow, or on the card's edge where it has none.
    fn mark_place(frame: &Frame<Board>) -> Point {
        let offset = match frame.step {
            Key::Arrow(way) | Key::Ctrl(way) if cells_apart(frame) > 0.0 => {
                Point::unit(way) * 50.0 + Point::unit(way).turned(-90.0) * 32.0
            }
            _ => Point::new(-26.0, 16.0),
        };
        Point::of(frame.before.cursor()) + offset
    }
}

impl Card {
    /// Long labels shrink to fit.
    fn font_size(&self) -> usize {
        (84 / self.label.to_string().len()).min(34)
    }
}

impl Arrow {
    /// The control point of the curve that stands for a Ctrl+arrow.
    fn crest(&self) -> Point {
        Point::new(self.length / 2.0, -SIDE_OFFSET - 2.0 * bulge(self.length))
    }

    fn end(&self) -> Point {
        Point::new(self.length - CLEARANCE, -SIDE_OFFSET)
    }
}

/// How far a leap of this length bows out.
fn bulge(length: f64) -> f64 {
    (length / 10.0 - 5.0).min(26.0)
}

/// From 0 up to 1 and back.
fn hump(share: f64) -> f64 {
    4.0 * share * (1.0 - share)
}

fn cells_apart(frame: &Frame<Board>) -> f64 {
    let (from, to) = (frame.before.cursor(), frame.after.cursor());
    (from.row.abs_diff(to.row) + from.col.abs_diff(to.col)) as f64
}

/// An arrow for each different movement. The one being made stands out.
fn arrows(timeline: &Timeline<Board>) -> Vec<Arrow> {
    let movement = |frame: &Frame<Board>| (frame.before.cursor(), frame.step, frame.after.cursor());
    let mut seen = HashSet::new();
    let frames = timeline.replay.frames();
    let wasted: HashSet<_> =
        timeline.review.wasted.iter().map(|waste| movement(&frames[waste.number - 1])).collect();
    let arrow = |frame: &Frame<Board>| {
        let from = Point::of(frame.before.cursor());
        let opacity = timeline.stepped(OPACITY, |now| {
            let current = now.making.is_some_and(|(made, _)| movement(made) == movement(frame));
            [if now.still || current { 1.0 } else { 0.16 }]
        });
        let degrees = decimal((Point::of(frame.after.cursor()) - from).angle(), 0);
        let leap = matches!(frame.step, Key::Ctrl(_));
        let wasted = wasted.contains(&movement(frame));
        Arrow { from, degrees, length: cells_apart(frame) * CELL, leap, wasted, opacity }
    };
    let moving = frames.iter().filter(|frame| cells_apart(frame) > 0.0);
    moving.filter(|frame| seen.insert(movement(frame))).map(arrow).collect()
}

fn cursor(now: &Moment<Board>) -> Point {
    let from = Point::of(now.position.cursor());
    let Some((frame, done)) = now.making else { return from };
    let detour = match frame.step {
        Key::Enter => Point::default(),
        Key::Arrow(way) | Key::Ctrl(way) if cells_apart(frame) == 0.0 => Point::unit(way) * 8.0,
        Key::Arrow(_) => Point::default(),
        Key::Ctrl(way) => {
            Point::unit(way).turned(-90.0) * (SIDE_OFFSET + bulge(cells_apart(frame) * CELL))
        }
    };
    from.towards(Point::of(frame.after.cursor()), done) + detour * hump(done)
}

/// The scale of a card's face or back. A flip narrows one side to nothing and widens the other.
fn side_scale(now: &Moment<Board>, cell: Cell, face: bool) -> [f64; 2] {
    let (turned, size) = flip_and_size(now, cell);
    let width = (turned * std::f64::consts::PI).cos() * if face { -1.0 } else { 1.0 };
    [width.max(0.0) * size, size]
}

/// How far the card on `cell` is turned face up, and how much of it is left, both from 0 to 1.
fn flip_and_size(now: &Moment<Board>, cell: Cell) -> (f64, f64) {
    let face_up = now.position.face_up() == Some(cell);
    let at_rest = (f64::from(face_up), f64::from(now.position.label(cell).is_some()));
    let Some((frame, done)) = now.making else { return at_rest };
    if !face_up && cell != now.position.cursor() {
        return at_rest;
    }
    // A second card first turns up. Then both go, or both turn back.
    let up = if face_up { 1.0 } else { (done * 2.0).min(1.0) };
    let stays = ((1.0 - done) * 4.0).min(1.0);
    match Effect::of(frame) {
        Effect::Flipped(_) => (done, 1.0),
        Effect::Matched(_) => (up, stays),
        Effect::Mismatched => (up * stays, 1.0),
        Effect::Moved(_) | Effect::Nothing => at_rest,
    }
}
