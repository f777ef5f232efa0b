//! The review screen's commands.

use super::ReviewPage;
use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::action::{DOWN, LEFT, RIGHT, UP};
use crate::app::kit::command::{Command, Commands, Table};
use crate::app::kit::{Destination, Mode, Screen, action};
use crate::game::catalogue::message;
use crate::store::config::Key;
use crate::store::config::Key::Char;

type Cmd = Command<ReviewPage>;

pub(super) static TABLES: &[Table<ReviewPage>] = &[
    Table(|screen| screen.question.is_some(), GO_TO),
    Table(|screen| screen.question.is_none(), COMMANDS),
];

pub(super) static GO_TO: Commands<ReviewPage> = &[
    &Cmd::new("yes", &[Key::Enter], message!("does-go-to-that-move"), ReviewPage::go_to_typed)
        .in_bar(message!("button-go"), 0)
        .only_in(FullScreen),
    &Cmd::cancel(|screen, _| screen.question = None),
];

pub(super) static GO: Cmd = Cmd::numbered(
    "go",
    &[Char('g'), Char('#')],
    message!("does-go-to-move-by-number"),
    ReviewPage::go,
);
static PREVIOUS: Cmd = Cmd::new("previous", &[], message!("does-previous-mistake"), |it, cx| {
    it.go_to_mistake(cx, true);
})
.with_keys_of(&[&UP])
.in_bar(message!("button-mistakes"), 3);
static NEXT: Cmd =
    Cmd::new("next", &[], message!("does-next-mistake"), |it, cx| it.go_to_mistake(cx, false))
        .with_keys_of(&[&DOWN])
        .in_bar(message!("button-mistakes"), 3);
pub(super) static BETTER: Cmd = Cmd::doing(&action::BETTER, ReviewPage::compare)
    .in_bar(message!("button-compare"), 1)
    .when(|screen, _| screen.better().is_some());

static COMMANDS: Commands<ReviewPage> = &[
    &Cmd::new("before", &[Key::WheelUp], message!("does-move-before"), |it, _| {
        it.go_to_and_explain(it.at.saturating_sub(1));
    })
    .with_keys_of(&[&LEFT])
    .in_bar(message!("button-step"), 2),
    &Cmd::new("after", &[Key::WheelDown], message!("does-next-move"), |it, cx| it.step(cx, None))
        .with_keys_of(&[&RIGHT])
        .in_bar(message!("button-step"), 2),
    &PREVIOUS,
    &NEXT,
    &BETTER,
    &Cmd::new("first", &[Key::Home], message!("does-first-move"), |it, _| it.go_to_and_explain(0)),
    &Cmd::new("last", &[Key::End], message!("does-end"), |it, _| it.go_to_and_explain(it.length())),
    &Cmd::new("larger", &[Key::Tab, Key::PageDown], message!("does-next-largest-tile"), |it, _| {
        it.go_to_and_explain(it.next_new_tile());
    }),
    &Cmd::new("smaller", &[Key::PageUp], message!("does-largest-tile-before"), |it, _| {
        it.go_to_and_explain(it.previous_new_tile());
    }),
    &GO,
    &Cmd::new("play", &[Char(' ')], message!("does-play-game-back"), ReviewPage::play_back)
        .with_keys_of(&[&action::AUTOPLAY])
        .when(|screen, _| !screen.is_playing_by_itself())
        .only_in(FullScreen),
    &Cmd::new("play", &[Char(' ')], message!("does-pause"), |screen, _| {
        screen.go_to_and_explain(screen.at);
    })
    .with_keys_of(&[&action::AUTOPLAY])
    .when(|screen, _| screen.is_playing_by_itself())
    .in_bar(message!("button-pause"), 2)
    .only_in(FullScreen),
    &Cmd::new("resume", &[Key::Enter], message!("does-resume-game"), ReviewPage::resume)
        .when(|screen, _| screen.next_move().is_none())
        .in_bar(message!("button-resume"), 5),
    &Cmd::new("resume", &[Key::Enter], message!("does-play-on"), ReviewPage::branch)
        .when(|screen, _| screen.next_move().is_some())
        .in_bar(message!("button-play-on"), 5),
    &Cmd::new(
        "practice",
        &[Char('f')],
        message!("does-practise-these-mistakes"),
        ReviewPage::practise,
    )
    .in_bar(message!("button-practise"), 4)
    .in_bar_only(|screen, _| !screen.is_playing_by_itself()),
    &Cmd::new("share", &[Char('c')], message!("does-copy-this-board"), |it, cx| {
        cx.copy_board(&it.position.board);
    }),
    &Cmd::new("edit", &[Char('e')], message!("does-edit-this-board"), |screen, cx| {
        cx.open(Destination::EditorOn(screen.position.board, screen.game().rules().spawn()));
    })
    .when(|_, cx| !matches!(cx.mode, Mode::Watch(_))),
    // Started as `replay`, there is nothing to go back to, and Esc never quits.
    &Cmd::back().with_keys_of(&[&action::REVIEW]).when(|_, cx| cx.mode != Mode::Replay),
];
