//! A board that is written a row to a line.
//!
//! ```text
//! Example 1      titles, or a Moving AI header
//! 4              the size, if it cannot be a row
//! 1 0 0 3        the rows
//! ...
//! 1 0            the cursor, if it cannot be a row
//! answer: 14     footers, each with a name
//! ```

use super::error::{Fault, ReadResult};
use super::grid::{Alphabet, Draft, Grid};
use super::line::{Line, lines};
use super::token::{index, is_invisible};
use super::uses::Scanner;
use crate::{Cell, Size};

pub(super) fn read(text: &str, alphabet: Alphabet) -> ReadResult<'_, Draft<'_>> {
    let mut draft = Draft::new(alphabet);
    let mut layout = Layout::of(text, &mut draft)?;
    if layout.lines.is_empty() {
        let is_empty = text.chars().all(|symbol| symbol.is_whitespace() || is_invisible(symbol));
        return Err(if is_empty { Fault::Empty } else { Fault::NoBoard }.nowhere());
    }
    let first_row = usize::from(layout.take_size(&draft.grid)?);
    if draft.grid.is_cards() {
        layout.take_cursor(first_row, &mut draft)?;
    }
    fill(&mut draft.grid, &layout.lines[first_row..])?;
    let size = draft.grid.size();
    layout.check_size(size)?;
    // Rows that make a square are taken to be complete.
    if size.rows != size.cols {
        layout.check_whole(first_row, &draft.grid)?;
    }
    Ok(draft)
}

/// The length of a side, as a header or a size line states it.
#[derive(Clone, Copy)]
struct StatedLength<'a> {
    length: usize,
    place: &'a str,
}

/// The lines of a text, sorted into titles, headers, footers and those that may be rows.
#[derive(Default)]
struct Layout<'a> {
    last_title: Option<Line<'a>>,
    height: Option<StatedLength<'a>>,
    width: Option<StatedLength<'a>>,
    /// The rows, perhaps with a size before them and a cursor after.
    lines: Vec<Line<'a>>,
    /// What stands above each of `lines`, and then below the last.
    gaps: Vec<Gap<'a>>,
    has_rule: bool,
}

/// The lines between two that may be rows.
#[derive(Clone, Copy, Default)]
struct Gap<'a> {
    /// How many are empty, or are words.
    blank: usize,
    /// How many are separators or dashes, and so could be rows of empty cells.
    dividers: usize,
    last_divider: &'a str,
}

impl<'a> Layout<'a> {
    fn of(text: &'a str, draft: &mut Draft<'a>) -> ReadResult<'a, Self> {
        let mut layout = Self { gaps: vec![Gap::default()], ..Self::default() };
        // With a size, a cursor and a row too many, there is enough to refuse the board.
        let enough = draft.grid.alphabet.max_side() + 3;
        for line in lines(text) {
            layout.add(line, draft)?;
            if layout.lines.len() == enough {
                break;
            }
        }
        Ok(layout)
    }

    fn add(&mut self, text: &'a str, draft: &mut Draft<'a>) -> ReadResult<'a> {
        let alphabet = draft.grid.alphabet;
        let line = Line::new(text, alphabet);
        let is_above = self.lines.is_empty() && alphabet != Alphabet::MovingAi;
        let gap = &mut self.gaps[self.lines.len()];
        if line.is_blank() {
            // Further down a Markdown table, `| - | - |` is a row.
            let may_be_rule = text.contains("--") || !self.has_rule && self.lines.len() < 2;
            let is_rule = may_be_rule && text.contains('|') && text.contains('-');
            self.has_rule |= is_rule;
            if line.body.is_empty() && line.indent() == 0 {
                gap.blank += 1;
            } else if !is_rule {
                (gap.dividers, gap.last_divider) = (gap.dividers + 1, text);
            }
        } else if is_above && self.take_header(line, &mut draft.grid)? {
            self.last_title = None;
        } else if (is_above || line.starts_with_name()) && line.is_prose(alphabet) {
            self.gaps[self.lines.len()].blank += 1;
            Scanner::new(if is_above { &[] } else { &["board"] }).scan(text, false, draft)?;
            if is_above {
                self.last_title = Some(line);
            }
        } else {
            self.lines.push(line);
            self.gaps.push(Gap::default());
        }
        Ok(())
    }

    /// Takes `height H`, `width W` or `map` of a Moving AI header. `type octile` is a title.
    fn take_header(&mut self, line: Line<'a>, grid: &mut Grid<'a>) -> ReadResult<'a, bool> {
        let is = |word: &str, name: &str| word.trim_end_matches(':').eq_ignore_ascii_case(name);
        if is(line.body, "map") && self.height.and(self.width).is_some() && !grid.is_cards() {
            grid.alphabet = Alphabet::MovingAi;
            return Ok(true);
        }
        let (stated, digits) = match line.pair() {
            Some([_, digits]) if !digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                return Ok(false);
            }
            Some([word, digits]) if is(word, "height") => (&mut self.height, digits),
            Some([word, digits]) if is(word, "width") => (&mut self.width, digits),
            _ => return Ok(false),
        };
        let length = digits.parse().unwrap_or(usize::MAX);
        grid.check_limit(Size::new(length, length), line.body)?;
        *stated = Some(StatedLength { length, place: line.body });
        Ok(true)
    }

    /// Whether the first line is the size.
    fn take_size(&mut self, grid: &Grid<'a>) -> ReadResult<'a, bool> {
        let ([first, second, ..], None) = (&self.lines[..], self.height) else { return Ok(false) };
        let [Some(rows), Some(cols)] = first.pair().unwrap_or([first.body; 2]).map(index) else {
            return Ok(false);
        };
        let stated = Size { rows, cols };
        let is_cells = first.is_cells(grid.alphabet);
        if is_cells && first.width() == second.width() {
            let below = self.lines.len() - 1;
            let rows_fit = rows == below || (grid.is_cards() && rows + 1 == below);
            let could_be_size = rows_fit && cols == second.width();
            return if could_be_size { Err(Fault::Ambiguous.at(first.body)) } else { Ok(false) };
        }
        // `1003` over rows of five is better reported as a short row than as a size of 1003.
        if is_cells && first.width() > 2 && first.width().abs_diff(second.width()) == 1 {
            return Ok(false);
        }
        grid.check_limit(stated, first.body)?;
        [self.height, self.width] =
            [rows, cols].map(|length| Some(StatedLength { length, place: first.body }));
        Ok(true)
    }

    /// Takes the last line away if it is the cursor.
    fn take_cursor(&mut self, first_row: usize, draft: &mut Draft<'a>) -> ReadResult<'a> {
        let Some((last, rows)) = self.lines[first_row..].split_last() else { return Ok(()) };
        let Some([row, col]) = last.pair() else { return Ok(()) };
        if rows.iter().all(|row| row.width() == 2) {
            let above = Size::new(rows.len(), 2);
            match (self.height, index(row).zip(index(col))) {
                (Some(height), _) if height.length == above.rows => {}
                (None, Some((row, col))) if above.contains(Cell { row, col }) => {
                    return Err(Fault::Ambiguous.at(last.body));
                }
                _ => return Ok(()),
            }
        }
        self.lines.pop();
        draft.positions.set_cursor(row, col);
        Ok(())
    }

    fn check_size(&self, found: Size) -> ReadResult<'a> {
        let length =
            |stated: Option<StatedLength>, found| stated.map_or(found, |stated| stated.length);
        let stated = Size::new(length(self.height, found.rows), length(self.width, found.cols));
        match if stated.rows == found.rows { self.width } else { self.height } {
            Some(side) if stated != found => Err(Fault::WrongSize { stated, found }.at(side.place)),
            _ => Ok(()),
        }
    }

    /// Looks for signs that the rows lack a row or a column, or are those of two boards.
    fn check_whole(&self, first_row: usize, grid: &Grid<'a>) -> ReadResult<'a> {
        let (size, top) = (grid.size(), self.lines[first_row]);
        let inner = &self.gaps[first_row + 1..self.lines.len()];
        if let Some(gap) = inner.iter().find(|gap| gap.dividers > 0) {
            let is_ruled = inner.iter().all(|gap| gap.dividers == 1);
            is_ruled.then_some(()).ok_or(Fault::EmptyRow.at(gap.last_divider))?;
        }
        if self.height.is_some() {
            return Ok(());
        }
        // Empty rows at the top and the bottom matter if they would make a square.
        let is_wide =
            |gap: &Gap| Line::new(gap.last_divider, grid.alphabet).divider_width() == size.cols;
        let outer = [self.gaps[first_row], self.gaps[self.lines.len()]];
        let outer = Vec::from_iter(outer.into_iter().filter(is_wide));
        let most_rows = size.rows + outer.iter().map(|gap| gap.dividers).sum::<usize>();
        if let Some(gap) = outer.last().filter(|_| (size.rows..=most_rows).contains(&size.cols)) {
            return Err(Fault::EmptyRow.at(gap.last_divider));
        }
        if size.cols + top.empty_ends() == size.rows {
            return Err(Fault::MissingCell.at(if top.indent() > 0 { top.left } else { top.right }));
        }
        if let Some(title) =
            self.last_title.filter(|title| title.may_hold_row(size.cols, grid.alphabet))
        {
            return Err(Fault::Ambiguous.at(title.body));
        }
        let is_double_spaced = inner.iter().all(|gap| gap.blank == 1 || gap.dividers == 1);
        match inner.iter().position(|gap| gap.blank > 0).filter(|_| !is_double_spaced) {
            Some(at) => Err(Fault::SecondBoard.at(self.lines[first_row + 1 + at].body)),
            None => Ok(()),
        }
    }
}

fn fill<'a>(grid: &mut Grid<'a>, rows: &[Line<'a>]) -> ReadResult<'a> {
    for row in rows {
        if grid.push_plain_row(row.body) {
            continue;
        }
        // In a spreadsheet, a row that starts further right has an empty cell.
        if row.indent() != rows[0].indent() && !row.has_no_separators() {
            let later = if row.indent() > rows[0].indent() { row } else { &rows[0] };
            return Err(Fault::MissingCell.at(later.left));
        }
        if !grid.push_digits(row.body) {
            row.each_cell(|cell| grid.push_cell(cell))?;
        }
        grid.end_row(row.body)?;
    }
    Ok(())
}
