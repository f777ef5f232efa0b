//! The dialogs for a win and for the end of a game, and what they get from background jobs.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::Play;
use super::commands::{LEARN, PLAY_AGAIN, REVIEW, UNDO};
use super::modal::KEEP_PLAYING;
use super::sharing::SHARE;
use crate::app::kit::review_job::ReviewJob;
use crate::app::kit::{Answer, Context, Effect, Pending, StoreQuery};
use crate::app::widgets::Page;
use crate::app::widgets::modal::{DrawnModal, Modal};
use crate::coach::{Conclusion, Voice};
use crate::game::catalogue::t;
use crate::game::session::variant;
use crate::game::stats::Standing;
use crate::game::text::{clock, grouped};

/// The box keeps this much room for the coach's sentence, so that it does not jump when that comes.
const SENTENCE_ROWS: usize = 2;

/// Where a game stands that is won or over, and the review of one that is over. Each is empty until its job answers.
#[derive(Debug)]
pub(super) struct Ending {
    pub review_job: Option<ReviewJob>,
    pub standing: Standing,
    standing_due: Pending<Standing>,
}

fn ask_for_standing(cx: &mut Context) -> Pending<Standing> {
    let variant = variant(cx.session.game().rules());
    cx.ask(|reply_to| Effect::Read(StoreQuery::Standing(variant, reply_to)))
}

impl Ending {
    pub(super) fn new(cx: &mut Context) -> Self {
        let review_job = cx.session.game().is_over().then(|| {
            // One key leads from here into a lesson, at the board where it was left.
            cx.effects.push(Effect::ReadLessons);
            ReviewJob::start(Arc::new(cx.session.file().clone()), cx)
        });
        Self { review_job, standing: Standing::default(), standing_due: ask_for_standing(cx) }
    }

    pub(super) fn rank_again(&mut self, cx: &mut Context) {
        self.standing_due = ask_for_standing(cx);
    }

    pub(super) fn on_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        self.standing = answer.take_for(&self.standing_due).unwrap_or(self.standing);
        self.review_job.iter_mut().for_each(|review_job| _ = review_job.on_answer(answer, cx));
    }

    /// Gives up a review that is not yet whole.
    pub(super) fn stop_reviewing(&mut self) {
        self.review_job.take_if(|review_job| review_job.conclusion.is_none());
    }
}

impl Play {
    pub(super) fn conclusion(&self) -> Option<&Conclusion> {
        self.ending.as_ref()?.review_job.as_ref()?.conclusion.as_ref()
    }

    pub(super) fn standing(&self) -> Standing {
        self.ending.as_ref().map(|ending| ending.standing).unwrap_or_default()
    }
}

/// The score, and what there is to be proud of in it.
pub(super) fn final_score(play: &Play, cx: &Context) -> String {
    let score = grouped(cx.session.game().score());
    match play.standing().rank {
        // Best may be from before an undo, or before the computer's moves.
        _ if cx.session.holds_best() && cx.session.best() == cx.session.game().score() => {
            t!("final-score", "best", score = score)
        }
        Some(rank) => t!("final-score", "ranked", score = score, rank = rank),
        None => t!("final-score", count = cx.session.game().score()),
    }
}

pub(super) fn how_it_was_won(cx: &Context) -> String {
    let (game, time) = (cx.session.game(), clock(cx.session.file().time));
    t!("won-in", tile = game.board().largest_value(), count = game.moves().len(), time = time)
}

pub(super) fn first_win(play: &Play, cx: &Context) -> Option<String> {
    let tile = cx.session.game().board().largest_value();
    play.standing().has_a_first_tile.then(|| t!("first-win", tile = tile))
}

pub(super) fn draw_win(play: &Play, cx: &Context, focus: Rect, page: &mut Page) -> DrawnModal {
    let mut modal = Modal::large(t!("you-win"), page).saying(&how_it_was_won(cx));
    modal.body.extend(first_win(play, cx).map(|it| it.fg(page.palette.highlight).bold().into()));
    modal.draw([&KEEP_PLAYING.action, &SHARE.action], focus, page)
}

pub(super) fn draw_game_over(
    play: &Play,
    wins: bool,
    cx: &Context,
    focus: Rect,
    page: &mut Page,
) -> DrawnModal {
    let mut modal =
        Modal::large(if wins { t!("you-win-game-over") } else { t!("game-over") }, page);
    modal.body = modal.lines(&final_score(play, cx)).into_iter().map(Stylize::bold).collect();
    if play.ending.is_some() {
        let sentence = || Some(play.conclusion()?.sentence(Voice::of(cx.session.file())));
        let sentence = first_win(play, cx).filter(|_| wins).or_else(sentence);
        modal.extra = modal.lines(&sentence.unwrap_or_default());
        modal.extra.resize(modal.extra.len().max(SENTENCE_ROWS), Line::default());
    }
    modal.draw([&PLAY_AGAIN, &UNDO, &LEARN, &REVIEW].map(|it| &it.action), focus, page)
}
