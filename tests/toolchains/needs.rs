//! What a test needs of the machine, and skipping it where that is missing.

use std::env;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use libtest_mimic::Trial;

static PYTHON: LazyLock<bool> =
    LazyLock::new(|| works("FEWEST_PYTHON", &["python3", "python", "py"], &["--version"]));
static NODE: LazyLock<bool> = LazyLock::new(|| works("FEWEST_NODE", &["node"], &["--version"]));
static JDK: LazyLock<bool> = LazyLock::new(|| works("FEWEST_JAVAC", &["javac"], &["-version"]));
static CPP: LazyLock<bool> =
    LazyLock::new(|| works("FEWEST_CXX", &["g++", "clang++", "c++"], &["--version"]));
static LIBCXX: LazyLock<bool> = LazyLock::new(|| {
    let header = ["-stdlib=libc++", "-include", "cstddef", "-E", "-x", "c++", "-"];
    cfg!(unix) && succeeds("clang++", &header)
});

static SWIFT: LazyLock<bool> =
    LazyLock::new(|| cfg!(unix) && *CPP && works("FEWEST_SWIFTC", &["swiftc"], &["--version"]));

/// Names a GCC that lacks C++17, outside PATH.
pub const OLD_CXX: &str = "FEWEST_OLD_CXX";
/// Names the `javac` of JDK 8.
pub const OLD_JAVAC: &str = "FEWEST_OLD_JAVAC";
/// Names a Python 3.12, whose recursion through built-ins has a limit of its own.
pub const NEW_PYTHON: &str = "FEWEST_NEW_PYTHON";
/// Only `.ci/swift` and `.ci/windows` install these.
const RARE: [&str; 2] = ["swift", "old-gcc"];

/// A test that needs each of `needs`: a file's extension, or one of the other names below.
pub fn trial(name: String, needs: &[&str], test: impl FnOnce() + Send + 'static) -> Trial {
    let lacking = || needs.iter().filter(|need| missing(need).is_some());
    let required = lacking().all(|need| is_required(need));
    let missing = lacking().find_map(|need| missing(need));
    let trial = Trial::test(name, move || match missing {
        Some(what) => Err(format!("needs {what}").into()),
        None => {
            test();
            Ok(())
        }
    });
    match missing {
        Some(what) if !required => trial.with_kind(format!("needs {what}")).with_ignored_flag(true),
        _ => trial,
    }
}

/// Asked for another process's CPU time, Wine gives that of the one that asks. After a stack
/// overflow it leaves no room for a handler.
pub fn is_wine() -> bool {
    cfg!(windows) && env::var_os("WINECONFIGDIR").is_some()
}

fn is_required(need: &str) -> bool {
    let setting = env::var("FEWEST_REQUIRE_TOOLCHAINS").unwrap_or_default();
    setting.split(',').any(|it| it == need || it == "1" && !RARE.contains(&need))
}

fn missing(need: &str) -> Option<&'static str> {
    let (present, what) = match need {
        "py" => (*PYTHON, "Python"),
        "js" => (*NODE, "Node.js"),
        "java" => (*JDK, "a JDK"),
        "kt" => (*JDK && exists("FEWEST_KOTLINC", "kotlinc"), "kotlinc and a JDK"),
        "cpp" => (*CPP, "a C++ compiler"),
        "swift" => (*SWIFT, "swiftc and a C++ compiler"),
        "old-gcc" => (env::var_os(OLD_CXX).is_some(), "an old GCC in FEWEST_OLD_CXX"),
        "old-jdk" => (env::var_os(OLD_JAVAC).is_some(), "JDK 8 in FEWEST_OLD_JAVAC"),
        "old-node" => (
            works("FEWEST_NODE", &["node"], &["-e", "process.exit(+!!new Set().union)"]),
            "a Node.js before 22",
        ),
        "new-python" => (env::var_os(NEW_PYTHON).is_some(), "Python 3.12 in FEWEST_NEW_PYTHON"),
        "no-wine" => (!is_wine(), "a system other than Wine"),
        "clang" => (succeeds("clang++", &["--version"]), "clang++"),
        "gcc" => (cfg!(target_os = "linux") && succeeds("g++", &["--version"]), "Linux with g++"),
        "libc++" => (*LIBCXX, "clang++ with libc++"),
        "linux" => (cfg!(target_os = "linux"), "Linux"),
        "addr2line" => {
            (cfg!(target_os = "linux") && which::which("addr2line").is_ok(), "Linux with addr2line")
        }
        _ => panic!("unknown need: {need}"),
    };
    (!present).then_some(what)
}

fn exists(setting: &str, name: &str) -> bool {
    which::which(env::var(setting).as_deref().unwrap_or(name)).is_ok()
}

fn works(setting: &str, names: &[&str], arguments: &[&str]) -> bool {
    match env::var(setting) {
        Ok(chosen) => succeeds(&chosen, arguments),
        Err(_) => names.iter().any(|name| succeeds(name, arguments)),
    }
}

fn succeeds(program: &str, arguments: &[&str]) -> bool {
    let output = Command::new(program).args(arguments).stdin(Stdio::null()).output();
    output.is_ok_and(|output| output.status.success())
}
