//! From a terminal's bytes to keys and pastes, on made-up time, by the path of each system.

use std::time::{Duration, Instant};

use proptest::prelude::*;
use ratatui::layout::Position;

use super::console::Console;
use super::input::Source;
use super::paste_detector::PasteDetector;
use crate::app::{Input, Mouse};
use crate::game::challenge;
use crate::game::engine::{Direction, Game, GameFile, Rules, Spawn};
use crate::store::config::Key;

type Reader = Box<dyn FnMut(&[u8], Instant) -> Vec<Input>>;

/// Windows' console in its terminal mode holds one record for each byte, and `termina` parses them
/// 128 at a time.
fn windows_console() -> Reader {
    let mut parser = termina::Parser::default();
    Box::new(move |bytes, _| {
        let mut batches = bytes.chunks(128);
        let mut console = Console(|_| {
            loop {
                if let Some(event) = parser.pop() {
                    return Ok(Some(event));
                }
                let Some(batch) = batches.next() else { return Ok(None) };
                parser.parse(batch, false);
            }
        });
        std::iter::from_fn(|| console.read(None).ok().filter(|it| !it.is_empty()))
            .flatten()
            .collect()
    })
}

fn readers() -> Vec<Reader> {
    #[cfg(unix)]
    let mut decoder = super::decoder::Decoder::default();
    vec![
        windows_console(),
        #[cfg(unix)]
        Box::new(move |bytes, now| {
            let mut inputs = Vec::new();
            decoder.feed(bytes, now, &mut |input| inputs.push(input));
            inputs
        }),
    ]
}

/// What comes of some parts, each sent after so many milliseconds. It is the same on every system.
#[track_caller]
fn timed(parts: &[(u64, &str)]) -> Vec<Input> {
    let run = |mut read: Reader| {
        let mut detector = PasteDetector::new(Default::default());
        let (mut now, mut found) = (Instant::now(), Vec::new());
        let mut emit = |input| found.push(input);
        for &(pause, text) in parts.iter().chain(&[(60_000, "")]) {
            now += Duration::from_millis(pause);
            while let Some(deadline) = detector.deadline().filter(|&it| it <= now) {
                detector.feed(Vec::new(), deadline, &mut emit);
            }
            detector.feed(read(text.as_bytes(), now), now, &mut emit);
        }
        found
    };
    let mut results: Vec<Vec<Input>> = readers().into_iter().map(run).collect();
    results.dedup();
    assert_eq!(results.len(), 1, "{results:?}");
    results.remove(0)
}

fn keys(text: &str) -> Vec<Input> {
    let key = |letter| if letter == '\n' { Key::Enter } else { Key::letter(letter) };
    text.chars().map(key).map(Input::Key).collect()
}

fn long_challenge() -> String {
    let mut game = Game::new(Rules::new(6, None, Spawn::TwoFour).unwrap(), 1);
    for turn in 0..1500_usize {
        _ = game.play(Direction::ALL[turn * turn / 7 % 4]);
    }
    challenge::write(&GameFile::new(game)).unwrap()
}

#[test]
fn keys_and_the_mouse_are_the_same_on_every_system() {
    use Key::*;
    let sent =
        "\x1b[A\x1bOB\x1b[1;2C\x1b[DW\x1b[H\x1b[F\r\x1b[3~\t\x1b[5~\x1b[6~\x7f\x08\x03Ж\x12\n";
    let expected = [Up, Down, Right, Left, Char('w'), Home, End, Enter, Delete, Tab, PageUp];
    let more = [PageDown, Backspace, Backspace, Ctrl('c')];
    let expected = [&expected[..], &more].concat().into_iter().map(Input::Key);
    let last = [Char('ж'), Ctrl('r'), Enter].map(Input::Key);
    assert_eq!(timed(&[(0, sent)]), expected.chain(last).collect::<Vec<_>>());

    let at = Position::new(3, 7);
    let mouse = [Mouse::Press(at), Mouse::Drag(at), Mouse::Release(at)].map(Input::Mouse);
    assert_eq!(timed(&[(0, "\x1b[<0;4;8M\x1b[<32;4;8M\x1b[<0;4;8m")]), mouse);
    let others = [Input::Key(WheelUp), Input::Key(WheelDown), Input::Focus(false)];
    assert_eq!(timed(&[(0, "\x1b[<64;4;8M\x1b[<65;4;8M\x1b[O")]), others);
    assert_eq!(timed(&[(0, "\x1ba\x1b[1;5D\x1bOP\x1b[<2;4;8M\x1b[<16;4;8M")]), []);
}

#[test]
fn the_console_reports_esc_and_a_resize() {
    assert_eq!(windows_console()(b"\x1b", Instant::now()), [Input::Key(Key::Esc)]);
    let size = termina::WindowSize { cols: 80, rows: 24, pixel_width: None, pixel_height: None };
    let mut event = Some(termina::Event::WindowResized(size));
    assert_eq!(Console(|_| Ok(event.take())).read(None).unwrap(), [Input::Resized]);
}

#[test]
fn a_sequence_that_the_console_splits_is_still_that_key() {
    for (sequence, key) in [("\x1b[D", Key::Left), ("\x1bOA", Key::Up), ("\x1b[6~", Key::PageDown)]
    {
        for before in 120..130 {
            let moves = "a".repeat(before);
            let expected = [keys(&moves), vec![Input::Key(key)], keys("s")].concat();
            assert_eq!(timed(&[(0, &format!("{moves}{sequence}s"))]), expected);
        }
    }
}

#[test]
fn a_challenge_with_its_capitals_is_one_paste_whether_marked_or_not() {
    let word = long_challenge();
    for sent in [format!("\x1b[200~{word}\x1b[201~"), word.clone()] {
        assert_eq!(timed(&[(0, &sent)]), [Input::Paste(word.clone())]);
    }
}

#[test]
fn boards_games_and_prose_are_pasted_and_keys_are_not() {
    for text in [
        "2 2 . .\n. 4 . .\n. . . .\n8 . . .\n",
        "2,2,4/4,8,2/2,4,8",
        "2 2 3 / 4 4 / 8",
        "0x0000001200340011",
        "replay_ $`",
        "good luck",
        "https://example.org/",
        "/home/me/game.json",
        &long_challenge()[200..],
    ] {
        assert_eq!(timed(&[(0, text)]), [Input::Paste(text.into())]);
    }
    for typed in [
        "adadadadadadadadq",
        "ADADadadADADadad",
        "8426842684268426",
        "e1024d512\n",
        "as dw ",
        "n2048\n",
        "４２６８４２６８４",
    ] {
        assert_eq!(timed(&[(0, typed)]), keys(typed));
    }
}

#[test]
fn a_key_that_comes_alone_and_a_run_of_moves_never_wait() {
    for typed in ["q", " ", "asdwuy"] {
        let (mut detector, mut found) = (PasteDetector::new(Default::default()), Vec::new());
        let letters = typed.chars().map(Input::Letter).collect();
        detector.feed(letters, Instant::now(), &mut |input| found.push(input));
        assert_eq!(found, keys(typed));
    }
}

#[test]
fn keys_work_again_after_any_paste() {
    let word = long_challenge();
    for (text, pause) in [(&word[..], 250), ("see you all at lunch", 250), (&word[..99], 1100)] {
        let expected = [vec![Input::Paste(text.into())], keys("asdwq")].concat();
        assert_eq!(timed(&[(0, text), (pause, "asdw"), (100, "q")]), expected);
    }
    let held = [&[(0, &word[..99])][..], &[(30, "a"); 100]].concat();
    assert_eq!(timed(&held).last(), keys("a").last());
}

#[test]
fn the_rest_of_a_board_or_a_message_is_not_played() {
    let board = Input::Paste("2 2 .\n. 4 .\n8 . .\n".into());
    assert_eq!(timed(&[(0, "2 2 .\n. 4 .\n"), (900, "8 . .\n")]).last(), Some(&board));
    let word = long_challenge();
    assert_eq!(timed(&[(0, &word), (900, " good luck")]), [Input::Paste(word.clone())]);
}

#[test]
fn a_short_first_piece_waits_for_the_rest() {
    let word = long_challenge();
    for parts in [
        &["quick race?\n", &word][..],
        &["2048", &word[4..]],
        &["2 2 . .\n", "4 . . .\n", "8 . . .\n", "64 . . .", "\n"],
    ] {
        let sent: Vec<(u64, &str)> = parts.iter().map(|&part| (100, part)).collect();
        assert_eq!(timed(&sent), [Input::Paste(parts.concat())]);
    }
}

#[test]
fn a_word_from_an_input_method_plays_nothing() {
    for (word, letter) in [("ㅁㄴ ", "ㅁ"), ("dád ", "á"), ("sư\n", "ư")] {
        assert_eq!(timed(&[(0, word)]), keys(letter));
    }
    assert_eq!(timed(&[(0, "ㅁ"), (2, " ")]), keys("ㅁ"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: proptest::test_runner::RngSeed::Fixed(2048),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_challenge_that_comes_in_pieces_is_one_paste(
        sizes in prop::collection::vec(prop_oneof![1..4_usize, 1..200_usize], 1..8),
        pause in 0..140_u64,
    ) {
        let word = long_challenge();
        let (first, mut rest) = word.split_at(5 + sizes[0]);
        let mut parts = vec![(0, first)];
        for &size in &sizes[1..] {
            let (piece, after) = rest.split_at(size.min(rest.len()));
            parts.push((pause, piece));
            rest = after;
        }
        parts.push((pause, rest));
        prop_assert_eq!(timed(&parts), [Input::Paste(word.clone())]);
    }

    #[test]
    fn the_rest_of_a_challenge_is_joined_to_it_however_late(cut: prop::sample::Index, pause in 0..90_000_u64) {
        let word = long_challenge();
        let (head, rest) = word.split_at(5 + cut.index(word.len() - 5));
        let found = timed(&[(0, head), (pause, rest)]);
        prop_assert!(found.iter().all(|it| matches!(it, Input::Paste(_))), "{found:?}");
        prop_assert_eq!(found.last(), Some(&Input::Paste(word.clone())));
    }
}
