//! Finds a C++ compiler, and builds the file with it.

mod checked;
mod trace;

use std::path::Path;
use std::process::Command;

use fewest_judge::{Error, Result};
use fewest_present::t;
use fewest_source::cpp::CPP;

pub use self::checked::Checked;
use crate::Built;
use crate::folder::Folder;
use crate::toolchain::Tool;
use crate::worker::Launch;

const COMPILER: Tool = Tool {
    setting: "FEWEST_CXX",
    names: &["g++", "clang++", "c++"],
    trial: &["--version"],
    advice: || t!("runner.get.cpp"),
};

const PROGRAM: &str = if cfg!(windows) { "program.exe" } else { "program" };
/// What the solution's own `main` is renamed to.
const OWN_MAIN: &str = "fewest_own_main";

const TRAP: &str = "-fsanitize-undefined-trap-on-error";

/// Each group is used if the compiler takes it. They keep the optimiser from turning sloppy but
/// working code into a crash or a hang.
const LENIENCIES: [&[&str]; 4] = [
    // A function may end without `return`: in Clang, and in GCC, which stops assuming that the
    // end is unreachable when this check is on.
    &["-fno-strict-return"],
    &["-fsanitize=unreachable", TRAP],
    // A loop that reads past the end of an array keeps its exit; an endless one stays endless.
    &["-fno-aggressive-loop-optimizations"],
    &["-fno-finite-loops"],
];

/// Tried in turn. Which headers include which differs between libraries, so a file that the
/// site accepts may lack one here; but forcing headers on every file would break others.
const DIALECTS: [&[&str]; 3] =
    [&["-std=gnu++17"], &["-std=gnu++17", "-include", "implied.h"], &["-std=gnu++2a"]];

pub fn build(text: &str, folder: &Folder, _: u64) -> Result<Built> {
    let compiler = COMPILER.find(folder)?;
    folder.write_copy(&format!("{text}\n"))?;
    let flags = compile_solution(&compiler, folder)?;

    let mut harness = command(&compiler, folder);
    harness.args(["-std=gnu++17", "-c", "harness.cpp"]);
    folder.compile(harness)?;
    let linked = folder.run_tool(linker(&compiler, folder, "call.o", PROGRAM))?;
    if !linked.success {
        return Err(compile_error(&linked.words, folder));
    }
    let checked = Checked::start(text, &compiler, &flags, folder)?;
    Ok(Built { launch: launch(PROGRAM, folder), checked: Some(checked) })
}

fn launch(program: &str, folder: &Folder) -> Launch {
    Launch {
        program: folder.path(program),
        arguments: Vec::new(),
        environment: &[],
        headroom_mb: 0,
        reusable: false,
        trace: trace::explain,
    }
}

/// Gives the leniencies and the dialect with which it compiled.
fn compile_solution(compiler: &Path, folder: &Folder) -> Result<Vec<&'static str>> {
    let leniencies = accepted(&LENIENCIES, compiler, folder)?;
    let compile = |dialect: &[&str], task: &[&str]| {
        let mut command = solution_command(compiler, folder);
        command.arg("-O2").args(&leniencies).args(dialect).args(task);
        folder.run_tool(command)
    };
    let copy = CPP.copy_name;
    let mut words = String::new();
    for dialect in DIALECTS {
        let output = compile(dialect, &["-include", copy, "-c", "call.cpp"])?;
        if output.success {
            return Ok([&leniencies, dialect].concat());
        }
        words = output.words;
    }
    // On its own the file gets errors that do not mention the harness.
    let alone = compile(DIALECTS[0], &["-fsyntax-only", copy])?;
    let words = if alone.success { words } else { alone.words };
    Err(compile_error(&words, folder))
}

fn compile_error(words: &str, folder: &Folder) -> Error {
    folder.compile_error(&words.replace(OWN_MAIN, "main").replace("call.o", CPP.copy_name))
}

/// The flags of those groups that the compiler takes.
fn accepted(
    groups: &[&[&'static str]],
    compiler: &Path,
    folder: &Folder,
) -> Result<Vec<&'static str>> {
    folder.write("empty.cpp", "")?;
    let mut taken = Vec::new();
    for &flags in groups {
        let mut trial = command(compiler, folder);
        trial.args(flags).args(["-Werror", "-fsyntax-only", "empty.cpp"]);
        if folder.run_tool(trial)?.success {
            taken.extend(flags);
        }
    }
    Ok(taken)
}

/// The compiler, with the flags that every build of the solution has.
fn solution_command(compiler: &Path, folder: &Folder) -> Command {
    let mut command = command(compiler, folder);
    // Hidden, a global named `read` or `time` does not replace the C library's function.
    command.args(["-w", "-fwrapv", "-fno-strict-aliasing", "-fvisibility=hidden"]);
    // Line numbers for traces. From DWARF 5, some binutils read the wrong file name.
    command.args(["-gdwarf-4", "-g1"]);
    command.args(["-idirafter", "fallback", &format!("-Dmain={OWN_MAIN}")]);
    command
}

fn linker(compiler: &Path, folder: &Folder, object: &str, program: &str) -> Command {
    let mut linker = command(compiler, folder);
    // On macOS this order is what makes the harness start before the solution's globals.
    linker.args(["harness.o", object, "-o", program]);
    // Linked statically, a Windows program needs none of its compiler's libraries on PATH.
    linker.arg(if cfg!(windows) { "-static" } else { "-pthread" });
    linker
}

fn command(compiler: &Path, folder: &Folder) -> Command {
    let mut command = folder.command(compiler);
    // Its scratch files then have ASCII paths, and go with the folder if it is stopped.
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, ".")));
    command
}
