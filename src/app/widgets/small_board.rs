//! A board with a line above it, as large as an area allows.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Page;
use super::animation::Phase;
use super::board::BoardView;
use super::geometry::Geometry;
use super::layout::{centred, take_rows};
use crate::game::engine::{Board, Cell, Motion};

/// On a cell where a new tile does harm.
const DANGER: char = '!';

pub(crate) struct SmallBoard<'a> {
    pub title: Line<'a>,
    pub board: &'a Board,
    pub moving: Option<(&'a Motion, Phase)>,
    pub danger: &'a [Cell],
}

impl<'a> SmallBoard<'a> {
    pub(crate) fn new(title: impl Into<Line<'a>>, board: &'a Board) -> Self {
        Self { title: title.into(), board, moving: None, danger: &[] }
    }

    /// The room that the board took, if it fits.
    pub(crate) fn draw(self, mut area: Rect, page: &mut Page) -> Option<Rect> {
        let title = take_rows(&mut area, 1);
        let geometry = Geometry::fitting(self.board.size(), page.tile_style(), area.as_size())?;
        let labels: Vec<(Cell, char)> = self.danger.iter().map(|&cell| (cell, DANGER)).collect();
        let place = Rect { y: area.y, ..centred(geometry.size(), area) };
        page.put(self.title.centered(), title);
        let view =
            BoardView::new(page, self.board, geometry).moving(self.moving).with_labels(&labels);
        // At that size, text is easier to read than a picture.
        if geometry.pitch <= 2 {
            view.draw_in_cells(place, page.buffer);
        } else {
            view.draw(place, page);
        }
        Some(place)
    }
}
