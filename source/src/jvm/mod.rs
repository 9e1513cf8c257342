//! Java and Kotlin. Either is compiled to `solution.jar`, whose classes `Harness.java` loads anew
//! for each call.

use fewest_present::input::Marks;

use crate::{Language, Syntax};

pub const JAVA: Language = Language {
    name: "java",
    aliases: &[],
    extensions: &["java"],
    temp_name: "Solution.java",
    syntax: Syntax::CLike,
    runs_top_level: false,
    signature: ["public int solution(int[][] board", ", int _", ")"],
    literal: [Marks("new int[][] {", ", ", "}"), Marks("{", ", ", "}")],
    harness: &[
        ("Harness.java", include_str!("Harness.java")),
        ("Classes.java", include_str!("Classes.java")),
        ("Compiler.java", include_str!("Compiler.java")),
        // These are compiled only along with a rewritten solution, which imports them.
        ("fewest/Recorder.java", include_str!("Recorder.java")),
        ("fewest/Numbers.java", include_str!("Numbers.java")),
    ],
    is_recordable: true,
    plain_solution: None,
    no_memory: &["java.lang.OutOfMemoryError"],
    no_stack: &["StackOverflow"],
};

pub const KOTLIN: Language = Language {
    name: "kotlin",
    aliases: &["kt"],
    extensions: &["kt"],
    temp_name: "Solution.kt",
    signature: ["fun solution(board: Array<IntArray>", ", _: Int", "): Int"],
    literal: [Marks("arrayOf(", ", ", ")"), Marks("intArrayOf(", ", ", ")")],
    is_recordable: false,
    ..JAVA
};

/// Whether this Java has the class that the site calls.
pub fn has_site_class(text: &str) -> bool {
    let tokens = JAVA.syntax.tokens(text);
    tokens.array_windows().any(|[keyword, name]| (keyword.text, name.text) == ("class", "Solution"))
}
