//! `fewest play`: solve a puzzle by keyboard, against the best score.

mod controls;
mod game;
mod session;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use fewest_puzzles::{GenerateError, cards, robot};
use rust_i18n::t;

use crate::cli::PuzzleName;
use crate::draw::{self, Verdict, screen::Screen};
use crate::error::{Error, Result, exit_code};
use crate::input::{self, Input};
use crate::progress::Progress;
use controls::Controls;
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
        return Err(Error::message(t!("play.flags_with_input")));
    }
    match args.input.puzzle {
        PuzzleName::Cards => {
            let side = args.size.unwrap_or(CARDS_SIDE);
            let pairs = args.pairs.unwrap_or((side.saturating_pow(2) / 2).clamp(1, PAIRS));
            play(args, |seed| cards::generate(cards::Kind::Random, side, pairs, seed))
        }
        PuzzleName::Robot if args.pairs.is_some() => Err(Error::message(t!("gen.pairs_for_cards"))),
        // On a random map, the way is seldom worth a thought.
        PuzzleName::Robot => play(args, |seed| {
            robot::generate(robot::Kind::Hard, args.size.unwrap_or(ROBOT_SIDE), seed)
        }),
    }
}

fn play<P: Controls + Input>(
    args: &Args,
    generate: impl Fn(u64) -> std::result::Result<P, GenerateError>,
) -> Result<ExitCode> {
    let given = args.input.is_given().then(|| args.input.load()).transpose()?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % SEEDS);
    let progress = Progress::start();
    let start: P = given.map_or_else(|| args.input.place(generate(seed)?), Ok)?;
    let plan = start.solve_with_progress(&|share| progress.report(share)).as_ref().map(Plan::along);
    drop(progress);

    let (mut game, best) = (Game::new(&start), plan.as_ref().map(|plan| plan.left));
    if let Some(plan) = plan {
        Session::run(Screen::open()?.ok_or_else(needs_terminal)?, &mut game, plan)?;
        game.forget_illegal();
    }

    // The screen has gone, so the moves are left where they can be copied for `replay`.
    let mut lines = Verdict::brief(game.replay(), best).lines();
    lines.extend(draw::move_list(&start, game.replay().frames().iter().map(|frame| frame.step)));
    if !args.input.is_given() && args.seed.is_none() {
        lines.push(t!("play.again", seed = seed).into());
    }
    writeln!(anstream::stdout(), "{}", lines.join("\n"))?;
    Ok(exit_code(best.is_some()))
}

fn needs_terminal() -> Error {
    Error::message(t!("play.needs_terminal"))
}
