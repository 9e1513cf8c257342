//! Inputs past a limit are refused in a few lines that name it, within 3 GB of address space.

use std::io::Write;
use std::iter;
use std::process::{Command, Stdio};

/// Feeds `chunks` to `solve` for as long as it reads them.
#[track_caller]
fn assert_refused<'a>(args: &[&str], chunks: impl IntoIterator<Item = &'a str>, limit: &str) {
    let mut child = Command::new("sh")
        .args(["-c", r#"ulimit -v 3000000 && exec "$@""#, "sh", env!("CARGO_BIN_EXE_fewest")])
        .args(["solve", "--lang", "en", "--color", "never"])
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    chunks.into_iter().take_while(|chunk| stdin.write_all(chunk.as_bytes()).is_ok()).for_each(drop);
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(2), "{said}");
    assert!(said.contains(limit) && said.lines().count() <= 4 && said.len() < 400, "{said}");
}

#[test]
fn thirty_two_pairs_are_refused() {
    let labels: Vec<_> = (1..=32).chain(1..=32).collect();
    let board = format!("{:?}, 0, 0", labels.chunks(8).collect::<Vec<_>>());
    assert_refused(&["cards"], [&*board], "32 pairs, and the limit is 24");
}

#[test]
fn a_board_that_needs_more_memory_than_there_is_is_refused() {
    let labels: Vec<_> = (1..=24).chain(1..=24).collect();
    let board = format!("{:?}, 0, 0", labels.chunks(8).collect::<Vec<_>>());
    for verb in [&["solve"][..], &["solve", "--batch"], &["replay"]] {
        let output = Command::new("sh")
            .args(["-c", r#"ulimit -v 300000 && exec "$@""#, "sh", env!("CARGO_BIN_EXE_fewest")])
            .args([verb, &["cards", &board, "--lang", "en"]].concat())
            .output()
            .unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(2) && said.contains(" MB of memory"), "{said}");
    }
}

#[test]
fn an_input_that_there_is_no_memory_to_generate_is_refused() {
    let maps = ["random", "hard", "open", "rooms", "maze", "serpentine", "weave"]
        .map(|kind| format!("robot --size 16384 --format digits --kind {kind}"));
    let answered = "robot --size 10000 --kind weave".to_owned();
    let boards = ["random", "hard"].map(|kind| format!("cards --size 8 --pairs 24 --kind {kind}"));
    for flags in maps.iter().chain(&boards).chain([&answered]) {
        let output = Command::new("sh")
            .args(["-c", r#"ulimit -v 300000 && exec "$@""#, "sh", env!("CARGO_BIN_EXE_fewest")])
            .args(["gen", "--lang", "en"])
            .args(flags.split(' '))
            .output()
            .unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && said.contains(" MB of memory"),
            "{flags}: {said}"
        );
    }
}

#[test]
fn a_row_of_200_000_cells_is_refused_however_it_is_written() {
    for row in ["0".repeat(200_000), "0 ".repeat(200_000), format!("{:?}", [vec![0; 200_000]])] {
        assert_refused(&["robot"], [&*row], "limit of 16384x16384");
        assert_refused(&["cards"], [&*row], "limit of 8x8");
    }
}

#[test]
fn two_million_opening_brackets_are_refused() {
    for bracket in ["[", "{", "("] {
        assert_refused(&["robot"], [&*bracket.repeat(2_000_000)], "limit of 64");
    }
}

#[test]
fn a_header_that_claims_a_huge_map_is_refused() {
    for text in ["type octile\nheight 4000000000\nwidth 4000000000\nmap\n..", "900000\n00\n00"] {
        assert_refused(&["robot"], [text], "limit of 16384x16384");
    }
}

#[test]
fn an_endless_input_is_refused() {
    assert_refused(&["robot"], iter::repeat(&*"000\n".repeat(1 << 14)), "limit of 1 GiB");
}

#[test]
fn an_endless_line_of_a_batch_is_refused() {
    assert_refused(&["robot", "--batch"], iter::repeat(&*"0".repeat(1 << 16)), "limit of 1 GiB");
}
