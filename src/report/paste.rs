//! A counterexample in the forms that people paste: into the site, their code, and a shell.

use std::path::PathBuf;

use rust_i18n::t;

use super::Reported;
use super::page::Page;
use crate::input::Format;
use crate::runner::Language;
use crate::style::inert;

/// Where the user finds the counterexample.
pub enum AtHand {
    /// It is short enough to print, in the site's form.
    Text(String),
    File(PathBuf),
}

pub fn input<P: Reported>(page: &mut Page, input: &P, copy: &AtHand, language: Option<Language>) {
    match copy {
        AtHand::File(path) => page.section(t!("check.paste.file"), [inert(path.display())]),
        AtHand::Text(text) => {
            page.section(t!("check.paste.site"), [text.clone()]);
            match language {
                Some(language) => {
                    let call = format!("solution({})", format(language).text(input));
                    page.section(t!("check.paste.code"), [call]);
                }
                None => {
                    let text = Format::Stdin.text(input);
                    page.section(t!("check.paste.stdin"), text.lines().map(String::from));
                }
            }
        }
    }
}

pub fn replay_command<P: Reported>(copy: &AtHand) -> String {
    let argument = match copy {
        AtHand::Text(text) => quoted(text),
        AtHand::File(path) => quoted(&inert(path.display())),
    };
    format!("fewest replay {} {argument}", P::NAME)
}

fn format(language: Language) -> Format {
    match language {
        Language::Python => Format::Python,
        Language::JavaScript => Format::Javascript,
        Language::Java => Format::Java,
        Language::Kotlin => Format::Kotlin,
        Language::Cpp => Format::Cpp,
    }
}

/// Double quotes suit sh, PowerShell and cmd alike. Text that one of them would expand there gets
/// the single quotes of this system's usual shell.
pub(super) fn quoted(text: &str) -> String {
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
