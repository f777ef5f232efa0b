//! What is wrong with the arguments, in the player's language.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};
use jiff::civil::Date;

use crate::game::catalogue::{Message, t};

/// Why a flag's value is refused. The language is known only after the flags, so this is worded late.
#[derive(Debug, thiserror::Error)]
pub(super) enum BadValue {
    #[error("{0}")]
    Plain(Message),
    #[error("{}", t!("value-range", least = *_0, most = *_1))]
    Range(i64, i64),
    #[error("{}", t!("value-day", latest = _0.to_string()))]
    Day(Date),
}

pub(super) fn describe(error: &clap::Error) -> String {
    let part = |kind: ContextKind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let flag = part(ContextKind::InvalidArg);
    let (value, other) = (part(ContextKind::InvalidValue), part(ContextKind::PriorArg));
    let cause = match error.kind() {
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
            let word = flag + &part(ContextKind::InvalidSubcommand);
            match part(ContextKind::SuggestedArg) + &part(ContextKind::SuggestedSubcommand) {
                // A board that begins with an empty cell, `-`, looks like a flag.
                _ if ["- ", "-,"].contains(&word.as_str()) => t!("import-only-board"),
                similar if similar.is_empty() => t!("usage-unknown", word = word),
                similar => t!("usage-unknown", "similar", word = word, similar = similar),
            }
        }
        ErrorKind::InvalidValue if value.is_empty() => t!("usage-no-value", flag = flag),
        ErrorKind::InvalidValue => not_one_of(&flag, &value, &part(ContextKind::ValidValue)),
        _ if let Some(cause) = error.source() => {
            t!("usage-value", value = value, flag = flag, cause = cause.to_string())
        }
        ErrorKind::ArgumentConflict if flag == other => t!("usage-twice", flag = flag),
        ErrorKind::ArgumentConflict => t!("usage-conflict", flag = flag, other = other),
        ErrorKind::MissingRequiredArgument => t!("usage-missing", flag = flag),
        ErrorKind::InvalidUtf8 => t!("usage-not-utf8"),
        _ => t!("usage-other", flag = flag),
    };
    t!("usage", cause = cause)
}

pub(super) fn not_one_of(flag: &str, value: &str, values: &str) -> String {
    t!("usage-value", value = value, flag = flag, cause = t!("value-one-of", values = values))
}
