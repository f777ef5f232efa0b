//! Commands as they are named on the screen: a key and a label, which can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::app::{App, Call, Command, Label};
use crate::ui::Spots;
use crate::ui::layout::{centred, take_columns};

/// One command, or a few that share a label, such as the moves.
pub(crate) struct Button {
    /// The key of each command; it is empty if the command has none.
    keys: Vec<(String, &'static Command)>,
    pub label: Label,
}

impl Button {
    /// The buttons of those commands that have a label now.
    pub(crate) fn all(
        app: &App,
        commands: impl IntoIterator<Item = &'static Command>,
    ) -> Vec<Self> {
        let mut buttons: Vec<Self> = Vec::new();
        for command in commands {
            let Some(label) = command.label(app) else { continue };
            let key = app.keys_for(command).next().map(|key| key.symbol()).unwrap_or_default();
            match buttons.last_mut().filter(|last| last.label == label) {
                Some(last) => last.keys.push((key, command)),
                None => buttons.push(Self { keys: vec![(key, command)], label }),
            }
        }
        buttons
    }

    /// Its text in parts, each with the command that a click on it runs.
    fn spans(&self, muted: Color) -> Vec<(Span<'static>, Option<&'static Command>)> {
        let keys = || self.keys.iter().filter(|(key, _)| !key.is_empty());
        let joint = if keys().all(|(key, _)| key.chars().count() == 1) { "" } else { "/" };
        let parts = keys().flat_map(|(key, command)| {
            [(joint.into(), None), (key.clone().bold(), Some(*command))]
        });
        let mut spans: Vec<_> = parts.skip(1).collect();
        let label = format!("{}{}", if spans.is_empty() { "" } else { " " }, self.label.text);
        // The label of a pair stands for going on, not back. That of the four moves stands for none.
        spans.push((
            label.fg(muted),
            self.keys.last().filter(|_| self.keys.len() <= 2).map(|key| key.1),
        ));
        spans
    }
}

pub(crate) struct ButtonRow<'a> {
    pub buttons: Vec<&'a Button>,
    pub gap: u16,
    pub muted: Color,
}

impl ButtonRow<'_> {
    pub(crate) fn width(&self) -> u16 {
        let spans = self.buttons.iter().flat_map(|button| button.spans(self.muted));
        let gaps = self.gap * self.buttons.len().saturating_sub(1) as u16;
        gaps + spans.map(|(span, _)| span.width() as u16).sum::<u16>()
    }

    pub(crate) fn draw_centred(&self, area: Rect, buffer: &mut Buffer, spots: &mut Spots) {
        let mut rest = centred(Size::new(self.width(), 1), area);
        for button in &self.buttons {
            for (span, command) in button.spans(self.muted) {
                let place = take_columns(&mut rest, span.width() as u16);
                span.render(place, buffer);
                if let Some(command) = command {
                    spots.add(place, Call(command, None));
                }
            }
            take_columns(&mut rest, self.gap);
        }
    }
}
