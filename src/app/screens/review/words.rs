//! The review screen in line mode.

use super::ReviewPage;
use crate::app::kit::prelude::*;
use crate::coach::Cells;

pub(super) fn describe(screen: &ReviewPage) -> String {
    let (conclusion, mut lines) = (screen.reviewing.conclusion.as_ref(), Vec::new());
    // The conclusion is told on arrival, and not again at each step.
    if let Some(conclusion) =
        conclusion.filter(|it| screen.at == it.opening.unwrap_or(screen.length()))
    {
        lines.push(conclusion.sentence.clone());
        lines.extend(
            screen.reviewing.review.is_rough().then(|| "The grades are rough on this size.".into()),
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
    lines.push(format!("You played {}: {}.", verdict.played.name(), verdict.grade().name()));
    lines.push(narration::of_chances(&verdict.appraisal));
    let teaching = screen.teaching.as_ref();
    lines.extend(teaching.map(|it| it.explanation.whole(Cells::Named) + "."));
    let line = teaching.and_then(|it| it.line.as_ref());
    lines.extend(
        line.map(|line| {
            format!("The better moves, with tiles that could come: {}.", line.in_words())
        }),
    );
    lines.extend(verdict.advice(&screen.position.board).map(|advice| advice + "."));
    let better = if line.is_some() { "better to step through those moves, " } else { "" };
    lines.push(format!("Type {better}next or previous for the mistakes, or back."));
    lines.join("\n")
}
