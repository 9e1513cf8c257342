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

use super::Draft;
use super::ends::index;
use super::error::{Fault, Reading};
use super::grid::Grid;
use super::line::Line;
use super::outline::{Claim, Gap, Outline};
use super::token::is_invisible;
use crate::{Cell, Size};

pub(super) fn read<'a>(text: &'a str, draft: &mut Draft<'a>) -> Reading<'a> {
    let mut outline = Outline::of(text, draft)?;
    if outline.lines.is_empty() {
        let is_empty = text.chars().all(|symbol| symbol.is_whitespace() || is_invisible(symbol));
        return Err(if is_empty { Fault::Empty } else { Fault::NoBoard }.nowhere());
    }
    let first_row = usize::from(outline.take_size(&draft.grid)?);
    if draft.grid.is_cards() {
        outline.take_cursor(first_row, draft)?;
    }
    fill(&mut draft.grid, &outline.lines[first_row..])?;
    let size = draft.grid.size();
    outline.check_size(size)?;
    // A square is taken to be whole.
    if size.rows != size.cols {
        outline.check_whole(first_row, &draft.grid)?;
    }
    Ok(())
}

impl<'a> Outline<'a> {
    /// Whether the first line is the size.
    fn take_size(&mut self, grid: &Grid<'a>) -> Reading<'a, bool> {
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
            [rows, cols].map(|length| Some(Claim { length, place: first.body }));
        Ok(true)
    }

    /// Takes the last line away if it is the cursor.
    fn take_cursor(&mut self, first_row: usize, draft: &mut Draft<'a>) -> Reading<'a> {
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
        draft.ends.set_cursor(row, col)
    }

    fn check_size(&self, found: Size) -> Reading<'a> {
        let length = |claim: Option<Claim>, found| claim.map_or(found, |claim| claim.length);
        let stated = Size::new(length(self.height, found.rows), length(self.width, found.cols));
        match if stated.rows == found.rows { self.width } else { self.height } {
            Some(claim) if stated != found => {
                Err(Fault::WrongSize { stated, found }.at(claim.place))
            }
            _ => Ok(()),
        }
    }

    /// Looks for signs that the rows lack a row or a column, or are those of two boards.
    fn check_whole(&self, first_row: usize, grid: &Grid<'a>) -> Reading<'a> {
        let (size, top) = (grid.size(), self.lines[first_row]);
        let inner = &self.gaps[first_row + 1..self.lines.len()];
        if let Some(gap) = inner.iter().find(|gap| gap.hollow > 0) {
            let is_ruled = inner.iter().all(|gap| gap.hollow == 1);
            is_ruled.then_some(()).ok_or(Fault::EmptyRow.at(gap.last_hollow))?;
        }
        if self.height.is_some() {
            return Ok(());
        }
        // Empty rows at the top and the bottom matter if they would make a square.
        let is_wide = |gap: &Gap| Line::new(gap.last_hollow, grid.alphabet).slots() == size.cols;
        let outer = [self.gaps[first_row], self.gaps[self.lines.len()]];
        let outer = Vec::from_iter(outer.into_iter().filter(is_wide));
        let most_rows = size.rows + outer.iter().map(|gap| gap.hollow).sum::<usize>();
        if let Some(gap) = outer.last().filter(|_| (size.rows..=most_rows).contains(&size.cols)) {
            return Err(Fault::EmptyRow.at(gap.last_hollow));
        }
        if size.cols + top.empty_ends() == size.rows {
            return Err(Fault::MissingCell.at(if top.indent() > 0 { top.left } else { top.right }));
        }
        if let Some(title) =
            self.last_title.filter(|title| title.hides_row(size.cols, grid.alphabet))
        {
            return Err(Fault::Ambiguous.at(title.body));
        }
        let is_double_spaced = inner.iter().all(|gap| gap.blank == 1 || gap.hollow == 1);
        match inner.iter().position(|gap| gap.blank > 0).filter(|_| !is_double_spaced) {
            Some(at) => Err(Fault::SecondBoard.at(self.lines[first_row + 1 + at].body)),
            None => Ok(()),
        }
    }
}

fn fill<'a>(grid: &mut Grid<'a>, rows: &[Line<'a>]) -> Reading<'a> {
    for row in rows {
        if grid.push_plain_row(row.body) {
            continue;
        }
        // In a spreadsheet, a row that starts further right has an empty cell.
        if row.indent() != rows[0].indent() && !row.is_packed() {
            let later = if row.indent() > rows[0].indent() { row } else { &rows[0] };
            return Err(Fault::MissingCell.at(later.left));
        }
        row.each_cell(|cell| grid.push_cell(cell))?;
        grid.end_row(row.body)?;
    }
    Ok(())
}
