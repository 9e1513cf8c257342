//! Where an input may come from, how it may be saved, and what a refusal says.

use std::fs;
use std::path::{Path, PathBuf};

use fewest_puzzles::{cards::Board, robot::Map};

use super::{CARDS, ROBOT, json_lines, solve};

#[test]
fn every_pasted_form_is_solved_or_refused_with_its_cause() {
    for form in json_lines(include_str!("../data/forms.jsonl")) {
        let [puzzle, text] = ["puzzle", "text"].map(|key| form[key].as_str().unwrap());
        for ended in [solve(&[puzzle, "--answer"], text), solve(&[puzzle, text, "--answer"], "")] {
            match form["says"].as_str() {
                Some(cause) => ended.refused_saying(cause),
                None => ended.gave(0, &format!("{}\n", form["answer"])),
            }
        }
    }
}

/// The files in `folder` and below it.
fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn a_solution_with_a_sample_call_is_read_as_that_sample() {
    let robot = "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]";
    let paths = ["tests/solutions", "examples"].map(|folder| files(Path::new(folder))).concat();
    assert!(paths.len() > 50);
    for path in paths {
        let is_cards = path.to_str().unwrap().contains("cards");
        let sample = if is_cards { CARDS } else { robot };
        let braced = sample.replace('[', "{").replace(']', "}");
        let arrays = sample.replacen('[', "arrayOf(", 1).replace('[', "intArrayOf(");
        let call = match path.extension().unwrap().to_str().unwrap() {
            "py" => format!("if __name__ == '__main__':\n    print(solution({sample}))"),
            "js" => format!("console.log(solution({sample}));"),
            "swift" => format!("print(solution({sample}))"),
            "cpp" => format!("int main() {{ cout << solution({braced}); }}"),
            "kt" => {
                format!("fun main() = println(Solution().solution({}))", arrays.replace(']', ")"))
            }
            _ => format!("class Main {{ int n = new Solution().solution(new int[][] {braced}); }}"),
        };
        let text = fs::read_to_string(&path).unwrap() + &call;
        if is_cards {
            assert_eq!(text.parse::<Board>(), sample.parse(), "{path:?}");
        } else {
            assert_eq!(text.parse::<Map>(), sample.parse(), "{path:?}");
        }
    }
}

#[test]
fn a_file_may_be_saved_in_any_common_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("지도 [1], (2).txt");
    let marked = format!("\u{feff}예제\r\n{ROBOT}");
    for bytes in [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [b"\xbf\xb9\xc1\xa6\r\n", ROBOT.as_bytes()].concat(),
    ] {
        fs::write(&path, &bytes).unwrap();
        solve(&["robot", path.to_str().unwrap(), "--answer"], "").gave(0, "7\n");
        solve(&["robot", "-", "--answer"], bytes).gave(0, "7\n");
    }
}

#[test]
fn korean_names_are_read_from_a_file_that_windows_saved_as_cp949() {
    let goals =
        ["목적지: 3,3", "목표 3 3", "도착=3,3", "목적지는 (3, 3)"].map(|it| (it, "--goal=3,3"));
    let starts = ["시작: 4,0", "출발 4 0", "시작점=4,0"].map(|it| (it, "--start=4,0"));
    let literal = "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]";
    for (words, flag) in goals.into_iter().chain(starts) {
        let meant = solve(&["robot", flag, "--answer"], ROBOT).out;
        assert_ne!(meant, "7\n");
        let saved = |text: String| encoding_rs::EUC_KR.encode(&text).0.into_owned();
        solve(&["robot", "--answer"], saved(format!("{words}\r\n{ROBOT}"))).gave(0, &meant);
        let line = saved(format!("{literal} {words}"));
        solve(&["robot", "--answer"], line.clone()).gave(0, &meant);
        solve(&["robot", "--answer", "--batch"], line).gave(0, &meant);
    }
}

#[test]
fn a_missing_file_is_reported_as_one() {
    for name in ["board", "00011.txt", "maps/1", "board (1).txt", "[test] 지도.json"] {
        solve(&["robot", name], "").refused_saying(&format!("cannot read {name}: no such file"));
    }
    solve(&["robot", "."], "").refused_saying("cannot read .");
}

#[test]
fn a_flag_wins_over_the_input() {
    solve(&["cards", "[[1,1,0,0]], 0, 3", "--cursor", "0,0", "--answer"], "").gave(0, "3\n");
    let map = r#"{"board":[[1,0,0],[0,0,0]],"start":[0,1,"h"],"goal":[0,0]}"#;
    solve(&["robot", map, "--start", "0,2,v", "--goal", "1,2", "--answer"], "").gave(0, "0\n");
}

#[test]
fn a_flag_that_is_malformed_or_for_the_other_puzzle_is_refused() {
    solve(&["robot", "--cursor", "0,0"], ROBOT).refused_saying("--cursor is for cards");
    solve(&["cards", CARDS, "--goal", "0,0"], "").refused_saying("are for the robot");
    for cursor in ["1", "-1,0", "1,,0", "1,0,h", ""] {
        solve(&["cards", CARDS, "--cursor", cursor], "").refused_saying("--cursor takes a row");
    }
    solve(&["robot", "--start", "0,0,d"], ROBOT).refused_saying("--start takes a row");
    solve(&["robot", "--goal", "5,5"], ROBOT).refused_saying("the goal 5,5 is off the map");
}

#[test]
fn an_error_points_at_its_place_in_either_language() {
    let excerpt = "\n  |\n3 | 0O0\n  |  ^\n";
    solve(&["robot"], "제목\r000\r0O0\r").refused_saying(excerpt);
    let korean = "오류: 1행 1열의 값은 지도 칸이 아닙니다: `O` (빈칸은 0, 벽은 1)";
    solve(&["robot", "--lang", "ko"], "제목\r\n000\r\n0O0")
        .refused_saying(&format!("{korean}{excerpt}"));
}

#[test]
fn only_a_window_of_a_long_line_is_shown() {
    let ended = solve(&["robot"], format!("{0}O{0}", "0".repeat(5_000)));
    ended.refused_saying("column 5000");
    let lines: Vec<_> = ended.err.lines().collect();
    assert!(lines[2].len() <= 80 && lines[2].find('O') == lines[3].find('^'), "{ended:?}");
}

#[test]
fn an_input_cannot_drive_the_terminal() {
    let ended = solve(&["robot", "--color", "always"], "00\n0\x1b]0;title\x07");
    ended.refused_saying("\\u{1b}");
    assert!(!ended.err.contains("\x1b]") && !ended.err.contains('\x07'), "{ended:?}");
}

#[test]
fn an_error_holds_no_character_that_reorders_or_drives_the_terminal() {
    for flag in ["--json", "--batch"] {
        let ended = solve(&["robot", flag], "{\"a\u{202e}\u{9b}\":0}");
        let said = ended.out + &ended.err;
        assert!(said.contains("202e") && !said.contains(['\u{202e}', '\u{9b}']), "{said}");
    }
}
