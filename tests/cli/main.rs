//! The command, run as a user runs it. These tests need nothing but Rust.

mod catalogue;
mod check;
mod generate;
mod given;
mod mistakes;
mod play;
mod replay;
mod save;
mod solve;
mod usage;

/// The command, in English and without colour whatever the machine's settings.
fn fewest() -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.env("LANGUAGE", "en").env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE");
    command
}
