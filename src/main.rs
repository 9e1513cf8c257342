//! The `fewest` command: flags, files, the screen and progress.

mod cli;
mod commands {
    pub mod check;
    pub mod generate;
    pub mod play;
    pub mod replay;
    pub mod solve;
}
mod error;
mod input;
mod progress;
mod save;
mod screen;
mod terminal;
mod usage;

fn main() -> std::process::ExitCode {
    env_logger::init_from_env(env_logger::Env::new().filter_or("FEWEST_LOG", "off"));
    cli::parse().and_then(cli::Cli::run).unwrap_or_else(error::Error::report)
}
