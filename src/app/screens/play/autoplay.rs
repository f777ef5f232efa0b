//! The computer playing on.

use std::time::Duration;

use super::{AUTOPLAY, Aid, Dialog, Play};
use crate::app::kit::prelude::*;
use crate::coach::computer::Computer;
use crate::game::session::Mover;

/// The board was changing under the player, so the key that takes over is no move.
pub(super) static COMMANDS: Commands<Play> =
    &[&Command::<Play>::new("stop", &[Key::Esc], "take over", |play, _| play.aid = None)
        .with_keys_of(&[&LEFT, &UP, &DOWN, &RIGHT, &AUTOPLAY.action])
        .in_bar("take over", 0)
        .only_in(FullScreen)];

#[derive(Debug)]
pub(super) enum Autoplay {
    /// The move `continues` a run, or begins one.
    Thinking {
        ticket: Ticket<Option<Direction>>,
        continues: bool,
    },
    Resting {
        since: Duration,
    },
}

pub(super) fn computer(cx: &Context) -> Computer {
    if let Mode::Watch(computer) = cx.mode { computer } else { Computer::default() }
}

impl Play {
    pub(super) fn autoplay(&self) -> Option<&Autoplay> {
        if let Some(Aid::Autoplay(autoplay)) = &self.aid { Some(autoplay) } else { None }
    }

    pub(super) fn next_computer_move(&self, cx: &Context) -> Option<Duration> {
        if let Autoplay::Resting { since } = self.autoplay()? {
            Some(*since + cx.speed.pause())
        } else {
            None
        }
    }

    pub(super) fn offer_autoplay(&mut self, cx: &mut Context) {
        let warned = self.autoplay_accepted || cx.session.file().autoplay.first_move().is_some();
        if warned || cx.mode != Mode::Play {
            self.start_autoplay(cx);
        } else {
            self.show(Dialog::Autoplay);
        }
    }

    pub(super) fn start_autoplay(&mut self, cx: &mut Context) {
        (self.autoplay_accepted, self.modal) = (true, None);
        self.ask_computer(cx, false);
    }

    pub(super) fn stop_autoplay(&mut self) {
        self.aid.take_if(|aid| matches!(aid, Aid::Autoplay(_)));
    }

    pub(super) fn ask_computer(&mut self, cx: &mut Context, continues: bool) {
        let (board, rules, computer) = (self.board, *cx.session.game().rules(), computer(cx));
        let ticket = cx
            .think(move |reply| reply.send(computer.player(rand::random()).choose(&board, &rules)));
        self.aid = Some(Aid::Autoplay(Autoplay::Thinking { ticket, continues }));
    }

    pub(super) fn hear_computer(&mut self, answer: &mut Answer, cx: &mut Context) {
        let Some(&Autoplay::Thinking { ref ticket, continues }) = self.autoplay() else { return };
        match answer.redeem(ticket) {
            Some(Some(direction)) => {
                self.aid = Some(Aid::Autoplay(Autoplay::Resting { since: cx.now }));
                self.play(cx, direction, Mover::Computer { continues });
                if self.autoplay().is_some() && cx.speed.pause().is_zero() {
                    self.ask_computer(cx, true);
                }
            }
            Some(None) => self.aid = None,
            None => {}
        }
    }
}
