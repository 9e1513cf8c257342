//! Not built yet.

use std::process::ExitCode;

use crate::error::{Error, Result};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<ExitCode> {
    Err(Error::message("not built yet"))
}
