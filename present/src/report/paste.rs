//! A counterexample in the forms that people paste: into the site, and into a shell.

use super::{Block, Report, Reported};
use crate::input::Format;

/// Where the user finds the counterexample.
#[derive(Clone)]
pub enum Paste {
    /// It is short enough to print, in the site's form.
    Text(String),
    /// It is in the file with this path.
    File(String),
}

impl Paste {
    pub(super) fn input<P: Reported>(&self, input: &P, is_command: bool) -> Report<P> {
        let (heading, block) = match self {
            Self::File(path) => (t!("check.paste.file"), Block::Verbatim(path.clone())),
            Self::Text(_) if is_command => {
                (t!("check.paste.stdin"), Block::Verbatim(Format::Stdin.text(input)))
            }
            Self::Text(_) => (t!("check.paste.site"), Block::Input(input.clone())),
        };
        vec![Block::Heading(heading), block]
    }

    /// The counterexample as the INPUT of a command.
    pub fn argument(&self) -> &str {
        let (Self::Text(argument) | Self::File(argument)) = self;
        argument
    }
}

/// A `fewest` command with these arguments, to paste into a shell.
pub fn command<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    words.into_iter().fold("fewest".into(), |line, word| line + " " + &quoted(word))
}

/// Double quotes suit sh, PowerShell and cmd alike. Text that one of them would expand there gets
/// the single quotes of this system's usual shell.
fn quoted(text: &str) -> String {
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "_-./".contains(symbol);
    // PowerShell splits a bare `-a.b` in two.
    let is_split = text.starts_with('-') && text.contains('.');
    // PowerShell takes curly quotes for straight ones.
    let expanded = if cfg!(windows) { "$`%\"“”„" } else { "$`!\"\\" };
    if !text.is_empty() && text.chars().all(is_plain) && !is_split {
        text.into()
    } else if !text.contains(|symbol| expanded.contains(symbol)) {
        format!("\"{text}\"")
    } else if cfg!(windows) {
        let double = |text: String, quote| text.replace(quote, &format!("{quote}{quote}"));
        format!("'{}'", "'‘’‚‛".chars().fold(text.into(), double))
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::quoted;

    #[test]
    fn a_word_is_quoted_only_as_far_as_a_shell_needs() {
        assert_eq!(quoted("풀이/a_1.py"), "풀이/a_1.py");
        for word in ["", "#1.py", "a&b.py", "-Da.b", "내 풀이/it's.json"] {
            assert_eq!(quoted(word), format!("\"{word}\""));
        }
        let expected = if cfg!(windows) { "'$HOME''s'" } else { r"'$HOME'\''s'" };
        assert_eq!(quoted("$HOME's"), expected);
    }
}
