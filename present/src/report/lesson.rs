//! The part of `docs/learn/` that teaches what a fault gets wrong.

use fewest_judge::Fault;

use super::{Block, Reported};

/// For each numbered part of a lesson: the key of its heading, and the faults that it is about. The
/// last part is for any other.
type Parts = [(&'static str, &'static str); 7];

const CARDS: Parts = [
    ("lesson.rules", "enter-not-counted extra-per-pair card-matches-itself row-col-swapped"),
    (
        "lesson.cards.walk",
        "ctrl-skips-neighbour ctrl-needs-card ctrl-ignores-cards ctrl-stuck-on-card ctrl-too-short \
        ctrl-stops-before-card ctrl-skipped one-key-per-axis only-towards-target already-there moves",
    ),
    (
        "lesson.cards.orders",
        "one-order-only one-order-of-pairs must-flip-start greedy-nearest-pair cursor-after-pair \
        board-not-restored removed-too-early removed-cards-still-stop",
    ),
    ("lesson.cards.cheaper", "cheaper-order-only nearest-card-first"),
    ("lesson.cards.labels", "label-gaps"),
    ("lesson.cards.remember", ""),
    ("lesson.check", ""),
];

const ROBOT: Parts = [
    ("lesson.rules", "must-end-horizontal must-end-upright one-end-at-goal turn-miscounted"),
    ("lesson.robot.state", "visited-per-cell joined-key"),
    ("lesson.robot.border", "leaves-the-map edge-left-out wrong-start wrong-goal"),
    (
        "lesson.robot.moves",
        "turn-ignores-corner no-sideways-slide one-pivot never-back never-turns moves",
    ),
    ("lesson.robot.rows", ""),
    (
        "lesson.robot.search",
        "slow-growth deep-recursion unreached-arrival count-too-high count-too-low",
    ),
    ("lesson.check", ""),
];

pub fn lesson<P: Reported>(fault: &Fault) -> Block<P> {
    let name = match fault {
        Fault::Listed(name) | Fault::Unlisted(name) | Fault::LooksLike { name, .. } => name,
        Fault::Moves(..) => "moves",
    };
    let parts = if P::IS_ROBOT { ROBOT } else { CARDS };
    let at = parts.iter().position(|part| part.1.split(' ').any(|it| it == name));
    let at = at.unwrap_or(parts.len() - 1);
    Block::Lesson(
        at + 1,
        t!("lesson.read", puzzle = P::NAME, number = at + 1, heading = t!(parts[at].0)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_are_those_of_the_lessons_and_name_only_real_faults() {
        let catalogue = include_str!("../../locales/lesson.yml");
        for (puzzle, parts) in [("cards", CARDS), ("robot", ROBOT)] {
            for (line, ending) in [(1, "md"), (2, "ko.md")] {
                let page =
                    std::fs::read_to_string(format!("../docs/learn/{puzzle}.{ending}")).unwrap();
                let headings = page.lines().filter_map(|it| it.strip_prefix("## "));
                let heading = |key| {
                    catalogue.split(&format!("{key}:")).nth(1).unwrap().lines().nth(line).unwrap()
                };
                let wanted = (1..)
                    .zip(parts)
                    .map(|(number, (key, _))| format!("{number}. {}", &heading(key)[6..]));
                assert_eq!(Vec::from_iter(headings), Vec::from_iter(wanted));
            }
            for name in
                parts.iter().flat_map(|it| it.1.split_whitespace()).filter(|&it| it != "moves")
            {
                assert_ne!(t!(name), name);
            }
        }
    }
}
