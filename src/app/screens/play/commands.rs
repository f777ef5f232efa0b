//! The play screen's commands.

use super::new_game::{self, NewGame};
use super::{Dialog, Play, autoplay, modal};
use crate::app::kit::prelude::*;
use crate::app::screens::editor::Editor;
use crate::app::screens::games::Games;
use crate::app::screens::practice::Practice;
use crate::app::screens::progress::ProgressPage;
use crate::app::screens::review::ReviewPage;
use crate::game::session::{Day, Owner, counting, league};
use crate::store::config::Key::Esc;

pub(super) type Cmd = Command<Play>;

pub(super) static TABLES: &[Table<Play>] = &[
    Table(|play| play.modal.is_none() && !play.plays_itself(), MOVES),
    Table(Play::plays_itself, autoplay::COMMANDS),
    Table(|play| play.modal == Some(Dialog::Win), modal::WIN),
    Table(|play| matches!(play.modal, Some(Dialog::Over { .. } | Dialog::Share)), modal::CLOSE),
    Table(|play| play.modal == Some(Dialog::BringBack), modal::BACK_AT_THE_START),
    Table(|play| play.modal == Some(Dialog::Autoplay), modal::AUTOPLAY),
    Table(Play::takes_digits, new_game::COMMANDS),
    Table(|play| !play.has_question(), COMMANDS),
];

const fn moving(way: &Action, does: &'static str) -> Cmd {
    Cmd::toward(way, does, Play::try_move)
        .in_bar("move", 4)
        .in_bar_only(is_open)
        .when(Play::fits)
        .in_runs()
}

static MOVES: Commands<Play> = &[
    &moving(&LEFT, "move left"),
    &moving(&UP, "move up"),
    &moving(&DOWN, "move down"),
    &moving(&RIGHT, "move right"),
];

pub(super) static UNDO: Cmd =
    Cmd::new("undo", &[Char('u')], "undo", Play::undo).in_bar("undo", 2).in_runs();
pub(super) static RESTART: Cmd = Cmd::new("restart", &[Char('r')], "restart", |play, cx| {
    play.open_game(cx, Request::Fresh(Some(*cx.session.game().rules())));
})
.in_bar("restart", 3);
pub(crate) static AUTOPLAY: Cmd =
    Cmd::new("autoplay", &[Char('p')], "let the computer play", Play::offer_autoplay)
        .in_bar("autoplay", 10)
        .when(|play, cx| is_open(play, cx) && !play.plays_itself())
        .only_in(FullScreen);
pub(crate) static REVIEW: Cmd =
    Cmd::new("review", &[Char('v')], "review: see your mistakes", |_, cx| ReviewPage::open_own(cx))
        .in_bar("review", 7);
pub(super) static PRACTICE: Cmd =
    Cmd::new("practice", &[Char('f')], "practise your mistakes", |_, cx| Practice::open_own(cx))
        .in_bar("practice", 12)
        .in_bar_only(is_played);
pub(crate) static GAMES: Cmd =
    Cmd::new("games", &[Char('g')], "past games, stats", |_, cx| Games::open(cx))
        .in_bar("games", 8)
        .when(stores);
pub(super) static HINT: Cmd =
    Cmd::new("hint", &[Char(' ')], "hint: the move to play", Play::toggle_hint)
        .in_bar("hint", 5)
        .in_bar_only(|play, _| !play.has_hint())
        .when(is_open);
pub(super) static TODAY: Cmd = Cmd::new("today", &[Char('o')], "play today's game", |play, cx| {
    play.open_game(cx, Request::Daily(Day::Ago(0)));
})
.in_bar("today's game", 9)
.when(|play, _| play.standing.is_some_and(|it| it.is_daily_open));
pub(super) static SHARE: Cmd = Cmd::new("share", &[Char('c')], "copy the result", Play::share)
    .in_bar("share", 12)
    .in_bar_only(is_played);
pub(super) static EDIT: Cmd =
    Cmd::new("edit", &[Char('e')], "set up any board", |_, cx| Editor::open(cx))
        .in_bar("edit", 13)
        .in_bar_only(is_played)
        .when(stores);

pub(super) static MINE: Cmd =
    Cmd::new("mine", &[Char('m')], "make this game your own", |play, cx| {
        give_to(play, cx, Owner::Player);
    })
    .when(|_, cx| can_go_to(cx, Owner::Player));

/// These also work under "You win" and "Game over".
static COMMANDS: Commands<Play> = &[
    &UNDO,
    &Cmd::new("redo", &[Char('y'), Ctrl('r')], "redo", Play::redo)
        .in_bar("redo", 11)
        .in_bar_only(|_, cx| !cx.session.game().undone().is_empty())
        .in_runs(),
    &RESTART,
    &HINT,
    &Cmd::new("hide", &[Esc], "hide the hint", |play, _| play.aid = None)
        .in_bar("hide", 5)
        .when(|play, _| play.has_hint())
        .only_in(FullScreen),
    &REVIEW,
    &PRACTICE,
    &Cmd::new("new", &[Char('n')], "other sizes, daily game", |play, cx| {
        play.show(Dialog::NewGame(NewGame::like(cx.session.game())));
    })
    .in_bar("new", 9)
    .when(stores),
    &TODAY,
    &MINE,
    &Cmd::new("guest", &[Char('m')], "make it a guest's again", |play, cx| {
        give_to(play, cx, Owner::Guest);
    })
    .when(|_, cx| can_go_to(cx, Owner::Guest)),
    &GAMES,
    &Cmd::new("stats", &[], "statistics", open_progress).only_in(LineMode),
    &AUTOPLAY,
    &SHARE,
    &EDIT,
    &Cmd::new("tutor", &[Char('i')], "tutor: stops big mistakes", Play::switch_tutor)
        .in_bar("tutor", 14)
        .in_bar_only(is_played),
    &Cmd::new("progress", &[], "your progress", open_progress).only_in(LineMode),
];

fn open_progress(_: &mut Play, cx: &mut Context) {
    ProgressPage::open(cx, league(cx.session.game().rules()));
}

fn can_go_to(cx: &Context, owner: Owner) -> bool {
    cx.mode == Mode::Play
        && cx.session.can_change_hands()
        && counting::owner(cx.session.file()) != owner
}

fn give_to(play: &mut Play, cx: &mut Context, owner: Owner) {
    cx.session.give_to(owner);
    if cx.session.game().is_over() {
        play.ask_for_standing(cx);
    }
    cx.remark(match owner {
        Owner::Player => "This game is now your own",
        Owner::Guest => "This game is a guest's again, and sets no record",
    });
}

fn is_open(_: &Play, cx: &Context) -> bool {
    !cx.session.game().is_over()
}

/// Until then the help bar keeps to the plain game, so that a first launch is calm.
fn is_played(_: &Play, cx: &Context) -> bool {
    !cx.session.game().is_unplayed()
}

fn stores(_: &Play, cx: &Context) -> bool {
    cx.mode == Mode::Play
}
