//! The `console` examples of the manual, and the one that ends each `--help`, run as written.
//!
//! An example shows its whole output, with `...` for lines that it leaves out. Only measured times
//! and spaces at the ends of lines may differ. With `FEWEST_REWRITE_MANUAL=1`, an output that
//! differs is written into its page.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Mutex;
use std::{env, fs};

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
        for (index, (line, shown)) in examples(&text).into_iter().enumerate() {
            let (page, line, shown) = (page.clone(), line.to_owned(), text[shown].to_owned());
            let name = format!("manual::{}: {line}", page.display());
            let needs: &[_] = if line.contains(".py") { &["py"] } else { &[] };
            trials.push(trial(name, needs, move || {
                let output = run(&line, Path::new("."));
                let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
                let (actual, expected) = (without_times(&printed), without_times(&shown));
                match snapbox::Assert::new().try_eq(None, actual.into(), expected.into()) {
                    Ok(()) => {}
                    Err(_) if env::var_os("FEWEST_REWRITE_MANUAL").is_some_and(|it| it == "1") => {
                        rewrite(&page, index, &printed);
                    }
                    Err(difference) => panic!("{difference}"),
                }
            }));
        }
    }
    trials.push(trial("manual::only measured times are ignored".into(), &[], || {
        assert_eq!(without_times("(0.2 s) 35.0 ms, 12.5초 1.0ms"), "(TIME) TIME, TIME TIME\n");
        let fixed = "case 12: 7초, 10 s, 14.0, 2.5 steps. s\n";
        assert_eq!(without_times(fixed), fixed);
    }));
    trials.push(trial("manual::the lessons' code is that of the examples".into(), &[], || {
        for (puzzle, ending) in
            ["cards", "robot"].into_iter().flat_map(|it| [(it, "md"), (it, "ko.md")])
        {
            let lesson = fs::read_to_string(format!("docs/learn/{puzzle}.{ending}")).unwrap();
            let blocks =
                lesson.split("```python\n").skip(1).map(|it| it.split("```").next().unwrap());
            let code = |text: &str| {
                let lines =
                    text.lines().filter(|it| !it.trim().is_empty() && !it.trim().starts_with('#'));
                Vec::from_iter(lines.map(String::from))
            };
            let example = fs::read_to_string(format!("examples/{puzzle}_right.py")).unwrap();
            assert_eq!(code(&String::from_iter(blocks)), code(&example), "{puzzle}.{ending}");
        }
    }));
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

/// Each command of a page's `console` blocks, and where its output stands.
fn examples(page: &str) -> Vec<(&str, Range<usize>)> {
    let mut examples: Vec<(_, Range<_>)> = Vec::new();
    let (mut end, mut in_console) = (0, false);
    for line in page.split_inclusive('\n') {
        end += line.len();
        if line.starts_with("```") {
            in_console = line.trim_end() == "```console";
        } else if in_console {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push((command.trim_end(), end..end)),
                None => examples.last_mut().expect("a block starts with a command").1.end = end,
            }
        }
    }
    examples
}

/// A measured time has a decimal point and a unit. The robot's answer, such as 7초, has no point.
fn without_times(output: &str) -> String {
    let (text, mut result) = (trimmed(output), String::new());
    let mut rest = text.as_str();
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let after = rest[start..].trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let number = &rest[start..rest.len() - after.len()];
        let after_unit = [" s", " ms", "초", "ms"]
            .iter()
            .find_map(|unit| after.strip_prefix(unit))
            .filter(|next| number.contains('.') && !next.starts_with(char::is_alphabetic));
        result.extend([&rest[..start], if after_unit.is_some() { "TIME" } else { number }]);
        rest = after_unit.unwrap_or(after);
    }
    result + rest
}

/// Editors strip spaces from the ends of a page's lines.
fn trimmed(output: &str) -> String {
    output.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn rewrite(page: &Path, example: usize, output: &str) {
    // The examples of one page run at the same time.
    static WRITING: Mutex<()> = Mutex::new(());
    let _writing = WRITING.lock().unwrap();
    let mut text = fs::read_to_string(page).unwrap();
    let (_, shown) = examples(&text).swap_remove(example);
    text.replace_range(shown, &trimmed(output));
    fs::write(page, text).unwrap();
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
