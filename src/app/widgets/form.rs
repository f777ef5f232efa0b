//! A dialog of rows, one of which is selected: the menu, the settings and the new game.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::widgets::{Block, BorderType};

use super::Page;

use super::modal::{DrawnModal, over};
use super::panel::{FRAME_ROWS, Row};
use crate::app::kit::action::Call;
use crate::game::text::{excerpt, width};

const NARROWEST: u16 = 29;
/// Around a value, for its arrows.
const ARROW_COLUMNS: u16 = 4;

pub(crate) struct FormRow {
    pub label: String,
    pub value: String,
    pub on_click: Call,
}

pub(crate) struct Form {
    pub title: String,
    pub rows: Vec<FormRow>,
    pub selected: usize,
    /// What changes the selected row's value, back and forward, if it can be changed.
    pub arrows: Option<[Call; 2]>,
}

impl Form {
    pub(crate) fn draw(self, focus: Rect, page: &mut Page) -> DrawnModal {
        let (window, palette) = (page.window, page.palette);
        let longest = self.rows.iter().map(|it| width(&it.label) + width(&it.value)).max();
        let wanted = longest.unwrap_or(0) as u16 + 5 + self.arrows.map_or(0, |_| ARROW_COLUMNS);
        // The help bar has the dialog's buttons.
        let height = (self.rows.len() as u16 + FRAME_ROWS).min(window.height - 1);
        let bounds =
            Rect { height: window.height - u16::from(height + 2 > window.height), ..window };
        let area = over(focus, Size::new(wanted.max(NARROWEST), height), bounds);
        let frame =
            Block::bordered().border_type(BorderType::Rounded).border_style(palette.highlight);
        page.clear(area);
        page.put(frame.title(format!("─ {} ", self.title)), area);

        let inside = area.inner(Margin::new(1, 1));
        let (shown, count) = (usize::from(inside.height), self.rows.len());
        let first = self.selected.saturating_sub(shown / 2).min(count - shown);
        page.scroll_marks(area, [first > 0, first + shown < count]);
        for ((at, row), place) in self.rows.into_iter().enumerate().skip(first).zip(inside.rows()) {
            draw_row(row, at == self.selected, self.arrows, place, page);
        }
        DrawnModal { area, actions: Vec::new() }
    }
}

fn draw_row(
    row: FormRow,
    is_selected: bool,
    arrows: Option<[Call; 2]>,
    place: Rect,
    page: &mut Page,
) {
    let text = place.inner(Margin::new(1, 0));
    let room =
        usize::from(text.width.saturating_sub(ARROW_COLUMNS + 1)).saturating_sub(width(&row.label));
    page.click_targets.add(place, row.on_click);
    let value = match arrows {
        Some([back, forward]) if is_selected => {
            let value = format!("‹ {} ›", excerpt(&row.value, room));
            let x = text.right().saturating_sub(width(&value) as u16 + 1);
            page.click_targets.add(place, forward);
            page.click_targets.add(Rect { x, width: 3, ..place }, back);
            value.into()
        }
        Some(_) => format!("{}  ", excerpt(&row.value, room)).into(),
        None if is_selected => row.value.into(),
        None => row.value.fg(page.palette.muted),
    };
    page.put(Row(row.label.into(), value), text);
    if is_selected {
        page.select(place);
    }
}

/// The next or the previous of so many places, round and round.
pub(crate) fn step(at: usize, count: usize, forward: bool) -> usize {
    (at + if forward { 1 } else { count - 1 }) % count
}
