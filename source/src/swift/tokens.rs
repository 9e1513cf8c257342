//! Cuts Swift into names, operators, brackets and strings. The pieces of a string enclose its
//! interpolations as brackets do.

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    /// How many brackets it is in. A bracket is not in itself.
    pub depth: usize,
    /// The spaces and comments before it.
    pub gap: &'a str,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_operator(&self) -> bool {
        self.text.starts_with(in_operator)
    }
}

fn in_operator(symbol: char) -> bool {
    "/=-+!*%<>&|^~?.".contains(symbol)
}

fn in_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || "_$".contains(symbol) || !symbol.is_ascii()
}

/// How a string is quoted: `"` or `"""`, within so many `#`.
#[derive(Clone, Copy)]
struct Quotes<'a> {
    marks: &'a str,
    hashes: &'a str,
}

pub fn of(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    // For each open bracket, the string that it interrupts, if any.
    let mut open: Vec<Option<Quotes>> = Vec::new();
    let mut at = 0;
    loop {
        let gap = &text[at..at + gap_length(&text[at..])];
        let start = at + gap.len();
        let rest = &text[start..];
        let Some(first) = rest.chars().next() else { return tokens };
        let mut string = None;
        let length = if let Some(quotes) = Quotes::opening(rest) {
            string = Some(quotes);
            quotes.hashes.len() + quotes.marks.len()
        } else if in_operator(first) {
            let is_comment = |at| rest[at..].starts_with("//") || rest[at..].starts_with("/*");
            let mut symbols = rest.char_indices();
            symbols
                .find(|&(at, it)| !in_operator(it) || is_comment(at))
                .map_or(rest.len(), |it| it.0)
        } else if in_name(first) || "#@".contains(first) {
            let name = &rest[first.len_utf8()..];
            rest.len() - name.trim_start_matches(in_name).len()
        } else {
            1
        };
        if ")]}".contains(first) {
            string = open.pop().flatten();
        }
        at = start + length;
        let depth = open.len();
        if "([{".contains(first) {
            open.push(None);
        }
        if let Some(quotes) = string {
            let (length, is_interrupted) = quotes.text_length(&text[at..]);
            at += length;
            open.extend(is_interrupted.then_some(Some(quotes)));
        }
        tokens.push(Token { text: &text[start..at], start, depth, gap });
    }
}

/// The length of the spaces and comments that `text` begins with. Block comments nest.
fn gap_length(text: &str) -> usize {
    let (mut rest, mut comments) = (text, 0);
    while let Some(first) = rest.chars().next() {
        let length = if rest.starts_with("/*") {
            comments += 1;
            2
        } else if comments > 0 && rest.starts_with("*/") {
            comments -= 1;
            2
        } else if comments > 0 || first.is_whitespace() {
            first.len_utf8()
        } else if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else {
            break;
        };
        rest = &rest[length..];
    }
    text.len() - rest.len()
}

impl<'a> Quotes<'a> {
    fn opening(text: &'a str) -> Option<Self> {
        let (hashes, rest) = text.split_at(text.len() - text.trim_start_matches('#').len());
        let marks = ["\"\"\"", "\""].into_iter().find(|marks| rest.starts_with(marks))?;
        Some(Self { marks, hashes })
    }

    /// How far the string goes on, and whether that is only as far as an interpolation.
    fn text_length(self, text: &str) -> (usize, bool) {
        let (escape, end) = (format!("\\{}", self.hashes), [self.marks, self.hashes].concat());
        let mut rest = text;
        while !rest.is_empty() {
            if let Some(after) = rest.strip_prefix(&end) {
                return (text.len() - after.len(), false);
            }
            let escaped = rest.strip_prefix(&escape);
            let mut symbols = escaped.unwrap_or(rest).chars();
            let is_interrupted = symbols.next() == Some('(') && escaped.is_some();
            rest = symbols.as_str();
            if is_interrupted {
                return (text.len() - rest.len(), true);
            }
        }
        (text.len(), false)
    }
}

/// The tokens within the first `bracket` that is as deep as the first token.
pub fn inside_next<'t, 'a>(bracket: &str, tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let found = tokens.iter().position(|it| it.text == bracket && it.depth == tokens[0].depth);
    let rest = found.map_or(&[][..], |at| &tokens[at + 1..]);
    &rest[..rest.iter().take_while(|token| token.depth > tokens[0].depth).count()]
}
