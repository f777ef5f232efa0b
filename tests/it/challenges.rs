//! A challenge comes back whole from any message, or is refused by name.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use tty2048::internal::{challenge, read_game};
use tty2048::{Game, GameFile, Rules, Spawn};

use crate::home::{Home, circling, text_of};
use crate::released::data;

fn games() -> impl Strategy<Value = Game> {
    let spawn = select(&[Spawn::TwoFour, Spawn::OneTwo][..]);
    (3..=8_usize, prop::option::of(3..64_u32), spawn, any::<u32>(), 0..900_usize).prop_map(
        |(size, power, spawn, seed, presses)| {
            circling(Rules::new(size, power.map(|it| 1 << it), spawn).unwrap(), seed, presses).0
        },
    )
}

fn with_notes(game: &Game, notes: &Value) -> GameFile {
    let mut fields: Value = serde_json::from_str(&text_of(game)).unwrap();
    fields.as_object_mut().unwrap().extend(notes.as_object().unwrap().clone());
    GameFile::parse(fields.to_string().as_bytes()).unwrap()
}

fn wrapped(word: &str, width: usize, quote: &str) -> String {
    let letters: Vec<char> = word.chars().collect();
    letters.chunks(width).map(|line| format!("{quote}{}\r\n", String::from_iter(line))).collect()
}

fn messages(word: &str) -> [String; 7] {
    [
        wrapped(word, 72, ""),
        wrapped(word, 60, "> "),
        format!("Ann wrote:\n{}>\n> Thanks\n\nWell played", wrapped(word, 50, "> ")),
        format!("Look:\n```text\n{}```\nand `this`", wrapped(word, 80, "")),
        format!("Beat this, 2048: my best yet!\n{word}\nGood luck, you will need it."),
        format!("> ```\n{}> ```", wrapped(word, 31, "> ")),
        format!("try {word}\n"),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn every_game_on_a_seed_comes_back_whole(game in games(), seconds: u32, undos: u16, hints: u16, width in 1..90_usize) {
        let notes = json!({"seconds": u64::from(seconds) + 1, "undos": u32::from(undos) + 1, "hints": u32::from(hints) + 1});
        let word = challenge::write(&with_notes(&game, &notes)).unwrap();
        prop_assert!(word.strip_prefix("2048:").unwrap().bytes().all(|it| it.is_ascii_alphanumeric()));
        for text in messages(&word).into_iter().chain([wrapped(&word, width, "> "), format!("So: `{word}`, or _{word}_?")]) {
            let file = read_game(text.as_bytes()).unwrap().0;
            let fields: Value = serde_json::from_str(&file.to_json().unwrap()).unwrap();
            prop_assert_eq!(file.game(), &game);
            prop_assert!(["seconds", "undos", "hints"].iter().all(|it| fields[it] == notes[it]));
            prop_assert_eq!(&challenge::write(&file).unwrap(), &word);
        }
    }

    #[test]
    fn any_letter_changed_or_cut_is_refused_by_name(game in games(), places: [Index; 30], other in "[!-~é]") {
        let word = challenge::write(&GameFile::new(game)).unwrap();
        for at in places.map(|it| it.index(word.len())).into_iter().chain(0..6) {
            let (before, after) = (&word[..at], &word[at + 1..]);
            let ended = (at >= 5).then(|| before.to_owned());
            for text in [format!("{before}{other}{after}"), format!("{before}{after}")].into_iter().chain(ended) {
                if text != word && !text.starts_with('{') {
                    let refusal = read_game(text.as_bytes()).unwrap_err().to_string();
                    prop_assert!(refusal.contains("challenge was cut or changed"), "{text}: {refusal}");
                }
            }
        }
    }
}

#[test]
fn a_thousand_moves_in_four_hours_take_at_most_400_characters() {
    let played = |seed| {
        let mut game = Game::new(Rules::default(), seed);
        tty2048::internal::play_out(&mut game, &mut tty2048::internal::Expert { depth: 1 }, |it| {
            it.moves().len() == 1000
        });
        game
    };
    // Each split takes room, so the game must have made all three.
    let game = (u32::MAX - 20..=u32::MAX).map(played).find(Game::is_won).unwrap();
    let split = json!({"seconds": 14_400, "moves": 1});
    let notes = json!({"seconds": 14_400, "undos": 9999, "hints": 9999, "autoplay": [[500, 999]], "splits": {"512": split, "1024": split, "2048": split}});
    assert_eq!(game.moves().len(), 1000);
    assert!(challenge::write(&with_notes(&game, &notes)).unwrap().len() <= 400);
}

#[test]
fn an_answer_is_read_and_not_the_challenge_that_it_quotes() {
    let [first, answer] = [40, 80].map(|presses| circling(Rules::default(), 7, presses).0);
    let [one, other] =
        [&first, &answer].map(|it| challenge::write(&GameFile::new(it.clone())).unwrap());
    let read = |text: String| {
        read_game(text.as_bytes()).map(|it| it.0.into_game()).map_err(|it| it.to_string())
    };
    assert_eq!(read(format!("> {one}\n\n{other}")), Ok(answer.clone()));
    for colon in ["%3A", "%3a", "%253A", ": "] {
        let escaped = other.replace(':', colon);
        for text in [
            format!("https://example.org/?text=Beat%20this%0A{escaped}&from=me"),
            format!("{escaped}\n\n> {one}"),
            format!("%3E%20{one}%0A{escaped}"),
        ] {
            assert_eq!(read(text.clone()), Ok(answer.clone()), "{text}");
        }
    }
    for colon in ["&#58;", "：", ""] {
        let text = format!("{}\n> {one}", wrapped(&other.replace(':', colon), 20, ""));
        assert!(read(text).unwrap_err().contains("changed"), "{colon}");
    }
    assert!(read(format!("> {one}\n\n{}", &other[..30])).unwrap_err().contains("cut"));
    assert!(read(format!("{one} or {other}")).unwrap_err().contains("several"));
}

#[test]
fn a_replay_is_found_in_the_same_places_and_a_damaged_one_is_still_refused() {
    let new_form = std::fs::read(data("foreign/verse.vrs")).unwrap();
    let new_form = String::from_utf8(new_form.clone())
        .unwrap_or_else(|_| new_form.iter().map(|&it| char::from(it)).collect());
    for replay in [new_form.trim(), "replay_,%ïçìøëê"] {
        let game = read_game(replay.as_bytes()).unwrap().0.into_game();
        for text in messages(replay) {
            assert_eq!(
                read_game(text.as_bytes()).map(|it| it.0.into_game()),
                Ok(game.clone()),
                "{text}"
            );
        }
    }
    let within = format!("see {}, it was close!", new_form.trim());
    assert!(read_game(within.as_bytes()).is_ok());
    let damaged: String =
        new_form.chars().enumerate().map(|(at, it)| if at == 99 { '#' } else { it }).collect();
    for text in messages(damaged.trim()) {
        assert!(read_game(text.as_bytes()).unwrap_err().to_string().contains("record"), "{text}");
    }
}

#[test]
fn the_challenges_of_each_release_are_read() {
    let (home, list) = (Home::new(), std::fs::read_to_string(data("challenges.jsonl")).unwrap());
    assert!(list.lines().count() > 2);
    for case in list.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        assert_eq!(home.json(&["export", case["challenge"].as_str().unwrap()]), case["game"]);
    }
}

#[test]
fn a_game_without_a_challenge_says_why_and_a_flood_is_refused() {
    let home = Home::new();
    home.play(&["--board", crate::home::ABOUT_TO_WIN], "down\n");
    let shared = home.json(&["share"]);
    assert!(
        shared["challenge"].is_null()
            && shared["no_challenge"].to_string().contains("set-up board")
    );
    assert!(home.play(&[], "challenge\n").contains("cannot be a challenge"));
    home.write("flood", "2048:zzzzzzzzzz0".repeat(1 << 16));
    home.refuses(&["show", "flood"], 1, &["challenge", "cut or changed"]);
    home.refuses(&["--plain", "--race", "2048:abc"], 1, &["challenge", "cut or changed"]);
}
