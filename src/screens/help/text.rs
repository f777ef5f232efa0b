//! What the help says beside the keys, and all of it for line mode.

use super::Help;
use crate::action::{Number, Offer};
use crate::screens::narration::QUERIES;
use crate::screens::prelude::*;

pub(super) const RULES: &str = "Slide the tiles. Two equal tiles that meet become their sum, and after each move a \
                     new tile appears. Make the target tile to win; the game is over when no move is \
                     left. Every move is saved.";
pub(super) const POINTER: &str =
    "Drag on the board, or tap near its edge, to move. Click any command.";
pub(super) const GUIDE: (&str, &str) = (
    "How to reach 2048",
    "Pick a corner and keep your largest tile in it. Fill the row beside it with the next \
     largest, in falling order, and keep that row full so that it cannot slide. Play mostly the \
     two moves toward your corner, and avoid the one that lifts the row. When the board fills, \
     slow down and look for the move that leaves a pair.",
);
pub(crate) const GRADES: (&str, &str) = (
    "Chances and accuracy",
    "A chance is how often an ordinary player lasts the next 300 moves or so. A move that gives \
     up 4 points of it is an inaccuracy, 9 a mistake (less from 1024 on) and 25 a blunder. A review counts only the \
     worst of a crisis or of many mistakes as such, and the rest as inaccuracies. Accuracy is 100%, less the \
     points that all these faults cost you in 100 moves.",
);

pub(super) fn spoken(help: &Help) -> String {
    let spoken = help.entries.iter().filter(|entry| entry.action.reach != FullScreen);
    let commands = spoken.map(|Offer { action, keys, .. }| {
        let letters = keys.iter().map(ToString::to_string).filter(|key| key.chars().count() == 1);
        let number = if action.number == Number::None { "" } else { " N" };
        let names: Vec<String> =
            [format!("{}{number}", action.name)].into_iter().chain(letters).collect();
        format!("{}: {}", names.join(" or "), action.does)
    });
    let queries = QUERIES.map(|(name, tells, query)| {
        format!("{name}{}: {tells}", if query.takes_a_number() { " N" } else { "" })
    });
    let sections: &[(&str, &str)] = match help.topic.1 {
        Subject::Game => &[("Rules", RULES), GUIDE],
        Subject::Coach => &[GRADES],
        Subject::KeysOnly => &[],
    };
    let mut lines =
        vec!["Type words or keys, then Enter. N is a number. An empty line repeats.".into()];
    lines.extend(commands.chain(queries));
    lines.extend(sections.iter().map(|(heading, text)| format!("{heading}: {text}")));
    lines.join("\n")
}
