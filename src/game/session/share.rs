//! A game's result, as a few lines to paste.

use super::{Day, Request, counting};
use crate::game::engine::{Game, GameFile, Rules, Spawn};
use crate::game::text::{clock, counted, grouped};

/// It is ASCII, so that it is the same in any terminal and any chat.
pub(crate) fn share_text(file: &GameFile) -> String {
    let game = file.game();
    let which = match counting::daily_date(file) {
        Some(date) => format!("daily {date}"),
        None => format!("{}, seed {}", game.rules().to_string().replace('×', "x"), game.seed()),
    };
    format!(
        "tty2048 {which}\nScore {}, largest tile {}\n{} in {}, {}\n{}",
        grouped(game.score()),
        game.board().largest_value(),
        counted(game.moves().len(), "move"),
        clock(file.time),
        assistance(file),
        command(file),
    )
}

/// Each kind of help that a game has had, in words.
fn kinds_of_help(file: &GameFile) -> Vec<String> {
    let count = |count: u64, noun: &str| (count > 0).then(|| counted(count, noun));
    let word = |is_so: bool, word: &str| is_so.then(|| word.to_owned());
    let help = [
        word(counting::is_branch(file), "a branch"),
        word(file.game.start().is_some(), origin(file.game())),
        count(file.undos, "undo"),
        count(file.hints, "hint"),
        word(file.has_autoplay(), "autoplay"),
    ];
    help.into_iter().flatten().collect()
}

/// `none`, or `3 undos, 1 hint`. For a guest's game that is its player's own word.
pub(super) fn help_used(file: &GameFile) -> String {
    match kinds_of_help(file).as_slice() {
        [] if counting::has_had_help(file) => "assisted".into(),
        [] => "none".into(),
        kinds => kinds.join(", "),
    }
}

/// `unassisted`, or `assisted: 3 undos, 1 hint`
pub(crate) fn assistance(file: &GameFile) -> String {
    let help = kinds_of_help(file);
    match help.as_slice() {
        _ if counting::is_unassisted(file) => "unassisted".into(),
        _ if file.is_guest() => "a guest's game".into(),
        [] if counting::unassisted_part(file).tile > 0 => "assisted part of the way".into(),
        [] => "assisted: tiles known before".into(),
        _ => format!("assisted: {}", help.join(", ")),
    }
}

/// What a game with a start board is called.
fn origin(game: &Game) -> &'static str {
    if game.recorded().is_empty() { "own board" } else { "recorded" }
}

/// The command that plays the same tiles.
fn command(file: &GameFile) -> String {
    let (game, rules) = (file.game(), file.game().rules());
    if let Some(date) = counting::daily_date(file) {
        return format!("tty2048 --daily={date}");
    }
    if !game.recorded().is_empty() {
        return "Its tiles are in its file: tty2048 export".into();
    }
    let list = |values: &[u64]| values.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
    let rows = |rows: Vec<Vec<u64>>| rows.iter().map(|row| list(row)).collect::<Vec<_>>().join("/");
    let target = rules.target().map_or("none".into(), |tile| tile.to_string());
    let flags = [
        game.start().map(|board| format!(" --board {}", rows(board.rows()))),
        (rules.size() != Rules::default().size()).then(|| format!(" --size {}", rules.size())),
        (rules.target() != Some(Rules::default_target(rules.size())))
            .then(|| format!(" --target {target}")),
        (rules.spawn() != Spawn::default())
            .then(|| format!(" --spawn {}", list(&rules.spawn().values()))),
    ];
    format!("tty2048{} --seed {}", flags.into_iter().flatten().collect::<String>(), game.seed())
}

/// The game that the command in a short result starts, if the text has one.
pub(crate) fn shared_request(text: &str) -> Option<Request> {
    // A chat may quote it, mark it as code, and make one dash of two.
    let words = text.split(|it: char| it.is_whitespace() || it == '=');
    let words = words.map(|word| word.trim_matches(['>', '`', '.', '-', '–', '—', '"']));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let command = &words[words.iter().rposition(|&word| word == "tty2048")?..];
    let value = |flag: &str| command.windows(2).find(|pair| pair[0] == flag).map(|pair| pair[1]);
    // The result's first line names the seed too, but not all of the rules.
    let flags = ["daily", "board", "size", "target", "spawn", "seed"];
    command.get(1).filter(|word| {
        flags.contains(word) && (text.contains("--") || text.contains(['—', '–']))
    })?;
    if let Some(date) = value("daily") {
        return Some(Request::Daily(Day::On(date.parse().ok()?)));
    }
    let size = value("size").map_or(Some(Rules::default().size()), |it| it.parse().ok())?;
    let target = match value("target") {
        None => Some(Rules::default_target(size)),
        Some("none") => None,
        Some(tile) => Some(tile.parse().ok()?),
    };
    let spawn = if value("spawn") == Some("1,2") { Spawn::OneTwo } else { Spawn::TwoFour };
    let (rules, seed) = (Rules::new(size, target, spawn).ok()?, value("seed")?.parse().ok()?);
    Some(Request::start(match value("board") {
        Some(board) => Game::from_board(rules, seed, board.parse().ok()?).ok()?,
        None => Game::new(rules, seed),
    }))
}
