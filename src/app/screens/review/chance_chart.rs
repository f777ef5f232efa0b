//! The chance of one goal from move to move, with the mistakes marked.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};

use super::commands::GO;
use crate::app::widgets::{Page, chart};
use crate::coach::{Review, Verdict};
use crate::game::stats::mean;
use crate::look::theme::Palette;

const PERCENT: [&str; 3] = ["100%", "50%", "0"];
const HALF: [&str; 3] = [" 50%", "25%", "0"];
/// How many moves a column looks at, beside its moments.
const SAMPLES: usize = 64;

pub(super) struct ChanceChart<'a> {
    pub review: &'a Review,
    /// The moves that go for the goal.
    pub run: Range<usize>,
    pub moments: &'a [usize],
    /// The move in view.
    pub at: usize,
}

impl ChanceChart<'_> {
    /// The moves that a column stands for.
    fn span(&self, column: usize, width: usize) -> Range<usize> {
        let edge = |column: usize| self.run.start + column * self.run.len() / width;
        edge(column)..edge(column + 1).max(edge(column) + 1)
    }

    fn moment_in(&self, span: &Range<usize>) -> Option<usize> {
        self.moments.iter().copied().find(|at| span.contains(at))
    }

    /// A column with a moment shows the chance after that, and any other its mean.
    fn column(&self, span: &Range<usize>, palette: &Palette) -> Option<(f64, Color)> {
        let chance = |at: usize| self.review.verdicts().get(at).map(Verdict::chance);
        if let Some(at) = self.moment_in(span) {
            return Some((chance(at)?, palette.bad));
        }
        let samples: Vec<f64> =
            span.clone().step_by(span.len().div_ceil(SAMPLES)).filter_map(chance).collect();
        (!samples.is_empty()).then(|| (mean(&samples), palette.chart))
    }

    /// A click on a column goes to its moment, or else to its first move.
    pub(super) fn draw(&self, area: Rect, page: &mut Page) {
        let (palette, bars) = (page.palette, Rect { height: area.height - 1, ..area });
        let width = usize::from(bars.width).saturating_sub(PERCENT[0].len() + 1);
        let spans: Vec<Range<usize>> = (0..width).map(|column| self.span(column, width)).collect();
        let columns: Vec<_> = spans.iter().map(|span| self.column(span, palette)).collect();
        let is_low = columns.iter().flatten().all(|column| column.0 <= 0.5);
        let (labels, top) = if is_low { (HALF, 0.5) } else { (PERCENT, 1.0) };
        let bars = chart::scale(labels, palette.muted, bars, page.buffer);
        chart::draw(&columns, top, bars, page.buffer);
        let here = spans.iter().rposition(|span| span.start <= self.at);
        let marks = Rect { y: bars.bottom(), height: 1, ..bars };
        for ((column, cell), span) in marks.columns().enumerate().zip(&spans) {
            let moment = self.moment_in(span);
            page.click_targets.add(
                Rect { y: area.y, height: area.height, ..cell },
                GO.call_with(moment.unwrap_or(span.start) + 1),
            );
            match moment {
                _ if here == Some(column) => page.put("▲".fg(palette.highlight), cell),
                Some(_) => page.put("!".fg(palette.bad).bold(), cell),
                None => {}
            }
        }
    }
}
