//! `update`: each message to the part of the model that it concerns.

use std::sync::Arc;

use super::replay::Source;
use super::{Answer, App, Effect, Findings, Helper, Inquiry, Mode, Msg, News, Question, Screen};
use crate::session::Session;

impl App {
    /// Applies a message, and returns what the outside world should do about it.
    pub fn update(&mut self, msg: Msg) -> Vec<Effect> {
        match msg {
            Msg::Start if self.mode == Mode::Replay => {
                self.open_replay(Arc::new(self.session.file().clone()), Source::File);
            }
            Msg::Start => self.begin_game(),
            Msg::Tick(now) => self.tick(now),
            Msg::Key(key) => self.press(key),
            Msg::Mouse(mouse, under) if self.config.mouse => self.point(mouse, under),
            Msg::Paste(text) => self.paste(&text),
            Msg::Call(call) => self.call(call),
            Msg::Resize(window) => self.window = window,
            Msg::Glyphs(glyphs) => self.config.glyphs = glyphs,
            Msg::Notice(text) => self.notify(text),
            Msg::Remark(text) => self.notices.remark(text),
            Msg::Asked => self.awaited += 1,
            Msg::Answered => self.awaited = self.awaited.saturating_sub(1),
            Msg::Opened(session) => self.adopt(*session),
            Msg::Found(previous) => self.session.set_previous(previous),
            Msg::Fetched(id, file) => self.open_replay(Arc::from(file), Source::Stored(id)),
            Msg::Deleted(id) => {
                self.session.doubt_previous();
                if let Some(games) = self.games_mut() {
                    games.remove(&id);
                }
            }
            Msg::Listed(tag, listing) => {
                if let Some(games) = self.games_mut().filter(|games| games.tag == tag) {
                    games.add(listing);
                }
            }
            Msg::Thought(tag, answer) if tag == self.question => self.take_answer(answer),
            Msg::Learned(tag, Findings::Records(games, remaining)) if tag == self.inquiry => {
                self.add_records(games, remaining);
            }
            Msg::Learned(tag, Findings::Drills(drills)) if tag == self.inquiry => {
                self.begin_round(drills);
            }
            // The mouse is off, or the answer is no longer wanted.
            Msg::Mouse(..) | Msg::Thought(..) | Msg::Learned(..) => {}
            Msg::Saved { failure, records, records_fell, branched } => {
                self.save_failure = failure;
                if branched == Some(self.session.game().seed()) {
                    self.session.become_branch();
                }
                if records_fell {
                    self.session.replace_records(records);
                } else {
                    self.session.merge_records(&records);
                }
            }
        }
        if self.mode == Mode::Play && self.session.take_lookup() {
            self.effects.push(Effect::LookUp);
        }
        std::mem::take(&mut self.effects)
    }

    fn tick(&mut self, now: std::time::Duration) {
        self.run_clock_until(now);
        self.now = now;
        self.animation.take_if(|animation| animation.phase(now).is_none());
        self.tick_autoplay();
        self.tick_replay();
    }

    fn adopt(&mut self, session: Session) {
        self.session = session;
        if self.mode == Mode::Replay {
            self.mode = Mode::Play;
            self.session.note_review();
        }
        (self.autoplay_accepted, self.stops) = (false, 0);
        self.notices.drop_those_seen();
        self.tell(News::Opened);
        self.begin_game();
    }

    fn begin_game(&mut self) {
        self.stop_helping();
        self.board_changed();
        if !matches!(self.screen(), Screen::Play) {
            return;
        }
        if self.session.game().is_over() {
            self.show_game_over(false);
        } else if matches!(self.mode, Mode::Watch(_)) {
            self.start_autoplay();
        }
    }

    pub(crate) fn notify(&mut self, text: String) {
        self.notices.add(text, self.now);
    }

    pub(crate) fn tell(&mut self, news: News) {
        self.effects.push(Effect::Tell(news));
    }

    pub(crate) fn ask(&mut self, question: Question) {
        self.question += 1;
        self.effects.push(Effect::Think(self.question, question));
    }

    /// Whatever was asked, its answer is no longer wanted.
    pub(crate) fn withdraw_question(&mut self) {
        self.question += 1;
        self.effects.push(Effect::StopThinking);
    }

    pub(crate) fn inquire(&mut self, inquiry: Inquiry) {
        self.inquiry += 1;
        self.effects.push(Effect::Inquire(self.inquiry, inquiry));
    }

    pub(crate) fn withdraw_inquiry(&mut self) {
        self.inquiry += 1;
        self.effects.push(Effect::StopInquiring);
    }

    fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Hint(hint) => self.helper = Some(Helper::Hint(hint)),
            Answer::Analysis(analysis) => {
                if let Some(editor) = self.editor_mut() {
                    editor.analysis = analysis;
                }
            }
            Answer::Move(direction) => self.play_for_computer(direction),
            Answer::Verdicts(verdicts) => self.add_verdicts(verdicts),
        }
    }
}
