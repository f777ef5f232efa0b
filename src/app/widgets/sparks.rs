//! Confetti. It is drawn over a finished frame, and never delays input.

use std::time::Duration;

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::Page;
use super::animation::frame_after;
use crate::game::engine::{SplitMix64, Tile};
use crate::look::pictures::{Picture, Placement};
use crate::look::theme::Rgb;

/// They need fewer frames than a slide.
const FRAME: Duration = Duration::from_millis(40);
const BETWEEN_BURSTS: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sparks {
    since: Duration,
    /// Confetti over the whole window, or a few sparks close by.
    is_grand: bool,
    /// How often confetti is thrown.
    pub bursts: u32,
}

impl Sparks {
    pub(crate) fn new(since: Duration, is_grand: bool) -> Self {
        Self { since, is_grand, bursts: 1 }
    }

    /// Each burst that is not yet out, and how far it has flown, from 0 to 1.
    fn progress(self, now: Duration) -> impl Iterator<Item = (u32, f32)> {
        let length = Duration::from_millis(if self.is_grand { 1800 } else { 600 });
        let progress = move |burst: u32| {
            let flown = now.checked_sub(self.since + BETWEEN_BURSTS * burst)?;
            Some((burst, flown.div_duration_f32(length))).filter(|it| it.1 < 1.0)
        };
        (0..if self.is_grand { self.bursts } else { 1 }).filter_map(progress)
    }

    pub(crate) fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.progress(now).next().map(|_| frame_after(now, self.since, FRAME))
    }

    /// They cover no text, and start at the edge of what they are for.
    pub(crate) fn draw(&self, around: Rect, now: Duration, page: &mut Page) {
        self.progress(now)
            .for_each(|(burst, progress)| self.draw_burst(burst, progress, around, page));
    }

    fn draw_burst(&self, burst: u32, progress: f32, around: Rect, page: &mut Page) {
        let (count, reach) =
            if self.is_grand { (140, f32::from(page.window.width) * 0.6) } else { (14, 4.0) };
        let mut random = SplitMix64::new(count + u64::from(burst));
        for number in 0..count {
            let mut share = || random.draw().pick(1000) as f32 / 1000.0;
            let turn = (number as f32 + share()) / count as f32;
            let speed = 0.25 + 0.75 * share();
            let life = 0.6 + 0.4 * share();
            let ((sine, cosine), flown) = (
                (turn * std::f32::consts::TAU).sin_cos(),
                reach * speed * (1.0 - (1.0 - progress).powi(3)),
            );
            let fallen = if self.is_grand {
                progress * progress * f32::from(page.window.height) * 0.4
            } else {
                0.0
            };
            let half_width = f32::from(around.width) / 2.0;
            let half_height = f32::from(around.height) / 2.0;
            let x = f32::from(around.x) + half_width + cosine * (half_width + flown);
            let y = f32::from(around.y) + half_height + sine * (half_height + flown / 2.0) + fallen;
            let color = self.color(number, page);
            let place = Position::new(x as u16, y as u16);
            // The last two rows get their text later.
            if progress >= life || x < 0.0 || y < 0.0 || place.y + 2 >= page.window.bottom() {
                continue;
            }
            if let Some((overlay, color)) =
                page.overlay.as_mut().filter(|it| it.is_reserved(place)).zip(Rgb::of(color))
            {
                let cell = overlay.cell;
                let picture = Picture::Ring { size: [cell.width; 2], thickness: cell.width, color };
                let middle =
                    [(x * f32::from(cell.width)) as i32, (y * f32::from(cell.height)) as i32];
                overlay.add([Placement::new(picture, middle, u8::MAX)]);
            } else if let Some(cell) =
                page.buffer.cell_mut(place).filter(|cell| cell.symbol() == " ")
            {
                let symbol =
                    if progress > life - 0.15 { '·' } else { ['*', '+'][number as usize % 2] };
                cell.set_char(symbol).set_fg(color).modifier.insert(Modifier::BOLD);
            }
        }
    }

    fn color(&self, number: u64, page: &Page) -> Color {
        let tile = Tile::new(8 << (number % 11)).filter(|_| self.is_grand);
        tile.map_or(page.palette.highlight, |tile| page.palette.lit.tile(tile).fill)
    }
}
