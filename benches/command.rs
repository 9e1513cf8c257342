//! What each verb of the command takes, from its start to its end, on small and large inputs.
//!
//! `cargo bench --bench command -- [SEED]`. It needs Node.js, whose `JSON.parse` is the baseline.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 7;
/// Prints the least seconds that parsing every line takes. Starting, reading and splitting are left out.
const PARSE: &str = "const lines = fs.readFileSync(process.argv[1], 'utf8').trim().split('\\n');
    const time = () => { const start = performance.now(); for (const line of lines) JSON.parse(line);
        return (performance.now() - start) / 1000; };
    console.log(Math.min(...Array.from({ length: 7 }, time)));";
const BATCHES: [(&str, &str); 4] = [
    ("robot", "--size 100 --count 4000"),
    ("robot", "--size 10 --count 200000"),
    ("cards", "--pairs 6 --count 200000"),
    ("cards", "--pairs 2 --count 200000"),
];
const SINGLES: [(&str, &str); 4] = [
    ("cards", "--pairs 6"),
    ("cards", "--size 8 --pairs 16"),
    ("robot", "--size 100"),
    ("robot", "--size 4096"),
];
/// Eight right solutions and three faulty ones.
const FOLDER: &str = "examples --budget 1";

fn main() {
    let seed = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(0_u64);
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let make = |puzzle: &str, flags: &str, file: &str| {
        save(folder, &format!("gen {puzzle} {flags} --seed {seed}"), file)
    };

    println!("| `solve --batch` of | A line | MB/s | × `JSON.parse` | With `--answer` |");
    println!("|---|--:|--:|--:|--:|");
    for (puzzle, flags) in BATCHES {
        make(puzzle, flags, "input");
        let text = fs::read_to_string(folder.join("input")).unwrap();
        let [moves, answers] =
            ["", " --answer"].map(|it| least(folder, &format!("solve {puzzle} input --batch{it}")));
        let (micros, rate) =
            (1e6 * moves / text.lines().count() as f64, text.len() as f64 / moves / 1e6);
        let [moves, answers] = [moves, answers].map({
            let node = parsing(folder);
            move |ours| node / ours
        });
        println!("| `{puzzle} {flags}` | {micros:.2} µs | {rate:.0} | {moves:.2} | {answers:.2} |");
    }

    println!(
        "\n| One input, in ms | `gen` | `solve` | The same as digits | `replay` | `JSON.parse` |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for (puzzle, flags) in SINGLES {
        make(puzzle, flags, "input");
        make(puzzle, &format!("{flags} --format digits"), "digits");
        let verbs = [
            format!("gen {puzzle} {flags} --seed {seed}"),
            format!("solve {puzzle} input --json"),
            format!("solve {puzzle} digits --json"),
            format!("replay {puzzle} input"),
        ];
        let times = verbs.iter().map(|verb| least(folder, verb)).chain([parsing(folder)]);
        let cells = Vec::from_iter(times.map(|seconds| format!("{:.1}", 1e3 * seconds)));
        println!("| `{puzzle} {flags}` | {} |", cells.join(" | "));
    }

    let [one, all] = [" --jobs 1", ""].map(|jobs| {
        timed(fewest(env!("CARGO_MANIFEST_DIR").as_ref(), &format!("check {FOLDER}{jobs}")), 1)
    });
    println!("\n`check {FOLDER}`: {all:.1} s, and {one:.1} s with `--jobs 1`.");
}

fn fewest(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.args(words.split(' ')).current_dir(folder).stdin(Stdio::null()).stdout(Stdio::null());
    command
}

fn save(folder: &Path, words: &str, file: &str) {
    let mut command = fewest(folder, words);
    command.stdout(File::create(folder.join(file)).unwrap());
    timed(command, 0);
}

fn timed(mut command: Command, code: i32) -> f64 {
    let started = Instant::now();
    assert_eq!(command.status().unwrap().code(), Some(code), "{command:?}");
    started.elapsed().as_secs_f64()
}

fn least(folder: &Path, words: &str) -> f64 {
    (0..ROUNDS).map(|_| timed(fewest(folder, words), 0)).fold(f64::MAX, f64::min)
}

fn parsing(folder: &Path) -> f64 {
    let node = Command::new("node").args(["-e", PARSE, "input"]).current_dir(folder).output();
    String::from_utf8(node.expect("Node.js is needed").stdout).unwrap().trim().parse().unwrap()
}
