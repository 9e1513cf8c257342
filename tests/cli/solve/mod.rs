//! `fewest solve`.

mod batch;
mod input;
#[cfg(target_os = "linux")]
mod limits;

use fewest_puzzles::{Puzzle, cards::Board, robot::Map};
use serde_json::Value;

use crate::fewest;

const CARDS: &str = "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], 1, 0";
const ROBOT: &str = "00011\n00010\n01011\n11001\n00000\n";
const NO_ROUTE: &str = "[[0,0,1,0]]";

#[derive(Debug)]
struct Ended {
    code: i32,
    out: String,
    err: String,
}

fn solve(args: &[&str], stdin: impl Into<Vec<u8>>) -> Ended {
    let output = fewest().arg("solve").args(args).write_stdin(stdin).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ended { code: output.status.code().unwrap(), out, err }
}

impl Ended {
    #[track_caller]
    fn gave(&self, code: i32, out: &str) {
        assert_eq!((self.code, &*self.out, &*self.err), (code, out, ""));
    }

    #[track_caller]
    fn refused_saying(&self, words: &str) {
        assert!(self.code == 2 && self.out.is_empty() && self.err.contains(words), "{self:?}");
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn finishes<P: Puzzle>(mut puzzle: P, moves: &[Value]) -> bool {
    let mut steps = moves.iter().map(|name| name.as_str().unwrap().parse().unwrap());
    steps.all(|step| puzzle.play(step).is_ok()) && puzzle.is_solved()
}

#[test]
fn every_known_input_gets_its_answer_and_moves_that_finish() {
    for known in json_lines(include_str!("../data/known.jsonl")) {
        let (puzzle, text) = (known["puzzle"].as_str().unwrap(), known.to_string());
        let ended = solve(&[puzzle, &text, "--json"], "");
        let result = &json_lines(&ended.out)[0];
        assert_eq!(result["answer"], known["answer"], "{known}");
        assert_eq!(ended.code, i32::from(known["answer"].is_null()));
        let Some(moves) = result["moves"].as_array() else { continue };
        assert_eq!(known["answer"], moves.len());
        assert!(match puzzle {
            "cards" => finishes(text.parse::<Board>().unwrap(), moves),
            _ => finishes(text.parse::<Map>().unwrap(), moves),
        });
    }
}

#[test]
fn json_is_one_line_with_its_keys_in_order() {
    let line =
        "{\"puzzle\":\"cards\",\"answer\":3,\"moves\":[\"enter\",\"ctrl+right\",\"enter\"]}\n";
    solve(&["72415", "[[1,0,1]], 0, 0", "--json", "--lang", "ko"], "").gave(0, line);
    let solved = "{\"puzzle\":\"robot\",\"answer\":0,\"moves\":[]}\n";
    solve(&["60063", "[[0,0]]", "--json"], "").gave(0, solved);
}

#[test]
fn no_route_exits_with_1_in_every_form() {
    let line = "{\"puzzle\":\"robot\",\"answer\":null,\"moves\":null}\n";
    solve(&["robot", NO_ROUTE, "--json"], "").gave(1, line);
    solve(&["robot", NO_ROUTE, "--answer"], "").gave(1, "-1\n");
    let ended = solve(&["robot", NO_ROUTE], "");
    assert!(ended.code == 1 && ended.out.starts_with("No route"), "{ended:?}");
}

#[test]
fn the_time_joins_the_json_and_leaves_a_bare_answer_bare() {
    let json = solve(&["cards", CARDS, "--json", "--time"], "").out;
    assert!(json_lines(&json)[0]["micros"].is_f64(), "{json}");
    let bare = solve(&["cards", CARDS, "--answer", "--time"], "");
    assert!(bare.out == "14\n" && bare.err.contains("µs"), "{bare:?}");
}

#[test]
fn a_person_gets_the_answer_then_the_board_then_the_moves() {
    let out = solve(&["cards", CARDS], "").out;
    let places = ["Fewest keys: 14", "[2", "pair 1"].map(|part| out.find(part).expect(part));
    assert!(places.is_sorted(), "{out}");
    assert!(solve(&["robot", "--lang", "ko"], ROBOT).out.starts_with("최소 시간: 7초"));
}

#[test]
fn a_long_route_on_a_large_map_is_summed_up() {
    let map = fewest().args(["gen", "robot", "--kind", "weave", "--size", "300"]).unwrap().stdout;
    let out = solve(&["robot"], map).out;
    assert!(out.contains("300x300") && out.lines().count() < 40, "{out}");
}
