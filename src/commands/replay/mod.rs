//! `fewest replay`: watch the best moves, or one's own and have them judged.

mod moves;
mod watch;

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use fewest_puzzles::{cards::Board, robot::Map};
use rust_i18n::t;

use crate::cli::PuzzleName;
use crate::draw::{self, Draw, Replay, Verdict, film, screen::Screen};
use crate::error::{Error, Result, exit_code};
use crate::input::{self, Input};
use crate::progress::Progress;
use crate::save;
use crate::style::inert;
use moves::{MAX_MOVES, Refusal};

/// The most of an unknown word that an error quotes.
const QUOTED: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: input::Args,
    #[arg(long)]
    moves: Option<String>,
    #[arg(long, value_name = "FILE.svg|FILE.html")]
    out: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    match args.input.puzzle {
        PuzzleName::Cards => replay::<Board>(args, &t!("replay.cards_moves")),
        PuzzleName::Robot => replay::<Map>(args, &t!("replay.robot_moves")),
    }
}

fn replay<P: Draw + Input>(args: &Args, known_moves: &str) -> Result<ExitCode> {
    // What is quick to refuse comes before the solver, which may take seconds.
    let file = args.out.as_deref().map(File::named).transpose()?;
    let given = args.moves.as_deref().map(moves::parse).transpose();
    let given = given.map_err(|refusal| unreadable(refusal, known_moves))?;
    let start: P = args.input.load()?;
    let size = start.size();
    if file.is_some() && size.rows.max(size.cols) > film::MAX_SIDE {
        return Err(Error::message(t!("replay.too_large", size = size, limit = film::MAX_SIDE)));
    }
    let limit = if file.is_some() { film::MAX_MOVES } else { MAX_MOVES };
    let (replay, verdict) = match given {
        Some(moves) => judged(&start, &moves, limit)?,
        None => best(&start, limit)?,
    };

    let mut out = BufWriter::new(anstream::stdout());
    let mut report = verdict.lines();
    if let Some(file) = file {
        file.write(&replay, &verdict, args.input.file())?;
        report.push(t!("replay.saved", path = inert(file.path.display())).into());
    } else if let Some(screen) = Screen::open()? {
        watch::animate(&screen, &replay, &verdict)?;
    } else {
        watch::print(&mut out, &replay)?;
    }
    writeln!(out, "{}", report.join("\n"))?;
    out.flush()?;
    Ok(exit_code(verdict.finished))
}

fn unreadable(refusal: Refusal, known: &str) -> Error {
    Error::message(match refusal {
        Refusal::Unknown { number, word } => {
            let word = inert(word.chars().take(QUOTED).collect::<String>());
            t!("replay.unknown_move", number = number, word = word, known = known)
        }
        Refusal::TooMany => t!("replay.too_many_given", limit = MAX_MOVES),
    })
}

fn best<P: Draw>(start: &P, limit: usize) -> Result<(Replay<P>, Verdict)> {
    let progress = Progress::start();
    let route = start.solve_with_progress(&|share| progress.report(share));
    let best = route.as_ref().map(|route| route.len());
    within(best.unwrap_or(0), limit)?;
    let replay = Replay::of(start, route.iter().flat_map(|route| route.iter()));
    let verdict = Verdict::brief(&replay, best);
    Ok((replay, verdict))
}

fn judged<P: Draw>(start: &P, moves: &[P::Move], limit: usize) -> Result<(Replay<P>, Verdict)> {
    let replay = Replay::of(start, moves.iter().copied());
    within(replay.frames().len(), limit)?;
    let _spinner = Progress::start();
    let mut verdict = Verdict::full(&replay, P::fewest);
    let spare = moves.len() - replay.frames().len();
    if verdict.finished && spare > 0 {
        verdict.sentences.push(t!("replay.spare", moves = draw::moves(spare)).into());
    }
    Ok((replay, verdict))
}

fn within(count: usize, limit: usize) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    let (file, terminal) = (film::MAX_MOVES, MAX_MOVES);
    Err(Error::message(t!("replay.too_long", count = count, file = file, terminal = terminal)))
}

/// Where `--out` goes.
struct File<'a> {
    path: &'a Path,
    is_page: bool,
}

impl<'a> File<'a> {
    fn named(path: &'a Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Self { path, is_page: false }),
            Some("html" | "htm") => Ok(Self { path, is_page: true }),
            _ => Err(Error::message(t!("replay.extension", path = inert(path.display())))),
        }
    }

    /// A page is made to be shared, so it shows the name of `source` and not its folders.
    fn write<P: Draw>(
        &self,
        replay: &Replay<P>,
        verdict: &Verdict,
        source: Option<&Path>,
    ) -> Result<()> {
        let source = source.and_then(Path::file_name).map(|name| inert(name.display()));
        let text = if self.is_page {
            film::html(replay, verdict, source.as_deref())
        } else {
            film::svg(replay, verdict)
        };
        save::whole(self.path, &text.map_err(askama::Error::into_io_error)?)
    }
}
