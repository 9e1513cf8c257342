//! Every row of `tests/cases/expected.tsv`: the verdict, all that the JSON names, and words that
//! the report must hold. ` | ` parts several phrases, and one that starts with `!` must be absent.

use std::path::Path;

use libtest_mimic::Trial;

use crate::check::{AMPLE_SECONDS, Workspace};
use crate::needs::trial;

pub fn trials() -> Vec<Trial> {
    let rows = include_str!("../cases/expected.tsv").lines().skip(1).map(|row| {
        let row @ [file, ..]: [_; 4] = Vec::from_iter(row.split('\t')).try_into().unwrap();
        let mut needs = vec![file.rsplit('.').next().unwrap()];
        needs.extend(row[3].contains(".cpp:").then_some("addr2line"));
        trial(format!("reports: {file}"), &needs, move || holds(row))
    });
    let table =
        trial("reports: the table has what was seen".into(), &["py"], table_has_what_was_seen);
    rows.chain([table]).collect()
}

fn table_has_what_was_seen() {
    let (workspace, cases) =
        (Workspace::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/cards"));
    let files = ["restored_as_1.py", "gaps_and_rare_slip.py"].map(|file| cases.join(file));
    let table = workspace
        .run(workspace.check("cards").args(files).args(["--time-limit", AMPLE_SECONDS]))
        .text();
    assert!(table.contains("the answer changes with the cards' numbers"), "{table}");
    assert!(table.contains("on other inputs: taking the labels to have no gaps"), "{table}");
}

fn holds([file, verdict, ids, says]: [&str; 4]) {
    let workspace = Workspace::new();
    // With next to no budget, the fixed tests alone must find the fault.
    let check = |flags: &[&str]| {
        let mut command = workspace.check(file.split('/').next().unwrap());
        command.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(file));
        workspace
            .run(command.args(["--budget", "0.001", "--time-limit", AMPLE_SECONDS]).args(flags))
    };
    let finished = check(&["--json"]);
    finished.assert_verdict(verdict);
    let report = finished.json();
    let named = ["causes", "rules", "warnings"].map(|key| report[key].as_array().unwrap());
    let named: Vec<_> = named.into_iter().flatten().map(|id| id.as_str().unwrap()).collect();
    assert_eq!(named.join(" "), ids);
    if !says.is_empty() {
        let words = Vec::from_iter(check(&[]).text().split_whitespace()).join(" ");
        for phrase in says.split(" | ") {
            let (is_wanted, text) =
                phrase.strip_prefix('!').map_or((true, phrase), |it| (false, it));
            assert_eq!(words.contains(text), is_wanted, "{phrase}: {words}");
        }
    }
}
