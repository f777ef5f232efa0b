//! The lead through a race: above the line where it was the player's, and below where the rival's.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::app::widgets::Page;
use crate::app::widgets::layout::take_columns;
use crate::game::catalogue::t;
use crate::game::session::Race;
use crate::game::text::fitted;

pub(super) fn draw(race: Race, mut area: Rect, page: &mut Page) {
    const MARGIN: u16 = 15;
    let (palette, margin) = (page.palette, take_columns(&mut area, MARGIN));
    let columns = usize::from(area.width).max(1);
    let leads: Vec<i64> =
        (1..=columns).map(|at| race.lead_after(at * race.length() / columns)).collect();
    let most = [1, -1].map(|side| leads.iter().map(|lead| side * lead).max().unwrap_or(0).max(0));
    // Both sides have one scale, and at least a row each.
    let rows = area.height - 1;
    let share = most[0] as f64 / (most[0] + most[1]).max(1) as f64;
    let above = ((share * f64::from(rows)).round() as u16).clamp(1, rows - 1);
    let per_row = (most[0] as f64 / f64::from(above)).max(most[1] as f64 / f64::from(rows - above));
    let line = area.y + above;
    for (x, lead) in (area.x..).zip(leads) {
        page.put("─".fg(palette.muted), Rect::new(x, line, 1, 1));
        let halves = (2.0 * lead.abs() as f64 / per_row.max(1.0)).ceil() as u16;
        for row in 1..=halves.div_ceil(2).min(if lead > 0 { above } else { rows - above }) {
            let (y, half, color) = if lead > 0 {
                (line - row, "▄", palette.good)
            } else {
                (line + row, "▀", palette.bad)
            };
            page.put(if 2 * row > halves { half } else { "█" }.fg(color), Rect::new(x, y, 1, 1));
        }
    }
    let label = |name: String, lead: i64| {
        (lead > 0).then(|| t!("race-chart-lead", name = name, lead = fitted(lead as u64, 6)))
    };
    let labels = [
        (area.y, label(t!("race-you"), most[0])),
        (line, Some(t!("race-chart-level"))),
        (area.bottom() - 1, label(race.name(), most[1])),
    ];
    for (y, label) in labels {
        page.put(
            Line::from(label.unwrap_or_default().fg(palette.muted)).right_aligned(),
            Rect::new(margin.x, y, MARGIN - 1, 1),
        );
    }
}
