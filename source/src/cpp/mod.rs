//! C++. `call.cpp` adds a way in below the solution, `harness.cpp` is compiled apart so that no
//! header or name of its own can clash, and every call gets a new process.

pub mod bounds;
#[cfg(not(target_family = "wasm"))]
pub mod locals;
pub mod portability;

use fewest_present::input::Marks;

use crate::{Language, Syntax};

/// Swift shares these.
pub(crate) const HARNESS: [(&str, &str); 5] = [
    ("call.h", include_str!("call.h")),
    ("harness.cpp", include_str!("harness.cpp")),
    ("on_unix.h", include_str!("on_unix.h")),
    ("on_windows.h", include_str!("on_windows.h")),
    ("recorder.h", include_str!("recorder.h")),
];

pub const CPP: Language = Language {
    name: "cpp",
    aliases: &["c++"],
    extensions: &["cpp", "cc", "cxx"],
    temp_name: "solution.cpp",
    syntax: Syntax::CLike,
    runs_top_level: false,
    signature: ["int solution(vector<vector<int>> board", ", int _", ")"],
    literal: [Marks("{", ", ", "}"); 2],
    harness: &[
        HARNESS[0],
        HARNESS[1],
        HARNESS[2],
        HARNESS[3],
        HARNESS[4],
        ("call.cpp", include_str!("call.cpp")),
        ("checked.h", include_str!("checked.h")),
        ("hooks.h", include_str!("hooks.h")),
        ("implied.h", include_str!("implied.h")),
        ("fallback/bits/stdc++.h", include_str!("stdc++.h")),
    ],
    is_recordable: true,
    plain_solution: None,
    no_memory: &["std::bad_alloc"],
    no_stack: &["stack overflow"],
};
