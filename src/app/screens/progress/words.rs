//! The page of statistics and progress in line mode.

use super::ProgressPage;
use crate::app::kit::Context;
use crate::coach::{Lesson, points};
use crate::game::text::{counted, grouped};

pub(super) fn describe(page: &ProgressPage, cx: &Context) -> String {
    let ((size, spawn), record) = (page.variant, cx.session.records().get(page.variant));
    let mut lines = vec![page.sentence()];
    if let Some((stats, _)) = page.stats.as_ref().filter(|it| it.0.games() > 0) {
        let (games, wins) = (counted(stats.games(), "game"), counted(stats.wins, "win"));
        let (best, mean) = (grouped(record.best), grouped(stats.mean().round() as u64));
        lines.push(format!(
            "Statistics of {size}×{size} with {spawn}: {games}, {wins}. Best {best}, average {mean}."
        ));
        let reached = stats.reached().map(|(tile, share)| format!("{tile} in {}%", points(share)));
        lines.push(format!("Tiles reached: {}.", reached.collect::<Vec<_>>().join(", ")));
    }
    lines.extend(record.in_words(page.stats.as_ref().map_or(0, |it| it.1)));
    for (number, lesson) in (1..).zip(Lesson::ALL) {
        let kept = page
            .progress
            .kept_over_time(lesson, 4)
            .into_iter()
            .flatten()
            .map(|it| format!("{}%", points(it)));
        let kept = Some(kept.collect::<Vec<_>>().join(", then ")).filter(|it| !it.is_empty());
        let kept = kept.map_or("has not come up".into(), |kept| format!("kept {kept}"));
        lines.push(format!("Lesson {number}, {}: {kept}.", lesson.name()));
    }
    lines.push("Type practice with a number, list or back.".into());
    lines.join("\n")
}
