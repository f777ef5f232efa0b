//! `--plain`.

use tty2048::{Board, Rules};

use crate::home::{ABOUT_TO_WIN, DOOMED, Home, Ran, circling, text_of};

#[test]
fn a_conversation() {
    let lines = "left\nSD\r\n\x1b[A\nup up\nhello\nundo\nredo\nredo\ntheme\nscore row 2 column 3 row 9\nboard\nrow\nhint\nhelp\nquit\nleft\n";
    insta::assert_snapshot!(Home::new().play(&["--seed", "1"], lines));
}

#[test]
fn a_word_that_is_no_command_plays_nothing() {
    let home = Home::new();
    let said =
        home.play(&["--seed", "1"], "as\nstart\nadd-on\nwar\nsquad\ndraw left\ndelete\nyes\nuy\n");
    assert_eq!(said.matches("Type help.").count(), 7, "{said}");
    assert_eq!((home.json(&["export"])["moves"].as_str(), home.games().len()), (Some("LD"), 1));
}

#[test]
fn new_games_past_games_and_statistics() {
    let home = Home::new();
    home.write("games/old.json", text_of(&circling(Rules::default(), 2, 2000).0));
    let lines = "new\nsize 9\nsize 3 target 64 spawn 1 seed 7\nstart\nleft down games\nchoose 2 stats\n\
                 list delete 5\ndelete 1\nscore cancel\nresume 2\n";
    let said = home.play(&[], lines);
    for words in [
        "9 is not allowed",
        "New game: size 3×3, goal 64, new tiles 1 and 2, seed 7.",
        "3×3 with 1 and 2 to 64, unfinished. This is your current game.",
        "Games: 1.\nWins: 0.",
        "Choose a number from 1 to 2.",
        "Type yes or cancel.",
        "Game resumed.",
    ] {
        assert!(said.contains(words), "{words}:\n{said}");
    }
    assert_eq!((home.games().len(), home.json(&["show"])["seed"].as_u64()), (2, Some(2)));
    home.play(&[], "games delete 2 yes\n");
    assert_eq!(home.games().len(), 1);
}

#[test]
fn words_as_people_say_them_work_and_a_bare_number_chooses_nothing() {
    let home = Home::new();
    home.play(&["--seed", "1"], "move left\n");
    let lines =
        "new game\nleft\nsize 5 start\nasdw\npast games\n2\ndelete no\nresume 2 statistics\n";
    let said = home.play(&[], lines);
    for words in ["Answer first", "Type a command before 2.", "Finish 6 more games"] {
        assert!(said.contains(words) && !said.contains("Unknown"), "{words}:\n{said}");
    }
    assert_eq!((home.games().len(), home.json(&["export"])["moves"].as_str()), (2, Some("L")));
}

#[test]
fn a_review_steps_from_mistake_to_mistake() {
    let home = Home::new();
    home.write("games/old.json", text_of(&crate::reviews::greedy_game(2)));
    let review = home.json(&["review"]);
    let count = review["moments"].as_array().unwrap().len();
    let said = home.play(
        &[],
        &format!("review\nbetter\nback\nfirst\n{}go 5 score\nback\n", "next\n".repeat(count + 1)),
    );
    let mistakes = (1..=count).map(|number| format!("Mistake {number} of {count}"));
    let others = [
        review["summary"].as_str().unwrap(),
        "What could have been, move 1",
        "No mistake after",
        "Before move 5 of",
    ];
    assert!(count > 1);
    for words in mistakes.chain(others.map(String::from)) {
        assert!(said.contains(&words), "{words}:\n{said}");
    }
}

#[test]
fn a_dumb_terminal_gets_line_mode_on_the_same_game() {
    let home = Home::new();
    home.play(&["--seed", "1"], "left down");
    let said = Ran::from(home.command(&[]).env("TERM", "dumb").write_stdin("right up")).out;
    assert!(said.ends_with("Score 12. Game saved.\n") && !said.contains('\x1b'), "{said}");
}

#[test]
fn the_end_is_announced() {
    let home = Home::new();
    let said = home.play(&["--board", ABOUT_TO_WIN, "--sound"], "left\n");
    assert!(said.contains("You win!") && said.matches('\x07').count() == 2, "{said}");
    assert!(home.play(&["--board", DOOMED], "left\n").contains("Game over"));
}

#[test]
fn undoing_past_the_start_waits_for_an_empty_line() {
    let home = Home::new();
    home.play(&["--seed", "1"], "left down right up\n");
    assert!(home.play(&["--seed", "2"], "awds uuuuuuuu\n").contains("brings back 12"));
    assert_eq!(home.json(&["show"])["seed"], 2);
    home.play(&[], "u\n\n");
    assert_eq!((home.json(&["show"])["seed"].as_u64(), home.games().len()), (Some(1), 2));
}

#[test]
fn only_keys_of_one_set_are_played_and_a_number_after_a_word_is_no_move() {
    for (lines, moves) in [
        ("why\nask\nall\na clue\ni give up\nleft 2\nscore 4\nhint 2\nw 2\n2 . . 4\nundo 0", ""),
        ("asdw\nundo 2", "LD"),
        ("asdw\nu 2\nundo all\nundo -1", "LD"),
        ("asdw\nundo 3 redo 2", "LDR"),
        ("hjlku\n4 u 4\n28", "LDRLDU"),
    ] {
        let home = Home::new();
        home.play(&["--seed", "1"], lines);
        assert_eq!(home.json(&["export"])["moves"], moves, "{lines}");
        assert!(!home.path("config.toml").exists());
    }
}

#[test]
fn no_part_of_a_line_is_done_unless_all_of_it_is_understood() {
    let home = Home::new();
    home.play(&["--seed", "1"], "asdw\n");
    let before = home.files();
    let lines = [
        "left or right?",
        "left?",
        "a hint",
        "u r wrong",
        "u r",
        "i was wrong",
        "was left",
        "add 2",
        "left yes",
        "left up 2",
        "restart row",
        "games delete yes no more",
        "restart theme",
        "ask dad",
    ];
    for line in lines {
        let said = home.play(&[], &format!("{line}\n"));
        assert_eq!(said.matches("Row 1").count(), 1, "{said}");
        assert!(home.files() == before, "{line}");
    }
}

#[test]
fn words_may_come_as_people_and_dictation_write_them() {
    for lines in [
        "Left.\n\"Down\"\n",
        "go left\nGo down, please!\n",
        "swipe left and then down; score?\n",
        "a, s\n",
    ] {
        let home = Home::new();
        home.play(&["--seed", "1"], lines);
        assert_eq!(home.json(&["export"])["moves"], "LD", "{lines}");
    }
}

#[test]
fn keys_that_are_punctuation_play_in_a_line_and_in_a_burst() {
    let home = Home::new();
    home.write("config.toml", "[keys]\nleft = [',']\nright = ['/']\n");
    home.play(&["--seed", "1"], ",/,/\n");
    assert_eq!(home.json(&["export"])["moves"], "LRLR");
    crate::pty::Window::open(&home, &[]).send(",/,/,/").shows_moves(10).quit();
}

#[test]
fn a_line_over_the_limit_plays_nothing_and_keeps_the_game() {
    let home = Home::new();
    let at_the_limit = format!("left{}\n", " ".repeat((1 << 20) - 4));
    let ran = home.run(&["--plain", "--seed", "1"], &format!("{at_the_limit}s{at_the_limit}d\n"));
    assert_eq!((ran.code, ran.err.lines().count()), (1, 1));
    assert!(
        ran.err.contains("limit of 1 MiB") && ran.out.ends_with("Game saved.\n"),
        "{}",
        ran.err
    );
    assert_eq!(home.json(&["export"])["moves"], "L");
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_line_is_refused_under_a_cap_on_memory() {
    let script = "ulimit -d 100000; tr '\\0' a </dev/zero | $GAME --plain";
    let home = Home::new();
    let mut window = crate::pty::Window::run(&home, &["sh", "-c", script], &[]);
    assert_eq!(window.shows("limit of 1 MiB").exit_code(), 1);
}

#[test]
fn a_board_on_several_lines_is_read_and_none_of_its_rows_is_played() {
    let rows = ["4 8 4 2", "2 4 2 .", "8 16 32 4", "64 128 8 2"];
    let with_commas = rows.map(|row| row.replace(' ', ",").replace('.', ""));
    let drawn = rows.map(|row| format!("| {} |\n+---+---+---+---+", row.replace(' ', " | ")));
    let board: Board = rows.join("/").parse().unwrap();
    let json = serde_json::to_string_pretty(&board.rows()).unwrap();
    let lists = board.rows().iter().map(|row| format!("{row:?}")).collect::<Vec<_>>().join("\n");
    let gnome = format!("4 4\n{}\n120", rows.join("\n").replace('.', "0"));
    for text in [rows.join("\n"), with_commas.join("\r\n"), drawn.join("\n"), json, lists, gnome] {
        let home = Home::new();
        let said = home.play(&["--seed", "1"], &(text + "\n"));
        assert!(said.contains("Row 1: 4, 8, 4, 2.\nRow 2: 2, 4, 2, empty"), "{said}");
        assert!(
            !said.contains("Not pasted") && said.matches("give the rest").count() == 1,
            "{said}"
        );
        assert_eq!(home.json(&["show"])["moves"], 0);
    }
}

#[test]
fn a_pasted_sheet_may_begin_with_blank_cells() {
    for sheet in [",,,\n,,,\n8,2,,\n64,4,,\n", "2\t\t\t\n\t\t\t\n4\t\t\t\n64\t4\t\t\n"] {
        let said = Home::new().play(&[], sheet);
        assert!(said.contains("Row 4: 64, 4, empty, empty."), "{said}");
    }
}

#[test]
fn course_always_lists_the_lessons_and_keys_after_the_end_get_one_answer() {
    let home = Home::new();
    let said = home.play(&["--seed", "21"], &("wasd".repeat(100) + "\nreview\ncourse\nlesson 2\n"));
    assert_eq!(said.matches("No move is left.").count(), 1, "{said}");
    assert!(said.contains("Lesson 2 of 7"), "{said}");
}

#[test]
fn a_question_takes_the_languages_own_yes_and_back_cancels_it() {
    let home = Home::new();
    home.play(&["--seed", "1", "--language", "es"], "left\ngames\ndelete 1\nvolver\nsí\n");
    assert_eq!(home.games().len(), 1);
    home.play(&["--language", "es"], "games\ndelete 1\nsí\n");
    assert_eq!(home.games().len(), 0);
}

#[test]
fn neither_a_slip_nor_a_board_that_was_begun_swallows_a_command() {
    for slip in
        [".", "??", "(", "\t", "2 2 . . 4 . . . 8 . . . 64 . .", "4 8 4 2", "2 4 8 4 2 4 8 4 2 4"]
    {
        let home = Home::new();
        home.play(&["--seed", "1"], &format!("{slip}\n42\n6\n"));
        assert_eq!(home.json(&["export"])["moves"], "LDR", "{slip:?}");
    }
}
