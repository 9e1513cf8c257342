//! `fewest gen`: inputs to test with.

mod folder;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use fewest_judge::{Case, Problem};
use fewest_present::input::{Format, Input};
use fewest_present::messages::set_locale;
use fewest_present::{report, t};
use fewest_puzzles::{GenerateError, Puzzle, cards, robot};
use fewest_source::LANGUAGES;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::error::{Error, Result};
use crate::input::{PuzzleName, memory};
use crate::progress::Progress;
use folder::Folder;

const CONTEST_PAIRS: usize = 6;
const CARDS_SIDE: usize = 4;
const ROBOT_SIDE: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    #[arg(ignore_case = true, help = t!("help.shared.puzzle"))]
    puzzle: PuzzleName,
    #[arg(long, value_name = "N", help = t!("help.gen.count"))]
    count: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = 0, help = t!("help.gen.seed"))]
    seed: u64,
    #[arg(long, value_name = "N", help = t!("help.gen.pairs"))]
    pairs: Option<usize>,
    #[arg(long, value_name = "N", help = t!("help.gen.size"))]
    size: Option<usize>,
    #[arg(long, default_value = "random", ignore_case = true, help = t!("help.gen.kind"))]
    kind: Kind,
    #[arg(long, default_value = "json", ignore_case = true, value_parser = formats())]
    #[arg(help = t!("help.gen.format"))]
    format: Format,
    #[arg(long, value_name = "FOLDER", conflicts_with = "format", help = t!("help.gen.out"))]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    Random,
    Hard,
    Suite,
    Open,
    Rooms,
    Maze,
    Serpentine,
    Weave,
}

fn formats() -> impl TypedValueParser<Value = Format> {
    let plain = [
        ("json", Format::Json),
        ("site", Format::Site),
        ("digits", Format::Digits),
        ("stdin", Format::Stdin),
    ];
    let mut formats = Vec::from(plain.map(|(name, format)| (PossibleValue::new(name), format)));
    for language in LANGUAGES {
        let name = PossibleValue::new(language.name).aliases(language.aliases);
        formats.push((name, Format::Code(language.literal)));
    }
    PossibleValuesParser::new(formats.iter().map(|(value, _)| value.clone())).map(move |name| {
        formats.iter().find(|(value, _)| value.matches(&name, true)).expect("clap took it").1
    })
}

pub fn run(args: &Args) -> Result<ExitCode> {
    match args.puzzle {
        PuzzleName::Cards => boards(args),
        PuzzleName::Robot => maps(args),
    }?;
    Ok(ExitCode::SUCCESS)
}

fn boards(args: &Args) -> Result<()> {
    let side = args.size.unwrap_or(CARDS_SIDE);
    let most = (side.saturating_pow(2) / 2).clamp(1, CONTEST_PAIRS);
    let (kind, usual_pairs) = match args.kind {
        Kind::Random => (cards::Kind::Random, 1..=most),
        Kind::Hard => (cards::Kind::Hard, most..=most),
        Kind::Suite => return write_suite::<cards::Board>(args),
        _ => return Err(t!("gen.kind_for_robot").into()),
    };
    write_all(args, |rng| {
        let pairs = args.pairs.unwrap_or_else(|| rng.random_range(usual_pairs.clone()));
        if kind == cards::Kind::Hard {
            // The search solves many boards, and all with these pairs take the same memory.
            memory::require(cards::generate(cards::Kind::Random, side, pairs, 0)?.memory())?;
        }
        Ok(cards::generate(kind, side, pairs, rng.random())?)
    })
}

fn maps(args: &Args) -> Result<()> {
    if args.pairs.is_some() {
        return Err(t!("gen.pairs_for_cards").into());
    }
    let kind = match args.kind {
        Kind::Random => robot::Kind::Random,
        Kind::Hard => robot::Kind::Hard,
        Kind::Suite => return write_suite::<robot::Map>(args),
        Kind::Open => robot::Kind::Open,
        Kind::Rooms => robot::Kind::Rooms,
        Kind::Maze => robot::Kind::Maze,
        Kind::Serpentine => robot::Kind::Serpentine,
        Kind::Weave => robot::Kind::Weave,
    };
    write_all(args, |rng| map(kind, args.size.unwrap_or(ROBOT_SIDE), rng.random()))
}

/// A generated map, if there is the memory to make it.
pub fn map(kind: robot::Kind, side: usize, seed: u64) -> Result<robot::Map> {
    // A side past the limit has an error of its own.
    if side <= robot::MAX_SIDE {
        memory::require(kind.memory(side))?;
    }
    Ok(robot::generate(kind, side, seed)?)
}

fn write_all<P: Input>(args: &Args, generate: impl Fn(&mut Pcg64) -> Result<P>) -> Result<()> {
    let (count, mut rng) = (args.count.unwrap_or(1), Pcg64::seed_from_u64(args.seed));
    let folder = args.out.as_deref().map(|path| Folder::new(path, count)).transpose()?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let prints_to_terminal = folder.is_none() && io::stdout().is_terminal();
    let overall = if prints_to_terminal { Progress::default() } else { Progress::start() };
    for index in 0..count {
        let single = if prints_to_terminal { Progress::start() } else { Progress::default() };
        let report = |share| {
            single.report(share);
            overall.report((index as f64 + share) / count as f64);
        };
        report(0.0);
        let input = generate(&mut rng)?;
        let needs_answer = folder.is_some() || args.format == Format::Json;
        if needs_answer {
            memory::require(input.memory())?;
        }
        let answer = if needs_answer { input.fewest_with_progress(&report) } else { None };
        drop(single);
        if let Some(folder) = &folder {
            folder.write(index + 1, &input, answer.expect("every generated input has a route"))?;
            continue;
        }
        if index > 0 && !args.format.is_one_line() {
            writeln!(out)?;
        }
        args.format.write(&mut out, &input, &[("answer", answer.into())])?;
        writeln!(out)?;
        out.flush()?;
    }
    Ok(())
}

impl From<GenerateError> for Error {
    fn from(error: GenerateError) -> Self {
        Self::Message(match error {
            GenerateError::Side { min, max } => t!("gen.side", min, max),
            GenerateError::Pairs { max } => t!("gen.pairs", max),
            other => other.to_string(),
        })
    }
}

/// `--kind suite`: a fixed list of tests, each with a note that says what it tests.
fn write_suite<P: Problem + Input>(args: &Args) -> Result<()> {
    if args.count.is_some() || args.pairs.is_some() || args.size.is_some() {
        return Err(t!("gen.suite_is_fixed").into());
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
            writeln!(out, "# {}", t!("gen.answer", answer))?;
        }
    }
    Ok(())
}
