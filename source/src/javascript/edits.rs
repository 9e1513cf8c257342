//! Changes to a file's text that keep every line where it was.

use std::cmp::Reverse;

use oxc_span::Span;

#[derive(Default)]
pub struct Edits(Vec<(Span, String)>);

impl Edits {
    pub fn replace(&mut self, span: Span, words: impl Into<String>) {
        self.0.push((span, words.into()));
    }

    /// Leaves an empty statement, so that the statements around it cannot run together.
    pub fn blank(&mut self, span: Span) {
        self.replace(span, ";");
    }

    /// Lets a statement throw without ending the file.
    pub fn forgive(&mut self, statement: Span) {
        self.replace(Span::empty(statement.start), "try{");
        self.replace(Span::empty(statement.end), "}catch{}");
    }

    pub fn apply(mut self, text: &str) -> String {
        // At one place, insertions come first and then the widest change.
        self.0.sort_by_key(|(span, _)| (span.start, !span.is_empty(), Reverse(span.end)));
        let (mut edited, mut done) = (String::new(), 0);
        for (span, words) in self.0 {
            // An edit within one already made has nothing left to change.
            let Some(before) = text.get(done..span.start as usize) else { continue };
            let old = span.source_text(text);
            edited.extend([before, &words]);
            // Spaces keep the columns too, where the new words are no longer than the old.
            let spaces = old.chars().enumerate().filter_map(|(at, symbol)| match symbol {
                '\n' => Some('\n'),
                _ => (at >= words.len()).then_some(' '),
            });
            edited.extend(spaces);
            done = span.end as usize;
        }
        edited + &text[done..]
    }
}
