//! Compiles the solution in the first dialect that takes it, or picks the errors to show.

use std::path::{Path, PathBuf};
use std::process::Command;

use fewest_flow::Refusal;
use fewest_judge::{Place, Trace};
use fewest_present::messages::printable;
use fewest_present::t;
use fewest_source::cpp::CPP;
use fewest_source::cpp::portability::{clashing_names, rename, with_wide_long};

use crate::folder::Folder;

/// What the solution's own `main` is renamed to.
const OWN_MAIN: &str = "fewest_own_main";
/// Linked statically, GCC's library would call a global named `write` as if it were the function.
/// This keeps the solution's names to itself.
const OWN_NAMES: &str = "-fwhole-program";
/// The value of `__cplusplus` in a compiler that has all of C++17.
const CPP_17: u32 = 201_703;

pub const TRAP: &str = "-fsanitize-undefined-trap-on-error";

/// Each group is used if the compiler takes it. They keep the optimiser from turning sloppy but
/// working code into a crash or a hang.
const LENIENT_FLAGS: [&[&str]; 4] = [
    // A function may end without `return`: in Clang, and in GCC, which stops assuming that the
    // end is unreachable when this check is on.
    &["-fno-strict-return"],
    &["-fsanitize=unreachable", TRAP],
    // A loop that reads past the end of an array keeps its exit; an endless one stays endless.
    &["-fno-aggressive-loop-optimizations"],
    &["-fno-finite-loops"],
];

/// Tried in turn. Which headers include which differs between libraries, so a file that the
/// site accepts may lack one here; but forcing headers on every file would break others. The first
/// is the quickest, and the second takes the most files.
const DIALECTS: [&[&str]; 4] = [
    &["-std=gnu++17"],
    &["-std=gnu++2a", "-include", "implied.h"],
    &["-std=gnu++17", "-include", "implied.h"],
    &["-std=gnu++2a"],
];

/// How `call.o` was made.
pub struct Compiled {
    /// The solution, with what was rewritten for this machine.
    pub text: String,
    pub flags: Vec<&'static str>,
    /// The globals that clashed with names of libc++.
    pub renamed: Vec<String>,
    is_widened: bool,
}

impl Compiled {
    /// Another version of the solution, rewritten for this machine in the same way.
    pub fn ported(&self, text: String) -> String {
        let text = if self.is_widened { with_wide_long(&text) } else { text };
        self.renamed.iter().fold(text, |text, name| rename(&text, name))
    }
}

/// A run of a compiler that failed.
pub struct Failure {
    pub compiler: PathBuf,
    pub flags: Vec<&'static str>,
    pub errors: String,
}

/// Makes `call.o`, or else adds to `failures`, which may hold those of other compilers.
pub fn compile(
    text: &str,
    compiler: &Path,
    folder: &Folder,
    failures: &mut Vec<Failure>,
) -> Result<Option<Compiled>, Refusal> {
    let groups = [&LENIENT_FLAGS[..], if cfg!(windows) { &[&[OWN_NAMES]] } else { &[] }].concat();
    let common = supported_flags(&groups, compiler, folder)?;
    let (mut dialects, earlier) = (DIALECTS, failures.len());
    if earlier > 0 {
        dialects.swap(0, 1);
    }
    let wide = cfg!(windows).then(|| with_wide_long(text)).filter(|wide| wide != text);
    let versions = wide.map(|wide| (wide, true)).into_iter().chain([(text.to_owned(), false)]);
    for (mut text, is_widened) in versions {
        let mut renamed = Vec::new();
        failures.truncate(earlier);
        for dialect in dialects {
            let flags = [&common, dialect].concat();
            let errors = loop {
                folder.write_solution(&format!("{text}\n"))?;
                let mut command = solution_command(compiler, folder);
                command.args(&flags).args(["-O2", "-include", CPP.temp_name, "-c", "call.cpp"]);
                let output = folder.run_tool(command)?;
                if output.success {
                    return Ok(Some(Compiled { text, flags, renamed, is_widened }));
                }
                let clash = clashing_names(&output.text).find(|&it| !renamed.contains(&it.into()));
                // With `<bits/stdc++.h>` the site has all of the library's names too.
                let Some(name) = clash.filter(|_| {
                    !text.contains("stdc++.h")
                        && macro_value("_LIBCPP_VERSION", compiler, folder).is_some()
                }) else {
                    break output.text;
                };
                text = rename(&text, name);
                renamed.push(name.to_owned());
            };
            failures.push(Failure { compiler: compiler.into(), flags, errors });
            // A line that fails in the first two dialects has a typo, which no other would mend.
            let always_fails = |line: &usize| failures.iter().all(|it| it.lines().contains(line));
            if failures.len() > 1 && failures[0].lines().iter().any(always_fails) {
                break;
            }
        }
    }
    Ok(None)
}

impl Failure {
    /// The solution's lines that the errors name. A missing header may be the compiler's fault.
    fn lines(&self) -> Vec<usize> {
        let messages = self.errors.lines().filter(|line| !line.contains("fatal error"));
        let places =
            messages.filter_map(|it| it.trim_start_matches("./").strip_prefix(CPP.temp_name));
        places.filter_map(|place| place.split(':').nth(1)?.parse().ok()).collect()
    }

    /// The attempt that understood most of the file has the lowest. Of equals, that is C++20.
    pub fn rank(&self) -> impl Ord + use<> {
        let errors = self.errors.matches("error:").count();
        (self.lines().is_empty(), errors, self.flags.contains(&DIALECTS[0][0]))
    }

    /// The compile error, without a word of the harness.
    pub fn refusal(mut self, folder: &Folder, advice: String) -> Result<Refusal, Refusal> {
        if self.errors.contains("call.cpp:") {
            let mut alone = solution_command(&self.compiler, folder);
            alone.args(&self.flags).args(["-fsyntax-only", CPP.temp_name]);
            let output = folder.run_tool(alone)?;
            self.errors = if output.success { self.errors } else { output.text };
        }
        // The chain of includes begins at headers that were forced on the file.
        let is_include = |line: &str| {
            line.starts_with("In file included")
                || line.trim_start().starts_with("from ") && line.ends_with([':', ','])
        };
        let mut lines: Vec<_> =
            self.errors.lines().filter(|line| !is_include(line)).map(String::from).collect();
        if macro_value("__cplusplus", &self.compiler, folder).is_some_and(|it| it < CPP_17) {
            lines.extend([
                t!("runner.old_cpp", program = printable(self.compiler.display())),
                advice,
            ]);
        }
        let text = lines.join("\n").replace(OWN_MAIN, "main").replace("call.o", CPP.temp_name);
        let places = self.lines().first().map(|&line| Place::new(line, "")).into_iter().collect();
        Ok(Refusal::DoesNotCompile(Trace { text: folder.restore_name(&text), places }))
    }
}

/// The number that the compiler or its library defines as `name`.
fn macro_value(name: &str, compiler: &Path, folder: &Folder) -> Option<u32> {
    folder.write("macro.cpp", &format!("#include <cstddef>\n{name}")).ok()?;
    let mut preprocessor = folder.compiler(compiler);
    preprocessor.args(DIALECTS[0]).args(["-E", "-P", "macro.cpp"]);
    let output = folder.run_tool(preprocessor).ok()?.text;
    output.split_whitespace().last()?.trim_end_matches('L').parse().ok()
}

/// The flags of those groups that the compiler takes.
pub fn supported_flags(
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
pub fn solution_command(compiler: &Path, folder: &Folder) -> Command {
    let mut command = folder.compiler(compiler);
    // Hidden, a global named `read` or `time` does not replace the C library's function.
    command.args(["-w", "-fwrapv", "-fno-strict-aliasing", "-fvisibility=hidden"]);
    // Line numbers for traces. From DWARF 5, some binutils read the wrong file name.
    command.args(["-gdwarf-4", "-g1"]);
    command.args(["-idirafter", "fallback", "-include", "call.h", &format!("-Dmain={OWN_MAIN}")]);
    command
}

/// Makes `harness.o`.
pub fn harness_command(compiler: &Path, folder: &Folder) -> Command {
    let mut harness = folder.compiler(compiler);
    harness.args(["-std=gnu++17", "-c", "harness.cpp"]);
    harness
}

pub fn linker(compiler: &Path, folder: &Folder, object: &str, program: &str) -> Command {
    let mut linker = folder.compiler(compiler);
    linker.args(["harness.o", object, "-o", program]);
    // Linked statically, a Windows program needs none of its compiler's libraries on PATH.
    linker.args(if cfg!(windows) { &["-static"][..] } else { &["-pthread", "-ldl"] });
    linker
}
