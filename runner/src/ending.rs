//! How a call ended, when its process gave no answer.

use std::process::ExitStatus;

use fewest_judge::{Ending, Trace};
use fewest_present::t;
use fewest_source::{LANGUAGES, Language, protocol};

use crate::process::Waited;

const WINDOWS_STACK_OVERFLOW: u32 = 0xC000_00FD;

/// `prints` is the last that the process printed.
pub fn ending(waited: Waited, prints: &str) -> Ending {
    match waited {
        Waited::Exited(status) => exit(status, prints),
        Waited::Reply(text) => protocol::other(&text),
        Waited::Timeout => Ending::Timeout { trace: Trace::default() },
        Waited::CutOff => Ending::CutOff,
        Waited::OutOfMemory => Ending::OutOfMemory,
        Waited::Interrupted => Ending::Interrupted,
    }
}

fn exit(status: ExitStatus, prints: &str) -> Ending {
    // A command may be in any language.
    let said = |signs: fn(&Language) -> &[&str]| {
        !status.success() && LANGUAGES.into_iter().flat_map(signs).any(|sign| prints.contains(sign))
    };
    if said(|language| language.no_memory) {
        return Ending::OutOfMemory;
    }
    let code = status.code().map(i32::cast_unsigned);
    let trace = match code {
        // Windows reports a fault as a status code, which is looked up in hexadecimal.
        Some(code @ 0xC000_0000..) => t!("runner.exit", code = format!("{code:#X}")),
        Some(code) => t!("runner.exit", code),
        None => signal(status),
    };
    let stack_overflow = said(|language| language.no_stack) || code == Some(WINDOWS_STACK_OVERFLOW);
    Ending::Crash { trace: trace.into(), stack_overflow }
}

/// The standard library knows the names: it shows such a status as `signal: 11 (SIGSEGV)`.
fn signal(status: ExitStatus) -> String {
    let status = status.to_string();
    killed_by(status.split(['(', ')']).nth(1).unwrap_or(&status))
}

pub fn killed_by(signal: &str) -> String {
    match signal {
        "SIGSEGV" | "SIGBUS" => t!("runner.signal.memory", signal),
        "SIGFPE" => t!("runner.signal.arithmetic", signal),
        _ => t!("runner.signal.other", signal),
    }
}
