//! Cuts a program into names, operators, brackets and strings, and skips its comments.
//!
//! This is enough to find `solution` and the top-level statements. It is no parser, and takes any
//! text without an error.

/// How comments and strings are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Python,
    /// JavaScript, Java, Kotlin and C++.
    CLike,
    /// Block comments nest, and the pieces of a string enclose each `\(...)` as brackets do.
    Swift,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Its byte offset in the program.
    pub start: usize,
    /// How many brackets it is in. A bracket is not in itself.
    pub depth: usize,
    /// The spaces and comments before it.
    pub gap: &'a str,
}

impl Token<'_> {
    pub fn is_name(&self) -> bool {
        self.text.starts_with(in_name)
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

/// A number may be written as `1'000` or `1.5e-9L`.
fn number_length(text: &str) -> usize {
    let goes_on = |&[last, next]: &[u8; 2]| match next {
        b'+' | b'-' => matches!(last, b'e' | b'E'),
        _ => next.is_ascii_alphanumeric() || b"._'".contains(&next),
    };
    1 + text.as_bytes().array_windows().take_while(|pair| goes_on(pair)).count()
}

pub fn has(tokens: &[Token], text: &str) -> bool {
    tokens.iter().any(|token| token.text == text)
}

/// The tokens within the first `bracket` that is as deep as the first token.
pub fn inside_next<'t, 'a>(bracket: &str, tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let found = tokens.iter().position(|it| it.text == bracket && it.depth == tokens[0].depth);
    let rest = found.map_or(&[][..], |at| &tokens[at + 1..]);
    &rest[..rest.iter().take_while(|token| token.depth > tokens[0].depth).count()]
}

/// The items of a list such as `a, (b, c), d`.
pub fn split_at_commas<'t, 'a>(list: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    let items = list.split(|token| token.text == "," && token.depth == list[0].depth);
    items.filter(|item| !item.is_empty())
}

impl Syntax {
    pub fn tokens(self, text: &str) -> Vec<Token<'_>> {
        let mut tokens = Vec::new();
        // For each open bracket, the Swift string that it interrupts, if any.
        let mut open: Vec<Option<Quotes>> = Vec::new();
        let mut at = 0;
        loop {
            let gap = &text[at..at + self.gap_length(&text[at..])];
            let start = at + gap.len();
            let rest = &text[start..];
            let Some(first) = rest.chars().next() else { return tokens };
            let mut string = Quotes::opening(rest, self);
            let length = if let Some(quotes) = string {
                quotes.hashes.len() + quotes.marks.len()
            } else if first.is_ascii_digit() {
                number_length(rest)
            } else if in_operator(first) {
                let ends = |&(at, it): &_| !in_operator(it) || self.opens_comment(&rest[at..]);
                rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)
            } else if in_name(first) {
                rest.len() - rest.trim_start_matches(in_name).len()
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
                let (length, is_interrupted) = quotes.text_length(&text[at..], self);
                at += length;
                open.extend(is_interrupted.then_some(Some(quotes)));
            }
            tokens.push(Token { text: &text[start..at], start, depth, gap });
        }
    }

    fn opens_comment(self, text: &str) -> bool {
        match self {
            Self::Python => text.starts_with('#'),
            Self::CLike | Self::Swift => text.starts_with("//") || text.starts_with("/*"),
        }
    }

    /// The length of the spaces and comments that `text` begins with.
    fn gap_length(self, text: &str) -> usize {
        let (mut rest, mut open_comments) = (text, 0);
        while let Some(first) = rest.chars().next() {
            let may_open = self == Self::Swift || self == Self::CLike && open_comments == 0;
            let length = if may_open && rest.starts_with("/*") {
                open_comments += 1;
                2
            } else if open_comments > 0 && rest.starts_with("*/") {
                open_comments -= 1;
                2
            } else if open_comments > 0 || first.is_whitespace() {
                first.len_utf8()
            } else if self.opens_comment(rest) {
                rest.find('\n').unwrap_or(rest.len())
            } else {
                break;
            };
            rest = &rest[length..];
        }
        text.len() - rest.len()
    }
}

/// How a string is quoted. Swift's raw strings stand within `#` signs.
#[derive(Clone, Copy)]
struct Quotes<'a> {
    marks: &'a str,
    hashes: &'a str,
}

impl<'a> Quotes<'a> {
    fn opening(text: &'a str, syntax: Syntax) -> Option<Self> {
        let choices: &[&str] = match syntax {
            Syntax::Python => &["\"\"\"", "'''", "\"", "'"],
            Syntax::CLike => &["\"\"\"", "\"", "'", "`"],
            Syntax::Swift => &["\"\"\"", "\""],
        };
        // No program needs more, and a long run of them is then not read again at each.
        let hashes = text.bytes().take(8).take_while(|&byte| byte == b'#').count();
        let (hashes, rest) = text.split_at(hashes);
        let marks = choices.iter().find(|&marks| rest.starts_with(marks))?;
        Some(Self { marks, hashes })
    }

    /// How far the string goes on, and whether that is only as far as a `\(` of Swift.
    fn text_length(self, text: &str, syntax: Syntax) -> (usize, bool) {
        let (escape, end) = (format!("\\{}", self.hashes), [self.marks, self.hashes].concat());
        // A stray quote, as in a regular expression, then costs only the rest of its line.
        let is_one_line = matches!(self.marks, "\"" | "'");
        let mut rest = text;
        while !(rest.is_empty() || is_one_line && rest.starts_with('\n')) {
            if let Some(after) = rest.strip_prefix(&end) {
                return (text.len() - after.len(), false);
            }
            let escaped = rest.strip_prefix(&escape);
            let mut symbols = escaped.unwrap_or(rest).chars();
            let is_interrupted = symbols.next() == Some('(') && escaped.is_some();
            rest = symbols.as_str();
            if is_interrupted && syntax == Syntax::Swift {
                return (text.len() - rest.len(), true);
            }
        }
        (text.len() - rest.len(), false)
    }
}
