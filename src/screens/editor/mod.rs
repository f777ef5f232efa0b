//! The editor: a position to set up, with the chances of its moves in view.

pub(crate) mod following;
pub(crate) mod view;

use crate::ai::{Expert, MoveValues};
use crate::app::command::{Command, Number, Reach, Table};
use crate::app::following::Following;
use crate::app::{App, Question, Screen, play};
use crate::coach::{Hint, JudgeChoice};
use crate::config::Key::{self, Char};
use crate::engine::{Board, BoardError, Cell, Direction, Game, Rules, Spawn, Tile};
use crate::foreign;
use crate::session::Request;

/// Digits and `+` go no further, though a paste may.
const LARGEST_TILE: u64 = 1 << 20;

const fn steering(command: Command, like: Table) -> Command {
    command.with_keys_of(like).in_bar("choose", 6).only_in(Reach::FullScreen)
}

pub(crate) static CELL: Command =
    Command::new("cell", &[], "choose a cell, in reading order from 1", |app, number| {
        app.choose_cell(number);
    })
    .with_number(Number::Required);

pub(crate) static DOUBLE: Command =
    Command::new("double", &[Char('+'), Char('='), Key::WheelUp], "double the tile", |app, _| {
        app.change_tile(|editor, value| {
            (2 * value).clamp(editor.smallest(), LARGEST_TILE.max(value))
        });
    })
    .in_bar("tile", 2);

pub(crate) static COMMANDS: Table = &[
    &steering(
        Command::new("left", &[], "the cell to the left", |app, _| {
            app.steer_cursor(Direction::Left);
        }),
        &[&play::LEFT],
    ),
    &steering(
        Command::new("up", &[], "the cell above", |app, _| app.steer_cursor(Direction::Up)),
        &[&play::UP],
    ),
    &steering(
        Command::new("down", &[], "the cell below", |app, _| app.steer_cursor(Direction::Down)),
        &[&play::DOWN],
    ),
    &steering(
        Command::new("right", &[], "the cell to the right", |app, _| {
            app.steer_cursor(Direction::Right);
        }),
        &[&play::RIGHT],
    ),
    &CELL,
    &DOUBLE,
    &Command::new("halve", &[Char('-'), Key::WheelDown], "halve the tile", |app, _| {
        app.change_tile(|editor, value| if value > editor.smallest() { value / 2 } else { 0 });
    })
    .in_bar("tile", 2),
    &Command::new("tile", &[], "put this tile in the cell; 0 for none", |app, value| {
        app.set_tile(value.unwrap_or(0));
    })
    .with_number(Number::Required)
    .only_in(Reach::LineMode),
    &Command::new(
        "erase",
        &[Char('x'), Key::Backspace, Key::Delete],
        "empty the cell",
        |app, _| app.set_tile(0),
    )
    .in_bar("erase", 7),
    &Command::new("clear", &[Char('c')], "empty the board", |app, _| {
        app.edit(|editor| editor.board = Board::empty(editor.board.size()));
    })
    .in_bar("clear", 4),
    &Command::new("follow", &[Char('m')], "follow a game elsewhere", |app, _| {
        app.start_following();
    })
    .in_bar("follow", 0),
    &Command::new("play", &[Key::Enter], "play from here", |app, _| app.play_edited())
        .in_bar("play", 1),
    &Command::new("back", &[Key::Esc], "go back", |app, _| app.back()).in_bar("back", 0),
];

/// What the two judges make of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysis {
    pub hint: Hint,
    pub values: MoveValues,
}

impl Analysis {
    /// `None` when no move is left.
    pub fn of(board: &Board, spawn: Spawn, judge: JudgeChoice) -> Option<Self> {
        board.largest()?;
        Some(Self {
            hint: Hint::of(board, spawn, judge)?,
            values: Expert::default().values(board, spawn),
        })
    }
}

#[derive(Debug)]
pub(crate) struct Editor {
    /// It may have no tile.
    pub board: Board,
    pub spawn: Spawn,
    pub cursor: Cell,
    /// `None` while it is worked out, and for a board with no move.
    pub analysis: Option<Analysis>,
    pub following: Option<Following>,
    /// The digits typed into this cell so far.
    typed: String,
}

impl Editor {
    fn smallest(&self) -> u64 {
        self.spawn.values()[0]
    }

    fn set(&mut self, value: u64) {
        self.board = self.board.with_cell(self.cursor, Tile::new(value));
    }

    /// Gives the smallest tile that begins with the digits so far, or else with this one alone.
    fn type_digit(&mut self, digit: u32) {
        let tiles = || (self.smallest().ilog2()..=LARGEST_TILE.ilog2()).map(|power| 1_u64 << power);
        let found =
            [format!("{}{digit}", self.typed), digit.to_string()].into_iter().find_map(|digits| {
                Some((tiles().find(|tile| tile.to_string().starts_with(&digits))?, digits))
            });
        if let Some((value, digits)) = found.or((digit == 0).then(Default::default)) {
            self.set(value);
            self.typed = digits;
        }
    }

    /// Why no game can go on from this board, if none can.
    pub(crate) fn obstacle(&self) -> Option<&'static str> {
        match self.board.largest() {
            None => Some("The board has no tile"),
            Some(_) => self.board.is_stuck().then_some("No move is left"),
        }
    }
}

impl App {
    pub(crate) fn open_editor(&mut self) {
        let game = self.session.game();
        let (board, spawn) = (*game.board(), game.rules().spawn());
        if self.session.is_under_way() {
            self.session.count_hint();
        }
        let editor = Editor {
            board,
            spawn,
            cursor: (0, 0),
            analysis: None,
            following: self.is_following_due().then(Following::default),
            typed: String::new(),
        };
        self.push(Screen::Editor(Box::new(editor)));
        self.analyse();
    }

    /// Changes the editor, and has its board analysed again if that is another.
    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut Editor)) {
        let Some(editor) = self.editor_mut() else { return };
        let (before, typed) = ((editor.board, editor.spawn), editor.typed.clone());
        change(editor);
        if editor.typed == typed {
            editor.typed.clear();
        }
        if before != (editor.board, editor.spawn) {
            self.analyse();
        }
    }

    fn analyse(&mut self) {
        let judge = self.config.judge;
        let Some(editor) = self.editor_mut() else { return };
        editor.analysis = None;
        let question = Question::Analysis(editor.board, editor.spawn, judge);
        self.ask(question);
    }

    /// Takes a key as typing, if the editor is in view and has a use for it.
    pub(crate) fn type_into_editor(&mut self, key: Key) -> bool {
        match (self.screen(), key.digit()) {
            (Screen::Editor(editor), _) if editor.following.is_some() => self.type_label(key),
            (Screen::Editor(_), Some(digit)) => {
                self.edit(|editor| editor.type_digit(digit));
                true
            }
            _ => false,
        }
    }

    /// Anywhere but in the editor, a paste is dropped.
    pub(crate) fn paste(&mut self, text: &str) {
        if !matches!(self.screen(), Screen::Editor(_)) {
            let key = self.command_named("edit").and_then(|edit| self.keys_for(edit).next());
            if let (Some(key), Ok(_)) = (key, foreign::read_board(text)) {
                self.notices.remark(format!("To paste a board, press {key} first"));
            }
            return;
        }
        self.wake();
        self.notices.drop_those_seen();
        match foreign::read_board(text)
            .and_then(|board| Ok((board, spawn_for(&board, self.session.game())?)))
        {
            Ok((board, spawn)) => self.edit(|editor| {
                (editor.board, editor.spawn, editor.cursor, editor.following) =
                    (board, spawn, (0, 0), None);
            }),
            Err(error) => self.notify(format!("Not pasted: {error}")),
        }
    }

    fn steer_cursor(&mut self, direction: Direction) {
        self.edit(|editor| {
            let (size, (row, column)) = (editor.board.size(), editor.cursor);
            let [down, across] = [[0, size - 1], [size - 1, 0], [0, 1], [1, 0]][direction.index()];
            editor.cursor = ((row + down) % size, (column + across) % size);
        });
    }

    /// The cell of this number, in reading order from 1.
    pub(crate) fn numbered_cell(&mut self, number: Option<u64>) -> Option<Cell> {
        let cells = self.editor()?.board.cells();
        let cell = cells.zip(1..).find(|&(_, at)| Some(at) == number).map(|(cell, _)| cell);
        if cell.is_none() {
            self.notices.remark("No cell has that number".into());
        }
        cell
    }

    fn choose_cell(&mut self, number: Option<u64>) {
        if let Some(cell) = self.numbered_cell(number) {
            self.edit(|editor| editor.cursor = cell);
        }
    }

    fn change_tile(&mut self, change: impl FnOnce(&Editor, u64) -> u64) {
        self.edit(|editor| editor.set(change(editor, editor.board.value(editor.cursor))));
    }

    fn set_tile(&mut self, value: u64) {
        let smallest = self.editor().map_or(0, Editor::smallest);
        if value == 0 || value.is_power_of_two() && (smallest..=LARGEST_TILE).contains(&value) {
            self.edit(|editor| editor.set(value));
        } else {
            self.notices
                .remark(format!("A tile is a power of two from {smallest} to {LARGEST_TILE}"));
        }
    }

    /// The request for a game from the board in view. `None`, with a remark, if there can be none.
    pub(crate) fn edited_game(&mut self) -> Option<Request> {
        let editor = self.editor()?;
        let (request, obstacle) =
            (Request::FromBoard(editor.board, editor.spawn), editor.obstacle());
        if let Some(why) = obstacle {
            self.notices.remark(why.into());
        }
        obstacle.is_none().then_some(request)
    }

    /// A board that was not changed is still the game's own.
    fn play_edited(&mut self) {
        if self.editor().is_some_and(|editor| editor.board == *self.session.game().board()) {
            self.return_to_play();
        } else if let Some(request) = self.edited_game() {
            self.open(request);
        }
    }
}

/// The game's own spawn, unless the board has a tile too small for that.
fn spawn_for(board: &Board, game: &Game) -> Result<Spawn, BoardError> {
    let own = game.rules().spawn();
    let spawn = if board.check_spawn(own).is_ok() { own } else { Spawn::OneTwo };
    Game::from_board(Rules::for_board(board, spawn), 0, *board).map(|_| spawn)
}
