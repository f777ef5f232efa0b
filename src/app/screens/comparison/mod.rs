//! The comparison screen plays the moves that followed a mistake beside better ones.

mod view;

use std::time::Duration;

use crate::app::kit::action::Frontend::LineMode;
use crate::app::kit::action::{CONFIRM, LEFT, RIGHT, UNDO};
use crate::app::kit::command::{Command, Commands, Table};
use crate::app::kit::{Context, HelpTopic, MistakeLines, Route, Screen, action, narration};
use crate::app::widgets::{Page, ScreenAreas};
use crate::coach::continuation::Step;
use crate::game::catalogue::{key, message, t};
use crate::game::engine::{Board, Motion};
use crate::store::config::Key;

/// Long enough to see what a move did.
const PAUSE: Duration = Duration::from_millis(900);

type Cmd = Command<Comparison>;

static TABLES: &[Table<Comparison>] = &[Table(|_| true, COMMANDS)];

static COMMANDS: Commands<Comparison> = &[
    &Cmd::new("before", &[Key::WheelUp], message!("does-move-before"), Comparison::step_back)
        .with_keys_of(&[&LEFT, &UNDO])
        .in_bar(message!("button-step"), 0),
    &Cmd::new("after", &[Key::WheelDown], message!("does-next-move"), Comparison::step_by_hand)
        .with_keys_of(&[&RIGHT, &CONFIRM])
        .in_bar(message!("button-step"), 0),
    &Cmd::new("first", &[Key::Home], message!("does-better-moves-again"), Comparison::start)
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

/// Two lines of play from the board before a mistake, which move in step.
#[derive(Debug)]
pub(crate) struct Comparison {
    lines: MistakeLines,
    /// How many moves have been made. The shorter line stays at its end.
    shown: usize,
    /// When the last was, while they go on by themselves.
    stepped: Option<Duration>,
}

impl Comparison {
    pub(crate) fn new(cx: &mut Context, lines: MistakeLines) -> Self {
        let mut screen = Self { lines, shown: 0, stepped: None };
        screen.start(cx);
        screen
    }

    /// Without animation, it rests after the first move.
    fn start(&mut self, cx: &mut Context) {
        self.shown = usize::from(!cx.is_animated());
        self.stepped = cx.is_animated().then_some(cx.now);
    }

    fn length(&self) -> usize {
        self.lines.better.len().max(self.lines.happened.len())
    }

    fn last_shown<'a>(&self, line: &'a [Step]) -> Option<&'a Step> {
        line.iter().take(self.shown).next_back()
    }

    fn board_of(&self, line: &[Step]) -> Board {
        self.last_shown(line).map_or(self.lines.explanation.board, |step| step.board)
    }

    fn step_by_hand(&mut self, cx: &mut Context) {
        self.stepped = None;
        self.tick(cx);
    }

    fn step_back(&mut self, _: &mut Context) {
        (self.shown, self.stepped) = (self.shown.saturating_sub(1), None);
    }

    /// `Down: 2048 in 4`
    fn caption(&self, line: &[Step]) -> Option<String> {
        let Step { way, evaluation, board } = self.last_shown(line)?;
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
        let MistakeLines { explanation, happened, better } = &self.lines;
        let (name, mut lines) = (t!("what-could-be"), Vec::new());
        if self.shown <= 1 {
            lines.push(explanation.in_words());
            for (label, line) in [(t!("what-happened"), happened), (name.clone(), better)] {
                let moves = narration::of_line(&explanation.board, line);
                lines.push(t!("spoken-figure", label = label, figure = moves));
            }
        }
        let number = self.shown.min(better.len());
        lines.push(match self.caption(better) {
            Some(step) => {
                t!("spoken-comparison", "step", name = name, number = number, step = step)
            }
            None => t!("spoken-comparison", name = name),
        });
        lines.extend([
            narration::of_board(&self.board_of(better)),
            t!("spoken-comparison", "prompt"),
        ]);
        lines.join("\n")
    }

    fn board(&self, _: &Context) -> Option<Board> {
        Some(self.board_of(&self.lines.better))
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        Some(self.stepped.filter(|_| self.shown < self.length())? + PAUSE)
    }

    fn tick(&mut self, cx: &mut Context) {
        let motion = |line: &[Step]| {
            line.get(self.shown).map(|it| Motion::between(&self.board_of(line), it.way, &it.board))
        };
        cx.animate_two(motion(&self.lines.better), motion(&self.lines.happened));
        self.shown = (self.shown + 1).min(self.length());
        self.stepped = self.stepped.and(Some(cx.now));
    }

    fn pause_playback(&mut self) {
        self.stepped = None;
    }
}

#[cfg(test)]
mod tests;
