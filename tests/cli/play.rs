//! `fewest play`.

#[cfg(unix)]
mod keyboard;
#[cfg(unix)]
pub mod terminal;

#[test]
fn without_a_terminal_play_points_to_replay() {
    let output = crate::fewest().args(["play", "cards", "[[1,1]], 0, 0"]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("replay --moves"));
}
