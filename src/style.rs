//! Colours, and making users' text safe for a terminal. `anstream` drops the colours where
//! they are not wanted, so everything for people is written through it.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const ACCENT: Style = AnsiColor::Cyan.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// `text` with its control characters spelt out, so that it cannot drive the terminal.
pub fn inert(text: impl Display) -> String {
    let mut safe = String::new();
    for symbol in text.to_string().replace("\r\n", "\n").chars() {
        if symbol.is_control() && symbol != '\n' && symbol != '\t' {
            safe.extend(symbol.escape_default());
        } else {
            safe.push(symbol);
        }
    }
    safe
}
