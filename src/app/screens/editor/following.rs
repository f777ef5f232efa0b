//! Following a game that is played in another app: the player enters each move, and then its new tile.
//!
//! The moves go into the game in play, so that they are saved and can be reviewed like any others.

use super::commands::Cmd;
use super::{Chances, Editor, setup_of};
use crate::app::kit::action::{Action, Controls, DOWN, LEFT, RIGHT, UP};
use crate::app::kit::command::Commands;
use crate::app::kit::{Context, Destination, Effect, GameSource, Screen};
use crate::game::catalogue::{Message, message, t};
use crate::game::engine::{Board, Cell, Direction, RecordedTile};
use crate::store::config::Key;
use crate::store::config::Key::Char;

/// The keys that may stand for empty cells. There are enough for the largest board.
const LABELS: &str = "abcdefghijklmnopqrstuvwxyz1234567890,./;'[]-=`\\!@#$%^&*()_+{}:\"<>|~";

const fn moving(way: &Action, description: Message) -> Cmd {
    Cmd::toward(way, description, Editor::slide)
        .in_bar(message!("button-move"), 3)
        .when(|editor, cx| editor.pending().is_none() && editor.fits(cx))
}

pub(super) static OTHER: Cmd =
    Cmd::new("other", &[Char(' ')], message!("does-it-was-other-tile"), Editor::swap_last_tile)
        .when(|editor, cx| !cx.session.game().moves().is_empty() && editor.pending().is_none())
        .in_bar(message!("button-other-tile"), 0);
pub(super) static PLACE: Cmd =
    Cmd::numbered("place", &[], message!("does-cell-where-tile-came"), |editor, cx, number| {
        if let Some(cell) = editor.numbered_cell(cx, number) {
            editor.place(cx, cell);
        }
    })
    .when(|editor, _| editor.pending().is_some());

pub(super) static COMMANDS: Commands<Editor> = &[
    &moving(&LEFT, message!("does-it-went-left")),
    &moving(&UP, message!("does-it-went-up")),
    &moving(&DOWN, message!("does-it-went-down")),
    &moving(&RIGHT, message!("does-it-went-right")),
    &PLACE,
    &OTHER,
    &Cmd::new(
        "undo",
        &[Char('u'), Key::Backspace],
        message!("does-take-move-back"),
        Editor::undo_followed,
    )
    .when(|editor, cx| !cx.session.game().moves().is_empty() || editor.pending().is_some())
    .in_bar(message!("button-undo"), 2),
    &Cmd::new("review", &[Char('v')], message!("does-review-this-game"), |_, cx| {
        cx.open(Destination::Review(GameSource::InPlay));
    })
    .in_bar(message!("button-review"), 7),
    &Cmd::new("play", &[Key::Enter], message!("does-play-on-here"), |_, cx| play_on(cx))
        .in_bar(message!("button-play-on"), 4),
    &Cmd::new("back", &[Key::Esc], message!("does-edit-this-board"), |editor, cx| {
        editor.show_followed(cx, None);
    })
    .in_bar(message!("button-edit"), 0),
];

/// The editor's state while it follows a game in another app.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Following {
    /// The move whose tile is still to be placed.
    pending: Option<Direction>,
}

/// Goes back to the game, whose tiles come from the seed from here on.
pub(super) fn play_on(cx: &mut Context) {
    cx.session.set_following(false);
    cx.return_to_play();
}

impl Editor {
    /// For a game that is being followed, with the move that the player has just made, if any.
    pub(crate) fn following(cx: &mut Context, direction: Option<Direction>) -> Self {
        let mut editor = Self::new(cx, setup_of(cx.session.game()));
        editor.following = Some(Following::default());
        if let Some(direction) = direction {
            editor.slide(cx, direction);
        }
        editor
    }

    /// A followed game goes on where it was left; any other board begins one.
    pub(super) fn start_following(&mut self, cx: &mut Context) {
        let game = cx.session.game();
        if game.is_recorded_so_far() && self.board == *game.board() {
            cx.session.set_following(true);
        } else {
            let Some(request) = self.edited_game(cx) else { return };
            // The chances show from here on, and the game that is left may be played on by them.
            if !cx.may_give_help(self.is_withheld()) {
                return;
            }
            if self.is_withheld() {
                cx.session.count_hint();
                self.chances = Chances::Counted;
                self.analyse(cx);
            }
            cx.effects.push(Effect::Open(request.followed()));
            if cx.session.can_be_followed_on() {
                cx.set_status(t!("editor-new-game"));
            }
        }
        self.edit(cx, |editor| editor.following = Some(Following::default()));
    }

    fn pending(&self) -> Option<Direction> {
        self.following?.pending
    }

    fn show_followed(&mut self, cx: &mut Context, following: Option<Following>) {
        let board = *cx.session.game().board();
        self.show(cx, |editor| (editor.board, editor.following) = (board, following));
    }

    /// The board after the move, while its tile is awaited.
    pub(super) fn slid_board(&self) -> Option<Board> {
        Some(self.board.slide(self.pending()?)?.0)
    }

    /// Each cell where the awaited tile may be, with a key that no command has.
    pub(super) fn cell_labels(&self, controls: &Controls) -> Vec<(Cell, char)> {
        let Some(board) = self.slid_board() else { return Vec::new() };
        let free = LABELS.chars().filter(|&label| controls.for_key(Char(label)).is_none());
        board.cells().filter(|&cell| board.is_vacant(cell)).zip(free).collect()
    }

    pub(super) fn type_label(&mut self, key: Key, controls: &Controls, cx: &mut Context) -> bool {
        let labelled =
            self.cell_labels(controls).into_iter().find(|&(_, label)| Char(label) == key);
        labelled.map(|(cell, _)| self.place(cx, cell)).is_some()
    }

    fn slide(&mut self, cx: &mut Context, direction: Direction) {
        match cx.session.game().board().slide(direction) {
            Some(_) => self.show_followed(cx, Some(Following { pending: Some(direction) })),
            None => cx.refuse(direction),
        }
    }

    fn place(&mut self, cx: &mut Context, cell: Cell) {
        if let Some(direction) = self.pending() {
            self.record(cx, direction, RecordedTile::new(cell, false));
        }
    }

    fn swap_last_tile(&mut self, cx: &mut Context) {
        if let Some((direction, tile)) = cx.session.take_back_recorded() {
            self.record(cx, direction, RecordedTile::new(tile.cell(), !tile.is_large));
        }
    }

    fn record(&mut self, cx: &mut Context, direction: Direction, tile: RecordedTile) {
        match cx.session.record_move(direction, tile) {
            Ok(()) => self.show_followed(cx, Some(Following::default())),
            Err(why) => cx.set_status(t!("editor-refusal", cause = why.to_string())),
        }
    }

    fn undo_followed(&mut self, cx: &mut Context) {
        if self.pending().is_none() {
            cx.session.take_back_recorded();
        }
        self.show_followed(cx, Some(Following::default()));
    }
}
