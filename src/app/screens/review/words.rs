//! The review screen in line mode.

use super::ReviewPage;
use crate::app::kit::narration;
use crate::coach::Explanation;
use crate::game::catalogue::{key, t};
use crate::game::text::grouped;

pub(super) fn describe(screen: &ReviewPage) -> String {
    let (conclusion, mut lines) = (screen.review_job.conclusion.as_ref(), Vec::new());
    // The conclusion is told on arrival, and not again at each step.
    if let Some(conclusion) =
        conclusion.filter(|it| screen.at == it.opening.unwrap_or(screen.length()))
    {
        lines.push(conclusion.sentence(screen.voice()));
        lines.extend(
            screen
                .review_job
                .review
                .is_rough()
                .then(|| "The grades are rough on this size.".into()),
        );
    }
    let (board, moves) = (narration::of_board(&screen.position.board), grouped(screen.length()));
    let Some(verdict) = screen.verdict() else {
        lines.extend([
            format!("The end, after move {moves}."),
            board,
            "Type previous, before, resume or back.".into(),
        ]);
        return lines.join("\n");
    };
    let place = screen.place_among_moments().map(|place| format!(" {place}."));
    lines.push(format!(
        "Before move {} of {moves}.{}",
        grouped(screen.at + 1),
        place.unwrap_or_default()
    ));
    lines.push(board);
    let voice = screen.voice().name();
    lines.push(t!("played", voice = voice, key = key(verdict.played), word = verdict.in_a_word()));
    lines.extend(narration::of_chances(&verdict.evaluation));
    let explanation = screen.explanation.as_ref();
    lines.extend(explanation.map(Explanation::in_words));
    lines.extend(
        explanation
            .and_then(|it| it.lesson)
            .map(|lesson| lesson.in_words(verdict.evaluation.lesson_check.home)),
    );
    let better =
        if screen.better().is_some() { "better to step through the better moves, " } else { "" };
    lines.push(format!("Type {better}next or previous for the mistakes, or back."));
    lines.join("\n")
}
