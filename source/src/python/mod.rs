//! Python. `fewest_calls.py` runs the file in a new module for each call, and `harness.py` joins
//! that to a pipe. `fewest_rewrite.py` and `fewest_record.py` record a run.

use fewest_present::input::Marks;

use crate::{Language, Syntax};

pub const PYTHON: Language = Language {
    name: "python",
    aliases: &["py"],
    extensions: &["py"],
    temp_name: "solution.py",
    syntax: Syntax::Python,
    runs_top_level: true,
    signature: ["def solution(board", ", _", ")"],
    literal: [Marks("[", ", ", "]"); 2],
    harness: &[
        ("fewest_calls.py", include_str!("fewest_calls.py")),
        ("fewest_record.py", include_str!("fewest_record.py")),
        ("fewest_rewrite.py", include_str!("fewest_rewrite.py")),
        ("fewest_harness.py", include_str!("harness.py")),
    ],
    is_recordable: true,
    plain_solution: Some(include_str!("plain.py")),
    no_memory: &[],
    no_stack: &["RecursionError"],
};
