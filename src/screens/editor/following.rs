//! Following a game that is played elsewhere: its move, then the tile that really came.
//!
//! The moves go into the game in play, so that they are saved and can be reviewed like any others.

use crate::app::command::{Command, Number, Table};
use crate::app::{App, Effect, play};
use crate::config::Key::{self, Char};
use crate::engine::{Board, Cell, Direction, RecordedTile};

/// The keys that may stand for empty cells. There are enough for the largest board.
const LABELS: &str = "abcdefghijklmnopqrstuvwxyz1234567890,./;'[]-=`\\!@#$%^&*()_+{}:\"<>|~";

const fn moving(command: Command, like: Table) -> Command {
    command
        .with_keys_of(like)
        .in_bar("move", 3)
        .when(|app| !awaits_tile(app) && app.fits(app.window))
}

fn awaits_tile(app: &App) -> bool {
    app.editor().and_then(|editor| editor.following?.pending).is_some()
}

fn has_moved(app: &App) -> bool {
    !app.session.game().moves().is_empty()
}

pub(crate) static PLACE: Command =
    Command::new("place", &[], "the cell where the tile came", |app, number| {
        if let Some(cell) = app.numbered_cell(number) {
            app.place(cell);
        }
    })
    .with_number(Number::Required)
    .when(awaits_tile);

pub(crate) static COMMANDS: Table = &[
    &moving(
        Command::new("left", &[], "it went left", |app, _| app.slide(Direction::Left)),
        &[&play::LEFT],
    ),
    &moving(Command::new("up", &[], "it went up", |app, _| app.slide(Direction::Up)), &[&play::UP]),
    &moving(
        Command::new("down", &[], "it went down", |app, _| app.slide(Direction::Down)),
        &[&play::DOWN],
    ),
    &moving(
        Command::new("right", &[], "it went right", |app, _| app.slide(Direction::Right)),
        &[&play::RIGHT],
    ),
    &PLACE,
    &Command::new("other", &[Char(' ')], "it was the other tile", |app, _| app.swap_last_tile())
        .when(|app| has_moved(app) && !awaits_tile(app))
        .in_bar("other tile", 0),
    &Command::new("undo", &[Char('u'), Key::Backspace], "take the move back", |app, _| {
        app.undo_followed();
    })
    .when(|app| has_moved(app) || awaits_tile(app))
    .in_bar("undo", 2),
    &play::REVIEW,
    &Command::new("play", &[Key::Enter], "play on here", |app, _| app.return_to_play())
        .in_bar("play on", 4),
    &Command::new("back", &[Key::Esc], "edit the board", |app, _| app.show_followed(None))
        .in_bar("edit", 0),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Following {
    /// The move whose tile is still to be placed.
    pub pending: Option<Direction>,
}

impl App {
    /// A followed game goes on where it was left; any other board begins one.
    pub(crate) fn start_following(&mut self) {
        let game = self.session.game();
        let goes_on =
            game.is_recorded_so_far() && self.editor().is_some_and(|it| it.board == *game.board());
        if !goes_on {
            let Some(request) = self.edited_game() else { return };
            self.effects.push(Effect::Open(request));
            if self.is_following_due() {
                self.notices.remark("The board has changed, so this is a new game".into());
            }
        }
        self.edit(|editor| editor.following = Some(Following::default()));
    }

    /// Whether the game in play has come this far by being followed, and can go on.
    pub(crate) fn is_following_due(&self) -> bool {
        let game = self.session.game();
        has_moved(self) && game.is_recorded_so_far() && game.undone().is_empty() && !game.is_over()
    }

    fn show_followed(&mut self, following: Option<Following>) {
        let board = *self.session.game().board();
        self.edit(|editor| (editor.board, editor.following) = (board, following));
    }

    /// The board after the move, while its tile is awaited.
    pub(crate) fn slid_board(&self) -> Option<Board> {
        let editor = self.editor()?;
        Some(editor.board.slide(editor.following?.pending?)?.0)
    }

    /// Each cell where the awaited tile may be, with a key that no command has.
    pub(crate) fn cell_labels(&self) -> Vec<(Cell, char)> {
        let Some(board) = self.slid_board() else { return Vec::new() };
        let free = LABELS.chars().filter(|&label| self.command_for(Char(label)).is_none());
        board.cells().filter(|&cell| board.is_vacant(cell)).zip(free).collect()
    }

    pub(crate) fn type_label(&mut self, key: Key) -> bool {
        let labelled = self.cell_labels().into_iter().find(|&(_, label)| Char(label) == key);
        labelled.map(|(cell, _)| self.place(cell)).is_some()
    }

    fn slide(&mut self, direction: Direction) {
        match self.session.game().board().slide(direction) {
            Some(_) => self.show_followed(Some(Following { pending: Some(direction) })),
            None => self.notices.remark(format!("{} changes nothing", direction.name())),
        }
    }

    fn place(&mut self, cell: Cell) {
        if let Some(direction) = self.editor().and_then(|editor| editor.following?.pending) {
            self.record(direction, RecordedTile::new(cell, false));
        }
    }

    fn swap_last_tile(&mut self) {
        if let Some((direction, tile)) = self.session.take_back_recorded() {
            self.record(direction, RecordedTile::new(tile.cell(), !tile.is_large));
        }
    }

    fn record(&mut self, direction: Direction, tile: RecordedTile) {
        match self.session.record_move(direction, tile) {
            Ok(()) => self.show_followed(Some(Following::default())),
            Err(why) => self.notices.remark(format!("That {why}")),
        }
    }

    fn undo_followed(&mut self) {
        if !awaits_tile(self) {
            self.session.take_back_recorded();
        }
        self.show_followed(Some(Following::default()));
    }
}
