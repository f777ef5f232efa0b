//! Game files as people save them, and as they break.

use serde_json::{Value, json};
use tty2048::{GameFile, GameFileError};

use crate::home::{Home, SAMPLE};

fn sample_with(field: &str, value: Value) -> String {
    let mut document: Value = serde_json::from_str(SAMPLE).unwrap();
    document[field] = value;
    document.to_string()
}

#[test]
fn any_way_of_saving_gives_the_same_game() {
    let clean = GameFile::parse(SAMPLE.as_bytes()).unwrap();
    assert_eq!(
        clean.game().board().rows(),
        [[0, 0, 2, 2], [0, 0, 0, 8], [0, 0, 0, 0], [4, 0, 0, 0]]
    );
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<Value>(SAMPLE).unwrap()).unwrap();
    let utf16 = format!("\u{feff}{pretty}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{SAMPLE}"),
        pretty.replace('\n', "\r\n"),
        pretty.replace('\n', "\r"),
        sample_with("moves", json!(" ld\r\n\tR u")),
        sample_with("start", Value::Null),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(GameFile::parse(&bytes).as_ref(), Ok(&clean), "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_fault_is_named() {
    let start = |tile: i64| json!([[tile, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 2]]);
    let cases = [
        (String::new(), "empty"),
        (SAMPLE[..40].into(), "EOF"),
        ("[1]".into(), "an object"),
        (SAMPLE.replace("\"seed\":1,", ""), "\"seed\" is missing"),
        (SAMPLE.replace("\"seed\":1,", "\"seed\":1,\"seed\":2,"), "twice"),
        (r#"{"version": 3, "size": "huge"}"#.into(), "newer"),
        (sample_with("version", json!(0)), "\"version\""),
        (sample_with("size", json!(9)), "size 9"),
        (sample_with("target", json!(1000)), "target 1000"),
        (sample_with("spawn", json!([2, 8])), "[2, 4] or [1, 2]"),
        (sample_with("seed", json!(1_u64 << 32)), "4294967296"),
        (sample_with("moves", json!("L L\nL L L L L L L")), "in \"moves\" (L) changes nothing"),
        (sample_with("moves", json!("LD\u{1b}")), "move 3 in \"moves\" is '\\u{1b}'"),
        (sample_with("redo", json!("Lx")), "move 2 in \"redo\""),
        (sample_with("start", start(3)), "row 1 has 3"),
        (sample_with("start", start(-2)), "\"start\""),
        (sample_with("start", start(1)), "spawn 1,2"),
        (sample_with("start", start(1 << 31)), "1073741824"),
        (sample_with("start", json!([[2, 0, 0], [0, 0, 0], [0, 0, 0]])), "3×3"),
        (sample_with("autoplay", json!([[2, 5]])), "[2, 5]"),
        (sample_with("seconds", json!(-1)), "\"seconds\""),
        (sample_with("played", json!("yesterday")), "RFC 3339"),
    ];
    for (text, words) in cases {
        let message = GameFile::parse(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(words), "{text}: {message}");
    }
}

#[test]
fn input_past_the_limits_is_refused() {
    let long = sample_with("moves", "L".repeat(10_000_001).into());
    assert_eq!(GameFile::parse(long.as_bytes()), Err(GameFileError::TooManyMoves));
    let padded = SAMPLE.to_owned() + &" ".repeat(16 << 20);
    assert_eq!(GameFile::parse(padded.as_bytes()), Err(GameFileError::TooLarge));
    if cfg!(unix) {
        Home::new().refuses(&["show", "/dev/zero"], 1, &["/dev/zero", "16 MiB"]);
    }
}

#[test]
fn a_file_that_could_not_be_opened_is_not_written() {
    let swells_when_escaped = sample_with("note", "é".repeat(3 << 20).into());
    assert_eq!(
        GameFile::parse(swells_when_escaped.as_bytes()).unwrap().to_json(),
        Err(GameFileError::TooLarge)
    );
}

#[test]
fn unknown_fields_are_kept_to_the_letter_and_made_harmless() {
    let home = Home::new();
    home.write(
        "games/a.json",
        SAMPLE.replace('}', ",\"big\":123456789012345678901234567890,\"note\":[\"\u{9b}2J😀\"]}"),
    );
    home.play(&[], "left\n");
    let text = home.read("games/a.json");
    assert!(
        text.contains("LDRUL")
            && text.contains("123456789012345678901234567890")
            && text.is_ascii(),
        "{text}"
    );
    assert_eq!(home.json(&["export"])["note"], json!(["\u{9b}2J😀"]));
}
