//! `fewest play`: solve a puzzle by keyboard, against the best score.

mod session;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use fewest_flow::game::{Controls, Game};
use fewest_present::input::{Input, error};
use fewest_present::replay::LISTED_WASTE;
use fewest_present::t;
use fewest_puzzles::{BoardError, Reader, cards, robot};

use super::generate;
use crate::error::{Error, Result, exit_code};
use crate::input::{self, PuzzleName, memory};
use crate::progress::Progress;
use crate::screen::Screen;
use session::{Leave, Session};

const CARDS_SIDE: usize = 4;
const PAIRS: usize = 4;
const ROBOT_SIDE: usize = 8;
/// Fresh seeds stay short enough to type again.
const SEEDS: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(mut_arg("input", |input| input.help(t!("help.play.input"))))]
pub struct Args {
    #[command(flatten)]
    input: input::Args,
    #[arg(long, value_name = "N", help = t!("help.play.seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", help = t!("help.play.pairs"))]
    pairs: Option<usize>,
    #[arg(long, value_name = "N", help = t!("help.play.size"))]
    size: Option<usize>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    if !io::stdout().is_terminal() {
        return Err(needs_terminal());
    }
    if args.input.is_given() && (args.seed.is_some() || args.pairs.or(args.size).is_some()) {
        return Err(t!("play.flags_with_input").into());
    }
    let flags = args.input.flags.reader(args.input.puzzle)?;
    // With an input, the flags describe it, and not the boards that come after it.
    let flags = if args.input.is_given() { Reader::default() } else { flags };
    let (size, pairs) = (args.size, args.pairs);
    match args.input.puzzle {
        PuzzleName::Cards => play(args, move |seed| {
            let side = size.unwrap_or(CARDS_SIDE);
            let pairs = pairs.unwrap_or((side.saturating_pow(2) / 2).clamp(1, PAIRS));
            let board = cards::generate(cards::Kind::Random, side, pairs, seed)?;
            let row = |row| Vec::from_iter((0..side).map(|col| board.number((row, col).into())));
            let rows = Vec::from_iter((0..side).map(row));
            Ok(cards::Board::new(&rows, flags.cursor.unwrap_or(board.cursor()))?)
        }),
        PuzzleName::Robot if pairs.is_some() => Err(t!("gen.pairs_for_cards").into()),
        PuzzleName::Robot => play(args, move |seed| {
            // The route on a random map is usually too obvious to make a game.
            let map = generate::map(robot::Kind::Hard, size.unwrap_or(ROBOT_SIDE), seed)?;
            Ok(map
                .with_ends(flags.start.unwrap_or(map.robot()), flags.goal.unwrap_or(map.goal()))?)
        }),
    }
}

fn play<P: Controls + Input>(
    args: &Args,
    generate: impl Fn(u64) -> Result<P> + Copy + Send + 'static,
) -> Result<ExitCode> {
    let given = args.input.is_given().then(|| args.input.load()).transpose()?;
    let first_seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % SEEDS);
    let progress = Progress::start();
    let start: P = given.map_or_else(|| generate(first_seed), Ok)?;
    memory::require(start.memory())?;
    let mut sessions = vec![Session::new(Game::new(&start, &|share| progress.report(share)))];
    drop(progress);

    let seed = move |index: usize| first_seed.wrapping_add(index as u64);
    let has_route = sessions[0].game.best.is_some();
    let played = has_route.then(|| play_on_screen(&mut sessions, move |at| generate(seed(at))));
    for (index, session) in sessions.into_iter().enumerate() {
        let is_known = index == 0 && (args.input.is_given() || args.seed.is_some());
        if index > 0 {
            writeln!(anstream::stdout())?;
        }
        write_summary(session)?;
        if !is_known {
            writeln!(anstream::stdout(), "{}", t!("play.again", seed = seed(index)))?;
        }
    }
    played.transpose().map(|_| exit_code(has_route))
}

/// Plays the last of `sessions`, and adds one whenever the player asks, by `generate(index)`.
fn play_on_screen<P: Controls>(
    sessions: &mut Vec<Session<P>>,
    generate: impl Fn(usize) -> Result<P> + Copy + Send + 'static,
) -> Result<()> {
    let screen = Screen::open()?.ok_or_else(needs_terminal)?;
    loop {
        let index = sessions.len();
        let next = move || generate(index).map(|start| Game::new(&start, &|_| {}));
        let session = &mut sessions[index - 1];
        if session.game.best.is_none() || session.run(&screen)? == Leave::Quit {
            return Ok(());
        }
        let Some(game) = session.wait_for(&screen, next)? else { return Ok(()) };
        sessions.push(Session::new(game?));
    }
}

/// The screen has gone, so the moves are left where they can be copied for `replay`. They come
/// first, in case the player will not wait for the rest.
fn write_summary<P: Controls>(Session { mut game, review }: Session<P>) -> io::Result<()> {
    let write = |line: String| writeln!(anstream::stdout(), "{line}");
    game.clear_notices();
    let replay = game.replay();
    replay.after(0).groups(replay.frames().iter().map(|frame| frame.step)).try_for_each(write)?;
    let spinner = Progress::start();
    let review = review.unwrap_or_else(|| game.review());
    drop(spinner);
    review.lines(LISTED_WASTE).into_iter().try_for_each(write)
}

impl From<BoardError> for Error {
    fn from(error: BoardError) -> Self {
        Self::Message(error::invalid(&error, ""))
    }
}

fn needs_terminal() -> Error {
    Error::Message(t!("play.needs_terminal"))
}
