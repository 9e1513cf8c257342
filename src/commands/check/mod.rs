//! `fewest check`: runs solutions on many inputs, and reports a small one that breaks each.
//!
//! ```text
//! one file or command ──────┐
//! several files, or folders ┼─▶ Checker ─▶ fewest_flow::check ─▶ Output
//! a file, at every save ────┘
//! ```

mod args;
mod checker;
mod inputs;
mod output;
mod several;
mod watch;

use std::process::ExitCode;

use fewest_present::words::set_locale;

use crate::error::{Error, Result};
pub use args::Args;
use args::Target;
use checker::{Checker, Done};
use output::Output;

pub fn run(args: &Args) -> Result<ExitCode> {
    if args.json {
        // Errors are worded where they arise, and JSON is the same in every language.
        set_locale("en");
    }
    let output = Output::new(args.json);
    let code = check(args, &output);
    if let Err(Error::Message(words)) = &code {
        // An error that stops the whole command still gives each file its line of JSON.
        let mut files: Vec<_> = args.paths().into_iter().map(Some).collect();
        files.extend(files.is_empty().then_some(None));
        for file in files {
            output.json(&args.unchecked(file, Some(words.clone())).summary);
        }
    }
    output.finish()?;
    code.map(ExitCode::from)
}

fn check(args: &Args, output: &Output) -> Result<u8> {
    let target = args.target()?;
    let mut checker = Checker::new(args, output)?;
    match target {
        Target::One(file) => Ok(output.conclude(&checker.check(file, None))),
        Target::Watched(file) => watch::run(file, &mut checker),
        Target::Several(paths) => Ok(several::run(&paths, &mut checker)),
    }
}
