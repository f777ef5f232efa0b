//! The help screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::{App, Call, Help, HelpLine, help};
use crate::ui::layout::{centred, take_columns};
use crate::ui::panel::{self, FRAME_COLUMNS, FRAME_ROWS};
use crate::ui::{Places, Spots};

pub(crate) fn draw(
    app: &App,
    help: &Help,
    window: Rect,
    buffer: &mut Buffer,
    spots: &mut Spots,
) -> Places {
    let page = help.page(app);
    let height = page.size.height + FRAME_ROWS;
    let whole = centred(Size::new(page.size.width + FRAME_COLUMNS, height + 2), window);
    let inside = panel::frame(help.title, &app.palette, Rect { height, ..whole }, buffer);
    let lines = page.lines.iter().skip(help.scroll.min(page.last_scroll()));
    for (line, mut row) in lines.zip(inside.rows()) {
        match line {
            HelpLine::Text(text) => text.as_str().render(row, buffer),
            HelpLine::Heading(text) => text.fg(app.palette.gold).bold().render(row, buffer),
            HelpLine::Commands(entries) => {
                for (number, keys, does) in entries {
                    let place = take_columns(&mut row, page.column_width as u16);
                    let keys = format!("{keys:>0$} ", page.keys_width).bold();
                    Line::from(vec![keys, (*does).into()]).render(place, buffer);
                    spots.add(place, Call(&help::CHOOSE, Some(*number as u64)));
                }
            }
        }
    }
    Places::around(whole, window)
}
