//! What the review screen has to teach at one move.

use crate::app::kit::playback::Playback;
use crate::app::kit::prelude::*;
use crate::coach::continuation::{Step, continuation};
use crate::coach::{Explanation, Verdict};

#[derive(Debug)]
pub(super) struct Teaching {
    pub explanation: Explanation,
    /// The move to set against the one played; `None` where that was as good as any.
    pub better: Option<Direction>,
    /// `None` while it is worked out.
    pub line: Option<Playback>,
    ticket: Option<Ticket<Vec<Step>>>,
}

impl Teaching {
    /// `None` for a move of which there is nothing to say.
    pub(super) fn at(
        board: Board,
        rules: Rules,
        verdict: &Verdict,
        cx: &mut Context,
    ) -> Option<Self> {
        let explanation = verdict.explanation(&board, rules.spawn())?;
        let (better, why, judge) = (verdict.better(), verdict.why, cx.config.judge);
        let ticket = better.map(|first| {
            cx.think(move |reply| reply.send(continuation(&board, &rules, judge, first, why)))
        });
        Some(Self { explanation, better, line: None, ticket })
    }

    pub(super) fn hear(&mut self, board: Board, answer: &mut Answer, cx: &Context) {
        if let Some(steps) = answer.redeem(self.ticket.as_ref()) {
            self.line = Some(Playback::new(board, steps, cx));
        }
    }
}
