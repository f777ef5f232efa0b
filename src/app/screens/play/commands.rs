//! The play screen's commands.

use super::new_game::{self, NewGame};
use super::sharing::Shared;
use super::{Dialog, Play, assist, menu, modal, rival, settings, sharing};
use crate::app::kit::action::Frontend::LineMode;
use crate::app::kit::action::{Action, DOWN, LEFT, RIGHT, UP};
use crate::app::kit::command::{Command, Commands, Table};
use crate::app::kit::{Context, Destination, Mode, Screen, action};
use crate::game::catalogue::{message, t};
use crate::game::session::{Day, Owner, Request, counting, variant};
use crate::store::config::Key::{Char, Ctrl};

pub(super) type Cmd = Command<Play>;

pub(super) static TABLES: &[Table<Play>] = &[
    Table(|play| play.modal.is_none() && !play.is_playing_by_itself(), MOVES),
    Table(Play::is_playing_by_itself, assist::DURING_AUTOPLAY),
    Table(|play| play.modal == Some(Dialog::Win), &[&modal::KEEP_PLAYING]),
    Table(|play| matches!(play.modal, Some(Dialog::Over { .. })), &[&modal::SEE_THE_BOARD]),
    Table(|play| matches!(play.modal, Some(Dialog::Share(Shared::Result(_)))), &[&sharing::OFFER]),
    Table(|play| play.modal == Some(Dialog::Share(Shared::LongChallenge)), &[&sharing::SAVE]),
    Table(|play| matches!(play.modal, Some(Dialog::Share(_))), &[&modal::CLOSE]),
    Table(|play| matches!(play.modal, Some(Dialog::Help(..))), assist::ASKING_FOR_HELP),
    Table(|play| play.modal == Some(Dialog::BringBack), modal::ASKING_TO_BRING_BACK),
    Table(|play| play.modal == Some(Dialog::Autoplay), assist::ASKING_FOR_AUTOPLAY),
    Table(|play| matches!(play.modal, Some(Dialog::Menu(_))), menu::COMMANDS),
    Table(|play| matches!(play.modal, Some(Dialog::Settings(_))), settings::COMMANDS),
    Table(Play::takes_digits, new_game::COMMANDS),
    Table(|play| !play.has_blocking_dialog(), COMMANDS),
];

const fn moving(way: &Action) -> Cmd {
    Cmd::toward(way, way.description, Play::try_move)
        .in_bar(message!("button-move"), 4)
        .in_bar_only(is_open)
        .when(Play::fits)
        .repeatable()
}

static MOVES: Commands<Play> = &[&moving(&LEFT), &moving(&UP), &moving(&DOWN), &moving(&RIGHT)];

pub(super) static UNDO: Cmd = Cmd::doing(&action::UNDO, Play::undo)
    .in_bar(message!("button-undo"), 2)
    .in_bar_only(has_no_dialog)
    .repeatable();
static RESTART: Cmd = Cmd::new("restart", &[Char('r')], message!("does-restart"), restart)
    .in_bar(message!("button-restart"), 3)
    .in_bar_only(has_no_dialog)
    .when(is_open);
pub(super) static PLAY_AGAIN: Cmd =
    Cmd::new("restart", &[Char('r')], message!("does-play-again"), restart)
        .in_bar(message!("button-play-again"), 3)
        .in_bar_only(has_no_dialog)
        .when(|play, cx| !is_open(play, cx));
pub(super) static REVIEW: Cmd =
    Cmd::doing(&action::REVIEW, |play, cx| play.ask_for(assist::Help::Review, cx))
        .in_bar(message!("button-review"), 5)
        .in_bar_only(is_seen_over);
pub(super) static LEARN: Cmd =
    Cmd::new("practice", &[Char('f')], message!("does-learn-to-win"), |play: &mut Play, cx| {
        let lesson = play.focus().map(|focus| Destination::Lesson(focus.lesson));
        [Destination::Course].into_iter().chain(lesson).for_each(|it| cx.open(it));
    })
    .in_bar(message!("button-learn-to-win"), 6)
    .in_bar_only(is_seen_over);
pub(super) static TODAY: Cmd =
    Cmd::new("today", &[Char('o')], message!("does-play-todays-game"), play_today).when(stores);

pub(super) static EDIT: Cmd =
    Cmd::new("edit", &[Char('e')], message!("does-set-up-board"), |_, cx| {
        cx.open(Destination::Editor);
    })
    .when(stores);
pub(super) static MINE: Cmd =
    Cmd::new("mine", &[], message!("does-it-is-my-own-game"), |play, cx| {
        give_to(play, cx, Owner::Player);
    })
    .when(|_, cx| can_go_to(cx, Owner::Player));

/// These also work under "You win", "Game over" and the menu.
static COMMANDS: Commands<Play> = &[
    &UNDO,
    &Cmd::new("redo", &[Char('y'), Ctrl('r')], message!("does-redo"), Play::redo).repeatable(),
    &RESTART,
    &PLAY_AGAIN,
    &assist::HINT,
    &assist::HIDE_HINT,
    &REVIEW,
    &LEARN,
    &menu::MENU,
    &Cmd::new("new", &[Char('n')], message!("does-new-game"), |play, cx| {
        play.show(Dialog::NewGame(NewGame::like(cx.session.game())));
    })
    .when(stores),
    &TODAY,
    &Cmd::new("calendar", &[], message!("does-daily-games"), |_, cx| {
        cx.open(Destination::Calendar(0));
    })
    .when(stores),
    &MINE,
    &Cmd::new("guest", &[], message!("does-it-is-someone-elses-game"), |play, cx| {
        give_to(play, cx, Owner::Guest);
    })
    .when(|_, cx| can_go_to(cx, Owner::Guest)),
    &rival::RESULT,
    &sharing::SHARE,
    &sharing::CHALLENGE,
    &sharing::FILE,
    &Cmd::doing(&action::GAMES, |_, cx| cx.open(Destination::Games)).when(stores),
    &assist::AUTOPLAY,
    &EDIT,
    &assist::TUTOR,
    &settings::SETTINGS,
    &Cmd::new("progress", &[], message!("does-statistics-and-progress"), |_, cx| {
        cx.open(Destination::Progress(variant(cx.session.game().rules())));
    })
    .only_in(LineMode),
];

fn restart(play: &mut Play, cx: &mut Context) {
    play.open_game(cx, Request::Fresh(Some(*cx.session.game().rules())));
}

/// In the middle of a game the key may be a slip, so the calendar then waits for Enter.
fn play_today(play: &mut Play, cx: &mut Context) {
    if is_open(play, cx) && cx.session.waiting_streak().is_none() && !cx.is_line_mode {
        cx.open(Destination::Calendar(0));
    } else {
        play.open_game(cx, Request::Daily(Day::Ago(0)));
    }
}

fn can_go_to(cx: &Context, owner: Owner) -> bool {
    cx.mode == Mode::Play
        && cx.session.can_change_hands()
        && counting::owner(cx.session.file()) != owner
}

fn give_to(play: &mut Play, cx: &mut Context, owner: Owner) {
    cx.session.give_to(owner);
    play.modal.take_if(|it| matches!(it, Dialog::Menu(_)));
    play.ending.iter_mut().for_each(|ending| ending.rank_again(cx));
    cx.set_status(match owner {
        Owner::Player => t!("now-mine"),
        Owner::Guest => t!("now-guests"),
    });
}

pub(super) fn is_open(_: &Play, cx: &Context) -> bool {
    !cx.session.game().is_over()
}

pub(super) fn has_no_dialog(play: &Play, _: &Context) -> bool {
    play.modal.is_none()
}

fn is_seen_over(play: &Play, cx: &Context) -> bool {
    has_no_dialog(play, cx) && !is_open(play, cx)
}

fn stores(_: &Play, cx: &Context) -> bool {
    cx.mode == Mode::Play
}
