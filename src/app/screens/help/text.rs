//! What the help says beside the keys, and all of it for line mode.

use super::Help;
use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::action::{Binding, Number};
use crate::app::kit::narration::QUERIES;
use crate::app::kit::{Context, HelpText};
use crate::coach::{Judge, Lesson, course, points};
use crate::game::catalogue::t;

pub(super) const POINTER: &str = "Swipe, or tap near the board's edge, to move. Click any command.";
pub(super) const LESSONS: &str = "The lessons";

pub(super) const STRATEGY: (&str, &str) = (
    "How to win",
    "Keep your largest tile in one corner, with the next largest along a row beside it. If that is the bottom row, avoid Up. The lessons teach the rest.",
);

pub(super) const UNASSISTED: (&str, &str) = (
    "Unassisted",
    "A game is unassisted until you undo, take a hint, or review it before it is over. Such play has records of its own. Best counts with or without undo and hints.",
);

pub(super) fn rules(cx: &Context) -> String {
    let target = cx.session.game().rules().target();
    let aim = target.map_or("Last as long as you can".into(), |tile| format!("Make {tile} to win"));
    format!(
        "Slide the tiles: two equal ones that meet become their sum. {aim}. The game is over when no move is left. Every move is saved."
    )
}

/// One to a line.
pub(super) fn lessons() -> String {
    Lesson::ALL.map(|lesson| lesson.in_words(course::HOME)).join("\n")
}

/// A heading and its text.
pub(super) fn chances() -> (&'static str, String) {
    let [_, mistake, big] = Judge::Coach.thresholds().map(points);
    let text = t!("chances-help", mistake = mistake, big = big);
    ("Chances", text)
}

pub(super) fn spoken(help: &Help, cx: &Context) -> String {
    let spoken = help.entries.iter().filter(|entry| entry.action.frontend != FullScreen);
    let commands = spoken.map(|Binding { action, keys, .. }| {
        let letters = keys.iter().map(ToString::to_string).filter(|key| key.chars().count() == 1);
        let number = if action.number == Number::None { "" } else { " N" };
        let names: Vec<String> =
            [format!("{}{number}", action.name)].into_iter().chain(letters).collect();
        format!("{}: {}", names.join(" or "), action.description)
    });
    let queries = QUERIES.map(|(name, tells, query)| {
        format!("{name}{}: {tells}", if query.takes_a_number() { " N" } else { "" })
    });
    let sections = match help.topic.1 {
        HelpText::Game => vec![
            ("Rules", rules(cx)),
            (STRATEGY.0, STRATEGY.1.into()),
            (UNASSISTED.0, UNASSISTED.1.into()),
        ],
        HelpText::Coach => vec![(LESSONS, format!("\n{}", lessons())), chances()],
        HelpText::KeysOnly => Vec::new(),
    };
    let mut lines =
        vec!["Type words or keys, then Enter. N is a number. An empty line repeats.".into()];
    lines.extend(commands.chain(queries));
    lines.extend(
        sections.iter().map(|(heading, text)| format!("{heading}: {text}").replace(" \n", "\n")),
    );
    lines.join("\n")
}
