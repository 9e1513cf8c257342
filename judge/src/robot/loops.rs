//! Maps whose route crosses itself, chosen to hold the moves that have been needed least.
//!
//! A route that never crosses itself cannot run back along a border: it would shut itself off
//! from the goal. So these join 2x2 rooms by straight lanes, which cross where the robot cannot
//! turn. This one makes it go left along the top:
//!
//! ```text
//! S S # . . . . .
//! . . # . . # . .
//! . # # . # # # .
//! . . . . . . . .
//! . . # . # # . .
//! # # # . # # # #
//! # # # . . # . .
//! # # # . . . . G
//! ```

use std::collections::HashMap;
use std::iter;

use fewest_puzzles::robot::{Map, Move, Orientation};
use fewest_puzzles::{Cell, Direction, Puzzle};
use rand::RngExt;

use super::grid::Grid;
use super::tunnels::eroded;
use crate::{Contest, Rng};

/// The distance from one room to the next: its two cells, and a wall.
const PITCH: usize = 3;
/// Maps drawn for each one that is run. The one with the rarest move is taken.
const DRAWS: usize = 12;

/// A kind of move, made in some orientation beside some border. A pivot is named by its
/// offset from the robot's top or left cell.
type BorderMove = (Move, Orientation, Direction);

pub fn loops(mut rng: Rng) -> impl Iterator<Item = Map> {
    let mut needed: HashMap<BorderMove, usize> = HashMap::new();
    iter::repeat_with(move || {
        let maps = iter::repeat_with(|| draw(&mut rng)).flatten().take(DRAWS);
        let rarity =
            |border_moves: &[BorderMove]| border_moves.iter().map(|f| needed.get(f).copied()).min();
        let rarest = maps.map(|map| (border_moves(&map), map)).min_by_key(|(of, _)| rarity(of));
        let (border_moves, map) = rarest.expect("some maps were drawn");
        for border_move in border_moves {
            *needed.entry(border_move).or_default() += 1;
        }
        let tries = if rng.random() { 0 } else { rng.random_range(0..map.scale().pow(2)) };
        eroded(map, tries, &mut rng)
    })
}

/// `None` if the lanes run into a room before they get to the goal.
fn draw(rng: &mut Rng) -> Option<Map> {
    let last = rng.random_range(2..=3);
    let (mut rooms, mut across) = (vec![Cell::new(0, 0)], rng.random::<bool>());
    let mut grid = Grid::from_fn(PITCH * last + 2, |cell| cell.row.max(cell.col) < 2);
    while let Some(&from) = rooms.last().filter(|&&room| room != Cell::new(last, last)) {
        let line =
            (if across { from.col } else { from.row } + rng.random_range(1..=last)) % (last + 1);
        let to = if across { Cell::new(from.row, line) } else { Cell::new(line, from.col) };
        let (low, high) = (from.min(to), from.max(to));
        if rooms.iter().any(|room| *room != from && is_within(*room, low, high)) {
            return None;
        }
        // A lane follows one side of its rooms or, for sliding sideways, both.
        let sides = [[0, 0], [1, 1], [0, 0], [1, 1], [0, 1]][rng.random_range(0..5)];
        let (rows, cols) = if across { (sides, [0, 1]) } else { ([0, 1], sides) };
        for (low, high, rows, cols) in [(low, high, rows, cols), (to, to, [0, 1], [0, 1])] {
            for row in PITCH * low.row + rows[0]..=PITCH * high.row + rows[1] {
                for col in PITCH * low.col + cols[0]..=PITCH * high.col + cols[1] {
                    grid[Cell { row, col }] = true;
                }
            }
        }
        rooms.push(to);
        across = !across;
    }
    // Fewer rooms make no loop.
    if rooms.len() > 5 { grid.map() } else { None }
}

fn is_within(cell: Cell, low: Cell, high: Cell) -> bool {
    (low.row..=high.row).contains(&cell.row) && (low.col..=high.col).contains(&cell.col)
}

fn border_moves(map: &Map) -> Vec<BorderMove> {
    let (mut position, mut border_moves) = (map.clone(), Vec::new());
    for step in map.solve().iter().flatten() {
        let before = position.robot();
        position.play(step).expect("the solver's moves are legal");
        let kind = match step {
            Move::Turn(sense, Cell { row, col }) => {
                Move::Turn(sense, Cell::new(row - before.cell.row, col - before.cell.col))
            }
            slide => slide,
        };
        let cells = [before.cells(), position.robot().cells()];
        for border in Direction::ALL {
            let is_beside = |&cell: &Cell| map.size().neighbour(cell, border).is_none();
            let border_move = (kind, before.orientation, border);
            if cells.as_flattened().iter().any(is_beside) && !border_moves.contains(&border_move) {
                border_moves.push(border_move);
            }
        }
    }
    border_moves
}
