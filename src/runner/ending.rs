//! Turns what a process said, or the way it died, into an [`Ending`].

use std::process::ExitStatus;

use rust_i18n::t;

use crate::call::Ending;

const VALUE_CHARS: usize = 200;
const LINE_CHARS: usize = 300;
/// The lines kept at each end of a long trace.
const END_LINES: usize = 15;

/// What runtimes print as they die for want of memory, or of stack.
const NO_MEMORY: [&str; 4] =
    ["heap out of memory", "Fatal JavaScript", "java.lang.OutOfMemoryError", "std::bad_alloc"];
const NO_STACK: [&str; 4] =
    ["RecursionError", "StackOverflow", "stack overflow", "call stack size exceeded"];
const WINDOWS_STACK_OVERFLOW: u32 = 0xC000_00FD;

/// `14` and `14.0` are both the integer.
pub fn number(text: &str) -> Ending {
    let whole = |number: &f64| number.fract() == 0.0 && number.abs() < 2f64.powi(53);
    let integer = text.parse().ok().or_else(|| Some(text.parse().ok().filter(whole)? as i64));
    integer.map_or_else(|| other(text), Ending::Integer)
}

pub fn other(text: &str) -> Ending {
    Ending::Other(cut(text, VALUE_CHARS))
}

/// The ending of a process that exited with no answer, given the last that it printed.
pub fn death(status: ExitStatus, prints: &str) -> Ending {
    let said = |signs: &[&str]| !status.success() && signs.iter().any(|sign| prints.contains(sign));
    if said(&NO_MEMORY) {
        return Ending::OutOfMemory;
    }
    let code = status.code().map(i32::cast_unsigned);
    let trace = match code {
        // Windows reports a fault as a status code, which is looked up in hexadecimal.
        Some(code @ 0xC000_0000..) => t!("runner.exit", code = format!("{code:#X}")).into(),
        Some(code) => t!("runner.exit", code = code).into(),
        None => signal(status),
    };
    Ending::Crash { trace, stack_overflow: said(&NO_STACK) || code == Some(WINDOWS_STACK_OVERFLOW) }
}

/// The standard library knows the names: it shows such a status as `signal: 11 (SIGSEGV)`.
fn signal(status: ExitStatus) -> String {
    let status = status.to_string();
    killed_by(status.split(['(', ')']).nth(1).unwrap_or(&status))
}

pub fn killed_by(signal: &str) -> String {
    match signal {
        "SIGSEGV" | "SIGBUS" => t!("runner.signal.memory", signal = signal),
        "SIGFPE" => t!("runner.signal.arithmetic", signal = signal),
        _ => t!("runner.signal.other", signal = signal),
    }
    .into()
}

/// A trace or a compiler's words, without the middle of a long one.
pub fn abridged(text: &str) -> String {
    let mut lines: Vec<_> = text.trim_end().lines().map(|line| cut(line, LINE_CHARS)).collect();
    if lines.len() > 2 * END_LINES + 1 {
        lines.splice(END_LINES..lines.len() - END_LINES, ["  …".to_owned()]);
    }
    lines.join("\n")
}

fn cut(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_counts_when_it_equals_an_integer() {
        for text in ["14", "14.0", "1.4E1", "+14"] {
            assert_eq!(number(text), Ending::Integer(14));
        }
        assert_eq!(number("9223372036854775807"), Ending::Integer(i64::MAX));
        for text in ["14.5", "inf", "NaN", "1e300", "\"14\"", "14 keys"] {
            assert_eq!(number(text), Ending::Other(text.into()));
        }
    }

    #[test]
    fn a_long_trace_keeps_both_of_its_ends() {
        let trace = abridged(&format!("first\n{}last\n", "again\n".repeat(1000)));
        assert!(trace.starts_with("first\n") && trace.ends_with("\nlast"));
        assert_eq!(trace.lines().count(), 2 * END_LINES + 1);
    }
}
