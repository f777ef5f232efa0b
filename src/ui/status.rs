//! The line above the help bar, which grows upward for notices not yet seen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::layout::centred;
use crate::app::App;
use crate::text::{excerpt, wrapped};

const SEPARATOR: &str = " · ";

pub fn draw(app: &App, from_screen: Vec<String>, help_bar: Rect, buffer: &mut Buffer) {
    let warning = |text: String| (text, app.palette.bad);
    let plain = |text: String| (text, Color::Reset);
    let mut messages: Vec<(String, Color)> = Vec::new();
    messages.extend(app.save_failure.iter().map(|why| warning(format!("Game not saved: {why}"))));
    messages.extend(app.notices.last_remark().map(String::from).map(plain));
    messages.extend(app.notices.texts().iter().cloned().map(warning));
    messages.extend(from_screen.into_iter().map(plain));

    let width = usize::from(help_bar.width);
    let lines = if app.notices.are_folded() {
        one_line(messages, width)
    } else {
        in_full(&messages, width)
    };
    let rows = (1..help_bar.y).rev().take(lines.len()).rev();
    for (line, y) in lines.into_iter().zip(rows) {
        let area = centred(Size::new(line.width() as u16 + 2, 1), Rect { y, ..help_bar });
        Clear.render(area, buffer);
        line.centered().render(area, buffer);
    }
}

/// The first message, and as many more as fit.
fn one_line(messages: Vec<(String, Color)>, width: usize) -> Vec<Line<'static>> {
    let mut messages = messages.into_iter();
    let Some((first, color)) = messages.next() else { return Vec::new() };
    let mut line = Line::from(excerpt(&first, width).fg(color));
    for (text, color) in messages {
        if line.width() + SEPARATOR.len() + text.len() <= width {
            line.extend([SEPARATOR.into(), text.fg(color)]);
        }
    }
    vec![line]
}

fn in_full(messages: &[(String, Color)], width: usize) -> Vec<Line<'static>> {
    let lines = |(text, color): &(String, Color)| -> Vec<Line> {
        wrapped(text, width).into_iter().map(|line| line.fg(*color).into()).collect()
    };
    messages.iter().flat_map(lines).collect()
}
