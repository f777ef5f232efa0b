//! A game's chance from its first move to its last, with the mistakes marked.

use super::commands::GO;
use crate::coach::{Review, Verdict};
use crate::screens::prelude::*;

/// How many moves a column looks at, beside its mistakes.
const SAMPLES: usize = 64;

pub(crate) struct ChanceChart<'a> {
    pub review: &'a Review,
    pub moves: usize,
    /// The move in view.
    pub at: usize,
    pub palette: &'a Palette,
}

impl ChanceChart<'_> {
    /// The moves that a column stands for.
    fn span(&self, column: usize, width: usize) -> std::ops::Range<usize> {
        let first = column * self.moves / width;
        first..((column + 1) * self.moves / width).max(first + 1)
    }

    fn mistakes_in(&self, column: usize, width: usize) -> &[usize] {
        let (span, mistakes) = (self.span(column, width), self.review.mistakes());
        let before = |end: usize| mistakes.partition_point(|&at| at < end);
        &mistakes[before(span.start)..before(span.end)]
    }

    /// A column shows its lowest chance, so that a short crisis is not lost in a long game.
    fn column(&self, column: usize, width: usize) -> Option<(f64, Color)> {
        let (span, mistakes) = (self.span(column, width), self.mistakes_in(column, width));
        let samples = span.clone().rev().step_by(span.len().div_ceil(SAMPLES));
        let verdicts =
            samples.chain(mistakes.iter().copied()).filter_map(|at| self.review.verdicts().get(at));
        let color = if mistakes.is_empty() { self.palette.chart } else { self.palette.bad };
        Some((verdicts.map(Verdict::chance).reduce(f64::min)?, color))
    }

    /// A click on a column goes to its costliest mistake, or else to its first move.
    pub(super) fn draw(&self, area: Rect, page: &mut Page) {
        let bars = Rect { height: area.height.saturating_sub(1), ..area };
        let bars = chart::scale(["100%", "50%", "0"], self.palette.muted, bars, page.buffer);
        let width = usize::from(bars.width);
        let columns: Vec<_> = (0..width).map(|column| self.column(column, width)).collect();
        chart::draw(&columns, 1.0, bars, page.buffer);
        let here = (0..width).rfind(|&column| self.span(column, width).start <= self.at);
        for (column, cell) in (Rect { y: bars.bottom(), height: 1, ..bars }).columns().enumerate() {
            let span = self.span(column, width);
            let place = self.review.costliest(|at| span.contains(&at)).unwrap_or(span.start);
            page.spots
                .add(Rect { y: area.y, height: area.height, ..cell }, GO.call_with(place + 1));
            let mark: Span = match self.mistakes_in(column, width).first() {
                _ if here == Some(column) => "▲".fg(self.palette.gold),
                Some(_) => "!".fg(self.palette.bad).bold(),
                None => continue,
            };
            mark.render(cell, page.buffer);
        }
    }
}
