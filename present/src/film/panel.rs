//! A scene between its rulers. A large board gets two panels: a close-up that follows the
//! player, and an overview that shows where the close-up is.

use askama::Template;
use fewest_puzzles::Size;

use super::{CELL, Moment, Point, TRANSLATE, Timeline, Track};
use crate::replay::Narrate;

/// The longest side that is shown whole.
const WHOLE_SIDE: usize = 24;
const CLOSE_UP_SIDE: usize = 13;
/// The camera aims at the average of this many positions either side, so zigzags do not shake it.
const CAMERA_SMOOTHING: usize = 3;

/// Pixels.
const BOARD: usize = 416;
const SMALL_BOARD: usize = 320;
const RULER: usize = 32;
const PADDING: usize = 20;

#[derive(Template)]
#[template(path = "panel.svg")]
pub struct Panel {
    board: Size,
    /// The cells in view.
    view: Size,
    cell_pixels: f64,
    camera: Camera,
    content: Content,
}

enum Content {
    Scene(String),
    /// The scene's `#overview`, with a frame of this size round what the close-up shows.
    Overview(Point, Track),
}

/// How the board and each ruler slide past the view.
struct Camera {
    board: Track,
    columns: Track,
    rows: Track,
}

impl Camera {
    fn aimed<P: Narrate>(timeline: &Timeline<P>, view: Size) -> Self {
        let track = |axes: fn(Point) -> Point| {
            timeline
                .linear(TRANSLATE, |now| axes(corner(timeline, view, &now) * -1.0).coordinates())
        };
        Self {
            board: track(|shift| shift),
            columns: track(|shift| Point::new(shift.across, 0.0)),
            rows: track(|shift| Point::new(0.0, shift.down)),
        }
    }
}

/// The top left of a view of this size that keeps the player in its middle, if the edges allow.
fn corner<P: Narrate>(timeline: &Timeline<P>, view: Size, now: &Moment<P>) -> Point {
    let nearby = now.played.saturating_sub(CAMERA_SMOOTHING)..now.played + CAMERA_SMOOTHING + 1;
    let share = 1.0 / nearby.len() as f64;
    let places = nearby.map(|played| Point::of(timeline.replay.after(played).focus()));
    let aim = places.fold(Point::default(), |sum, place| sum + place) * share - extent(view) * 0.5;
    let slack = extent(now.position.size()) - extent(view);
    Point::new(aim.across.clamp(0.0, slack.across), aim.down.clamp(0.0, slack.down))
}

pub fn extent(size: Size) -> Point {
    Point::new(size.cols as f64, size.rows as f64) * CELL
}

impl Panel {
    pub fn showing<P: Narrate>(scene: String, timeline: &Timeline<P>) -> Vec<Self> {
        let board = timeline.replay.end().size();
        let panel = |view: Size, content| {
            let cell_pixels = match view.rows.max(view.cols) {
                side @ ..=5 => SMALL_BOARD as f64 / side.max(4) as f64,
                side => BOARD as f64 / side as f64,
            };
            Self { board, view, cell_pixels, camera: Camera::aimed(timeline, view), content }
        };
        if board.rows.max(board.cols) <= WHOLE_SIDE {
            return vec![panel(board, Content::Scene(scene))];
        }
        let close = Size::new(board.rows.min(CLOSE_UP_SIDE), board.cols.min(CLOSE_UP_SIDE));
        let frame = timeline.linear(TRANSLATE, |now| corner(timeline, close, &now).coordinates());
        vec![
            panel(close, Content::Scene(scene)),
            panel(board, Content::Overview(extent(close), frame)),
        ]
    }

    pub fn width(&self) -> usize {
        RULER + self.pixels(self.view.cols) + PADDING
    }

    pub fn height(&self) -> usize {
        RULER + self.pixels(self.view.rows) + PADDING / 2
    }

    fn pixels(&self, cells: usize) -> usize {
        (cells as f64 * self.cell_pixels).ceil() as usize
    }

    /// A length in pixels, in the scene's units.
    fn units(&self, pixels: usize) -> usize {
        (pixels as f64 * CELL / self.cell_pixels).round() as usize
    }

    /// The numbers on a ruler of this length: every one, or round ones where they would touch.
    fn numbers(&self, length: usize) -> impl Iterator<Item = usize> {
        let needed = if self.cell_pixels < 16.0 { 36.0 } else { 16.0 };
        let roomy = |&step: &usize| step as f64 * self.cell_pixels >= needed;
        (0..length).step_by([1, 5, 10, 20, 50].into_iter().find(roomy).unwrap_or(100))
    }
}
