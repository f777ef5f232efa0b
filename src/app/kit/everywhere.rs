//! The commands that every screen has, such as help and quit.

use super::action;
use super::speed::Speed;
use crate::app::kit::action::Frontend::{FullScreen, LineMode};
use crate::app::kit::command::{Command, Commands};
use crate::app::kit::{Context, Destination, Effect, HelpTopic, Screen};
use crate::game::catalogue::{message, t};
use crate::game::text::escaped;
use crate::store::config::Key::{Char, Ctrl};

type Common = Command<dyn Screen>;

const fn pacing(command: Common) -> Common {
    let command = command.when(|screen, _| screen.has_a_speed());
    command
        .in_bar(message!("button-speed"), 2)
        .in_bar_only(|screen, _| screen.is_playing_by_itself())
        .only_in(FullScreen)
}

pub(crate) static FASTER: Common = pacing(Command::new(
    "faster",
    &[Char('+'), Char('=')],
    message!("does-faster"),
    |screen, cx| {
        change_speed(screen, cx, Speed::faster);
    },
));
pub(crate) static SLOWER: Common =
    pacing(Command::new("slower", &[Char('-')], message!("does-slower"), |screen, cx| {
        change_speed(screen, cx, Speed::slower);
    }));
pub(crate) static HELP: Common = Common::doing(&action::HELP, open_help)
    .in_bar(message!("button-help"), 0)
    .when(|screen, _| screen.help_topic() != HelpTopic::None);

pub(crate) static COMMANDS: Commands<dyn Screen> = &[
    &FASTER,
    &SLOWER,
    &Common::new("theme", &[Char('t')], message!("does-next-theme"), |_, cx| next_theme(cx))
        .when(|screen, _| !screen.is_asking())
        .only_in(FullScreen),
    &Common::new("course", &[], message!("does-list-lessons"), |_, cx| {
        cx.return_to_play();
        cx.open(Destination::Course);
    })
    .only_in(LineMode),
    &HELP,
    &Command::new("quit", &[Char('q'), Ctrl('c')], message!("does-save-and-quit"), |_, cx| {
        cx.effects.push(Effect::Quit);
    })
    .in_bar(message!("button-quit"), 1)
    .in_bar_only(|screen, _| screen.is_outermost()),
    &Command::new("suspend", &[Ctrl('z')], message!("does-suspend"), |_, cx| {
        cx.effects.push(Effect::Suspend);
    })
    .only_in(FullScreen),
    &Command::new("redraw", &[Ctrl('l')], message!("does-redraw"), |_, cx| {
        cx.effects.push(Effect::Redraw);
    })
    .only_in(FullScreen),
];

fn open_help(below: &mut (dyn Screen + 'static), cx: &mut Context) {
    below.pause_playback();
    cx.open(Destination::Help(below.help_topic(), below.controls(cx).bindings));
}

fn change_speed(screen: &dyn Screen, cx: &mut Context, change: fn(Speed) -> Speed) {
    cx.speed = change(cx.speed);
    if !screen.is_playing_by_itself() {
        cx.set_status(t!("speed-is", speed = cx.speed.to_string()));
    }
}

fn next_theme(cx: &mut Context) {
    cx.change_theme(true);
    cx.set_status(t!("theme-is", name = escaped(cx.theme().name)));
}
