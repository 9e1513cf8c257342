//! A map as text.
//!
//! ```text
//!     0  1  2
//!  0 [●━━●] →      A cell on the route shows the move that first brings the robot onto it.
//!  1 ▒▒▒ ·  ↺
//!  2 ▒▒▒▒▒▒ ★
//! ```

use std::collections::HashMap;

use anstyle::{AnsiColor, Style};
use fewest_puzzles::Direction::{Down, Left, Right, Up};
use fewest_puzzles::robot::{Map, Move, Orientation, Rotation};
use fewest_puzzles::{Cell, Direction, Puzzle, Size};

use super::obstacle;
use crate::replay::{Frame, Narrate};
use crate::style::{ACCENT, BAD, FAINT, paint};
use crate::text::{Draw, Window};

const GOAL: Style = AnsiColor::Yellow.on_default().bold();

/// How many moves the dots behind the robot go back.
const TRAIL: usize = 200;

type Symbols = HashMap<Cell, (Style, char)>;

/// The map with the robot at its start, and its way from there.
pub fn route(map: &Map, frames: &[Frame<Map>]) -> Vec<String> {
    let mut marks = Symbols::new();
    for frame in frames {
        for cell in frame.after.robot().cells() {
            marks.entry(cell).or_insert((ACCENT, arrow(frame.step)));
        }
        if let Some(wall) = obstacle(frame) {
            // In a longer route, these would look like cells that the robot has been on.
            let aimed_at = landing(frame).filter(|_| frames.len() == 1);
            marks.extend(aimed_at.map(|cell| (cell, (BAD, arrow(frame.step)))));
            marks.insert(wall, (BAD, '✗'));
        }
    }
    Window::whole(map.size(), map.cell_width()).lines(|cell| draw(map, &marks, cell))
}

/// The part of the map round the robot. Dots trail behind it, and arrows fill the cells that the
/// last move left or swept.
pub fn position(map: &Map, history: &[Frame<Map>], room: Size) -> Vec<String> {
    let recent = history.iter().rev().take(TRAIL);
    let trail = recent.flat_map(|frame| frame.before.robot().cells());
    let mut marks: Symbols = trail.map(|cell| (cell, (ACCENT, '•'))).collect();
    if let Some(last) = history.last() {
        let [from, to] = [&last.before, &last.after].map(|map| map.robot().cells());
        // Between them, the two poses of a turn span its square.
        let spanned = from.iter().flat_map(|one| {
            to.iter()
                .flat_map(|other| [Cell::new(one.row, other.col), Cell::new(other.row, one.col)])
        });
        marks.extend(spanned.map(|cell| (cell, (ACCENT, arrow(last.step)))));
        marks.extend(obstacle(last).map(|cell| (cell, (BAD, '✗'))));
    }
    let window = Window::fitting(map.size(), map.cell_width(), room);
    window.around(map.focus(), map.size()).lines(|cell| draw(map, &marks, cell))
}

/// The cells that a move leads to, walls aside.
fn landing(Frame { before, step, .. }: &Frame<Map>) -> impl Iterator<Item = Cell> {
    before.robot().cells().into_iter().filter_map(|cell| match *step {
        Move::Slide(way) => before.size().neighbour(cell, way),
        Move::Turn(sense, pivot) => {
            const CLOCK: [Direction; 4] = [Up, Right, Down, Left];
            let from =
                CLOCK.iter().position(|&way| before.size().neighbour(pivot, way) == Some(cell))?;
            let quarters = if sense == Rotation::Clockwise { 1 } else { 3 };
            before.size().neighbour(pivot, CLOCK[(from + quarters) % 4])
        }
    })
}

fn arrow(step: Move) -> char {
    match step {
        Move::Slide(Up) => '↑',
        Move::Slide(Down) => '↓',
        Move::Slide(Left) => '←',
        Move::Slide(Right) => '→',
        Move::Turn(Rotation::Clockwise, _) => '↻',
        Move::Turn(Rotation::Anticlockwise, _) => '↺',
    }
}

fn draw(map: &Map, marks: &Symbols, cell: Cell) -> String {
    let wide = map.cell_width() == 3;
    let robot = map.robot();
    if robot.cells().contains(&cell) {
        let [narrow, broad] = match robot.orientation {
            Orientation::Horizontal if cell == robot.cell => ["●━", "[●━"],
            Orientation::Horizontal => ["● ", "━●]"],
            Orientation::Vertical => ["● ", "[●]"],
        };
        let end = if wide { broad } else { narrow };
        let end = if cell == map.goal() { end.replace('●', "★") } else { end.to_owned() };
        return paint(ACCENT.invert(), end);
    }
    let wall = !map.is_free(cell);
    let (style, symbol) = match marks.get(&cell) {
        Some(&mark) if wall => mark,
        _ if cell == map.goal() => (GOAL, '★'),
        _ if wall => return paint(FAINT, "▒".repeat(map.cell_width())),
        Some(&mark) => mark,
        None => (FAINT, '·'),
    };
    let side = if wall { paint(FAINT, '▒') } else { " ".to_owned() };
    format!("{}{}{side}", if wide { &side } else { "" }, paint(style, symbol))
}
