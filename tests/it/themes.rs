//! The player's own themes.

use crate::home::Home;
use crate::pty::Window;

const NORD: &str = include_str!("../../assets/themes/nord.toml");

#[cfg(unix)]
#[test]
fn an_own_theme_colours_tiles_and_text_however_it_was_saved() {
    let text = NORD.replace("#2e3440", "#010203").replace("#7b88a1", "#646566");
    let utf_16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [text.clone().into(), format!("\u{feff}{text}").replace('\n', "\r\n").into(), utf_16]
    {
        let home = Home::new();
        home.write("themes/My \"own\".toml", Vec::<u8>::clone(&bytes));
        let mut window = Window::open(&home, &["--theme", "my \"OWN\"", "--color", "truecolor"]);
        assert!(window.shows("Best").wrote("48;2;1;2;3") && window.wrote("38;2;100;101;102"));
        window.send(&"t".repeat(11)).shows("Theme: My \"own\"").quit();
        let mut window = Window::open(&home, &["--color", "truecolor"]);
        assert!(window.shows("Best").wrote("48;2;1;2;3") && !window.has("config.toml"));
    }
}

#[test]
fn a_bad_theme_is_named_with_its_line_and_play_goes_on() {
    for (text, words) in [
        (
            NORD.replace("#434c5e", "#45e"),
            "themes/mine.toml line 4: write a colour with six digits",
        ),
        (NORD.replace("empty =", "emtpy ="), "themes/mine.toml line 4: unknown field `emtpy`"),
        (NORD.replace("tiles = [", "tiles = "), "themes/mine.toml line 6: "),
        (NORD.replace("    { fill = \"#1c212b\"", "#"), "line 5: invalid length 17"),
        ("#".repeat(70_000), "themes/mine.toml: larger than the limit of 64 KiB"),
    ] {
        let home = Home::new();
        home.write("themes/mine.toml", text);
        home.write("config.toml", "theme = 'mine'\n");
        let mut window = Window::open(&home, &["--seed", "1"]);
        window.shows(words).send("at").shows_moves(1).shows("Theme: default").quit();
        assert_eq!(home.read("config.toml"), "theme = \"default\"\n");
    }
}
