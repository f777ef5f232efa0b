//! Games from other programs, and the recorded tiles that they bring.

use std::fs;

use proptest::prelude::*;
use serde_json::{Value, json};
use tty2048::internal::read_game;
use tty2048::{Direction, Game, GameFile, Rules, Spawn};

use crate::home::{Home, circling};
use crate::verse_writer::{current_form, old_form};

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/data/foreign/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn end(shown: &Value) -> Value {
    json!({"board": shown["board"], "score": shown["score"], "moves": shown["moves"]})
}

fn imported(bytes: &[u8]) -> Game {
    read_game(bytes).unwrap().0.into_game()
}

#[test]
fn each_sample_can_be_shown_reviewed_exported_and_played_on_and_counts_for_nothing() {
    let expected: Value = serde_json::from_slice(&sample("expected.json")).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        let home = Home::new();
        home.write("game.dat", sample(name));
        assert_eq!(end(&home.json(&["show", "game.dat"])), *expected, "{name}");
        assert_eq!(
            json!(home.json(&["review", "game.dat"])["moves"].as_array().unwrap().len()),
            expected["moves"]
        );
        let export = home.json(&["export", "game.dat"]);
        assert_eq!(export["version"], if expected["moves"] == 0 { 1 } else { 2 });
        home.write("export.json", export.to_string());
        home.play(&["--load", "export.json"], "");
        assert_eq!(end(&home.json(&["show"])), *expected, "{name}");
        home.play(&["--load", "game.dat"], "practice back undo undo\nasdw\n");
        let (stats, shown) = (home.json(&["stats"]), home.json(&["show"]));
        assert_eq!(
            json!([stats["games"], stats["unassisted_best"], shown["best"]]),
            json!([0, 0, 0])
        );
    }
}

#[test]
fn the_web_games_state_is_read_as_a_console_copies_it_and_as_a_board() {
    let plain = String::from_utf8(sample("web-state.json")).unwrap();
    let game = imported(plain.as_bytes());
    for text in
        [format!("'{}'\r\n", plain.trim()), json!(plain).to_string(), format!("\u{feff}{plain}")]
    {
        assert_eq!(imported(text.as_bytes()), game);
        assert_eq!(tty2048::internal::read_board(&text), Ok(*game.board()));
    }
    for (old, new, words) in [
        ("\"size\":4", "\"size\":5", "square"),
        ("\"x\":0", "\"x\":1", "position"),
        (":64}", ":65}", "65"),
    ] {
        assert!(
            read_game(plain.replacen(old, new, 1).as_bytes())
                .unwrap_err()
                .to_string()
                .contains(words)
        );
    }
}

#[test]
fn gnomes_saved_file_is_a_game_and_a_board() {
    let home = Home::new();
    let plain = String::from_utf8(sample("gnome-saved")).unwrap();
    let board = json!([[0, 0, 2, 0], [0, 0, 0, 0], [4, 16, 0, 2], [256, 64, 8, 4]]);
    let expected = json!({"board": board, "score": 2176, "moves": 0});
    for text in [
        plain.clone(),
        format!("\u{feff}{}", plain.replace('\n', " \r\n")),
        plain.trim().replace('\n', "\r"),
        format!("Mine:\n```\n{plain}```"),
        format!("$ cat saved\n{plain}$ "),
    ] {
        home.write("saved", &text);
        assert_eq!(end(&home.json(&["show", "saved"])), expected, "{text}");
        assert_eq!(json!(tty2048::internal::read_board(&text).unwrap().rows()), board);
    }
    home.play(&["--load", "saved"], "");
    assert_eq!(end(&home.json(&["show"])), expected);
    for (old, new, words) in [
        ("4 4\n", "3 4\n", "3×4, but only square"),
        ("2176\n", "", "the score"),
        ("16", "many", "\"many\" is no number"),
        ("16", "15", "15"),
        ("4 16 0 2", "4 16 0", "row 3"),
    ] {
        home.write("saved", plain.replace(old, new));
        home.refuses(&["show", "saved"], 1, &["GNOME 2048", words]);
    }
}

#[test]
fn a_replay_that_is_cut_off_or_impossible_names_the_record_and_the_cause() {
    let (whole, latin) = (sample("verse.vrs"), sample("verse-latin1.txt"));
    let cases: [(&[u8], &str); 11] = [
        (&whole[..6 + 4 * 9 + 3], "record 10 is cut off"),
        (&whole[..6 + 4 * 9 + 1], "record 10 is cut off"),
        (&latin[..6 + 3 * 9 + 2], "record 10 is cut off"),
        (b"4x4-1_000", "record 2 is cut off"),
        (b"4x4-1_000000", "record 2 puts its tile at row 1, column 1, which is taken"),
        (b"4x4-1_00000g010", "record 3 (U) changes nothing"),
        (b"3x3-1_00000g031", "record 3 puts its tile outside the board"),
        (b"4x4-1_00000g009", "record 3 has a tile that is neither"),
        (b"4x4-1_00000g0\x1b1", "record 3 has '\\u{1b}'"),
        (b"3x4-1_00000g", "3×4"),
        (b"replay_ $ $", "record 3 (U)"),
    ];
    let home = Home::new();
    for (bytes, words) in cases {
        home.write("game.txt", bytes);
        home.refuses(&["show", "game.txt"], 1, &["game.txt", words]);
    }
    home.write("board.csv", "2,,\n,4,\n,,8\n");
    home.refuses(&["review", "board.csv"], 1, &["--board"]);
}

#[test]
fn recorded_tiles_stay_while_play_follows_their_line() {
    let whole = imported(&sample("verse.vrs"));
    let mut game = whole.clone();
    (0..40).for_each(|_| _ = game.undo());
    let game_at_92 = game.clone();
    for direction in game.undone().to_vec() {
        game.play(direction).unwrap();
    }
    assert_eq!(game, whole);

    let mut game = game_at_92;
    let other = game.board().legal_moves().find(|&way| way != game.undone()[0]).unwrap();
    game.play(other).unwrap();
    let text = GameFile::new(game.clone()).to_json().unwrap();
    assert_eq!(
        serde_json::from_str::<Value>(&text).unwrap()["tiles"].as_array().unwrap().len(),
        92
    );
    assert_eq!((GameFile::parse(text.as_bytes()).unwrap().game(), game.undone()), (&game, &[][..]));

    let home = Home::new();
    home.write("game.vrs", sample("verse.vrs"));
    let keys: String =
        whole.moves()[99..].iter().map(|&way| ["a", "w", "d", "s"][way as usize]).collect();
    home.play(&["--load", "game.vrs"], &format!("review go 100 resume\n{keys}\n"));
    assert_eq!(
        (&home.games()[0]["kind"], &home.json(&["show"])["board"]),
        (&json!("guest"), &json!(whole.board().rows()))
    );
}

#[test]
fn a_fault_in_the_recorded_tiles_is_named_and_version_1_has_none() {
    let file = |version: u8, tiles: &str| {
        let head = r#""size":3,"target":8,"spawn":[2,4],"seed":1,"start":[[0,2,0],[0,0,0],[0,0,0]],"moves":"L""#;
        GameFile::parse(format!(r#"{{"version":{version},{head},"tiles":{tiles}}}"#).as_bytes())
    };
    assert_eq!(
        file(2, "[[2,1,4]]").unwrap().game().board().rows(),
        [[2, 0, 0], [0, 0, 0], [0, 4, 0]]
    );
    assert_eq!(file(1, "[[2,1,4]]").unwrap().game(), file(2, "[]").unwrap().game());
    for (tiles, words) in [
        ("[[0,0,2]]", "taken"),
        ("[[3,0,2]]", "outside"),
        ("[[1,1,8]]", "2 or 4"),
        ("[[1,1,2],[2,2,2]]", "more entries"),
    ] {
        assert!(file(2, tiles).unwrap_err().to_string().contains(words), "{tiles}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn a_game_reads_back_from_every_form(size in 3..=8_usize, seed: u32, presses in 0..300_usize) {
        let (game, _) = circling(Rules::new(size, None, Spawn::TwoFour).unwrap(), seed, presses);
        let same = |other: &Game| (other.board(), other.score(), other.moves()) == (game.board(), game.score(), game.moves());
        for text in [current_form(&game)].into_iter().chain((size == 4).then(|| old_form(&game))) {
            let utf16 = format!("\u{feff}{text}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
            let latin = text.chars().map(|letter| if letter == 'ƒ' { 0x83 } else { letter as u8 }).collect();
            for bytes in [text.clone().into_bytes(), format!("\u{feff}{text}\n").into_bytes(), utf16, latin] {
                let file = read_game(&bytes).unwrap().0;
                prop_assert!(same(file.game()), "{}", text);
                prop_assert!(same(GameFile::parse(file.to_json().unwrap().as_bytes()).unwrap().game()));
            }
        }
        let tile = |x, y| game.board().get(y, x).map(|tile| json!({"position": {"x": x, "y": y}, "value": tile.value()}));
        let cells: Vec<Vec<_>> = (0..size).map(|x| (0..size).map(|y| tile(x, y)).collect()).collect();
        let mut state = imported(json!({"grid": {"size": size, "cells": cells}, "score": game.score()}).to_string().as_bytes());
        prop_assert_eq!((state.board(), state.score()), (game.board(), game.score()));
        let points = state.play(Direction::Left).unwrap_or(0);
        prop_assert_eq!(imported(GameFile::new(state).to_json().unwrap().as_bytes()).score(), game.score() + points);
    }
}

#[test]
fn a_game_in_a_code_fence_or_with_padding_is_the_same_game() {
    let read = |bytes: &[u8]| tty2048::internal::read_game(bytes).unwrap().0;
    // Two tiles at the top left, then Down with a new tile in that corner. A space would put one there too.
    let old = "replay_ $`";
    for padding in [" ", "\t", "\u{a0}\n", " \r\n "] {
        assert_eq!(read(format!("{old}{padding}").as_bytes()), read(old.as_bytes()));
    }
    for game in [old, crate::home::SAMPLE] {
        for (open, close) in [("```\n", "\n```"), ("Mine:\r\n```json\r\n", "\r\n```\r\nAny good?")]
        {
            let text = format!("{open}{game}{close}");
            let wide: Vec<u8> = "\u{feff}"
                .encode_utf16()
                .chain(text.encode_utf16())
                .flat_map(u16::to_le_bytes)
                .collect();
            assert_eq!(
                [read(text.as_bytes()), read(&wide)],
                [(); 2].map(|()| read(game.as_bytes()))
            );
        }
    }
}

#[test]
fn a_followed_game_gets_no_tile_from_the_seed_until_the_player_plays_on() {
    let home = Home::new();
    let tiles = || home.json(&["export"])["tiles"].as_array().map_or(0, Vec::len);
    home.play(&[], ". . . ./. 2 . ./. . . ./. . . .\nfollow\n");
    home.play(&[], "left place 1\n");
    let said = home.play(&[], "right\n");
    assert!(said.contains("Where did the new tile come?"), "{said}");
    assert_eq!((tiles(), &home.json(&["show"])["moves"]), (1, &json!(1)));
    home.play(&[], "edit play\n");
    home.play(&[], "right\n");
    assert_eq!((tiles(), &home.json(&["show"])["moves"]), (1, &json!(2)));
}

#[test]
fn a_board_that_is_pasted_without_marks_is_no_commands() {
    let home = Home::new();
    let mut window = crate::pty::Window::open(&home, &[]);
    window
        .send("e")
        .shows("Set up a board")
        .send("2,4,8,16\r0,0,0,0\r0,0,0,0\r64,0,0,128\r")
        .shows("128");
    window.send("\r").hides("Set up a board").quit();
    assert_eq!(
        home.json(&["show"])["board"],
        json!([[2, 4, 8, 16], [0, 0, 0, 0], [0, 0, 0, 0], [64, 0, 0, 128]])
    );
}
