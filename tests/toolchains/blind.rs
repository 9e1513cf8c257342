//! The solutions of `tests/blind/`: no report names a fault that its solution lacks, and enough
//! name one that it has, or give the trace of its crash.

use std::path::Path;

use libtest_mimic::Trial;

use crate::check::{AMPLE_SECONDS, Workspace};
use crate::needs::trial;

/// The least number of true reports in each language. Raise them as the diagnosis gets better.
const FLOORS: [(&str, usize); 4] = [("py", 17), ("js", 9), ("java", 4), ("cpp", 2)];

/// Whether the fault with this name existed when the tests' solutions were labelled. A newer one
/// may be true of a solution whose label lacks it, so naming it fails no test.
pub fn was_considered(name: &str) -> bool {
    include_str!("../blind/names.txt").lines().any(|line| line == name)
}

pub fn trials() -> Vec<Trial> {
    let language = |(extension, floor)| {
        trial(format!("blind: {extension}"), &[extension], move || {
            let rows = include_str!("../blind/faults.tsv").lines().map(|row| row.split('\t'));
            let rows = rows.filter_map(|mut row| row.next().zip(row.next()));
            let rows = rows.filter(|(file, _)| file.ends_with(extension));
            let (hits, misses): (Vec<_>, Vec<_>) =
                rows.partition(|(file, labels)| is_explained(file, labels));
            assert!(hits.len() >= floor, "only {} are explained, and not {misses:?}", hits.len());
        })
    };
    FLOORS.map(language).into()
}

/// Panics if the report names a false fault.
fn is_explained(file: &str, labels: &str) -> bool {
    let workspace = Workspace::new();
    let mut command = workspace.check(file.split('/').next().unwrap());
    command.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/blind").join(file));
    command.args(["--json", "--budget", AMPLE_SECONDS, "--time-limit", AMPLE_SECONDS]);
    // The JSON leaves out clues and the faults that have no id, and the log has them all.
    let finished = workspace.run(command.env("FEWEST_LOG", "debug"));
    assert_eq!(finished.code(), Some(1), "{file}");
    let (report, log) = (finished.json(), finished.text());
    let ids = report["causes"].as_array().unwrap().iter().filter_map(|id| id.as_str());
    let logged = log.lines().filter_map(|line| Some(line.split_once("] named ")?.1));

    let labels: Vec<_> = labels.split(' ').collect();
    let mut is_explained = report["verdict"] == "crash";
    for name in ids.chain(logged) {
        let is_true = match name.split_once(':') {
            None => labels.contains(&name),
            Some(("in-one-of", moves)) => {
                moves.split(',').any(|it| labels.iter().any(|label| label.ends_with(it)))
            }
            Some((flaw, moves)) => {
                moves.split(',').all(|it| labels.contains(&&*format!("{flaw}:{it}")))
            }
        };
        assert!(is_true || !name.contains(':') && !was_considered(name), "{file} lacks {name}");
        is_explained |= is_true;
    }
    is_explained
}
