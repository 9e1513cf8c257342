//! Finds Swift's compiler, and builds the file with it and with the harness of C++.

use fewest_flow::Refusal;
use fewest_present::t;
use fewest_source::swift::{ENTRY_POINT, SWIFT, runnable, take_trap};

use crate::Built;
use crate::cpp;
use crate::cpp::program::{self, PROGRAM};
use crate::ending::killed_by;
use crate::folder::Folder;
use crate::toolchain::Tool;
use crate::worker::Launch;

const SWIFTC: Tool = Tool {
    setting: "FEWEST_SWIFTC",
    names: &["swiftc"],
    test_arguments: &[],
    advice: || t!("runner.get.swift"),
};

const CPP_LIBRARY: &str = if cfg!(target_os = "macos") { "-lc++" } else { "-lstdc++" };

pub fn build(text: &str, folder: &Folder, _: u64) -> Result<Built, Refusal> {
    if cfg!(windows) {
        return Err(Refusal::Message(t!("runner.swift_on_windows")));
    }
    let swiftc = SWIFTC.find_untried()?;
    let compiler = || {
        let mut command = folder.command(&swiftc);
        // Swift 6.0 cannot find a temporary folder whose path is not ASCII.
        command.env("TMPDIR", "/tmp");
        command.args(["-suppress-warnings", "-module-name", "solution", SWIFT.temp_name]);
        command
    };
    folder.compile(cpp::harness_command(&cpp::COMPILER.find(folder)?, folder))?;
    folder.write_solution(&runnable(text))?;
    let mut build = compiler();
    // With its assertions on, optimised code still says why it traps.
    build.args(["-O", "-assert-config", "Debug", "-g", "-import-objc-header", "call.h"]);
    build.args(["-Xfrontend", "-entry-point-function-name", "-Xfrontend", ENTRY_POINT]);
    build.args(["harness.o", CPP_LIBRARY, "-o", PROGRAM]);
    if let Err(error) = folder.compile(build) {
        // On its own the file gets errors that do not mention the harness.
        folder.write_solution(text)?;
        let mut alone = compiler();
        alone.args(["-emit-sil", "-o", "unused"]);
        return folder.compile(alone).and(Err(error));
    }
    let launch = Launch {
        // Every process walks a set in the same order, and leaves its crashes to the harness.
        environment: &[("SWIFT_DETERMINISTIC_HASHING", "1"), ("SWIFT_BACKTRACE", "enable=no")],
        // Apple's frameworks must not be used after a fork.
        reusable: cfg!(target_os = "linux"),
        read_trace: |found, prints, lookup| {
            program::complete_trace(found, |it| ending(it, prints), lookup)
        },
        ..program::launch(PROGRAM, folder)
    };
    Ok(launch.into())
}

fn ending(signal: &str, prints: &mut String) -> String {
    take_trap(prints).unwrap_or_else(|| match signal {
        "SIGILL" | "SIGTRAP" => t!("runner.signal.trap", signal),
        _ => killed_by(signal),
    })
}
