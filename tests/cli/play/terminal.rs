//! The command in a real pseudo-terminal, and what a person would see of it.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const EXIT_MARK: &str = "exit code ";

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    shell: Box<dyn Child + Send + Sync>,
    first_modes: String,
}

impl Terminal {
    /// Runs a line of `sh` in which `$FEWEST` is the command. The shell then stays, as a user's
    /// would, so that the terminal can still be asked about its modes.
    pub fn run(line: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios().unwrap());
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", &format!("{line}; echo \"{EXIT_MARK}$?.\"; read -r _")]);
        command.env("FEWEST", env!("CARGO_BIN_EXE_fewest"));
        command.env("LANGUAGE", "en");
        command.env("TERM", "xterm-256color");
        let shell = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let (keyboard, parser) = (pair.master.take_writer().unwrap(), vt100::Parser::default());
        Self { master: pair.master, keyboard, output, parser, shell, first_modes }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Waits until `text` is on the screen, and gives the screen.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> String {
        loop {
            let screen = self.parser.screen().contents();
            if screen.contains(text) {
                return screen;
            }
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("{text:?} never appeared on:\n{screen}"),
            }
        }
    }

    /// Waits for the command to end with `code`, and to leave the terminal as it found it.
    #[track_caller]
    pub fn ends_restored(&mut self, code: u8) -> String {
        let text = self.shows(&format!("{EXIT_MARK}{code}."));
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.first_modes);
        text
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.shell.kill();
        let _ = self.shell.wait();
    }
}
