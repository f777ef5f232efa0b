//! The box that stands on top of a screen.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use super::Page;
use super::buttons::{Button, ButtonRow};
use super::large_text::{self, LargeText};
use super::layout::take_rows;
use super::panel::{FRAME_COLUMNS, FRAME_ROWS};
use crate::app::kit::action::Action;
use crate::game::text::{width, wrapped};

const WIDEST_TEXT: u16 = 36;

/// A dialog's title and text, before it is drawn.
pub(crate) struct Modal {
    title: String,
    /// The title, for where there is room.
    large: Option<LargeText>,
    pub body: Vec<Line<'static>>,
    /// Left out of a short window.
    pub extra: Vec<Line<'static>>,
    /// The columns for text.
    room: u16,
}

/// Where a dialog was drawn.
pub(crate) struct DrawnModal {
    pub area: Rect,
    /// The actions that it has buttons for.
    pub actions: Vec<&'static Action>,
}

impl Modal {
    pub(crate) fn new(title: String, page: &Page) -> Self {
        let room = WIDEST_TEXT.min(page.window.width - FRAME_COLUMNS);
        Self { title, large: None, body: Vec::new(), extra: Vec::new(), room }
    }

    /// With the title in large letters, where they fit.
    pub(crate) fn large(title: String, page: &Page) -> Self {
        let modal = Self::new(title, page);
        let fits = |it: &LargeText| it.width() <= modal.room && page.glyphs.has_symbols();
        Self { large: LargeText::new(&modal.title.to_uppercase()).filter(fits), ..modal }
    }

    pub(crate) fn widened_to(self, columns: u16, page: &Page) -> Self {
        Self { room: (page.window.width - FRAME_COLUMNS).min(columns), ..self }
    }

    pub(crate) fn saying(self, text: &str) -> Self {
        Self { body: self.lines(text), ..self }
    }

    pub(crate) fn lines(&self, text: &str) -> Vec<Line<'static>> {
        wrapped(text, self.room.into()).into_iter().map(Line::from).collect()
    }

    /// Those of the actions that work now get a button.
    pub(crate) fn draw(
        self,
        actions: impl IntoIterator<Item = &'static Action>,
        focus: Rect,
        page: &mut Page,
    ) -> DrawnModal {
        let Self { title, large, mut body, extra, room } = self;
        let (window, color) = (page.window, page.palette.highlight);
        let actions: Vec<&Action> = actions.into_iter().collect();
        let bindings = actions.iter().filter_map(|it| page.controls.binding(it));
        let buttons = Button::for_bindings(bindings, page.glyphs);
        let rows = button_rows(&buttons, room);

        // The buttons must stay in view, whatever is cut.
        let bare = FRAME_ROWS + 1 + rows.len() as u16;
        body.truncate(window.height.saturating_sub(bare).into());
        // What is not needed leaves the first row and the last, for the score and the help bar.
        let mut height = bare + body.len() as u16;
        let mut grow =
            |more: u16| (height + more + 2 <= window.height).then(|| height += more).is_some();
        // Text that comes later must not change the width.
        let least_width =
            if extra.is_empty() && room <= WIDEST_TEXT { width(&title) as u16 } else { room };
        if grow(extra.len() as u16) {
            body.extend(extra);
        }
        let gap = u16::from(grow(2));
        let large = large.filter(|_| gap > 0 && grow(large_text::ROWS - 1));
        let widths =
            body.iter().map(|line| line.width() as u16).chain(large.as_ref().map(LargeText::width));
        let widest = widths.chain(rows.iter().map(ButtonRow::width)).fold(least_width, u16::max);
        let area = over(focus, Size::new(widest + FRAME_COLUMNS + 2, height), window);

        page.clear(area);
        let frame = Block::bordered().border_type(BorderType::Rounded).border_style(color);
        let mut rest = area.inner(Margin::new(1, 1));
        if let Some(large) = large {
            let place = take_rows(&mut rest, large_text::ROWS);
            let left = place.x + (place.width - large.width()) / 2;
            large.draw((left, place.y).into(), 1, color, page.buffer);
            // Large letters cannot be copied, or read by a screen reader.
            page.put(frame.title(format!("─ {title} ")), area);
        } else {
            page.put(frame, area);
            page.centred_rows([title.fg(color).bold()], take_rows(&mut rest, 1));
        }
        let text = take_rows(&mut rest, body.len() as u16 + 2 * gap);
        page.centred_rows(body, text.inner(Margin::new(0, gap)));
        rows.iter().zip(rest.rows()).for_each(|(row, area)| row.draw_centred(area, page));
        DrawnModal { area, actions }
    }
}

/// A box centred on the focus, and within the window.
pub(super) fn over(focus: Rect, size: Size, window: Rect) -> Rect {
    // A sliver of what lies below would only look like a fault.
    let size = Size {
        width: if size.width + 8 > window.width { window.width } else { size.width },
        ..size
    };
    let x = (focus.x + focus.width / 2).saturating_sub(size.width / 2);
    let y = (focus.y + focus.height.div_ceil(2)).saturating_sub(size.height.div_ceil(2));
    let bounds =
        if size.height + 2 <= window.height { window.inner(Margin::new(0, 1)) } else { window };
    Rect::new(x, y, size.width, size.height).clamp(bounds)
}

/// In one row, or else in two columns or one.
fn button_rows(buttons: &[Button], room: u16) -> Vec<ButtonRow<'_>> {
    let in_columns = |count: usize| -> Vec<ButtonRow> {
        let widest =
            |column: usize| buttons.iter().skip(column).step_by(count).map(Button::width).max();
        let widths: Vec<u16> = (0..count).filter_map(widest).collect();
        let row = |row| ButtonRow {
            buttons: std::iter::zip(row, widths.iter().copied()).collect(),
            gap: 3,
        };
        buttons.chunks(count).map(row).collect()
    };
    let fits = |rows: &Vec<ButtonRow>| rows.iter().all(|row| row.width() <= room);
    [buttons.len().max(1), 2]
        .into_iter()
        .map(in_columns)
        .find(fits)
        .unwrap_or_else(|| in_columns(1))
}
