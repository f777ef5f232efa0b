use super::*;

const COMMANDS: &[&str] = &["left", "up", "undo", "redo", "restart", "quit", "theme", "tutor"];

fn parse(text: &str) -> Result<Config, String> {
    let Parsed { config, mistakes, .. } = Parsed::new(text, COMMANDS);
    mistakes.first().map_or(Ok(config), |mistake| Err(mistake.to_string()))
}

fn with_light_theme(bytes: &[u8]) -> Result<Vec<u8>, String> {
    with_setting(bytes, "theme", "\"light\"", COMMANDS, Themes::default())
}

#[test]
fn an_empty_file_gives_the_defaults() {
    assert_eq!(parse(""), Ok(Config::default()));
}

#[test]
fn every_setting_is_read() {
    let text = "theme = 'Light'\r\ncolor = 256\r\nascii = true\r\nanimation = false\r\nsound = true\r\n\
                mouse = false\r\njudge = 'expert'\r\nkeep_hint = true\r\ntutor = true\r\n\
                graphics = 'off'\r\nanimation_speed = 'fast'\r\n[greedy]\r\nempty = 3\r\n";
    let expected = Config {
        language: None,
        theme: Themes::default().named("light"),
        themes: Themes::default(),
        clock: true,
        detected_color: Config::default().detected_color,
        graphics: Graphics::Off,
        animation_speed: AnimationSpeed::Fast,
        color: Some(ColorDepth::Indexed),
        glyphs: Glyphs::Ascii,
        animation: false,
        sound: true,
        mouse: false,
        is_mouse_chosen: true,
        is_ascii_chosen: true,
        judge: JudgeChoice::Expert,
        keep_hint: true,
        tutor: true,
        keys: Keymap::default(),
        greedy: Greedy { empty: 3.0, ..Greedy::default() },
    };
    assert_eq!(parse(text), Ok(expected));
}

#[test]
fn keys_are_taken_from_other_commands() {
    use Key::{Char, Ctrl};
    let keys = parse("[keys]\nleft = ['q', 'Left']\nundo = 'Ж'\nredo = ['Ctrl-Y']").unwrap().keys;
    assert_eq!(keys.keys("left", &[Key::Left, Char('a')]), [Char('q'), Key::Left]);
    assert_eq!(keys.keys("undo", &[Char('u')]), [Char('ж')]);
    assert_eq!(keys.keys("redo", &[Char('y')]), [Ctrl('y')]);
    assert_eq!(keys.keys("quit", &[Char('q'), Ctrl('c')]), [Ctrl('c')]);
}

#[test]
fn a_mistake_names_its_line_and_cause() {
    for (text, line, cause) in [
        ("theme = nord", 1, "needs quotes"),
        ("sound = true\ntheme = 'neon'", 2, "classic"),
        ("\n\ncolour = 16", 3, "colour"),
        ("color = 8", 1, "truecolor"),
        ("# on\nsound = 'yes'", 2, "true, false"),
        ("ascii = true\nsound =", 2, "expected"),
        ("judge = 'me'", 1, "coach"),
        ("[keys]\nleft = 'q'\ntheme = 'light'", 3, "`theme` belongs above the line [keys]"),
        ("[greedy]\nsound = true", 2, "`sound` belongs above the line [greedy]"),
        ("left = ['q']", 1, "`left` belongs below a line [keys]"),
        ("sound = true\nsound = false", 2, "twice"),
        ("[keys]\njump = ['x']", 2, "restart"),
        ("[keys]\n\nleft = ['Lft']", 3, "Lft"),
        ("[keys]\nleft = ['Esc']", 2, "esc"),
        ("[keys]\nleft = ['x']\nup = ['X']", 3, "two commands"),
        ("[keys]\nleft = [\"\\u202e\"]", 2, "\\u{202e}"),
        ("[greedy]\nempty = 'many'", 2, "`empty` must be a number"),
        ("[keys]\nleft = [\"\\u001b[2J\"]", 2, "\\u{1b}"),
    ] {
        let message = parse(text).unwrap_err();
        assert!(message.starts_with(&format!("config.toml line {line}: ")), "{message}");
        assert!(message.contains(cause) && !message.contains('\x1b'), "{message}");
    }
}

#[test]
fn a_new_theme_leaves_the_rest_as_it_was() {
    let cases: [(&[u8], &[u8]); 4] = [
        (
            b"# mine\r\ntheme   = 'x' # why\r\n[keys]\r\ntheme = ['x']\r\n",
            b"# mine\r\ntheme   = \"light\" # why\r\n[keys]\r\ntheme = ['x']\r\n",
        ),
        (b"[keys]\n", b"theme = \"light\"\n[keys]\n"),
        (b"\xef\xbb\xbf# caf\xe9\n", b"\xef\xbb\xbftheme = \"light\"\n# caf\xe9\n"),
        (b"\xef\xbb\xbf# \xe9\xe8\ntheme='classic'", b"\xef\xbb\xbf# \xe9\xe8\ntheme=\"light\""),
    ];
    for (old, new) in cases {
        assert_eq!(with_light_theme(old).as_deref(), Ok(new), "{}", old.escape_ascii());
    }
    assert!(with_light_theme(b"sound =").unwrap_err().contains("line 1"));
    assert!(with_light_theme(b"\xff\xfe#\0").unwrap_err().contains("UTF-8"));
}

#[test]
fn a_bad_line_anywhere_costs_no_other() {
    let good = ["sound = true", "[keys]", "left = [\n 'q', # AZERTY\n 'Left',\n]", "up = 'z'"];
    let expected = parse(&good.join("\n")).unwrap();
    assert!(expected.sound && expected.keys.binds("left") && expected.keys.binds("up"));
    let bad = [
        "theme = 'dark'",
        "theme = dark",
        "colour = 16",
        "undo = ['x'",
        "mouse: no",
        "x = \"\"\"",
        "}",
    ];
    for (line, at) in bad.into_iter().flat_map(|line| (0..=good.len()).map(move |at| (line, at))) {
        let text = [&good[..at], &[line], &good[at..]].concat().join("\n");
        let Parsed { config, mistakes, .. } = Parsed::new(&text, COMMANDS);
        assert_eq!((config, mistakes.len()), (expected.clone(), 1), "{text}");
    }
    let unclosed = Parsed::new(&good.join("\n").replace("[keys]", "[keys"), COMMANDS);
    assert_eq!((unclosed.config, unclosed.mistakes.len()), (expected, 1));
}

#[test]
fn another_programs_file_is_never_rewritten() {
    for theirs in [
        "baseURL = 'x'\ntheme = 'ananke'",
        "theme = 'light'\n[editor]\nmouse = false",
        "theme = 'onedark'",
        "[keys.normal]\nx = 'y'",
        "[[bin]]\nname = 'x'",
        "not TOML at all",
    ] {
        assert!(with_light_theme(theirs.as_bytes()).unwrap_err().contains("another"), "{theirs}");
    }
}
