//! The editor's commands.

use super::{Editor, following};
use crate::app::kit::Mode;
use crate::app::kit::action::Frontend::{FullScreen, LineMode};
use crate::app::kit::action::{Action, DOWN, LEFT, RIGHT, UP};
use crate::app::kit::command::{Command, Commands, Table};
use crate::game::catalogue::{Message, message};
use crate::game::engine::Board;
use crate::store::config::Key;
use crate::store::config::Key::{Char, Ctrl};

pub(super) type Cmd = Command<Editor>;

pub(super) static TABLES: &[Table<Editor>] = &[
    Table(|editor| editor.following.is_none(), COMMANDS),
    Table(|editor| editor.following.is_some(), following::COMMANDS),
];

const fn cursor_command(way: &Action, description: Message) -> Cmd {
    Cmd::toward(way, description, Editor::move_cursor).only_in(FullScreen)
}

pub(super) static CELL: Cmd =
    Cmd::numbered("cell", &[], message!("does-choose-cell"), |editor, cx, number| {
        if let Some(cell) = editor.numbered_cell(cx, number) {
            editor.edit(cx, |editor| editor.cursor = cell);
        }
    });
pub(super) static DOUBLE: Cmd = Cmd::new(
    "double",
    &[Char('+'), Char('='), Key::WheelUp],
    message!("does-double-tile"),
    Editor::double,
)
.in_bar(message!("button-tile"), 2);

pub(super) static REVEAL: Cmd =
    Cmd::new("hint", &[Char(' ')], message!("does-show-chances"), Editor::reveal)
        .when(|editor, _| editor.is_withheld())
        .in_bar(message!("button-chances"), 1);

static COMMANDS: Commands<Editor> = &[
    &cursor_command(&LEFT, message!("does-cell-to-left")),
    &cursor_command(&UP, message!("does-cell-above")),
    &cursor_command(&DOWN, message!("does-cell-below")),
    &cursor_command(&RIGHT, message!("does-cell-to-right")),
    &CELL,
    &DOUBLE,
    &Cmd::new("halve", &[Char('-'), Key::WheelDown], message!("does-halve-tile"), Editor::halve)
        .in_bar(message!("button-tile"), 2),
    &Cmd::numbered("tile", &[], message!("does-put-this-tile-in-cell"), Editor::set_tile)
        .only_in(LineMode),
    &Cmd::new(
        "erase",
        &[Char('x'), Key::Backspace, Key::Delete],
        message!("does-empty-cell"),
        |editor, cx| editor.set_tile(cx, None),
    ),
    &Cmd::new("clear", &[Char('n')], message!("does-empty-board"), |editor, cx| {
        editor.edit(cx, |editor| editor.board = Board::empty(editor.board.size()));
    })
    .in_bar(message!("button-clear"), 5)
    .in_bar_only(|editor, _| !editor.is_withheld()),
    &Cmd::new("undo", &[Char('u')], message!("does-undo-last-edit"), |editor, cx| {
        editor.undo_or_redo(cx, true);
    })
    .when(|_, cx| cx.edits.can_go(true))
    .in_bar(message!("button-undo"), 3),
    &Cmd::new("redo", &[Char('y'), Ctrl('r')], message!("does-redo"), |editor, cx| {
        editor.undo_or_redo(cx, false);
    })
    .when(|_, cx| cx.edits.can_go(false)),
    &Cmd::new("share", &[Char('c')], message!("does-copy-this-board"), |editor, cx| {
        cx.copy_board(&editor.board);
    }),
    &REVEAL,
    &Cmd::new(
        "follow",
        &[Char('m')],
        message!("does-follow-game-elsewhere"),
        Editor::start_following,
    )
    .when(|_, cx| cx.mode == Mode::Play)
    .in_bar(message!("button-follow"), 0),
    &Cmd::new("play", &[Key::Enter], message!("does-play-from-here"), Editor::play)
        .in_bar(message!("button-play"), 1),
    &Cmd::new("back", &[Key::Esc], message!("does-go-back"), Editor::leave)
        .in_bar(message!("button-back"), 0),
];
