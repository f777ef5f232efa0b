//! Where the positions of a round come from.

use std::collections::BTreeSet;

use crate::app::kit::reviewing::Reviewing;
use crate::app::kit::{Answer, Context, Effect, Reading, Screen, Ticket};
use crate::coach::{Drill, Grade};
use crate::game::session::Variant;

#[derive(Debug)]
pub(super) enum Pool {
    Game(Box<Reviewing>),
    Recent(Variant, Ticket<Vec<Drill>>),
}

impl Pool {
    pub(super) fn recent(cx: &mut Context, variant: Variant) -> Self {
        let judge = cx.config.judge;
        Self::Recent(variant, cx.ask(|stub| Effect::Read(Reading::Drills(variant, judge, stub))))
    }

    /// The drills of a game, once its review is whole.
    pub(super) fn drills(&self) -> Option<Vec<Drill>> {
        let Self::Game(reviewing) = self else { return None };
        let (game, verdicts) = (reviewing.file.game(), reviewing.review.verdicts());
        let drill = |&at: &usize| {
            Drill::in_game(game.position_after(at).board, *game.rules(), at, &verdicts[at])
        };
        // The move that shows its focus may be too small a fault to be one of its moments.
        let conclusion = reviewing.conclusion.as_ref()?;
        let places: BTreeSet<&usize> =
            conclusion.moments.iter().chain(&conclusion.opening).collect();
        let faults = places
            .into_iter()
            .filter(|&&at| verdicts[at].grade() > Grade::Good || verdicts[at].breach().is_some());
        Some(faults.map(drill).filter(|drill| drill.puzzle.is_a_choice()).collect())
    }

    pub(super) fn hear(&mut self, answer: &mut Answer, cx: &mut Context) -> Option<Vec<Drill>> {
        match self {
            Self::Game(reviewing) => reviewing.hear(answer, cx).then(|| self.drills())?,
            Self::Recent(_, ticket) => answer.redeem(&*ticket),
        }
    }

    /// Asks for another round, or gives it at once.
    pub(super) fn again(&mut self, cx: &mut Context) -> Option<Vec<Drill>> {
        if let Self::Recent(variant, _) = *self {
            *self = Self::recent(cx, variant);
        }
        self.drills()
    }
}
