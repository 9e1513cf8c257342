//! JavaScript. `calls.cjs` runs the file as the body of a function, and `harness.js` joins that to
//! a pipe.

mod modules;

use fewest_present::input::Marks;

use crate::{Language, Syntax};
pub use modules::runnable;

pub const JAVASCRIPT: Language = Language {
    name: "javascript",
    aliases: &["js"],
    extensions: &["js", "mjs", "cjs"],
    copy_name: "solution.js",
    syntax: Syntax::CLike,
    runs_top_level: true,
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
