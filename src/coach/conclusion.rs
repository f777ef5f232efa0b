//! What a review comes to: how the game was lost or nearly lost, and what to learn from it.

use super::{DANGER, Review, Verdict, points};
use crate::engine::Game;
use crate::text::{counted, grouped};

/// A fall is measured from the highest chance within so many moves before its low point.
const LONGEST_FALL: usize = 100;
/// A player has recovered from a mistake on coming this near the chance before it.
const RECOVERED: f64 = 0.02;

#[derive(Clone, Debug, PartialEq)]
pub struct Conclusion {
    pub sentence: String,
    /// The costliest mistake, counted from 0.
    pub costliest: Option<usize>,
    /// The points of the game's fall, shared out; `None` if it never fell, or luck is not known.
    pub blame: Option<Blame>,
    pub lesson: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blame {
    pub tiles: u64,
    pub moves: u64,
}

impl Blame {
    /// Chance comes back between setbacks, so their sums can pass 100. The fall is shared in
    /// proportion to them.
    fn of(fall: &[Verdict], depth: f64) -> Option<Self> {
        let tiles = (-fall.iter().map(|verdict| verdict.luck).sum::<Option<f64>>()?).max(0.0);
        let moves: f64 = fall.iter().filter(|verdict| verdict.counted).map(Verdict::loss).sum();
        let share = points(depth * tiles / (tiles + moves)).min(points(depth));
        (tiles + moves > 0.0 && points(depth) > 0)
            .then(|| Self { tiles: share, moves: points(depth) - share })
    }

    pub fn in_words(self) -> String {
        format!("the tiles cost you {}, your moves {}", counted(self.tiles, "point"), self.moves)
    }
}

impl Conclusion {
    /// The conclusion of a game whose review is whole.
    pub fn of(game: &Game, review: &Review) -> Self {
        let verdicts = review.verdicts();
        let chance = |index: &usize| verdicts[*index].chance();
        let lowest = (0..verdicts.len()).min_by(|one, other| chance(one).total_cmp(&chance(other)));
        let Some(lowest) = lowest else {
            let sentence = String::from("There is no move to judge yet.");
            return Self { lesson: sentence.clone(), sentence, costliest: None, blame: None };
        };
        let costliest = review.costliest(|_| true);
        let fatal = review.costliest(|index| game.is_over() && !has_recovered(verdicts, index));
        let (end, floor) =
            if game.is_over() { (verdicts.len() - 1, 0.0) } else { (lowest, chance(&lowest)) };
        let height = |index: &usize| verdicts[*index].appraisal.chance();
        let peak =
            (end.saturating_sub(LONGEST_FALL)..=end).max_by(|a, b| height(a).total_cmp(&height(b)));
        let start = peak.into_iter().chain(fatal).min().unwrap_or(end);
        let blame =
            Blame::of(&verdicts[start..=end], height(&start) - floor).filter(|_| floor < DANGER);

        let cause = match blame {
            Some(Blame { tiles, moves }) if tiles > moves => " to bad tiles",
            Some(_) => " to small slips",
            None => "",
        };
        let lost = if game.is_won() { "Won, then lost" } else { "Lost" };
        let named = |index: usize| format!("move {}", grouped(index + 1));
        let told = |index: usize| format!("{}: {}", named(index), verdicts[index].in_words());
        let sentence = match (costliest, fatal) {
            (Some(worst), Some(fatal)) if worst != fatal => {
                format!("You recovered from {}, but never from {}.", named(worst), named(fatal))
            }
            (_, Some(fatal)) if fatal == end => format!("{lost} at {}.", told(fatal)),
            (_, Some(fatal)) => format!("{lost} from {}.", told(fatal)),
            (Some(worst), None) if game.is_over() => {
                format!("You recovered from {}, and later lost{cause}.", named(worst))
            }
            (None, None) if game.is_over() => format!("{lost}{cause}, with no big mistake."),
            (Some(worst), None) if chance(&worst) < DANGER => {
                format!("Nearly lost at {}.", told(worst))
            }
            (Some(worst), None) => format!("The costliest was {}.", told(worst)),
            (None, None) if floor < DANGER => {
                format!("Nearly lost{cause} at {}, with no big mistake.", named(end))
            }
            (None, None) => "No mistakes, and never in real danger.".into(),
        };
        let lesson = match costliest.map(|worst| (worst, verdicts[worst].reason)) {
            Some((worst, Some(reason))) => {
                format!("{} See {}.", reason.habit().advice(), named(worst))
            }
            Some((worst, None)) => format!("Look again at {}.", told(worst)),
            None if blame.is_some_and(|blame| blame.tiles > blame.moves) => {
                "No big mistake: the tiles were against you.".into()
            }
            None => "No big mistake. Slow down when the board fills.".into(),
        };
        Self { sentence, costliest, blame, lesson }
    }
}

fn has_recovered(verdicts: &[Verdict], mistake: usize) -> bool {
    let before = verdicts[mistake].appraisal.chance();
    verdicts[mistake + 1..].iter().any(|later| later.chance() >= before - RECOVERED)
}
