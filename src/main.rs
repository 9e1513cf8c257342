//! The `fewest` command.

mod call;
mod cli;
mod commands;
mod draw;
mod error;
mod input;
mod judge;
mod progress;
mod report;
mod runner;
mod save;
mod style;

use std::process::ExitCode;

rust_i18n::i18n!("locales");

fn main() -> ExitCode {
    cli::parse().run().unwrap_or_else(error::Error::report)
}
