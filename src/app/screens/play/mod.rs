//! The play screen.

mod autoplay;
mod cheer;
mod commands;
mod modal;
mod new_game;
mod tutor;
mod view;
mod words;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use commands::{AUTOPLAY, GAMES, REVIEW};
pub(crate) use modal::BRING_BACK;
#[cfg(test)]
pub(crate) use view::SIDE_WIDTH;

use crate::app::kit::prelude::*;
use crate::app::kit::reviewing::Reviewing;
use crate::coach::Hint;
use crate::game::engine::MoveError;
use crate::game::session::{Mover, Undone, league, share_text};
use crate::game::stats::Standing;
use autoplay::Autoplay;
use cheer::Cheer;
use modal::Dialog;
use tutor::Stop;

/// The play screen, which lasts as long as its game is in play.
#[derive(Debug)]
pub(crate) struct Play {
    /// The board that the gain, the aid, the stop and the review are about.
    board: Board,
    modal: Option<Dialog>,
    /// The points of the last move.
    gain: u64,
    cheer: Option<Cheer>,
    aid: Option<Aid>,
    stop: Option<Stop>,
    /// The review of a game that is over.
    reviewing: Option<Reviewing>,
    standing: Option<Standing>,
    standing_due: Option<Ticket<Standing>>,
    /// Whether the player has accepted that autoplay does not count toward Best.
    autoplay_accepted: bool,
}

/// What the computer is doing for the player.
#[derive(Debug)]
enum Aid {
    HintDue(Ticket<Option<Hint>>),
    Hint(Box<Hint>),
    Autoplay(Autoplay),
}

impl Play {
    pub(crate) fn new(game: &Game) -> Self {
        Self {
            board: *game.board(),
            modal: None,
            gain: 0,
            cheer: None,
            standing: None,
            standing_due: None,
            aid: None,
            stop: None,
            reviewing: None,
            autoplay_accepted: false,
        }
    }

    /// For a game that has come into view as it was opened.
    pub(crate) fn begin(&mut self, cx: &mut Context) {
        if cx.session.game().is_over() {
            self.show_game_over(cx, false);
        } else if matches!(cx.mode, Mode::Watch(_)) {
            self.start_autoplay(cx);
        }
    }

    fn show(&mut self, modal: Dialog) {
        (self.aid, self.modal) = (None, Some(modal));
    }

    fn open_game(&mut self, cx: &mut Context, request: Request) {
        (self.aid, self.modal) = (None, None);
        cx.open_game(request);
    }

    fn play(&mut self, cx: &mut Context, direction: Direction, mover: Mover) {
        let report = match cx.session.play(direction, mover) {
            Ok(report) => report,
            Err(MoveError::Blocked) => {
                return cx.say(format!("{} changes nothing.", direction.name()));
            }
            Err(limit) => {
                self.stop_autoplay();
                return cx.notify(format!("No more moves: {limit}"));
            }
        };
        let by_person = mover == Mover::Person;
        let cheer = if by_person { Cheer::of(&report, &self.board, cx) } else { None };
        self.board_changed(cx);
        (self.gain, self.cheer) = (report.points, cheer.or(self.cheer));
        let wins = report.wins && by_person;
        if cx.config.sound && by_person && report.points > 0 {
            cx.effects.push(Effect::Bell(report.bells()));
        }
        if let Some(beaten) = report.beats {
            cx.remark(format!("New best! You have passed {}", grouped(beaten)));
        }
        if let Some(split) = report.split {
            cx.remark(split.in_words());
        }
        cx.say(narration::of_move(direction, &report, &self.board));
        if by_person || cx.leaves_time_to_animate() {
            cx.animate(report.motion);
        }
        if cx.session.game().is_over() {
            self.show_game_over(cx, wins);
        } else if wins {
            self.modal = Some(Dialog::Win);
        }
    }

    /// The box shows at once, and its lesson fills in.
    fn show_game_over(&mut self, cx: &mut Context, wins: bool) {
        self.show(Dialog::Over { wins });
        if cx.mode == Mode::Play {
            self.reviewing = Some(Reviewing::start(Arc::new(cx.session.file().clone()), cx));
            self.ask_for_standing(cx);
        }
    }

    fn ask_for_standing(&mut self, cx: &mut Context) {
        let league = league(cx.session.game().rules());
        self.standing_due = Some(cx.ask(|stub| Effect::Read(Reading::Standing(league, stub))));
    }

    fn share(&mut self, cx: &mut Context) {
        self.show(Dialog::Share);
        cx.effects.push(Effect::Copy(share_text(cx.session.file())));
    }

    fn undo(&mut self, cx: &mut Context) {
        self.stop_autoplay();
        (self.modal, self.cheer) = (None, None);
        match cx.session.undo() {
            Undone::Move => {
                self.board_changed(cx);
                cx.say("Undone.");
            }
            Undone::Restart => self.open_game(cx, Request::Previous),
            Undone::Offer => self.show(Dialog::BringBack),
            Undone::Nothing => cx.say("Nothing to undo."),
        }
    }

    fn redo(&mut self, cx: &mut Context) {
        self.stop_autoplay();
        if !cx.session.redo() {
            return cx.say("Nothing to redo.");
        }
        self.modal = None;
        self.board_changed(cx);
        cx.say("Redone.");
        if cx.session.game().is_over() {
            self.show_game_over(cx, false);
        }
    }

    /// Drops what was true only of the board before.
    fn board_changed(&mut self, cx: &mut Context) {
        (self.board, self.gain, self.stop) = (*cx.session.game().board(), 0, None);
        (self.reviewing, self.standing, self.standing_due, cx.animation) = (None, None, None, None);
        if self.has_hint() {
            self.aid = None;
            if cx.config.keep_hint {
                self.ask_for_hint(cx);
            }
        }
    }

    fn has_hint(&self) -> bool {
        matches!(self.aid, Some(Aid::HintDue(_) | Aid::Hint(_)))
    }

    fn hint(&self) -> Option<&Hint> {
        if let Some(Aid::Hint(hint)) = &self.aid { Some(hint) } else { None }
    }

    fn toggle_hint(&mut self, cx: &mut Context) {
        let was_on = self.has_hint();
        (self.aid, self.modal) = (None, None);
        if !was_on {
            cx.notices.drop_those_seen();
            self.ask_for_hint(cx);
        }
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        let (board, rules, judge) = (self.board, *cx.session.game().rules(), cx.config.judge);
        let tried = self.stop.as_ref().map(|stop| stop.played);
        if !board.is_stuck() {
            self.aid = Some(Aid::HintDue(
                cx.think(move |reply| reply.send(Hint::of(&board, &rules, judge, tried))),
            ));
        }
    }
}

impl Screen for Play {
    fn tables() -> &'static [Table<Self>] {
        commands::TABLES
    }

    fn topic(&self) -> Topic {
        if self.has_question() {
            Topic("Keys of the dialog", Subject::KeysOnly)
        } else {
            Topic("How to play", Subject::Game)
        }
    }

    fn draw(&self, cx: &Context, page: &mut Page) -> Places {
        view::draw(self, cx, page)
    }

    fn draw_modal(&self, cx: &Context, page: &mut Page, places: &Places) -> Option<Drawn> {
        Some(modal::draw(self, self.modal.as_ref()?, cx, page, places))
    }

    fn words(&self, cx: &Context) -> String {
        words::describe(self, cx)
    }

    fn aside(&self, cx: &Context) -> Option<String> {
        words::aside(self, cx)
    }

    fn board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.session.game().board())
    }

    fn hear(&mut self, answer: &mut Answer, cx: &mut Context) {
        if let Some(Aid::HintDue(ticket)) = &self.aid
            && let Some(hint) = answer.redeem(ticket)
        {
            self.aid = hint.map(Box::new).map(Aid::Hint);
            cx.session.count_hint();
        }
        self.hear_computer(answer, cx);
        self.standing = answer.redeem(self.standing_due.as_ref()).or(self.standing);
        self.reviewing.iter_mut().for_each(|reviewing| _ = reviewing.hear(answer, cx));
    }

    fn type_key(&mut self, key: Key, _: &Menu, _: &mut Context) -> bool {
        self.form().is_some_and(|form| form.type_key(key))
    }

    fn is_asking(&self) -> bool {
        matches!(self.modal, Some(Dialog::BringBack | Dialog::Autoplay))
    }

    fn takes_digits(&self) -> bool {
        matches!(self.modal, Some(Dialog::NewGame(_)))
    }

    fn ignores(&mut self, action: &Action, cx: &Context) -> bool {
        action.runs && self.stop.as_mut().is_some_and(|stop| stop.is_unseen(cx.now))
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        let sparks = self.cheer.map(|cheer| cheer.next_frame(cx.now).unwrap_or(cx.now));
        self.next_computer_move(cx).into_iter().chain(sparks).min()
    }

    fn tick(&mut self, cx: &mut Context) {
        self.cheer.take_if(|cheer| cheer.next_frame(cx.now).is_none());
        if self.next_computer_move(cx).is_some_and(|due| due <= cx.now) {
            self.ask_computer(cx, true);
        }
    }

    fn plays_itself(&self) -> bool {
        self.autoplay().is_some()
    }

    fn has_a_speed(&self) -> bool {
        !self.has_question()
    }

    fn is_play(&self) -> bool {
        self.modal.is_none()
    }

    fn hold_still(&mut self) {
        self.aid = None;
    }

    fn cover(&mut self) {
        (self.aid, self.modal) = (None, None);
        self.reviewing.take_if(|reviewing| reviewing.conclusion.is_none());
    }

    /// Following a game played elsewhere moves this board.
    fn uncover(&mut self, cx: &mut Context) {
        if self.board != *cx.session.game().board() {
            self.board_changed(cx);
        }
    }
}

#[cfg(test)]
mod tests;
