//! The editor's commands.

use super::{Editor, following};
use crate::app::kit::action::Frontend::{FullScreen, LineMode};
use crate::app::kit::action::{Action, DOWN, LEFT, RIGHT, UP};
use crate::app::kit::command::{Command, Commands, Table};
use crate::app::kit::everywhere::{FASTER, SLOWER};
use crate::app::kit::{Mode, Screen};
use crate::game::engine::Board;
use crate::store::config::Key;
use crate::store::config::Key::{Char, Ctrl};

pub(super) type Cmd = Command<Editor>;

pub(super) static TABLES: &[Table<Editor>] = &[
    Table(|editor| editor.following.is_none(), COMMANDS),
    Table(|editor| editor.following.is_some(), following::COMMANDS),
];
pub(super) static WITHOUT: Commands<dyn Screen> = &[&FASTER, &SLOWER];

const fn cursor_command(way: &Action, description: &'static str) -> Cmd {
    Cmd::toward(way, description, Editor::move_cursor).in_bar("choose", 6).only_in(FullScreen)
}

pub(super) static CELL: Cmd =
    Cmd::numbered("cell", &[], "choose a cell, in reading order from 1", |editor, cx, number| {
        if let Some(cell) = editor.numbered_cell(cx, number) {
            editor.edit(cx, |editor| editor.cursor = cell);
        }
    });
pub(super) static DOUBLE: Cmd =
    Cmd::new("double", &[Char('+'), Char('='), Key::WheelUp], "double the tile", Editor::double)
        .in_bar("tile", 2);

pub(super) static REVEAL: Cmd = Cmd::new("hint", &[Char(' ')], "show the chances", Editor::reveal)
    .when(|editor, _| editor.is_withheld())
    .in_bar("chances", 1);

static COMMANDS: Commands<Editor> = &[
    &cursor_command(&LEFT, "the cell to the left"),
    &cursor_command(&UP, "the cell above"),
    &cursor_command(&DOWN, "the cell below"),
    &cursor_command(&RIGHT, "the cell to the right"),
    &CELL,
    &DOUBLE,
    &Cmd::new("halve", &[Char('-'), Key::WheelDown], "halve the tile", Editor::halve)
        .in_bar("tile", 2),
    &Cmd::numbered("tile", &[], "put this tile in the cell; 0 for none", Editor::set_tile)
        .only_in(LineMode),
    &Cmd::new(
        "erase",
        &[Char('x'), Key::Backspace, Key::Delete],
        "empty the cell",
        |editor, cx| editor.set_tile(cx, None),
    )
    .in_bar("erase", 7),
    &Cmd::new("clear", &[Char('n')], "empty the board", |editor, cx| {
        editor.edit(cx, |editor| editor.board = Board::empty(editor.board.size()));
    })
    .in_bar("clear", 5),
    &Cmd::new("undo", &[Char('u')], "undo the last edit", |editor, cx| {
        editor.undo_or_redo(cx, true);
    })
    .when(|_, cx| cx.edits.can_go(true))
    .in_bar("undo", 3),
    &Cmd::new("redo", &[Char('y'), Ctrl('r')], "redo it", |editor, cx| {
        editor.undo_or_redo(cx, false);
    })
    .when(|_, cx| cx.edits.can_go(false))
    .in_bar("redo", 4),
    &Cmd::new("share", &[Char('c')], "copy the board", |editor, cx| cx.copy_board(&editor.board))
        .in_bar("copy", 8),
    &REVEAL,
    &Cmd::new("follow", &[Char('m')], "follow a game elsewhere", Editor::start_following)
        .when(|_, cx| cx.mode == Mode::Play)
        .in_bar("follow", 0),
    &Cmd::new("play", &[Key::Enter], "play from here", Editor::play).in_bar("play", 1),
    &Cmd::new("back", &[Key::Esc], "go back", Editor::leave).in_bar("back", 0),
];
