//! Java and Kotlin. Either is compiled to `solution.jar`, whose classes `Harness.java` loads anew
//! for each call.

use fewest_present::input::Marks;

use crate::Language;

pub const JAVA: Language = Language {
    name: "java",
    aliases: &[],
    extensions: &["java"],
    copy_name: "Solution.java",
    signature: ["public int solution(int[][] board", ", int _", ")"],
    literal: [Marks("new int[][] {", ", ", "}"), Marks("{", ", ", "}")],
    harness: &[
        ("Harness.java", include_str!("Harness.java")),
        ("Classes.java", include_str!("Classes.java")),
        ("Compiler.java", include_str!("Compiler.java")),
    ],
    no_memory: &["java.lang.OutOfMemoryError"],
    no_stack: &["StackOverflow"],
};

pub const KOTLIN: Language = Language {
    name: "kotlin",
    aliases: &["kt"],
    extensions: &["kt"],
    copy_name: "Solution.kt",
    signature: ["fun solution(board: Array<IntArray>", ", _: Int", "): Int"],
    literal: [Marks("arrayOf(", ", ", ")"), Marks("intArrayOf(", ", ", ")")],
    ..JAVA
};

/// Korean saved as CP949 is unreadable here. That harms no comment, but Java files also have it
/// in the names of their package and class, so each unreadable word becomes a legal one.
pub fn with_legal_names(text: &str) -> String {
    let pieces = text.split_inclusive(|symbol: char| symbol.is_ascii());
    pieces
        .map(|piece| match piece.contains(char::REPLACEMENT_CHARACTER) {
            true => format!("${}", piece.trim_start_matches(|symbol: char| !symbol.is_ascii())),
            false => piece.to_owned(),
        })
        .collect()
}
