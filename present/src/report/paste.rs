//! A counterexample in the forms that people paste: into the site, and into a shell.

use super::{Block, Report, Reported};
use crate::input::Format;

/// Where the user finds the counterexample.
pub enum Paste {
    /// It is short enough to print, in the site's form.
    Text(String),
    /// It is in the file with this path.
    File(String),
}

impl Paste {
    pub(super) fn input<P: Reported>(&self, input: &P, is_command: bool) -> Report<P> {
        let (heading, text) = match self {
            Self::File(path) => (t!("check.paste.file"), path.clone()),
            Self::Text(_) if is_command => (t!("check.paste.stdin"), Format::Stdin.text(input)),
            Self::Text(text) => (t!("check.paste.site"), text.clone()),
        };
        vec![Block::Heading(heading), Block::Verbatim(text)]
    }

    pub(super) fn replay_command<P: Reported>(&self) -> Block<P> {
        let (Self::Text(argument) | Self::File(argument)) = self;
        Block::Verbatim(format!("fewest replay {} {}", P::NAME, quoted(argument)))
    }
}

/// Double quotes suit sh, PowerShell and cmd alike. Text that one of them would expand there gets
/// the single quotes of this system's usual shell.
fn quoted(text: &str) -> String {
    let (expanded, quote): (&[char], _) = if cfg!(windows) {
        (&['$', '`', '%'], "''")
    } else {
        (&['$', '`', '!', '"', '\\'], r"'\''")
    };
    if text.contains(expanded) {
        format!("'{}'", text.replace('\'', quote))
    } else {
        format!("\"{text}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::quoted;

    #[test]
    fn only_text_that_a_shell_would_expand_loses_its_double_quotes() {
        assert_eq!(quoted("내 풀이/it's.json"), "\"내 풀이/it's.json\"");
        let expected = if cfg!(windows) { "'$HOME''s'" } else { r"'$HOME'\''s'" };
        assert_eq!(quoted("$HOME's"), expected);
    }
}
