//! Finds a C++ compiler, and builds the file with it.

mod checked;
pub mod trace;

use std::path::Path;
use std::process::Command;

use fewest_flow::Refusal;
use fewest_judge::Result;
use fewest_present::t;
use fewest_present::words::printable;
use fewest_source::cpp::{CPP, with_wide_long};

pub use self::checked::Checked;
use self::trace::PROGRAM;
use crate::Built;
use crate::ending::killed_by;
use crate::folder::Folder;
use crate::toolchain::Tool;
use crate::worker::Launch;

pub const COMPILER: Tool = Tool {
    setting: "FEWEST_CXX",
    names: &["g++", "clang++", "c++"],
    test_arguments: &["--version"],
    advice: || t!("runner.get.cpp"),
};

/// What the solution's own `main` is renamed to.
const OWN_MAIN: &str = "fewest_own_main";

/// Linked statically, GCC's library would call a global named `write` as if it were the function.
/// This keeps the solution's names to itself.
const OWN_NAMES: &str = "-fwhole-program";
/// The value of `__cplusplus` in a compiler that has all of C++17.
const CPP_17: u32 = 201_703;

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

pub fn build(text: &str, folder: &Folder, _: u64) -> Result<Built, Refusal> {
    let compiler = COMPILER.find(folder)?;
    let flags = compile_solution(text, &compiler, folder)?;
    compile_harness(&compiler, folder)?;
    let linked = folder.run_tool(linker(&compiler, folder, "call.o", PROGRAM))?;
    if !linked.success {
        return Err(compile_error(&linked.words, folder));
    }
    let checked = Checked::start(text, &compiler, &flags, folder)?;
    Ok(Built { launch: launch(PROGRAM, folder), checked: Some(checked) })
}

/// Makes `harness.o`.
pub fn compile_harness(compiler: &Path, folder: &Folder) -> Result<(), Refusal> {
    let mut harness = folder.compiler(compiler);
    harness.args(["-std=gnu++17", "-c", "harness.cpp"]);
    folder.compile(harness)
}

pub fn launch(program: &str, folder: &Folder) -> Launch {
    Launch {
        // Library functions are then looked up once, and not in every fork.
        environment: &[("LD_BIND_NOW", "1")],
        reusable: cfg!(unix),
        read_trace: |found, _, lookup| trace::complete(found, killed_by, lookup),
        ..Launch::of(folder.path(program))
    }
}

/// Makes `call.o`, and gives the flags that it took.
fn compile_solution(
    text: &str,
    compiler: &Path,
    folder: &Folder,
) -> Result<Vec<&'static str>, Refusal> {
    let groups = [&LENIENCIES[..], if cfg!(windows) { &[&[OWN_NAMES]] } else { &[] }].concat();
    let common = accepted(&groups, compiler, folder)?;
    let compile = |dialect: &[&str], task: &[&str]| {
        let mut command = solution_command(compiler, folder);
        command.arg("-O2").args(&common).args(dialect).args(task);
        folder.run_tool(command)
    };
    let wide = cfg!(windows).then(|| with_wide_long(text)).filter(|wide| wide != text);
    let (copy, mut errors) = (CPP.copy_name, Vec::new());
    for text in wide.as_deref().into_iter().chain([text]) {
        folder.write_copy(&format!("{text}\n"))?;
        errors.clear();
        for dialect in DIALECTS {
            let output = compile(dialect, &["-include", copy, "-c", "call.cpp"])?;
            if output.success {
                return Ok([&common, dialect].concat());
            }
            errors.push(output.words);
        }
    }
    // On its own the file gets errors that do not mention the harness.
    let alone = compile(DIALECTS[0], &["-fsyntax-only", copy])?;
    let mut error = if alone.success { errors.remove(0) } else { alone.words };
    folder.write("version.cpp", "__cplusplus")?;
    let version = compile(DIALECTS[0], &["-E", "-P", "version.cpp"])?.words;
    if version.trim().trim_end_matches('L').parse().is_ok_and(|it: u32| it < CPP_17) {
        let note = t!("runner.old_cpp", program = printable(compiler.display()));
        error = [error, note, (COMPILER.advice)()].join("\n");
    }
    Err(compile_error(&error, folder))
}

fn compile_error(words: &str, folder: &Folder) -> Refusal {
    let words = words.replace(OWN_MAIN, "main").replace("call.o", CPP.copy_name);
    folder.compile_error(&words)
}

/// The flags of those groups that the compiler takes.
fn accepted(
    groups: &[&[&'static str]],
    compiler: &Path,
    folder: &Folder,
) -> Result<Vec<&'static str>, Refusal> {
    folder.write("empty.cpp", "")?;
    let mut taken = Vec::new();
    for &flags in groups {
        let mut trial = folder.compiler(compiler);
        trial.args(flags).args(["-Werror", "-fsyntax-only", "empty.cpp"]);
        if folder.run_tool(trial)?.success {
            taken.extend(flags);
        }
    }
    Ok(taken)
}

/// The compiler, with the flags that every build of the solution has.
fn solution_command(compiler: &Path, folder: &Folder) -> Command {
    let mut command = folder.compiler(compiler);
    // Hidden, a global named `read` or `time` does not replace the C library's function.
    command.args(["-w", "-fwrapv", "-fno-strict-aliasing", "-fvisibility=hidden"]);
    // Line numbers for traces. From DWARF 5, some binutils read the wrong file name.
    command.args(["-gdwarf-4", "-g1"]);
    command.args(["-idirafter", "fallback", "-include", "call.h", &format!("-Dmain={OWN_MAIN}")]);
    command
}

fn linker(compiler: &Path, folder: &Folder, object: &str, program: &str) -> Command {
    let mut linker = folder.compiler(compiler);
    linker.args(["harness.o", object, "-o", program]);
    // Linked statically, a Windows program needs none of its compiler's libraries on PATH.
    linker.args(if cfg!(windows) { &["-static"][..] } else { &["-pthread", "-ldl"] });
    linker
}
