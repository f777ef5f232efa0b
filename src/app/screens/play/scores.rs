//! The score and Best, beside the board or above it.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::app::kit::Context;
use crate::app::widgets::Page;
use crate::app::widgets::canvas::{Canvas, Resolution};
use crate::app::widgets::geometry::{DotRect, TileStyle};
use crate::app::widgets::large_text::{self, LargeText};
use crate::app::widgets::layout::take_rows;
use crate::app::widgets::panel::Row;
use crate::game::catalogue::t;
use crate::game::text::{fitted, grouped, width};

/// So many columns hold a score of six digits at the usual size.
pub(super) const CARD_WIDTH: u16 = 29;
/// With fewer rows below the card, the hint needs them all.
const TALL_FOR_A_GAP: u16 = 10;
/// Figures stand in line with the text of a panel.
pub(super) const INDENT: Margin = Margin::new(2, 0);

fn best_label(cx: &Context) -> Span<'static> {
    if cx.session.has_new_best() {
        t!("new-best").fg(cx.palette.highlight).bold()
    } else {
        t!("best").fg(cx.palette.muted)
    }
}

/// The last move's points, if there is room.
fn gain(points: u64, room: usize) -> String {
    Some(format!("+{}", grouped(points)))
        .filter(|it| points > 0 && width(it) <= room)
        .unwrap_or_default()
}

pub(super) fn draw_header(points: u64, cx: &Context, header: Rect, page: &mut Page) {
    let (palette, label) = (&cx.palette, t!("score").fg(cx.palette.muted));
    let room =
        usize::from(header.width).saturating_sub(label.width() + best_label(cx).width() + 3) / 2;
    let score = fitted(cx.session.game().score(), room);
    let gain = gain(points, room.saturating_sub(width(&score) + 1)).fg(palette.good);
    let best = fitted(cx.session.best(), room).fg(palette.highlight).bold();
    page.put(Line::from(vec![label, " ".into(), score.bold(), " ".into(), gain]), header);
    page.put(Line::from(vec![best_label(cx), " ".into(), best]).right_aligned(), header);
}

/// Takes its rows from the top of the side, and returns the row of Best.
pub(super) fn draw_side(points: u64, cx: &Context, side: &mut Rect, page: &mut Page) -> Rect {
    let (score, room) = (cx.session.game().score(), usize::from(side.inner(INDENT).width) / 2);
    if matches!(page.tile_style(), TileStyle::Halves | TileStyle::Sextants) {
        draw_card(score, gain(points, room / 2 + 1), side, page);
        take_rows(side, (side.height >= TALL_FOR_A_GAP).into());
    } else {
        let row = Row(gain(points, room - 1).fg(cx.palette.good), fitted(score, room).bold());
        page.panel(t!("score"), vec![row], side);
    }
    let row = take_rows(side, 1).inner(INDENT);
    let best = fitted(cx.session.best(), room).fg(cx.palette.highlight).bold();
    page.put(Row(best_label(cx), best), row);
    row
}

/// The score in large digits, on a card in the board's colours.
fn draw_card(score: u64, gain: String, side: &mut Rect, page: &mut Page) {
    let (paint, scale) = (page.palette.lit.board, side.width / CARD_WIDTH);
    let area = take_rows(side, 3 + scale * large_text::ROWS);
    let (width, height) = (i32::from(area.width), 2 * i32::from(area.height));
    let mut canvas = Canvas::new(area, Resolution::Halves);
    canvas.fill(DotRect { x: 0, y: 1, width, height: height - 1 }, paint.fill);
    canvas.render(page.buffer);
    if let Some(digits) = LargeText::new(&fitted(score, "999,999".len())) {
        let left = area.right() - INDENT.horizontal - scale * digits.width();
        digits.draw((left, area.y + 2).into(), scale, paint.ink, page.buffer);
    }
    let row = Rect { y: area.y + 1, height: 1, ..area.inner(INDENT) };
    // The figure is unseen, and only lets the score be copied, and read by a screen reader.
    let figure = format!(" {}", fitted(score, 10)).fg(paint.fill);
    page.put(Line::from(vec![t!("score").fg(paint.ink), figure]), row);
    page.put(Line::from(gain.fg(paint.ink)).right_aligned(), row);
}
