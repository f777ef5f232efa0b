//! The rows of the new-game dialog.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{CHOOSE, COMMANDS, Field, LESS, MORE, NewGame};
use crate::app::kit::command::buttons;
use crate::app::widgets::layout::centred;
use crate::app::widgets::modal::{DrawnModal, Modal};
use crate::app::widgets::{ClickTargets, Page};
use crate::look::theme::Palette;

/// The dialog's width, which fits the smallest window.
const WIDTH: usize = 26;
/// The row that shows the seed of the game in play.
const NOTE_ROW: usize = 4;

impl NewGame {
    pub(crate) fn draw(&self, focus: Rect, page: &mut Page) -> DrawnModal {
        let mut modal = Modal::new("New game", page);
        modal.body = lines(self, page.palette);
        modal.extra = vec![self.meaning().fg(page.palette.muted).into()];
        let drawn = modal.draw(buttons(COMMANDS), focus, page);
        add_click_targets(self, drawn.body, &mut page.click_targets);
        drawn
    }
}

fn lines(form: &NewGame, palette: &Palette) -> Vec<Line<'static>> {
    let line = |field: Field| {
        let label = form.label(field);
        let value = form.value(field);
        let chosen = field == form.field;
        let value = if chosen && value.is_empty() {
            "‹ earlier ".into()
        } else if chosen {
            format!("‹ {value} › ")
        } else {
            format!("{value}   ")
        };
        let text = format!(" {label}{value:>0$}", WIDTH - 1 - label.len());
        Line::from(if chosen { text.reversed().bold() } else { text.into() })
    };
    let mut lines: Vec<Line> = Field::ALL.map(line).into();
    let note = format!(" Seed now{:>1$}   ", form.current_seed, WIDTH - 12);
    lines.insert(NOTE_ROW, note.fg(palette.muted).into());
    lines
}

/// A click chooses a row; on the chosen row, it changes the value toward the nearer arrow.
fn add_click_targets(form: &NewGame, area: Rect, click_targets: &mut ClickTargets) {
    let area = centred(Size::new(WIDTH as u16, area.height), area);
    let rows = area.rows().enumerate().filter(|&(at, _)| at != NOTE_ROW);
    for ((number, field), (_, row)) in (0..).zip(Field::ALL).zip(rows) {
        click_targets.add(row, CHOOSE.call_with(number));
        if field == form.field {
            let forward = form.value(field).chars().count() as u16 / 2 + 4;
            click_targets.add(row, LESS.call());
            let forward = if form.value(field).is_empty() { 0 } else { forward };
            click_targets
                .add(Rect { x: row.right() - forward, width: forward, ..row }, MORE.call());
        }
    }
}
