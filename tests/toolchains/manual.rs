//! The `console` examples of the manual, and the one that ends each `--help`, run as written.
//!
//! In an example's output, `...` on a line stands for any lines, and `[..]` for any text.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use libtest_mimic::Trial;

use crate::check::files;
use crate::needs::trial;

pub fn trials() -> Vec<Trial> {
    let pages = files(Path::new("docs"))
        .into_iter()
        .chain(["README.md", "README.ko.md"].map(PathBuf::from));
    let mut trials = Vec::new();
    for page in pages.filter(|page| page.extension().is_some_and(|kind| kind == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
            let (line, expected) = (line.to_owned(), format!("{expected}\n"));
            let name = format!("manual::{}: {line}", page.display());
            let needs: &[_] = if line.contains(".py") { &["py"] } else { &[] };
            trials.push(trial(name, needs, move || {
                let output = run(&line, Path::new("."));
                let words = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
                snapbox::assert_data_eq!(words, expected);
            }));
        }
    }
    // `play` needs a terminal, and is played through one by its own tests.
    for verb in ["", "check", "solve", "gen", "replay", "completions"] {
        let needs: &[_] = if verb == "check" { &["py"] } else { &[] };
        trials.push(trial(
            format!("manual::the example of `{verb} --help` works"),
            needs,
            move || help_example_works(verb),
        ));
    }
    trials
}

fn help_example_works(verb: &str) {
    let folder = tempfile::tempdir().unwrap();
    fs::copy("examples/cards_faulty.py", folder.path().join("my_solution.py")).unwrap();
    let help =
        String::from_utf8(run(&format!("fewest {verb} --help"), folder.path()).stdout).unwrap();
    let output = run(help.lines().last().unwrap(), folder.path());
    assert_eq!(output.status.code(), Some(i32::from(verb == "check")), "{output:?}");
}

fn run(line: &str, folder: &Path) -> Output {
    let words = shlex::split(line).unwrap();
    assert_eq!(words[0], "fewest");
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.args(&words[1..]).current_dir(folder).env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE");
    if !line.contains("--lang") {
        command.args(["--lang", "en"]);
    }
    command.output().unwrap()
}
