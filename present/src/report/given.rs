//! The report on inputs that the user gave: all that was printed, and then the verdict.

use fewest_judge::{InvalidInput, Outcome, Stop, Trial};

use super::{Block, Context, Paste, Report, Reported, Span, Status, Tone, failure, time};

/// `pass` is the last input that passed. A failing one is shown as `paste`.
pub fn given<P: Reported>(
    outcome: &Outcome<P>,
    pass: Option<&Trial<P>>,
    paste: Option<&Paste>,
    context: &Context,
) -> Report<P> {
    let Outcome { finding, coverage, stop, .. } = outcome;
    let (cases, elapsed) = (coverage.cases(), time(context.elapsed));
    let headline = |tone, key: &str| Block::Headline(Span(tone, t!(key, cases, time = elapsed)));
    let (prints, verdict) = match (finding.as_ref().zip(paste), pass, stop) {
        (Some((finding, paste)), ..) => {
            let mut verdict = failure::failure(finding, cases, paste, context);
            verdict.extend(failure::trace(&finding.trial, context));
            (&finding.trial.run.prints, verdict)
        }
        (.., Some(Stop::Interrupted)) => {
            return vec![headline(Tone::Strong, "check.headline.interrupted")];
        }
        (.., Some(Stop::OutOfTime)) => {
            return vec![
                headline(Tone::Strong, "check.headline.inconclusive"),
                Block::text(t!("given.busy")),
            ];
        }
        (_, Some(pass), None) if cases == 1 => {
            let row =
                |label: String| vec![label.into(), Span(Tone::Good, pass.expected.to_string())];
            let answers = Block::Table(vec![row(t!(P::FEWEST)), row(t!("check.your_answer"))]);
            (&pass.run.prints, vec![headline(Tone::Good, "given.right"), answers])
        }
        _ => return vec![headline(Tone::Good, "given.all_right")],
    };
    let prints = prints.trim_end();
    let printed = [Block::Heading(t!("given.prints")), Block::Verbatim(prints.into())];
    printed.into_iter().filter(|_| !prints.is_empty()).chain(verdict).collect()
}

/// Whether the last counterexample is fixed, given the `outcome` of running it alone.
pub fn retried<P: Reported>(outcome: &Outcome<P>) -> Report<P> {
    let span = match outcome.finding.as_ref().map(|finding| &finding.trial) {
        Some(trial) => {
            let verdict = Status::from(trial.verdict()).label();
            let how = trial
                .got()
                .map_or(verdict, |got| t!("watch.answers", got, expected = trial.expected));
            Span(Tone::Bad, t!("watch.not_fixed", how))
        }
        None if outcome.stop.is_some() => return Vec::new(),
        None => Span(Tone::Good, t!("watch.fixed")),
    };
    vec![Block::Headline(span)]
}

/// Why an input is refused.
pub fn invalid_input(invalid: &InvalidInput) -> String {
    let reason = match invalid {
        InvalidInput::Size { found, sides } => {
            let [from, to] = [sides.start(), sides.end()].map(|side| format!("{side}x{side}"));
            let sizes = if from == to { to } else { t!("check.range", from, to) };
            t!("given.size", found, sizes)
        }
        InvalidInput::Label { found, max } => t!("given.label", found, max),
        InvalidInput::NoCards => t!("given.no_cards"),
        InvalidInput::OwnEnds => t!("given.own_ends"),
        InvalidInput::NoRoute => t!("given.no_route"),
    };
    t!("given.refused", reason)
}
