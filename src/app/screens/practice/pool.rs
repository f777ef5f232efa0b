//! Where the positions of a round come from.

use std::collections::BTreeSet;

use crate::app::kit::prelude::*;
use crate::app::kit::reviewing::Reviewing;
use crate::coach::{Drill, Lesson, exercises};
use crate::game::session::League;

#[derive(Debug)]
pub(super) enum Pool {
    Game(Box<Reviewing>),
    Recent(League, Option<Lesson>, Ticket<Vec<Drill>>),
    /// For a player with no mistakes of their own to practise.
    Exercises(Option<Lesson>, Ticket<Vec<Drill>>),
}

impl Pool {
    pub(super) fn recent(cx: &mut Context, league: League, lesson: Option<Lesson>) -> Self {
        let judge = cx.config.judge;
        Self::Recent(
            league,
            lesson,
            cx.ask(|stub| Effect::Read(Reading::Drills(league, lesson, judge, stub))),
        )
    }

    pub(super) fn exercises(cx: &mut Context, lesson: Option<Lesson>) -> Self {
        Self::Exercises(
            lesson,
            cx.think(move |reply| {
                reply.send(exercises(lesson, crate::game::session::fresh_seed()));
            }),
        )
    }

    pub(super) fn lesson(&self) -> Option<Lesson> {
        match self {
            Self::Game(_) => None,
            Self::Recent(_, lesson, _) | Self::Exercises(lesson, _) => *lesson,
        }
    }

    /// Those of a game, once its review is whole.
    pub(super) fn drills(&self) -> Option<Vec<Drill>> {
        let Self::Game(reviewing) = self else { return None };
        let (game, verdicts) = (reviewing.file.game(), reviewing.review.verdicts());
        let drill = |&at: &usize| {
            Drill::in_game(game.position_after(at).board, *game.rules(), at, &verdicts[at])
        };
        // A game may be lost to a risk that is too small to be one of its moments.
        let conclusion = reviewing.conclusion.as_ref()?;
        let places: BTreeSet<&usize> =
            conclusion.moments.iter().chain(&conclusion.opening).collect();
        Some(places.into_iter().map(drill).collect())
    }

    pub(super) fn hear(&mut self, answer: &mut Answer, cx: &mut Context) -> Option<Vec<Drill>> {
        match self {
            Self::Game(reviewing) => reviewing.hear(answer, cx).then(|| self.drills())?,
            Self::Recent(.., ticket) | Self::Exercises(_, ticket) => answer.redeem(&*ticket),
        }
    }

    /// Asks for another round, or gives it at once.
    pub(super) fn again(&mut self, cx: &mut Context) -> Option<Vec<Drill>> {
        match *self {
            Self::Game(_) => {}
            Self::Recent(league, lesson, _) => *self = Self::recent(cx, league, lesson),
            Self::Exercises(lesson, _) => *self = Self::exercises(cx, lesson),
        }
        self.drills()
    }
}
