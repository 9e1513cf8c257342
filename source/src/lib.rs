//! What each language is, apart from any toolchain: its names, its signature and its harness. It
//! also reads a learner's file: its encoding, its `solution` and its test code.
//!
//! This crate is a part of the `fewest` command. Its API is not promised.

pub mod cpp;
mod definition;
mod file;
pub mod javascript;
pub mod jvm;
pub mod protocol;
pub mod python;
pub mod recording;
#[cfg(not(target_family = "wasm"))]
pub mod rewrite;
pub mod swift;
mod test_code;
mod tokens;
#[cfg(not(target_family = "wasm"))]
mod tree;

use fewest_present::input::Literal;

pub use definition::{Definition, definitions};
pub use file::{MAX_BYTES, Source, decode, without_fence};
pub use test_code::TestCode;
use tokens::Syntax;

pub const LANGUAGES: [&Language; 6] =
    [&python::PYTHON, &javascript::JAVASCRIPT, &jvm::JAVA, &jvm::KOTLIN, &cpp::CPP, &swift::SWIFT];

#[derive(PartialEq, Eq)]
pub struct Language {
    /// For `--format`, which also takes the aliases.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub extensions: &'static [&'static str],
    /// The file's name in the temporary folder. Toolchains see only this, whatever the file is
    /// called.
    pub temp_name: &'static str,
    syntax: Syntax,
    /// Whether statements may stand outside any function, and run as the file is loaded.
    runs_top_level: bool,
    /// The start of the site's signature, an integer whose name is the last `_`, and the end.
    signature: [&'static str; 3],
    pub literal: Literal,
    /// The name and text of each file of the harness.
    pub harness: &'static [(&'static str, &'static str)],
    /// Whether a run can be [recorded](recording).
    pub is_recordable: bool,
    /// A plain right solution to both puzzles, to compare times with.
    pub plain_solution: Option<&'static str>,
    /// What its runtime prints as it dies for want of memory, or of stack.
    pub no_memory: &'static [&'static str],
    pub no_stack: &'static [&'static str],
}

impl Language {
    pub fn of(extension: &str) -> Option<&'static Self> {
        let extension = extension.to_ascii_lowercase();
        LANGUAGES.into_iter().find(|language| language.extensions.contains(&&*extension))
    }

    /// The site's signature of `solution`, with these integers after the board.
    pub fn signature(&self, integers: &[&str]) -> String {
        let [start, integer, end] = self.signature;
        let (before, after) = integer.rsplit_once('_').expect("an integer has a name");
        let integers: String = integers.iter().map(|name| [before, name, after].concat()).collect();
        format!("{start}{integers}{end}")
    }
}
