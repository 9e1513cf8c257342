//! The SVG file: a heading, the panels, a legend and what there is to say of the moves.

use askama::Template;
use textwrap::{Options, WordSeparator, core::display_width};

use super::{Animate, Film, Moment, Panel, SCALE, TRANSLATE, Timeline, Track};
use crate::replay::Grade;

/// Pixels.
const NARROWEST: usize = 372;
const MARGIN: usize = 20;
const CAPTION_LINE: usize = 24;
const SMALL_LINE: usize = 20;
const ICON: usize = 36;
/// A generous width for a Latin letter of the small type. A Hangul syllable takes two.
const LETTER: usize = 7;

const WASTE_NOTES: usize = 5;

#[derive(Template)]
#[template(path = "picture.svg")]
pub struct Picture<'a> {
    film: Film<'a>,
    /// Slides the line of the present move into view. Long routes have no such lines.
    caption: Option<Track>,
    progress: Option<Track>,
    /// What there is to say of the moves.
    remarks: Vec<String>,
}

impl<'a> Picture<'a> {
    pub fn of<P: Animate>(timeline: &Timeline<'a, P>) -> Self {
        let caption = (timeline.is_short() && !timeline.is_frozen).then(|| {
            timeline.stepped(TRANSLATE, |now| {
                [0.0, -((now.making.map_or(0, |_| now.played + 1) * CAPTION_LINE) as f64)]
            })
        });
        let total = timeline.replay.frames().len().max(1) as f64;
        let progress = (!timeline.is_frozen).then(|| {
            let share = |now: Moment<P>| if now.still { 1.0 } else { now.played as f64 / total };
            timeline.linear(SCALE.with_decimals(3), |now| [share(now), 1.0])
        });
        // The heading already says all there is of a finish.
        let review = timeline.review;
        let said = usize::from(review.grade == Grade::Finished);
        let remarks = [&review.sentences[said..], &review.waste_sentences(WASTE_NOTES)].concat();
        Self { film: Film::of(timeline), caption, progress, remarks }
    }

    pub fn without_review(self) -> Self {
        Self { remarks: Vec::new(), ..self }
    }

    fn width(&self) -> usize {
        self.left_of(self.film.panels.len()) + self.left_of(0)
    }

    fn panel_height(&self) -> usize {
        self.film.panels.iter().map(Panel::height).max().unwrap_or(0)
    }

    /// Where a panel starts, when they stand side by side in the middle.
    fn left_of(&self, panel: usize) -> usize {
        let widths = || self.film.panels.iter().map(Panel::width);
        NARROWEST.saturating_sub(widths().sum()) / 2 + widths().take(panel).sum::<usize>()
    }

    /// Each entry of the legend, after its left edge and its line.
    fn legend(&self) -> Vec<(usize, usize, &str, &str)> {
        let (mut left, mut line) = (MARGIN, 0);
        let entries = self.film.legend.iter().map(|(icon, word)| {
            let width = ICON + display_width(word) * LETTER + MARGIN / 2;
            if left + width > self.width() {
                (left, line) = (MARGIN, line + 1);
            }
            left += width;
            (left - width, line, *icon, word.as_str())
        });
        entries.collect()
    }

    fn legend_lines(&self) -> usize {
        self.legend().last().map_or(0, |&(_, line, ..)| line + 1)
    }

    /// The lines below the legend.
    fn notes(&self) -> Vec<String> {
        let options = Options::new((self.width() - 2 * MARGIN) / LETTER)
            .word_separator(WordSeparator::AsciiSpace);
        let notes = self.remarks.iter().chain(&self.film.notation);
        notes.flat_map(|note| textwrap::wrap(note, &options)).map(String::from).collect()
    }
}
