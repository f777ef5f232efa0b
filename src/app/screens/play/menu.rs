//! The menu, which leads to everything that the help bar does not name.

use ratatui::layout::Rect;

use super::commands::{Cmd, has_no_dialog};
use super::{Dialog, Play, rows};
use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::action::{Binding, Controls, Frontend};
use crate::app::kit::command::{Commands, HasCommands};
use crate::app::kit::{Context, Route};
use crate::app::widgets::Page;
use crate::app::widgets::form::{Form, FormRow};
use crate::app::widgets::modal::DrawnModal;
use crate::game::catalogue::{Message, message, t};
use crate::store::config::Key::{self, Char};

/// Each command's name, and its entry.
static ENTRIES: &[(&str, Message)] = &[
    ("mine", message!("menu-mine")),
    ("new", message!("menu-new")),
    ("calendar", message!("menu-calendar")),
    ("practice", message!("menu-practice")),
    ("review", message!("menu-review")),
    ("share", message!("menu-share")),
    ("race", message!("menu-race")),
    ("games", message!("menu-games")),
    ("autoplay", message!("menu-autoplay")),
    ("edit", message!("menu-edit")),
    ("guest", message!("menu-guest")),
    ("settings", message!("menu-settings")),
    ("quit", message!("menu-quit")),
];

pub(super) static MENU: Cmd =
    Cmd::new("menu", &[Char('m')], message!("does-menu"), |play: &mut Play, _| {
        play.show(Dialog::Menu(0));
    })
    .in_bar(message!("button-menu"), 1)
    .in_bar_only(|play, cx| has_no_dialog(play, cx) || play.shows_an_ending())
    .when(|play, _| !matches!(play.modal, Some(Dialog::Menu(_))));
static OPEN: Cmd =
    Cmd::numbered("open", &[Key::Enter], message!("does-open-this-entry"), Play::open_entry)
        .in_bar(message!("button-open"), 0)
        .only_in(FullScreen);

pub(super) static COMMANDS: Commands<Play> = &[
    &rows::PREVIOUS,
    &rows::NEXT,
    &OPEN,
    &Cmd::new("close", &[Key::Esc], message!("does-close-box"), Play::close_modal)
        .with_keys_of(&[&MENU.action])
        .in_bar(message!("button-close"), 0)
        .only_in(FullScreen),
];

/// Those whose commands work now.
pub(super) fn entries(controls: &Controls) -> impl Iterator<Item = (&Binding, Message)> {
    ENTRIES
        .iter()
        .filter_map(|&(name, text)| Some((controls.binding(controls.named(name)?)?, text)))
}

impl Play {
    fn open_entry(&mut self, cx: &mut Context, number: Option<u64>) {
        let Some(Dialog::Menu(selected)) = self.modal else { return };
        let at = number.map_or(selected, |number| number as usize);
        cx.routes
            .extend(entries(&self.controls(cx)).nth(at).map(|it| Route::Named(it.0.action.name)));
        self.modal = None;
    }
}

pub(super) fn draw(selected: usize, focus: Rect, page: &mut Page) -> DrawnModal {
    let row = |(at, (binding, text)): (usize, (&Binding, Message))| FormRow {
        label: text.to_string(),
        value: binding.keys.first().map(|key| key.shown(page.glyphs)).unwrap_or_default(),
        on_click: OPEN.call_with(at),
    };
    let rows = entries(page.controls).enumerate().map(row).collect();
    Form { title: t!("menu-title"), rows, selected, arrows: None }.draw(focus, page)
}

pub(super) fn in_words(controls: &Controls) -> String {
    let spoken = entries(controls).filter(|it| it.0.action.frontend != Frontend::FullScreen);
    let line = |(binding, text): (&Binding, Message)| {
        t!("menu-entry-spoken", entry = text.to_string(), command = binding.action.name)
    };
    spoken.map(line).collect::<Vec<_>>().join("\n")
}
