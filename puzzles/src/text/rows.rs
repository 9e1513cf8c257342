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

use super::ends::index;
use super::error::{Fault, Reading};
use super::grid::{Alphabet, Grid};
use super::line::{Line, lines};
use super::token::{Token, Tokens, is_invisible};
use super::{Draft, around};
use crate::{Cell, Size};

/// The lines of a text, sorted by what they are.
#[derive(Default)]
struct Page<'a> {
    last_title: Option<Line<'a>>,
    /// What a header or a size line says, and where.
    height: Option<(usize, &'a str)>,
    width: Option<(usize, &'a str)>,
    /// The rows, perhaps with a size before them and a cursor after.
    lines: Vec<Line<'a>>,
    /// The indices in `lines` of those that come after an empty line.
    breaks: Vec<usize>,
}

pub(super) fn read<'a>(text: &'a str, draft: &mut Draft<'a>) -> Reading<'a> {
    let mut page = Page::sort(text, draft)?;
    if page.lines.is_empty() {
        let is_empty = text.chars().all(|symbol| symbol.is_whitespace() || is_invisible(symbol));
        return Err(if is_empty { Fault::Empty } else { Fault::NoBoard }.nowhere());
    }
    let first_row = usize::from(page.take_size(&draft.grid)?);
    if draft.grid.is_cards() {
        page.take_cursor(first_row, draft)?;
    }
    fill(&mut draft.grid, &page.lines[first_row..])?;
    page.check_shape(first_row, &draft.grid)
}

impl<'a> Page<'a> {
    fn sort(text: &'a str, draft: &mut Draft<'a>) -> Reading<'a, Self> {
        let mut page = Self::default();
        for whole in lines(text) {
            let alphabet = draft.grid.alphabet;
            let line = Line::new(whole, alphabet);
            let is_above = page.lines.is_empty() && alphabet != Alphabet::MovingAi;
            if line.is_blank() {
                let is_rule = !line.body.is_empty() && whole.contains(['|', '+']);
                if !is_rule && page.breaks.last() != Some(&page.lines.len()) {
                    page.breaks.push(page.lines.len());
                }
            } else if is_above && page.take_header(line, &mut draft.grid)? {
            } else if (is_above || starts_with_name(line)) && line.is_prose(alphabet) {
                around::read_names(whole, draft)?;
                page.last_title = if is_above { Some(line) } else { page.last_title };
            } else if page.lines.len() <= alphabet.max_side() + 2 {
                page.lines.push(line);
            } else {
                // Past the limit even with a size and a cursor, as filling the grid will report.
                break;
            }
        }
        Ok(page)
    }

    /// Takes `height H`, `width W` or `map` of a Moving AI header. `type octile` is a title.
    fn take_header(&mut self, line: Line<'a>, grid: &mut Grid<'a>) -> Reading<'a, bool> {
        let mut fields = line.fields();
        let (Some(word), number, None) = (fields.next(), fields.next(), fields.next()) else {
            return Ok(false);
        };
        let is = |name: &str| word.trim_end_matches(':').eq_ignore_ascii_case(name);
        let digits = number.filter(|number| number.bytes().all(|byte| byte.is_ascii_digit()));
        if let Some(digits) = digits.filter(|_| is("height") || is("width")) {
            let side = digits.parse().unwrap_or(usize::MAX);
            grid.check_limit(Size::new(side, side), line.body)?;
            *if is("height") { &mut self.height } else { &mut self.width } =
                Some((side, line.body));
        } else if is("map") && self.height.and(self.width).is_some() && !grid.is_cards() {
            (grid.alphabet, self.last_title) = (Alphabet::MovingAi, None);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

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
        (self.height, self.width) = (Some((rows, first.body)), Some((cols, first.body)));
        Ok(true)
    }

    /// Takes the last line away if it is the cursor.
    fn take_cursor(&mut self, first_row: usize, draft: &mut Draft<'a>) -> Reading<'a> {
        let Some((last, rows)) = self.lines[first_row..].split_last() else { return Ok(()) };
        let Some([row, col]) = last.pair() else { return Ok(()) };
        if rows.iter().all(|row| row.width() == 2) {
            let above = Size::new(rows.len(), 2);
            match (self.height, index(row).zip(index(col))) {
                (Some((rows, _)), _) if rows == above.rows => {}
                (None, Some((row, col))) if above.contains(Cell { row, col }) => {
                    return Err(Fault::Ambiguous.at(last.body));
                }
                _ => return Ok(()),
            }
        }
        self.lines.pop();
        draft.ends.set_cursor(row, col)
    }

    /// Refuses rows that are not all of one board, or not the whole of it.
    fn check_shape(&self, first_row: usize, grid: &Grid<'a>) -> Reading<'a> {
        let found = grid.size();
        let side = |stated: Option<(usize, _)>, found| stated.map_or(found, |(side, _)| side);
        let stated = Size::new(side(self.height, found.rows), side(self.width, found.cols));
        let wrong = if stated.rows == found.rows { self.width } else { self.height };
        if let Some((_, place)) = wrong.filter(|_| stated != found) {
            return Err(Fault::WrongSize { stated, found }.at(place));
        }
        // A square is whole, as every contest board is, and so is a board of the stated height.
        if found.rows == found.cols || self.height.is_some() {
            return Ok(());
        }
        let inner = first_row + 1..self.lines.len();
        let breaks: Vec<_> = self.breaks.iter().filter(|&at| inner.contains(at)).collect();
        let is_double_spaced = breaks.len() == inner.len();
        match (self.last_title, breaks.first()) {
            (_, Some(&&at)) if !is_double_spaced => Err(Fault::SecondBoard.at(self.lines[at].body)),
            (Some(title), _) if title.hides_row(found.cols, grid.alphabet) => {
                Err(Fault::Ambiguous.at(title.body))
            }
            _ => Ok(()),
        }
    }
}

/// Whether it starts as `goal: 3, 4` does.
fn starts_with_name(line: Line) -> bool {
    line.body.starts_with(char::is_alphabetic)
        && matches!(Tokens::new(line.body).take(), Token::Name(_))
}

fn fill<'a>(grid: &mut Grid<'a>, rows: &[Line<'a>]) -> Reading<'a> {
    for row in rows {
        if grid.push_plain_row(row.body) {
            continue;
        }
        // In a spreadsheet, a row that starts further right has an empty cell.
        if row.indent() != rows[0].indent() && !row.is_packed() {
            let later = if row.indent() > rows[0].indent() { row } else { &rows[0] };
            return Err(Fault::MissingCell.at(later.margin));
        }
        row.each_cell(|cell| grid.push_cell(cell))?;
        grid.end_row(row.body)?;
    }
    Ok(())
}
