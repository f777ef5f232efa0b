//! The catalogue has what a player reads, as Fluent messages in `assets/locales`.

mod language;
mod names;
#[cfg(test)]
pub(crate) mod tests;

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::{FluentResource, FluentValue};
pub(crate) use language::Language;
pub(crate) use names::{
    cell_name, corner_name, day_and_month, key, keys, own_word, row_name, rules_name, spawn_name,
    typed_words, variant_name,
};

use super::text::grouped;

type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

/// Parsing takes longer than all else that the first frame needs, so the messages above this heading are parsed apart.
const END_OF_FIRST_SCREEN: &str = "\n### Beyond the first screen";

fn parse(language: Language, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.code().parse().unwrap_or_default()]);
    // Terminals print the marks that would isolate an argument's direction of writing.
    bundle.set_use_isolating(false);
    // A test finds any error in the files.
    let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest);
    bundle.add_resource_overriding(resource);
    _ = bundle.add_function("GROUPED", |numbers, _| match numbers {
        [FluentValue::Number(number)] => grouped(number.value as u64).into(),
        _ => FluentValue::Error,
    });
    bundle
}

/// The part of a language that has a message. Each is parsed when it is first needed.
fn bundle_with(id: &str, language: Language) -> &'static Bundle {
    static BUNDLES: [[OnceLock<Bundle>; 2]; language::COUNT] =
        [const { [OnceLock::new(), OnceLock::new()] }; language::COUNT];
    let [first_screen, whole] = &BUNDLES[language.0];
    let source = language.source();
    let head = || source.split(END_OF_FIRST_SCREEN).next().unwrap_or(source);
    Some(first_screen.get_or_init(|| parse(language, head())))
        .filter(|bundle| bundle.has_message(id))
        .unwrap_or_else(|| whole.get_or_init(|| parse(language, source)))
}

/// Use [`t`], which checks the names.
pub(crate) fn format(
    id: &'static str,
    attribute: Option<&str>,
    arguments: Vec<(&'static str, FluentValue)>,
) -> String {
    let text = format_in(Language::current(), id, attribute, arguments).into_owned();
    #[cfg(test)]
    let text = tests::marked(id, text);
    text
}

fn format_in(
    language: Language,
    id: &'static str,
    attribute: Option<&str>,
    arguments: Vec<(&'static str, FluentValue)>,
) -> Cow<'static, str> {
    let bundle = bundle_with(id, language);
    let pattern = bundle.get_message(id).and_then(|message| match attribute {
        Some(name) => Some(message.get_attribute(name)?.value()),
        None => message.value(),
    });
    let Some(pattern) = pattern else { return id.into() };
    bundle.format_pattern(pattern, Some(&arguments.into_iter().collect()), &mut Vec::new())
}

/// A message's name. The tests do not compile if English lacks it, or gives it other arguments.
macro_rules! checked {
    ($id:literal $($rest:tt)*) => {{
        #[cfg(test)]
        let _ = |loader: &i18n_embed::fluent::FluentLanguageLoader| {
            i18n_embed_fl::fl!(loader, $id $($rest)*)
        };
        $id
    }};
}
pub(crate) use checked;

/// A message, or one of its attributes, with its arguments: `t!("game-made", goal = 2048, voice = "you")`.
macro_rules! t {
    ($id:literal $(, $attribute:literal)? $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::game::catalogue::format(
            $crate::game::catalogue::checked!($id $(, $attribute)? $(, $name = 0)*),
            None$(.or(Some($attribute)))?,
            vec![$((stringify!($name), $value.into())),*],
        )
    };
}
pub(crate) use t;

/// A message without arguments, which is put into words only when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(pub(crate) &'static str);

/// `message!("button-undo")`
macro_rules! message {
    ($id:literal) => {
        $crate::game::catalogue::Message($crate::game::catalogue::checked!($id))
    };
}
pub(crate) use message;

impl Message {
    pub(crate) fn as_str(self) -> &'static str {
        self.in_language(Language::current())
    }

    /// For plain text, which is borrowed from the catalogue. Any other is leaked.
    fn in_language(self, language: Language) -> &'static str {
        match format_in(language, self.0, None, Vec::new()) {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => text.leak(),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format(self.0, None, Vec::new()))
    }
}
