//! Maps that are found by asking the solver. Only its answers are used, never its routes.

use rand::{Rng, RngExt};
use rand_pcg::Pcg64;

use super::{Canvas, lanes};
use crate::{Puzzle, climb};

/// Up to this side, a search from scratch can rival the drawn patterns.
const SMALL_SIDE: usize = 8;

/// Scatters walls, fewer each time, until there is a route. At worst the map ends up open.
pub(super) fn random(side: usize, rng: &mut Pcg64) -> Canvas {
    let mut canvas = Canvas::open(side);
    let mut walls_in_256: u8 = rng.random_range(26..=102);
    // A huge map is slow to draw, so it gets few tries, and none is lost to a walled-in corner.
    let (thinning, corner) = (1 + (side / 1024) as u8, side / 128);
    loop {
        rng.fill_bytes(&mut canvas.cells);
        canvas.cells.iter_mut().for_each(|cell| *cell = u8::from(*cell < walls_in_256));
        canvas.clear_ends();
        canvas.clear(0..corner, 0..corner);
        canvas.clear(side - corner..side, side - corner..side);
        if answer(&canvas).is_some() {
            return canvas;
        }
        walls_in_256 = walls_in_256.saturating_sub(thinning);
    }
}

/// Improves on the longest drawn pattern. Where a search from scratch comes within a turn or two
/// of that pattern, its map is taken instead, as it is less regular.
pub(super) fn hard(side: usize, rng: &mut Pcg64) -> Canvas {
    let weave = lanes::weave(side, rng);
    if side <= SMALL_SIDE {
        let irregular = lengthen(random(side, rng), rng);
        if answer(&irregular).map(|moves| moves + 2) >= answer(&weave) {
            return irregular;
        }
    }
    lengthen(weave, rng)
}

fn lengthen(canvas: Canvas, rng: &mut Pcg64) -> Canvas {
    let cells = canvas.cells.len();
    let flip_a_few = |canvas: &Canvas| {
        let mut next = canvas.clone();
        for _ in 0..rng.random_range(1..=3) {
            next.cells[rng.random_range(0..cells)] ^= 1;
        }
        next.clear_ends();
        next
    };
    // The time to solve grows with the cells, so a larger map gets fewer tries.
    climb(canvas, (60 * cells).min(2_000_000 / cells), flip_a_few, answer)
}

fn answer(canvas: &Canvas) -> Option<usize> {
    canvas.to_map().fewest()
}
