//! Builds a C++ file with the first compiler that can.

mod checked;
mod compile;
pub mod program;

use std::path::Path;

use fewest_flow::Refusal;
use fewest_judge::Result;
use fewest_present::messages::printable;
use fewest_present::t;
use fewest_source::cpp::CPP;
use fewest_source::rewrite::rewrite;

pub use self::checked::Checked;
pub use self::compile::harness_command;
use self::compile::{Compiled, Failure, compile, linker, solution_command};
use self::program::{PROGRAM, launch};
use crate::background::Background;
use crate::folder::Folder;
use crate::toolchain::Tool;
use crate::{Built, Recorded};

const RECORDED_PROGRAM: &str = if cfg!(windows) { "recorded.exe" } else { "recorded" };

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
        let checked = Some(Checked::new(&compiled, &compiler, folder)?);
        let recorded = Some(recorded(text, &compiled, &compiler, folder)?);
        return Ok(Built { workers: launch(PROGRAM, folder).into(), checked, recorded, notes });
    }
    let failure = failures.into_iter().min_by_key(Failure::rank);
    Err(failure.ok_or_else(|| COMPILER.not_found())?.refusal(folder, (COMPILER.advice)())?)
}

fn recorded(text: &str, first: &Compiled, compiler: &Path, folder: &Folder) -> Result<Recorded> {
    let (rewritten, sites) = rewrite(text, &CPP).unwrap_or_default();
    folder.write("recorded.cpp", &(first.ported(rewritten) + "\n"))?;
    let mut compile = solution_command(compiler, folder);
    // A constant in braces is none once it has passed through a hook.
    compile.args(&first.flags).args(["-O0", "-g0", "-Wno-narrowing", "-include", "hooks.h"]);
    compile.args(["-include", "recorded.cpp", "-c", "call.cpp", "-o", "recorded.o"]);
    let build =
        Background::new([compile, linker(compiler, folder, "recorded.o", RECORDED_PROGRAM)]);
    Ok(Recorded { sites, build, workers: launch(RECORDED_PROGRAM, folder).into() })
}
