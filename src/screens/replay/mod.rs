//! The replay screen, which is also where a game's review fills in.

pub(crate) mod chance_chart;
pub(crate) mod view;

use std::sync::Arc;
use std::time::Duration;

use crate::app::command::{Command, Number, Reach, Table};
use crate::app::{Animation, App, Modal, Mode, Screen, play};
use crate::coach::{Grade, Verdict};
use crate::config::Key::{self, Char};
use crate::engine::{Board, Direction, GameFile, Motion, Standing};
use crate::session::{GameId, Request, counting};

/// Full speed still shows each move for this long.
const SHORTEST_PAUSE: Duration = Duration::from_millis(1);

pub(crate) static GO: Command =
    Command::new("go", &[Char('g'), Char('#')], "go to a move by number", |app, number| {
        if let Some(number) = number {
            app.go_to_move(number);
        } else {
            app.pause_replay();
            app.show(Modal::GoTo(None));
        }
    })
    .with_number(Number::Optional)
    .in_bar("go to", 9);

pub(crate) static BETTER: Command =
    Command::new("better", &[Char('b')], "show the better move", |app, _| {
        app.toggle_better();
    })
    .in_bar("better move", 6)
    .when(|app| app.fault_in_view().is_some());

fn is_at_the_end(app: &App) -> bool {
    app.replay().is_some_and(|replay| replay.next_move().is_none())
}

pub(crate) static COMMANDS: Table = &[
    &Command::new("before", &[Key::WheelUp], "the move before", |app, _| {
        app.steer(|replay| replay.at.saturating_sub(1));
    })
    .with_keys_of(&[&play::LEFT])
    .in_bar("step", 2),
    &Command::new("after", &[Key::WheelDown], "the move after", |app, _| {
        app.pause_replay();
        app.step_forward(true);
    })
    .with_keys_of(&[&play::RIGHT])
    .in_bar("step", 2),
    &Command::new("previous", &[], "the previous mistake", |app, _| app.go_to_mistake(true))
        .with_keys_of(&[&play::UP])
        .in_bar("mistakes", 3),
    &Command::new("next", &[], "the next mistake", |app, _| app.go_to_mistake(false))
        .with_keys_of(&[&play::DOWN])
        .in_bar("mistakes", 3),
    &BETTER,
    &Command::new("first", &[Key::Home], "the first move", |app, _| app.steer(|_| 0)),
    &Command::new("last", &[Key::End], "the end", |app, _| app.steer(Replay::length)),
    &Command::new("larger", &[Key::Tab, Key::PageDown], "the next largest tile", |app, _| {
        app.steer(Replay::next_new_tile);
    })
    .in_bar("new tile", 8),
    &Command::new("smaller", &[Key::PageUp], "the largest tile before", |app, _| {
        app.steer(Replay::previous_new_tile);
    }),
    &GO,
    &Command::new("play", &[Char(' ')], "play the game back", |app, _| app.start_replay())
        .with_keys_of(&[&play::AUTOPLAY])
        .when(|app| !app.is_playing_itself())
        .in_bar("play", 7)
        .only_in(Reach::FullScreen),
    &Command::new("play", &[Char(' ')], "pause", |app, _| app.pause_replay())
        .with_keys_of(&[&play::AUTOPLAY])
        .when(App::is_playing_itself)
        .in_bar("pause", 2)
        .only_in(Reach::FullScreen),
    &Command::new("resume", &[Key::Enter], "resume the game", |app, _| app.resume_replayed())
        .when(is_at_the_end)
        .in_bar("resume", 5),
    &Command::new("resume", &[Key::Enter], "play on, in a branch", |app, _| app.start_branch())
        .when(|app| !is_at_the_end(app))
        .in_bar("branch", 5),
    &Command::new("practice", &[Char('f')], "practise these mistakes", |app, _| {
        if let Some(replay) = app.replay() {
            app.practise_game(Arc::clone(&replay.file));
        }
    })
    .in_bar("practice", 4),
    // Started as `replay`, there is nothing to go back to, and Esc never quits.
    &Command::new("back", &[Key::Esc], "go back", |app, _| app.back())
        .with_keys_of(&[&play::REVIEW])
        .when(|app| app.mode != Mode::Replay)
        .in_bar("back", 0),
];

/// Where the game of a replay is from.
#[derive(Debug)]
pub(crate) enum Source {
    InPlay,
    Stored(GameId),
    /// The command line.
    File,
}

#[derive(Debug)]
pub(crate) struct Replay {
    source: Source,
    pub file: Arc<GameFile>,
    /// The moves made on the board in view. The next one is the move that is graded.
    pub at: usize,
    pub position: Standing,
    /// Whether the player has chosen a place, which the review then leaves alone.
    pub(crate) steered: bool,
    /// Whether the board in view is the one after the better move.
    pub shows_better: bool,
    /// `None` while paused.
    pub next_step: Option<Duration>,
}

impl Replay {
    pub(crate) fn length(&self) -> usize {
        self.file.game().moves().len()
    }

    /// The move that was played on the board in view.
    pub(crate) fn next_move(&self) -> Option<Direction> {
        self.file.game().moves().get(self.at).copied()
    }

    /// The board before the move, or the one after the `better` move while that is shown.
    pub(crate) fn board_in_view(&self, better: Direction) -> Board {
        let after = self.position.board.slide(better).filter(|_| self.shows_better);
        after.map_or(self.position.board, |(after, _)| after)
    }

    pub(crate) fn go_to(&mut self, at: usize) {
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
    pub(crate) fn open_replay(&mut self, file: Arc<GameFile>, source: Source) {
        let at = file.game().moves().len();
        let position = file.game().position_after(at);
        self.push(Screen::Replay(Box::new(Replay {
            source,
            file: Arc::clone(&file),
            at,
            position,
            steered: false,
            shows_better: false,
            next_step: None,
        })));
        self.begin_study(file);
    }

    /// The verdict on the move in view, if that was a fault.
    pub(crate) fn fault_in_view(&self) -> Option<&Verdict> {
        let verdict = self.study.as_ref()?.review.verdicts().get(self.replay()?.at)?;
        (verdict.grade() > Grade::Good).then_some(verdict)
    }

    fn steer(&mut self, place: impl FnOnce(&Replay) -> usize) {
        self.pause_replay();
        if let Some(replay) = self.replay_mut() {
            replay.go_to(place(replay));
        }
    }

    /// Moves count from 1 here.
    pub(crate) fn go_to_move(&mut self, number: u64) {
        self.steer(|_| usize::try_from(number.saturating_sub(1)).unwrap_or(usize::MAX));
    }

    fn go_to_mistake(&mut self, earlier: bool) {
        let Some((replay, study)) = self.replay().zip(self.study.as_ref()) else { return };
        match replay.nearest_mistake(study.review.mistakes(), earlier) {
            Some(at) => self.steer(|_| at),
            None if earlier => self.notices.remark("No mistake before this".into()),
            None => self.notices.remark("No mistake found after this".into()),
        }
    }

    fn toggle_better(&mut self) {
        self.pause_replay();
        if let Some(replay) = self.replay_mut() {
            (replay.steered, replay.shows_better) = (true, !replay.shows_better);
        }
    }

    fn start_replay(&mut self) {
        let due = self.now + self.speed.pause();
        self.steer(|replay| if replay.next_move().is_some() { replay.at } else { 0 });
        if let Some(replay) = self.replay_mut() {
            replay.next_step = Some(due);
        }
    }

    pub(crate) fn pause_replay(&mut self) {
        if let Some(replay) = self.replay_mut() {
            replay.next_step = None;
        }
    }

    pub(crate) fn tick_replay(&mut self) {
        let (now, speed) = (self.now, self.speed);
        let Some(replay) = self.replay_mut() else { return };
        if replay.next_step.take_if(|due| *due <= now).is_some() {
            let pause = speed.pause().max(SHORTEST_PAUSE);
            replay.next_step = (replay.at + 1 < replay.length()).then_some(now + pause);
            self.step_forward(speed.leaves_time_to_animate());
        }
    }

    fn step_forward(&mut self, animate: bool) {
        let (now, animate) = (self.now, animate && self.config.animation);
        let Some(replay) = self.replay_mut() else { return };
        let Some(direction) = replay.next_move() else { return };
        let before = replay.position.board;
        replay.go_to(replay.at + 1);
        let motion = || Motion::between(&before, direction, &replay.position.board);
        self.animation = animate.then(|| Animation::new(motion(), now));
    }

    fn resume_replayed(&mut self) {
        let Some(replay) = self.replay() else { return };
        match &replay.source {
            Source::InPlay => self.return_to_play(),
            Source::Stored(id) => self.open(Request::Stored(id.clone())),
            Source::File => self.open(Request::Load(Box::new(GameFile::clone(&replay.file)))),
        }
    }

    fn start_branch(&mut self) {
        let Some(replay) = self.replay() else { return };
        self.open(Request::Start(Box::new(counting::branch(&replay.file, replay.at))));
    }
}
