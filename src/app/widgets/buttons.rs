//! Commands as they are named on the screen: a key and a label, which can be clicked.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Span;

use super::Page;
use super::layout::{centred, take_columns};
use crate::app::kit::action::{Action, Binding, Call, Label};
use crate::game::catalogue::t;
use crate::look::glyphs::Glyphs;

/// One action, or a few that share a label, such as the moves.
pub(crate) struct Button {
    /// The key of each command; it is empty if the command has none.
    keys: Vec<(String, &'static Action)>,
    pub label: Label,
    text: String,
}

impl Button {
    /// A button for each binding. Neighbours with the same label share one.
    pub(crate) fn for_bindings<'a>(
        bindings: impl IntoIterator<Item = &'a Binding>,
        glyphs: Glyphs,
    ) -> Vec<Self> {
        let mut buttons: Vec<Self> = Vec::new();
        for &Binding { action, ref keys, .. } in bindings {
            let Some(label) = action.label else { continue };
            let key = keys.first().map(|key| key.shown(glyphs)).unwrap_or_default();
            match buttons.last_mut().filter(|last| last.label == label) {
                Some(last) => last.keys.push((key, action)),
                None => buttons.push(Self {
                    keys: vec![(key, action)],
                    label,
                    text: label.text.to_string(),
                }),
            }
        }
        buttons
    }

    pub(crate) fn width(&self) -> u16 {
        self.spans(Color::Reset).iter().map(|(span, _)| span.width() as u16).sum()
    }

    /// Its text in parts, each with the command that a click on it runs.
    fn spans(&self, muted: Color) -> Vec<(Span<'_>, Option<&'static Action>)> {
        let keys = || self.keys.iter().filter(|(key, _)| !key.is_empty());
        let joint = if keys().all(|(key, _)| key.chars().count() == 1) { "" } else { "/" };
        let parts = keys()
            .flat_map(|(key, action)| [(joint.into(), None), (key.as_str().bold(), Some(*action))]);
        let are_the_arrows = keys().map(|it| it.0.as_str()).eq(["left", "up", "down", "right"]);
        let mut spans: Vec<_> = if are_the_arrows {
            vec![(t!("arrow-keys").bold(), None)]
        } else {
            parts.skip(1).collect()
        };
        // The label of a pair stands for going on, not back. That of the four moves stands for none.
        let action = self.keys.last().filter(|_| self.keys.len() <= 2).map(|key| key.1);
        spans.extend((!spans.is_empty()).then(|| (" ".into(), action)));
        spans.push((self.text.as_str().fg(muted), action));
        spans
    }
}

pub(crate) struct ButtonRow<'a> {
    /// Each with the columns that it takes.
    pub buttons: Vec<(&'a Button, u16)>,
    pub gap: u16,
}

impl ButtonRow<'_> {
    pub(crate) fn width(&self) -> u16 {
        self.buttons.iter().map(|it| it.1 + self.gap).sum::<u16>().saturating_sub(self.gap)
    }

    pub(crate) fn draw_centred(&self, area: Rect, page: &mut Page) {
        let mut row = centred(Size::new(self.width(), 1), area);
        for (button, width) in &self.buttons {
            let mut rest = take_columns(&mut row, width + self.gap);
            for (span, action) in button.spans(page.palette.muted) {
                let place = take_columns(&mut rest, span.width() as u16);
                page.put(span, place);
                if let Some(action) = action {
                    page.click_targets.add(place, Call(action, None));
                }
            }
        }
    }
}
