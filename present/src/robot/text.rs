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
use crate::text::{ACCENT, BAD, Draw, FAINT, Window, arrow, paint};

const GOAL: Style = AnsiColor::Yellow.on_default().bold();

/// How many moves the dots behind the robot go back.
const TRAIL: usize = 200;

/// How many runs of one move share a line of the list.
const RUNS_A_LINE: usize = 6;

type Symbols = HashMap<Cell, (Style, char)>;

impl Draw for Map {
    const LEGEND: &str = "draw.robot.legend";

    fn cell_width(&self) -> usize {
        if self.size().cols <= 20 { 3 } else { 2 }
    }

    /// The map with the robot at its start, and its way from there.
    fn route_text(&self, frames: &[Frame<Map>], reached: &[Cell]) -> Vec<String> {
        let mut marks = Symbols::new();
        for frame in frames {
            for cell in frame.after.robot().cells() {
                marks.entry(cell).or_insert((ACCENT, symbol(frame.step)));
            }
            if let Some(wall) = obstacle(frame) {
                // In a longer route, these would look like cells that the robot has been on.
                let aimed_at = landing(frame).filter(|_| frames.len() == 1);
                marks.extend(aimed_at.map(|cell| (cell, (BAD, symbol(frame.step)))));
                marks.insert(wall, (BAD, '✗'));
            }
        }
        for &cell in reached {
            marks.entry(cell).or_insert((ACCENT, '•'));
        }
        let mut lines =
            Window::whole(self.size(), self.cell_width()).lines(|cell| draw(self, &marks, cell));
        // A route has a legend, and its list of moves explains the cross. A search has neither.
        if !reached.is_empty() && frames.iter().any(|frame| obstacle(frame).is_some()) {
            lines.push(paint(FAINT, t!("draw.robot.blocked")));
        }
        lines
    }

    fn symbol(step: Move) -> String {
        symbol(step).into()
    }

    /// The part of the map round the robot. Dots trail behind it, and arrows fill the cells that the
    /// last move left or swept.
    fn position_text(&self, history: &[Frame<Map>], room: Size) -> Vec<String> {
        let recent = history.iter().rev().take(TRAIL);
        let trail = recent.flat_map(|frame| frame.before.robot().cells());
        let mut marks: Symbols = trail.map(|cell| (cell, (ACCENT, '•'))).collect();
        if let Some(last) = history.last() {
            let [from, to] = [&last.before, &last.after].map(|map| map.robot().cells());
            // Between them, the two poses of a turn span its square.
            let spanned = from.iter().flat_map(|one| {
                to.iter().flat_map(|other| {
                    [Cell::new(one.row, other.col), Cell::new(other.row, one.col)]
                })
            });
            marks.extend(spanned.map(|cell| (cell, (ACCENT, symbol(last.step)))));
            marks.extend(obstacle(last).map(|cell| (cell, (BAD, '✗'))));
        }
        let window = Window::fitting(self.size(), self.cell_width(), room);
        window.around(self.focus(), self.size()).lines(|cell| draw(self, &marks, cell))
    }

    fn summary(&self) -> String {
        let [first, second] = self.robot().cells();
        let (size, goal) = (self.size(), self.goal());
        t!("draw.robot.summary", size, first, second, goal)
    }

    /// Repeats are folded as `down×3`. If there are several lines, each opens with the number of its
    /// first move.
    fn groups(&self, moves: impl Iterator<Item = Move>) -> impl Iterator<Item = String> {
        let (mut moves, mut listed) = (moves.peekable(), 0);
        std::iter::from_fn(move || {
            moves.peek()?;
            let (first, mut line) = (listed + 1, String::new());
            for _ in 0..RUNS_A_LINE {
                let Some(step) = moves.next() else { break };
                let count = 1 + std::iter::from_fn(|| moves.next_if_eq(&step)).count();
                line += &if count == 1 { format!(" {step}") } else { format!(" {step}×{count}") };
                listed += count;
            }
            Some(match first == 1 && moves.peek().is_none() {
                true => line.trim_start().into(),
                false => paint(FAINT, format!("{first:>3}.")) + &line,
            })
        })
    }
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

fn symbol(step: Move) -> char {
    match step {
        Move::Slide(way) => arrow(way),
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
