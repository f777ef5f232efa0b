//! Commands as they are named on the screen: a key and a label, which can be clicked.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Span;

use super::Page;
use super::layout::{centred, take_columns};
use crate::app::kit::action::{Action, Binding, Call, Label};

/// One action, or a few that share a label, such as the moves.
pub(crate) struct Button {
    /// The key of each command; it is empty if the command has none.
    keys: Vec<(String, &'static Action)>,
    pub label: Label,
}

impl Button {
    /// A button for each binding that has a label. Neighbours with the same label share one.
    pub(crate) fn from_bindings<'a>(bindings: impl IntoIterator<Item = &'a Binding>) -> Vec<Self> {
        let mut buttons: Vec<Self> = Vec::new();
        for &Binding { action, label, ref keys } in bindings {
            let Some(label) = label else { continue };
            let key = keys.first().map(|key| key.symbol()).unwrap_or_default();
            match buttons.last_mut().filter(|last| last.label == label) {
                Some(last) => last.keys.push((key, action)),
                None => buttons.push(Self { keys: vec![(key, action)], label }),
            }
        }
        buttons
    }

    /// Its text in parts, each with the command that a click on it runs.
    fn spans(&self, muted: Color) -> Vec<(Span<'static>, Option<&'static Action>)> {
        let keys = || self.keys.iter().filter(|(key, _)| !key.is_empty());
        let joint = if keys().all(|(key, _)| key.chars().count() == 1) { "" } else { "/" };
        let parts = keys()
            .flat_map(|(key, action)| [(joint.into(), None), (key.clone().bold(), Some(*action))]);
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

    pub(crate) fn draw_centred(&self, area: Rect, page: &mut Page) {
        let mut rest = centred(Size::new(self.width(), 1), area);
        for button in &self.buttons {
            for (span, action) in button.spans(self.muted) {
                let place = take_columns(&mut rest, span.width() as u16);
                page.put(span, place);
                if let Some(action) = action {
                    page.click_targets.add(place, Call(action, None));
                }
            }
            take_columns(&mut rest, self.gap);
        }
    }
}
