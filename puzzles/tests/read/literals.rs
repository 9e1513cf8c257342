//! Bracketed boards, objects, and the code around them.

use fewest_puzzles::robot::{Map, Orientation, Pose};
use fewest_puzzles::{BoardError, Cell, Fault, Puzzle, Reader, cards::Board};

use crate::{all_read_as, all_refused, board, map};

#[test]
fn a_literal_of_any_common_language_is_read() {
    all_read_as(
        &map(),
        &[
            "int[][] board = new int[][]{{0,0,1},{1,0,0}};",
            "int[][] seen = new int[4][4];\nint [][] b = new int [][] { new int [] {0,0,1}, new int[]{1,0,0} };",
            "List.of(List.of(0, 0, 1), Arrays.asList(1, 0, 0))",
            "int main() { int b[2][3] = {{0,0,1},{1,0,0}}; printf(\"%d\", b[0][1]); }",
            "std::vector<std::vector<int>> b{std::vector<int>{0,0,1}, std::vector<int>{1,0,0}};",
            "func main() { board := [][]int{[]int{0, 0, 1}, {1, 0, 0}} }",
            "var b = [2][3]int{[3]int{0, 0, 1}, [3]int{1, 0, 0}}",
            "let b: Vec<Vec<i32>> = vec![vec![0, 0, 1], vec![1, 0, 0]];",
            "let b: [[i32; 3]; 2] = [[0, 0, 1], [1, 0, 0]];",
            "solution(&[&[0, 0, 1], &[1, 0, 0]])",
            "let board: [[Int]] = [[0, 0, 1], [1, 0, 0]]",
            "int[,] b = new int[2,3] { { 0, 0, 1 }, { 1, 0, 0 } };",
            "new[] { new[] { 0L, 0L, 1L }, new[] { 1L, 0L, 0L } }",
            "val b: Array<IntArray> = arrayOf(\n intArrayOf(0, 0, 1),\n intArrayOf(1, 0, 0),\n)",
            "const board: number[][] = [ [ 0, 0, 1 ], [ 1, 0, 0 ] ];",
            "array([[0, 0, 1],\n       [1, 0, 0]], dtype=int32)",
            "[[0 0 1]\n [1 0 0]]",
            "[[0. 0. 1.]\n [1. 0. 0.]]",
            "[(0, 0, 1), (1, 0, 0)]",
            "[['0', '0', '1'], ['1', '0', '0']]",
            "print(max(1, 0))\nassert solution([[0,0,1],[1,0,0]]) == 2",
        ],
    );
}

#[test]
fn comments_prose_and_invisible_characters_are_skipped() {
    all_read_as(
        &map(),
        &[
            "[[0,0,1], # was [1,1,1]\n [1,0,0]]  # 2 moves :)",
            "// {{1,1},{1,1}}\r{{0,0,/* 7, */1}, // row 0 }\r{1,0,0}}",
            "[[0,\u{a0}0,\u{3000}1\u{200b}],\u{200b}[1,0,\u{feff}0]]",
            "1) Example [2] (2x3):\n```python\n[[0,0,1],[1,0,0]]\n```",
            "| board | result |\n|---|---|\n| [[0,0,1],[1,0,0]] | 2 |",
            "**[[0,0,1],[1,0,0]]**",
            "case #1: [[0,0,1],[1,0,0]]",
            "'[[0,0,1],[1,0,0]]'",
        ],
    );
}

#[test]
fn the_cursor_is_the_numbers_that_follow_or_r_and_c_by_name() {
    let texts = [
        "B 1 2",
        "B, (1, 2)",
        "B\n1\n2\n",
        "\"B\";1;2;9",
        "| B | 1 | 2 | 9 |",
        "B\n커서: 1, 2",
        "B, cursor at 1,2",
        "B row 1, col 2",
        "r, c = 1, 2\nboard = B",
        "board = B\nc, r = 2, 1",
        "(c, r) = (2, 1); b = B",
        "const [c, r] = [2, 1], b = B;",
        "int c = 2, r = 1; int[][] b = B; solution(b, r, c);",
        "val c: Int = 2\nval r: Int = 1\nB",
        "c := 2\nr := 1\nB",
        "assertEqual(solution(c=2, board=B, r=1), 9)",
        "Input: board = B, r = 1, c = 2\nOutput: 9",
        "board = B\nfor i in range(0, 1): print(solution(board, 1, 2), 9)",
        "board = B\nr = 1\nc = 2\nprint(solution(board, r, c), 0)\n0",
        "B, 1, 2\n테스트 1 〉 통과 (0.02ms, 10.2MB)",
        "{'c': 2, 'board': B, 'r': 1}",
        "{board:B,r:1,c:2,note:no quotes}",
        "{\n  \"note\": \"r = 0, \\\" [[1,1]] # }\",\n  \"board\": B,\n  \"r\": 1,\n  \"c\" : 2\n}\n",
    ];
    let texts = texts.map(|text| text.replacen('B', "[[1,0,2],[0,2,1]]", 1));
    all_read_as(&board(), &texts);
}

#[test]
fn a_start_and_a_goal_are_read_by_name() {
    let start = Pose::new(Cell::new(0, 1), Orientation::Vertical);
    all_read_as(
        &map().with_ends(start, Cell::new(0, 0)).unwrap(),
        &[
            r#"{"goal":[0,0],"board":[[0,0,1],[1,0,0]],"start":[0,1,"v"],"answer":null}"#,
            "board = [[0,0,1],[1,0,0]]\nstart = (0, 1, 'v')\ngoal = (0, 0)",
            "start: 0,1,v\n001\n100\ngoal: 0 0",
            "{{0,0,1},{1,0,0}}; start = new Pose(0, 1, V); int[] end = new int[] {0, 0};",
            "시작 위치: 0, 1, v\n001\n100\nTarget: (0, 0)",
        ],
    );
}

#[test]
fn what_the_caller_sets_wins_over_the_text() {
    let mut reader = Reader::default();
    reader.cursor = Some(Cell::new(1, 2));
    for after in ["", ", 0, 0", ", 9, -9", ", 0, 0\nr = 1"] {
        assert_eq!(reader.cards(&format!("[[1,0,2],[0,2,1]]{after}")), Ok(board()));
    }
    reader.start = Some(Pose::new(Cell::new(1, 0), Orientation::Horizontal));
    assert_eq!(reader.robot("[[1,1],[0,0]]").unwrap().fewest(), Some(0));
}

#[test]
fn a_key_that_the_puzzle_does_not_know_is_refused() {
    all_refused::<Map>(
        Fault::UnknownKey,
        &[
            r#"{"board":[[0,0]],"‹gaol›":[0,0]}"#,
            r#"{"‹my goal›":[0,0],"board":[[0,0]]}"#,
            r#"{"board":[[0,0]],"‹r›":0}"#,
            r#"{"‹Board›":[[0,0]]}"#,
        ],
    );
    all_refused::<Board>(Fault::UnknownKey, &[r#"{"board":[[1,1]],"r":0,"c":0,"‹goal›":[0,0]}"#]);
}

#[test]
fn a_cursor_is_never_guessed() {
    all_refused::<Board>(
        Fault::NoCursor,
        &[
            "[[1,1],[0,0]], 1\nexpected 0",
            "[[1,1],[0,0]]\nx, y = 0, 1",
            "[[1,1],[0,0]]\nfor i in range(0, 1)",
        ],
    );
    all_refused::<Board>(
        Fault::BadPosition,
        &[
            "[[1,1],[0,0]], ‹-1›, 0",
            "solution([[1,1],[0,0]], ‹n - 1, 0›)",
            "assertEquals(solution([[1,1],[0,0]], ‹1›), 0)",
            "[[1,1],[0,0]], 0, ‹1-1›",
            "[[1,1],[0,0]], r = 0, c = ‹1 - 1›",
            r#"{"board":[[1,1]],"r":0,"c":‹0.5›}"#,
            r#"{"board":[[1,1]],"r":‹null›,"c":0}"#,
        ],
    );
    all_refused::<Board>(
        Fault::SecondPosition,
        &[
            "b = [[1,1],[0,0]]\nsolution(b, 0, 0)\nsolution(b, 0, ‹1›)",
            r#"{"board":[[1,1]],"r":0,"c":0,"c":‹1›}"#,
        ],
    );
    all_refused::<Board>(BoardError::CursorOffBoard(Cell::new(0, 2)), &["[[1,1]], 0, ‹2›"]);
}

#[test]
fn a_malformed_start_or_goal_is_refused() {
    all_refused::<Map>(
        Fault::Unexpected,
        &[r#"{"board":[[0,0]],"note":"no comma" "goal"‹:›[0,0]}"#],
    );
    all_refused::<Map>(
        Fault::BadPosition,
        &[
            r#"{"board":[[0,0]],"start":‹[0,0,"up"]›}"#,
            r#"{"board":[[0,0]],"start":‹[0,0,1]›}"#,
            r#"{"board":[[0,0]],"goal":‹[0]›}"#,
            r#"{"board":[[0,0]],"goal":‹[0,0,"h"]›}"#,
        ],
    );
}

#[test]
fn a_part_of_a_literal_never_passes_for_the_whole() {
    all_refused::<Map>(
        Fault::Unexpected,
        &[
            "[[0,0,0]] ‹*› 3",
            "3 ‹*› [[0,0,0]]",
            "[[0,0],[0,0]] ‹+› [row]",
            "[[0]‹*›5 for _ in range(5)]",
            "vec![vec![0‹;› 5]; 5]",
            "[[0 0]\n ‹.›..\n [0 0]]",
        ],
    );
    all_refused::<Map>(Fault::ExtraNumbers, &["[[0,0],[0,0]],[‹0,0›]", "[[0,0],[1,1]], ‹0, 0›"]);
    all_refused::<Board>(Fault::Unexpected, &["[[1,1],[0,0]],[0,0]‹]›"]);
    all_refused::<Map>(
        Fault::Unclosed,
        &["‹[›[0,0],[0,0]", "[[0,0],‹[›0,0)]", "‹[›[#,0],\n[0,0],\n[0,0]]", "‹{›\"board\":[[0,0]]"],
    );
    all_refused::<Map>(Fault::MissingCell, &["[[0,‹,›0],[0,0]]"]);
    all_refused::<Map>(Fault::SecondBoard, &["[[[0,0]],‹[›[0,0]]]"]);
    all_refused::<Map>(BoardError::BadMapCell(Cell::new(0, 0)), &["[[‹O›,0],[0,0]]", "[[‹00›,0]]"]);
    all_refused::<Map>(BoardError::NoCells, &["[[‹›]]"]);
}
