//! Swift. The file is compiled as top-level code with a call of `solution` below it, and linked
//! with the harness of C++, which runs that code in a new process for each call.

mod signature;

use fewest_present::input::Marks;

use crate::cpp::HARNESS;
use crate::{Language, Syntax};

pub const SWIFT: Language = Language {
    name: "swift",
    aliases: &[],
    extensions: &["swift"],
    temp_name: "solution.swift",
    syntax: Syntax::Swift,
    runs_top_level: true,
    signature: ["func solution(_ board:[[Int]]", ", _ _:Int", ") -> Int"],
    literal: [Marks("[", ", ", "]"); 2],
    harness: &HARNESS,
    is_recordable: false,
    plain_solution: None,
    no_memory: &[],
    no_stack: &[],
};

/// The name by which the harness calls the top-level code, in place of `main`.
pub const ENTRY_POINT: &str = "fewest_call";
const CALL: &str = include_str!("call.swift");

/// The file, and below it the call of its `solution`.
pub fn runnable(text: &str) -> String {
    let (integers, calls) = signature::cases(&Syntax::Swift.tokens(text));
    let call = CALL.replace("// INTEGERS", &integers).replace("// CALLS", &calls);
    format!("{text}\n#sourceLocation(file: \"call.swift\", line: 1)\n{call}")
}

/// Takes what the runtime said at a trap out of `prints`, and gives its message.
pub fn take_trap(prints: &mut String) -> Option<String> {
    const KINDS: [&str; 3] = [": Fatal error", ": Precondition failed", ": Assertion failed"];
    let kind = KINDS.iter().filter_map(|kind| prints.rfind(kind)).max()?;
    let start = prints[..kind].rfind('\n').map_or(0, |newline| newline + 1);
    let said = prints.split_off(start);
    let mut lines = said.split_inclusive('\n');
    let (place, message) = lines.next()?.trim_end().split_at(kind - start);
    // A print with no newline comes last, when the harness flushes it.
    let is_stack = |line: &&str| *line == "Current stack trace:\n" || line.contains(" 0x");
    prints.extend(lines.skip_while(is_stack));
    Some(match place.find(SWIFT.temp_name) {
        Some(own) => format!("{}{message}", &place[own..]),
        None => message[2..].to_owned(),
    })
}

#[cfg(test)]
mod tests {
    use super::take_trap;

    #[test]
    fn a_traps_message_is_taken_from_the_prints_without_the_librarys_place_or_stack() {
        for (said, message) in [
            ("Swift/Array.swift:9: Fatal error: Out of range", "Fatal error: Out of range"),
            ("solution/solution.swift:6: Assertion failed", "solution.swift:6: Assertion failed"),
        ] {
            let mut prints = format!("7\n{said}\nCurrent stack trace:\n0  program  0x5e46\n8");
            assert_eq!(take_trap(&mut prints).as_deref(), Some(message));
            assert_eq!(prints, "7\n8");
        }
        assert_eq!(take_trap(&mut "Fatal error\n".into()), None);
    }
}
