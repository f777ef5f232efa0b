//! The board as pictures, which slide by the pixel.

use ratatui::layout::{Rect, Size};

use super::BoardView;
use crate::app::widgets::animation::Phase;
use crate::game::engine::{Cell, Direction, Tile};
use crate::look::pictures::{Picture, Placement, has_room_for};
use crate::look::theme::Rgb;

/// The share of the way from one tile to the next that lies between them.
const GAP: f32 = 0.11;
/// A tile's size in each part of the pop. Each is a picture of its own, so there are few.
const SWELLING: [f32; 3] = [1.14, 1.09, 1.04];
const GROWING: [f32; 3] = [0.45, 0.7, 0.9];

impl BoardView<'_> {
    /// `cell` is a cell of the terminal in pixels. `None` unless the colours are true, and the terminal has room.
    pub(super) fn placements(&self, area: Rect, cell: Size) -> Option<Vec<Placement>> {
        if !has_room_for(area.area() as usize * usize::from(cell.width) * usize::from(cell.height))
        {
            return None;
        }
        let unit = [f32::from(cell.width), f32::from(cell.height) / 2.0];
        let middle_of = |at: Cell| {
            let patch = self.geometry.tile(at);
            let x = f32::from(area.x) + patch.x as f32 + patch.width as f32 / 2.0;
            let y = 2.0 * f32::from(area.y) + patch.y as f32 + patch.height as f32 / 2.0;
            [x * unit[0], y * unit[1]]
        };
        let cells = self.board.size() as u16;
        let first = middle_of((0, 0));
        let second = middle_of((1, 1));
        let pitch = [0, 1].map(|axis| (second[axis] - first[axis]).round() as u16);
        let gap = (f32::from(pitch[0].min(pitch[1])) * GAP).round().max(1.0) as u16;
        let tile = pitch.map(|side| side - gap);
        // Tiles are placed from the board's middle, in whole pixels, so that they lie true on their cells.
        let rim = if self.geometry.rim && self.geometry.pitch > 1 { gap } else { 0 };
        let span = pitch.map(|side| i32::from(side) * i32::from(cells - 1));
        let start = [0, 1].map(|axis| first[axis] as i32);
        let place = |(row, column): Cell| {
            [
                start[0] + column as i32 * i32::from(pitch[0]),
                start[1] + row as i32 * i32::from(pitch[1]),
            ]
        };
        let board = Picture::Board {
            cells,
            tile,
            gap,
            rim,
            fill: Rgb::of(self.colors.board.fill)?,
            empty: Rgb::of(self.colors.empty.fill)?,
        };
        let middle = [0, 1].map(|axis| {
            start[axis] - i32::from(tile[axis]) / 2 + (span[axis] + i32::from(tile[axis])) / 2
        });
        let mut placements = vec![Placement::new(board, middle, 0)];
        if let Some((way, color)) = self.bump.filter(|_| rim > 0) {
            let axis = usize::from(matches!(way, Direction::Up | Direction::Down));
            let outward = if matches!(way, Direction::Left | Direction::Up) { -1 } else { 1 };
            let (mut size, mut middle) = (span.map(|side| (side * 2 / 3) as u16), middle);
            size[axis] = rim.div_ceil(2);
            middle[axis] += outward * (span[axis] + i32::from(tile[axis] + rim)) / 2;
            let picture = Picture::Ring { size, thickness: rim, color: Rgb::of(color)? };
            placements.push(Placement::new(picture, middle, 100));
        }

        let mut put = |value: Tile, middle: [i32; 2], scale: f32| {
            let paint = self.colors.tile(value);
            let size = tile.map(|side| (f32::from(side) * scale).max(1.0) as u16);
            let picture = Picture::Tile {
                value: value.value(),
                size,
                fill: Rgb::of(paint.fill)?,
                ink: Rgb::of(paint.ink)?,
            };
            // A small tile lies over the glow of a large one, and a swollen one over all.
            let layer = if scale > 1.0 { 99 } else { 64 - value.exponent() as u8 };
            placements.push(Placement::new(picture, middle, layer));
            Some(())
        };
        if let Some((motion, Phase::Slide(progress))) = self.moving {
            for travel in &motion.travels {
                let (from, to) = (place(travel.from), place(travel.to));
                put(
                    travel.tile,
                    [0, 1].map(|axis| {
                        from[axis] + ((to[axis] - from[axis]) as f32 * progress) as i32
                    }),
                    1.0,
                )?;
            }
            return Some(placements);
        }
        for (at, value) in self.board.cells().filter_map(|at| Some((at, self.board.tile(at)?))) {
            let scale = match self.moving {
                Some((motion, Phase::Pop(progress))) if motion.spawned == Some(at) => {
                    GROWING[(progress * 3.0) as usize]
                }
                Some((motion, Phase::Pop(progress))) if motion.merges.contains(&at) => {
                    SWELLING[(progress * 3.0) as usize]
                }
                _ => 1.0,
            };
            put(value, place(at), scale)?;
        }
        for at in self.marked_cells() {
            let color = Rgb::of(self.colors.board.fill)?.opposite();
            let thickness = gap.div_ceil(2).max(2);
            let picture =
                Picture::Ring { size: tile.map(|side| side + 2 * thickness), thickness, color };
            placements.push(Placement::new(picture, place(at), 100));
        }
        Some(placements)
    }
}
