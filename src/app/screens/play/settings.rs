//! The settings dialog. A change applies at once, and is kept in `config.toml`.

use ratatui::layout::Rect;

use super::commands::Cmd;
use super::rows::{self, LESS, MORE};
use super::{Dialog, Play};
use crate::app::kit::action::CONFIRM;
use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::command::Commands;
use crate::app::kit::{Context, Effect};
use crate::app::widgets::Page;
use crate::app::widgets::form::{Form, FormRow, step};
use crate::app::widgets::modal::DrawnModal;
use crate::game::catalogue::{Language, Message, message, t};
use crate::game::text::escaped;
use crate::store::config::Key::{self, Char};
use crate::store::config::{AnimationSpeed, Graphics};

/// A row of the dialog.
pub(super) struct Setting {
    label: Message,
    value: fn(&Context) -> String,
    /// Takes the next value, or the previous.
    change: fn(&mut Context, bool),
}

static ALL: &[Setting] = &[
    Setting {
        label: message!("label-theme"),
        value: |cx| escaped(cx.theme().name),
        change: Context::change_theme,
    },
    Setting {
        label: message!("label-language"),
        value: |_| Language::current().name().into(),
        change: change_language,
    },
    Setting { label: message!("label-animation"), value: animation, change: change_animation },
    Setting {
        label: message!("label-sound"),
        value: |cx| on_or_off(cx.config.sound),
        change: |cx, _| {
            cx.config.sound ^= true;
            cx.remember("sound", cx.config.sound);
            cx.effects.extend(cx.config.sound.then_some(Effect::Bell(1)));
        },
    },
    Setting {
        label: message!("label-clock"),
        value: |cx| on_or_off(cx.config.clock),
        change: |cx, _| {
            cx.config.clock ^= true;
            cx.remember("clock", cx.config.clock);
        },
    },
    Setting {
        label: message!("label-tutor"),
        value: |cx| on_or_off(cx.config.tutor),
        change: |cx, _| cx.set_tutor(!cx.config.tutor),
    },
    Setting {
        label: message!("label-mouse"),
        value: |cx| on_or_off(cx.config.mouse),
        change: |cx, _| {
            cx.config.mouse ^= true;
            cx.remember("mouse", cx.config.mouse);
            cx.effects.push(Effect::Redraw);
        },
    },
    Setting {
        label: message!("label-smooth-tiles"),
        value: |cx| on_or_off(cx.config.graphics == Graphics::Auto),
        change: |cx, _| {
            let (graphics, name) = match cx.config.graphics {
                Graphics::Auto => (Graphics::Off, "off"),
                Graphics::Off => (Graphics::Auto, "auto"),
            };
            cx.config.graphics = graphics;
            cx.remember("graphics", name);
            cx.effects.push(Effect::Redraw);
        },
    },
];

/// The last is left out in a terminal that has no smooth tiles.
pub(super) fn shown(cx: &Context) -> &'static [Setting] {
    let has_pictures = cx.capabilities.moves_pictures || cx.config.graphics == Graphics::Off;
    &ALL[..ALL.len() - usize::from(!has_pictures)]
}

fn on_or_off(is_on: bool) -> String {
    if is_on { t!("on") } else { t!("off") }
}

fn change_language(cx: &mut Context, forward: bool) {
    let shown: Vec<Language> =
        Language::all().filter(|&it| cx.config.glyphs.can_show(it)).collect();
    let now = shown.iter().position(|&it| it == Language::current());
    if let Some(now) = now.filter(|_| shown.len() > 1) {
        let language = shown[step(now, shown.len(), forward)];
        language.make_current();
        cx.remember("language", language.code());
    } else {
        cx.set_status(t!("only-english"));
    }
}

fn animation(cx: &Context) -> String {
    match cx.config.animation_speed {
        _ if !cx.config.animation => t!("off"),
        AnimationSpeed::Slow => t!("slow"),
        AnimationSpeed::Normal => t!("normal"),
        AnimationSpeed::Fast => t!("fast"),
    }
}

/// After the fastest comes none.
fn change_animation(cx: &mut Context, forward: bool) {
    const SPEEDS: [(AnimationSpeed, &str); 3] = [
        (AnimationSpeed::Slow, "slow"),
        (AnimationSpeed::Normal, "normal"),
        (AnimationSpeed::Fast, "fast"),
    ];
    let now = if cx.config.animation { cx.config.animation_speed as usize } else { SPEEDS.len() };
    let chosen = SPEEDS.get(step(now, SPEEDS.len() + 1, forward));
    if let Some(&(speed, name)) = chosen {
        cx.config.animation_speed = speed;
        cx.remember("animation_speed", name);
    }
    if std::mem::replace(&mut cx.config.animation, chosen.is_some()) != chosen.is_some() {
        cx.remember("animation", chosen.is_some());
    }
}

pub(super) static SETTINGS: Cmd =
    Cmd::new("settings", &[Char(',')], message!("does-settings"), |play, _| {
        play.show(Dialog::Settings(0));
    });
static CHANGE: Cmd = Cmd::numbered(
    "change",
    &[],
    message!("does-change-setting-of-that-number"),
    |play, cx, number| {
        let count = shown(cx).len();
        match number.filter(|number| (1..=count as u64).contains(number)) {
            Some(number) => {
                play.modal = Some(Dialog::Settings(number as usize - 1));
                rows::change(play, cx, true);
            }
            None => cx.set_status(t!("choose-a-number", count = count)),
        }
    },
);
pub(super) static COMMANDS: Commands<Play> = &[
    &rows::PREVIOUS,
    &rows::NEXT,
    &LESS,
    &MORE,
    &Cmd::doing(&CONFIRM, |play, cx| rows::change(play, cx, true)).only_in(FullScreen),
    &CHANGE,
    &Cmd::new("back", &[Key::Esc], message!("does-close-box"), Play::close_modal)
        .with_keys_of(&[&SETTINGS.action])
        .in_bar(message!("button-close"), 0),
];

/// The tutor is the one setting whose name does not say what it does.
pub(super) fn meaning(row: usize) -> Option<String> {
    (ALL[row].label == message!("label-tutor")).then(|| t!("meaning-tutor"))
}

pub(super) fn change(row: usize, cx: &mut Context, forward: bool) {
    (ALL[row].change)(cx, forward);
}

pub(super) fn draw(selected: usize, cx: &Context, focus: Rect, page: &mut Page) -> DrawnModal {
    let row = |(number, setting): (usize, &Setting)| FormRow {
        label: setting.label.to_string(),
        value: (setting.value)(cx),
        on_click: CHANGE.call_with(number),
    };
    // A change has the terminal asked again, and the row stays meanwhile.
    let settings = &ALL[..shown(cx).len().max(selected + 1)];
    let (rows, arrows) = ((1..).zip(settings).map(row).collect(), Some([LESS.call(), MORE.call()]));
    Form { title: t!("menu-settings"), rows, selected, arrows }.draw(focus, page)
}

pub(super) fn in_words(cx: &Context) -> String {
    let line =
        |(number, it): (usize, &Setting)| format!("{number}. {}: {}\n", it.label, (it.value)(cx));
    (1..).zip(shown(cx)).map(line).collect::<String>() + &t!("settings-prompt")
}
