//! What faults, moves and tests are called.

use fewest_judge::{Fault, Flaw};

/// Its title, what it is, and what to change.
pub fn fault(fault: &Fault) -> [String; 3] {
    let words = |key: &str, moves: String| {
        ["title", "what", "change"].map(|part| t!(format!("{key}.{part}"), moves = moves))
    };
    match fault {
        Fault::Listed(id) => {
            let [title, what, change] = words(&format!("mistake.{id}"), String::new());
            [format!("{title} ({id})"), what, change]
        }
        Fault::Unlisted(name) | Fault::LooksLike { name, .. } => {
            words(&format!("mistake.{name}"), String::new())
        }
        Fault::Moves(flaw, names) => {
            words(&format!("flaw.{}.{}", mover(&names[0]), self::flaw(*flaw)), moves(names))
        }
    }
}

pub fn flaw(flaw: Flaw) -> &'static str {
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
