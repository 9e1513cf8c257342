//! The messages of `locales/`, and making users' text fit to show.

use std::fmt::Display;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

/// In order of key. Each has the command's words and the page's, in English and in Korean.
static MESSAGES: &[(&str, [[&str; 2]; 2])] = &include!(concat!(env!("OUT_DIR"), "/messages.rs"));
static IS_KOREAN: AtomicBool = AtomicBool::new(false);
/// Only the page is built for WebAssembly. A message that names a flag has other words there.
const IS_PAGE: bool = cfg!(target_family = "wasm");

/// `en` or `ko`.
pub fn locale() -> &'static str {
    if IS_KOREAN.load(Ordering::Relaxed) { "ko" } else { "en" }
}

pub fn set_locale(locale: &str) {
    IS_KOREAN.store(locale == "ko", Ordering::Relaxed);
}

/// The message with this key, in the user's language. Its blanks are filled as in
/// `t!(key, count = 2 * pairs, file)`, where `file` is short for `file = file`.
#[macro_export]
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let values = [$($crate::t!(@value $name $($value)?).to_string()),*];
        $crate::messages::fill(&$key, &[$(stringify!($name)),*], &values)
    }};
}

/// A key that is not in the catalogue comes back as it is.
pub fn fill(key: &str, names: &[&str], values: &[String]) -> String {
    let language = usize::from(IS_KOREAN.load(Ordering::Relaxed));
    let found = MESSAGES.binary_search_by_key(&key, |(key, _)| key);
    let message = found.map_or(key, |at| MESSAGES[at].1[usize::from(IS_PAGE)][language]);
    // In one pass, so that a value that looks like a blank stays as it is.
    let mut parts = message.split("%{");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |filled, part| {
        let (name, rest) = part.split_once('}').unwrap_or(("", part));
        let value = names.iter().position(|it| *it == name).map_or(name, |at| &values[at]);
        filled + value + rest
    })
}

/// Whether `symbol` can drive a terminal, or reorder or break the line that it is on.
fn is_unsafe(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `value` as one line of JSON that is safe to show. It parses to the same value.
pub fn json_line(value: &serde_json::Value) -> String {
    let escaped = |symbol| match is_unsafe(symbol) {
        true => format!("\\u{:04x}", u32::from(symbol)),
        false => symbol.to_string(),
    };
    value.to_string().chars().map(escaped).collect()
}

/// `text` with its control characters spelt out, so that it cannot drive the terminal.
pub fn printable(text: impl Display) -> String {
    let mut safe = String::new();
    for symbol in text.to_string().replace("\r\n", "\n").chars() {
        if is_unsafe(symbol) && symbol != '\n' && symbol != '\t' {
            safe.extend(symbol.escape_default());
        } else {
            safe.push(symbol);
        }
    }
    safe
}

/// `text`, with `...` in place of what follows its first `chars` characters.
pub fn cut(text: &str, chars: usize) -> String {
    text.char_indices().nth(chars).map_or(text.into(), |(end, _)| format!("{}...", &text[..end]))
}

/// A trace or a compiler's words, without the middle of a long one.
pub fn abridged(text: &str) -> String {
    const LINE_CHARS: usize = 300;
    const END_LINES: usize = 12;
    let mut lines: Vec<_> = text.trim_end().lines().map(|line| cut(line, LINE_CHARS)).collect();
    if lines.len() > 2 * END_LINES + 1 {
        lines.splice(END_LINES..lines.len() - END_LINES, ["  ...".to_owned()]);
    }
    lines.join("\n")
}

/// The cause of an I/O failure, in the user's language where it is a common one.
pub fn io_cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => t!("error.io.not_found"),
        io::ErrorKind::PermissionDenied => t!("error.io.denied"),
        io::ErrorKind::IsADirectory => t!("error.io.folder"),
        io::ErrorKind::StorageFull => t!("error.io.full"),
        io::ErrorKind::OutOfMemory => t!("input.no_memory"),
        _ => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn what_would_drive_or_reorder_a_terminal_is_spelt_out() {
        let text = "답\u{202e}\u{9b}\u{7f}\u{2067}";
        assert_eq!(super::printable(text), r"답\u{202e}\u{9b}\u{7f}\u{2067}");
        assert_eq!(super::json_line(&text.into()), r#""답\u202e\u009b\u007f\u2067""#);
    }

    #[test]
    fn a_long_trace_keeps_both_of_its_ends() {
        let trace = super::abridged(&format!("first\n{}last\n", "again\n".repeat(1000)));
        assert!(trace.starts_with("first\n") && trace.ends_with("\nlast"));
        assert_eq!(trace.lines().count(), 2 * 12 + 1);
    }
}
