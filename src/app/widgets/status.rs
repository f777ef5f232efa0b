//! The line above the help bar, which grows upward for notices not yet seen.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Span;

use super::Page;
use super::layout::{centred, take_columns};
use crate::app::kit::action::{Action, Call};
use crate::game::text::{self, excerpt, wrapped};

const SEPARATOR: &str = "   ";

/// One message on the status line.
#[derive(Clone)]
pub(crate) struct Status {
    text: String,
    color: Color,
    wraps: bool,
    /// The action that it names.
    action: Option<&'static Action>,
}

impl Status {
    pub(crate) fn naming(text: String, action: &'static Action) -> Self {
        Self { action: Some(action), ..text.into() }
    }

    pub(crate) fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// It takes a second row, sooner than be cut.
    pub(crate) fn wrapping(self) -> Self {
        Self { wraps: true, ..self }
    }

    fn span(&self) -> Span<'_> {
        self.text.as_str().fg(self.color)
    }
}

impl From<String> for Status {
    fn from(text: String) -> Self {
        Self { text, color: Color::Reset, wraps: false, action: None }
    }
}

pub(crate) fn draw(mut messages: Vec<Status>, is_folded: bool, help_bar: Rect, page: &mut Page) {
    messages.dedup_by(|one, other| one.text == other.text);
    let width = usize::from(help_bar.width);
    let reach = |at: usize| width_of(&messages[..=at]) + at * text::width(SEPARATOR);
    let lines = match (0..messages.len()).find(|&at| messages[at].wraps && reach(at) > width) {
        _ if !is_folded => in_full(&messages, width),
        Some(at) => in_full(&messages[..=at], width),
        None => vec![one_line(messages, width)],
    };
    let rows = (1..help_bar.y).rev().take(lines.len()).rev();
    for (line, y) in lines.iter().zip(rows).filter(|(line, _)| !line.is_empty()) {
        let (row, width) = (Rect { y, ..help_bar }, width_of(line) as u16);
        page.clear(centred(Size::new(width + 2, 1), row));
        let mut rest = centred(Size::new(width, 1), row);
        for part in line {
            let place = take_columns(&mut rest, part.span().width() as u16);
            page.put(part.span(), place);
            if let Some(action) = part.action {
                page.click_targets.add(place, Call(action, None));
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
        } else if width_of(&line) + text::width(SEPARATOR) + message.span().width() <= width {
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
