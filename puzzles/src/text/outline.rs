//! Sorting the lines of a text into titles, headers, footers and those that may be rows.

use super::error::Reading;
use super::grid::{Alphabet, Grid};
use super::line::{Line, lines};
use super::{Draft, names, uses};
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
    /// What stands above each of `lines`, and then below the last.
    pub gaps: Vec<Gap<'a>>,
    has_rule: bool,
}

/// The lines between two that may be rows.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap<'a> {
    /// How many are empty, or are words.
    pub blank: usize,
    /// How many are separators or dashes, and so could be rows of empty cells.
    pub hollow: usize,
    pub last_hollow: &'a str,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str, draft: &mut Draft<'a>) -> Reading<'a, Self> {
        let mut outline = Self { gaps: vec![Gap::default()], ..Self::default() };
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
        let gap = &mut self.gaps[self.lines.len()];
        if line.is_blank() {
            // Further down a Markdown table, `| - | - |` is a row.
            let may_be_rule = text.contains("--") || !self.has_rule && self.lines.len() < 2;
            let is_rule = may_be_rule && text.contains('|') && text.contains('-');
            self.has_rule |= is_rule;
            if line.body.is_empty() && line.indent() == 0 {
                gap.blank += 1;
            } else if !is_rule {
                (gap.hollow, gap.last_hollow) = (gap.hollow + 1, text);
            }
        } else if is_above && self.take_header(line, &mut draft.grid)? {
            self.last_title = None;
        } else if (is_above || line.starts_with_name()) && line.is_prose(alphabet) {
            self.gaps[self.lines.len()].blank += 1;
            names::read(text, false, draft)?;
            if is_above {
                self.last_title = Some(line);
            } else {
                uses::read(text, &[], draft)?;
            }
        } else {
            self.lines.push(line);
            self.gaps.push(Gap::default());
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
