//! The comparison screen shows the moves that followed a mistake beside better ones. The player can
//! step through them, or try moves of their own.

mod view;

use std::time::Duration;

use crate::app::kit::action::Frontend::LineMode;
use crate::app::kit::action::{Action, DOWN, LEFT, RIGHT, UP};
use crate::app::kit::command::{Command, Commands, Table};
use crate::app::kit::playback::Playback;
use crate::app::kit::{
    Context, HelpTopic, MinimumSize, MistakeLines, Route, Screen, action, narration,
};
use crate::app::widgets::{Page, ScreenAreas};
use crate::coach::continuation::Step;
use crate::coach::{Explanation, Home};
use crate::game::catalogue::{Message, key, message, t};
use crate::game::engine::{Board, Direction, Rules};
use crate::store::config::Key;
use crate::store::config::Key::Char;

type Cmd = Command<Comparison>;

const fn trying(way: &Action, description: Message) -> Cmd {
    Cmd::toward(way, description, Comparison::try_move)
        .in_bar(message!("button-try-move"), 3)
        .when(Comparison::fits)
}

static TABLES: &[Table<Comparison>] = &[Table(|_| true, COMMANDS)];
static COMMANDS: Commands<Comparison> = &[
    &Cmd::new(
        "after",
        &[Char(' '), Key::Enter, Key::WheelDown],
        message!("does-next-move"),
        Comparison::step_on,
    )
    .in_bar(message!("button-next"), 0),
    &Cmd::new(
        "before",
        &[Char('u'), Key::Backspace, Key::WheelUp],
        message!("does-move-before"),
        Comparison::step_back,
    )
    .in_bar(message!("button-undo"), 2),
    &trying(&LEFT, message!("does-try-left")),
    &trying(&UP, message!("does-try-up")),
    &trying(&DOWN, message!("does-try-down")),
    &trying(&RIGHT, message!("does-try-right")),
    &Cmd::new("first", &[Key::Home], message!("does-better-moves-again"), Comparison::start_again)
        .in_bar(message!("button-from-start"), 4),
    &Cmd::new("previous", &[], message!("does-previous-mistake"), |_, cx| {
        in_the_review(cx, "previous");
    })
    .only_in(LineMode),
    &Cmd::new("next", &[], message!("does-next-mistake"), |_, cx| in_the_review(cx, "next"))
        .only_in(LineMode),
    &Cmd::new("better", &[], message!("does-back-to-review"), |_, cx| cx.close()).only_in(LineMode),
    &Cmd::back().with_keys_of(&[&action::BETTER]),
];

fn in_the_review(cx: &mut Context, command: &'static str) {
    cx.close();
    cx.routes.push(Route::Named(command));
}

/// Two lines of play from the board before a mistake.
#[derive(Debug)]
pub(crate) struct Comparison {
    rules: Rules,
    home: Home,
    explanation: Explanation,
    /// The moves that were played.
    happened: Playback,
    better: Vec<Step>,
    /// The better line, or as much of it as the player has kept and then their own moves.
    line: Playback,
}

impl Comparison {
    pub(crate) fn new(cx: &Context, divergence: MistakeLines) -> Self {
        let MistakeLines { rules, home, explanation, happened, better } = divergence;
        let line = Playback::new(happened.start, better.clone(), cx);
        Self { rules, home, explanation, happened, better, line }
    }

    fn is_own(&self) -> bool {
        self.line.steps != self.better
    }

    fn name(&self) -> String {
        if self.is_own() { t!("your-try") } else { t!("what-could-be") }
    }

    fn step_forward(&mut self, cx: &mut Context) {
        let beside = self.happened.motion(self.line.shown);
        let motion = self.line.step_forward(cx.now);
        cx.animate_two(motion, beside);
    }

    /// Past the end of the line, the judge plays on.
    fn step_on(&mut self, cx: &mut Context) {
        self.line.pause();
        if self.line.shown < self.line.steps.len() {
            return self.step_forward(cx);
        }
        let (was_own, board) = (self.is_own(), self.line.board());
        let evaluation = cx.config.judge.evaluate(board, &self.rules, self.home);
        let Some(step) = evaluation.and_then(|it| Step::new(board, &self.rules, it, it.best, None))
        else {
            return cx.set_status(t!("no-move-left"));
        };
        self.line.steps.push(step);
        self.step_forward(cx);
        if !was_own {
            self.better.clone_from(&self.line.steps);
        }
    }

    fn step_back(&mut self, _: &mut Context) {
        self.line.pause();
        self.line.shown = self.line.shown.saturating_sub(1);
        if self.better.starts_with(&self.line.steps[..self.line.shown]) {
            self.line.steps.clone_from(&self.better);
        }
    }

    fn start_again(&mut self, cx: &mut Context) {
        self.line = Playback::new(self.line.start, self.better.clone(), cx);
    }

    fn try_move(&mut self, cx: &mut Context, way: Direction) {
        self.line.pause();
        if self.line.steps.get(self.line.shown).is_none_or(|step| step.way != way) {
            let board = self.line.board();
            let evaluation = cx.config.judge.evaluate(board, &self.rules, self.home);
            let Some(step) = evaluation.and_then(|it| Step::new(board, &self.rules, it, way, None))
            else {
                return cx.refuse(way);
            };
            self.line.steps.splice(self.line.shown.., [step]);
        }
        self.step_forward(cx);
    }
}

/// `Down: 2048 in 4`, for the last of so many steps.
fn last_step(line: &Playback, shown: usize) -> Option<String> {
    let Step { way, evaluation, board } = line.steps[..shown.min(line.steps.len())].last()?;
    let (key, goal) = (key(*way), evaluation.goal);
    Some(match evaluation.figure(*way) {
        _ if board.is_stuck() => t!("step", "over", key = key),
        _ if board.largest_value() >= goal => t!("step", "made", key = key, goal = goal),
        Some(figure) if evaluation.is_certain(*way) => {
            t!("step", "certain", key = key, figure = figure)
        }
        Some(figure) => t!("step", key = key, figure = figure, goal = goal),
        None => key,
    })
}

impl Screen for Comparison {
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
        let (name, shown, mut lines) = (self.name(), self.line.shown, Vec::new());
        if shown <= 1 && !self.is_own() {
            lines.push(self.explanation.in_words());
            lines.push(t!(
                "spoken-figure",
                label = t!("what-happened"),
                figure = self.happened.in_words()
            ));
            lines.push(t!("spoken-figure", label = name.as_str(), figure = self.line.in_words()));
        }
        lines.push(match last_step(&self.line, shown) {
            Some(step) => t!("spoken-comparison", "step", name = name, number = shown, step = step),
            None => t!("spoken-comparison", name = name),
        });
        lines.extend([narration::of_board(self.line.board()), t!("spoken-comparison", "prompt")]);
        lines.join("\n")
    }

    fn board(&self, _: &Context) -> Option<Board> {
        Some(*self.line.board())
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        self.line.deadline()
    }

    fn tick(&mut self, cx: &mut Context) {
        self.step_forward(cx);
    }

    fn pause_playback(&mut self) {
        self.line.pause();
    }
}

#[cfg(test)]
mod tests;
