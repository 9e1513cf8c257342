//! The words that are looked up by name, and the quoting of the replay command.

use fewest_puzzles::cards::Board;
use fewest_puzzles::robot::Map;

use super::paste::quoted;
use crate::judge::tests::{family_names, ids};

#[test]
fn every_mistake_and_family_has_its_words_in_both_languages() {
    let mistakes = [ids::<Board>(), ids::<Map>()].concat().into_iter();
    let families = [family_names::<Board>(), family_names::<Map>()].concat().into_iter();
    let keys = mistakes
        .flat_map(|id| [format!("mistake.{id}.what"), format!("mistake.{id}.change")])
        .chain(families.map(|name| format!("check.family.{name}")));
    for key in keys {
        for language in ["en", "ko"] {
            assert!(crate::_rust_i18n_try_translate(language, &key).is_some(), "{language} {key}");
        }
    }
}

#[test]
fn only_text_that_a_shell_would_expand_loses_its_double_quotes() {
    assert_eq!(quoted("내 풀이/it's.json"), "\"내 풀이/it's.json\"");
    let expected = if cfg!(windows) { "'$HOME''s'" } else { r"'$HOME'\''s'" };
    assert_eq!(quoted("$HOME's"), expected);
}
