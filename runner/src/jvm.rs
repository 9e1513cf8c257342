//! Finds a JDK and Kotlin's compiler, and builds the file with them.

use std::path::{Path, PathBuf};

use fewest_flow::Refusal;
use fewest_present::t;
use fewest_source::jvm::{JAVA, KOTLIN, has_site_class};
use fewest_source::rewrite::rewrite;

use crate::background::Background;
use crate::folder::Folder;
use crate::toolchain::Tool;
use crate::worker::Launch;
use crate::{Built, Recorded};

const JAVAC: Tool = Tool {
    setting: "FEWEST_JAVAC",
    names: &["javac"],
    test_arguments: &["-J-XX:-UsePerfData", "-version"],
    advice: || t!("runner.get.jdk"),
};

const KOTLINC: Tool = Tool {
    setting: "FEWEST_KOTLINC",
    names: &["kotlinc"],
    test_arguments: &[],
    advice: || t!("runner.get.kotlin"),
};

/// For a short life: no optimising compiler, no threads for garbage, no file in `/tmp`.
const QUICK_START: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
/// On Linux the locale decides whether the JVM can spell the folder's path.
const UTF8_PATHS: [(&str, &str); 1] = [("LC_ALL", "C.UTF-8")];
/// The JVM's own code, classes and stacks.
const RUNTIME_MB: u64 = 256;
const STARTING_HEAP_MB: u64 = 1024;
/// A JVM does not start with a heap that it cannot reserve.
const LARGEST_HEAP_MB: u64 = 1 << 16;

pub fn build_java(text: &str, folder: &Folder, memory_mb: u64) -> Result<Built, Refusal> {
    let java = compile_harness(folder)?;
    folder.write_solution(text)?;
    let compiler = |file, jar| {
        let mut compiler = folder.command(&java);
        compiler.envs(UTF8_PATHS).args(QUICK_START);
        compiler.args(["-cp", ".", "fewest.Compiler", file, jar]);
        compiler
    };
    folder.compile(compiler(JAVA.temp_name, "solution.jar"))?;
    let (rewritten, sites) = rewrite(text, &JAVA).unwrap_or_default();
    folder.write("Recorded.java", &rewritten)?;
    let build = Background::new([compiler("Recorded.java", "recorded.jar")]);
    let recorded =
        Recorded { sites, build, workers: launch(&java, "fewest.Recorder", memory_mb).into() };
    let notes = Vec::from_iter((!has_site_class(text)).then(|| t!("runner.other_class")));
    Ok(Built {
        recorded: Some(recorded),
        notes,
        ..launch(&java, "fewest.Harness", memory_mb).into()
    })
}

pub fn build_kotlin(text: &str, folder: &Folder, memory_mb: u64) -> Result<Built, Refusal> {
    let kotlinc = KOTLINC.find_untried()?;
    let java = compile_harness(folder)?;
    folder.write_solution(text)?;
    // In a file, because the batch script on Windows would split an argument at `=`. Lambdas as
    // classes are far quicker to load for each call than as `invokedynamic`.
    let options = "-nowarn -include-runtime -no-reflect -Xlambdas=class -Xsam-conversions=class -d solution.jar";
    folder.write("options", options)?;
    let mut compiler = folder.compiler(kotlinc);
    compiler.envs(UTF8_PATHS).env("JAVA_OPTS", format!("-Xmx1g {}", QUICK_START.join(" ")));
    compiler.args(["@options", KOTLIN.temp_name]);
    folder.compile(compiler)?;
    Ok(launch(&java, "fewest.Harness", memory_mb).into())
}

/// Gives the `java` that can run it.
fn compile_harness(folder: &Folder) -> Result<PathBuf, Refusal> {
    let javac = JAVAC.find(folder)?;
    let mut compiler = folder.command(&javac);
    compiler.envs(UTF8_PATHS).args(QUICK_START.map(|flag| format!("-J{flag}")));
    // The recorder, in its own folder, is compiled only with a rewritten solution.
    let files = JAVA.harness.iter().map(|file| file.0).filter(|name| !name.contains('/'));
    compiler.args(["-cp", ".", "-d", "."]).args(files);
    folder.compile(compiler)?;
    Ok(java_beside(&javac))
}

/// The first `java` on PATH is often an older runtime, which could not load what `javac` wrote.
fn java_beside(javac: &Path) -> PathBuf {
    let linked = javac.read_link().and_then(|_| javac.canonicalize());
    let real = linked.ok().filter(|real| real.file_name() == javac.file_name());
    which::which(real.as_deref().unwrap_or(javac).with_file_name("java"))
        .unwrap_or_else(|_| "java".into())
}

fn launch(java: &Path, harness: &str, memory_mb: u64) -> Launch {
    // The old generation alone has the size of the limit, so one large array can fill it.
    let old_mb = memory_mb.min(LARGEST_HEAP_MB);
    let young_mb = (old_mb / 8).clamp(4, 128);
    let heap = [format!("-Xmx{}m", old_mb + young_mb), format!("-Xmn{young_mb}m")];
    // A heap grows only by full collections, whose time would count against the solution.
    let start = format!("-Xms{}m", young_mb + old_mb.min(STARTING_HEAP_MB));
    let rest = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", ".", harness];
    let arguments = heap.into_iter().chain([start]).chain(rest.map(String::from));
    Launch {
        arguments: arguments.map(Into::into).collect(),
        environment: &UTF8_PATHS,
        headroom_mb: young_mb + RUNTIME_MB,
        ..Launch::of(java.into())
    }
}
