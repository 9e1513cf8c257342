//! What faults, moves and tests are called.

use fewest_judge::{Cause, Diagnosis, Fault, Flaw, Observation};
use fewest_puzzles::Puzzle;

/// Its title, what it is, and what to change.
pub fn fault(fault: &Fault) -> [String; 3] {
    let words = |key: &str, moves: String| {
        ["title", "what", "change"].map(|part| t!(format!("{key}.{part}"), moves = moves))
    };
    match fault {
        Fault::Listed(name) | Fault::Unlisted(name) | Fault::LooksLike { name, .. } => {
            words(&format!("mistake.{name}"), String::new())
        }
        Fault::Moves(flaw, names) => {
            words(&format!("flaw.{}.{}", mover(&names[0]), self::flaw(*flaw)), moves(names))
        }
    }
}

/// A report gives a fault's id only if the JSON's `causes` has it too.
pub fn title(fault: &Fault, with_id: bool) -> String {
    let [title, ..] = self::fault(fault);
    match fault {
        Fault::Listed(id) if with_id => format!("{title} ({id})"),
        _ => title,
    }
}

/// The JSON's `causes` and `rules`. Scripts take the first of `causes` for the cause of the
/// counterexample, so it is empty unless some fault explains that input.
pub fn causes_and_rules<P: Puzzle>(diagnosis: &Diagnosis<P>) -> (Vec<&'static str>, Vec<String>) {
    let (mut causes, mut rules) = (Vec::new(), Vec::new());
    for fault in diagnosis.faults() {
        match fault {
            Fault::Listed(id) | Fault::LooksLike { id, .. } if diagnosis.has_cause() => {
                causes.push(*id)
            }
            Fault::Moves(kind @ (Flaw::Missing | Flaw::Unchecked), moves) => {
                rules.extend(moves.iter().map(|name| format!("{}:{name}", flaw(*kind))));
            }
            _ => {}
        }
    }
    (causes, rules)
}

/// A few words for a table on each cause and clue that the report has, and, if none explains the
/// counterexample, on what was seen.
pub fn short_titles<P: Puzzle>(diagnosis: &Diagnosis<P>) -> Vec<String> {
    let of_cause = |cause: &Cause| match &cause.fault {
        fault if cause.is_clue() => t!("check.short.clue", title = title(fault, false)),
        fault if !diagnosis.has_cause() => t!("check.short.elsewhere", title = title(fault, false)),
        Fault::Listed(id) | Fault::LooksLike { id, .. } => id.to_string(),
        fault => title(fault, false),
    };
    let seen = diagnosis.observations.iter().find_map(|observation| match *observation {
        Observation::NoRoute => Some(t!("check.short.no_route")),
        Observation::Capped { value } => Some(t!("check.short.capped", value = value)),
        Observation::Relabelled { .. } => Some(t!("check.short.relabelled")),
        Observation::FarTooHigh { .. } => Some(t!("check.short.far_too_high")),
        Observation::Only { name, .. } => {
            Some(t!("check.short.only", which = t!(format!("check.trait.{name}"))))
        }
        Observation::Tally { inputs, high, low, no_count, crashes } => {
            let failures = high.count + low.count + no_count + crashes;
            Some(t!("check.short.tally", failures = failures, inputs = inputs))
        }
        Observation::Bare | Observation::From { .. } => None,
    });
    let causes = diagnosis.causes.iter().chain(&diagnosis.elsewhere).map(of_cause);
    seen.filter(|_| diagnosis.causes.is_empty()).into_iter().chain(causes).collect()
}

fn flaw(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::Missing => "missing",
        Flaw::Unchecked => "unchecked",
        Flaw::ShortOfEdge => "short-of-edge",
        Flaw::InOneOf => "in-one-of",
        Flaw::Patchy => "patchy",
    }
}

/// As a learner thinks of them. Every kind has four moves, which together go by one name.
pub fn moves(names: &[String]) -> String {
    let kind = |name: &str| match name.split_once('-') {
        Some((lying, turn)) if turn.contains("cw") => format!("{lying}-turns"),
        Some((lying, _)) => format!("{lying}-slides"),
        None if name.starts_with("ctrl") => "ctrl".into(),
        None => "arrows".into(),
    };
    let mut words = Vec::new();
    for alike in names.chunk_by(|one, other| kind(one) == kind(other)) {
        match alike {
            [first, _, _, _] => words.push(t!(format!("move.{}", kind(first)))),
            _ => words.extend(alike.iter().map(|name| t!(format!("move.{name}")))),
        }
    }
    words.join("; ")
}

/// What a test of the suite is for, given its [`notes`](fewest_judge::Case::notes).
pub fn note(notes: &[&str]) -> String {
    let title = |note: &&str| match note.split_once(':') {
        Some((flaw, name)) => {
            Some(t!(format!("flaw.{}.{flaw}.title", mover(name)), moves = moves(&[name.into()])))
        }
        None => Some(t!(format!("mistake.{note}.title"))).filter(|it| !it.starts_with("mistake.")),
    };
    match notes.iter().map(title).collect::<Option<Vec<_>>>() {
        Some(titles) => t!("suite.catches", faults = titles.join(" / ")),
        None => t!(format!("suite.{}", notes[0])),
    }
}

fn mover(name: &str) -> &str {
    if name.contains('-') { "robot" } else { "cursor" }
}
