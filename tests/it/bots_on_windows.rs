//! `sim --bot` under `cmd`.

use crate::home::{BINARY, Home};

/// The run ends only when every process that holds the bot's output has.
#[test]
fn a_child_without_a_parent_is_ended_with_the_bot() {
    let endless = "game.exe sim --player expert --games 1000000 --threads 1";
    for (bot, timeout, words) in [
        (format!("start /b {endless}"), "50", "exited without an answer"),
        (format!("cmd /D /C start /b {endless} & {endless}"), "3", "no line within 3 s"),
    ] {
        let home = Home::new();
        std::fs::copy(BINARY, home.path("game.exe")).unwrap();
        home.refuses(&["sim", "--bot", &bot, "--timeout", timeout, "--games", "1"], 1, &[words]);
    }
}
