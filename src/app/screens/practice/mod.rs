//! The practice screen: the board before a mistake, with the answer hidden.

mod attempt;
mod source;
mod view;

use std::sync::Arc;

use attempt::{Attempt, State};
use source::Source;

use crate::app::kit::action::{Action, DOWN, LEFT, RIGHT, UP};
use crate::app::kit::command::{Command, Commands, Table};
use crate::app::kit::review_job::ReviewJob;
use crate::app::kit::{Answer, Context, Effect, HelpTopic, Mode, Screen, narration};
use crate::app::widgets::{Page, ScreenAreas};
use crate::coach::{Exercise, Explanation};
use crate::game::catalogue::{Message, message, t};
use crate::game::engine::{Board, Direction, GameFile};
use crate::game::session::{Variant, variant};
use crate::game::text::grouped;
use crate::store::Practised;
use crate::store::config::Key;
use crate::store::config::Key::Char;

type Cmd = Command<Practice>;

const fn answering(way: &Action, description: Message) -> Cmd {
    Cmd::toward(way, description, Practice::try_move)
        .in_bar(message!("button-your-move"), 2)
        .when(Practice::fits)
}

static TABLES: &[Table<Practice>] = &[
    Table(|it| matches!(it.state(), Some(State::Asking | State::Told(_))), ASKING),
    Table(|_| true, COMMANDS),
];
static ASKING: Commands<Practice> = &[
    &answering(&LEFT, message!("does-try-left")),
    &answering(&UP, message!("does-try-up")),
    &answering(&DOWN, message!("does-try-down")),
    &answering(&RIGHT, message!("does-try-right")),
];
static COMMANDS: Commands<Practice> = &[
    &Cmd::new("answer", &[Char(' ')], message!("does-see-answer"), Practice::give_up)
        .when(Practice::awaits_a_move)
        .in_bar(message!("button-answer"), 0),
    &Cmd::new("skip", &[Key::Tab], message!("does-skip-this-one"), Practice::next_exercise)
        .when(Practice::awaits_a_move)
        .in_bar(message!("button-skip"), 4),
    &Cmd::new(
        "next",
        &[Key::Enter, Key::Tab, Char(' ')],
        message!("does-go-on"),
        Practice::next_exercise,
    )
    .when(|it, _| matches!(it.state(), Some(State::Told(_) | State::Done(_))))
    .in_bar(message!("button-next"), 0),
    &Cmd::new("again", &[Key::Enter], message!("does-another-round"), Practice::again)
        .when(|it, _| {
            it.attempt.is_none() && it.exercises.as_ref().is_some_and(|all| !all.is_empty())
        })
        .in_bar(message!("button-again"), 2),
    &Cmd::back(),
];

/// A round of exercises, and the one that the player is working on.
#[derive(Debug)]
pub(crate) struct Practice {
    source: Source,
    /// Whether the source is the game in play, so that a sight of its mistakes is help.
    is_in_play: bool,
    /// `None` while they are being found.
    exercises: Option<Vec<Exercise>>,
    at: usize,
    attempt: Option<Attempt>,
    right_at_once: usize,
}

impl Practice {
    pub(crate) fn of_the_game_in_play(cx: &mut Context) -> Self {
        let review_job = ReviewJob::start(Arc::new(cx.session.file().clone()), cx);
        Self::new(cx, Source::Game(Box::new(review_job), 0), true)
    }

    pub(crate) fn of_game(cx: &mut Context, file: Arc<GameFile>, first: usize) -> Self {
        let review_job = ReviewJob::start(file, cx);
        Self::new(cx, Source::Game(Box::new(review_job), first), false)
    }

    pub(crate) fn of_recent(cx: &mut Context, variant: Variant) -> Self {
        let source = Source::recent(cx, variant);
        Self::new(cx, source, false)
    }

    fn new(cx: &mut Context, source: Source, is_in_play: bool) -> Self {
        let exercises = source.exercises();
        let mut practice =
            Self { source, is_in_play, exercises: None, at: 0, attempt: None, right_at_once: 0 };
        practice.begin(cx, exercises);
        practice
    }

    fn begin(&mut self, cx: &mut Context, exercises: Option<Vec<Exercise>>) {
        (self.exercises, self.at, self.right_at_once) = (exercises, 0, 0);
        self.attempt = self.exercises.iter().flatten().next().map(Attempt::new);
        if self.is_in_play && self.attempt.is_some() {
            cx.session.note_review();
        } else if self.is_in_play && self.exercises.is_some() && cx.mode == Mode::Play {
            let source = Source::recent(cx, variant(cx.session.game().rules()));
            (self.source, self.exercises, self.is_in_play) = (source, None, false);
        }
    }

    fn state(&self) -> Option<&State> {
        self.attempt.as_ref().map(|attempt| &attempt.state)
    }

    fn awaits_a_move(&self, _: &Context) -> bool {
        matches!(self.state(), Some(State::Asking))
    }

    /// `Practice: 2 of 4`
    fn title(&self) -> String {
        let count = self.exercises.as_ref().map_or(0, Vec::len);
        t!("practice-title", number = (self.at + 1), count = count)
    }

    /// The explanation that is in view.
    fn explanation(&self) -> Option<&Explanation> {
        match self.state()? {
            State::Told(hint) => hint.explanation.as_ref(),
            _ => Some(&self.attempt.as_ref()?.wrong.last()?.1),
        }
    }

    /// What the player is asked or told now.
    fn message(&self) -> String {
        let Some(attempt) = &self.attempt else { return self.closing_message() };
        match (&attempt.state, attempt.wrong.last()) {
            (State::Done(praise), _) => praise.clone(),
            (State::Told(hint), _) => hint.in_words(),
            (State::Asking, Some((_, why))) => t!("practice-wrong", reason = why.warning()),
            (State::Asking, None) => match attempt.exercise.mistake {
                Some((index, _)) => t!("practice-task", number = grouped(index + 1)),
                None => t!("practice-task", "turned"),
            },
        }
    }

    fn closing_message(&self) -> String {
        match self.exercises.as_ref().map(Vec::len) {
            None => t!("practice-looking"),
            Some(0) => t!("practice-nothing"),
            Some(count) if self.right_at_once == count => {
                t!("practice-result", "all", count = count)
            }
            Some(count) => t!("practice-result", right = self.right_at_once, count = count),
        }
    }

    fn again(&mut self, cx: &mut Context) {
        let exercises = self.source.again(cx);
        self.begin(cx, exercises);
    }

    fn try_move(&mut self, cx: &mut Context, way: Direction) {
        self.work(cx, |attempt, cx| attempt.try_move(way, cx));
    }

    fn give_up(&mut self, cx: &mut Context) {
        self.work(cx, |attempt, _| attempt.tell());
    }

    /// Notes how an exercise went as soon as that is known.
    fn work(&mut self, cx: &mut Context, step: impl FnOnce(&mut Attempt, &mut Context)) {
        let Some(attempt) = &mut self.attempt else { return };
        let was_missed = attempt.is_missed;
        step(attempt, cx);
        if !was_missed && (attempt.is_missed || matches!(attempt.state, State::Done(_))) {
            self.right_at_once += usize::from(!attempt.is_missed);
            cx.effects.push(Effect::NotePractice(Practised::Puzzle(
                attempt.exercise.puzzle,
                !attempt.is_missed,
            )));
        }
    }

    fn next_exercise(&mut self, _: &mut Context) {
        self.at += 1;
        self.attempt = self.exercises.iter().flatten().nth(self.at).map(Attempt::new);
    }
}

impl Screen for Practice {
    fn tables() -> &'static [Table<Self>] {
        TABLES
    }

    fn help_topic(&self) -> HelpTopic {
        HelpTopic::Coach
    }

    fn draw(&self, cx: &Context, page: &mut Page) -> ScreenAreas {
        view::draw(self, cx, page)
    }

    fn describe(&self, _: &Context) -> String {
        let message = self.message();
        let Some(attempt) = &self.attempt else {
            return [message, t!("spoken-practice-prompt", "over")].join("\n");
        };
        let board = narration::of_board(&attempt.board);
        let lines = match attempt.state {
            State::Done(_) => vec![message, t!("spoken-practice-prompt", "done")],
            State::Told(_) => {
                let chances = narration::of_chances(&attempt.exercise.evaluation);
                [message]
                    .into_iter()
                    .chain(chances)
                    .chain([t!("spoken-practice-prompt", "told")])
                    .collect()
            }
            State::Asking if !attempt.wrong.is_empty() => vec![message],
            State::Asking => {
                vec![self.title(), board, message, t!("spoken-practice-prompt")]
            }
        };
        lines.join("\n")
    }

    fn board(&self, _: &Context) -> Option<Board> {
        self.attempt.as_ref().map(|attempt| attempt.board)
    }

    fn on_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        if let Some(exercises) = self.source.on_answer(answer, cx) {
            self.begin(cx, Some(exercises));
        }
    }
}

#[cfg(test)]
mod tests;
