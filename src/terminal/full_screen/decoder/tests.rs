use super::*;
use crate::game::catalogue::message;

fn as_key(input: Input) -> Input {
    if let Input::Letter(letter) = input { Input::Key(Key::letter(letter)) } else { input }
}

fn keys(bytes: &[u8]) -> Vec<Key> {
    let (mut decoder, mut keys) = (Decoder::default(), Vec::new());
    let mut emit =
        |input| keys.extend(if let Input::Key(key) = as_key(input) { Some(key) } else { None });
    decoder.feed(bytes, Instant::now(), &mut emit);
    decoder.give_up(&mut emit);
    keys
}

#[test]
fn keys_are_named() {
    use Key::*;
    assert_eq!(keys(b"\x1b[A\x1bOB\x1b[1;2C\x1b[D"), [Up, Down, Right, Left]);
    assert_eq!(
        keys("W\x12\r\x7fЖ".as_bytes()),
        [Char('w'), Ctrl('r'), Enter, Backspace, Char('ж')]
    );
    assert_eq!(keys(b"\x1b[1~\x1b[F\x1b[3~\x1b[6~"), [Home, End, Delete, PageDown]);
    assert_eq!(keys(b"\x1b\x1b[A\x1b"), [Esc, Up, Esc]);
    assert_eq!(keys(b"\x1b[<64;4;8M\x1b[<65;4;8M"), [WheelUp, WheelDown]);
    assert_eq!(keys(b"\x1bOt\x1bOr\x1bOv\x1bOx\x1bOk"), ['4', '2', '6', '8', '+'].map(Char));
}

#[test]
fn a_sequence_held_up_anywhere_is_its_key_or_nothing() {
    let sequences: [&[u8]; 7] =
        [b"\x1b[D", b"\x1bOA", b"\x1bOr", b"\x1b[1;2D", b"\x1b[6~", b"\x1b[<0;24;8M", b"\x1b[M aw"];
    for (bytes, cut) in
        sequences.into_iter().flat_map(|bytes| (1..bytes.len()).map(move |cut| (bytes, cut)))
    {
        let (mut decoder, mut found) = (Decoder::default(), Vec::new());
        let mut emit = |input| {
            found.extend(if let Input::Key(key) = as_key(input) { Some(key) } else { None });
        };
        decoder.feed(&bytes[..cut], Instant::now(), &mut emit);
        if decoder.deadline().is_some() {
            decoder.give_up(&mut emit);
        }
        decoder.feed(&[&bytes[cut..], b"u"].concat(), Instant::now(), &mut emit);
        let first = if cut == 1 { vec![Key::Esc] } else { keys(bytes) };
        assert_eq!(
            found,
            [first, vec![Key::Char('u')]].concat(),
            "{} at {cut}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn what_is_not_a_key_is_dropped_whole() {
    let noise: [&[u8]; 20] = [
        b"\x1b[>0;10;1c",
        b"\x1b[?62;4c",
        b"\x1b]11;rgb:aaaa/dddd/2222\x07",
        b"\x1b]11;rgb:aaaa/dddd/2222\x1b\\",
        b"\x1bP>|was 2.4\x1b\\",
        b"\x1b_Gi=4;dad\x1b\\",
        b"\x1b[1;1:3A",
        b"\x1b[97;1:3u",
        b"\x1b[1;5D",
        b"\x1b[200~wasd\x1b[A\x03q\x1b\x1b[201~",
        b"\x1b[[A",
        b"\x1b[7$",
        b"\x1b[23$",
        b"\x1b[?2026;2$y",
        b"\x1b[M aw",
        b"\x1b[<66;4;8M",
        b"\x1bO2P",
        b"\x1ba",
        "\x1bж".as_bytes(),
        b"\xff\x80",
    ];
    for bytes in noise {
        assert_eq!(keys(&[bytes, b"u"].concat()), [Key::Char('u')], "{}", bytes.escape_ascii());
    }
}

#[test]
fn an_open_sequence_does_not_swallow_keys_for_ever() {
    let (mut decoder, start) = (Decoder::default(), Instant::now());
    decoder.feed(b"\x1b]", start, &mut drop);
    decoder.feed(b"wasd", start + ESC_WAIT, &mut drop);
    assert_eq!(decoder.deadline(), Some(start + STRING_WAIT));
    assert_eq!(keys(b"\x1b]wasd\x03u"), [Key::Ctrl('c'), Key::Char('u')]);
}

/// What comes of some bytes, each after so many milliseconds.
fn timed(parts: &[(u64, &[u8])]) -> Vec<Input> {
    let (mut decoder, mut now, mut found) = (Decoder::default(), Instant::now(), Vec::new());
    for &(pause, bytes) in parts {
        now += Duration::from_millis(pause);
        while decoder.deadline().is_some_and(|deadline| deadline <= now) {
            decoder.give_up(&mut |input| found.push(input));
        }
        decoder.feed(bytes, now, &mut |input| found.push(input));
    }
    while decoder.deadline().is_some() {
        decoder.give_up(&mut |input| found.push(input));
    }
    found.into_iter().map(as_key).collect()
}

#[test]
fn a_key_that_comes_long_after_an_escape_is_played_and_a_late_tail_is_not() {
    let [esc, bracket, a] = [Key::Esc, Key::Char('['), Key::Char('a')].map(Input::Key);
    let typed = [esc.clone(), bracket, a.clone()];
    assert_eq!(timed(&[(0, b"\x1b"), (2000, b"["), (200, b"a")]), typed);
    assert_eq!(timed(&[(0, b"\x1b"), (2000, b"[a")]), typed);
    assert_eq!(timed(&[(0, b"\x1b"), (2000, b"[A")]), [esc]);
    for with_alt in [b"\x1b[", b"\x1bO"] {
        assert_eq!(timed(&[(0, with_alt), (2000, b"a")]), std::slice::from_ref(&a));
    }
    assert_eq!(timed(&[(0, b"\x1b["), (2000, b"A")]), [Input::Key(Key::Up)]);
}

#[test]
fn a_paste_that_has_lost_its_end_is_named_and_holds_no_key_for_long() {
    let (start, lost) =
        ((0, &b"\x1b[200~2 2"[..]), Input::LostPaste(message!("cause-paste-unended")));
    assert_eq!(timed(&[start, (5, b"\x03")]), [lost.clone(), Input::Key(Key::Ctrl('c'))]);
    let trying = [&[start][..], &[(1000, &b"a"[..]); 2]].concat();
    assert_eq!(timed(&trying), [lost, Input::Key(Key::Char('a'))]);
    let slow = [&[start][..], &[(10, &b" "[..]); 400], &[(10, PASTE_END)]].concat();
    assert!(matches!(&timed(&slow)[..], [Input::Paste(text)] if text.len() == 403));
}

#[test]
fn a_paste_or_a_reply_that_stalls_anywhere_for_any_time_plays_nothing() {
    let wholes: [&[u8]; 6] = [
        b"\x1b[200~was sad\x1b[201~",
        b"\x1b]11;rgb:aaaa/dddd/2222\x07",
        b"\x1b]11;rgb:aaaa/dddd/2222\x1b\\",
        b"\x1bP>|kitty(0.41.1)\x1b\\",
        b"\x1b_Gi=31;OK\x1b\\",
        b"\x1b[?2026;2$y",
    ];
    for (whole, pause) in
        wholes.into_iter().flat_map(|it| [1500, 4000, 90_000].map(|pause| (it, pause)))
    {
        for cut in 1..whole.len() {
            let mut found = timed(&[(0, &whole[..cut]), (pause, &whole[cut..]), (500, b"u")]);
            // An Esc that stands alone for so long was the key.
            found.retain(|it| {
                matches!(it, Input::Key(_)) && (cut > 1 || *it != Input::Key(Key::Esc))
            });
            assert_eq!(found, [Input::Key(Key::Char('u'))], "{} at {cut}", whole.escape_ascii());
        }
    }
    let in_parts = [(0, &b"\x1b[200~a"[..]), (4000, b"sd"), (4000, b"w"), (5, PASTE_END)];
    assert_eq!(timed(&in_parts), [Input::Paste("asdw".into())]);
}

#[test]
fn a_key_ends_a_paste_or_a_reply_that_has_stalled() {
    for start in [&b"\x1b[200~2 2"[..], b"\x1b]11;rgb:"] {
        for (bytes, key) in [(&b"a"[..], Key::Char('a')), (b"\x1b[D", Key::Left)] {
            assert_eq!(timed(&[(0, start), (4000, bytes)]).last(), Some(&Input::Key(key)));
        }
    }
}
