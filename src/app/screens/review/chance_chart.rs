//! The chance of one goal from move to move, with the moments marked.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};

use super::commands::GO;
use crate::app::widgets::panel::Row;
use crate::app::widgets::{Page, chart};
use crate::coach::{Review, Verdict};
use crate::game::text::fitted;
use crate::look::theme::Palette;

const PERCENT: [&str; 3] = ["100%", "50%", "0"];
const HALF: [&str; 3] = [" 50%", "25%", "0"];
/// How many moves a column looks at, beside its moments.
const SAMPLES: usize = 64;
/// The room for a game's fall begins so many moves before it.
const LEAD_IN: usize = 4;

pub(super) struct ChanceChart<'a> {
    review: &'a Review,
    run: Range<usize>,
    /// From this move on, the chart is drawn out.
    split: usize,
    moments: &'a [usize],
    /// The move in view.
    at: usize,
}

impl<'a> ChanceChart<'a> {
    pub(super) fn new(
        review: &'a Review,
        run: Range<usize>,
        fall: Option<&Range<usize>>,
        moments: &'a [usize],
        at: usize,
    ) -> Self {
        let start = fall.map(|fall| fall.start.saturating_sub(LEAD_IN));
        let split =
            start.filter(|&start| run.contains(&start) && 2 * (run.end - start) < run.len());
        Self { review, split: split.unwrap_or(run.end), run, moments, at }
    }

    /// The columns before the fall, which gets half of them, or one for each move if that is fewer.
    fn columns_before(&self, width: usize) -> usize {
        width - (self.run.end - self.split).min(width / 2)
    }

    /// The moves that a column stands for.
    fn span(&self, column: usize, width: usize) -> Range<usize> {
        let before = self.columns_before(width);
        let (moves, column, width) = match column.checked_sub(before) {
            None => (self.run.start..self.split, column, before),
            Some(column) => (self.split..self.run.end, column, width - before),
        };
        let edge = |column: usize| moves.start + column * moves.len() / width;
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
        (!samples.is_empty()).then(|| (crate::game::stats::mean(&samples), palette.chart))
    }

    /// A click on a column goes to its moment, or else to its first move.
    pub(super) fn draw(&self, area: Rect, page: &mut Page) {
        let (palette, axis_rows) = (page.palette, if area.height >= 5 { 2 } else { 1 });
        let bars = Rect { height: area.height.saturating_sub(axis_rows), ..area };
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
                None if span.start == self.split => page.put("│".fg(palette.muted), cell),
                None => {}
            }
        }
        if axis_rows == 2 {
            self.draw_axis(Rect { y: marks.bottom(), ..marks }, page);
        }
    }

    /// The number of the first move, and those of the moves that have a column each or nearly so.
    fn draw_axis(&self, row: Rect, page: &mut Page) {
        let [first, split, last] = [self.run.start + 1, self.split + 1, self.run.end]
            .map(|number| fitted(number as u64, 6));
        let (left, muted) = (format!("move {first}"), page.palette.muted);
        let zoom = Some(format!("{split}-{last} enlarged"))
            .filter(|zoom| self.split < self.run.end && left.len() + zoom.len() < row.width.into());
        page.put(Row(left.fg(muted), zoom.unwrap_or(last).fg(muted)), row);
    }
}
