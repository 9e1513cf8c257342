//! Serpentines and weaves: lanes one cell wide, joined at alternate ends.
//!
//! The robot cannot turn in a lane, nor where two lanes cross, as no 2x2 square is free there.
//! So in a weave it runs every row lane, turns at the bottom left, and runs every column lane.
//!
//! ```text
//! a serpentine            a weave
//! > > > > > > > > v       v v # > > v # # #
//! # # # # # # # v v       v v # > > v # # #
//! v < < < < < < < <       v v # ^ # v # # #
//! v v # # # # # # #       > > > + > + > > v
//! > > > > > > > > v       # # # ^ # v # v v
//! # # # # # # # v v       v < < + < + < < <
//! v < < < < < < < <       v v # ^ # v # # #
//! v v # # # # # # #       > > > ^ # > > > >
//! > > > > > > > > >       > > > ^ # > > > >
//! ```

use rand::RngExt;
use rand_pcg::Pcg64;

use super::{Canvas, spread_lines};

pub(super) fn serpentine(side: usize, rng: &mut Pcg64) -> Canvas {
    if side < 5 {
        return Canvas::open(side);
    }
    // An odd number of lanes ends on the right, at the goal.
    let lanes = spread_lines(0, side - 1, (side - 1) / 4 * 2 + 1, rng);
    let mut canvas = Canvas::solid(side);
    carve(&mut canvas, &lanes, true);
    // Holes that the robot cannot turn into. A solution with a wrong rule for turns uses them.
    for lane in &lanes[1..] {
        for col in (3..side - 3).step_by(2).filter(|_| rng.random_ratio(1, 8)) {
            canvas.clear(lane - 1..*lane, col..col + 1);
        }
    }
    canvas
}

pub(super) fn weave(side: usize, rng: &mut Pcg64) -> Canvas {
    if side < 9 {
        return serpentine(side, rng);
    }
    // Even numbers of lanes end where they began: on the left, then at the bottom. The three
    // outer lines on each side are for getting from lane to lane.
    let count = (side - 5) / 4 * 2;
    let [rows, cols] = [(); 2].map(|()| spread_lines(3, side - 4, count, rng));
    let mut canvas = Canvas::solid(side);
    carve(&mut canvas, &cols, false);
    canvas.transpose();
    carve(&mut canvas, &rows, true);
    canvas.clear(0..3, 0..2);
    canvas.clear(side - 3..side, 0..2);
    canvas.clear(side - 2..side, 0..3);
    canvas.clear(side - 2..side, side - 3..side);
    if rng.random() {
        canvas.transpose();
    }
    canvas
}

/// Clears the rows `lanes`, and a door two cells wide from each to the next.
fn carve(canvas: &mut Canvas, lanes: &[usize], first_door_on_right: bool) {
    let side = canvas.side;
    for &lane in lanes {
        canvas.clear(lane..lane + 1, 0..side);
    }
    for (index, pair) in lanes.windows(2).enumerate() {
        let on_right = (index % 2 == 0) == first_door_on_right;
        canvas.clear(pair[0]..pair[1], if on_right { side - 2..side } else { 0..2 });
    }
}
