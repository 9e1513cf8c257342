//! Sorting the lines of a text into titles, headers, footers and those that may be rows.

use super::error::Reading;
use super::grid::{Alphabet, Grid};
use super::line::{Line, lines};
use super::{Draft, around};
use crate::Size;

/// The length of a side, as a header or a size line states it.
#[derive(Clone, Copy)]
pub(super) struct Claim<'a> {
    pub length: usize,
    pub place: &'a str,
}

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub last_title: Option<Line<'a>>,
    pub height: Option<Claim<'a>>,
    pub width: Option<Claim<'a>>,
    /// The rows, perhaps with a size before them and a cursor after.
    pub lines: Vec<Line<'a>>,
    /// The indices in `lines` of those that come after a gap.
    pub gaps: Vec<usize>,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str, draft: &mut Draft<'a>) -> Reading<'a, Self> {
        let mut outline = Self::default();
        // With a size, a cursor and a row too many, there is enough to refuse the board.
        let enough = draft.grid.alphabet.max_side() + 3;
        for line in lines(text) {
            outline.add(line, draft)?;
            if outline.lines.len() == enough {
                break;
            }
        }
        Ok(outline)
    }

    fn add(&mut self, text: &'a str, draft: &mut Draft<'a>) -> Reading<'a> {
        let alphabet = draft.grid.alphabet;
        let line = Line::new(text, alphabet);
        let is_above = self.lines.is_empty() && alphabet != Alphabet::MovingAi;
        if line.is_blank() {
            let is_table_border = !line.body.is_empty() && text.contains(['|', '+']);
            if !is_table_border && self.gaps.last() != Some(&self.lines.len()) {
                self.gaps.push(self.lines.len());
            }
        } else if is_above && self.take_header(line, &mut draft.grid)? {
            self.last_title = None;
        } else if is_above && line.is_prose(alphabet) {
            self.last_title = Some(line);
            around::read_names(text, draft)?;
        } else if line.starts_with_name() && line.is_prose(alphabet) {
            around::read_names(text, draft)?;
        } else {
            self.lines.push(line);
        }
        Ok(())
    }

    /// Takes `height H`, `width W` or `map` of a Moving AI header. `type octile` is a title.
    fn take_header(&mut self, line: Line<'a>, grid: &mut Grid<'a>) -> Reading<'a, bool> {
        let is = |word: &str, name: &str| word.trim_end_matches(':').eq_ignore_ascii_case(name);
        if is(line.body, "map") && self.height.and(self.width).is_some() && !grid.is_cards() {
            grid.alphabet = Alphabet::MovingAi;
            return Ok(true);
        }
        let (claim, digits) = match line.pair() {
            Some([_, digits]) if !digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                return Ok(false);
            }
            Some([word, digits]) if is(word, "height") => (&mut self.height, digits),
            Some([word, digits]) if is(word, "width") => (&mut self.width, digits),
            _ => return Ok(false),
        };
        let length = digits.parse().unwrap_or(usize::MAX);
        grid.check_limit(Size::new(length, length), line.body)?;
        *claim = Some(Claim { length, place: line.body });
        Ok(true)
    }
}
