//! The words, numbers and brackets that the common languages' literals are made of.
//!
//! Spaces, comments and quotes are skipped. A type such as `int[4][4]` is one word, so that its
//! brackets are never taken for rows.

use winnow::Parser;
use winnow::ascii::{digit0, digit1, multispace0, space0};
use winnow::combinator::{alt, delimited, not, opt, repeat, terminated};
use winnow::error::EmptyError;
use winnow::token::{any, one_of, rest, take_till, take_until, take_while};

use crate::robot::MAX_SIDE;

pub(super) const MAX_DEPTH: usize = 64;

pub(super) const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// A quoted key is looked for no further than this, so that a stray quote costs little.
const LONGEST_KEY: usize = 200;

/// NumPy writes 1 in 24 characters. A far longer number is a row of digits.
const LONGEST_NUMBER: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// Anything that starts as a number does, `0.5` and `2-1` too.
    Number(&'a str),
    Word(&'a str),
    /// A word or quoted key, with the `=` or `:` after it.
    Name(&'a str),
    Open(char),
    Close(char),
    Mark(char),
    End,
}

/// A place in the text. To look ahead, take tokens from a copy.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    pub rest: &'a str,
    /// The text of the token last taken.
    pub last: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, last: &text[..0] }
    }

    #[inline]
    pub fn take(&mut self) -> Token<'a> {
        // Nearly all of a large literal is these, which need none of the grammar below.
        let next = self.rest.strip_prefix(' ').unwrap_or(self.rest);
        let token = match next.as_bytes() {
            [b',', ..] => Token::Mark(','),
            [b'0'..=b'9'] | [b'0'..=b'9', b',' | b' ', ..] => Token::Number(&next[..1]),
            [b'[', b'[', ..] | [b'[', b'0'..=b'9', b',' | b' ', ..] => Token::Open('['),
            [close @ (b']' | b'}'), ..] => Token::Close(char::from(*close)),
            _ => return self.take_any(),
        };
        (self.last, self.rest) = next.split_at(1);
        token
    }

    fn take_any(&mut self) -> Token<'a> {
        let mut after_key = self.rest;
        if let Ok(key) = quoted_key(&mut after_key) {
            (self.last, self.rest) = self.rest.split_at(self.rest.len() - after_key.len());
            return Token::Name(key);
        }
        while !self.rest.is_empty() && filler(&mut self.rest).is_ok() {}
        let start = self.rest;
        let token =
            if start.is_empty() { Token::End } else { token(&mut self.rest).unwrap_or(Token::End) };
        self.last = self.since(start);
        token
    }

    /// After a `[`, takes all up to the next `]` if the text between them is `wanted`.
    pub fn take_row_if(&mut self, wanted: impl FnOnce(&'a str) -> bool) -> bool {
        let end = Some(self.rest.as_bytes())
            .filter(|_| self.last == "[")
            .and_then(|it| memchr::memchr(b']', it));
        let Some(end) = end.filter(|&end| wanted(&self.rest[..end])) else { return false };
        (self.last, self.rest) = self.rest[end..].split_at(1);
        true
    }

    pub fn peek(mut self) -> Token<'a> {
        self.take()
    }

    /// Takes the next token only if `wanted`, and says whether it did.
    pub fn take_if(&mut self, wanted: impl Fn(Token) -> bool) -> bool {
        let mut ahead = *self;
        wanted(ahead.take()).then(|| *self = ahead).is_some()
    }

    pub fn skip_while(&mut self, unwanted: impl Fn(Token) -> bool) {
        while self.take_if(&unwanted) {}
    }

    pub fn skip_comma(&mut self) -> bool {
        self.take_if(|token| token == Token::Mark(','))
    }

    /// The first token past a constructor, such as `new int[]`.
    pub fn after_words(&mut self) -> Token<'a> {
        self.skip_while(|token| matches!(token, Token::Word(_)));
        self.take()
    }

    /// Takes numbers that stand together, as in `1 | 0 | 14`, and gives their text as well.
    pub fn take_numbers(&mut self) -> (Vec<&'a str>, &'a str) {
        let (start, mut numbers, mut text) = (self.rest, Vec::new(), "");
        while numbers.len() <= MAX_SIDE && self.take_if(|token| matches!(token, Token::Number(_))) {
            // All of `2 - n` is taken, so that it is refused and never passes for 2.
            let (from, mut ahead) = (&start[self.before(start).len()..], *self);
            if !self.ends_line()
                && matches!(ahead.take(), Token::Mark('+' | '-' | '*' | '/' | '%'))
                && !matches!(ahead.take(), Token::Mark(_) | Token::Close(_) | Token::End)
            {
                *self = ahead;
            }
            numbers.push(self.since(from));
            text = self.since(start).trim_start();
            self.take_if(|token| matches!(token, Token::Mark(',' | ';' | '|')));
        }
        (numbers, text)
    }

    /// What follows the end of the bracket that is open, if it ends.
    pub fn after_close(mut self) -> Option<Self> {
        let mut depth = 1;
        while depth > 0 {
            match self.take() {
                Token::Open(_) if depth < MAX_DEPTH => depth += 1,
                Token::Close(_) => depth -= 1,
                Token::Open(_) | Token::End => return None,
                _ => {}
            }
        }
        Some(self)
    }

    /// Whether the next token is on a later line, or there is none.
    pub fn ends_line(mut self) -> bool {
        let start = self.rest;
        self.take() == Token::End || self.before(start).contains(['\n', '\r'])
    }

    /// The text from where `earlier` was the rest, up to the last token.
    pub fn before(self, earlier: &'a str) -> &'a str {
        &earlier[..earlier.len() - self.rest.len() - self.last.len()]
    }

    /// The text that has been taken since `earlier` was the rest.
    pub fn since(self, earlier: &'a str) -> &'a str {
        &earlier[..earlier.len() - self.rest.len()]
    }
}

/// Characters of no width, which web pages and editors leave behind.
pub(super) fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

/// The value of `7`, `7L`, `7.` or `7.0e+00`. A leading zero marks a row of digits, not a number.
pub(super) fn whole_number(text: &str) -> Option<u32> {
    if let [digit @ b'0'..=b'9'] = text.as_bytes() {
        return Some(u32::from(digit - b'0'));
    }
    let visible = (text.len() <= LONGEST_NUMBER).then(|| text.replace(is_invisible, ""))?;
    if let [b'0', b'0'..=b'9', ..] = visible.as_bytes() {
        return None;
    }
    let value: f64 = visible.strip_suffix('L').unwrap_or(&visible).parse().ok()?;
    (f64::from(value as u32) == value).then_some(value as u32)
}

pub(super) fn index(text: &str) -> Option<usize> {
    whole_number(text).map(|number| number as usize)
}

/// The runs of letters, digits and underscores in `text`.
pub(super) fn identifiers(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
        .filter(|it| !it.is_empty())
}

/// Whether `text` starts as `= 1`, `+= 1` or `++` does.
pub(super) fn starts_assignment(text: &str) -> bool {
    match text.trim_start_matches([' ', '\t']).as_bytes() {
        [b'=', b'=' | b'>', ..] => false,
        [b'=', ..] | [b'+', b'+', ..] | [b'-', b'-', ..] => true,
        [sign, b'=', ..] => b"+-*/%^|&".contains(sign),
        _ => false,
    }
}

type Parsed<T> = Result<T, EmptyError>;

fn filler(text: &mut &str) -> Parsed<()> {
    let is_blank = |symbol: char| symbol.is_whitespace() || is_invisible(symbol);
    alt((
        take_while(1.., (is_blank, '\\', '&')).void(),
        (not(quoted_key), not(quoted_symbol), one_of(QUOTES)).void(),
        (alt(("#", "//")), take_till(0.., ['\n', '\r'])).void(),
        ("/*", alt((terminated(take_until(0.., "*/"), "*/"), rest))).void(),
    ))
    .parse_next(text)
}

fn token<'a>(text: &mut &'a str) -> Parsed<Token<'a>> {
    let word_or_name = |(word, assigned): (_, Option<()>)| match assigned {
        Some(()) => Token::Name(word),
        None => Token::Word(word),
    };
    alt((
        number.map(Token::Number),
        quoted_key.map(Token::Name),
        quoted_symbol.map(Token::Word),
        (word, opt(assignment)).map(word_or_name),
        one_of(['[', '{', '(']).map(Token::Open),
        one_of([']', '}', ')']).map(Token::Close),
        any.map(Token::Mark),
    ))
    .parse_next(text)
}

fn number<'a>(text: &mut &'a str) -> Parsed<&'a str> {
    let tail = || take_while(0.., (|c: char| c.is_ascii_alphanumeric(), '.', '_', is_invisible));
    let arithmetic = repeat::<_, _, (), _, _>(0.., (one_of(['+', '-', '*', '/']), digit1, tail()));
    (opt(one_of(['+', '-'])), digit1, tail(), arithmetic).take().parse_next(text)
}

/// `board`, `vec!`, `List.of`, `std::vector<int>`, `int[4][4]`, `int[4, 4]` or `[][]int`.
fn word<'a>(text: &mut &'a str) -> Parsed<&'a str> {
    let before = repeat::<_, _, (), _, _>(0..=3, ('[', digit0, ']').void());
    let dimension = ('[', take_while(0..=12, ('0'..='9', ',', ' ')), ']');
    let after = repeat::<_, _, (), _, _>(0..=3, alt((dimension.void(), " []".void())));
    let part = || (one_of((char::is_alphabetic, '_')), take_while(0.., is_in_word));
    let path = repeat::<_, _, (), _, _>(0.., ("::", part()));
    (before, part(), path, alt(("!".void(), after))).take().parse_next(text)
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || matches!(symbol, '_' | '.' | '<' | '>')
}

/// `=`, `:` or `:=`.
fn assignment(text: &mut &str) -> Parsed<()> {
    let equals = ('=', not(one_of(['=', '>'])));
    (space0, alt((":=".void(), ':'.void(), equals.void()))).void().parse_next(text)
}

/// In quotes, `#` opens no comment and a brace no block.
fn quoted_symbol<'a>(text: &mut &'a str) -> Parsed<&'a str> {
    delimited(one_of(QUOTES), one_of(['#', '.', '{', '}']).take(), one_of(QUOTES)).parse_next(text)
}

fn quoted_key<'a>(text: &mut &'a str) -> Parsed<&'a str> {
    let key = take_till(0..=LONGEST_KEY, (QUOTES, ['[', '{', '\n']));
    delimited(one_of(QUOTES), key, (one_of(QUOTES), multispace0, ':')).parse_next(text)
}
