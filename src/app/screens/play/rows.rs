//! The commands that the menu, the settings and the new-game dialog share: each is a list of rows.

use super::commands::Cmd;
use super::{Dialog, Play, menu, settings};
use crate::app::kit::Context;
use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::action::{LEFT, RIGHT};
use crate::app::kit::command::HasCommands;
use crate::app::widgets::form::step;
use crate::game::catalogue::message;

pub(super) static PREVIOUS: Cmd =
    Cmd::previous(message!("does-row-above"), |play, cx| select(play, cx, false))
        .in_bar(message!("button-choose"), 2)
        .only_in(FullScreen);

pub(super) static NEXT: Cmd =
    Cmd::next(message!("does-row-below"), |play, cx| select(play, cx, true))
        .in_bar(message!("button-choose"), 2)
        .only_in(FullScreen);

pub(super) static LESS: Cmd =
    Cmd::new("less", &[], message!("does-choice-before"), |play, cx| change(play, cx, false))
        .with_keys_of(&[&LEFT])
        .in_bar(message!("button-change"), 1)
        .only_in(FullScreen);

pub(super) static MORE: Cmd =
    Cmd::new("more", &[], message!("does-next-choice"), |play, cx| change(play, cx, true))
        .with_keys_of(&[&RIGHT])
        .in_bar(message!("button-change"), 1)
        .only_in(FullScreen);

pub(super) fn select(play: &mut Play, cx: &Context, forward: bool) {
    let entries = menu::entries(&play.controls(cx)).count();
    match &mut play.modal {
        Some(Dialog::Menu(row)) => *row = step(*row, entries, forward),
        Some(Dialog::Settings(row)) => *row = step(*row, settings::shown(cx).len(), forward),
        Some(Dialog::NewGame(form)) => form.select(forward),
        _ => {}
    }
}

/// Gives the selected row its next value, or the one before.
pub(super) fn change(play: &mut Play, cx: &mut Context, forward: bool) {
    match &mut play.modal {
        Some(Dialog::Settings(row)) => {
            settings::change(*row, cx, forward);
            play.assist.stop = None;
        }
        Some(Dialog::NewGame(form)) => form.change(cx, forward),
        _ => {}
    }
}
