//! The editor: a position to set up, with the chances of its moves in view.

mod following;
mod view;
mod words;

use super::everywhere::{FASTER, SLOWER};
use super::prelude::*;
use crate::ai::{Expert, MoveValues};
use crate::coach::{Hint, JudgeChoice};
use crate::engine::{BoardError, Tile};
use crate::foreign;
use following::Following;

/// Digits and `+` go no further, though a paste may.
const LARGEST_TILE: u64 = 1 << 20;

type Cmd = Command<Editor>;

static TABLES: &[Table<Editor>] = &[
    Table(|editor| editor.following.is_none(), COMMANDS),
    Table(|editor| editor.following.is_some(), following::COMMANDS),
];
static WITHOUT: Commands<dyn Screen> = &[&FASTER, &SLOWER];

const fn steering(way: &Action, does: &'static str) -> Cmd {
    Cmd::toward(way, does, Editor::steer).in_bar("choose", 6).only_in(FullScreen)
}

static CELL: Cmd =
    Cmd::numbered("cell", &[], "choose a cell, in reading order from 1", |editor, cx, number| {
        if let Some(cell) = editor.numbered_cell(cx, number) {
            editor.edit(cx, |editor| editor.cursor = cell);
        }
    });
static DOUBLE: Cmd =
    Cmd::new("double", &[Char('+'), Char('='), Key::WheelUp], "double the tile", Editor::double)
        .in_bar("tile", 2);

static COMMANDS: Commands<Editor> = &[
    &steering(&LEFT, "the cell to the left"),
    &steering(&UP, "the cell above"),
    &steering(&DOWN, "the cell below"),
    &steering(&RIGHT, "the cell to the right"),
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
    &Cmd::new("clear", &[Char('c')], "empty the board", |editor, cx| {
        editor.edit(cx, |editor| editor.board = Board::empty(editor.board.size()));
    })
    .in_bar("clear", 4),
    &Cmd::new("follow", &[Char('m')], "follow a game elsewhere", Editor::start_following)
        .in_bar("follow", 0),
    &Cmd::new("play", &[Key::Enter], "play from here", Editor::play).in_bar("play", 1),
    &Cmd::back(),
];

/// What the two judges make of a board.
#[derive(Clone, Debug, PartialEq)]
struct Analysis {
    hint: Hint,
    values: MoveValues,
}

impl Analysis {
    /// `None` when no move is left.
    fn of(board: &Board, spawn: Spawn, judge: JudgeChoice) -> Option<Self> {
        board.largest()?;
        let values = Expert::default().values(board, spawn);
        Some(Self { hint: Hint::of(board, &Rules::for_board(board, spawn), judge, None)?, values })
    }

    fn ask(cx: &mut Context, board: Board, spawn: Spawn) -> Ticket<Option<Self>> {
        let judge = cx.config.judge;
        cx.think(move |reply| reply.send(Self::of(&board, spawn, judge)))
    }
}

#[derive(Debug)]
pub(crate) struct Editor {
    /// It may have no tile.
    board: Board,
    spawn: Spawn,
    cursor: Cell,
    /// `None` while it is worked out, and for a board with no move.
    analysis: Option<Analysis>,
    ticket: Ticket<Option<Analysis>>,
    following: Option<Following>,
    /// The digits typed into this cell so far.
    typed: String,
}

impl Editor {
    pub(crate) fn open(cx: &mut Context) {
        let (board, spawn) = (*cx.session.game().board(), cx.session.game().rules().spawn());
        if cx.session.is_under_way() {
            cx.session.count_hint();
        }
        let following = cx.session.is_being_followed().then(Following::default);
        let (ticket, typed) = (Analysis::ask(cx, board, spawn), String::new());
        cx.open(Self { board, spawn, cursor: (0, 0), analysis: None, ticket, following, typed });
    }

    /// Makes a change, and has the board analysed again if that is another.
    fn edit(&mut self, cx: &mut Context, change: impl FnOnce(&mut Self)) {
        let (before, typed) = ((self.board, self.spawn), self.typed.clone());
        change(self);
        if self.typed == typed {
            self.typed.clear();
        }
        if before != (self.board, self.spawn) {
            (self.analysis, self.ticket) = (None, Analysis::ask(cx, self.board, self.spawn));
        }
    }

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
    fn obstacle(&self) -> Option<&'static str> {
        match self.board.largest() {
            None => Some("The board has no tile"),
            Some(_) => self.board.is_stuck().then_some("No move is left"),
        }
    }

    fn steer(&mut self, cx: &mut Context, direction: Direction) {
        let (size, (row, column)) = (self.board.size(), self.cursor);
        let [down, across] = [[0, size - 1], [size - 1, 0], [0, 1], [1, 0]][direction.index()];
        self.edit(cx, |editor| editor.cursor = ((row + down) % size, (column + across) % size));
    }

    /// The cell of this number, in reading order from 1.
    fn numbered_cell(&self, cx: &mut Context, number: Option<u64>) -> Option<Cell> {
        let found = self.board.cells().zip(1..).find(|&(_, at)| Some(at) == number);
        if found.is_none() {
            cx.remark("No cell has that number");
        }
        found.map(|(cell, _)| cell)
    }

    fn double(&mut self, cx: &mut Context) {
        let value = self.board.value(self.cursor);
        self.edit(cx, |editor| {
            editor.set((2 * value).clamp(editor.smallest(), LARGEST_TILE.max(value)));
        });
    }

    fn halve(&mut self, cx: &mut Context) {
        let value = self.board.value(self.cursor);
        self.edit(cx, |editor| editor.set(if value > editor.smallest() { value / 2 } else { 0 }));
    }

    fn set_tile(&mut self, cx: &mut Context, value: Option<u64>) {
        let (value, smallest) = (value.unwrap_or(0), self.smallest());
        if value == 0 || value.is_power_of_two() && (smallest..=LARGEST_TILE).contains(&value) {
            self.edit(cx, |editor| editor.set(value));
        } else {
            cx.remark(format!("A tile is a power of two from {smallest} to {LARGEST_TILE}"));
        }
    }

    /// The request for a game from the board in view. `None`, with a remark, if there can be none.
    fn edited_game(&self, cx: &mut Context) -> Option<Request> {
        let obstacle = self.obstacle().inspect(|&why| cx.remark(why));
        obstacle.is_none().then(|| cx.game_from(self.board, self.spawn))?
    }

    /// A board that was not changed is still the game's own.
    fn play(&mut self, cx: &mut Context) {
        if self.board == *cx.session.game().board() {
            cx.return_to_play();
        } else if let Some(request) = self.edited_game(cx) {
            cx.open_game(request);
        }
    }
}

impl Screen for Editor {
    fn tables() -> &'static [Table<Self>] {
        TABLES
    }

    fn without() -> Commands<dyn Screen> {
        WITHOUT
    }

    fn topic(&self) -> Topic {
        Topic("Keys of the editor", Subject::Coach)
    }

    fn draw(&self, cx: &Context, page: &mut Page) -> Places {
        view::draw(self, cx, page)
    }

    fn words(&self, _: &Context) -> String {
        words::describe(self)
    }

    fn board(&self, _: &Context) -> Option<Board> {
        self.slid_board().or(Some(self.board))
    }

    fn hear(&mut self, answer: &mut Answer, _: &mut Context) {
        if let Some(analysis) = answer.redeem(&self.ticket) {
            self.analysis = analysis;
        }
    }

    fn type_key(&mut self, key: Key, menu: &Menu, cx: &mut Context) -> bool {
        match self.following {
            Some(_) => self.type_label(key, menu, cx),
            None => key.digit().map(|digit| self.edit(cx, |it| it.type_digit(digit))).is_some(),
        }
    }

    fn takes_digits(&self) -> bool {
        self.following.is_none()
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        cx.notices.acknowledge(cx.now);
        cx.notices.drop_those_seen();
        match foreign::read_board(text)
            .and_then(|board| Ok((board, spawn_for(&board, cx.session.game())?)))
        {
            Ok((board, spawn)) => self.edit(cx, |it| {
                (it.board, it.spawn, it.cursor, it.following) = (board, spawn, (0, 0), None);
            }),
            Err(error) => cx.notify(format!("Not pasted: {error}")),
        }
        true
    }
}

/// The game's own spawn, unless the board has a tile too small for that.
fn spawn_for(board: &Board, game: &Game) -> Result<Spawn, BoardError> {
    let own = game.rules().spawn();
    let spawn = if board.check_spawn(own).is_ok() { own } else { Spawn::OneTwo };
    Game::from_board(Rules::for_board(board, spawn), 0, *board).map(|_| spawn)
}

#[cfg(test)]
mod tests;
