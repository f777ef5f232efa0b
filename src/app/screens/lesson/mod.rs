//! One lesson of the course: its sentence, an example that moves, and boards to play to a goal.
//! It stores no game and touches no record.

mod example;
mod view;

use std::time::Duration;

use example::Frame;

use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::action::{Action, DOWN, LEFT, RIGHT, UP};
use crate::app::kit::command::{Command, Commands, Table};
use crate::app::kit::{Context, Destination, Effect, HelpTopic, Screen, narration};
use crate::app::widgets::{Page, ScreenAreas};
use crate::coach::course::{Example, HOME, LessonContent, Task, TaskAttempt, TaskState};
use crate::coach::{Explanation, Lesson};
use crate::game::catalogue::{Message, key, message, t};
use crate::game::engine::{Board, Direction, Motion};
use crate::store::Practised;
use crate::store::config::Key;
use crate::store::config::Key::Char;

/// A frame of the example stays for this long, and longer for each letter of a new caption.
const PAUSE: Duration = Duration::from_millis(1200);
const READING_A_LETTER: Duration = Duration::from_millis(35);

type Cmd = Command<LessonPage>;

const fn moving(way: &Action, description: Message) -> Cmd {
    Cmd::toward(way, description, LessonPage::try_move)
        .in_bar(message!("button-move"), 1)
        .when(LessonPage::fits)
}

static TABLES: &[Table<LessonPage>] = &[
    Table(|page| matches!(page.stage, Stage::Example { .. }), AT_THE_EXAMPLE),
    Table(|page| page.task_state() == Some(TaskState::Open), AT_A_TASK),
    Table(
        |page| page.task_state() == Some(TaskState::Missed),
        &[&Cmd::new(
            "again",
            &[Key::Enter, Char('r')],
            message!("does-try-this-board-again"),
            LessonPage::retry,
        )
        .in_bar(message!("button-try-again"), 0)],
    ),
    Table(
        |page| page.task_state() == Some(TaskState::Reached),
        &[&Cmd::new("next", &[Key::Enter], message!("does-go-on"), LessonPage::go_on)
            .in_bar(message!("button-next"), 0)],
    ),
    Table(
        |page| page.attempt().is_some(),
        &[&Cmd::new(
            "example",
            &[Char('e')],
            message!("does-lesson-from-its-start"),
            LessonPage::start_afresh,
        )
        .in_bar(message!("button-whole-lesson"), 4)],
    ),
    Table(|_| true, &[&Cmd::back()]),
];
static AT_THE_EXAMPLE: Commands<LessonPage> = &[
    &Cmd::new("next", &[Key::Enter], message!("does-try-it-yourself"), |page, _| {
        page.begin_task(0);
    })
    .in_bar(message!("button-try-it"), 0),
    &Cmd::new("after", &[Char(' ')], message!("does-examples-next-step"), LessonPage::step_by_hand)
        .with_keys_of(&[&RIGHT])
        .in_bar(message!("button-step"), 2)
        .only_in(FullScreen),
];
static AT_A_TASK: Commands<LessonPage> = &[
    &moving(&LEFT, message!("does-move-left")),
    &moving(&UP, message!("does-move-up")),
    &moving(&DOWN, message!("does-move-down")),
    &moving(&RIGHT, message!("does-move-right")),
    &Cmd::new("hint", &[Char(' ')], message!("does-hint"), LessonPage::advise)
        .in_bar(message!("button-hint"), 2),
    &Cmd::new("again", &[Char('r')], message!("does-try-this-board-again"), LessonPage::retry)
        .when(|page, _| page.attempt().is_some_and(|it| !it.game.moves().is_empty()))
        .in_bar(message!("button-try-again"), 3),
];

#[derive(Debug)]
enum Stage {
    /// `since` is when the frame came, while the example goes on by itself.
    Example {
        at: usize,
        since: Option<Duration>,
    },
    Task {
        at: usize,
        attempt: Box<TaskAttempt>,
        feedback: Option<Feedback>,
    },
}

impl Stage {
    fn example(cx: &Context) -> Self {
        Self::Example { at: 0, since: cx.is_animated().then_some(cx.now) }
    }
}

/// What the coach has said about the board in view.
#[derive(Debug)]
enum Feedback {
    /// This move breaks a rule, and was not played.
    Stopped(Direction, Explanation),
    Advised(Direction, Option<Explanation>),
    /// The last move passed over an aim. That is said only if it has cost the goal.
    PassedOver(Explanation),
}

/// A lesson's example and tasks, and how far the player has come.
#[derive(Debug)]
pub(crate) struct LessonPage {
    lesson: Lesson,
    frames: Vec<Frame>,
    tasks: Vec<Task>,
    stage: Stage,
}

impl LessonPage {
    pub(crate) fn new(cx: &mut Context, lesson: Lesson) -> Self {
        cx.opened = cx.opened.with(lesson);
        let LessonContent { example, tasks } = LessonContent::of(lesson);
        let example = example.parse().ok().and_then(|board| Example::on(board, lesson));
        let frames = example.map(|example| example::frames(&example, lesson)).unwrap_or_default();
        let mut page = Self { lesson, frames, tasks, stage: Stage::example(cx) };
        if let at @ 1.. = cx.course.board_of(lesson) {
            page.begin_task(at);
        }
        page
    }

    fn start_afresh(&mut self, cx: &mut Context) {
        self.stage = Stage::example(cx);
        self.note_board(0, cx);
    }

    fn note_board(&self, at: usize, cx: &mut Context) {
        cx.course.boards.insert(self.lesson, at);
        cx.effects.push(Effect::NotePractice(Practised::Board(self.lesson, at)));
    }

    fn attempt(&self) -> Option<&TaskAttempt> {
        if let Stage::Task { attempt, .. } = &self.stage { Some(attempt) } else { None }
    }

    fn task_state(&self) -> Option<TaskState> {
        self.attempt().map(TaskAttempt::task_state)
    }

    fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.get(self.lesson.number()).copied()
    }

    /// After the last frame comes the first again.
    fn show_next_frame(&mut self, cx: &mut Context) {
        let Stage::Example { at, since } = &mut self.stage else { return };
        let Some(before) = self.frames.get(*at) else { return };
        *at = (*at + 1) % self.frames.len();
        *since = since.and(Some(cx.now)).filter(|_| *at + 1 < self.frames.len());
        if let Frame { board, way: Some(way), .. } = &self.frames[*at] {
            cx.animate(Motion::between(&before.board, *way, board));
        }
    }

    fn step_by_hand(&mut self, cx: &mut Context) {
        self.pause_playback();
        self.show_next_frame(cx);
    }

    fn begin_task(&mut self, at: usize) {
        if let Some(attempt) =
            self.tasks.get(at).and_then(|task| TaskAttempt::new(task, self.lesson))
        {
            self.stage = Stage::Task { at, attempt: Box::new(attempt), feedback: None };
        }
    }

    fn retry(&mut self, _: &mut Context) {
        if let Stage::Task { at, .. } = self.stage {
            self.begin_task(at);
        }
    }

    fn go_on(&mut self, cx: &mut Context) {
        match self.stage {
            Stage::Task { at, .. } if at + 1 < self.tasks.len() => self.begin_task(at + 1),
            _ => {
                cx.close();
                self.next_lesson().into_iter().for_each(|next| cx.open(Destination::Lesson(next)));
            }
        }
    }

    fn advise(&mut self, _: &mut Context) {
        if let Stage::Task { attempt, feedback, .. } = &mut self.stage {
            *feedback = attempt.advised().map(|way| Feedback::Advised(way, attempt.reason()));
        }
    }

    fn try_move(&mut self, cx: &mut Context, way: Direction) {
        let Stage::Task { at, attempt, feedback } = &mut self.stage else { return };
        if let Some(why) = attempt.objection(way) {
            *feedback = Some(Feedback::Stopped(way, why));
            return cx.effects.push(Effect::Interrupt);
        }
        let (before, passed_over) = (*attempt.game.board(), attempt.against(way));
        if !attempt.play(way) {
            return cx.refuse(way);
        }
        *feedback = passed_over.map(Feedback::PassedOver);
        let motion = Motion::between(&before, way, attempt.game.board());
        cx.say(|| narration::of_move(way, &motion, attempt.game.board()));
        cx.animate(motion);
        if attempt.task_state() == TaskState::Reached {
            let next = (*at + 1) % self.tasks.len();
            self.note_board(next, cx);
            if next == 0 {
                cx.course.passed = cx.course.passed.with(self.lesson);
                cx.effects.push(Effect::NotePractice(Practised::Lesson(self.lesson)));
            }
        }
    }

    fn title(&self) -> String {
        t!(
            "lesson-title",
            number = self.lesson.number(),
            count = Lesson::ALL.len(),
            name = self.lesson.title()
        )
    }

    /// What the player is asked or told now.
    fn message(&self) -> String {
        let (at, attempt, feedback) = match &self.stage {
            Stage::Example { at, .. } => {
                return self.frames.get(*at).map(|it| it.caption.clone()).unwrap_or_default();
            }
            Stage::Task { at, attempt, feedback } => (at, attempt, feedback),
        };
        match (attempt.task_state(), feedback) {
            (TaskState::Reached, _) if at + 1 < self.tasks.len() => t!("task-done"),
            (TaskState::Reached, _) => match self.next_lesson() {
                Some(next) => t!("lesson-passed", name = next.title()),
                None => t!("lesson-passed-last"),
            },
            (TaskState::Missed, Some(Feedback::PassedOver(why))) => {
                t!("task-missed", reason = why.warning())
            }
            (TaskState::Missed, _) => t!("task-missed-bare"),
            (_, Some(Feedback::Stopped(_, why))) => t!("task-stop", reason = why.warning()),
            (_, Some(Feedback::Advised(way, Some(why)))) => {
                t!("hint", keys = key(*way), reason = why.thought(1))
            }
            (_, Some(Feedback::Advised(way, None))) => t!("hint-bare", keys = key(*way)),
            (_, None | Some(Feedback::PassedOver(_))) => attempt.in_words(),
        }
    }

    fn example_in_words(&self) -> String {
        let mut lines = vec![self.title()];
        for frame in &self.frames {
            if frame.is_spoken {
                lines.push(frame.caption.clone());
            }
            lines.extend((lines.len() == 2).then(|| narration::of_board(&frame.board)));
        }
        lines.dedup();
        lines.push(t!("spoken-example-prompt"));
        lines.join("\n")
    }
}

impl Screen for LessonPage {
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
        let Stage::Task { attempt, feedback, .. } = &self.stage else {
            return self.example_in_words();
        };
        let message = self.message();
        let board = narration::of_board(attempt.game.board());
        let lines = match (attempt.task_state(), feedback) {
            (TaskState::Reached, _) => vec![message, t!("spoken-task-prompt", "done")],
            (TaskState::Missed, _) => vec![message, t!("spoken-task-prompt", "missed")],
            (_, Some(Feedback::Stopped(..) | Feedback::Advised(..))) => vec![message],
            // Someone who comes back to a later board has not heard the lesson.
            (_, None) if attempt.game.moves().is_empty() => {
                let sentence = self.lesson.sentence(HOME);
                vec![
                    self.title(),
                    sentence,
                    view::progress(self),
                    board,
                    message,
                    t!("spoken-task-prompt"),
                ]
            }
            _ => {
                let count = attempt.moves - attempt.game.moves().len();
                vec![board, message, t!("spoken-task-prompt", "going-on", count = count)]
            }
        };
        lines.join("\n")
    }

    fn board(&self, _: &Context) -> Option<Board> {
        match &self.stage {
            Stage::Example { at, .. } => self.frames.get(*at).map(|frame| frame.board),
            Stage::Task { attempt, .. } => Some(*attempt.game.board()),
        }
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        let Stage::Example { at, since } = self.stage else { return None };
        let caption = &self.frames.get(at)?.caption;
        let is_new = at == 0 || self.frames[at - 1].caption != *caption;
        Some(since? + PAUSE + READING_A_LETTER * if is_new { caption.len() as u32 } else { 0 })
    }

    fn tick(&mut self, cx: &mut Context) {
        self.show_next_frame(cx);
    }

    fn pause_playback(&mut self) {
        if let Stage::Example { since, .. } = &mut self.stage {
            *since = None;
        }
    }
}

#[cfg(test)]
mod tests;
