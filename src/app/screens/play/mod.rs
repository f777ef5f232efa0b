//! The play screen: the plain game. The hint, the tutor and autoplay are in `assist`.

mod assist;
mod celebration;
mod commands;
mod ending;
mod modal;
mod new_game;
mod rival;
mod sharing;
mod view;
mod words;

use std::time::Duration;

use assist::Assist;
use celebration::Celebration;
use ending::Ending;
pub(crate) use modal::BRING_BACK;
use modal::Dialog;
#[cfg(test)]
pub(crate) use view::SIDE_WIDTH;

use crate::app::kit::action::Action;
use crate::app::kit::command::Table;
use crate::app::kit::{
    Answer, Context, Destination, Effect, HelpText, HelpTopic, Mode, Screen, TextInput, narration,
};
use crate::app::widgets::modal::DrawnModal;
use crate::app::widgets::{Page, ScreenAreas};
use crate::coach::Focus;
use crate::game::engine::{Board, Direction, Game, MoveError};
use crate::game::session::{Mover, Request, UndoOutcome};
use crate::game::text::grouped;

/// The play screen. A new one is made for each game that is put in play.
#[derive(Debug)]
pub(crate) struct Play {
    /// The board that the other fields are about.
    board: Board,
    modal: Option<Dialog>,
    /// The points of the last move.
    gain: u64,
    celebration: Option<Celebration>,
    ending: Option<Ending>,
    assist: Assist,
}

impl Play {
    pub(crate) fn new(game: &Game) -> Self {
        let (modal, gain, celebration, ending, assist) = Default::default();
        Self { board: *game.board(), modal, gain, celebration, ending, assist }
    }

    /// Shows what a newly opened game calls for: the game-over box, autoplay, or a race's result.
    pub(crate) fn begin(&mut self, cx: &mut Context) {
        if cx.session.game().is_over() {
            self.show_game_over(cx, false);
        } else if matches!(cx.mode, Mode::Watch(_)) {
            self.start_autoplay(cx);
        }
        if cx.session.meets_its_rival() {
            cx.open(Destination::RaceResult);
        }
    }

    fn try_move(&mut self, cx: &mut Context, direction: Direction) {
        if cx.session.is_being_followed() {
            cx.open(Destination::Following(Some(direction)));
        } else if !self.assist.holds_back(direction, cx) {
            self.play(cx, direction, Mover::Person);
        }
    }

    fn show(&mut self, modal: Dialog) {
        self.modal = Some(modal);
        self.assist.dismiss();
    }

    fn open_game(&mut self, cx: &mut Context, request: Request) {
        self.modal = None;
        self.assist.dismiss();
        cx.open_game(request);
    }

    fn play(&mut self, cx: &mut Context, direction: Direction, mover: Mover) {
        let report = match cx.session.play(direction, mover) {
            Ok(report) => report,
            Err(MoveError::Blocked) => {
                return cx.say(format!("{} changes nothing.", direction.name()));
            }
            Err(limit) => {
                self.assist.stop_autoplay();
                return cx.notify(format!("No more moves: {limit}"));
            }
        };
        let by_person = mover == Mover::Person;
        let made = cx.session.game().board().largest_value();
        let before = self.board.largest_value();
        let race = cx.session.race().filter(|_| made > before);
        let split = race
            .and_then(|race| race.split_in_words(made))
            .or(report.split.map(|it| it.in_words()));
        let celebration = if by_person { Celebration::of(&report, &self.board, cx) } else { None };
        self.board_changed(cx);
        (self.gain, self.celebration) = (report.points, celebration.or(self.celebration));
        let wins = report.wins && by_person;
        if cx.config.sound && by_person && report.points > 0 {
            cx.effects.push(Effect::Bell(report.bells()));
        }
        if let Some(beaten) = report.beats {
            cx.set_status(format!("New best! You have passed {}", grouped(beaten)));
        }
        if let Some(split) = split {
            cx.set_status(split);
        }
        cx.say(narration::of_move(direction, &report, &self.board));
        if by_person || cx.leaves_time_to_animate() {
            cx.animate(report.motion);
        }
        if cx.session.game().is_over() {
            self.end(cx, wins);
        } else if wins {
            self.modal = Some(Dialog::Win);
        }
    }

    /// The box shows at once, and a background job fills in its lesson.
    fn show_game_over(&mut self, cx: &mut Context, wins: bool) {
        self.show(Dialog::Over { wins });
        if cx.mode == Mode::Play {
            self.ending = Some(Ending::new(cx));
        }
    }

    /// For a move that has ended the game. A race's result opens then, and not at each later launch.
    fn end(&mut self, cx: &mut Context, wins: bool) {
        self.show_game_over(cx, wins);
        if cx.session.race().is_some() {
            cx.open(Destination::RaceResult);
        }
    }

    /// What a game that is over shows that the player should learn next.
    fn focus(&self) -> Option<&Focus> {
        self.ending.as_ref()?.conclusion()?.focus.as_ref()
    }

    fn undo(&mut self, cx: &mut Context) {
        self.assist.stop_autoplay();
        (self.modal, self.celebration) = (None, None);
        match cx.session.undo() {
            UndoOutcome::Move => {
                self.board_changed(cx);
                cx.say("Undone.");
            }
            UndoOutcome::Restart => self.open_game(cx, Request::Previous),
            UndoOutcome::Offer => self.show(Dialog::BringBack),
            UndoOutcome::Nothing => cx.say("Nothing to undo."),
        }
    }

    fn redo(&mut self, cx: &mut Context) {
        self.assist.stop_autoplay();
        if !cx.session.redo() {
            return cx.say("Nothing to redo.");
        }
        self.modal = None;
        self.board_changed(cx);
        cx.say("Redone.");
        if cx.session.game().is_over() {
            self.end(cx, false);
        }
    }

    /// Drops what was true only of the board before.
    fn board_changed(&mut self, cx: &mut Context) {
        (self.board, self.gain) = (*cx.session.game().board(), 0);
        (self.ending, cx.animation) = (None, None);
        self.assist.follow_board(cx);
    }

    /// Called when another screen opens over this one.
    pub(crate) fn cover(&mut self) {
        self.modal = None;
        self.assist.dismiss();
        self.ending.iter_mut().for_each(Ending::stop_reviewing);
    }

    /// Called when this screen is in view again. The editor may have added moves meanwhile.
    pub(crate) fn uncover(&mut self, cx: &mut Context) {
        if self.board != *cx.session.game().board() {
            self.board_changed(cx);
        }
    }

    /// Whether time spent on it now is time played.
    pub(crate) fn is_being_played(&self) -> bool {
        self.modal.is_none()
    }

    /// Whether to drop a key or a tap for this action, as one that the player cannot have meant.
    pub(crate) fn ignores(&mut self, action: &Action, cx: &Context) -> bool {
        action.is_repeatable && self.assist.has_unseen_stop(cx.now)
    }
}

impl Screen for Play {
    fn tables() -> &'static [Table<Self>] {
        commands::TABLES
    }

    fn help_topic(&self) -> HelpTopic {
        if self.has_blocking_dialog() {
            HelpTopic("Keys of the dialog", HelpText::KeysOnly)
        } else {
            HelpTopic("How to play", HelpText::Game)
        }
    }

    fn draw(&self, cx: &Context, page: &mut Page) -> ScreenAreas {
        view::draw(self, cx, page)
    }

    fn draw_modal(
        &self,
        cx: &Context,
        page: &mut Page,
        places: &ScreenAreas,
    ) -> Option<DrawnModal> {
        Some(modal::draw(self, self.modal.as_ref()?, cx, page, places))
    }

    fn describe(&self, cx: &Context) -> String {
        words::describe(self, cx)
    }

    fn modal_text(&self, cx: &Context) -> Option<String> {
        words::modal_text(self, cx)
    }

    fn board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.session.game().board())
    }

    fn on_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        if let Some((direction, mover)) = self.assist.on_answer(answer, cx) {
            self.play(cx, direction, mover);
            self.assist.hurry_on(cx);
        }
        self.ending.iter_mut().for_each(|ending| ending.on_answer(answer, cx));
    }

    fn on_text_input(&mut self, typing: TextInput, _: &mut Context) -> bool {
        let TextInput::Key(key, _) = typing else { return false };
        self.form().is_some_and(|form| form.type_key(key))
    }

    fn is_asking(&self) -> bool {
        matches!(self.modal, Some(Dialog::BringBack | Dialog::Autoplay | Dialog::Help(..)))
    }

    fn takes_digits(&self) -> bool {
        matches!(self.modal, Some(Dialog::NewGame(_)))
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        let sparks =
            self.celebration.map(|celebration| celebration.next_frame(cx.now).unwrap_or(cx.now));
        self.assist.deadline(cx).into_iter().chain(sparks).min()
    }

    fn tick(&mut self, cx: &mut Context) {
        self.celebration.take_if(|celebration| celebration.next_frame(cx.now).is_none());
        self.assist.tick(cx);
    }

    fn is_playing_by_itself(&self) -> bool {
        self.assist.is_playing()
    }

    fn has_a_speed(&self) -> bool {
        !self.has_blocking_dialog()
    }

    fn pause_playback(&mut self) {
        self.assist.dismiss();
    }
}

#[cfg(test)]
mod tests;
