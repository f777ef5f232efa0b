//! What the help says beside the keys, and all of it for line mode.

use super::Help;
use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::action::{Binding, Number};
use crate::app::kit::narration::QUERIES;
use crate::app::kit::{Context, HelpTopic};
use crate::game::catalogue::{Message, own_word, t};

/// Each paragraph below the keys, with its heading.
pub(super) fn sections(topic: HelpTopic, cx: &Context) -> Vec<(String, String)> {
    match topic {
        HelpTopic::Game => vec![
            (t!("help-rules"), rules(cx)),
            (t!("help-strategy"), t!("help-strategy", "text")),
            (t!("help-no-help"), t!("help-no-help", "text")),
        ],
        HelpTopic::Coach => vec![(t!("help-chances"), t!("help-chances", "text"))],
        HelpTopic::Keys | HelpTopic::None => Vec::new(),
    }
}

fn rules(cx: &Context) -> String {
    match cx.session.game().rules().target() {
        Some(tile) => t!("help-rules", "text", tile = tile),
        None => t!("help-rules", "endless"),
    }
}

pub(super) fn spoken(help: &Help, cx: &Context) -> String {
    let line = |names: &[String], text: Message| {
        t!("spoken-command", names = names.join(" / "), text = text.to_string())
    };
    let named = |name: &str, takes_a_number: bool| {
        if takes_a_number { format!("{name} N") } else { name.into() }
    };
    let spoken = help.entries.iter().filter(|entry| entry.action.frontend != FullScreen);
    let commands = spoken.map(|Binding { action, keys, .. }| {
        let letters = keys.iter().map(ToString::to_string).filter(|key| key.chars().count() == 1);
        let name = named(action.name, action.number != Number::None);
        line(
            &own_word(action.name).into_iter().chain([name]).chain(letters).collect::<Vec<_>>(),
            action.description,
        )
    });
    let queries =
        QUERIES.map(|(name, text, query)| line(&[named(name, query.takes_a_number())], text));
    let sections = sections(help.topic, cx).into_iter();
    let sections =
        sections.map(|(heading, text)| t!("spoken-command", names = heading, text = text));
    [t!("spoken-help-opening")]
        .into_iter()
        .chain(commands)
        .chain(queries)
        .chain(sections)
        .collect::<Vec<_>>()
        .join("\n")
}
