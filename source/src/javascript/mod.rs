//! JavaScript. The file's sample calls are blanked here, and `harness.js` runs what is left.

mod defines;
mod edits;
mod modules;
mod names;
mod samples;
mod statements;

use fewest_present::input::Marks;
use oxc_allocator::Allocator;
use oxc_parser::{ParseOptions, Parser};
use oxc_semantic::SemanticBuilder;
use oxc_span::SourceType;

use crate::Language;

pub const JAVASCRIPT: Language = Language {
    name: "javascript",
    aliases: &["js"],
    extensions: &["js", "mjs", "cjs"],
    copy_name: "solution.js",
    signature: ["function solution(board", ", _", ")"],
    literal: [Marks("[", ", ", "]"); 2],
    // As `.cjs`, whatever a `package.json` above the folder may say.
    harness: &[
        ("harness.cjs", include_str!("harness.js")),
        ("watcher.cjs", include_str!("watcher.js")),
    ],
    no_memory: &["heap out of memory", "Fatal JavaScript"],
    no_stack: &["call stack size exceeded"],
};

/// `text` without its samples and module syntax. If it does not parse, Node will say why.
/// Nothing is left of a file with no `solution`.
pub fn runnable(text: &str) -> String {
    let allocator = Allocator::default();
    let options = ParseOptions { allow_return_outside_function: true, ..ParseOptions::default() };
    let parsed = [SourceType::script(), SourceType::mjs()]
        .into_iter()
        .map(|kind| Parser::new(&allocator, text, kind).with_options(options).parse())
        .find(|parsed| !parsed.panicked && parsed.diagnostics.is_empty());
    let mut edits = edits::Edits::default();
    if let Some(parsed) = parsed {
        let file = SemanticBuilder::new().with_build_nodes(true).build(&parsed.program).semantic;
        if !defines::may_define_solution(&file) {
            return String::new();
        }
        samples::blank(&file, &mut edits);
        modules::rewrite(&parsed.program.body, &mut edits);
    }
    edits.apply(text)
}
