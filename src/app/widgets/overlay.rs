//! Tile pictures lie over the text, so they are collected here and cropped around any text.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};

use crate::look::pictures::{Piece, Placement};

/// Stands in the cells that pictures are meant for. Whatever is drawn there later, even a space, replaces it.
const RESERVED: &str = "\u{fffc}";

pub(crate) struct Overlay {
    /// A cell in pixels.
    pub cell: Size,
    placements: Vec<Placement>,
    reserved: Vec<Rect>,
}

impl Overlay {
    pub(crate) fn new(cell: Size) -> Self {
        Self { cell, placements: Vec::new(), reserved: Vec::new() }
    }

    pub(crate) fn reserve(&mut self, area: Rect, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        area.positions().for_each(|at| _ = buffer[at].set_symbol(RESERVED));
        self.reserved.push(area);
    }

    pub(crate) fn is_reserved(&self, at: Position) -> bool {
        self.reserved.iter().any(|area| area.contains(at))
    }

    pub(crate) fn add(&mut self, placements: impl IntoIterator<Item = Placement>) {
        self.placements.extend(placements);
    }

    /// For a frame that is whole. Outside the reserved cells, where a glow may reach, blank ones are open.
    pub(crate) fn finish(self, buffer: &mut Buffer) -> Vec<Piece> {
        let is_open = |[x, y]: [i32; 2]| {
            let at = u16::try_from(x).ok().zip(y.try_into().ok()).map(Position::from);
            at.and_then(|at| Some((at, buffer.cell(at)?))).is_some_and(|(at, cell)| {
                cell.symbol() == RESERVED || *cell == Cell::EMPTY && !self.is_reserved(at)
            })
        };
        let pieces = self.placements.iter().flat_map(|it| it.pieces(self.cell, is_open)).collect();
        for at in self.reserved.iter().flat_map(|area| area.positions()) {
            if buffer[at].symbol() == RESERVED {
                buffer[at].reset();
            }
        }
        pieces
    }
}
