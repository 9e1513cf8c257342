//! `fewest replay`.

mod files;
mod judging;

pub const CARDS: &str = "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], 1, 0";
pub const ROBOT: &str = "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]";
const CARDS_MOVES: &str = "enter down ctrl+right enter ctrl+up enter ctrl+left ctrl+down enter \
                           ctrl+up enter ctrl+down ctrl+right enter";
const ROBOT_MOVES: &str = "right ccw@0,2 down down down cw@4,2 right";

/// Runs `replay`, expects `code`, and gives its results, or with code 2 its error.
#[track_caller]
fn replay(args: &[&str], code: i32) -> String {
    let output = crate::fewest().arg("replay").args(args).assert().code(code).get_output().clone();
    String::from_utf8(if code == 2 { output.stderr } else { output.stdout }).unwrap()
}

#[test]
fn a_pipe_gets_a_plain_frame_for_each_move() {
    let expected = "\
0/3  start
    0   1   2
 0 [5]  ·   5

1/3  enter  turns card 5 face up
    0   1   2
 0 [5*] ·   5

2/3  ctrl+right  jumps right to the nearest card, at 0,2
    0   1   2
 0  5*  ·  [5]

3/3  enter  pair 5 matches and vanishes
    0   1   2
 0  ·   ·  [·]

✓ Finished in 3 moves, the fewest possible.
";
    assert_eq!(replay(&["cards", "[[5,0,5]], 0, 0"], 0), expected);
}

#[test]
fn a_frame_of_a_turn_marks_the_cells_that_it_swept() {
    let expected = "\
2/7  ccw@0,2  turns anticlockwise about 0,2 onto 1,2
    0  1  2  3  4
 0  •  ↺ [●]▒▒▒▒▒▒
 1  ·  ↺ [●]▒▒▒ ·
";
    assert!(replay(&["robot", ROBOT, "--moves", ROBOT_MOVES], 0).contains(expected));
}

#[test]
fn every_frame_of_a_large_map_keeps_the_robot_in_sight() {
    let map = format!("{:?}", vec![vec![0; 120]; 120]);
    let frames = replay(&["robot", &map], 0);
    let frames: Vec<_> = frames.split("\n\n").filter(|frame| !frame.starts_with('✓')).collect();
    assert_eq!(frames.len(), 238);
    assert!(frames.iter().all(|frame| frame.contains('●') && frame.lines().count() <= 22));
}

#[test]
fn with_no_route_the_map_is_shown_and_the_exit_code_is_1() {
    let text = replay(&["robot", "[[0,0],[1,1],[0,0]]"], 1);
    assert!(text.contains("[●━━●]") && text.ends_with("✗ There is no route to the goal.\n"));
}

#[test]
fn a_step_is_one_frame_with_no_verdict_before_the_end() {
    let step = |step, code| replay(&["cards", "[[5,0,5]], 0, 0", "--step", step], code);
    assert_eq!(step("0", 0), "0  start\n    0   1   2\n 0 [5]  ·   5\n");
    assert!(step("2", 0).ends_with("5*  ·  [5]\n"));
    assert!(step("3", 0).ends_with("the fewest possible.\n"));
    assert!(step("4", 2).contains("the last step is 3"));
}

#[test]
fn korean_says_which_way_a_move_goes() {
    let said = |puzzle, board| replay(&[puzzle, board, "--moves", "down", "--lang", "ko"], 1);
    assert!(said("robot", ROBOT).contains("아래로") && said("cards", CARDS).contains("아래로"));
}

#[test]
fn a_closed_pipe_does_not_change_the_exit_code() {
    for (args, code) in [
        (&["replay", "robot", ROBOT, "--moves", "up"][..], 1),
        (&["replay", "cards", CARDS, "--moves", "up×2000"], 1),
        (&["replay", "robot", ROBOT], 0),
        (&["solve", "robot", "[[0,0,1,0]]"], 1),
        (&["solve", "robot", "[[0,2]]", "--batch"], 2),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_fewest"));
        let ended = command.args(args).stdout(closed).output().unwrap();
        assert_eq!((ended.status.code(), &*ended.stderr), (Some(code), &b""[..]), "{args:?}");
    }
}

#[cfg(unix)]
#[test]
fn on_a_terminal_it_plays_by_itself_and_then_obeys_the_keys() {
    use crate::play::terminal::{LEFT, RIGHT, Terminal};

    let mut terminal = Terminal::run(&format!("\"$FEWEST\" replay robot '{ROBOT}'"));
    terminal.shows("q quit");
    terminal.press("++++").shows("7/7   paused 16×");
    terminal.shows("Finished in 7 moves");
    terminal.press(LEFT).press(LEFT).shows("5/7   paused");
    terminal.press(RIGHT).press("-").shows("6/7   paused 8×");
    terminal.press("\x1b[H").shows("0/7   paused");
    terminal.press(" ").shows("7/7   paused");
    assert!(terminal.press("q").ends_restored(0).contains("Finished in 7 moves"));
}

#[test]
fn boards_can_be_drawn_without_symbols_of_ambiguous_width() {
    for (verb, line) in [("replay", " 2  . ### . ######\n"), ("solve", "   0 [@==@] > ######\n")] {
        let mut command = crate::fewest();
        let output = command.env("FEWEST_PLAIN_BOARDS", "1").args([verb, "robot", ROBOT]).unwrap();
        let drawn = String::from_utf8(output.stdout).unwrap();
        assert!(drawn.contains(line), "{drawn}");
    }
}
