//! Which language the game speaks, and what stays the same in all of them.

use crate::home::{BINARY, Home, SAMPLE};
use crate::pty::Window;

const OTHERS: [&str; 3] = ["es", "ru", "zh-CN"];

#[cfg(unix)]
#[test]
fn the_flag_beats_the_setting_which_beats_the_system_unless_the_terminal_lacks_the_letters() {
    let home = Home::new();
    let last_line = |args: &[&str], env: &[(&str, &str)]| {
        let mut command = home.command(&[&["--plain"], args].concat());
        let ran = crate::home::Ran::from(command.envs(env.iter().copied()).write_stdin(""));
        ran.out.lines().last().unwrap().to_owned()
    };
    let [english, spanish] = ["Score 0. Game saved.", "Puntos: 0. Partida guardada."];
    let [russian, chinese] = ["Счёт 0. Партия сохранена.", "得分 0。游戏已保存。"];
    let (in_china, in_russia) = (("LC_ALL", "zh_CN.UTF-8"), ("LC_ALL", "ru_RU.UTF-8"));
    assert_eq!(last_line(&[], &[in_china]), chinese);
    assert_eq!(last_line(&[], &[("LC_ALL", "zh_TW.UTF-8")]), english);
    assert_eq!(last_line(&[], &[("LC_ALL", "ru_RU.KOI8-R")]), english);
    assert_eq!(last_line(&[], &[("LANG", "es_AR.UTF-8")]), english, "LC_ALL is C");
    assert_eq!(last_line(&[], &[in_china, ("TERM", "linux")]), english);
    assert_eq!(last_line(&[], &[in_russia, ("TERM", "linux")]), russian);
    home.write("config.toml", "language = 'es_MX'");
    assert_eq!(last_line(&[], &[in_china]), spanish);
    assert_eq!(last_line(&["--language", "ru"], &[in_china]), russian);
    assert_eq!(last_line(&["--ascii"], &[in_china]), english);
}

#[test]
fn errors_follow_the_language_and_an_unknown_one_gets_the_list() {
    let home = Home::new();
    home.refuses(&["--language", "fr"], 2, &["'fr'", "en, es, ru, zh-CN"]);
    home.refuses(&["--language", "ru", "--size", "9"], 2, &["'9'", "от 3 до 8"]);
    home.refuses(&["--language", "es", "show", "a.json"], 1, &["a.json: No existe el archivo"]);
    home.write("config.toml", "language = 'klingon'");
    assert!(home.play(&[], "").contains("line 1: `language` must be one of en, es, ru, zh-CN"));
    home.write("config.toml", "sound = 3\nlanguage = 'zh-CN'");
    assert!(home.play(&[], "").contains("config.toml 第 1 行：`sound` 只能是"));
    home.refuses(&["--sede", "1"], 2, &["无法识别 '--sede'", "'--seed'"]);
}

#[test]
fn json_and_game_files_are_the_same_in_every_language_and_text_is_not() {
    let home = Home::new();
    home.play(&["--seed", "1"], &"wasd\n".repeat(99));
    for command in ["show", "games", "stats", "progress", "share", "hint", "review", "export"] {
        let [json, text] =
            [&[command, "--json"][..], &[command]].map(|args| home.run(args, "").out);
        for language in OTHERS {
            assert_eq!(home.run(&[command, "--json", "--language", language], "").out, json);
            let own = home.run(&[command, "--language", language], "").out;
            assert_eq!(own == text, command == "export", "{own}");
        }
    }
}

#[test]
fn line_mode_takes_the_languages_words_and_the_english_ones() {
    for (language, lines) in OTHERS.into_iter().zip([
        "Izquierda, abajo\nayuda\nright arriba up\ndeshacer.\n",
        "Влево, вниз\nсправка\nright вверх up\nотменить.\n",
        "左，向下\n帮助\nright 上 up\n撤销。\n",
    ]) {
        let home = Home::new();
        home.play(&["--seed", "1", "--language", language], lines);
        assert_eq!(home.json(&["export"])["moves"], "LDRU", "{language}");
    }
}

#[test]
fn a_result_or_a_challenge_in_one_language_is_read_in_another() {
    let sender = Home::new();
    sender.write("game.json", SAMPLE);
    for language in OTHERS {
        let shared = sender.run(&["share", "game.json", "--language", language], "").out;
        let (result, challenge) = shared.split_once("\n\n").unwrap();
        for (text, is_a_race) in [(result, false), (challenge, true)] {
            let home = Home::new();
            let said = home.play(&[], &format!("{text}\nleft\n"));
            let game = home.json(&["export"]);
            assert_eq!(
                (&game["seed"], game["rival"].is_object()),
                (&1.into(), is_a_race),
                "{said}"
            );
            assert!(!said.contains("Unknown word"), "{said}");
        }
    }
}

#[test]
fn the_settings_change_the_language_at_once_and_for_good() {
    let home = Home::new();
    Window::open(&home, &[]).send(",sa").shows("‹ 简体中文 ›").shows("得分").send(",").quit();
    assert_eq!(home.read("config.toml"), "language = \"zh-CN\"\n");
    Window::run(&home, &[BINARY], &[]).shows("q 退出").quit();
}

#[cfg(unix)]
#[test]
fn under_tmux_chinese_has_its_words_and_narrow_symbols() {
    let home = Home::new();
    let mut window = Window::run(&home, &[BINARY], &[("LANG", "zh_CN.UTF-8"), ("TMUX", "x")]);
    window.shows("+- 得分").shows("q 退出").quit();
    let written = String::from_utf8_lossy(&window.output);
    assert_eq!(written.chars().find(|it| ('\u{80}'..'\u{3000}').contains(it)), None);
}

#[cfg(unix)]
#[test]
fn a_terminal_that_turns_out_not_to_read_utf8_gets_english() {
    let home = Home::new();
    let mut window = Window::run(&home, &[BINARY], &[("LANG", "zh_CN.UTF-8")]);
    window.shows("q 退出").send("\x1b[2;12R").shows("+- Score").shows("q quit").quit();
}
