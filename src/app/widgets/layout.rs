//! Where the board, the panels and the bars go in a window.
//!
//! Every size here is exact and every frame is laid out afresh, so plain cuts do what ratatui's
//! `Layout` would need its solver and a cache for.

use ratatui::layout::{Rect, Size};

use super::geometry::{Geometry, TileStyle};
use super::status::Status;
use super::{Page, ScreenAreas};
use crate::game::engine::Cell;

/// Room for every modal.
pub(crate) const SMALLEST_WINDOW: Size = Size::new(32, 10);
/// The status line and the help bar.
pub(crate) const BAR_ROWS: u16 = 2;
/// From this height on, advice may take two rows.
pub(crate) const TALL_FOR_ADVICE: u16 = 16;
const GUTTER: u16 = 2;
/// Shorter than this, the panels cannot all be shown.
const SHORTEST_SIDE: u16 = 13;
const TALLEST_SIDE: u16 = 22;
const NARROWEST_HEADER: u16 = 32;
/// The rows that the board and the bars keep before text above them gets any.
const LEAST_FOR_BOARD: u16 = 7;
/// From this width on, a sentence takes two rows at most.
const WIDE_TEXT: u16 = 72;

/// Where the scores go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScoreArea {
    /// Panels beside the board.
    Side(Rect),
    /// One line above it.
    Header(Rect),
}

/// The areas of a screen that shows a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoardLayout {
    pub geometry: Geometry,
    pub board: Rect,
    pub figures: ScoreArea,
    pub help_bar: Rect,
}

impl BoardLayout {
    pub(crate) fn side(&self) -> Option<Rect> {
        if let ScoreArea::Side(side) = self.figures { Some(side) } else { None }
    }

    /// The cells that a tile touches.
    pub(crate) fn area_of(&self, cell: Cell) -> Rect {
        let (patch, board) = (self.geometry.tile(cell), self.board);
        let (top, bottom) = (patch.y / 2, (patch.y + patch.height + 1) / 2);
        Rect::new(
            board.x + patch.x as u16,
            board.y + top as u16,
            patch.width as u16,
            (bottom - top) as u16,
        )
    }

    pub(crate) fn areas(&self, status: impl IntoIterator<Item = impl Into<Status>>) -> ScreenAreas {
        let status = status.into_iter().map(Into::into).collect();
        ScreenAreas { focus: self.board, side: self.side(), help_bar: self.help_bar, status }
    }

    /// `None` only in a window below [`smallest_window`].
    pub(crate) fn new(
        cells: usize,
        style: TileStyle,
        side_width: u16,
        window: Rect,
    ) -> Option<Self> {
        let height = window.height.checked_sub(bar_rows(style, window))?;
        let alone =
            Geometry::fitting(cells, style, Size::new(window.width, height.checked_sub(1)?))?;
        // The panels are worth tiles that are one step smaller.
        let beside = Self::beside(cells, style, side_width, window)
            .filter(|layout| layout.geometry.pitch >= alone.pitch * 3 / 4);
        Some(beside.unwrap_or_else(|| Self::with_header(alone, bar_rows(style, window), window)))
    }

    /// With panels, unless that leaves only the smallest tiles.
    pub(crate) fn beside(
        cells: usize,
        style: TileStyle,
        side_width: u16,
        window: Rect,
    ) -> Option<Self> {
        let height = window
            .height
            .checked_sub(bar_rows(style, window))
            .filter(|&rows| rows >= SHORTEST_SIDE)?;
        let room = Size::new(window.width.saturating_sub(GUTTER + side_width), height);
        let geometry = Geometry::fitting(cells, style, room).filter(|board| board.pitch >= 2)?;
        Some(Self::with_side(geometry, side_width, bar_rows(style, window), window))
    }

    /// The layout below a few rows for text, and those rows. A small window has none.
    pub(crate) fn under_text(cells: usize, side_width: u16, page: &Page) -> Option<(Self, Rect)> {
        let window = page.window;
        let spare = window.height.saturating_sub(LEAST_FOR_BOARD.max(cells as u16 + 1 + BAR_ROWS));
        let rows = spare.min(if window.width >= WIDE_TEXT { 3 } else { 5 });
        let below = Rect { y: window.y + rows, height: window.height - rows, ..window };
        let layout = Self::new(cells, page.tile_style(), side_width, below)?;
        let (ScoreArea::Side(figures) | ScoreArea::Header(figures)) = layout.figures;
        Some((layout, Rect { y: figures.y.min(layout.board.y) - rows, height: rows, ..window }))
    }

    fn with_side(geometry: Geometry, side_width: u16, bars: u16, window: Rect) -> Self {
        let Size { width, height } = geometry.size();
        let whole = Size::new(width + GUTTER + side_width, height.max(TALLEST_SIDE) + bars);
        let whole = centred(whole, window);
        let body = Rect { height: whole.height - bars, ..whole };
        Self {
            geometry,
            board: centred(geometry.size(), Rect { width, ..body }),
            figures: ScoreArea::Side(Rect {
                x: body.x + width + GUTTER,
                width: side_width,
                ..body
            }),
            help_bar: last_row(whole, window),
        }
    }

    fn with_header(geometry: Geometry, bars: u16, window: Rect) -> Self {
        let Size { width, height } = geometry.size();
        let whole = centred(Size::new(width.max(NARROWEST_HEADER), 1 + height + bars), window);
        Self {
            geometry,
            board: centred(geometry.size(), Rect { y: whole.y + 1, height, ..whole }),
            figures: ScoreArea::Header(Rect { height: 1, ..whole }),
            help_bar: last_row(whole, window),
        }
    }
}

/// Advice has a second row of its own under a board with fine edges. Under one of plain blocks it
/// takes the rim, which at 80×24 would otherwise cost a size of tile.
fn bar_rows(style: TileStyle, window: Rect) -> u16 {
    BAR_ROWS + u16::from(style == TileStyle::Sextants && window.height >= TALL_FOR_ADVICE)
}

/// Room also for tiles of four characters on one row between the bars.
pub(crate) fn smallest_window(board_size: usize) -> Size {
    let cells = board_size as u16;
    Size::new((5 * cells - 1).max(SMALLEST_WINDOW.width), (cells + 3).max(SMALLEST_WINDOW.height))
}

/// The last row of an area, as wide as the window.
pub(crate) fn last_row(area: Rect, window: Rect) -> Rect {
    Rect { y: area.bottom().saturating_sub(1), height: 1, ..window }
}

/// A rectangle in the middle of an area, and no larger than that.
pub(crate) fn centred(size: Size, area: Rect) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Cuts rows off the top of an area.
pub(crate) fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

/// Cuts columns off the left of an area.
pub(crate) fn take_columns(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect { width: columns.min(area.width), ..*area };
    (area.x, area.width) = (left.right(), area.width - left.width);
    left
}
