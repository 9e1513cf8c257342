//! The text that a rewrite adds to a file, and the table of the sites that this text logs.

use std::ops::Range;

use fewest_judge::{Place, Site, SiteKind};

pub struct Edits<'a> {
    text: &'a str,
    pub sites: Vec<Site>,
    /// What to replace, an order among the edits that start there, and the new text.
    edits: Vec<(Range<usize>, isize, String)>,
}

impl<'a> Edits<'a> {
    pub fn new(text: &'a str) -> Self {
        let board = Site { kind: SiteKind::Board, place: Place::new(1, "") };
        Self { text, sites: vec![board], edits: Vec::new() }
    }

    /// Adds a site that spans these bytes, but for spaces at their end, and gives its number.
    pub fn site(&mut self, kind: SiteKind, span: Range<usize>, function: &str) -> usize {
        let line_and_column = |before: &str| {
            let line = before.rsplit('\n').next().unwrap_or_default();
            (before.matches('\n').count() + 1, line.chars().count())
        };
        let (line, column) = line_and_column(&self.text[..span.start]);
        let (end_line, end_column) = line_and_column(self.text[..span.end].trim_end());
        let columns = Some([column, end_column]);
        let place = Place { end_line, columns, ..Place::new(line, function) };
        self.sites.push(Site { kind, place });
        self.sites.len() - 1
    }

    /// Of two spans with an end in common, the outer must come first.
    pub fn surround(&mut self, span: Range<usize>, before: String, after: &str) {
        let order = self.edits.len() as isize + 1;
        self.replace(span.start..span.start, before);
        self.edits.push((span.end..span.end, -order, after.into()));
    }

    pub fn replace(&mut self, span: Range<usize>, text: String) {
        self.edits.push((span, self.edits.len() as isize + 1, text));
    }

    /// The edited file. `None` if edits overlap.
    pub fn apply(&mut self) -> Option<String> {
        self.edits.sort_by_key(|(span, order, _)| (span.start, *order));
        let (mut edited, mut copied) = (String::new(), 0);
        for (span, _, text) in &self.edits {
            edited.extend([self.text.get(copied..span.start)?, text]);
            copied = span.end;
        }
        Some(edited + &self.text[copied..])
    }
}
