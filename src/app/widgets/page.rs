//! One frame while it is being drawn. It records what can be clicked, so clicks always match the picture.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::geometry::TileStyle;
use super::layout::{centred, last_row};
use super::overlay::Overlay;
use super::status::Status;
use crate::app::kit::action::{Call, Controls};
use crate::game::text::{first_that_fits, width, wrapped};
use crate::look::glyphs::Glyphs;
use crate::look::theme::{ColorDepth, Palette};

/// What is under the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Command(Call),
    Board(Rect),
    /// Nothing, on a screen with a board. A swipe may start there.
    BesideTheBoard,
}

/// The clickable areas of a frame, in the order in which they were drawn.
#[derive(Default)]
pub(crate) struct ClickTargets(Vec<(Rect, Target)>);

impl ClickTargets {
    pub(crate) fn add(&mut self, area: Rect, call: Call) {
        self.0.push((area, Target::Command(call)));
    }

    pub(crate) fn add_board(&mut self, area: Rect) {
        self.0.push((area, Target::Board(area)));
    }

    /// What was drawn last lies on top.
    pub(crate) fn at(&self, position: Position) -> Option<Target> {
        let has_a_board = || self.0.iter().any(|spot| matches!(spot.1, Target::Board(_)));
        let found = self.0.iter().rev().find(|spot| spot.0.contains(position)).map(|spot| spot.1);
        found.or_else(|| has_a_board().then_some(Target::BesideTheBoard))
    }
}

/// The buffer of one frame, with the colours, symbols and controls to draw with.
pub(crate) struct Page<'a> {
    pub buffer: &'a mut Buffer,
    pub window: Rect,
    pub palette: &'a Palette,
    pub glyphs: Glyphs,
    pub draws_sextants: bool,
    /// Where boards are to be pictures.
    pub overlay: Option<Overlay>,
    pub controls: &'a Controls,
    pub click_targets: ClickTargets,
}

impl Page<'_> {
    pub(crate) fn put(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buffer);
    }

    /// Empties an area, and with it any wide letter that reaches into it from the left.
    pub(crate) fn clear(&mut self, area: Rect) {
        for row in area.rows() {
            let before = row.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, row.y)));
            if let Some(cell) = before.filter(|cell| width(cell.symbol()) > 1) {
                cell.set_char(' ');
            }
        }
        self.put(Clear, area);
    }

    /// A widget a row, for as many rows as there are.
    pub(crate) fn rows(&mut self, rows: impl IntoIterator<Item = impl Widget>, area: Rect) {
        rows.into_iter().zip(area.rows()).for_each(|(row, place)| self.put(row, place));
    }

    pub(crate) fn centred_rows<'a>(
        &mut self,
        rows: impl IntoIterator<Item = impl Into<Line<'a>>>,
        area: Rect,
    ) {
        self.rows(rows.into_iter().map(|row| row.into().centered()), area);
    }

    /// Some text, wrapped, in the middle of an area.
    pub(crate) fn message(&mut self, text: &str, area: Rect) {
        let lines = wrapped(text, area.width.into());
        let area = centred(Size::new(area.width, lines.len() as u16), area);
        self.centred_rows(lines, area);
    }

    /// Of wordings that get shorter, the first that fits on one row, or else the last.
    pub(crate) fn first_that_fits(&self, wordings: impl IntoIterator<Item = String>) -> String {
        first_that_fits(wordings, |text| width(text) <= self.window.width.into())
    }

    /// Shows a row of a list as the selected one.
    pub(crate) fn select(&mut self, row: Rect) {
        self.buffer.set_style(row, Style::new().fg(self.palette.highlight).reversed().bold());
    }

    pub(crate) fn tile_style(&self) -> TileStyle {
        match (self.palette.depth, self.glyphs) {
            (ColorDepth::None, _) => TileStyle::Boxes,
            (_, Glyphs::Narrow | Glyphs::Ascii) => TileStyle::Rows,
            (ColorDepth::Indexed | ColorDepth::True, Glyphs::All) if self.draws_sextants => {
                TileStyle::Sextants
            }
            _ => TileStyle::Halves,
        }
    }
}

/// Where a screen wants its dialog, help bar and status line, which the app then draws.
pub(crate) struct ScreenAreas {
    /// A modal is centred on this.
    pub focus: Rect,
    /// The panels beside the board, where a dialog may stand so that it hides no tile.
    pub side: Option<Rect>,
    pub help_bar: Rect,
    /// For the line above the help bar, the most important first.
    pub status: Vec<Status>,
}

impl ScreenAreas {
    pub(crate) fn bare(window: Rect) -> Self {
        Self::around(window, window)
    }

    /// With the help bar on the last row of the focus.
    pub(crate) fn around(focus: Rect, window: Rect) -> Self {
        Self { focus, side: None, help_bar: last_row(focus, window), status: Vec::new() }
    }
}
