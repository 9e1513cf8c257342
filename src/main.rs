//! The `fewest` command: flags, files, the screen and progress.

mod cli;
mod commands;
mod error;
mod input;
mod progress;
mod save;
mod screen;
mod terminal;

fn main() -> std::process::ExitCode {
    cli::parse().run().unwrap_or_else(error::Error::report)
}
