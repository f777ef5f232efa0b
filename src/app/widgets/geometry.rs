//! The sizes of a board and its tiles. Heights are in half rows, since half a cell is about square.

use ratatui::layout::Size;

use super::canvas::Resolution;
use super::digits::NARROWEST;
use crate::game::engine::{Cell, Direction};
use crate::look::glyphs::Glyphs;

/// Rows from one tile to the next in the largest board.
const LARGEST_PITCH: u16 = 20;
/// From these pitches on, a tile has room for four digits of sextants, and of quarter cells.
const SEXTANTS_PITCH: u16 = 5;
const QUARTERS_PITCH: u16 = 6;

/// How tiles are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileStyle {
    /// In colour, with edges on half rows.
    Halves,
    /// In colour, with soft corners and large digits.
    Sextants,
    /// In colour, with ASCII alone.
    Rows,
    /// As outlines, without colour.
    Boxes,
}

/// A rectangle of columns and half rows, or of dots, from the board's top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DotRect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl DotRect {
    /// With so much added on each side.
    pub(crate) fn grown(self, x: i32, y: i32) -> Self {
        Self {
            x: self.x - x,
            y: self.y - y,
            width: self.width + 2 * x,
            height: self.height + 2 * y,
        }
    }
}

/// The size and spacing of tiles, for a board that fits a given area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    pub style: TileStyle,
    /// Rows from one tile to the next.
    pub pitch: u16,
    cells: u16,
    tile_width: u16,
    gap: u16,
    /// Whether the board has a rim around its tiles.
    pub rim: bool,
}

impl Geometry {
    /// The largest board that fits the room.
    pub(crate) fn fitting(cells: usize, style: TileStyle, room: Size) -> Option<Self> {
        let board = move |pitch, tile_width, gap, rim| Self {
            style: if style == TileStyle::Sextants && pitch < SEXTANTS_PITCH {
                TileStyle::Halves
            } else {
                style
            },
            pitch,
            cells: cells as u16,
            tile_width,
            gap,
            rim,
        };
        let roomy = (3..=LARGEST_PITCH).rev().map(|pitch| {
            // Drawn digits have odd widths, and stand in the very middle only of an odd tile.
            let tile_width = if pitch == 3 { 2 * pitch } else { 2 * pitch - 1 };
            match style {
                TileStyle::Boxes => {
                    board(pitch, tile_width + 1 + u16::from(pitch >= QUARTERS_PITCH), 1, false)
                }
                _ => board(pitch, tile_width, 2, true),
            }
        });
        let small = |pitch, tile_width| board(pitch, tile_width, 1, true);
        let rimless = |pitch, tile_width| board(pitch, tile_width, 1, false);
        let on_two_rows = [small(2, 5), rimless(2, 5), small(2, 4), rimless(2, 4)];
        let on_one_row = [small(1, 6), small(1, 5), small(1, 4), rimless(1, 4)];
        let tightest = Self { gap: 0, ..rimless(1, 4) };
        let fits =
            |board: &Self| board.size().width <= room.width && board.size().height <= room.height;
        roomy.chain(on_two_rows).chain(on_one_row).chain([tightest]).find(fits)
    }

    pub(crate) fn size(&self) -> Size {
        let width = self.cells * (self.tile_width + self.gap) - self.gap + 2 * self.side_rim();
        let rows = self.cells * self.pitch;
        // Without a rim, the last row of a pitch of 2 holds no number and doubles as the status line.
        let shared = u16::from(self.pitch == 2 && !self.rim);
        Size::new(width, rows + self.top_rim().saturating_sub(1) - shared)
    }

    /// The dots of which its digits are drawn; `None` where they are text.
    pub(crate) fn digits(&self, glyphs: Glyphs) -> Option<Resolution> {
        match (self.style, glyphs) {
            (TileStyle::Sextants, _) => Some(Resolution::Sextants),
            (_, Glyphs::All) => (self.pitch >= QUARTERS_PITCH).then_some(Resolution::Quarters),
            // The Linux console's font has no quarter cells.
            (_, Glyphs::Console) => {
                (i32::from(self.tile_width) >= NARROWEST + 4).then_some(Resolution::Halves)
            }
            (_, Glyphs::Narrow | Glyphs::Ascii) => None,
        }
    }

    pub(crate) fn tile(&self, (row, column): Cell) -> DotRect {
        DotRect {
            x: (self.side_rim() + column as u16 * (self.tile_width + self.gap)).into(),
            y: (self.top_rim() + row as u16 * 2 * self.pitch).into(),
            width: self.tile_width.into(),
            height: (2 * self.pitch - self.row_gap()).into(),
        }
    }

    /// The board behind the tiles.
    pub(crate) fn backdrop(&self) -> DotRect {
        let last = usize::from(self.cells - 1);
        let (first, last) = (self.tile((0, 0)), self.tile((last, last)));
        let tiles = DotRect {
            width: last.x + last.width - first.x,
            height: last.y + last.height - first.y,
            ..first
        };
        if self.rim { tiles.grown(self.gap.into(), self.row_gap().into()) } else { tiles }
    }

    pub(crate) fn has_walls(&self) -> bool {
        self.rim && self.pitch > 1 && self.style != TileStyle::Boxes
    }

    /// The middle of the outer edge that a move leads to, if the board has one.
    pub(crate) fn wall(&self, way: Direction) -> Option<DotRect> {
        let board = self.has_walls().then(|| self.backdrop())?;
        let [across, down] = [board.grown(-board.width / 4, 0), board.grown(0, -board.height / 4)];
        Some(match way {
            Direction::Left => DotRect { width: 1, ..down },
            Direction::Right => DotRect { x: board.x + board.width - 1, width: 1, ..down },
            Direction::Up => DotRect { height: 1, ..across },
            Direction::Down => DotRect { y: board.y + board.height - 1, height: 1, ..across },
        })
    }

    fn side_rim(&self) -> u16 {
        if self.rim { self.gap } else { 0 }
    }

    /// Tiles start on a half row where that gives them a whole row in the middle for the number.
    fn top_rim(&self) -> u16 {
        match self.pitch {
            _ if !self.rim => 0,
            1 => 0,
            pitch => 2 + u16::from(self.style == TileStyle::Halves && pitch % 2 == 1),
        }
    }

    fn row_gap(&self) -> u16 {
        match (self.style, self.pitch) {
            (_, 1) | (TileStyle::Boxes, 3..) => 0,
            (TileStyle::Halves, 2) => 1,
            _ => 2,
        }
    }
}
