//! Python. `fewest_calls.py` runs the file in a new module for each call, and `harness.py` joins
//! that to a pipe.

use fewest_present::input::Marks;

use crate::{Language, Syntax};

pub const PYTHON: Language = Language {
    name: "python",
    aliases: &["py"],
    extensions: &["py"],
    copy_name: "solution.py",
    syntax: Syntax::Python,
    runs_top_level: true,
    signature: ["def solution(board", ", _", ")"],
    literal: [Marks("[", ", ", "]"); 2],
    harness: &[
        ("fewest_calls.py", include_str!("fewest_calls.py")),
        ("fewest_harness.py", include_str!("harness.py")),
    ],
    no_memory: &[],
    no_stack: &["RecursionError"],
};
