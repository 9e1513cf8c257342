//! Python. `samples.py` compiles the file without its sample calls, `fewest_calls.py` runs that
//! code in a new module for each call, and `harness.py` joins it to a pipe.

use fewest_present::input::Marks;

use crate::Language;

pub const PYTHON: Language = Language {
    name: "python",
    aliases: &["py"],
    extensions: &["py"],
    copy_name: "solution.py",
    signature: ["def solution(board", ", _", ")"],
    literal: [Marks("[", ", ", "]"); 2],
    harness: &[
        ("fewest_samples.py", include_str!("samples.py")),
        ("fewest_calls.py", include_str!("fewest_calls.py")),
        ("fewest_harness.py", include_str!("harness.py")),
    ],
    no_memory: &[],
    no_stack: &["RecursionError"],
};
