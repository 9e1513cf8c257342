//! The screen at every size, and after a panic.

use fewest_puzzles::{cards, robot};
use textwrap::core::display_width;

use super::*;
use fewest_present::replay::Replay;

fn fits_every_window<P: Draw>(start: &P, mark: &[char]) {
    let replay = Replay::of(start, start.solve().unwrap().iter());
    for window in Size::new(30, 90).cells().map(|at| Size::new(at.row + 1, at.col + 2)).step_by(7) {
        let view = View {
            status: "조작 3회   최소 14회".into(),
            replay: &replay,
            shown: (window.rows * window.cols) % replay.frames().len(),
            notes: vec!["그 방향에 카드가 없어 맨 끝 칸으로 이동".into()],
            keys: vec![("Ctrl/Shift+←↑↓→".into(), "되돌리기".into()); 4],
        };
        let lines = view.lines(window);
        assert!(lines.len() <= window.rows, "{window}");
        assert!(lines.iter().all(|line| display_width(line) <= window.cols), "{window}");
        let plain = anstream::adapter::strip_str(&lines.concat()).to_string();
        assert!(plain.contains(mark) || window.rows < 11 || window.cols < 24, "{window}");
    }
}

#[test]
fn a_view_fits_any_window_and_keeps_the_player_in_sight() {
    fits_every_window(&cards::generate(cards::Kind::Random, 8, 11, 1).unwrap(), &['[', '║']);
    fits_every_window(&robot::generate(robot::Kind::Random, 130, 1).unwrap(), &['●']);
}

/// Runs itself again inside a pseudo-terminal, where it panics with the screen open.
#[cfg(unix)]
#[test]
fn a_panic_is_reported_on_the_restored_screen() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    const INSIDE: &str = "FEWEST_TEST_PANICS";
    if std::env::var_os(INSIDE).is_some() {
        let _screen = Screen::open().unwrap().unwrap();
        panic!("on purpose");
    }
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_is_reported_on_the_restored_screen"]);
    for (name, value) in [(INSIDE, "1"), ("TERM", "xterm"), ("RUST_BACKTRACE", "0")] {
        command.env(name, value);
    }
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut parser = vt100::Parser::default();
    io::copy(&mut pair.master.try_clone_reader().unwrap(), &mut parser).unwrap();
    child.wait().unwrap();
    let screen = parser.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    // In raw mode a new line would not return to the left edge.
    assert!(screen.contents().contains("\non purpose"), "{}", screen.contents());
}
