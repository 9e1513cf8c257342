//! Builds a C++ file with the first compiler that can.

mod checked;
mod compile;
pub mod program;

use fewest_flow::Refusal;
use fewest_judge::Result;
use fewest_present::messages::printable;
use fewest_present::t;

pub use self::checked::Checked;
pub use self::compile::harness_command;
use self::compile::{Failure, compile, linker};
use self::program::{PROGRAM, launch};
use crate::Built;
use crate::folder::Folder;
use crate::toolchain::Tool;

pub const COMPILER: Tool = Tool {
    setting: "FEWEST_CXX",
    // The site uses Clang. GCC differs in the order in which it evaluates arguments.
    names: &["clang++", "g++", "c++"],
    test_arguments: &["--version"],
    advice: || t!("runner.get.cpp"),
};

pub fn build(text: &str, folder: &Folder, _: u64) -> Result<Built, Refusal> {
    let (mut failures, mut tried) = (Vec::new(), Vec::<String>::new());
    for (compiler, version) in COMPILER.find_all(folder) {
        let version = printable(version.lines().next().unwrap_or_default());
        // One compiler may have several names, each of which is the first word of its version.
        if tried.iter().any(|other| other.split(' ').skip(1).eq(version.split(' ').skip(1))) {
            continue;
        }
        tried.push(version.clone());
        let Some(compiled) = compile(text, &compiler, folder, &mut failures)? else { continue };
        let mut output = folder.run_tool(harness_command(&compiler, folder))?;
        if output.success {
            output = folder.run_tool(linker(&compiler, folder, "call.o", PROGRAM))?;
        }
        if !output.success {
            failures = vec![Failure { compiler, flags: compiled.flags, errors: output.text }];
            continue;
        }
        let mut notes = vec![t!("runner.built_with", compiler = version)];
        notes.extend((tried.len() > 1).then(|| t!("runner.fallback", compiler = tried[0])));
        notes.extend(compiled.renamed.iter().map(|name| t!("runner.renamed", name = name)));
        let checked = Checked::start(&compiled, &compiler, folder)?;
        return Ok(Built { launch: launch(PROGRAM, folder), checked: Some(checked), notes });
    }
    let failure = failures.into_iter().min_by_key(Failure::rank);
    Err(failure.ok_or_else(|| COMPILER.not_found())?.refusal(folder, (COMPILER.advice)())?)
}
