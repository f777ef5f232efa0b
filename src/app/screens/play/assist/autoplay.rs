//! Autoplay: the computer makes the moves until the player takes over.

use std::time::Duration;

use super::{Activity, Assist};
use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::action::{DOWN, LEFT, RIGHT, UP};
use crate::app::kit::command::Commands;
use crate::app::kit::{Answer, Context, Mode, Pending, Screen, action};
use crate::app::screens::play::commands::{Cmd, is_open};
use crate::app::screens::play::modal::CANCEL;
use crate::app::screens::play::{Dialog, Play};
use crate::coach::computer::Computer;
use crate::game::catalogue::message;
use crate::game::engine::Direction;
use crate::game::session::Mover;
use crate::store::config::Key;

pub(crate) static AUTOPLAY: Cmd = Cmd::doing(&action::AUTOPLAY, Play::offer_autoplay)
    .when(|play, cx| is_open(play, cx) && !play.is_playing_by_itself())
    .only_in(FullScreen);

pub(crate) static ASKING_FOR_AUTOPLAY: Commands<Play> = &[
    &Cmd::new("yes", &[Key::Enter], message!("does-let-computer-play"), Play::start_autoplay)
        .in_bar(message!("button-start"), 0)
        .only_in(FullScreen),
    &CANCEL,
];

/// The board was changing under the player, so the key that takes over is no move.
pub(crate) static DURING_AUTOPLAY: Commands<Play> =
    &[&Cmd::new("stop", &[Key::Esc], message!("does-take-over"), |play, _| play.assist.dismiss())
        .with_keys_of(&[&LEFT, &UP, &DOWN, &RIGHT, &action::AUTOPLAY])
        .in_bar(message!("button-take-over"), 0)
        .only_in(FullScreen)];

#[derive(Debug)]
pub(super) enum Autoplay {
    /// The move `continues` a run, or begins one.
    Thinking {
        pending: Pending<Option<Direction>>,
        continues: bool,
    },
    Resting {
        since: Duration,
    },
}

fn computer(cx: &Context) -> Computer {
    if let Mode::Watch(computer) = cx.mode { computer } else { Computer::default() }
}

impl Play {
    fn offer_autoplay(&mut self, cx: &mut Context) {
        let warned =
            self.assist.autoplay_accepted || cx.session.file().autoplay.first_move().is_some();
        if warned || cx.mode != Mode::Play {
            self.start_autoplay(cx);
        } else {
            self.show(Dialog::Autoplay);
        }
    }

    pub(crate) fn start_autoplay(&mut self, cx: &mut Context) {
        (self.assist.autoplay_accepted, self.modal) = (true, None);
        self.assist.ask_computer(cx, false);
    }
}

impl Assist {
    pub(crate) fn is_playing(&self) -> bool {
        matches!(self.activity, Some(Activity::Autoplay(_)))
    }

    pub(crate) fn stop_autoplay(&mut self) {
        self.activity.take_if(|activity| matches!(activity, Activity::Autoplay(_)));
    }

    /// When the computer's next move is due.
    pub(crate) fn deadline(&self, cx: &Context) -> Option<Duration> {
        let Some(Activity::Autoplay(Autoplay::Resting { since })) = self.activity else {
            return None;
        };
        Some(since + cx.speed.pause())
    }

    pub(crate) fn tick(&mut self, cx: &mut Context) {
        if self.deadline(cx).is_some_and(|due| due <= cx.now) {
            self.ask_computer(cx, true);
        }
    }

    /// At full speed, the next move does not wait for a tick.
    pub(crate) fn hurry_on(&mut self, cx: &mut Context) {
        if self.is_playing() && cx.speed.pause().is_zero() {
            self.ask_computer(cx, true);
        }
    }

    fn ask_computer(&mut self, cx: &mut Context, continues: bool) {
        let board = *cx.session.game().board();
        let rules = *cx.session.game().rules();
        let computer = computer(cx);
        let home = matches!(computer, Computer::Coach(_)).then(|| cx.home());
        let seed = cx.session.game().seed().wrapping_add(cx.session.game().moves().len() as u32);
        let pending = cx.start_job(move |reply| {
            reply.send(match (computer, home) {
                // A new player for each move would not know the game's corner.
                (Computer::Coach(judge), Some(home)) => {
                    judge.evaluate(&board, &rules, home).map(|it| it.best)
                }
                _ => computer.player(seed).choose(&board, &rules),
            });
        });
        self.activity = Some(Activity::Autoplay(Autoplay::Thinking { pending, continues }));
    }

    pub(super) fn on_computer_move(
        &mut self,
        answer: &mut Answer,
        cx: &Context,
    ) -> Option<(Direction, Mover)> {
        let Some(Activity::Autoplay(Autoplay::Thinking { ref pending, continues })) = self.activity
        else {
            return None;
        };
        let direction = answer.take_for(pending)?;
        self.activity = direction.map(|_| Activity::Autoplay(Autoplay::Resting { since: cx.now }));
        Some((direction?, Mover::Computer { continues }))
    }
}
