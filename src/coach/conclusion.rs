//! The conclusion of a review: the mistakes worth showing, how the game was lost, and what to learn next.

use std::ops::Range;

use super::{Focus, Grade, Habits, Lessons, Review, Verdict, Voice};
use crate::game::catalogue::t;
use crate::game::engine::{Game, Rules};
use crate::game::text::grouped;

/// Mistakes this near each other are one crisis.
const CRISIS: usize = 8;
const MOST_MOMENTS: usize = 4;
/// A game that is open and has gone on for fewer moves since its last goal is still about that one.
const SHORTEST_RUN: usize = 100;
/// A player who has won back this share of a loss has recovered.
const RECOVERED: f64 = 0.75;
/// A mistake has lost the game only if it took this share of the chance that there was.
const DECISIVE: f64 = 0.25;
/// A mistake that shows the focus comes before the costliest, if it cost this share of that one.
const WEIGHTY: f64 = 0.5;
/// The last fall begins at the highest chance within so many moves of the end.
const LONGEST_FALL: usize = 40;

/// How a game went, on the way to its last goal. A number is a move's, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Story {
    #[default]
    NoMoves,
    EndedBy(usize),
    LostBy(usize),
    BadLuckAfter(usize),
    LostWithoutFault,
    LostByTheLastMove,
    SlipsFrom(usize),
    MadeDespite(usize),
    Made,
    /// The costliest.
    Mistakes(usize),
    NoMistakes,
}

/// A review's one sentence, and the moves that it points to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Conclusion {
    story: Story,
    goal: u64,
    /// The costliest mistake of each crisis on the way to the last goal, in order, counted from 0.
    pub moments: Vec<usize>,
    /// The moment from which the game did not recover, for a player who keeps the lessons.
    pub cause: Option<usize>,
    /// The move to show first: the cause, or else the costliest mistake, if possible one that shows the focus.
    pub opening: Option<usize>,
    pub focus: Option<Focus>,
}

/// What is kept of a review in the cache.
#[derive(Clone, Debug, Default, PartialEq, serde::Deserialize, serde::Serialize)]
pub(crate) struct ReviewSummary {
    pub mistakes: usize,
    pub moments: Vec<usize>,
    pub habits: Habits,
    pub focus: Option<Focus>,
}

impl ReviewSummary {
    pub(crate) fn of(game: &Game, review: &Review) -> Self {
        let Conclusion { moments, focus, .. } = Conclusion::of(game, review);
        let mistakes = review.counted().filter(|(_, it)| it.grade() >= Grade::Mistake).count();
        Self { mistakes, moments, habits: review.habits(), focus }
    }
}

impl Conclusion {
    /// For a game whose review is whole.
    pub fn of(game: &Game, review: &Review) -> Self {
        let verdicts = review.verdicts();
        let Some(last) = verdicts.len().checked_sub(1) else {
            return Self::default();
        };
        let mut run = review.run_around(last);
        let ceiling = game.rules().largest_tile().max(game.board().largest_value());
        let is_impossible = verdicts[last].evaluation.goal > ceiling;
        let has_barely_begun = !game.is_over() && run.len() < SHORTEST_RUN;
        if (is_impossible || has_barely_begun) && run.start > 0 {
            run = review.run_around(run.start - 1);
        }
        let own = || review.counted().filter(|(index, _)| run.contains(index));
        let by_loss =
            |one: &usize, other: &usize| verdicts[*other].loss().total_cmp(&verdicts[*one].loss());
        let mut mistakes: Vec<usize> =
            own().filter(|(_, it)| it.grade() >= Grade::Mistake).map(|it| it.0).collect();
        mistakes.sort_by(by_loss);

        let goal = verdicts[run.start].evaluation.goal;
        let is_made = game.board().largest_value() >= goal;
        let is_lost = game.is_over() && !is_made;
        let height = |index: &usize| verdicts[*index].evaluation.chance();
        let peak = (last.saturating_sub(LONGEST_FALL).max(run.start)..=last)
            .max_by(|a, b| height(a).total_cmp(&height(b)));
        // A move that ran a plain risk answers for the tile that came.
        let damage = |index: &usize| {
            let verdict = &verdicts[*index];
            verdict.loss() - verdict.luck.filter(|_| verdict.takes_a_risk()).unwrap_or(0.0).min(0.0)
        };
        let is_decisive = |index: &usize| {
            let at_stake = peak.as_ref().map_or(0.0, height).max(height(index));
            is_lost && damage(index) >= DECISIVE * at_stake && !has_recovered(verdicts, *index)
        };
        let focus = focus_of(game, review);
        let decisive = mistakes
            .iter()
            .copied()
            .filter(is_decisive)
            .max_by(|a, b| damage(a).total_cmp(&damage(b)));
        let cause = decisive.filter(|_| focus.is_none());
        let misses = review.counted().filter(|(_, it)| {
            focus.as_ref().is_some_and(|focus| it.missed() == Some(focus.lesson))
        });
        let example = misses.map(|it| it.0).min_by(by_loss);
        let most = mistakes.first().map_or(0.0, |&index| verdicts[index].loss());
        let is_weighty =
            |index: &usize| mistakes.contains(index) && verdicts[*index].loss() >= WEIGHTY * most;
        let first = cause.or(example.filter(is_weighty));
        let mut moments = moments_among(&mistakes, first);
        let opening = moments.first().copied().or(example);
        moments.sort_unstable();
        let fall = decisive.or(peak).filter(|_| is_lost).map(|start| start..last + 1);

        let story = match (cause, &fall, opening) {
            (Some(cause), ..) if cause == last => Story::EndedBy(cause),
            (Some(cause), ..) => Story::LostBy(cause),
            (None, Some(fall), _) => match worst_tile(verdicts, fall.clone()) {
                Some(index) => Story::BadLuckAfter(index),
                None if verdicts[fall.clone()].iter().all(|it| it.loss() == 0.0) => {
                    Story::LostWithoutFault
                }
                None if fall.len() == 1 => Story::LostByTheLastMove,
                None => Story::SlipsFrom(fall.start),
            },
            (None, None, Some(worst)) if is_made => Story::MadeDespite(worst),
            (None, None, Some(worst)) => Story::Mistakes(worst),
            (None, None, None) if is_made => Story::Made,
            (None, None, None) => Story::NoMistakes,
        };
        Self { story, goal, moments, cause, opening, focus }
    }

    /// The focus, or else how the game went.
    pub fn sentence(&self, voice: Voice) -> String {
        if let Some(focus) = self.focus {
            return focus.in_words(voice);
        }
        let (goal, voice) = (self.goal, voice.name());
        let number = |index: usize| grouped(index + 1);
        match self.story {
            Story::NoMoves => t!("game-without-moves"),
            Story::EndedBy(at) => {
                t!("game-ended-by-mistake", number = number(at), goal = goal, voice = voice)
            }
            Story::LostBy(at) => {
                t!("game-lost-by-mistake", number = number(at), goal = goal, voice = voice)
            }
            Story::BadLuckAfter(at) => t!("game-lost-by-luck", number = number(at)),
            Story::LostWithoutFault => t!("game-lost-without-fault", goal = goal, voice = voice),
            Story::LostByTheLastMove => t!("game-lost-by-last-move", voice = voice),
            Story::SlipsFrom(at) => t!("game-lost-by-slips", number = number(at)),
            Story::MadeDespite(at) => {
                t!("game-made-despite-mistake", number = number(at), goal = goal, voice = voice)
            }
            Story::Made => t!("game-made", goal = goal, voice = voice),
            Story::Mistakes(at) => t!(
                "game-with-mistakes",
                count = self.moments.len(),
                number = number(at),
                goal = goal
            ),
            Story::NoMistakes => t!("game-without-mistakes", goal = goal),
        }
    }

    /// The sentence, and the lesson to learn next on a line of its own.
    pub(crate) fn takeaway(&self, voice: Voice) -> String {
        self.focus.map_or_else(|| self.sentence(voice), |focus| focus.takeaway(voice))
    }
}

/// A winner's own way of building is left alone, and whoever the expert judges is past the course.
fn focus_of(game: &Game, review: &Review) -> Option<Focus> {
    let is_in_the_course = review.verdicts().last()?.evaluation.has_lessons;
    let has_won = game.board().largest_value() >= Rules::default_target(game.board().size());
    review
        .habits()
        .focus(if has_won { Lessons::rules() } else { Lessons::ALL })
        .filter(|_| is_in_the_course)
}

/// From mistakes in order of cost, beginning with `first` or else the costliest.
fn moments_among(mistakes: &[usize], first: Option<usize>) -> Vec<usize> {
    let mut moments: Vec<usize> = Vec::new();
    for index in first.into_iter().chain(mistakes.iter().copied()) {
        if moments.len() < MOST_MOMENTS
            && moments.iter().all(|other| other.abs_diff(index) > CRISIS)
        {
            moments.push(index);
        }
    }
    moments
}

fn has_recovered(verdicts: &[Verdict], mistake: usize) -> bool {
    let enough = verdicts[mistake].chance() + RECOVERED * verdicts[mistake].loss();
    verdicts[mistake + 1..].iter().any(|later| later.chance() >= enough)
}

/// The move after which the worst tile came, if the tiles took more in a fall than the moves did.
fn worst_tile(verdicts: &[Verdict], fall: Range<usize>) -> Option<usize> {
    let luck = |index: &usize| verdicts[*index].luck.unwrap_or(0.0);
    let lost: f64 = verdicts[fall.clone()].iter().map(Verdict::loss).sum();
    let taken = -fall.clone().map(|index| luck(&index)).sum::<f64>();
    // A move that is blamed itself is not also called unlucky.
    fall.filter(|&index| !verdicts[index].is_flawed())
        .min_by(|one, other| luck(one).total_cmp(&luck(other)))
        .filter(|index| taken >= lost && luck(index) < 0.0)
}
