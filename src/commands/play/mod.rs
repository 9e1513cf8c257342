//! `fewest play`: solve a puzzle by keyboard, against the best score.

mod controls;
mod game;
mod session;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use fewest_present::t;
use fewest_puzzles::{BoardError, cards, robot};

use crate::error::{Error, Result, exit_code};
use crate::input;
use crate::input::PuzzleName;
use crate::progress::Progress;
use crate::screen::Screen;
use controls::Controls;
use fewest_present::input::{Input, complaint};
use fewest_present::{replay::Review, text};
use game::{Game, Plan};
use session::Session;

const CARDS_SIDE: usize = 4;
const PAIRS: usize = 4;
const ROBOT_SIDE: usize = 8;
/// Fresh seeds stay short enough to type again.
const SEEDS: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: input::Args,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "N")]
    pairs: Option<usize>,
    #[arg(long, value_name = "N")]
    size: Option<usize>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    if !io::stdout().is_terminal() {
        return Err(needs_terminal());
    }
    if args.input.is_given() && (args.seed.is_some() || args.pairs.or(args.size).is_some()) {
        return Err(Error::Message(t!("play.flags_with_input")));
    }
    let flags = args.input.flags.reader(args.input.puzzle)?;
    match args.input.puzzle {
        PuzzleName::Cards => play(args, |seed| {
            let side = args.size.unwrap_or(CARDS_SIDE);
            let pairs = args.pairs.unwrap_or((side.saturating_pow(2) / 2).clamp(1, PAIRS));
            let board = cards::generate(cards::Kind::Random, side, pairs, seed)?;
            let row = |row| Vec::from_iter((0..side).map(|col| board.number((row, col).into())));
            let rows = Vec::from_iter((0..side).map(row));
            Ok(cards::Board::new(&rows, flags.cursor.unwrap_or(board.cursor()))?)
        }),
        PuzzleName::Robot if args.pairs.is_some() => Err(Error::Message(t!("gen.pairs_for_cards"))),
        PuzzleName::Robot => play(args, |seed| {
            // On a random map, the way is seldom worth a thought.
            let map = robot::generate(robot::Kind::Hard, args.size.unwrap_or(ROBOT_SIDE), seed)?;
            Ok(map
                .with_ends(flags.start.unwrap_or(map.robot()), flags.goal.unwrap_or(map.goal()))?)
        }),
    }
}

fn play<P: Controls + Input>(args: &Args, generate: impl Fn(u64) -> Result<P>) -> Result<ExitCode> {
    let given = args.input.is_given().then(|| args.input.load()).transpose()?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % SEEDS);
    let progress = Progress::start();
    let start: P = given.map_or_else(|| generate(seed), Ok)?;
    let plan = start.solve_with_progress(&|share| progress.report(share)).as_ref().map(Plan::along);
    drop(progress);

    let (mut game, best) = (Game::new(&start), plan.as_ref().map(|plan| plan.left));
    if let Some(plan) = plan {
        Session::run(Screen::open()?.ok_or_else(needs_terminal)?, &mut game, plan)?;
        game.forget_illegal();
    }

    // The screen has gone, so the moves are left where they can be copied for `replay`.
    let mut lines = Review::brief(game.replay(), best).lines();
    lines.extend(text::move_list(&start, game.replay().frames().iter().map(|frame| frame.step)));
    if !args.input.is_given() && args.seed.is_none() {
        lines.push(t!("play.again", seed = seed));
    }
    writeln!(anstream::stdout(), "{}", lines.join("\n"))?;
    Ok(exit_code(best.is_some()))
}

impl From<BoardError> for Error {
    fn from(error: BoardError) -> Self {
        Self::Message(complaint::invalid(&error, "", &fewest_present::words::locale()))
    }
}

fn needs_terminal() -> Error {
    Error::Message(t!("play.needs_terminal"))
}
