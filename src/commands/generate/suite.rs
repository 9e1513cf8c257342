//! `gen --kind suite`: a fixed list of tests, each with a note that says what it tests.

use std::io::{self, Write};

use fewest_judge::{Case, Problem};
use fewest_present::input::{Format, Input};
use fewest_present::words::set_locale;
use fewest_present::{report, t};

use super::{Args, Folder};
use crate::error::{Error, Result};

pub fn write<P: Problem + Input>(args: &Args) -> Result<()> {
    if args.count.is_some() || args.pairs.is_some() || args.size.is_some() {
        return Err(Error::Message(t!("gen.suite_is_fixed")));
    }
    let (suite, mut out) = (P::suite(), io::stdout().lock());
    if let Some(path) = &args.out {
        let folder = Folder::new(path, suite.len() as u64)?;
        // The files come first, so that a closed pipe cannot cut them short.
        for (number, Case { input, .. }) in (1..).zip(suite) {
            folder.write(number, input, input.answer())?;
        }
        for (number, Case { notes, .. }) in (1..).zip(suite) {
            writeln!(out, "{}  {}", folder.stem(number), report::note(notes))?;
        }
        return Ok(());
    }
    if args.format == Format::Json {
        set_locale("en");
    }
    for (number, Case { notes, input }) in (1..).zip(suite) {
        let (note, answer) = (report::note(notes), input.answer());
        if number > 1 && (args.format == Format::Site || !args.format.is_one_line()) {
            writeln!(out)?;
        }
        let is_commented = args.format == Format::Site;
        if is_commented {
            writeln!(out, "# {number}. {note}")?;
        }
        args.format.write(&mut out, input, &[("answer", answer.into()), ("note", note.into())])?;
        writeln!(out)?;
        if is_commented {
            writeln!(out, "# {}", t!("gen.answer", answer = answer))?;
        }
    }
    Ok(())
}
