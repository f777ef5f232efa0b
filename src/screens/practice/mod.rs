//! The practice screen: the board before a mistake, with the answer hidden.

mod view;

use std::sync::Arc;

use super::prelude::*;
use super::reviewing::Reviewing;
use crate::coach::{Drill, Grade, Habit, Hint, Verdict};
use crate::session::{League, counting};

type Cmd = Command<Practice>;

const fn answering(way: &Action, does: &'static str) -> Cmd {
    Cmd::toward(way, does, Practice::try_answer).in_bar("your move", 2).when(Practice::fits)
}

static TABLES: &[Table<Practice>] = &[
    Table(
        |practice| practice.drill().is_some() && practice.ending.is_none(),
        &[
            &answering(&LEFT, "try left"),
            &answering(&UP, "try up"),
            &answering(&DOWN, "try down"),
            &answering(&RIGHT, "try right"),
            &Cmd::new("answer", &[Char(' ')], "see the answer", Practice::give_up)
                .in_bar("answer", 0),
            &Cmd::new("skip", &[Key::Tab], "skip this one", Practice::next_drill).in_bar("skip", 4),
        ],
    ),
    Table(
        |_| true,
        &[
            &Cmd::new("next", &[Key::Enter, Key::Tab, Char(' ')], "go on", Practice::next_drill)
                .when(|it, _| it.ending.is_some())
                .in_bar("next", 0),
            &Cmd::new("resume", &[Char('p')], "play on from here", Practice::play_on)
                .when(|it, _| it.drill().is_some())
                .in_bar("play on", 5),
            &Cmd::new("again", &[Key::Enter], "another round", Practice::again)
                .when(|it, _| it.is_done() && it.count() > 0)
                .in_bar("again", 2),
            &Cmd::back(),
        ],
    ),
];

/// Where the positions come from.
#[derive(Debug)]
enum Pool {
    Game(Box<Reviewing>),
    Recent(League, Option<Habit>, Ticket<Vec<Drill>>),
}

impl Pool {
    fn recent(cx: &mut Context, league: League, habit: Option<Habit>) -> Self {
        let judge = cx.config.judge;
        Self::Recent(
            league,
            habit,
            cx.ask(|stub| Effect::Read(Reading::Drills(league, habit, judge, stub))),
        )
    }

    /// Those of a game, once its review is whole.
    fn drills(&self) -> Option<Vec<Drill>> {
        let Self::Game(reviewing) = self else { return None };
        let (game, review) = (reviewing.file.game(), &reviewing.review);
        let drill = |&at: &usize| {
            Drill::in_game(
                game.position_after(at).board,
                game.rules().spawn(),
                at,
                &review.verdicts()[at],
            )
        };
        reviewing.conclusion.as_ref().map(|_| review.mistakes().iter().map(drill).collect())
    }
}

/// How the player came by the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    Found(Direction),
    Shown,
}

#[derive(Debug)]
pub(crate) struct Practice {
    pool: Pool,
    /// `None` while they are being found.
    drills: Option<Vec<Drill>>,
    at: usize,
    /// The wrong moves tried on this board, the latest last.
    wrong: Vec<Verdict>,
    ending: Option<Ending>,
    right_at_once: usize,
}

impl Practice {
    fn new(pool: Pool) -> Self {
        Self {
            drills: pool.drills(),
            pool,
            at: 0,
            wrong: Vec::new(),
            ending: None,
            right_at_once: 0,
        }
    }

    pub(crate) fn open_own(cx: &mut Context) {
        let file = cx.own_game_for_review();
        Self::open_game(cx, file);
    }

    pub(crate) fn open_game(cx: &mut Context, file: Arc<GameFile>) {
        let pool = Pool::Game(Box::new(Reviewing::start(file, cx)));
        cx.open(Self::new(pool));
    }

    pub(crate) fn open_recent(cx: &mut Context, league: League, habit: Option<Habit>) {
        let pool = Pool::recent(cx, league, habit);
        cx.open(Self::new(pool));
    }

    fn drill(&self) -> Option<&Drill> {
        self.drills.as_ref()?.get(self.at)
    }

    fn count(&self) -> usize {
        self.drills.as_ref().map_or(0, Vec::len)
    }

    fn is_done(&self) -> bool {
        self.drills.is_some() && self.drill().is_none()
    }

    /// `Practice: 2 of 4`
    fn title(&self) -> String {
        self.drill()
            .map_or("Practice".into(), |_| format!("Practice: {} of {}", self.at + 1, self.count()))
    }

    /// The best move and what speaks for it, once the player may know.
    fn solution(&self) -> Option<Hint> {
        let drill = self.drill().filter(|_| self.ending.is_some())?;
        let tried = self.wrong.last().map(|wrong| wrong.played);
        Some(Hint::explaining(&drill.board, drill.puzzle.spawn, drill.appraisal, tried))
    }

    /// What the player is asked or told now.
    fn message(&self) -> String {
        if self.drill().is_none() {
            return self.closing_message();
        }
        match (self.solution(), self.ending, self.wrong.last()) {
            (Some(hint), Some(Ending::Found(found)), _) if found != hint.appraisal.best => {
                format!(
                    "Yes, {} is about as good as {}, the best.",
                    found.name(),
                    hint.appraisal.best.name()
                )
            }
            (Some(hint), Some(Ending::Found(_)), _) => format!("Yes! {}.", hint.in_words()),
            (Some(hint), ..) => format!("{}.", hint.in_words()),
            (None, _, Some(wrong)) => match wrong.reason {
                Some(_) => format!("No: {}. Try again.", wrong.in_words()),
                // The usual words would name the answer.
                None => format!(
                    "No: {} gives up {} of your chance. Try again.",
                    wrong.played.name(),
                    counted(points(wrong.loss()), "point")
                ),
            },
            (None, _, None) => match self.drill().and_then(|drill| drill.index) {
                Some(index) => format!(
                    "You went wrong here, at move {}. Find a better move.",
                    grouped(index + 1)
                ),
                None => {
                    "A mistake from one of your games, turned around. Find a better move.".into()
                }
            },
        }
    }

    fn closing_message(&self) -> String {
        match (&self.drills, &self.pool) {
            (None, _) => "Looking for your mistakes…".into(),
            (Some(drills), Pool::Game(_)) if drills.is_empty() => {
                "This game has no mistakes to practise. The list of games has those of earlier ones.".into()
            }
            (Some(drills), _) if drills.is_empty() => {
                "Nothing to practise: no mistake is left that you have not got right.".into()
            }
            (Some(drills), _) if self.right_at_once == drills.len() => {
                format!("You found {0} of {0} at the first try. Well done!", drills.len())
            }
            (Some(drills), _) => {
                format!("You found {} of {} at the first try.", self.right_at_once, drills.len())
            }
        }
    }

    fn again(&mut self, cx: &mut Context) {
        if let Pool::Recent(league, habit, _) = self.pool {
            self.pool = Pool::recent(cx, league, habit);
        }
        (self.drills, self.at, self.right_at_once) = (self.pool.drills(), 0, 0);
    }

    fn try_answer(&mut self, cx: &mut Context, direction: Direction) {
        let Some(drill) = self.drill() else { return };
        let Some(verdict) =
            Verdict::new(&drill.board, drill.puzzle.spawn, direction, drill.appraisal)
        else {
            return cx.remark(format!("{} changes nothing", direction.name()));
        };
        let is_right = verdict.grade() <= Grade::Good;
        self.count_first_try(cx, is_right);
        if is_right {
            self.ending = Some(Ending::Found(direction));
        } else {
            self.wrong.retain(|earlier| earlier.played != direction);
            self.wrong.push(verdict);
        }
    }

    fn give_up(&mut self, cx: &mut Context) {
        self.count_first_try(cx, false);
        self.ending = Some(Ending::Shown);
    }

    fn count_first_try(&mut self, cx: &mut Context, is_right: bool) {
        if let Some(drill) = self.drill().filter(|_| self.wrong.is_empty()) {
            cx.effects.push(Effect::NotePractice(drill.puzzle, is_right));
            self.right_at_once += usize::from(is_right);
        }
    }

    fn next_drill(&mut self, _: &mut Context) {
        (self.at, self.wrong, self.ending) = (self.at + 1, Vec::new(), None);
    }

    fn play_on(&mut self, cx: &mut Context) {
        let Some(drill) = self.drill() else { return };
        cx.open_game(match (&self.pool, drill.index) {
            (Pool::Game(game), Some(index)) => {
                Request::Start(Box::new(counting::branch(&game.file, index)))
            }
            _ => Request::FromBoard(drill.board, drill.puzzle.spawn),
        });
    }
}

impl Screen for Practice {
    fn tables() -> &'static [Table<Self>] {
        TABLES
    }

    fn topic(&self) -> Topic {
        Topic("Keys of practice", Subject::Coach)
    }

    fn draw(&self, _: &Context, page: &mut Page) -> Places {
        view::draw(self, page)
    }

    fn words(&self, _: &Context) -> String {
        let Some(drill) = self.drill() else {
            return format!("{}\nType back.", self.message());
        };
        match self.solution() {
            Some(hint) => format!(
                "{}\n{}\nType next.",
                self.message(),
                narration::of_chances(&hint.appraisal)
            ),
            None if !self.wrong.is_empty() => self.message(),
            None => format!(
                "{}.\n{}\n{} Or type answer, skip or back.",
                self.title(),
                narration::of_board(&drill.board),
                self.message()
            ),
        }
    }

    fn board(&self, _: &Context) -> Option<Board> {
        self.drill().map(|drill| drill.board)
    }

    fn hear(&mut self, answer: &mut Answer, cx: &mut Context) {
        let found = match &mut self.pool {
            Pool::Game(reviewing) => {
                reviewing.hear(answer, cx).then(|| self.pool.drills()).flatten()
            }
            Pool::Recent(.., ticket) => answer.redeem(&*ticket),
        };
        self.drills = self.drills.take().or(found);
    }
}

#[cfg(test)]
mod tests;
