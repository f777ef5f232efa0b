//! The conclusion of a review: the mistakes worth showing, how the game was lost, and what to learn next.

use std::ops::Range;

use super::{Focus, Grade, Lessons, Review, Verdict, Voice};
use crate::game::engine::{Game, Rules};
use crate::game::text::{counted, grouped};

/// Mistakes this near each other are one crisis.
const CRISIS: usize = 8;
const MOST_MOMENTS: usize = 4;
/// A game that is open and has gone on for fewer moves since its last goal is still about that one.
const SHORTEST_RUN: usize = 100;
/// A player who has won back this share of a loss has recovered.
const RECOVERED: f64 = 0.75;
/// A mistake has lost the game only if it took this share of the chance that there was.
const DECISIVE: f64 = 0.25;
/// A goal with a smaller chance was not the player's to lose.
const WITHIN_REACH: f64 = 0.2;
/// The last fall begins at the highest chance within so many moves of the end.
const LONGEST_FALL: usize = 40;

/// A review's one sentence, and the moves that it points to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Conclusion {
    pub sentence: String,
    /// The costliest mistake of each crisis on the way to the last goal, in order, counted from 0.
    pub moments: Vec<usize>,
    /// The moment from which the game did not recover, for a player who keeps the lessons.
    pub cause: Option<usize>,
    /// The move to show first: one that misses the focus, the cause, or else the costliest moment.
    pub opening: Option<usize>,
    /// The moves in which the game was lost.
    pub fall: Option<Range<usize>>,
    pub focus: Option<Focus>,
}

impl Conclusion {
    /// For a game whose review is whole.
    pub fn of(game: &Game, review: &Review) -> Self {
        let verdicts = review.verdicts();
        let Some(last) = verdicts.len().checked_sub(1) else {
            return Self { sentence: "There is no move to judge yet.".into(), ..Self::default() };
        };
        let mut run = review.run_around(last);
        if !game.is_over() && run.len() < SHORTEST_RUN && run.start > 0 {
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
        // A move that ran a risk which its reason names answers for the tile that came.
        let damage = |index: &usize| {
            let verdict = &verdicts[*index];
            verdict.loss()
                - verdict
                    .luck
                    .filter(|_| verdict.breaks_a_rule_or_has_a_flaw())
                    .unwrap_or(0.0)
                    .min(0.0)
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
        let first = cause.or(example.filter(|index| mistakes.contains(index)));
        let mut moments = moments_among(&mistakes, first, verdicts);
        let (opening, count) = (example.or(moments.first().copied()), moments.len());
        moments.sort_unstable();
        let fall = decisive.or(peak).filter(|_| is_lost).map(|start| start..last + 1);

        let was_near = decisive.or(peak).is_some_and(|index| height(&index) >= WITHIN_REACH);
        let stake = if was_near && !review.is_rough() {
            format!("your chance of {goal}")
        } else {
            "the game".into()
        };
        let named = |index: usize| format!("move {}", grouped(index + 1));
        let sentence = match (cause, &fall, opening) {
            _ if let Some(focus) = &focus => focus.text.clone(),
            (Some(cause), ..) if cause == last => {
                format!("Your mistake at {} ended the game, on the way to {goal}.", named(cause))
            }
            (Some(cause), ..) => format!(
                "Your mistake at {} cut your chance of {goal}: you never recovered.",
                named(cause)
            ),
            (None, Some(fall), _) => match worst_tile(verdicts, fall.clone()) {
                Some(index) => format!("Bad luck took {stake}, worst after {}.", named(index)),
                None if verdicts[fall.clone()].iter().all(|it| it.loss() == 0.0) => {
                    format!("You played as the hint would at the end, and {goal} was still lost.")
                }
                None if fall.len() == 1 => format!("Your last move lost {stake}."),
                None => format!("Small slips from {} on lost {stake}.", named(fall.start)),
            },
            (None, None, Some(worst)) if is_made => {
                format!("You made {goal}, in spite of a mistake at {}.", named(worst))
            }
            (None, None, Some(worst)) => format!(
                "{} to look at on the way to {goal}. The costliest is {}.",
                counted(count, "mistake"),
                named(worst)
            ),
            (None, None, None) if is_made => format!("You made {goal} with no mistake."),
            (None, None, None) => format!("No mistakes so far on the way to {goal}."),
        };
        Self { sentence, moments, cause, opening, fall, focus }
    }

    /// The sentence, and the lesson to learn next on a line of its own.
    pub(crate) fn takeaway(&self, voice: Voice) -> String {
        let lesson =
            self.focus.as_ref().map(|focus| format!("\nLearn next: {}.", focus.lesson.in_words()));
        format!("{}{}", voice.tell(&self.sentence), lesson.unwrap_or_default())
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

/// From mistakes in order of cost, beginning with `first` or else the costliest. Of the others,
/// only those that can be explained are worth a stop.
fn moments_among(mistakes: &[usize], first: Option<usize>, verdicts: &[Verdict]) -> Vec<usize> {
    let mut moments: Vec<usize> = Vec::new();
    let explained =
        mistakes.iter().copied().filter(|&index| verdicts[index].misses_a_lesson_or_has_a_flaw());
    for index in first.or(mistakes.first().copied()).into_iter().chain(explained) {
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
    fall.filter(|&index| verdicts[index].better().is_none())
        .min_by(|one, other| luck(one).total_cmp(&luck(other)))
        .filter(|index| taken >= lost && luck(index) < 0.0)
}
