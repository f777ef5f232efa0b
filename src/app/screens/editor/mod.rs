//! The editor: a position to set up, with the chances of its moves in view.

mod commands;
mod following;
mod view;
mod words;

use following::Following;

use crate::app::kit::command::Table;
use crate::app::kit::edits::Setup;
use crate::app::kit::pasting::pasted_board;
use crate::app::kit::{Answer, Context, HelpTopic, Mode, Pending, Screen, TextInput};
use crate::app::widgets::{Page, ScreenAreas};
use crate::coach::{Hint, Home, JudgeChoice};
use crate::game::catalogue::t;
use crate::game::engine::{Board, Cell, Direction, Game, Rules, Spawn, Tile};
use crate::game::foreign::{self, Content};
use crate::game::session::Request;

/// Digits and `+` go no further, though a paste may.
const LARGEST_TILE: u64 = 1 << 20;

/// `None` for an empty board, and when no move is left.
fn analyse(board: &Board, spawn: Spawn, home: Home, judge: JudgeChoice) -> Option<Hint> {
    board.largest()?;
    Hint::of(board, &Rules::for_board(board, spawn), home, judge, None)
}

/// A visit that shows the chances on the game's own board counts as one hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Chances {
    Unasked,
    Asked,
    Counted,
}

/// A board that is being edited, its cursor, and the coach's analysis of it.
#[derive(Debug)]
pub(crate) struct Editor {
    /// The board being edited, which may have no tile.
    board: Board,
    spawn: Spawn,
    cursor: Cell,
    /// `None` while it is worked out, and for a board with no move.
    analysis: Option<Hint>,
    analysis_job: Option<Pending<Option<Hint>>>,
    chances: Chances,
    following: Option<Following>,
    /// The digits typed into this cell so far.
    typed: String,
}

impl Editor {
    pub(crate) fn on_the_game_in_play(cx: &mut Context) -> Self {
        if cx.session.is_to_be_followed() {
            return Self::following(cx, None);
        }
        let own = setup_of(cx.session.game());
        let setup = cx.edits.resume(own);
        if setup != own {
            cx.set_status(t!("editor-resumed"));
        } else if cx.edits.can_go(true) {
            cx.set_status(t!("editor-undo-offer"));
        }
        Self::new(cx, setup)
    }

    /// On a board from a review, or from a paste.
    pub(crate) fn on(cx: &mut Context, board: Board, spawn: Spawn) -> Self {
        let own = setup_of(cx.session.game());
        let before = cx.edits.resume(own);
        if before != (board, spawn) {
            cx.edits.note(before, (board, spawn), own.0);
        }
        Self::new(cx, (board, spawn))
    }

    fn new(cx: &mut Context, (board, spawn): Setup) -> Self {
        let (cursor, analysis, analysis_job, following, typed) = Default::default();
        let chances = Chances::Unasked;
        let mut editor =
            Self { board, spawn, cursor, analysis, analysis_job, chances, following, typed };
        editor.analyse(cx);
        editor
    }

    /// Whether its chances would help in the game that is under way: most of that game's tiles are in place.
    fn would_help(&self, cx: &Context) -> bool {
        let own = cx.session.game().board();
        let tiles = || own.cells().filter(|&cell| !own.is_vacant(cell));
        let in_place = tiles().filter(|&cell| self.board.get(cell.0, cell.1) == own.tile(cell));
        cx.mode == Mode::Play
            && cx.session.is_under_way()
            && self.board.size() == own.size()
            && 2 * in_place.count() > tiles().count()
    }

    fn home(&self, cx: &mut Context) -> Home {
        if self.board == *cx.session.game().board() {
            cx.home()
        } else {
            Home::of_board(&self.board, self.spawn)
        }
    }

    fn analyse(&mut self, cx: &mut Context) {
        let withholds =
            self.chances == Chances::Unasked && cx.session.is_unassisted() && self.would_help(cx);
        let board = self.board;
        let spawn = self.spawn;
        let judge = cx.config.judge;
        let home = self.home(cx);
        let analysis_job = (!withholds)
            .then(|| cx.start_job(move |reply| reply.send(analyse(&board, spawn, home, judge))));
        (self.analysis, self.analysis_job) = (None, analysis_job);
    }

    /// Whether the analysis waits to be asked for, since it would end unassisted play.
    fn is_withheld(&self) -> bool {
        self.analysis_job.is_none()
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.chances = Chances::Asked;
        self.analyse(cx);
    }

    /// Makes a change, and has the board analysed again if that is another.
    fn show(&mut self, cx: &mut Context, change: impl FnOnce(&mut Self)) {
        let (before, typed) = ((self.board, self.spawn), self.typed.clone());
        change(self);
        if self.typed == typed {
            self.typed.clear();
        }
        if before != (self.board, self.spawn) {
            self.analyse(cx);
        }
    }

    /// Makes a change that can be undone.
    fn edit(&mut self, cx: &mut Context, change: impl FnOnce(&mut Self)) {
        let (before, own) = ((self.board, self.spawn), *cx.session.game().board());
        self.show(cx, change);
        match (self.board, self.spawn) {
            after if after == before => {}
            after if self.typed.len() > 1 && cx.edits.can_go(true) => cx.edits.amend(after, own),
            after => cx.edits.note(before, after, own),
        }
    }

    fn undo_or_redo(&mut self, cx: &mut Context, back: bool) {
        let own = *cx.session.game().board();
        if let Some(setup) = cx.edits.go(back, (self.board, self.spawn), own) {
            self.show(cx, |editor| editor.take(setup));
        }
    }

    fn take(&mut self, (board, spawn): Setup) {
        let cursor = if board.size() == self.board.size() { self.cursor } else { (0, 0) };
        (self.board, self.spawn, self.cursor, self.following) = (board, spawn, cursor, None);
    }

    fn leave(&mut self, cx: &mut Context) {
        if self.board != *cx.session.game().board() {
            cx.set_status(t!("editor-keeps"));
        }
        cx.close();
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
    fn obstacle(&self) -> Option<String> {
        match self.board.largest() {
            None => Some(t!("editor-empty")),
            Some(_) => self.board.is_stuck().then(|| t!("no-move-left")),
        }
    }

    fn move_cursor(&mut self, cx: &mut Context, direction: Direction) {
        let (size, (row, column)) = (self.board.size(), self.cursor);
        let [down, across] = [[0, size - 1], [size - 1, 0], [0, 1], [1, 0]][direction.index()];
        self.edit(cx, |editor| editor.cursor = ((row + down) % size, (column + across) % size));
    }

    /// The cell of this number, in reading order from 1.
    fn numbered_cell(&self, cx: &mut Context, number: Option<u64>) -> Option<Cell> {
        let found = self.board.cells().zip(1..).find(|&(_, at)| Some(at) == number);
        if found.is_none() {
            cx.set_status(t!("editor-no-cell"));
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
            cx.set_status(t!("editor-no-tile", smallest = smallest, largest = LARGEST_TILE));
        }
    }

    /// The request for a game from the board in view. `None`, with a status, if there can be none.
    fn edited_game(&self, cx: &mut Context) -> Option<Request> {
        let obstacle = self.obstacle().inspect(|why| cx.set_status(why));
        obstacle.is_none().then(|| cx.game_from(self.board, self.spawn))?
    }

    /// Takes any pasted board, and leaves a whole game to be opened.
    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        match pasted_board(text, cx.session.game()) {
            Ok(setup) => self.edit(cx, |editor| editor.take(setup)),
            Err(_) if !matches!(foreign::recognise(text), None | Some(Content::Board)) => {
                return false;
            }
            Err(error) => cx.notify(t!("not-pasted", cause = error.to_string())),
        }
        true
    }

    /// A board that was not changed is still the game's own.
    fn play(&mut self, cx: &mut Context) {
        if cx.mode == Mode::Play && self.board == *cx.session.game().board() {
            following::play_on(cx);
        } else if let Some(request) = self.edited_game(cx) {
            cx.open_game(request);
        }
    }
}

impl Screen for Editor {
    fn tables() -> &'static [Table<Self>] {
        commands::TABLES
    }

    fn help_topic(&self) -> HelpTopic {
        HelpTopic::Coach
    }

    fn draw(&self, cx: &Context, page: &mut Page) -> ScreenAreas {
        view::draw(self, cx, page)
    }

    fn describe(&self, _: &Context) -> String {
        words::describe(self)
    }

    fn board(&self, _: &Context) -> Option<Board> {
        self.slid_board().or(Some(self.board))
    }

    fn on_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        let Some(analysis) = answer.take_for(self.analysis_job.as_ref()) else { return };
        self.analysis = analysis;
        if self.analysis.is_some() && self.chances != Chances::Counted && self.would_help(cx) {
            self.chances = Chances::Counted;
            cx.session.count_hint();
        }
    }

    fn on_text_input(&mut self, input: TextInput, cx: &mut Context) -> bool {
        match input {
            TextInput::Paste(text) => self.paste(text, cx),
            TextInput::Key(key, controls) if self.following.is_some() => {
                self.type_label(key, controls, cx)
            }
            TextInput::Key(key, _) => {
                key.digit().map(|digit| self.edit(cx, |it| it.type_digit(digit))).is_some()
            }
        }
    }

    fn takes_digits(&self) -> bool {
        self.following.is_none()
    }
}

fn setup_of(game: &Game) -> Setup {
    (*game.board(), game.rules().spawn())
}

#[cfg(test)]
mod tests;
