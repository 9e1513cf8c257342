//! `fewest replay`: watch the best moves, or one's own and have them judged.

mod player;

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use fewest_present::film::{self, Animate};
use fewest_present::input::Input;
use fewest_present::messages::printable;
use fewest_present::replay::moves::{self, MAX_MOVES};
use fewest_present::replay::{LISTED_WASTE, Replay, Review, move_count};
use fewest_present::t;
use fewest_present::text::Draw;
use fewest_puzzles::{cards::Board, robot::Map};

use crate::error::{Result, exit_code, unless_closed};
use crate::input::{self, PuzzleName};
use crate::progress::Progress;
use crate::save;
use crate::screen::Screen;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: input::Args,
    #[arg(long, help = t!("help.replay.moves"))]
    moves: Option<String>,
    #[arg(long, value_name = "FILE.svg|FILE.html", help = t!("help.replay.out"))]
    out: Option<PathBuf>,
    #[arg(long, value_name = "N", help = t!("help.replay.step"))]
    step: Option<usize>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    match args.input.puzzle {
        PuzzleName::Cards => replay::<Board>(args, &t!("replay.cards_moves")),
        PuzzleName::Robot => replay::<Map>(args, &t!("replay.robot_moves")),
    }
}

fn replay<P: Draw + Animate + Input>(args: &Args, known_moves: &str) -> Result<ExitCode> {
    // What is quick to refuse comes before the solver, which may take seconds.
    let file = args.out.as_deref();
    let is_page = file.map_or(Ok(false), |path| check_out(path, args))?;
    let given = args.moves.as_deref().map(|text| moves::parse(text, known_moves)).transpose()?;
    let start: P = args.input.load()?;
    let size = start.size();
    if file.is_some() && size.rows.max(size.cols) > film::MAX_SIDE {
        return Err(t!("replay.too_large", size, limit = film::MAX_SIDE).into());
    }
    let limit = if file.is_some() && args.step.is_none() { film::MAX_MOVES } else { MAX_MOVES };
    let (mut replay, mut review) = match given {
        Some(moves) => judged(&start, &moves, limit)?,
        None => best(&start, limit)?,
    };
    let (code, count) = (exit_code(replay.end().is_solved()), replay.frames().len());
    match args.step {
        Some(step) if step > count => {
            return Err(t!("replay.step_past_end", step, count).into());
        }
        Some(step) if step == 0 || step < count => {
            replay.truncate(step);
            review = review.until(step);
        }
        _ => {}
    }

    let mut out = BufWriter::new(anstream::stdout());
    let mut report = review.lines(LISTED_WASTE);
    if let Some(path) = file {
        // A page is made to be shared, so it shows the input's name and not its folders.
        let source = args.input.file().and_then(Path::file_name).map(|it| printable(it.display()));
        let text = match args.step {
            _ if is_page => film::html(&replay, &review, source.as_deref()),
            Some(_) => film::still(&replay, &review),
            None => film::svg(&replay, &review),
        };
        save::whole(path, &text)?;
        report.push(t!("replay.saved", path = printable(path.display())));
    } else if args.step.is_some() {
        unless_closed(player::print_end(&mut out, &replay, &review))?;
    } else if let Some(screen) = Screen::open()? {
        player::animate(&screen, &replay, &review)?;
    } else {
        unless_closed(player::print(&mut out, &replay, &review))?;
    }
    let written = report.iter().try_for_each(|line| writeln!(out, "{line}"));
    unless_closed(written.and_then(|()| out.flush()))?;
    Ok(code)
}

fn best<P: Draw>(start: &P, limit: usize) -> Result<(Replay<P>, Review)> {
    let progress = Progress::start();
    let route = start.solve_with_progress(&|share| progress.report(share));
    let best = route.as_ref().map(|route| route.len());
    within(best.unwrap_or(0), limit)?;
    let replay = Replay::of(start, route.iter().flatten());
    let review = Review::brief(&replay, best);
    Ok((replay, review))
}

fn judged<P: Draw>(start: &P, moves: &[P::Move], limit: usize) -> Result<(Replay<P>, Review)> {
    let replay = Replay::of(start, moves.iter().copied());
    within(replay.frames().len(), limit)?;
    let _spinner = Progress::start();
    let mut review = Review::full(&replay);
    let spare = moves.len() - replay.frames().len();
    if replay.end().is_solved() && spare > 0 {
        review.sentences.push(t!("replay.spare", moves = move_count(spare)));
    }
    Ok((replay, review))
}

fn within(count: usize, limit: usize) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    let (file, terminal) = (film::MAX_MOVES, MAX_MOVES);
    Err(t!("replay.too_long", count, file, terminal).into())
}

/// Refuses an `--out` that cannot be used. Says whether it names a page, and not a picture.
fn check_out(path: &Path, args: &Args) -> Result<bool> {
    let is_page = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("svg") => false,
        _ if args.step.is_some() => return Err(t!("replay.step_on_page").into()),
        Some("html" | "htm") => true,
        _ => return Err(t!("replay.extension", path = printable(path.display())).into()),
    };
    save::check_replaceable(path, save::Kind::Replay, args.input.file().as_slice())?;
    Ok(is_page)
}
