//! JavaScript. `calls.cjs` runs the file as the body of a function, and `harness.js` joins that to
//! a pipe. `rewrite.cjs` and `record.cjs` record a run.

mod modules;

use fewest_present::input::Marks;

use crate::{Language, Syntax};
pub use modules::runnable;

pub const JAVASCRIPT: Language = Language {
    name: "javascript",
    aliases: &["js"],
    extensions: &["js", "mjs", "cjs"],
    temp_name: "solution.js",
    syntax: Syntax::CLike,
    runs_top_level: true,
    signature: ["function solution(board", ", _", ")"],
    literal: [Marks("[", ", ", "]"); 2],
    // As `.cjs`, whatever a `package.json` above the folder may say.
    harness: &[
        ("calls.cjs", include_str!("calls.cjs")),
        ("harness.cjs", include_str!("harness.js")),
        ("record.cjs", include_str!("record.cjs")),
        ("rewrite.cjs", include_str!("rewrite.cjs")),
        ("watcher.cjs", include_str!("watcher.js")),
    ],
    is_recordable: true,
    plain_solution: Some(include_str!("plain.cjs")),
    no_memory: &["heap out of memory", "Fatal JavaScript"],
    no_stack: &["call stack size exceeded"],
};
