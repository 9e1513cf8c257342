//! Games played by keyboard.

use super::terminal::{DOWN, LEFT, RIGHT, Terminal, UP};
use crate::replay::{CARDS, ROBOT};

fn play(puzzle: &str, board: &str) -> Terminal {
    let mut terminal = Terminal::run(&format!("\"$FEWEST\" play {puzzle} '{board}'"));
    terminal.shows("q quit");
    terminal
}

#[test]
fn the_cards_are_cleared_with_ctrl_shift_and_capital_letters_alike() {
    let (ctrl_right, shift_up) = ("\x1b[1;5C", "\x1b[1;2A");
    let mut terminal = play("cards", CARDS);
    terminal.press("\r").shows("*2*");
    terminal.press(DOWN).press(ctrl_right).press("\r").shows("pair 2 matches");
    terminal.press(shift_up).press(" AS\rW\rSD\r").shows("Finished in 14 moves, the fewest");
    let left_behind = terminal.press("q").ends_restored(0);
    assert!(left_behind.contains("enter down ctrl+right enter"), "{left_behind}");
}

#[test]
fn the_robot_reaches_the_goal_and_an_illegal_move_costs_nothing() {
    let mut terminal = play("robot", ROBOT);
    assert!(terminal.press(UP).shows("would leave the map").contains("moves 0   best 7"));
    terminal.press(RIGHT).press(LEFT).press("d").shows("3 ↺ ccw@0,2");
    terminal.press("3sss4d").shows("Finished in 9 moves: 2 more than the best, 7.");
    let waste = "Move 2 (left) wasted 2 moves";
    terminal.shows(waste);
    assert!(terminal.press("q").ends_restored(0).contains(waste));
}

#[test]
fn the_next_board_is_a_key_away_and_every_game_gets_its_account() {
    let mut terminal = play("cards", "[[1,1]], 0, 0");
    terminal.press("\rd\r").shows("Finished in 3 moves");
    assert!(!terminal.press("n").shows("moves 0 ").contains("best 3\n"));
    let left_behind = terminal.press("q").ends_restored(0);
    assert!(left_behind.contains("Finished in 3") && left_behind.matches("--seed").count() == 1);
}

#[test]
fn undo_takes_back_one_move_and_restart_all() {
    let mut terminal = play("cards", CARDS);
    terminal.press("\rsD\r").shows("moves 4 ");
    terminal.press("u").shows("*2*");
    terminal.shows("moves 3 ");
    terminal.press("r").shows("moves 0 ");
    terminal.press("ud").shows("steps right to 1,1");
}

#[test]
fn control_letters_stand_for_enter_backspace_and_a_jump() {
    let mut terminal = play("cards", CARDS);
    terminal.press("\n").shows("*2*");
    terminal.press("\x08").shows("moves 0 ");
    terminal.press("\x04").shows("jumps right to the edge at 1,3");
}

#[test]
fn hints_finish_a_game_from_a_face_up_card_that_no_best_route_starts_with() {
    let mut terminal = play("cards", "[[1,2,2,1]], 0, 0");
    terminal.press("d\ra").shows("moves 3 ");
    terminal.press("h").shows("(7 moves to go)");
    for made in 4..10 {
        terminal.press("h").shows(&format!("moves {made} "));
        terminal.press("h").shows(&format!("({} move", 10 - made));
    }
    assert!(!terminal.press("h").shows("in 10 moves with help (hints: 7)").contains('✓'));
}

#[test]
fn a_board_that_is_piped_in_is_played_by_keyboard() {
    let mut terminal = Terminal::run("echo '[[1,1]], 0, 0' | \"$FEWEST\" play cards");
    terminal.shows("best 3");
    terminal.press("\rd\r").shows("Finished in 3 moves");
    terminal.press("q").ends_restored(0);
}

#[test]
fn with_no_input_a_board_is_generated_and_its_seed_brings_it_back() {
    let opening = |flags: &str| {
        let mut terminal = Terminal::run(&format!("\"$FEWEST\" play robot --size 6 {flags}"));
        (terminal.shows("q quit"), terminal.press("q").ends_restored(0))
    };
    let (board, farewell) = opening("");
    let seed = farewell.split("--seed ").nth(1).unwrap().lines().next().unwrap();
    assert_eq!(opening(&format!("--seed {seed}")).0, board);
}

#[test]
fn a_map_with_no_route_is_not_played() {
    let mut terminal = Terminal::run("\"$FEWEST\" play robot '[[0,0],[1,1],[0,0]]'");
    assert!(terminal.ends_restored(1).contains("no route"));
}

#[test]
fn ctrl_c_gives_the_terminal_back() {
    play("robot", ROBOT).press("\x03").ends_restored(0);
}

#[test]
fn a_signal_gives_the_terminal_back() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pid").display().to_string();
    let mut terminal =
        Terminal::run(&format!("sh -c 'echo $$ > {file}; exec \"$FEWEST\" play cards'"));
    terminal.shows("q quit");
    let pid = std::fs::read_to_string(file).unwrap();
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &format!("kill {pid}")])
            .status()
            .unwrap()
            .success()
    );
    terminal.ends_restored(130);
}

#[test]
fn a_window_that_shrinks_gets_a_smaller_board_and_then_a_plea() {
    let mut terminal = Terminal::run(&format!("\"$FEWEST\" play cards '{CARDS}' --lang ko"));
    terminal.shows("q 종료");
    terminal.resize(9, 30).shows("[2]");
    terminal.resize(4, 18).shows("창이 너무");
    terminal.resize(24, 80).shows("║  2  ║");
    terminal.press("\x1b").ends_restored(0);
}
