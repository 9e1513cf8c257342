//! The ways in which real files are written, and the ways in which they fail to run.
//!
//! `cases/` has a file for each language. A case is `=== its name`, some settings, and the start
//! of a cards solution; a right solver from `solvers/` is added below it.
//!
//! | Setting | Meaning |
//! |---|---|
//! | `gives` | The verdict, or `error` for exit 2. The default is `passed` |
//! | `says` | Words that the report or the error must hold |
//! | `file`, `saved` | The file's name and encoding |
//! | `flags`, `needs` | More flags, and more that the machine must have |
//! | `env` | An environment variable, as `NAME=value` |

use libtest_mimic::Trial;

use crate::check::{AMPLE_SECONDS, Workspace};
use crate::needs::{NEW_PYTHON, OLD_CXX, trial};

const LANGUAGES: [(&str, &str, &str); 6] = [
    ("swift", include_str!("cases/swift.txt"), include_str!("solvers/keys.swift")),
    ("kt", include_str!("cases/kt.txt"), include_str!("solvers/Keys.kt")),
    ("cpp", include_str!("cases/cpp.txt"), include_str!("solvers/keys.cpp")),
    ("java", include_str!("cases/java.txt"), include_str!("solvers/Keys.java")),
    ("js", include_str!("cases/js.txt"), include_str!("solvers/keys.js")),
    ("py", include_str!("cases/py.txt"), include_str!("solvers/keys.py")),
];
const SETTINGS: [&str; 7] = ["gives", "says", "file", "saved", "flags", "needs", "env"];
/// Nothing of the harnesses may show in a report.
const HARNESS_WORDS: [&str; 9] = [
    "harness",
    "call.swift",
    "libswift",
    "Harness",
    "fewest_",
    "call.cpp",
    "implied.h",
    "reflect",
    "node:",
];

struct Case {
    extension: &'static str,
    settings: Vec<(&'static str, &'static str)>,
    text: String,
}

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for (extension, cases, solver) in LANGUAGES {
        for section in cases.trim_start_matches("=== ").split("\n=== ") {
            let (name, mut text) = section.split_once('\n').unwrap();
            let mut settings = Vec::new();
            while let Some((key, rest)) =
                text.split_once(": ").filter(|it| SETTINGS.contains(&it.0))
            {
                let (value, rest) = rest.split_once('\n').unwrap();
                settings.push((key, value));
                text = rest;
            }
            let mut case = Case { extension, settings, text: text.to_owned() };
            if case.gives() != "error" {
                case.text += solver;
            }
            let needs: Vec<_> = case.all("needs").chain([extension]).collect();
            trials.push(trial(format!("{extension}: {name}"), &needs, move || case.run()));
        }
    }
    trials
}

impl Case {
    fn all(&self, key: &str) -> impl Iterator<Item = &'static str> {
        self.settings.iter().filter(move |setting| setting.0 == key).map(|setting| setting.1)
    }

    fn gives(&self) -> &str {
        self.all("gives").next().unwrap_or("passed")
    }

    fn bytes(&self) -> Vec<u8> {
        let windows = self.text.replace('\n', "\r\n");
        let marked = format!("\u{feff}{windows}");
        match self.all("saved").next() {
            None => self.text.clone().into(),
            Some("cp949") => encoding_rs::EUC_KR.encode(&windows).0.into(),
            Some("utf-8 with a mark") => marked.into(),
            Some("old mac") => self.text.replace('\n', "\r").into(),
            Some("chat") => format!("Try it's:\n```\n{}```\nIt prints `7`.\n", self.text).into(),
            Some("utf-16") => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Some(other) => panic!("unknown encoding: {other}"),
        }
    }

    fn run(&self) {
        let workspace = Workspace::new();
        let file = self.all("file").next().map_or(format!("mine.{}", self.extension), Into::into);
        workspace.save(&file, self.bytes());
        let mut check = workspace.check("cards");
        // A busy machine takes long to use up a limit of CPU time.
        let budget = if self.gives() == "slow" { AMPLE_SECONDS } else { "0.3" };
        check.arg(&file).args(self.all("flags").flat_map(|it| it.split(' ')));
        for (flag, default) in [("--budget", budget), ("--time-limit", AMPLE_SECONDS)] {
            if !self.all("flags").any(|flags| flags.contains(flag)) {
                check.args([flag, default]);
            }
        }
        #[cfg(unix)]
        if self.all("needs").any(|need| need == "libc++") {
            check.env("FEWEST_CXX", workspace.tool("c++", r#"exec clang++ -stdlib=libc++ "$@""#));
        }
        if self.all("needs").any(|need| need == "old-gcc") {
            check.env("FEWEST_CXX", std::env::var_os(OLD_CXX).unwrap());
        }
        if self.all("needs").any(|need| need == "new-python") {
            check.env("FEWEST_PYTHON", std::env::var_os(NEW_PYTHON).unwrap());
        }
        check.envs(self.all("env").filter_map(|it| it.split_once('=')));
        if self.all("says").next().is_none() {
            return workspace.run(check.arg("--json")).assert_verdict(self.gives());
        }
        let finished = workspace.run(&mut check);
        let words = Vec::from_iter(finished.text().split_whitespace()).join(" ");
        let code = match self.gives() {
            "passed" => 0,
            "error" | "inconclusive" => 2,
            _ => 1,
        };
        assert_eq!(finished.code(), Some(code), "{words}");
        for expected in self.all("says") {
            assert!(words.contains(expected), "no {expected:?} in:\n{words}");
        }
        assert!(!HARNESS_WORDS.iter().any(|inside| words.contains(inside)), "{words}");
    }
}
