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

/// A test that needs each of `needs`: a file's extension, or one of the other names below.
pub fn trial(name: String, needs: &[&str], test: impl FnOnce() + Send + 'static) -> Trial {
    let missing = needs.iter().find_map(|need| missing(need));
    let trial = Trial::test(name, move || match missing {
        Some(what) => Err(format!("needs {what}").into()),
        None => {
            test();
            Ok(())
        }
    });
    let required = env::var_os("FEWEST_REQUIRE_TOOLCHAINS").is_some_and(|value| value == "1");
    match missing {
        Some(what) if !required => trial.with_kind(format!("needs {what}")).with_ignored_flag(true),
        _ => trial,
    }
}

fn missing(need: &str) -> Option<&'static str> {
    let (present, what) = match need {
        "py" => (*PYTHON, "Python"),
        "js" => (*NODE, "Node.js"),
        "java" => (*JDK, "a JDK"),
        "kt" => (*JDK && exists("FEWEST_KOTLINC", "kotlinc"), "kotlinc and a JDK"),
        "cpp" => (*CPP, "a C++ compiler"),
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
