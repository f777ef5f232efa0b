//! The replay screen, which is also where a game's review fills in.

use std::sync::Arc;
use std::time::Duration;

use super::{Animation, App, Games, Mode, Screen};
use crate::config::{Action, Key};
use crate::engine::{Direction, GameFile, Motion, Position};
use crate::session::Request;

/// Full speed still shows each move for this long.
const SHORTEST_PAUSE: Duration = Duration::from_millis(1);

#[derive(Debug)]
pub struct Replay {
    pub file: Arc<GameFile>,
    /// The moves made on the board in view. The next one is the move that is graded.
    pub at: usize,
    pub position: Position,
    /// Whether the player has chosen a place, which the review then leaves alone.
    pub(super) steered: bool,
    /// Whether the board in view is the one after the better move.
    pub shows_better: bool,
    /// `None` while paused.
    pub next_step: Option<Duration>,
    /// The list that this was opened from.
    pub(super) back: Option<Games>,
}

impl Replay {
    pub fn length(&self) -> usize {
        self.file.game().moves().len()
    }

    /// The move that was played on the board in view.
    pub fn next_move(&self) -> Option<Direction> {
        self.file.game().moves().get(self.at).copied()
    }

    pub(super) fn go_to(&mut self, at: usize) {
        (self.steered, self.shows_better) = (true, false);
        self.at = at.min(self.length());
        self.position = self.file.game().position_after(self.at);
    }

    /// The first position with a tile of this value or more; the largest tile never shrinks.
    fn first_with(&self, value: u64) -> Option<usize> {
        let has_it = |at| self.file.game().position_after(at).board.largest_value() >= value;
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
        let before = self.file.game().position_after(self.at.saturating_sub(1));
        self.first_with(before.board.largest_value()).unwrap_or(0)
    }

    fn nearest_mistake(&self, mistakes: &[usize], earlier: bool) -> Option<usize> {
        let mut mistakes = mistakes.iter().copied();
        if earlier { mistakes.rfind(|&at| at < self.at) } else { mistakes.find(|&at| at > self.at) }
    }
}

impl App {
    pub(super) fn open_replay(&mut self, file: Arc<GameFile>) {
        let at = file.game().moves().len();
        let back = match std::mem::replace(&mut self.screen, Screen::Play) {
            Screen::Games(games) => Some(games),
            _ => None,
        };
        let position = file.game().position_after(at);
        let replay = Replay {
            file: Arc::clone(&file),
            at,
            position,
            steered: false,
            shows_better: false,
            next_step: None,
            back,
        };
        self.screen = Screen::Replay(Box::new(replay));
        self.begin_study(file);
    }

    pub(super) fn press_in_replay(&mut self, key: Key, action: Option<Action>) {
        let Screen::Replay(replay) = &mut self.screen else { return };
        let mistakes = self.study.as_ref().map_or(&[][..], |study| study.review.mistakes());
        let was_playing = replay.next_step.take().is_some();
        match (key, action) {
            (Key::Esc, _) | (_, Some(Action::Review)) => self.leave_replay(),
            (Key::Enter, _) => self.play_from_here(),
            (_, Some(Action::Move(Direction::Left))) => replay.go_to(replay.at.saturating_sub(1)),
            (_, Some(Action::Move(Direction::Right))) => self.step_forward(true),
            (_, Some(Action::Move(way))) => {
                match replay.nearest_mistake(mistakes, way == Direction::Up) {
                    Some(at) => replay.go_to(at),
                    None if way == Direction::Up => {
                        self.notices.remark("No mistake found before this".into())
                    }
                    None => self.notices.remark("No mistake after this".into()),
                }
            }
            (Key::Char('b'), None) => replay.shows_better = !replay.shows_better,
            (Key::Home, _) => replay.go_to(0),
            (Key::End, _) => replay.go_to(usize::MAX),
            (Key::Tab | Key::PageDown, _) => replay.go_to(replay.next_new_tile()),
            (Key::PageUp, _) => replay.go_to(replay.previous_new_tile()),
            (Key::Char(' '), _) | (_, Some(Action::Autoplay)) if !was_playing => {
                if replay.next_move().is_none() {
                    replay.go_to(0);
                }
                replay.next_step = Some(self.now + self.speed.pause());
            }
            _ => {}
        }
    }

    pub(super) fn tick_replay(&mut self) {
        let Screen::Replay(replay) = &mut self.screen else { return };
        if replay.next_step.take_if(|due| *due <= self.now).is_some() {
            let pause = self.speed.pause().max(SHORTEST_PAUSE);
            replay.next_step = (replay.at + 1 < replay.length()).then_some(self.now + pause);
            self.step_forward(self.speed.leaves_time_to_animate());
        }
    }

    fn step_forward(&mut self, animate: bool) {
        let Screen::Replay(replay) = &mut self.screen else { return };
        let Some(direction) = replay.next_move() else { return };
        let before = replay.position.board;
        replay.go_to(replay.at + 1);
        let motion = || Motion::between(&before, direction, &replay.position.board);
        self.animation =
            (animate && self.config.animation).then(|| Animation::new(motion(), self.now));
    }

    fn leave_replay(&mut self) {
        let Screen::Replay(replay) = &mut self.screen else { return };
        // Started as `replay`, there is nothing to go back to, and Esc never quits.
        if self.mode != Mode::Replay {
            self.screen = replay.back.take().map_or(Screen::Play, Screen::Games);
            self.withdraw_question();
        }
    }

    fn play_from_here(&mut self) {
        let Screen::Replay(replay) = &self.screen else { return };
        if replay.position.board.is_stuck() {
            return self.notices.remark("No move is left: step back first".into());
        }
        let branch = replay.file.branch(replay.at);
        self.withdraw_question();
        self.open(Request::Start(Box::new(branch)));
    }
}
