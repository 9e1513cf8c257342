//! A mistake on the command line, put into the user's language from what clap knows of it.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use fewest_present::messages::printable;
use fewest_present::t;

/// `None` for help and the version, which clap also hands over as errors.
pub fn message(error: &Error, verb: Option<&str>) -> Option<String> {
    let context = |kind| match error.get(kind) {
        Some(ContextValue::Strings(list)) => printable(list.join(", ")),
        value => value.map(printable).unwrap_or_default(),
    };
    let (arg, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let problem = match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion => return None,
        ErrorKind::InvalidValue if value.is_empty() => t!("usage.no_value", arg),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            t!("usage.bad_value", arg, value)
        }
        ErrorKind::TooManyValues => t!("usage.extra_value", arg, value),
        ErrorKind::UnknownArgument => t!("usage.unknown", arg),
        ErrorKind::MissingRequiredArgument => t!("usage.missing", arg),
        ErrorKind::ArgumentConflict => match context(ContextKind::PriorArg) {
            other if other == arg => t!("usage.twice", arg),
            other => t!("usage.conflict", arg, other),
        },
        ErrorKind::InvalidSubcommand => {
            t!("usage.unknown_verb", verb = context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => t!("usage.no_verb"),
        ErrorKind::InvalidUtf8 => t!("usage.not_text"),
        // No flag here needs an `=` or a fixed number of values.
        _ => t!("usage.other"),
    };
    let hints = [
        ("usage.choices", ContextKind::ValidValue),
        ("usage.choices", ContextKind::ValidSubcommand),
        ("usage.similar", ContextKind::SuggestedValue),
        ("usage.similar", ContextKind::SuggestedArg),
        ("usage.similar", ContextKind::SuggestedSubcommand),
    ];
    let hints = hints.map(|(key, kind)| (key, context(kind))).into_iter();
    let hints = hints.filter(|(_, list)| !list.is_empty()).map(|(key, list)| t!(key, list));
    let command = verb.map_or("fewest".into(), |verb| format!("fewest {verb}"));
    let lines = [problem].into_iter().chain(reason(error)).chain(hints);
    Some(Vec::from_iter(lines.chain([t!("usage.help", command)])).join("\n  "))
}

/// Why a value was refused. Our own parsers already say it in the user's language.
fn reason(error: &Error) -> Option<String> {
    let source = error.source()?;
    Some(match source.downcast_ref().map(ParseIntError::kind) {
        Some(IntErrorKind::PosOverflow) => t!("usage.too_large"),
        Some(_) => t!("usage.whole_number"),
        None => printable(source),
    })
}
