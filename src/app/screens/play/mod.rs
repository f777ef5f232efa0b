//! The play screen: the plain game. The hint, the tutor and autoplay are in `assist`.

mod assist;
mod celebration;
mod commands;
mod ending;
mod menu;
mod modal;
mod new_game;
mod rival;
mod rows;
mod scores;
mod settings;
mod sharing;
mod view;
mod words;

use std::time::Duration;

use assist::Assist;
use celebration::Celebration;
use ending::Ending;
pub(crate) use modal::BRING_BACK;
use modal::Dialog;
use sharing::Sharing;
#[cfg(test)]
pub(crate) use view::SIDE_WIDTH;

use crate::app::kit::action::Action;
use crate::app::kit::command::Table;
use crate::app::kit::{
    Answer, Context, Destination, Effect, HelpTopic, Mode, Screen, TextInput, narration,
};
use crate::app::widgets::modal::DrawnModal;
use crate::app::widgets::{Page, ScreenAreas};
use crate::coach::Focus;
use crate::game::catalogue::{key, t};
use crate::game::engine::{Board, Direction, Game, MoveError};
use crate::game::session::{Mover, Request, UndoOutcome};
use crate::game::text::clock;

/// How long a blocked move shows. A key that is held repeats sooner, so the sign just stays.
const BUMP: Duration = Duration::from_millis(200);

/// The play screen. A new one is made for each game that is put in play.
#[derive(Debug)]
pub(crate) struct Play {
    /// The board that the other fields are about.
    board: Board,
    modal: Option<Dialog>,
    /// The points of the last move.
    gain: u64,
    /// A move that changed nothing, and until when that shows.
    blocked: Option<(Direction, Duration)>,
    celebration: Option<Celebration>,
    ending: Option<Ending>,
    assist: Assist,
    sharing: Sharing,
}

impl Play {
    pub(crate) fn new(game: &Game) -> Self {
        let (modal, gain, celebration, ending, assist, sharing) = Default::default();
        Self {
            board: *game.board(),
            modal,
            gain,
            blocked: None,
            celebration,
            ending,
            assist,
            sharing,
        }
    }

    /// Shows what a newly opened game calls for: the game-over box, autoplay, or a race's result.
    pub(crate) fn begin(&mut self, cx: &mut Context) {
        if cx.session.game().is_over() {
            self.show_ending(cx, Dialog::Over { wins: false });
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
                self.blocked = Some((direction, cx.now + BUMP));
                let is_over = cx.session.game().is_over();
                return cx.say(|| {
                    if is_over {
                        t!("no-move-left")
                    } else {
                        t!("move-changes-nothing", key = key(direction))
                    }
                });
            }
            Err(limit) => {
                self.assist.stop_autoplay();
                return cx.notify(t!("no-more-moves", cause = limit.to_string()));
            }
        };
        let by_person = mover == Mover::Person;
        let celebration = if by_person { Celebration::of(&report, &self.board, cx) } else { None };
        self.board_changed(cx);
        (self.gain, self.celebration) = (report.points, celebration.or(self.celebration));
        let wins = report.wins && by_person;
        if cx.config.sound && by_person && report.points > 0 {
            cx.effects.push(Effect::Bell(report.bells()));
        }
        if let Some(beaten) = report.beats {
            cx.set_status(t!("passed-best", score = beaten));
        }
        if report.is_fastest {
            let time = clock(cx.session.file().time);
            cx.set_status(t!("fastest-yet", tile = self.board.largest_value(), time = time));
        }
        cx.say(|| narration::of_move(direction, &report.motion, &self.board));
        if by_person || cx.leaves_time_to_animate() {
            cx.animate(report.motion);
        }
        if cx.session.game().is_over() {
            self.end(cx, wins);
        } else if wins {
            self.show_ending(cx, Dialog::Win);
        }
    }

    /// The box shows at once, and background jobs fill in the rest.
    fn show_ending(&mut self, cx: &mut Context, dialog: Dialog) {
        self.modal = Some(dialog);
        self.assist.stop_autoplay();
        self.ending = (cx.mode == Mode::Play).then(|| Ending::new(cx));
    }

    /// For a move that has ended the game. A race's result opens then, and not at each later launch.
    fn end(&mut self, cx: &mut Context, wins: bool) {
        self.show_ending(cx, Dialog::Over { wins });
        if cx.session.race().is_some() {
            cx.open(Destination::RaceResult);
        }
    }

    /// What a game that is over shows that the player should learn next.
    fn focus(&self) -> Option<&Focus> {
        self.conclusion()?.focus.as_ref()
    }

    fn undo(&mut self, cx: &mut Context) {
        self.assist.stop_autoplay();
        (self.modal, self.celebration) = (None, None);
        match cx.session.undo() {
            UndoOutcome::Move => {
                self.board_changed(cx);
                cx.say(|| t!("undone"));
            }
            UndoOutcome::Restart => self.open_game(cx, Request::Previous),
            UndoOutcome::Offer => self.show(Dialog::BringBack),
            UndoOutcome::Nothing => cx.say(|| t!("nothing-to-undo")),
        }
    }

    fn redo(&mut self, cx: &mut Context) {
        self.assist.stop_autoplay();
        if !cx.session.redo() {
            return cx.say(|| t!("nothing-to-redo"));
        }
        self.modal = None;
        self.board_changed(cx);
        cx.say(|| t!("redone"));
        if cx.session.game().is_over() {
            self.end(cx, false);
        }
    }

    /// Drops what was true only of the board before.
    fn board_changed(&mut self, cx: &mut Context) {
        (self.board, self.gain) = (*cx.session.game().board(), 0);
        (self.ending, self.blocked, cx.animation) = (None, None, None);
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
        if self.has_blocking_dialog() { HelpTopic::Keys } else { HelpTopic::Game }
    }

    fn draw(&self, cx: &Context, page: &mut Page) -> ScreenAreas {
        view::draw(self, cx, page)
    }

    fn draw_modal(&self, cx: &Context, page: &mut Page, areas: &ScreenAreas) -> Option<DrawnModal> {
        Some(modal::draw(self, self.shown_dialog(cx)?, cx, page, areas))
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
        self.on_sharing_answer(answer, cx);
        if self.standing().has_a_first_tile {
            self.celebration.iter_mut().for_each(Celebration::make_grander);
        }
    }

    fn on_text_input(&mut self, input: TextInput, _: &mut Context) -> bool {
        let TextInput::Key(key, _) = input else { return false };
        self.form().is_some_and(|form| form.type_key(key))
    }

    fn is_outermost(&self) -> bool {
        self.modal.is_none() || self.shows_an_ending()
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
        [self.assist.deadline(cx), sparks, self.blocked.map(|it| it.1)].into_iter().flatten().min()
    }

    fn tick(&mut self, cx: &mut Context) {
        self.celebration.take_if(|celebration| celebration.next_frame(cx.now).is_none());
        self.blocked.take_if(|(_, until)| *until <= cx.now);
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
