//! What is on the screen, fitted to a window of any size.

use fewest_present::replay::Replay;
use fewest_present::t;
use fewest_present::text::{Draw, FAINT, STRONG, paint};
use fewest_puzzles::Size;
use textwrap::core::display_width;

use crate::terminal::{aligned, wrap};

/// The least room in which part of a board is worth showing: a ruler, and a few cells.
const LEAST_BOARD: Size = Size::new(5, 20);
/// Lines kept for notes, so that the board stays put as they come and go.
const NOTE_LINES: usize = 3;
/// The most wasted moves that the notes list, so that the board keeps its room.
pub const WASTE_NOTES: usize = 3;

pub struct View<'a, P: Draw> {
    /// What follows the puzzle's name on the first line.
    pub status: String,
    pub replay: &'a Replay<P>,
    /// How many of its moves are made.
    pub shown: usize,
    pub notes: Vec<String>,
    /// Each key, and what it does.
    pub keys: Vec<(String, String)>,
}

impl<P: Draw> View<'_, P> {
    /// No more lines or columns than `window` has. A small one loses its blank lines first,
    /// and then all keys but the last, which quits.
    pub fn lines(&self, window: Size) -> Vec<String> {
        let heading =
            wrap(&format!("{}   {}", paint(STRONG, t!(P::TITLE)), self.status), window.cols);
        let mut notes: Vec<_> =
            self.notes.iter().flat_map(|note| wrap(note, window.cols)).collect();
        notes.resize(notes.len().max(NOTE_LINES), String::new());
        let keys = key_lines(&self.keys, window.cols);
        let brief: Vec<_> = notes.iter().filter(|note| !note.is_empty()).cloned().collect();
        let last_key = key_lines(&self.keys[self.keys.len().saturating_sub(1)..], window.cols);
        let gap = [String::new()];
        let layouts = [
            ([&heading[..], &gap].concat(), [&gap[..], &notes, &keys].concat()),
            (heading.clone(), [notes, keys].concat()),
            (heading, [brief, last_key].concat()),
        ];
        for (above, below) in layouts {
            let room =
                Size::new(window.rows.saturating_sub(above.len() + below.len()), window.cols);
            if room.rows >= LEAST_BOARD.rows && room.cols >= LEAST_BOARD.cols {
                let history = &self.replay.frames()[..self.shown];
                let board = self.replay.after(self.shown).position_text(history, room);
                return [above, aligned(board), below].concat();
            }
        }
        wrap(&t!("draw.too_small"), window.cols).into_iter().take(window.rows).collect()
    }
}

/// The keys side by side, each on one line with its meaning where there is room.
fn key_lines(keys: &[(String, String)], columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (key, meaning) in keys {
        let entry = format!("{key} {}", paint(FAINT, meaning));
        match lines.last_mut() {
            Some(line) if display_width(line) + 3 + display_width(&entry) <= columns => {
                *line += &format!("   {entry}");
            }
            _ => lines.extend(wrap(&entry, columns)),
        }
    }
    lines
}
