//! The box that stands on top of a screen.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear};

use super::Page;
use super::buttons::{Button, ButtonRow};
use super::layout::take_rows;
use super::panel::{FRAME_COLUMNS, FRAME_ROWS};
use crate::app::kit::action::Action;
use crate::game::text::wrapped;

const WIDEST_TEXT: u16 = 38;

/// A dialog's title and text, before it is drawn.
pub(crate) struct Modal {
    title: &'static str,
    pub body: Vec<Line<'static>>,
    /// Left out of a short window.
    pub extra: Vec<Line<'static>>,
    /// The room to take, in place of the middle of the screen.
    side: Option<Rect>,
    /// The columns for text.
    room: u16,
}

/// Where a dialog was drawn.
pub(crate) struct DrawnModal {
    pub area: Rect,
    pub body: Rect,
    /// The actions that it has buttons for.
    pub actions: Vec<&'static Action>,
}

impl Modal {
    pub(crate) fn new(title: &'static str, page: &Page) -> Self {
        let room = WIDEST_TEXT.min(page.window.width - FRAME_COLUMNS);
        Self { title, body: Vec::new(), extra: Vec::new(), side: None, room }
    }

    pub(crate) fn beside(self, side: Option<Rect>) -> Self {
        Self { side, room: side.map_or(self.room, |side| side.width - FRAME_COLUMNS), ..self }
    }

    pub(crate) fn widened_to(self, window: Rect) -> Self {
        Self { room: window.width - FRAME_COLUMNS, ..self }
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
        let (Self { title, mut body, mut extra, side, room }, window) = (self, page.window);
        let actions: Vec<&Action> = actions.into_iter().collect();
        let buttons = Button::from_bindings(
            actions.iter().filter_map(|action| page.controls.binding(action)),
        );
        let rows = button_rows(&buttons, room, page.palette.muted);

        // The first row and the last stay in view, for the score and the help bar.
        let most_rows = side.map_or(window.height - 2, |side| side.height);
        // The buttons must stay in view, whatever is cut.
        body.truncate(window.height.saturating_sub(1 + rows.len() as u16 + FRAME_ROWS).into());
        let bare = 1 + body.len() as u16 + rows.len() as u16 + FRAME_ROWS;
        // Blank rows go first.
        while bare + extra.len() as u16 + 3 > most_rows
            && extra.pop_if(|line| line.width() == 0).is_some()
        {}
        if bare + extra.len() as u16 > most_rows {
            extra.clear();
        }
        let gaps = 2 + u16::from(!extra.is_empty());
        let gap = u16::from(bare + extra.len() as u16 + gaps <= most_rows);
        let height = bare + extra.len() as u16 + gaps * gap;
        // Text that comes later must not change the width.
        let least_width = if extra.is_empty() { title.len() as u16 } else { room.min(WIDEST_TEXT) };
        let widths = body.iter().chain(&extra).map(|line| line.width() as u16);
        let widest = widths.chain(rows.iter().map(ButtonRow::width)).fold(least_width, u16::max);
        let area = side
            .unwrap_or_else(|| over(focus, Size::new(widest + FRAME_COLUMNS + 2, height), window));

        page.put(Clear, area);
        let (y, highlight) =
            (area.y + area.height.saturating_sub(height) / 2, page.palette.highlight);
        let area = Rect { y, height: height.min(area.height), ..area };
        page.put(Block::bordered().border_type(BorderType::Rounded).border_style(highlight), area);
        let mut rest = area.inner(Margin::new(1, 1));
        let [_, body, _] = [vec![title.fg(highlight).bold().into()], body, extra].map(|lines| {
            let part = take_rows(&mut rest, lines.len() as u16);
            take_rows(&mut rest, if lines.is_empty() { 0 } else { gap });
            page.centred_rows(lines, part);
            part
        });
        rows.iter().zip(rest.rows()).for_each(|(row, area)| row.draw_centred(area, page));
        DrawnModal { area, body, actions }
    }
}

/// A box centred on the focus, and within the window.
fn over(focus: Rect, size: Size, window: Rect) -> Rect {
    let x = (focus.x + focus.width / 2).saturating_sub(size.width / 2);
    let y = (focus.y + focus.height.div_ceil(2)).saturating_sub(size.height.div_ceil(2));
    let bounds =
        if size.height + 2 <= window.height { window.inner(Margin::new(0, 1)) } else { window };
    Rect::new(x, y, size.width, size.height).clamp(bounds)
}

/// As few rows as the room allows.
fn button_rows(buttons: &[Button], room: u16, muted: Color) -> Vec<ButtonRow<'_>> {
    let row = |buttons| ButtonRow { buttons, gap: 3, muted };
    let mut rows: Vec<ButtonRow> = Vec::new();
    for button in buttons {
        let longer = rows.last().map(|last| row([&last.buttons[..], &[button]].concat()));
        match longer.filter(|longer| longer.width() <= room) {
            Some(longer) => _ = rows.splice(rows.len() - 1.., [longer]),
            None => rows.push(row(vec![button])),
        }
    }
    rows
}
