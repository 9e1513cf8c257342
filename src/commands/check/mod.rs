//! `fewest check`: runs solutions on many inputs, and reports a small one that breaks each.
//!
//! ```text
//! one file or command ─┐
//! several, by folder ──┼─▶ Checker: prepare ─▶ Sitting: search, or run the inputs ─▶ Summary
//! watch, by saves ─────┘
//! ```

mod args;
mod checker;
mod folder;
mod inputs;
mod keep;
mod output;
mod saves;
mod several;
mod sitting;
mod summary;
mod watch;

use std::process::ExitCode;

use fewest_present::words::set_locale;

use crate::error::{Error, Result};
pub use args::Args;
use args::Target;
use checker::Checker;
use output::Output;
use summary::Summary;

pub fn run(args: &Args) -> Result<ExitCode> {
    if args.json {
        // Errors are worded where they arise, and JSON is the same in every language.
        set_locale("en");
    }
    let output = Output::new(args.json);
    let code = check(args, &output);
    if let Err(Error::Message(words)) = &code {
        // What stops them all is each one's error.
        let mut files: Vec<_> = args.paths().into_iter().map(Some).collect();
        files.extend(files.is_empty().then_some(None));
        for file in files {
            output.json(&Summary::unjudged(args.puzzle(), file, Some(words.clone())).json)?;
        }
    }
    code.map(ExitCode::from)
}

fn check(args: &Args, output: &Output) -> Result<u8> {
    let target = args.target()?;
    let mut checker = Checker::new(args, output, !matches!(target, Target::Several(_)))?;
    match target {
        Target::One(submission) => {
            let summary = checker.check_alone(&submission)?;
            output.conclude(&summary)?;
            Ok(summary.code)
        }
        Target::Watched(file) => watch::run(file, &mut checker),
        Target::Several(paths) => Ok(several::run(&paths, &mut checker)?),
    }
}
