//! What the review says, on the screen and in line mode.

use super::ReviewPage;
use crate::app::kit::narration;
use crate::game::catalogue::{key, t};
use crate::game::text::grouped;

/// One thought on the move in view, or on the game at its end, in wordings that get shorter.
pub(super) fn thought(screen: &ReviewPage) -> Vec<String> {
    let (job, voice) = (&screen.review_job, screen.voice());
    let Some(conclusion) = &job.conclusion else {
        let progress = t!("reviewing", percent = job.review.progress().unwrap_or(100));
        return vec![
            screen
                .explanation
                .filter(|_| screen.has_navigated)
                .map_or(progress, |it| it.in_words()),
        ];
    };
    let (Some(verdict), Some(explanation)) = (screen.verdict(), screen.explanation) else {
        return vec![played(screen).unwrap_or_else(|| conclusion.sentence(voice))];
    };
    let reasons = [explanation.in_words(), explanation.warning()];
    let is_costliest = conclusion.moments.contains(&screen.at)
        && job.review.counted().all(|(_, other)| other.loss() <= verdict.loss());
    let with_its_cost = |reason: &String| {
        let (number, reason) = (grouped(screen.at + 1), reason.as_str());
        if conclusion.cause == Some(screen.at) && !screen.game().is_won() {
            Some(t!("move-lost-the-game", number = number, reason = reason))
        } else {
            is_costliest.then(|| t!("move-cost-most", number = number, reason = reason))
        }
    };
    reasons.iter().filter_map(with_its_cost).chain(reasons.clone()).collect()
}

fn played(screen: &ReviewPage) -> Option<String> {
    let (verdict, voice) = (screen.verdict()?, screen.voice().name());
    Some(t!("played", voice = voice, key = key(verdict.played), word = verdict.in_a_word()))
}

pub(super) fn describe(screen: &ReviewPage) -> String {
    let (job, mut lines) = (&screen.review_job, Vec::new());
    // The conclusion is told on arrival, and not again at each step.
    if let Some(conclusion) =
        job.conclusion.as_ref().filter(|it| screen.at == it.opening.unwrap_or(screen.length()))
    {
        lines.push(conclusion.sentence(screen.voice()));
        lines.extend(job.review.is_rough().then(|| t!("review-is-rough")));
    }
    let (board, count) = (narration::of_board(&screen.position.board), grouped(screen.length()));
    let Some(verdict) = screen.verdict() else {
        lines.extend([
            t!("spoken-review-end", count = count),
            board,
            t!("spoken-review-end", "prompt"),
        ]);
        return lines.join("\n");
    };
    lines.push(t!("spoken-review-move", number = grouped(screen.at + 1), count = count));
    lines.extend(screen.place_among_moments());
    lines.push(board);
    lines.extend(played(screen));
    lines.extend(narration::of_chances(&verdict.evaluation));
    lines.extend(screen.explanation.map(|it| it.in_words()));
    lines.push(match screen.better() {
        Some(_) => t!("spoken-review-move", "prompt-with-better"),
        None => t!("spoken-review-move", "prompt"),
    });
    lines.join("\n")
}
