//! Boards that are written a row to a line.

use fewest_puzzles::{BoardError, Cell, Fault, Size, cards::Board, robot::Map};

use crate::{all_read_as, all_refused, board, map};

#[test]
fn rows_are_read_however_they_are_separated_and_saved() {
    all_read_as(
        &map(),
        &[
            "001\r100\r",
            "001\r\r\n100\r\r\n\u{1a}",
            "  0\u{200b}01 \n\t100",
            ". . #\n# . .",
            "0\u{a0}0\u{a0}1\n1\t0\t0\t",
            "sep=;\n\"0\";\"0\";\"1\";\n;;;\n\"1\";\"0\";\"0\";\n;;;",
            ",,,\n,0,0,1\n,1,0,0",
            "0.0,0.0,1.000000000000000000e+00\n1.0,0.0,0.0",
            "[0, 0, 1],\n[1, 0, 0]",
            "[\"001\",\n \"100\"]",
            "| 0 | 0 | 1 |\n| - | - | - |\n| 1 | 0 | 0 |",
            "```text\n001\n100\n```",
            "| a | b | c |\n|:-:|---|---|\n| 0 | 0 | 1 |\n| 1 | 0 | 0 |",
            "+---+---+---+\n| 0 | 0 | 1 |\n+---+---+---+\n| 1 | 0 | 0 |\n+---+---+---+",
            "001 // the top row of the map\n# and now the other one\n1 0 0 # the bottom row",
        ],
    );
}

#[test]
fn titles_sizes_and_headers_are_not_rows() {
    all_read_as(
        &map(),
        &[
            "Test map [2] (small)\n\n001\n100",
            "## 예제 입력 1\n2 3\n001\n100\nanswer: 2",
            "\u{fffd}\u{fffd}\u{fffd} 1\n001\n100",
            "col1,col2,col3\n0,0,1\n1,0,0",
            "TYPE OCTILE\r\nWIDTH 3\r\nHEIGHT 2\r\nMAP\r\nSGT\r\nW..\r\n",
        ],
    );
    all_read_as(
        &board(),
        &[
            "102\n021\n1 2",
            "Kakao blind 2021\n2 3\n1 0 2\n0 2 1\n\n1 2",
            "1,0,2\n0,2,1\n1,2,",
            "1 0 2\n0 2 1\nr = 1, c = 2",
            "r=1 c=2\n1 0 2\n0 2 1",
        ],
    );
}

#[test]
fn a_size_of_ten_or_eleven_is_not_a_row_of_a_map() {
    for side in [10, 11, 100, 101] {
        let rows = format!("{}\n", "0".repeat(side)).repeat(side);
        all_read_as(&Map::new(&vec![vec![0; side]; side]).unwrap(), &[&format!("{side}\n{rows}")]);
    }
}

#[test]
fn a_line_that_could_be_a_row_or_something_else_is_refused() {
    all_refused::<Board>(Fault::Ambiguous, &["1 1\n0 0\n‹1 0›", "‹2 2›\n1 1\n0 0\n0 0"]);
    all_refused::<Map>(
        Fault::Ambiguous,
        &[
            "‹the board = 000›\n000\n000",
            "‹0,not known,0›\n0,0,0\n0,0,0",
            "‹000 is the top›\n000\n000",
        ],
    );
    let settled = Board::new(&[[1, 1], [0, 0]], Cell::new(1, 0)).unwrap();
    all_read_as(&settled, &["2\n1 1\n0 0\n1 0"]);
}

#[test]
fn a_mistyped_row_is_not_a_title() {
    all_refused::<Map>(
        BoardError::BadMapCell(Cell::new(0, 0)),
        &["‹O› 0 0\n0 0 0", "‹O›Ol\n000", "‹2› 3 4\n0 0 0", "‹S›..\n...", "‹０›００\n000"],
    );
    all_refused::<Map>(
        BoardError::BadMapCell(Cell::new(1, 0)),
        &["000\n‹h›ello\n000", "000\n‹h›ello"],
    );
}

#[test]
fn empty_cells_and_mixed_separators_are_refused() {
    all_refused::<Board>(
        Fault::MissingCell,
        &["3‹,,›3\n1,0,1\n0,0,0\n0,0,0\n0,0", "‹\t›1\t2\t0\n1\t2\t0\t\n0\t0"],
    );
    all_refused::<Map>(Fault::Unexpected, &["0 0 0‹; ›0 0 0", "0,0‹;›0,0\n0,0;0,0"]);
    all_refused::<Map>(BoardError::BadMapCell(Cell::new(0, 0)), &["‹000› 001"]);
    all_refused::<Map>(BoardError::BadMapCell(Cell::new(0, 1)), &["[0,‹0]›,[0,0]"]);
}

#[test]
fn a_square_with_an_empty_outer_column_is_not_read_as_a_narrower_board() {
    all_refused::<Map>(Fault::MissingCell, &["0,0‹,›\n0,0,\n0,0,", "‹;›0;0\n;0;0\n;0;0"]);
}

#[test]
fn two_boards_are_not_read_as_one() {
    all_refused::<Map>(
        Fault::SecondBoard,
        &["000\n000\n000\n\n‹000›\n000\n000", "00\n00\nmap: two\n‹00›\n00"],
    );
}

#[test]
fn a_stated_size_must_be_the_real_one_and_within_the_limit() {
    let wrong = Fault::WrongSize { stated: Size::new(3, 3), found: Size::new(2, 3) };
    all_refused::<Map>(wrong, &["‹3›\n000\n000", "‹height 3›\nwidth 3\nmap\n...\n..."]);
    all_refused::<Map>(
        Fault::TooLarge { max_side: 16_384 },
        &[
            "‹100000 100000›\n000\n000",
            "type octile\n‹height 99999999999999999999999›\nwidth 3\nmap\n...",
            &format!("{}‹0›0", "0".repeat(16_384)),
            &format!("{}‹0›0\n00\n00\n00\n00", "00\n".repeat(16_384)),
        ],
    );
    all_refused::<Board>(Fault::TooLarge { max_side: 8 }, &["[[0,0,0,0,0,0,0,0,‹0›]], 0, 0"]);
}

#[test]
fn a_slip_far_down_a_large_map_is_found() {
    let (row, above) = ("0".repeat(99), format!("{}\n", "0".repeat(100)).repeat(50));
    all_refused::<Map>(BoardError::BadMapCell(Cell::new(50, 99)), &[&format!("{above}{row}‹/›")]);
    let short = BoardError::Ragged { row: 50, found: 99, expected: 100 };
    all_refused::<Map>(short, &[&format!("{above}‹{row}›")]);
}

#[test]
fn a_line_that_could_be_a_row_of_empty_cells_is_not_dropped() {
    all_refused::<Map>(
        Fault::EmptyRow,
        &[
            "0,0,0,0\n,,,\n‹,,,›\n0,0,0,0",
            "0\t0\t0\t0\n‹\t\t\t›\n0\t0\t0\t0\n0\t0\t0\t0",
            "|0|0|0|0|\n|-|-|-|-|\n|0|0|0|0|\n‹| | | | |›\n|0|0|0|0|",
            "|0|0|0|0|\n|-|-|-|-|\n|0|0|0|0|\n‹|-|-|-|-|›\n|0|0|0|0|",
            "00\n00\n‹---›\n00\n00",
            "‹;;›\n0;0;0\n0;0;0",
            "0 0 0\n0 0 0\n‹- - -›",
        ],
    );
    all_refused::<Board>(Fault::EmptyRow, &["1,0,1\n0,0,0\n‹,,›\n0,0,"]);
    all_refused::<Map>(Fault::SecondBoard, &["0 0 0 0\n\n\n‹0 0 0 0›"]);
    all_read_as(&Map::new(&[[0; 2]; 2]).unwrap(), &[",\n0,0\n,\n,\n0,0\n,"]);
}
