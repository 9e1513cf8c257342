//! JavaScript. The file's sample calls are blanked here, `calls.cjs` runs what is left, and
//! `harness.js` joins it to a pipe.

mod defines;
mod edits;
mod modules;
mod names;
mod samples;
mod statements;

use fewest_present::input::Marks;
use oxc_allocator::Allocator;
use oxc_parser::{ParseOptions, Parser, ParserReturn};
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
        ("calls.cjs", include_str!("calls.cjs")),
        ("harness.cjs", include_str!("harness.js")),
        ("watcher.cjs", include_str!("watcher.js")),
    ],
    no_memory: &["heap out of memory", "Fatal JavaScript"],
    no_stack: &["call stack size exceeded"],
};

/// `text` without its samples and module syntax. If it does not parse, the runtime will say why.
/// Nothing is left of a file with no `solution`.
pub fn runnable(text: &str) -> String {
    let allocator = Allocator::default();
    let parsed = [SourceType::script(), SourceType::mjs()]
        .into_iter()
        .map(|kind| parse(&allocator, text, kind))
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

/// The line at which `text` stops being a script. A browser's `eval` does not tell.
pub fn faulty_line(text: &str) -> Option<usize> {
    let allocator = Allocator::default();
    let parsed = parse(&allocator, text, SourceType::script());
    let redeclared = SemanticBuilder::new().build(&parsed.program).diagnostics;
    let first = parsed.diagnostics.iter().chain(redeclared.iter()).next()?;
    let end = first.labels.iter().map(|label| label.offset() as usize).max()?;
    Some(1 + text.get(..end)?.matches('\n').count())
}

fn parse<'a>(allocator: &'a Allocator, text: &'a str, kind: SourceType) -> ParserReturn<'a> {
    let options = ParseOptions { allow_return_outside_function: true, ..ParseOptions::default() };
    Parser::new(allocator, text, kind).with_options(options).parse()
}
