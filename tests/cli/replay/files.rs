//! `--out`: the picture and the page. tests/browser plays them.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use super::{CARDS, CARDS_MOVES, ROBOT, ROBOT_MOVES, replay};

#[track_caller]
fn replay_to(path: &Path, args: &[&str], code: i32) -> String {
    replay(&[args, &["--out", path.to_str().unwrap()]].concat(), code)
}

#[track_caller]
fn saved(name: &str, args: &[&str], code: i32) -> String {
    let folder = tempdir().unwrap();
    replay_to(&folder.path().join(name), args, code);
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn generated(kind: &str, size: &str) -> String {
    let flags = ["gen", "robot", "--kind", kind, "--size", size];
    String::from_utf8(crate::fewest().args(flags).output().unwrap().stdout).unwrap()
}

#[test]
fn the_pictures_in_the_manual_are_current() {
    let order = "[[0,2,1,0],[0,0,0,0],[0,2,0,0],[0,0,1,0]], 1, 1";
    for (name, puzzle, board, moves, code) in [
        ("cards", "cards", CARDS, CARDS_MOVES, 0),
        ("cards-order", "cards", order, "down enter ctrl+up enter right enter ctrl+down enter", 0),
        ("robot", "robot", ROBOT, ROBOT_MOVES, 0),
        ("robot-corner", "robot", "[[0,0,0,0],[0,1,0,0],[0,0,0,0]]", "cw@0,0", 1),
    ] {
        for (language, ending) in [("en", "svg"), ("ko", "ko.svg")] {
            let name = format!("docs/images/{name}.{ending}");
            let kept = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(&name));
            let args = [puzzle, board, "--moves", moves, "--lang", language];
            assert!(
                kept.unwrap() == saved("new.svg", &args, code),
                "run: fewest replay {args:?} --out {name}"
            );
        }
    }
}

/// A browser drops an animation without a word if its times do not fit its values.
#[test]
fn every_picture_is_well_formed_and_every_animation_is_valid() {
    let maze = generated("maze", "60");
    for (args, code) in [
        (&["cards", CARDS][..], 0),
        (&["cards", "[[0]], 0, 0"], 0),
        (&["cards", "[[4294967295,7,7,4294967295]], 0, 0", "--moves", "enter right enter up"], 1),
        (&["cards", CARDS, "--moves", "right×150 enter left×150"], 1),
        (&["robot", ROBOT, "--moves", "down cw@1,0"], 1),
        (&["robot", ROBOT, "--moves", "cw@18446744073709551615,0"], 1),
        (&["robot", "[[0,0],[1,1],[0,0]]"], 1),
        (&["robot", &maze], 0),
    ] {
        let text = saved("out.svg", args, code);
        assert!(!text.contains("<script") && !text.contains("NaN"));
        for node in roxmltree::Document::parse(&text).unwrap().descendants() {
            let Some(times) = node.attribute("keyTimes") else { continue };
            let times: Vec<f64> = times.split(';').map(|time| time.parse().unwrap()).collect();
            assert_eq!(times.len(), node.attribute("values").unwrap().split(';').count());
            assert!(times[0] == 0.0 && times.is_sorted_by(|early, late| early < late));
            let (end, linear) =
                (times[times.len() - 1], node.attribute("calcMode") == Some("linear"));
            assert!(if linear { end == 1.0 } else { end < 1.0 });
        }
    }
}

/// The words that a picture shows.
fn words(svg: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    Vec::from_iter(texts.filter_map(|node| node.text())).join(" ")
}

#[test]
fn a_picture_gives_the_best_score_the_waste_and_why_a_move_is_illegal() {
    let longer = CARDS_MOVES.replacen("ctrl+right", "right right right", 1);
    let shown = words(&saved("out.svg", &["cards", CARDS, "--moves", &longer], 0));
    assert!(shown.contains("16 moves, best 14") && shown.contains("Move 4 (right) wasted 1"));
    let shown = words(&saved("out.svg", &["robot", ROBOT, "--moves", "down cw@1,0"], 1));
    assert!(shown.contains("would sweep through the wall at 2,1"), "{shown}");
}

#[test]
fn a_step_is_still_and_shows_nothing_of_later_moves() {
    for (puzzle, board) in [("cards", CARDS), ("robot", ROBOT)] {
        let step = |moves: &str, step, code| {
            saved("out.svg", &[puzzle, board, "--moves", moves, "--step", step], code)
        };
        let moves = if puzzle == "cards" { CARDS_MOVES } else { ROBOT_MOVES };
        let (unsolved, begun) = (step(moves, "0", 0), step(moves, "1", 0));
        assert_eq!(unsolved, step("up", "0", 1));
        assert_eq!(begun, step(&format!("{} up", &moves[..5]), "1", 1));
        assert!(!unsolved.contains(['✓', '✗']) && !words(&unsolved).contains("move"));
        assert!(!begun.contains("<animate") && words(&begun).contains("after 1 move"));
    }
}

#[test]
fn the_longest_contest_route_takes_under_two_megabytes() {
    let weave = generated("weave", "100");
    for name in ["out.svg", "out.html"] {
        assert!(saved(name, &["robot", &weave, "--lang", "ko"], 0).len() < 2_000_000);
    }
}

#[test]
fn both_files_are_in_the_users_language() {
    for name in ["out.SVG", "out.html"] {
        let text = saved(name, &["robot", ROBOT, "--lang", "ko"], 0);
        assert!(
            text.contains("lang=\"ko\"") && text.contains("7회 만에") && text.contains("회전축")
        );
    }
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_old_file_alone() {
    let folder = tempdir().unwrap();
    let at = |name| folder.path().join(name);
    let old = saved("old.svg", &["robot", ROBOT], 0);
    fs::write(at("old.svg"), &old).unwrap();
    fs::create_dir(at("folder.svg")).unwrap();
    let wide = format!("{:?}", [[0; 1025]; 2]);
    for (name, args, cause) in [
        ("old.svg", &["robot", &wide][..], "1024x1024"),
        ("old.svg", &["cards", CARDS, "--moves", "up×20001"], "20000"),
        ("old.svg", &["cards", CARDS, "--moves", "jump"], "jump"),
        ("out.html", &["cards", CARDS, "--step", "1"], "must end in .svg"),
        ("out.png", &["cards", CARDS], ".svg or .html"),
        ("missing/out.svg", &["cards", CARDS], "no such file or folder"),
        ("folder.svg", &["cards", CARDS], "it is a folder"),
    ] {
        let error = replay_to(&at(name), args, 2);
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(fs::read_to_string(at("old.svg")).unwrap(), old);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_file_gets_ordinary_permissions_or_keeps_its_own_and_a_link_stays_a_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let [plain, new, link] =
        ["plain.svg", "new.svg", "link.svg"].map(|name| folder.path().join(name));
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&plain, "").unwrap();
    replay_to(&new, &["cards", CARDS], 0);
    assert_eq!(mode(&new), mode(&plain));

    fs::set_permissions(&plain, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&plain, &link).unwrap();
    replay_to(&link, &["cards", CARDS], 0);
    assert!(link.is_symlink() && mode(&plain) == 0o640);
    assert_eq!(fs::read(plain).unwrap(), fs::read(new).unwrap());
}
