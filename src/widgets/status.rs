//! The line above the help bar, which grows upward for notices not yet seen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Span;
use ratatui::widgets::{Clear, Widget};

use crate::app::{App, Call, Command};
use crate::text::{excerpt, wrapped};
use crate::ui::Spots;
use crate::ui::layout::{centred, take_columns};

const SEPARATOR: &str = " · ";

#[derive(Clone)]
pub(crate) struct Status {
    text: String,
    color: Color,
    /// The command that it names.
    command: Option<&'static Command>,
}

impl Status {
    pub(crate) fn naming(text: String, command: &'static Command) -> Self {
        Self { command: Some(command), ..text.into() }
    }

    pub(crate) fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    fn span(&self) -> Span<'_> {
        self.text.as_str().fg(self.color)
    }
}

impl From<String> for Status {
    fn from(text: String) -> Self {
        Self { text, color: Color::Reset, command: None }
    }
}

pub(crate) fn draw(
    app: &App,
    from_screen: Vec<Status>,
    help_bar: Rect,
    buffer: &mut Buffer,
    spots: &mut Spots,
) {
    let warning = |text: String| Status { color: app.palette.bad, ..text.into() };
    let mut messages: Vec<Status> = Vec::new();
    messages.extend(app.save_failure.iter().map(|why| warning(format!("Game not saved: {why}"))));
    messages.extend(app.is_waiting().then(|| String::from("Waiting for the disk…").into()));
    messages.extend(app.notices.last_remark().map(String::from).map(Status::from));
    messages.extend(app.notices.texts().iter().cloned().map(warning));
    messages.extend(from_screen);

    let width = usize::from(help_bar.width);
    let lines = if app.notices.are_folded() {
        vec![one_line(messages, width)]
    } else {
        in_full(&messages, width)
    };
    let rows = (1..help_bar.y).rev().take(lines.len()).rev();
    for (line, y) in lines.iter().zip(rows).filter(|(line, _)| !line.is_empty()) {
        let (row, width) = (Rect { y, ..help_bar }, width_of(line) as u16);
        Clear.render(centred(Size::new(width + 2, 1), row), buffer);
        let mut rest = centred(Size::new(width, 1), row);
        for part in line {
            let place = take_columns(&mut rest, part.span().width() as u16);
            part.span().render(place, buffer);
            if let Some(command) = part.command {
                spots.add(place, Call(command, None));
            }
        }
    }
}

fn width_of(line: &[Status]) -> usize {
    line.iter().map(|part| part.span().width()).sum()
}

/// The first message, and as many more as fit.
fn one_line(messages: Vec<Status>, width: usize) -> Vec<Status> {
    let mut line: Vec<Status> = Vec::new();
    for message in messages {
        if line.is_empty() {
            line.push(Status { text: excerpt(&message.text, width), ..message });
        } else if width_of(&line) + SEPARATOR.len() + message.text.len() <= width {
            line.extend([String::from(SEPARATOR).into(), message]);
        }
    }
    line
}

fn in_full(messages: &[Status], width: usize) -> Vec<Vec<Status>> {
    let lines = |message: &Status| -> Vec<Vec<Status>> {
        wrapped(&message.text, width)
            .into_iter()
            .map(|text| vec![Status { text, ..*message }])
            .collect()
    };
    messages.iter().flat_map(lines).collect()
}
