//! A learner's file, from its bytes to the text that is run.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use fewest_judge::{Place, Trace};
use fewest_present::messages::cut;

use crate::{Language, definitions};

/// The most bytes in a solution's file.
pub const MAX_BYTES: usize = 1 << 20;
/// The most characters shown of one of its lines.
const LINE_CHARS: usize = 70;
/// Names through which a program can define `solution` without writing that word.
const INDIRECT: [&str; 6] = ["exec", "eval", "globals", "globalThis", "exports", "export"];

/// The text of a file in any encoding. A close call goes to the Korean one.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(MAX_BYTES)], bytes.len() <= MAX_BYTES);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0
}

pub struct Source {
    /// What the user calls the file.
    pub name: String,
    pub language: &'static Language,
    /// Every line has the number that it has in the user's editor.
    pub text: String,
}

impl Source {
    pub fn new(name: String, language: &'static Language, text: &str) -> Self {
        Self { name, language, text: without_fence(text) }
    }

    /// The first line of each place, after the file's name and the line's number.
    pub fn excerpt(&self, places: &[Place]) -> Trace {
        let lines: Vec<_> = self.text.lines().collect();
        let show = |Place { line, end_line, .. }: &Place| {
            let code = cut(lines.get(line - 1).map_or("", |code| code.trim()), LINE_CHARS);
            let end = if end_line > line { format!("-{end_line}") } else { String::new() };
            format!("{}:{line}{end}: {code}\n", self.name)
        };
        Trace { text: places.iter().map(show).collect(), places: places.into() }
    }

    /// If it does not, the file can be refused without being run.
    pub fn mentions_solution(&self) -> bool {
        let tokens = self.language.syntax.tokens(&self.text);
        tokens.iter().any(|it| it.text.contains("solution") || INDIRECT.contains(&it.text))
    }
}

/// `text` with `\n` for each line end. If `solution` stands only in a Markdown code block, as it
/// does when copied from a chat, all lines outside that block are emptied.
pub fn without_fence(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<_> = text.split('\n').collect();
    // Every second part is inside a fence.
    let parts: Vec<_> = lines.split(|line| line.trim_start().starts_with("```")).collect();
    let outside = Vec::from_iter(parts.iter().step_by(2).map(|part| part.join("\n"))).join("\n");
    let is_outside = definitions(&outside).iter().any(|it| it.integers().is_some());
    let defines = |&at: &usize| !is_outside && !definitions(&parts[at].join("\n")).is_empty();
    let Some(block) = (1..parts.len()).step_by(2).find(defines) else { return text };
    let lines_above = parts[..block].iter().map(|part| part.len() + 1).sum();
    "\n".repeat(lines_above) + &parts[block].join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "def solution(board):\n    return '행' < '열'\n";

    #[test]
    fn korean_is_read_in_each_encoding_that_editors_save() {
        let marked = format!("\u{feff}{CODE}");
        let utf_16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let cp_949 = b"def solution(board):\n    return '\xc7\xe0' < '\xbf\xad'\n";
        for bytes in [CODE.as_bytes(), marked.as_bytes(), &utf_16, cp_949] {
            assert_eq!(decode(bytes), CODE);
        }
    }

    #[test]
    fn the_code_in_a_fence_keeps_its_line_numbers() {
        let chat = format!("Try this:\r\n```python\r\n{CODE}```\r\nIt's right.\n```\n7\n```");
        assert_eq!(without_fence(&chat), format!("\n\n{CODE}"));
        assert_eq!(without_fence(&format!("```\r{CODE}")), format!("\n{CODE}\n"));
    }

    #[test]
    fn a_fence_in_a_comment_is_left_alone() {
        for fenced in ["[[0, 0], [0, 0]]\n", CODE] {
            let text = format!("'''\n```\n{fenced}```\n'''\n{CODE}");
            assert_eq!(without_fence(&text), text);
        }
    }
}
