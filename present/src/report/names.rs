//! What faults, moves and tests are called.

use fewest_judge::{Cause, Diagnosis, Fault, Feature, Flaw, MoveKind, Note, Observation};
use fewest_puzzles::Puzzle;
use fewest_puzzles::cards::Key;
use fewest_puzzles::robot::Kind;

use crate::replay::direction_name;

/// Its title, what it is, and what to change: the three lines of its entry in `mistakes.yml`.
pub fn fault(fault: &Fault) -> [String; 3] {
    let entry = match fault {
        Fault::Listed(name) | Fault::Unlisted(name) | Fault::LooksLike { name, .. } => t!(name),
        Fault::Moves(flaw, kinds) => t!(flaw_key(*flaw, kinds[0]), moves = moves(kinds)),
    };
    std::array::from_fn(|index| entry.lines().nth(index).unwrap_or_default().into())
}

/// A report gives a fault's id only if the JSON's `causes` has it too.
pub fn title(fault: &Fault, with_id: bool) -> String {
    let [title, ..] = self::fault(fault);
    match fault {
        Fault::Listed(id) if with_id => format!("{title} ({id})"),
        _ => title,
    }
}

/// Whether the faults' ids may be given. Scripts take the first for the cause of the counterexample,
/// so some fault must explain that input, and the first id must not be one whose trigger it lacks.
pub fn has_ids<P: Puzzle>(diagnosis: &Diagnosis<P>) -> bool {
    let has_id = |it: &&Cause| {
        matches!(it.fault, Fault::Listed(_) | Fault::LooksLike { .. }) && !it.is_clue()
    };
    let first = diagnosis.all().find(has_id);
    diagnosis.has_cause()
        && first.is_some_and(|it| it.is_modelled() || diagnosis.causes.contains(it))
}

/// The JSON's `causes` and `rules`.
pub fn causes_and_rules<P: Puzzle>(diagnosis: &Diagnosis<P>) -> (Vec<&'static str>, Vec<String>) {
    let (mut causes, mut rules) = (Vec::new(), Vec::new());
    for fault in diagnosis.faults() {
        match fault {
            Fault::Listed(id) | Fault::LooksLike { id, .. } if has_ids(diagnosis) => {
                causes.push(*id)
            }
            Fault::Moves(flaw @ (Flaw::Missing | Flaw::Unchecked), moves) => {
                rules.extend(moves.iter().map(|&it| Fault::Moves(*flaw, vec![it]).to_string()));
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
        Fault::Listed(id) | Fault::LooksLike { id, .. } if has_ids(diagnosis) => id.to_string(),
        fault => title(fault, false),
    };
    let seen = diagnosis.observations.iter().find_map(|observation| match *observation {
        Observation::NoRoute => Some(t!("check.short.no_route")),
        Observation::Capped { value } => Some(t!("check.short.capped", value)),
        Observation::Relabelled { .. } => Some(t!("check.short.relabelled")),
        Observation::FarTooHigh { .. } => Some(t!("check.short.far_too_high")),
        Observation::Only { feature: it, .. } => Some(t!("check.short.only", which = feature(it))),
        Observation::Tally { inputs, high, low, no_count, crashes } => {
            let failures = high.count + low.count + no_count + crashes;
            Some(t!("check.short.tally", failures, inputs))
        }
        Observation::EvenWith(_) | Observation::From { .. } => None,
    });
    let causes = diagnosis.all().map(of_cause);
    seen.filter(|_| diagnosis.causes.is_empty()).into_iter().chain(causes).collect()
}

fn flaw_key(flaw: Flaw, kind: MoveKind) -> &'static str {
    let [cursor, robot] = match flaw {
        Flaw::Missing => ["flaw.cursor.missing", "flaw.robot.missing"],
        Flaw::Unchecked => ["flaw.cursor.unchecked", "flaw.robot.unchecked"],
        Flaw::ShortOfEdge => ["flaw.cursor.short_of_edge", "flaw.robot.short_of_edge"],
        Flaw::SometimesMissing => ["flaw.cursor.sometimes", "flaw.robot.sometimes"],
        Flaw::InOneOf => ["flaw.cursor.in_one_of", "flaw.robot.in_one_of"],
    };
    if matches!(kind, MoveKind::Key(_)) { cursor } else { robot }
}

/// As a learner thinks of them. Moves come in groups of four, and a whole group goes by one name.
pub fn moves(kinds: &[MoveKind]) -> String {
    let names: Vec<_> = kinds.iter().map(|&kind| move_and_group(kind)).collect();
    let mut words = Vec::new();
    for group in names.chunk_by(|(_, one), (_, other)| one == other) {
        match group {
            [(_, whole), _, _, _] => words.push(whole.as_str()),
            _ => words.extend(group.iter().map(|(own, _)| own.as_str())),
        }
    }
    words.join("; ")
}

fn move_and_group(kind: MoveKind) -> (String, String) {
    let lying = |flat| if flat { t!("move.flat") } else { t!("move.upright") };
    match kind {
        MoveKind::Key(Key::Arrow(way)) => {
            (t!("move.arrow", way = direction_name(way)), t!("move.arrows"))
        }
        MoveKind::Key(Key::Ctrl(way)) => {
            (t!("move.ctrl", way = direction_name(way)), t!("move.ctrls"))
        }
        MoveKind::Key(Key::Enter) => ("Enter".into(), String::new()),
        MoveKind::Slide { flat, way } => {
            let (lying, way) = (lying(flat), direction_name(way));
            (t!("move.slide", lying, way), t!("move.slides", lying))
        }
        MoveKind::Turn { flat, way, pivot, .. } => {
            let ends =
                if flat { ["move.left", "move.right"] } else { ["move.upper", "move.lower"] };
            let (lying, way, end) = (lying(flat), direction_name(way), t!(ends[pivot]));
            (t!("move.turn", lying, way, end), t!("move.turns", lying))
        }
    }
}

pub fn feature(feature: Feature) -> String {
    t!(match feature {
        Feature::Label6 => "check.feature.label_6",
        Feature::StartsOnCard => "check.feature.starts_on_card",
        Feature::StartsOnEmpty => "check.feature.starts_on_empty",
        Feature::OnePair => "check.feature.one_pair",
        Feature::WallAboveGoal => "check.feature.wall_above_goal",
        Feature::WallBesideGoal => "check.feature.wall_beside_goal",
        Feature::NoWalls => "check.feature.no_walls",
    })
}

/// The inputs that a slow solution was timed on.
pub fn series(kind: Option<Kind>) -> String {
    t!(match kind {
        None => "check.kind.fewer_pairs",
        Some(Kind::Open) => "check.kind.open",
        Some(Kind::Rooms) => "check.kind.rooms",
        Some(Kind::Maze) => "check.kind.maze",
        Some(Kind::Serpentine) => "check.kind.serpentine",
        Some(Kind::Weave) => "check.kind.weave",
        Some(_) => "check.kind.random",
    })
}

/// What a test of the suite is for.
pub fn note(notes: &[Note]) -> String {
    t!(match notes[0] {
        Note::Official => "suite.official",
        Note::Smallest => "suite.smallest",
        Note::Largest => "suite.largest",
        Note::Borders => "suite.borders",
        Note::StoppingLabel => "suite.stopping_label",
        Note::ShortAnswer => "suite.short_answer",
        Note::FewBestRoutes => "suite.few_best_routes",
        Note::Catches(_) => {
            let titles = notes.iter().filter_map(|note| match note {
                Note::Catches(fault) => Some(title(fault, false)),
                _ => None,
            });
            return t!("suite.catches", faults = Vec::from_iter(titles).join(" / "));
        }
    })
}
