//! What a review comes to: the moves worth a look, how the game was lost, and what to learn from it.

use std::ops::Range;

use super::{Grade, Lesson, Review, Verdict};
use crate::game::engine::Game;
use crate::game::text::{counted, grouped};

/// Mistakes this near each other are one crisis.
const CRISIS: usize = 8;
const MOST_MOMENTS: usize = 4;
/// With fewer, a mistake that has any why will do.
const FEW_MOMENTS: usize = 2;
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Conclusion {
    pub sentence: String,
    /// The costliest mistake of each crisis on the way to the last goal, in order, counted from 0.
    pub moments: Vec<usize>,
    /// The moment from which the game did not recover.
    pub cause: Option<usize>,
    /// The cause, a smaller risk that the tiles punished, or else the costliest moment.
    pub opening: Option<usize>,
    /// The moves in which the game was lost.
    pub fall: Option<Range<usize>>,
    /// The lesson that cost most.
    pub lesson: Option<Lesson>,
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

        let goal = verdicts[run.start].appraisal.goal;
        let is_made = game.board().largest_value() >= goal;
        let is_lost = game.is_over() && !is_made;
        let height = |index: &usize| verdicts[*index].appraisal.chance();
        let peak = (last.saturating_sub(LONGEST_FALL).max(run.start)..=last)
            .max_by(|a, b| height(a).total_cmp(&height(b)));
        // A move that ran a risk which the why names answers for the tile that came.
        let damage = |index: &usize| {
            let verdict = &verdicts[*index];
            verdict.loss()
                - verdict.luck.filter(|_| verdict.has_a_firm_why()).unwrap_or(0.0).min(0.0)
        };
        let is_decisive = |index: &usize| {
            let at_stake = peak.as_ref().map_or(0.0, height).max(height(index));
            is_lost && damage(index) >= DECISIVE * at_stake && !has_recovered(verdicts, *index)
        };
        let risks = own()
            .filter(|(_, it)| it.grade() == Grade::Inaccuracy && it.has_a_firm_why())
            .map(|it| it.0);
        let decisive = mistakes
            .iter()
            .copied()
            .chain(risks)
            .filter(is_decisive)
            .max_by(|a, b| damage(a).total_cmp(&damage(b)));
        let cause = decisive.filter(|index| mistakes.contains(index));
        let mut moments = moments_among(&mistakes, cause, verdicts);
        let (opening, count) = (decisive.or(moments.first().copied()), moments.len());
        moments.sort_unstable();

        let fall = decisive.or(peak).filter(|_| is_lost).map(|start| start..last + 1);

        let cost = |lesson: Lesson| {
            own()
                .filter(|(_, it)| it.lesson == Some(lesson) && it.grade() > Grade::Good)
                .map(|(_, it)| it.loss())
                .sum::<f64>()
        };
        let costliest = Lesson::ALL
            .into_iter()
            .filter(|&it| cost(it) > 0.0)
            .max_by(|a, b| cost(*a).total_cmp(&cost(*b)));
        let lesson = decisive.and_then(|index| verdicts[index].lesson).or(costliest);

        let was_near = decisive.or(peak).is_some_and(|index| height(&index) >= WITHIN_REACH);
        let stake = if was_near { format!("your chance of {goal}") } else { "the game".into() };
        let named = |index: usize| format!("move {}", grouped(index + 1));
        let sentence = match (decisive, &fall, opening) {
            (Some(risk), ..) if cause.is_none() => {
                format!("A small risk at {} lost {stake}: the wrong tile came.", named(risk))
            }
            (Some(cause), ..) if cause == last => {
                format!("Your mistake at {} ended the game, on the way to {goal}.", named(cause))
            }
            (Some(cause), ..) => {
                format!(
                    "Your mistake at {} cut your chance of {goal}: you never recovered.",
                    named(cause)
                )
            }
            (None, Some(fall), _) => match worst_tile(verdicts, fall.clone()) {
                Some(index) => {
                    format!("Bad luck took {stake}, worst after {}.", named(index))
                }
                None if verdicts[fall.clone()].iter().all(|it| it.loss() == 0.0) => {
                    format!("No better move would have saved {goal} at the end.")
                }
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
        Self { sentence, moments, cause, opening, fall, lesson }
    }

    /// Whether the sentence names the move that the review opens on.
    pub fn is_about_its_opening(&self) -> bool {
        self.fall.as_ref().is_none_or(|fall| Some(fall.start) == self.opening)
    }

    /// For a narrow box: the lesson, or else the sentence.
    pub fn in_brief(&self) -> String {
        self.lesson.map_or(self.sentence.clone(), |lesson| lesson.in_words() + ".")
    }

    /// The sentence, and the lesson on a line of its own.
    pub fn takeaway(&self) -> String {
        let lesson = self.lesson.map(|lesson| format!("\n{}.", lesson.in_words()));
        format!("{}{}", self.sentence, lesson.unwrap_or_default())
    }
}

/// From mistakes in order of cost. The cause, or else the costliest, comes first.
fn moments_among(mistakes: &[usize], cause: Option<usize>, verdicts: &[Verdict]) -> Vec<usize> {
    let mut moments: Vec<usize> = Vec::new();
    // One that a firm fact explains teaches more, and the judge is less often wrong about it.
    let costliest = mistakes.first().copied();
    let explained = mistakes.iter().copied().filter(|&index| verdicts[index].has_a_firm_why());
    let others = mistakes.iter().copied().filter(|&index| verdicts[index].flaw().is_some());
    let wanted =
        cause.or(costliest).into_iter().chain(explained).map(|index| (index, MOST_MOMENTS));
    for (index, most) in wanted.chain(others.map(|index| (index, FEW_MOMENTS))) {
        if moments.len() < most && moments.iter().all(|other| other.abs_diff(index) > CRISIS) {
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
    fall.min_by(|one, other| luck(one).total_cmp(&luck(other)))
        .filter(|_| taken >= lost && taken > 0.0)
}
