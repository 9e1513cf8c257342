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

use super::{Sketch, places};

pub(super) fn serpentine(side: usize, rng: &mut Pcg64) -> Sketch {
    if side < 5 {
        return Sketch::open(side);
    }
    // An odd number of lanes ends on the right, at the goal.
    let lanes = places(0, side - 1, (side - 1) / 4 * 2 + 1, rng);
    let mut sketch = Sketch::solid(side);
    carve(&mut sketch, &lanes, true);
    // Holes that the robot cannot turn into. They tempt a solution that misreads the turn.
    for lane in &lanes[1..] {
        for col in (3..side - 3).step_by(2).filter(|_| rng.random_ratio(1, 8)) {
            sketch.clear(lane - 1..*lane, col..col + 1);
        }
    }
    sketch
}

pub(super) fn weave(side: usize, rng: &mut Pcg64) -> Sketch {
    if side < 9 {
        return serpentine(side, rng);
    }
    // Even numbers of lanes end where they began: on the left, then at the bottom. The three
    // outer lines on each side are for getting from lane to lane.
    let count = (side - 5) / 4 * 2;
    let [rows, cols] = [(); 2].map(|()| places(3, side - 4, count, rng));
    let mut sketch = Sketch::solid(side);
    carve(&mut sketch, &cols, false);
    sketch.transpose();
    carve(&mut sketch, &rows, true);
    sketch.clear(0..3, 0..2);
    sketch.clear(side - 3..side, 0..2);
    sketch.clear(side - 2..side, 0..3);
    sketch.clear(side - 2..side, side - 3..side);
    if rng.random() {
        sketch.transpose();
    }
    sketch
}

/// Clears the rows `lanes`, and a door two cells wide from each to the next.
fn carve(sketch: &mut Sketch, lanes: &[usize], first_door_on_right: bool) {
    let side = sketch.side;
    for &lane in lanes {
        sketch.clear(lane..lane + 1, 0..side);
    }
    for (index, pair) in lanes.windows(2).enumerate() {
        let on_right = (index % 2 == 0) == first_door_on_right;
        sketch.clear(pair[0]..pair[1], if on_right { side - 2..side } else { 0..2 });
    }
}
