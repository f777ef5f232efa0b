//! The review screen: a game to step through, with its mistakes.

mod chance_chart;
mod commands;
mod view;
mod words;

use std::sync::Arc;
use std::time::Duration;

#[cfg(test)]
pub(crate) use view::SIDE_WIDTH;

use crate::app::kit::command::Table;
use crate::app::kit::review_job::ReviewJob;
use crate::app::kit::typing::type_number;
use crate::app::kit::{
    Answer, Context, Destination, GameSource, HelpTopic, MistakeLines, Screen, TextInput,
};
use crate::app::widgets::modal::DrawnModal;
use crate::app::widgets::{Page, ScreenAreas};
use crate::coach::continuation::{Step, continuation};
use crate::coach::{Explanation, Verdict, Voice, is_a_choice};
use crate::game::catalogue::t;
use crate::game::engine::{Board, Direction, Game, GameFile, Motion, Position};
use crate::game::session::{Owner, Request, counting};
use crate::game::text::grouped;

/// Full speed still shows each move for this long.
const SHORTEST_PAUSE: Duration = Duration::from_millis(1);

/// So many of the moves that were played stand beside the better line, or more if that is longer.
const SHORTEST_SEQUEL: usize = 6;

/// The box that asks for a move's number, as far as that is typed.
#[derive(Debug, Default)]
struct GoTo(Option<u32>);

/// A game under review, and the move that is in view.
#[derive(Debug)]
pub(crate) struct ReviewPage {
    origin: GameSource,
    review_job: ReviewJob,
    /// The moves made on the board in view. The next one is the move that is graded.
    at: usize,
    position: Position,
    /// Whether the player has chosen a place, which the review then leaves alone.
    has_navigated: bool,
    /// What there is to say of the move in view.
    explanation: Option<Explanation>,
    /// When playing back took its last step; `None` while paused.
    stepped: Option<Duration>,
    question: Option<GoTo>,
}

impl ReviewPage {
    pub(crate) fn new(cx: &mut Context, origin: GameSource) -> Self {
        if matches!(origin, GameSource::InPlay | GameSource::Rival(_)) {
            cx.session.note_review();
        }
        let file = match &origin {
            GameSource::Stored(_, file) | GameSource::Rival(file) => Arc::clone(file),
            GameSource::InPlay | GameSource::CommandLine => Arc::new(cx.session.file().clone()),
        };
        let at = file.game().moves().len();
        let (position, review_job) = (file.game().position_after(at), ReviewJob::start(file, cx));
        let (has_navigated, explanation, stepped, question) = Default::default();
        let mut screen = Self {
            origin,
            review_job,
            at,
            position,
            has_navigated,
            explanation,
            stepped,
            question,
        };
        screen.go_to_conclusion();
        screen
    }

    fn game(&self) -> &Game {
        self.review_job.file.game()
    }

    fn voice(&self) -> Voice {
        Voice::of(&self.review_job.file)
    }

    /// The score on the board in view.
    pub(crate) fn score(&self) -> u64 {
        self.position.score
    }

    fn length(&self) -> usize {
        self.game().moves().len()
    }

    /// The move that was played on the board in view.
    fn next_move(&self) -> Option<Direction> {
        self.game().moves().get(self.at).copied()
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.review_job.review.verdicts().get(self.at)
    }

    fn place_among_moments(&self) -> Option<String> {
        let place = self.moments().iter().position(|&at| at == self.at)?;
        Some(t!("mistake-of", number = (place + 1), count = self.moments().len()))
    }

    fn moments(&self) -> &[usize] {
        self.review_job.conclusion.as_ref().map_or(&[], |conclusion| &conclusion.moments)
    }

    fn go_to_and_explain(&mut self, at: usize) {
        self.go_to(at);
        self.explain_move();
    }

    fn go_to(&mut self, at: usize) {
        (self.has_navigated, self.explanation, self.stepped) = (true, None, None);
        self.at = at.min(self.length());
        self.position = self.game().position_after(self.at);
    }

    fn explain_move(&mut self) {
        if self.explanation.is_none() && self.stepped.is_none() {
            self.explanation = self
                .verdict()
                .and_then(|it| it.explanation(&self.position.board, self.game().rules()));
        }
    }

    /// The move to set against the one played, once that has been explained.
    fn better(&self) -> Option<Direction> {
        self.explanation.map(|it| it.better)
    }

    fn go_to_conclusion(&mut self) {
        let opening = self.review_job.conclusion.as_ref().and_then(|it| it.opening);
        if let Some(at) = opening.filter(|_| !self.has_navigated) {
            self.go_to_and_explain(at);
        }
    }

    fn compare(&mut self, cx: &mut Context) {
        let Some((explanation, verdict)) = self.explanation.zip(self.verdict()) else { return };
        let better = continuation(&explanation, verdict, self.game().rules(), cx.config.judge);
        let played =
            self.game().steps_from(self.at).zip(&self.review_job.review.verdicts()[self.at..]);
        let happened = played
            .take(better.len().max(SHORTEST_SEQUEL))
            .map(|((_, way, board), it)| Step { way, evaluation: it.evaluation, board })
            .collect();
        cx.open(Destination::Comparison(Box::new(MistakeLines { explanation, happened, better })));
    }

    fn practise(&mut self, cx: &mut Context) {
        if self.moments().contains(&self.at) && !is_a_choice(&self.position.board) {
            cx.set_status(t!("practice-no-choice", number = grouped(self.at + 1)));
        }
        cx.open(Destination::PracticeOfGame(Arc::clone(&self.review_job.file), self.at));
    }

    /// The first position with a tile of this value or more; the largest tile never shrinks.
    fn first_with(&self, value: u64) -> Option<usize> {
        let has_it = |at| self.game().position_after(at).board.largest_value() >= value;
        let (mut low, mut high) = (0, self.length());
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if has_it(middle) { (low, middle) } else { (middle + 1, high) };
        }
        has_it(low).then_some(low)
    }

    /// After the last new tile comes the start again.
    fn next_new_tile(&self) -> usize {
        self.first_with(self.position.board.largest_value() + 1).unwrap_or(0)
    }

    fn previous_new_tile(&self) -> usize {
        let before = self.game().position_after(self.at.saturating_sub(1));
        self.first_with(before.board.largest_value()).unwrap_or(0)
    }

    /// Moves count from 1 here. Without a number, it asks for one.
    fn go(&mut self, _: &mut Context, number: Option<u64>) {
        let Some(number) = number else {
            return (self.stepped, self.question) = (None, Some(GoTo::default()));
        };
        self.go_to_and_explain(usize::try_from(number.saturating_sub(1)).unwrap_or(usize::MAX));
    }

    fn go_to_typed(&mut self, cx: &mut Context) {
        if let Some(GoTo(Some(number))) = self.question.take() {
            self.go(cx, Some(number.into()));
        }
    }

    fn go_to_mistake(&mut self, cx: &mut Context, earlier: bool) {
        let mut mistakes = self.moments().iter().copied();
        match if earlier {
            mistakes.rfind(|&at| at < self.at)
        } else {
            mistakes.find(|&at| at > self.at)
        } {
            Some(at) => self.go_to_and_explain(at),
            None if earlier => cx.set_status(t!("no-mistake-before")),
            None => cx.set_status(t!("no-mistake-after")),
        }
    }

    fn play_back(&mut self, cx: &mut Context) {
        self.go_to(if self.next_move().is_some() { self.at } else { 0 });
        self.stepped = Some(cx.now);
    }

    /// One move on: by the player's key, or at this time of playing back.
    fn step(&mut self, cx: &mut Context, time: Option<Duration>) {
        let (before, played) = (self.position.board, self.next_move());
        self.stepped = None;
        let Some(direction) = played else { return };
        self.go_to(self.at + 1);
        (self.stepped, cx.animation) = (time.filter(|_| self.next_move().is_some()), None);
        self.explain_move();
        if time.is_none() || cx.leaves_time_to_animate() {
            cx.animate(Motion::between(&before, direction, &self.position.board));
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        match &self.origin {
            GameSource::InPlay => cx.return_to_play(),
            GameSource::Stored(id, _) => cx.open_game(Request::Stored(id.clone())),
            GameSource::CommandLine | GameSource::Rival(_) => {
                cx.open_game(Request::Load(Box::new(self.to_play_on(cx)), None));
            }
        }
    }

    /// A file from outside is a guest's, so that playing on from it cannot make its score the player's.
    fn to_play_on(&self, cx: &Context) -> GameFile {
        let mut file = GameFile::clone(&self.review_job.file);
        if matches!(self.origin, GameSource::CommandLine) && !cx.session.is_stored() {
            counting::give_to(&mut file, Owner::Guest);
        }
        file
    }

    fn branch(&mut self, cx: &mut Context) {
        cx.open_game(Request::Start(Box::new(counting::branch(&self.to_play_on(cx), self.at))));
    }
}

impl Screen for ReviewPage {
    fn tables() -> &'static [Table<Self>] {
        commands::TABLES
    }

    fn help_topic(&self) -> HelpTopic {
        HelpTopic::Coach
    }

    fn draw(&self, cx: &Context, page: &mut Page) -> ScreenAreas {
        view::draw(self, cx, page)
    }

    fn draw_modal(&self, _: &Context, page: &mut Page, areas: &ScreenAreas) -> Option<DrawnModal> {
        Some(view::draw_question(self.question.as_ref()?, self.length(), page, areas.focus))
    }

    fn describe(&self, _: &Context) -> String {
        words::describe(self)
    }

    fn modal_text(&self, _: &Context) -> Option<String> {
        self.question.as_ref().map(|_| t!("spoken-go-to-move"))
    }

    fn board(&self, _: &Context) -> Option<Board> {
        Some(self.position.board)
    }

    fn on_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        if self.review_job.on_answer(answer, cx) {
            self.go_to_conclusion();
        }
        self.explain_move();
    }

    fn on_text_input(&mut self, input: TextInput, _: &mut Context) -> bool {
        let TextInput::Key(key, _) = input else { return false };
        self.question.as_mut().is_some_and(|question| type_number(&mut question.0, key))
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        self.stepped.map(|last| last + cx.speed.pause().max(SHORTEST_PAUSE))
    }

    fn tick(&mut self, cx: &mut Context) {
        self.step(cx, Some(cx.now));
    }

    fn is_outermost(&self) -> bool {
        matches!(self.origin, GameSource::CommandLine)
    }

    fn has_a_speed(&self) -> bool {
        true
    }

    fn is_playing_by_itself(&self) -> bool {
        self.stepped.is_some()
    }

    fn pause_playback(&mut self) {
        self.stepped = None;
    }
}

#[cfg(test)]
mod tests;
