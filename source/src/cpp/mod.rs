//! C++. `call.cpp` adds a way in below the solution, `harness.cpp` is compiled apart so that no
//! header or name of its own can clash, and every call gets a new process.

pub mod bounds;

use fewest_present::input::Marks;

use crate::Language;

pub const CPP: Language = Language {
    name: "cpp",
    aliases: &["c++"],
    extensions: &["cpp", "cc", "cxx"],
    copy_name: "solution.cpp",
    signature: ["int solution(vector<vector<int>> board", ", int _", ")"],
    literal: [Marks("{", ", ", "}"); 2],
    harness: &[
        ("call.cpp", include_str!("call.cpp")),
        ("call.h", include_str!("call.h")),
        ("checked.h", include_str!("checked.h")),
        ("harness.cpp", include_str!("harness.cpp")),
        ("implied.h", include_str!("implied.h")),
        ("fallback/bits/stdc++.h", include_str!("stdc++.h")),
    ],
    no_memory: &["std::bad_alloc"],
    no_stack: &["stack overflow"],
};
