//! A breadth-first search for maps of up to 10x10, which fit one 128-bit word for the horizontal
//! poses and one for the vertical ones. A few shifts make every move of every pose, and there is
//! nothing to set up.
//!
//! It runs from the goal, so that the route can be read off from the start.

use super::centre::{by, code_of};
use super::halves::{bit, halves, shl, shr, split};
use crate::Cell;
use crate::robot::{Map, Orientation};

pub const SIDE: usize = 10;
/// A cell is bit `ROW·row + col`. The spare column is wall, and so are the spare bits.
/// It must be odd, for [`shl`] and [`shr`].
const ROW: usize = SIDE + 1;
/// A pose's number is its first cell's bit, plus this if it is vertical.
const VERTICAL: usize = 128;

/// The horizontal poses, and the vertical ones. Each word is [`split`], which makes shifts faster.
type Poses = [u128; 2];
/// The same, for looking one up by its number.
type Table = [[u64; 2]; 2];

/// For each orientation, its moves: what each adds to the pose's number, what it adds to give the
/// square that must be free if it is a turn, and its code.
const MOVES: [[(isize, Option<isize>, u8); 8]; 2] = {
    const fn slide(down: i32, right: i32) -> (isize, Option<isize>, u8) {
        (ROW as isize * down as isize + right as isize, None, code_of(by(2 * down, 2 * right)))
    }
    // The square is above the horizontal pose or not, and left of the vertical one or not.
    const fn turns(above: isize, left: isize) -> [(isize, Option<isize>, u8); 2] {
        let (horizontal, vertical) = (above * ROW as isize, left + VERTICAL as isize);
        let (down, right) = (1 - 2 * above as i32, 2 * left as i32 - 1);
        [
            (vertical - horizontal, Some(-horizontal), code_of(by(down, right))),
            (horizontal - vertical, Some(-vertical), code_of(by(-down, -right))),
        ]
    }
    let ([a, e], [b, f], [c, g], [d, h]) = (turns(0, 1), turns(0, 0), turns(1, 1), turns(1, 0));
    let [right, left, down, up] = [slide(0, 1), slide(0, -1), slide(1, 0), slide(-1, 0)];
    [[right, left, down, up, a, b, c, d], [down, up, right, left, e, f, g, h]]
};

/// A search that has arrived.
pub struct Small {
    /// The poses by their moves to the goal, mod 3. That tells a neighbour that is one move nearer.
    layers: [Table; 3],
    squares: Table,
    start: usize,
    pub moves: usize,
}

impl Small {
    #[inline(always)]
    pub fn search(map: &Map) -> Option<Self> {
        let number = |cell: Cell| ROW * cell.row + cell.col;
        let rows = (0..SIDE).map(|row| u128::from(map.walls.row(row)) << (ROW * row));
        let free = split(rows.fold(0, |free, row| free | row));
        let mut open = [free & shr(free, 1), free & shr(free, ROW)];
        let (squares, goal) = (open[0] & shr(open[0], ROW), bit(number(map.goal)));
        let mut front = [open[0] & (goal | shr(goal, 1)), open[1] & (goal | shr(goal, ROW))];
        let is_vertical = map.robot.orientation == Orientation::Vertical;
        let start = number(map.robot.cell) + VERTICAL * usize::from(is_vertical);
        let (mut layers, mut moves) = ([[0; 2]; 3], 0);
        while front != [0; 2] {
            for layer in &mut layers {
                let [horizontal, vertical] = front;
                *layer = [layer[0] | horizontal, layer[1] | vertical];
                open = [open[0] ^ horizontal, open[1] ^ vertical];
                // Across a free square, any of its four sides becomes any other.
                let crossed =
                    squares & (horizontal | shr(horizontal, ROW) | vertical | shr(vertical, 1));
                front = [
                    open[0]
                        & (crossed | shl(crossed, ROW) | shl(horizontal, 1) | shr(horizontal, 1)),
                    open[1] & (crossed | shl(crossed, 1) | shl(vertical, ROW) | shr(vertical, ROW)),
                ];
            }
            if !holds(&table(open), start) {
                let (layers, squares) = (layers.map(table), table([squares, 0]));
                let rest = layers.iter().position(|layer| holds(layer, start))?;
                return Some(Self { layers, squares, start, moves: moves + rest });
            }
            moves += 3;
        }
        None
    }

    #[inline(always)]
    pub fn codes(&self) -> Vec<u8> {
        let (mut pose, mut layer) = (self.start, self.moves % 3);
        let next = |_| {
            layer = layer.checked_sub(1).unwrap_or(2);
            let is_nearer = |&&(step, square, _): &&(isize, Option<isize>, u8)| {
                let is_free = |square| holds(&self.squares, pose.wrapping_add_signed(square));
                holds(&self.layers[layer], pose.wrapping_add_signed(step))
                    && square.is_none_or(is_free)
            };
            let found = match pose < VERTICAL {
                true => MOVES[0].iter().find(is_nearer),
                false => MOVES[1].iter().find(is_nearer),
            };
            let &(step, _, code) = found.expect("a pose has a neighbour that is nearer");
            pose = pose.wrapping_add_signed(step);
            code
        };
        (0..self.moves).map(next).collect()
    }
}

#[inline(always)]
fn table(poses: Poses) -> Table {
    poses.map(halves)
}

/// A number that is off the top of a word wraps to the spare bits of the other.
#[inline(always)]
fn holds(poses: &Table, pose: usize) -> bool {
    poses[pose / VERTICAL % 2][pose % 2] >> (pose / 2 % 64) & 1 == 1
}
