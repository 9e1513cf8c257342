//! The robot in motion: it slides, and swings about its pivot through the square that it sweeps.

use std::f64::consts::FRAC_PI_4;
use std::ops::Range;

use askama::Template;
use fewest_puzzles::robot::{Map, Move, Orientation, Rotation};
use fewest_puzzles::{Cell, IllegalMove, Puzzle};

use super::obstacle;
use crate::film::{
    Animate, CELL, DASH_OFFSET, Moment, OPACITY, Point, ROTATE, Scene, TRANSLATE, Timeline, Track,
    decimal, extent,
};
use crate::replay::Frame;

/// The side of a block of walls, in cells.
const BLOCK: usize = 32;

/// Browsers measure curves roughly, so with more moves in a [`Segment`] the trail would drift.
const SEGMENT_MOVES: usize = 200;

#[derive(Template)]
#[template(path = "robot.svg")]
struct MapScene {
    extent: Point,
    walls: Vec<String>,
    goal: Point,
    /// The SVG path that the robot's middle follows.
    route: String,
    trail: Vec<Segment>,
    /// The parts of the route that were wasted.
    wasted: String,
    pivots: Vec<Point>,
    reached: Vec<Point>,
    /// Where the robot ends, and at what angle.
    end: Option<(Point, f64)>,
    place: Track,
    angle: Track,
    sweep_place: Track,
    sweep_angle: Track,
    sweep_opacity: Track,
    /// Where an illegal move fails.
    fault: Option<(Point, Track)>,
}

/// A part of the route, which is drawn over as the robot travels it.
struct Segment {
    path: String,
    length: String,
    /// How much of that length lies ahead.
    ahead: Track,
}

impl Animate for Map {
    fn scene(timeline: &Timeline<Map>) -> Scene {
        let (replay, frames) = (timeline.replay, timeline.replay.frames());
        let (start, moves) = (replay.after(0), frames.len());
        let is_horizontal = start.robot().orientation == Orientation::Horizontal;
        let angles = totals(frames, if is_horizontal { 0.0 } else { 90.0 }, degrees);
        let illegal = frames.last().filter(|frame| frame.illegal.is_some());
        // A still picture keeps the square of an illegal turn, which shows why it fails.
        let sweep = |now: Moment<Map>| {
            now.making.map(|(frame, _)| frame).or(illegal.filter(|_| now.still)).and_then(swept)
        };
        let fault = illegal.map(|frame| {
            let shown = |now: Moment<Map>| [f64::from(now.still || now.played + 1 == moves)];
            let place = obstacle(frame).map_or(middle(&frame.before), Point::of);
            (place, timeline.stepped(OPACITY, shown))
        });
        let pivots = frames.iter().filter(|frame| timeline.is_short() && frame.illegal.is_none());
        let trail = (0..moves).step_by(SEGMENT_MOVES).map(|first| segment(timeline, first));
        let wasted = timeline.review.wasted.iter().map(|it| path(&frames[it.number - 1..][..1]));
        let scene = MapScene {
            extent: extent(start.size()),
            walls: walls(start),
            goal: Point::of(start.goal()),
            route: path(frames),
            trail: trail.collect(),
            wasted: wasted.collect(),
            pivots: pivots.filter_map(|frame| Some(swept(frame)?.0)).collect(),
            reached: timeline.reached.iter().map(|&cell| Point::of(cell)).collect(),
            end: (!timeline.is_frozen).then(|| (middle(replay.end()), angles[moves])),
            place: timeline.smooth(TRANSLATE, |now| place(&now).coordinates()),
            angle: timeline.smooth(ROTATE, |now| {
                let swung = |(frame, done)| degrees(frame) * share_made(frame, done);
                [angles[now.played] + now.making.map_or(0.0, swung)]
            }),
            sweep_place: timeline
                .stepped(TRANSLATE, |now| sweep(now).unwrap_or_default().0.coordinates()),
            sweep_angle: timeline.stepped(ROTATE, |now| [sweep(now).unwrap_or_default().1]),
            sweep_opacity: timeline.stepped(OPACITY, |now| [f64::from(sweep(now).is_some())]),
            fault,
        };
        let turns = frames.iter().any(|frame| matches!(frame.step, Move::Turn(..)));
        let has_walls = scene.walls.iter().any(|block| !block.is_empty());
        let legend = [
            Some(("robot", t!("film.robot.robot"))),
            (replay.legal_moves() > 0).then(|| ("route", t!("film.robot.route"))),
            (!scene.pivots.is_empty()).then(|| ("pivot", t!("film.robot.pivot"))),
            Some(("goal", t!("film.robot.goal"))),
            has_walls.then(|| ("wall", t!("film.robot.wall"))),
        ];
        Scene {
            markup: scene.to_string(),
            legend: legend.into_iter().flatten().collect(),
            notation: turns.then(|| t!("film.robot.notation")),
        }
    }

    /// To the left of the move's way, so that the mark of the way back does not cover it.
    fn mark_place(frame: &Frame<Map>) -> Point {
        let (from, to) = (middle(&frame.before), middle(&frame.after));
        from.towards(to, 0.5) + Point::new(22.0, 0.0).turned((to - from).angle() - 90.0)
    }
}

/// A path for each block of the map, so that a browser can skip the blocks that are out of view.
fn walls(map: &Map) -> Vec<String> {
    let blocks =
        |length: usize| (0..length).step_by(BLOCK).map(move |at| at..length.min(at + BLOCK));
    let block = |rows: Range<usize>, cols: Range<usize>| {
        rows.map(|row| wall_runs(map, row, cols.clone())).collect()
    };
    let size = map.size();
    blocks(size.rows)
        .flat_map(|rows| blocks(size.cols).map(move |cols| block(rows.clone(), cols)))
        .collect()
}

/// A rectangle for each run of walls along part of a row, measured in cells.
fn wall_runs(map: &Map, row: usize, cols: Range<usize>) -> String {
    let cells: Vec<_> = cols.map(|col| Cell { row, col }).collect();
    let runs = cells.chunk_by(|&one, &next| map.is_free(one) == map.is_free(next));
    let walls = runs.filter(|run| !map.is_free(run[0]));
    walls.map(|run| format!("M{} {row}h{1}v1h-{1}z", run[0].col, run.len())).collect()
}

fn middle(map: &Map) -> Point {
    let [first, second] = map.robot().cells();
    Point::of(first).towards(Point::of(second), 0.5)
}

/// The angle that a move turns through, clockwise.
fn degrees(frame: &Frame<Map>) -> f64 {
    match (frame.step, frame.illegal) {
        (Move::Slide(_), _) | (_, Some(IllegalMove::NotOnPivot(_))) => 0.0,
        (Move::Turn(Rotation::Clockwise, _), _) => 90.0,
        (Move::Turn(Rotation::Anticlockwise, _), _) => -90.0,
    }
}

/// How much of its move the robot has made. An illegal one is begun, and taken back.
fn share_made(frame: &Frame<Map>, done: f64) -> f64 {
    if frame.illegal.is_some() { done * (1.0 - done) } else { done }
}

/// The sum of `amount` over the legal moves, before each frame and after the last.
fn totals(frames: &[Frame<Map>], start: f64, amount: fn(&Frame<Map>) -> f64) -> Vec<f64> {
    let sums = frames.iter().scan(start, |sum, frame| {
        *sum += amount(frame) * share_made(frame, 1.0);
        Some(*sum)
    });
    std::iter::once(start).chain(sums).collect()
}

fn place(now: &Moment<Map>) -> Point {
    let from = middle(now.position);
    let Some((frame, done)) = now.making else { return from };
    match (frame.step, swept(frame)) {
        (Move::Slide(way), _) => from + Point::unit(way) * (CELL * share_made(frame, done)),
        (_, Some((pivot, _))) => {
            pivot + (from - pivot).turned(degrees(frame) * share_made(frame, done))
        }
        (_, None) => from,
    }
}

/// A turn's pivot, and the angle at which its quarter circle starts, going clockwise.
fn swept(frame: &Frame<Map>) -> Option<(Point, f64)> {
    let Move::Turn(_, pivot) = frame.step else { return None };
    let (pivot, degrees) = (Point::of(pivot), degrees(frame));
    (degrees != 0.0).then(|| (pivot, (middle(&frame.before) - pivot).angle() + degrees.min(0.0)))
}

fn path(frames: &[Frame<Map>]) -> String {
    let start = frames.first().map(|frame| format!("M{}", middle(&frame.before)));
    start.into_iter().chain(frames.chunk_by(is_same_slide).map(path_command)).collect()
}

fn is_same_slide(frame: &Frame<Map>, next: &Frame<Map>) -> bool {
    matches!(frame.step, Move::Slide(_)) && frame.step == next.step
}

/// A piece of the route's path: a line for a run of slides, or a quarter circle for a turn.
fn path_command(run: &[Frame<Map>]) -> String {
    let frame = &run[0];
    let shift = middle(&run[run.len() - 1].after) - middle(&frame.before);
    match frame.step {
        Move::Slide(_) => format!("l{shift}"),
        Move::Turn(..) => format!("a50 50 0 0 {} {shift}", u8::from(degrees(frame) > 0.0)),
    }
}

/// `first` is the index of its first move.
fn segment(timeline: &Timeline<Map>, first: usize) -> Segment {
    let length = |frame: &Frame<Map>| match frame.step {
        Move::Slide(_) => CELL,
        Move::Turn(..) => CELL * FRAC_PI_4,
    };
    let frames = &timeline.replay.frames()[first..];
    let frames = &frames[..frames.len().min(SEGMENT_MOVES)];
    let covered = totals(frames, 0.0, length);
    let total = covered[frames.len()];
    let ahead = |now: Moment<Map>| {
        let begun = now.making.map_or(0.0, |(frame, done)| length(frame) * share_made(frame, done));
        let behind =
            now.played.checked_sub(first).map(|made| covered[made.min(frames.len())] + begun);
        [if now.still { 0.0 } else { (total - behind.unwrap_or(0.0)).max(0.0) }]
    };
    // On a long route the robot keeps an even pace, so a value a move is exact.
    let ahead = if timeline.is_short() {
        timeline.smooth(DASH_OFFSET, ahead)
    } else {
        timeline.linear(DASH_OFFSET, ahead)
    };
    Segment { path: path(frames), length: decimal(total, 0), ahead }
}
