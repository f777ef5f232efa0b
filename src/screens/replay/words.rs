//! The replay screen in line mode.

use super::Replay;
use crate::coach::Grade;
use crate::screens::prelude::*;
use crate::screens::reviewing::Reviewing;

pub(super) fn describe(replay: &Replay) -> String {
    let Reviewing { review, conclusion, .. } = &replay.reviewing;
    let mut lines = Vec::new();
    // The conclusion is told on arrival, and not again at each step.
    if let Some(conclusion) = conclusion.as_ref().filter(|conclusion| {
        replay.at == conclusion.costliest.unwrap_or(replay.length()) && !replay.shows_better
    }) {
        lines.push(conclusion.sentence.clone());
        lines.extend(conclusion.blame.map(|blame| capitalised(&blame.in_words()) + "."));
        lines.extend(review.accuracy_in_words().map(|words| words + "."));
        lines.extend(review.is_rough().then(|| "The grades are rough on this size.".into()));
    }
    let (board, moves) = (replay.position.board, grouped(replay.length()));
    let Some(verdict) = review.verdicts().get(replay.at) else {
        lines.extend([
            format!("The end, after move {moves}."),
            narration::of_board(&board),
            "Type previous, before, resume or back.".into(),
        ]);
        return lines.join("\n");
    };
    let best = verdict.appraisal.best;
    if let Some((_, after)) = replay.better().filter(|_| replay.shows_better) {
        return format!("After {}, the better move:\n{}", best.name(), narration::of_board(&after));
    }
    let mistake = review.mistakes().iter().position(|&at| at == replay.at);
    let place = mistake.map(|at| format!(" Mistake {} of {}.", at + 1, review.mistakes().len()));
    lines.push(format!(
        "Before move {} of {moves}.{}",
        grouped(replay.at + 1),
        place.unwrap_or_default()
    ));
    lines.push(narration::of_board(&board));
    lines.push(format!("{}. Chance {}%.", verdict.in_words(), points(verdict.chance())));
    if verdict.grade() > Grade::Good {
        let grade = capitalised(verdict.own_grade().name());
        lines.push(format!(
            "{grade}: {} was better, with {}%.",
            best.name(),
            points(verdict.appraisal.chance())
        ));
    }
    lines.extend(verdict.footnote().map(|note| format!("{note}.")));
    lines.push("Type next or previous for the mistakes, or back.".into());
    lines.join("\n")
}
