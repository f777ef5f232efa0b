//! The play screen's commands.

use super::new_game::{self, NewGame};
use super::{Dialog, Ending, Play, assist, modal, rival, sharing};
use crate::app::kit::action::Frontend::LineMode;
use crate::app::kit::action::{Action, DOWN, LEFT, RIGHT, UP};
use crate::app::kit::command::{Command, Commands, Table};
use crate::app::kit::{Context, Destination, MinimumSize, Mode, Screen, action};
use crate::game::catalogue::{Message, message};
use crate::game::session::{Day, Owner, Request, counting, variant};
use crate::store::config::Key::{Char, Ctrl};

pub(super) type Cmd = Command<Play>;

pub(super) static TABLES: &[Table<Play>] = &[
    Table(|play| play.modal.is_none() && !play.is_playing_by_itself(), MOVES),
    Table(Play::is_playing_by_itself, assist::DURING_AUTOPLAY),
    Table(|play| play.modal == Some(Dialog::Win), modal::WIN),
    Table(|play| play.modal == Some(Dialog::Share), &[&sharing::OFFER]),
    Table(
        |play| {
            matches!(play.modal, Some(Dialog::Over { .. } | Dialog::Share | Dialog::Challenge(_)))
        },
        modal::CLOSE,
    ),
    Table(|play| matches!(play.modal, Some(Dialog::Help(..))), assist::ASKING_FOR_HELP),
    Table(|play| play.modal == Some(Dialog::BringBack), modal::ASKING_TO_BRING_BACK),
    Table(|play| play.modal == Some(Dialog::Autoplay), assist::ASKING_FOR_AUTOPLAY),
    Table(Play::takes_digits, new_game::COMMANDS),
    Table(|play| !play.has_blocking_dialog(), COMMANDS),
];

const fn moving(way: &Action, description: Message) -> Cmd {
    Cmd::toward(way, description, Play::try_move)
        .in_bar(message!("button-move"), 4)
        .in_bar_only(is_open)
        .when(Play::fits)
        .repeatable()
}

static MOVES: Commands<Play> = &[
    &moving(&LEFT, message!("does-move-left")),
    &moving(&UP, message!("does-move-up")),
    &moving(&DOWN, message!("does-move-down")),
    &moving(&RIGHT, message!("does-move-right")),
];

pub(super) static UNDO: Cmd = Cmd::new("undo", &[Char('u')], message!("does-undo"), Play::undo)
    .in_bar(message!("button-undo"), 2)
    .repeatable();
pub(super) static RESTART: Cmd =
    Cmd::new("restart", &[Char('r')], message!("does-restart"), |play, cx| {
        play.open_game(cx, Request::Fresh(Some(*cx.session.game().rules())));
    })
    .in_bar(message!("button-restart"), 3);
pub(super) static REVIEW: Cmd =
    Cmd::doing(&action::REVIEW, |play, cx| play.ask_for(assist::Help::Review, cx))
        .in_bar(message!("button-review"), 7);
pub(super) static PRACTICE: Cmd =
    Cmd::new("practice", &[Char('f')], message!("does-lessons-your-mistakes"), |_, cx| {
        cx.open(Destination::Course);
    })
    .in_bar(message!("button-learn"), 12)
    .in_bar_only(is_played)
    .when(|play, _| play.focus().is_none());
pub(super) static FOCUS: Cmd =
    Cmd::new("practice", &[Char('f')], message!("does-lesson-learn-next"), |play, cx| {
        let lesson = play.focus().map(|focus| Destination::Lesson(focus.lesson));
        [Destination::Course].into_iter().chain(lesson).for_each(|it| cx.open(it));
    })
    .in_bar(message!("button-learn-too"), 12)
    .when(|play, _| play.focus().is_some());
static GAMES: Cmd = Cmd::doing(&action::GAMES, |_, cx| cx.open(Destination::Games))
    .in_bar(message!("button-games"), 8)
    .when(stores);
pub(super) static TODAY: Cmd =
    Cmd::new("today", &[Char('o')], message!("does-play-todays-game"), |play, cx| {
        play.open_game(cx, Request::Daily(Day::Ago(0)));
    })
    .in_bar(message!("button-todays-game"), 9)
    .when(|play, cx| {
        play.ending.as_ref().is_some_and(Ending::offers_today)
            || cx.session.waiting_streak().is_some()
    });
pub(super) static EDIT: Cmd =
    Cmd::new("edit", &[Char('e')], message!("does-set-up-any"), |_, cx| {
        cx.open(Destination::Editor);
    })
    .in_bar(message!("button-edit"), 13)
    .in_bar_only(is_played)
    .when(stores);

pub(super) static MINE: Cmd =
    Cmd::new("mine", &[Char('m')], message!("does-make-this-game"), |play, cx| {
        give_to(play, cx, Owner::Player);
    })
    .when(|_, cx| can_go_to(cx, Owner::Player));

static GUEST: Cmd =
    Cmd::new("guest", &[Char('m')], message!("does-make-guests-again"), |play, cx| {
        give_to(play, cx, Owner::Guest);
    })
    .when(|_, cx| can_go_to(cx, Owner::Guest));

/// These also work under "You win" and "Game over".
static COMMANDS: Commands<Play> = &[
    &UNDO,
    &Cmd::new("redo", &[Char('y'), Ctrl('r')], message!("does-redo-too"), Play::redo)
        .in_bar(message!("button-redo"), 11)
        .in_bar_only(|_, cx| !cx.session.game().undone().is_empty())
        .repeatable(),
    &RESTART,
    &assist::HINT,
    &assist::HIDE_HINT,
    &rival::RESULT,
    &REVIEW,
    &PRACTICE,
    &FOCUS,
    &Cmd::new("new", &[Char('n')], message!("does-other-sizes-daily"), |play, cx| {
        play.show(Dialog::NewGame(NewGame::like(cx.session.game())));
    })
    .in_bar(message!("button-new"), 9)
    .when(stores),
    &TODAY,
    &MINE,
    &GUEST,
    &GAMES,
    &assist::AUTOPLAY,
    &sharing::SHARE,
    &sharing::CHALLENGE,
    &EDIT,
    &assist::TUTOR,
    &Cmd::new("progress", &[], message!("does-statistics-and-progress"), open_progress)
        .only_in(LineMode),
];

fn open_progress(_: &mut Play, cx: &mut Context) {
    cx.open(Destination::Progress(variant(cx.session.game().rules())));
}

fn can_go_to(cx: &Context, owner: Owner) -> bool {
    cx.mode == Mode::Play
        && cx.session.can_change_hands()
        && counting::owner(cx.session.file()) != owner
}

fn give_to(play: &mut Play, cx: &mut Context, owner: Owner) {
    cx.session.give_to(owner);
    play.ending.iter_mut().for_each(|ending| ending.rank_again(cx));
    cx.set_status(match owner {
        Owner::Player => format!(
            "This game is now your own: {} gives it back",
            GUEST.action.key_name(&cx.config.keys)
        ),
        Owner::Guest => "This game is a guest's again, and sets no record".into(),
    });
}

pub(super) fn is_open(_: &Play, cx: &Context) -> bool {
    !cx.session.game().is_over()
}

/// Until then the help bar keeps to the plain game, so that a first launch is calm.
pub(super) fn is_played(_: &Play, cx: &Context) -> bool {
    !cx.session.game().is_unplayed()
}

fn stores(_: &Play, cx: &Context) -> bool {
    cx.mode == Mode::Play
}
