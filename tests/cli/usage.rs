//! Mistakes on the command line.

use crate::fewest;

fn error(line: &str) -> String {
    let output = fewest().args(line.split(' ')).output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &[][..]), "{line}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn each_kind_is_told_in_korean_even_where_lang_follows_the_mistake() {
    for (line, words) in [
        ("", "명령을 지정해"),
        ("chek ", "비슷한 이름: check"),
        ("gen ", "빠졌습니다: <PUZZLE>"),
        ("gen crds ", "쓸 수 있는 값: cards, robot"),
        ("gen cards --cont 3 ", "비슷한 이름: --count"),
        ("gen cards --count x ", "정수여야"),
        ("gen cards --count 99999999999999999999 ", "너무 큽니다"),
        ("gen cards --count ", "'--count <N>'에 값을"),
        ("check a.py --budget 0 ", "0.001 이상"),
        ("check a.py --json --json ", "한 번만"),
        ("check a.py --json=1 ", "필요 없는 값"),
        ("check a.py --cursor 1,0 ", "빠졌습니다: --input"),
        ("solve cards --json --answer ", "함께 쓸 수 없습니다"),
    ] {
        let said = error(&format!("{line}--lang=ko"));
        assert!(said.starts_with("오류: ") && said.contains(words), "{line}: {said}");
    }
}

#[test]
fn a_commands_own_lang_is_not_ours() {
    assert!(error("check --bogus -- program --lang ko").starts_with("error: "));
}

#[test]
fn a_mistaken_argument_cannot_drive_the_terminal() {
    let said = error("gen \u{1b}[2J --color always");
    assert!(said.contains(r"\u{1b}[2J") && said.contains("fewest gen --help"), "{said}");
}

#[test]
fn the_puzzles_have_korean_names() {
    fewest().args(["solve", "카드", "[[1,1],[0,0]], 0, 0", "--answer"]).assert().stdout("3\n");
    fewest().args(["solve", "로봇", "[[0,0],[0,0]]", "--answer"]).assert().stdout("1\n");
}

#[test]
fn the_help_of_check_offers_every_language_and_no_flag_that_it_would_refuse() {
    for language in ["en", "ko"] {
        let help = fewest().args(["check", "--help", "--lang", language]).unwrap().stdout;
        let help = String::from_utf8(help).unwrap();
        let extensions = [".py", ".js", ".java", ".kt", ".swift", ".cpp"];
        assert!(extensions.iter().all(|extension| help.contains(extension)), "{help}");
        assert!(help.contains("--cursor") && !help.contains("--start") && !help.contains("--goal"));
    }
    // Hidden flags still parse, so the error is about the file.
    let map = format!("{:?}", [[0; 5]; 5]).replace(' ', "");
    let said = error(&format!("check robot none.py --input {map} --start 0,0,h --goal 4,4"));
    assert!(said.contains("none.py"), "{said}");
}
