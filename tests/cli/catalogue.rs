//! The messages in `locales/`, against each other and against the code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use yaml_rust2::YamlLoader;

use crate::fewest;

const VERBS: [&str; 6] = ["check", "solve", "gen", "replay", "play", "completions"];

/// The text of each file under `folder` that has this extension.
fn texts(folder: &Path, extension: &str) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.extension() {
        None if path.is_dir() => texts(&path, extension),
        Some(found) if found == extension => vec![fs::read_to_string(path).unwrap()],
        _ => Vec::new(),
    };
    paths.flat_map(read).collect()
}

/// Each key, with its English and its Korean.
fn catalogue() -> BTreeMap<String, [String; 2]> {
    let mut all = BTreeMap::new();
    for file in texts(Path::new("present/locales"), "yml") {
        let entries = YamlLoader::load_from_str(&file).unwrap().remove(0);
        for (key, entry) in entries.into_hash().unwrap() {
            let key = key.into_string().unwrap();
            let words = |language: &str| entry[language].as_str().unwrap().to_owned();
            assert!(
                all.insert(key.clone(), ["en", "ko"].map(words)).is_none(),
                "{key} is there twice"
            );
        }
    }
    all
}

/// What stands between each `open` and the next `close`.
fn between<'a>(text: &'a str, open: &str, close: char) -> BTreeSet<&'a str> {
    text.split(open).skip(1).filter_map(|rest| Some(rest.split_once(close)?.0)).collect()
}

fn help(verb: &str, language: &str) -> String {
    let output =
        fewest().args(verb.split_whitespace()).args(["--help", "--lang", language]).unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn english_and_korean_hold_the_same_keys_and_fill_the_same_blanks() {
    for (key, [english, korean]) in catalogue() {
        assert_eq!(between(&english, "%{", '}'), between(&korean, "%{", '}'), "{key}");
    }
}

#[test]
fn no_english_sentence_stands_in_for_a_korean_one() {
    for (key, [_, korean]) in catalogue().iter().filter(|(key, _)| !key.ends_with(".example")) {
        let is_word = |word: &&str| word.len() > 1 && word.chars().all(|c| c.is_ascii_alphabetic());
        let has_hangul = korean.chars().any(|symbol| ('가'..='힣').contains(&symbol));
        assert!(has_hangul || korean.split(' ').filter(is_word).count() < 2, "{key}");
    }
}

#[test]
fn every_key_that_the_code_names_is_in_the_catalogue() {
    let code = ["src", "present/src", "flow/src", "runner/src", "web/engine/src"]
        .map(|folder| texts(Path::new(folder), "rs"));
    let code = code.concat().concat().replace("\n", " ");
    let calls = code.split("t!(").collect::<Vec<_>>();
    let named = calls.windows(2).filter(|pair| !pair[0].ends_with(char::is_alphabetic));
    let keys: Vec<_> = named
        .filter_map(|pair| pair[1].trim_start().strip_prefix('"')?.split('"').next())
        .collect();
    let catalogue = catalogue();
    assert!(keys.len() > 100);
    for key in keys {
        assert!(catalogue.contains_key(key), "{key}");
    }
}

#[test]
fn every_key_of_the_catalogue_stands_whole_in_the_code() {
    let folders = ["src", "flow", "judge", "present", "runner", "source", "web/engine", "web/src"];
    let folders = folders.map(Path::new).into_iter();
    let files = folders.flat_map(|folder| ["rs", "ts", "html", "svg"].map(|it| texts(folder, it)));
    let code = String::from_iter(files.flatten()) + &fs::read_to_string("web/index.html").unwrap();
    let lost =
        Vec::from_iter(catalogue().into_keys().filter(|key| !code.contains(&format!("{key:?}"))));
    assert!(lost.is_empty(), "unused, or not to be found with grep: {lost:?}");
}

#[test]
fn every_key_that_the_web_page_names_is_in_the_catalogue() {
    let html = fs::read_to_string("web/index.html").unwrap();
    let (code, catalogue) = (html + &texts(Path::new("web/src"), "ts").concat(), catalogue());
    let keys = between(&code, "\"web.", '"');
    assert!(keys.len() > 50);
    for key in keys {
        assert!(catalogue.contains_key(&format!("web.{key}")), "{key}");
    }
}

#[test]
fn each_help_has_words_for_everything_and_ends_with_an_example() {
    for verb in [""].into_iter().chain(VERBS) {
        for language in ["en", "ko"] {
            let help = help(verb, language);
            assert!(!help.contains("help.shared"), "{help}");
            assert_eq!(help.contains("사용법"), language == "ko", "{help}");
            assert!(help.lines().last().unwrap().contains(&format!("  fewest {verb}")), "{help}");
        }
    }
}

#[test]
fn help_lists_the_arguments_in_the_order_that_they_are_given() {
    let help = help("check", "en");
    let places =
        ["\n  [PUZZLE]", "\n  [FILE]", "\n  [COMMAND]"].map(|name| help.find(name).unwrap());
    assert!(places.is_sorted(), "{help}");
}
