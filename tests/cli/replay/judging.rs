//! `--moves`: how they are read, and how they are judged.

use fewest_present::replay::{Frame, Narrate, Replay, Review};
use fewest_puzzles::{cards, robot};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg64;

use super::{CARDS, CARDS_MOVES, ROBOT, ROBOT_MOVES, replay};

#[track_caller]
fn verdict(puzzle: &str, moves: &str, code: i32) -> String {
    let board = if puzzle == "cards" { CARDS } else { ROBOT };
    let text = replay(&[puzzle, board, "--moves", moves], code);
    text.rsplit("\n\n").next().unwrap().trim_end().to_owned()
}

#[test]
fn a_longer_line_is_told_how_much_it_lost_and_where() {
    let moves = CARDS_MOVES.replacen("ctrl+right", "right right right", 1);
    let expected = "✓ Finished in 16 moves: 2 more than the best, 14.
Move 3 (right) wasted 1 move; ctrl+right was better.
Move 4 (right) wasted 1 move; ctrl+right was better.";
    assert_eq!(verdict("cards", &moves, 0), expected);
}

/// Against the definition: a solve after every move.
fn assert_waste_is_exact<P: Narrate>(start: &P, seed: u64) {
    let (mut line, mut random) = (Replay::of(start, []), Pcg64::seed_from_u64(seed));
    let mut expected = Vec::new();
    while !line.end().is_solved() && line.frames().len() < 40 {
        let (route, any) = (line.end().solve().unwrap(), line.end().moves().choose(&mut random));
        line.push(if random.random_bool(0.7) { route.iter().next() } else { any }.unwrap());
        if line.illegal().is_some() {
            line.truncate(line.legal_moves());
        } else if let cost @ 1.. = 1 + line.end().fewest().unwrap() - route.len() {
            expected.push((line.frames().len(), cost));
        }
    }
    let wasted = Review::full(&line).wasted;
    assert_eq!(Vec::from_iter(wasted.iter().map(|waste| (waste.number, waste.cost))), expected);
    for waste in wasted {
        let frame = Frame::new(line.after(waste.number - 1), waste.better.parse().unwrap());
        assert_eq!(frame.after.fewest().map(|left| left + 1), frame.before.fewest());
    }
}

#[test]
fn every_wasted_move_is_found_with_its_cost_and_a_better_one() {
    for seed in 0..50 {
        assert_waste_is_exact(&cards::generate(cards::Kind::Random, 4, 3, seed).unwrap(), seed);
        assert_waste_is_exact(&robot::generate(robot::Kind::Random, 9, seed).unwrap(), seed);
    }
}

#[test]
fn a_long_account_is_cut_and_each_frame_still_has_its_cost() {
    let text = replay(&["cards", "[[1,1]], 0, 0", "--moves", "up×25"], 1);
    assert_eq!(text.matches("(wasted 1; better: enter)").count(), 25);
    assert!(text.ends_with("Later wasted moves: 5, at a cost of 5 moves.\n"), "{text}");
}

#[test]
fn a_search_for_waste_that_would_take_too_long_stops_and_says_so() {
    let (row, mut map) = ("0".repeat(4000) + "\n", tempfile::NamedTempFile::new().unwrap());
    std::io::Write::write_all(&mut map, row.repeat(4000).as_bytes()).unwrap();
    let (path, moves) = (map.path().to_str().unwrap(), "right left ".repeat(200));
    let text = replay(&["robot", path, "--goal", "0,9", "--moves", &moves, "--step", "400"], 1);
    assert!(text.contains("is not traced") && text.contains("Move 2 (left) wasted 2"), "{text}");
}

#[test]
fn the_list_of_an_unfinished_game_is_read_back() {
    for moves in ["pair 2  +4  enter down ctrl+right enter\npair -  +1  up", "카드 - +5 up×5"] {
        assert!(verdict("cards", moves, 1).starts_with("✗ Not finished after 5 moves."));
    }
}

#[test]
fn an_unfinished_line_is_told_what_is_left() {
    let expected = "✗ Not finished after 1 move.
From there it takes 6 moves to finish; from the start, 7 moves.";
    assert_eq!(verdict("robot", "right", 1), expected);
    assert!(verdict("cards", "", 1).starts_with("✗ Not finished after 0 moves."));
}

#[test]
fn the_first_illegal_move_is_named_with_its_cause() {
    for (moves, expected) in [
        ("up down", "Move 1 (up) is illegal: the robot would leave the map."),
        ("right right", "Move 2 (right) is illegal: the robot would land on the wall at 0,3."),
        (
            "down cw@1,0",
            "Move 2 (cw@1,0) is illegal: the turn would sweep through the wall at 2,1.",
        ),
        ("cw@3,3", "Move 1 (cw@3,3) is illegal: the robot is not on 3,3, so it cannot turn"),
    ] {
        let verdict = verdict("robot", moves, 1);
        assert!(verdict.contains(expected), "{verdict}");
    }
}

#[test]
fn the_game_is_over_at_the_finish_whatever_follows() {
    let expected = "✓ Finished in 7 moves, the fewest possible.
Not played, since the puzzle was already finished: the last 2 moves.";
    assert_eq!(verdict("robot", &format!("{ROBOT_MOVES} right right"), 0), expected);
}

#[test]
fn moves_are_read_as_people_paste_them() {
    for moves in [
        "RIGHT\r\nCCW@0,2\r\nDown\r\ndown\r\ndown\r\ncw@4,2\r\nright\r\n",
        "right,ccw@0,2,down,down,down,cw@4,2,right",
        "\u{feff}right, ccw@0, 2; down*3,\u{a0}cw@4,2\tright",
        "['right', 'ccw@0,2', 'down', 'down', 'down', 'cw@4,2', 'right']",
    ] {
        assert!(verdict("robot", moves, 0).contains("7 moves, the fewest"), "{moves}");
    }
    assert!(verdict("cards", &CARDS_MOVES.replace("ctrl+", "Ctrl + "), 0).contains("the fewest"));
}

#[test]
fn what_solve_prints_is_read_back() {
    for (puzzle, board, heading) in [("cards", CARDS, "카드 "), ("robot", ROBOT, "cw@")] {
        let solve = |flag| {
            let output = crate::fewest().args(["solve", puzzle, board, flag]).output().unwrap();
            String::from_utf8(output.stdout).unwrap()
        };
        let (json, report) = (solve("--json"), solve("--lang=ko"));
        let array = &json[json.find('[').unwrap()..=json.rfind(']').unwrap()];
        let list: Vec<_> = report.lines().filter(|line| line.contains(heading)).collect();
        for moves in [&json, array, &list.join("\n")] {
            assert!(verdict(puzzle, moves, 0).contains("the fewest"), "{moves}");
        }
    }
}

#[test]
fn a_long_list_has_numbered_lines_and_is_read_back() {
    let run = |args: &[&str]| {
        String::from_utf8(crate::fewest().args(args).output().unwrap().stdout).unwrap()
    };
    let map = run(&["gen", "robot", "--kind", "serpentine", "--size", "13"]);
    let report = run(&["solve", "robot", &map]);
    let list = &report[report.find("  1. ").unwrap()..];
    assert!(list.lines().count() > 1, "{report}");
    assert!(run(&["replay", "robot", &map, "--moves", list]).contains("the fewest"));
}

#[test]
fn an_unknown_word_is_named_with_its_place() {
    assert!(verdict("cards", "up down entr up", 2).contains("move 3, \"entr\""));
    assert!(verdict("robot", "down×2 enter", 2).contains("move 3, \"enter\""));
    assert!(verdict("robot", "cw@1 down", 2).contains("move 1, \"cw@1\""));
    assert!(!verdict("robot", "\x1b[2J", 2).contains('\x1b'));
}

#[test]
fn too_many_moves_are_refused() {
    for moves in ["up×100000 up", "up*99999999999999999999999"] {
        assert!(verdict("cards", moves, 2).contains("limit is 100000"));
    }
}
