//! The command line: the verbs, the flags that they all share, and help in the user's language.

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::{Arg, ArgAction, Command};
use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use fewest_present::t;

use crate::commands::{check, generate, play, replay, solve};
use crate::error::{Error, Result};
use crate::usage;

/// The first official example of cards, as a shell takes it.
const SAMPLE: &str = r#"cards "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], 1, 0""#;

#[derive(Parser)]
#[command(version, disable_help_flag = true, disable_version_flag = true)]
#[command(disable_help_subcommand = true)]
#[command(about = t!("help.fewest.about"), after_help = example(format!("solve {SAMPLE}")))]
pub struct Cli {
    #[command(subcommand)]
    verb: Verb,
    #[arg(long, global = true, ignore_case = true, value_name = "en|ko", display_order = 100)]
    #[arg(help = t!("help.shared.lang"))]
    lang: Option<Locale>,
    #[arg(long, global = true, value_name = "auto|always|never", display_order = 100)]
    #[arg(help = t!("help.shared.color"))]
    color: Option<ColorChoice>,
}

#[derive(Subcommand)]
enum Verb {
    #[command(about = t!("help.check.about"), after_help = example(t!("help.check.example")))]
    Check(check::Args),
    #[command(about = t!("help.solve.about"), after_help = example(format!("solve {SAMPLE}")))]
    Solve(solve::Args),
    #[command(about = t!("help.gen.about"))]
    #[command(after_help = example("gen robot --kind maze --size 11 --format digits"))]
    Gen(generate::Args),
    #[command(about = t!("help.replay.about"), after_help = example(format!("replay {SAMPLE}")))]
    Replay(replay::Args),
    #[command(about = t!("help.play.about"), after_help = example("play cards"))]
    Play(play::Args),
    #[command(about = t!("help.completions.about"), after_help = example("completions bash"))]
    Completions {
        #[arg(ignore_case = true, help = t!("help.completions.shell"))]
        shell: Shell,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Locale {
    En,
    Ko,
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        match self.verb {
            Verb::Check(args) => check::run(&args),
            Verb::Solve(args) => solve::run(&args),
            Verb::Gen(args) => generate::run(&args),
            Verb::Replay(args) => replay::run(&args),
            Verb::Play(args) => play::run(&args),
            Verb::Completions { shell } => {
                // Into a buffer, because the generator panics on a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut command(), "fewest", &mut script);
                io::stdout().write_all(&script)?;
                Ok(ExitCode::SUCCESS)
            }
        }
    }
}

/// Reads the arguments, and sets the language and colours. Help ends here.
pub fn parse() -> Result<Cli> {
    // Help and errors must be in the right language, even where clap stops before `--lang`.
    let words = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let words: Vec<_> = words.take_while(|word| word != "--").collect();
    let korean = match value_of("--lang", &words) {
        Some(language) => matches!(language, Locale::Ko),
        None => sys_locale::get_locale().is_some_and(|it| it.split('-').next() == Some("ko")),
    };
    fewest_present::messages::set_locale(if korean { "ko" } else { "en" });
    let color = value_of("--color", &words).unwrap_or(ColorChoice::Auto);
    match color {
        ColorChoice::Auto => {}
        ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
        ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
    }
    let matches = command().color(color).try_get_matches();
    matches.and_then(|matches| Cli::from_arg_matches(&matches)).map_err(|error| {
        let verb = words.iter().find(|word| Verb::has_subcommand(word));
        usage::message(&error, verb.map(String::as_str))
            .map_or_else(|| error.exit(), Error::Message)
    })
}

fn value_of<T: ValueEnum>(flag: &str, words: &[String]) -> Option<T> {
    words.iter().enumerate().rev().find_map(|(at, word)| {
        let value = match word.strip_prefix(flag)? {
            "" => words.get(at + 1)?,
            rest => rest.strip_prefix('=')?,
        };
        T::from_str(value, true).ok()
    })
}

/// The whole command line, described in the user's language.
fn command() -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let help = Arg::new("help").short('h').long("help").global(true).action(ArgAction::Help);
    let flags = [help.help(t!("help.shared.help")), version.help(t!("help.shared.version"))];
    let root = Cli::command().args(flags.map(|flag| flag.display_order(100)));
    translate(root).mut_subcommands(translate)
}

fn example(arguments: impl ToString) -> String {
    t!("help.shared.example", arguments)
}

/// Replaces the English that clap itself adds to a help page.
fn translate(command: Command) -> Command {
    let mut positions = 0..;
    command
        .help_template(t!("help.shared.template"))
        .subcommand_help_heading(t!("help.shared.verbs_heading"))
        .mut_args(|arg| {
            // Under a heading of ours, clap would sort the arguments by name.
            let (arg, heading) = match arg.is_positional() {
                true => (arg.display_order(positions.next()), t!("help.shared.arguments_heading")),
                false => (arg, t!("help.shared.options_heading")),
            };
            // Each argument's help already names its values and its default.
            let has_value = arg.get_action().takes_values();
            arg.hide_possible_values(has_value).hide_default_value(has_value).help_heading(heading)
        })
}
