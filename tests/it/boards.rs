//! Boards as people type them.

use proptest::prelude::*;
use serde_json::json;
use tty2048::Board;

use crate::home::Home;

#[test]
fn every_way_of_writing_a_board_gives_the_same_one() {
    let rows = [[2, 0, 4], [0, 0, 8], [1024, 16, 0]];
    let pretty = serde_json::to_string_pretty(&rows).unwrap();
    for text in [
        "2 0 4/0 0 8/1024 16 0",
        "2,.,4;-,_,8;1024,16,.;",
        "2, 0, 4 / 0, 0, 8 / 1024, 16, 0 /",
        "\u{feff}\r\n2\t.\t4\r\n\r\n.\t.\t8\r\n1024\t16\t.\r\n\r\n",
        "2,0,4,\r0,0,8,\r1024,16,0,",
        "2 0 4 0 0 8 1024 16 0",
        "\"2\";\"0\";\"4\"\r\n0;0;8\r\n1024;16;0\r\n",
        "2\n0\n4\n0\n0\n8\n1024\n16\n0\n",
        "[2,0,4,0,0,8,1024,16,0]",
        "[[2,0,4],[0,0,8],[1024,16,0]]",
        &pretty,
    ] {
        assert_eq!(text.parse(), Board::from_rows(&rows), "{text:?}");
    }
}

#[test]
fn a_bad_board_gets_a_message_that_names_the_row_or_the_value() {
    let (home, nine) = (Home::new(), "2 ".repeat(81));
    for (text, words) in [
        ("2 0 4/0 8/0 0 0", "row 2 has 2 cells"),
        ("2;0;4;2\n0;8\n0;0;0", "row 1 has 4 cells"),
        ("2 0 4/0 0 8/0 3 0", "row 3 has 3,"),
        ("-2 0 4/0 0 8/0 0 0", "row 1 has -2,"),
        ("2 0 4/0 −2 8/0 0 0", "row 2 has −2,"),
        ("2 0 4/0 \x1b[2J 8/0 0 0", "row 2"),
        (". . ./. . ./. . .", "no tile"),
        ("", "no tile"),
        ("2 2 2 2 2", "5 cells"),
        ("1 . ./. . ./. . .", "spawn 1,2"),
        (&nine, "size 9"),
    ] {
        home.refuses(&["--plain", "--board", text], 1, &["--board", words]);
        home.refuses(&["hint", "--board", text], 1, &["--board", words]);
    }
    assert!(home.files().is_empty());
}

#[test]
fn a_board_may_start_with_a_dash_or_come_from_standard_input() {
    let home = Home::new();
    for (argument, input) in [("- - 2/- - -/4 - -", ""), ("-", "0 0 2\r\n0 0 0\r\n4 0 0\r\n")] {
        home.play(&["--board", argument], input);
        assert_eq!(home.json(&["show"])["board"], json!([[0, 0, 2], [0, 0, 0], [4, 0, 0]]));
    }
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn a_printed_board_reads_back(board in crate::rules::boards(3..=8, 0..47_u32)) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }
}
