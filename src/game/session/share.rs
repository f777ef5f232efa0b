//! A game's result, as a few lines to paste.

use super::{Day, Race, Request, counting};
use crate::game::catalogue::t;
use crate::game::engine::{Board, Game, GameFile, Rules, Spawn};

/// A result is shorter than this, in characters.
const LONGEST_RESULT: usize = 200;
/// Each square, with the largest tile that it stands for and its colour.
pub(crate) const SQUARES: [(u64, char, [u8; 3]); 8] = [
    (0, '⬛', [49, 55, 61]),
    (4, '⬜', [230, 231, 232]),
    (16, '🟧', [244, 144, 12]),
    (64, '🟥', [221, 46, 68]),
    (256, '🟩', [120, 177, 89]),
    (1024, '🟦', [85, 172, 238]),
    (2048, '🟨', [253, 203, 88]),
    (u64::MAX, '🟪', [170, 142, 214]),
];

/// `streak` is told only with a daily game. Every line but the squares begins with the game's name, by
/// which line mode knows it in any language.
pub(crate) fn share_text(file: &GameFile, streak: usize, has_squares: bool) -> String {
    let (game, help) = (file.game(), assistance(file));
    let (count, tile) = (game.score(), game.board().largest_value());
    let result = t!("result", count = count, tile = tile, help = help);
    let result = match counting::daily_date(file) {
        Some(_) if streak > 0 => t!("result", "with-streak", result = result, count = streak),
        _ => result,
    };
    let text = |squares: &str| format!("tty2048: {result}\n{squares}{}", command(file));
    let whole = has_squares.then(|| text(&squares(game.board())));
    whole.filter(|it| it.chars().count() < LONGEST_RESULT).unwrap_or_else(|| text(""))
}

fn squares(board: &Board) -> String {
    let square = |tile: u64| SQUARES.iter().find(|it| tile <= it.0).map(|it| it.1);
    board
        .rows()
        .into_iter()
        .flat_map(|row| row.into_iter().filter_map(square).chain(['\n']))
        .collect()
}

/// A challenge, below a line that tells a stranger what to do with it.
pub(crate) fn challenge_text(file: &GameFile, word: &str) -> String {
    let count = file.game().score();
    let line = match Race::of(file) {
        Some(race) if !race.is_against_oneself() => {
            t!("challenge-message", "answer", count = count)
        }
        _ => t!("challenge-message", count = count),
    };
    format!("tty2048: {line}\n{word}")
}

/// `none`, or `3 undos, 1 hint`. For a guest's game that is its player's own word.
pub(super) fn help_used(file: &GameFile) -> String {
    let [undos, hints] = [t!("undos", count = file.undos), t!("hints", count = file.hints)];
    match (file.undos, file.hints) {
        _ if file.has_autoplay() => t!("help-computer"),
        (0, 0) if counting::has_had_help(file) || counting::is_branch(file) => t!("help-some"),
        (0, 0) => t!("help-none"),
        (_, 0) => undos,
        (0, _) => hints,
        _ => t!("help-both", undos = undos, hints = hints),
    }
}

pub(crate) fn assistance(file: &GameFile) -> String {
    match file.game().start() {
        _ if counting::is_unassisted(file) => t!("no-help"),
        _ if file.is_guest() => t!("by-someone-else"),
        Some(_) if !file.game().recorded().is_empty() => t!("from-elsewhere"),
        Some(_) => t!("from-a-board"),
        None => t!("with-help"),
    }
}

/// The command that plays the same tiles.
fn command(file: &GameFile) -> String {
    let (game, rules) = (file.game(), file.game().rules());
    if let Some(date) = counting::daily_date(file) {
        return format!("tty2048 --daily={date}");
    }
    if !game.recorded().is_empty() {
        return "tty2048 export".into();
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
