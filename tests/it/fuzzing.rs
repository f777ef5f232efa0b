//! Mangled input for each parser. `FUZZ_CASES=5000000 cargo test fuzzing` makes a long run of it.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tty2048::GameFile;
use tty2048::internal::{Parsed, command_names, read_board, read_game};

const GAME: &str = r#"{"version":1,"size":3,"target":8,"spawn":[1,2],"seed":7,"start":[[2,2,0],[0,1,0],[0,0,4]],"moves":"LD","redo":"R","autoplay":[[1,3]],"peak":4,"undos":1,"hints":2,"seconds":9,"played":"2026-01-31T18:00:00Z","replaces":"a","x":{"y":["é"]}}"#;
const RECORDED: &str = r#"{"version":2,"size":3,"target":8,"spawn":[2,4],"seed":7,"start":[[2,2,0],[0,0,0],[0,0,4]],"start_score":8,"moves":"LD","redo":"R","tiles":[[1,1,2],[0,2,4],[0,0,2]],"kind":"branch","splits":{"512":{"seconds":1,"moves":2}},"first_help":{"score":4,"tile":8}}"#;
const REPLAY: &str = "4x4-1_ÿ0Mÿ1gÿ2yÿ2iÿ0Oÿ2Cÿ0yÿ3i";
const OLD_REPLAY: &str = "replay_,%ïçìøëê";
const WEB_STATE: &str = include_str!("../data/foreign/web-state.json");
const GNOME: &str = include_str!("../data/foreign/gnome-saved");
const CONFIG: &str = "theme = 'light' # c\ncolor = 16\nsound = true\n[keys]\nleft = ['q', 'Left']\nredo = 'Ctrl-Y'\n[greedy]\nempty = 1.5\n";
const PIECES: &[&str] = &[
    "",
    "0",
    "1",
    "8",
    "-",
    "e99",
    "18446744073709551615",
    "1073741824",
    "null",
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    ",",
    ";",
    "/",
    ".",
    "=",
    " ",
    "\n",
    "\r",
    "\u{1b}",
    "\u{9b}",
    "\u{feff}",
    "İ",
    "😀",
    "\\u001b",
    "\\ud800",
    "L",
    "U",
    "O",
    "M",
    "~",
    "[200~",
    "[<",
    "-009999",
    "nan",
];

fn cases() -> u32 {
    std::env::var("FUZZ_CASES").map_or(2000, |count| count.parse().unwrap())
}

/// A sample with a few stretches replaced by telling pieces or by any bytes.
fn mangled(sample: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![5 => select(PIECES).prop_map(Vec::from), 1 => prop::collection::vec(any::<u8>(), 1..3)];
    prop::collection::vec((any::<Index>(), 0..4_usize, piece), 1..5).prop_map(move |edits| {
        let mut bytes = Vec::from(sample);
        for (place, length, piece) in edits {
            let at = place.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + length), piece);
        }
        bytes
    })
}

fn is_harmless(message: impl std::fmt::Display) -> bool {
    !message.to_string().contains(char::is_control)
}

#[test]
fn the_samples_are_sound() {
    for game in [GAME, RECORDED, REPLAY, OLD_REPLAY, WEB_STATE, GNOME] {
        assert_eq!(read_game(game.as_bytes()).unwrap().1, []);
    }
    assert!(Parsed::new(CONFIG, &command_names()).mistakes.is_empty());
}

proptest! {
    #![proptest_config(crate::seeded(cases()))]

    #[test]
    fn a_game_file_is_refused_or_can_be_written_and_read_again(bytes in mangled(GAME)) {
        match GameFile::parse(&bytes) {
            Ok(file) => {
                let again = GameFile::parse(file.to_json().unwrap().as_bytes()).unwrap();
                prop_assert_eq!(again.game(), file.game());
            }
            Err(error) => prop_assert!(is_harmless(error)),
        }
    }

    #[test]
    fn a_game_from_elsewhere_is_refused_or_can_be_written_and_read_again(bytes in prop_oneof![mangled(RECORDED), mangled(REPLAY), mangled(OLD_REPLAY), mangled(WEB_STATE), mangled(GNOME)]) {
        match read_game(&bytes) {
            Ok((file, _)) => {
                let again = read_game(file.to_json().unwrap().as_bytes()).unwrap().0;
                prop_assert_eq!(again.game(), file.game());
            }
            Err(error) => prop_assert!(is_harmless(error)),
        }
    }

    #[test]
    fn a_board_is_refused_or_reads_back(bytes in prop_oneof![mangled("2 . 4/- 8 _;16,0,2\n"), mangled("[[2,0,4],[0,8,0],[16,0,2]]"), mangled("Row 1: 2,,\n,16,384,\n;;\n"), mangled("```\n+--+\n│ 2 │ │ > 4 <|\n|__|8|1.024|\n|||| ╭─ Score\n```"), mangled("0x001023009641ECBA")]) {
        match read_board(&String::from_utf8_lossy(&bytes)) {
            Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => prop_assert!(is_harmless(error)),
        }
    }

    #[test]
    fn a_mistake_in_the_settings_has_a_line(bytes in mangled(CONFIG)) {
        for mistake in Parsed::new(&String::from_utf8_lossy(&bytes), &command_names()).mistakes {
            let message = mistake.to_string();
            prop_assert!(message.starts_with("config.toml line ") && is_harmless(message));
        }
    }

    #[cfg(unix)]
    #[test]
    fn after_any_bytes_and_a_pause_keys_work_again(bytes in mangled("a\x1b[A\x1bOB\x1b[<0;5;6M\x1b]0;x\x07\x1b[200~p\x1b[201~ж\x1b[3~")) {
        use tty2048::internal::{Decoder, Input, Key};
        let (mut decoder, now, mut heard) = (Decoder::default(), std::time::Instant::now(), Vec::new());
        decoder.feed(&bytes, now, &mut drop);
        if decoder.deadline().is_some() {
            decoder.give_up(&mut drop);
        }
        decoder.feed(b"\x1b[Du", now, &mut |msg| heard.push(msg));
        decoder.give_up(&mut |msg| heard.push(msg));
        heard.retain(|msg| !matches!(msg, Input::LostPaste(_) | Input::Reply(_)));
        prop_assert!(matches!(heard[..], [Input::Key(Key::Left), Input::Letter('u')]), "{heard:?}");
    }
}
