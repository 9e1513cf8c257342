//! The command line: the verbs, the flags that they all share, and help in the user's language.

use std::env;
use std::process::ExitCode;

use clap::builder::{Arg, ArgAction, Command};
use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use fewest_present::t;

use crate::commands::{check, completions, generate, play, replay, solve};
use crate::error::{Error, Result};
use crate::usage;

#[derive(Parser)]
#[command(version, disable_help_flag = true, disable_version_flag = true)]
#[command(disable_help_subcommand = true)]
pub struct Cli {
    #[command(subcommand)]
    verb: Verb,
    #[arg(long, global = true, ignore_case = true, value_name = "en|ko", display_order = 100)]
    lang: Option<Locale>,
    #[arg(long, global = true, value_name = "auto|always|never", display_order = 100)]
    color: Option<ColorChoice>,
}

#[derive(Subcommand)]
enum Verb {
    Check(check::Args),
    Solve(solve::Args),
    Gen(generate::Args),
    Replay(replay::Args),
    Play(play::Args),
    Completions(completions::Args),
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
            Verb::Completions(args) => completions::run(&args, command()),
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
    fewest_present::words::set_locale(if korean { "ko" } else { "en" });
    let color = value_of("--color", &words).unwrap_or(ColorChoice::Auto);
    match color {
        ColorChoice::Auto => {}
        ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
        ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
    }
    let matches = command().color(color).try_get_matches();
    matches.and_then(|matches| Cli::from_arg_matches(&matches)).map_err(|error| {
        let verb = words.iter().find(|word| Verb::has_subcommand(word));
        usage::words(&error, verb.map(String::as_str)).map_or_else(|| error.exit(), Error::Message)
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
pub fn command() -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let help = Arg::new("help").short('h').long("help").global(true).action(ArgAction::Help);
    let root = Cli::command().args([help, version].map(|flag| flag.display_order(100)));
    describe(root).mut_subcommands(describe)
}

/// Takes a verb's words from the catalogue: `help.VERB.about`, `help.VERB.example`, and for each
/// argument `help.VERB.NAME`, or `help.shared.NAME` where verbs have it in common.
fn describe(command: Command) -> Command {
    let verb = command.get_name().to_owned();
    let words = |name: &str| {
        let own = format!("help.{verb}.{name}");
        // A key that is not in the catalogue comes back as it is.
        match t!(own) {
            found if found != own => found,
            _ => t!(format!("help.shared.{name}")),
        }
    };
    let mut positions = 0..;
    command
        .about(words("about"))
        .after_help(format!("{}\n  {}", words("example_heading"), words("example")))
        .help_template(words("template"))
        .subcommand_help_heading(words("verbs_heading"))
        .mut_args(|arg| {
            // Under a heading of ours, clap would sort the arguments by name.
            let (arg, heading) = match arg.is_positional() {
                true => (arg.display_order(positions.next()), "arguments_heading"),
                false => (arg, "options_heading"),
            };
            let help = words(arg.get_id().as_str());
            // The catalogue names the values and defaults, where clap would add English.
            let has_value = arg.get_action().takes_values();
            let arg = arg.hide_possible_values(has_value).hide_default_value(has_value);
            arg.help(help).help_heading(words(heading))
        })
}
