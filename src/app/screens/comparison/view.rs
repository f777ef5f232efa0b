//! Draws the two boards of the comparison. A narrow window gets only the better one.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{Comparison, last_step};
use crate::app::kit::Context;
use crate::app::widgets::geometry::Geometry;
use crate::app::widgets::layout::{BAR_ROWS, centred, smallest_window, take_columns, take_rows};
use crate::app::widgets::small_board::SmallBoard;
use crate::app::widgets::{Page, ScreenAreas};
use crate::coach::reason::Danger;
use crate::game::catalogue::t;
use crate::game::text::wrapped;

const GUTTER: u16 = 4;
/// From this height on, there is room for the explanation and for each board's figure.
const TALL: u16 = 16;

pub(super) fn draw(screen: &Comparison, cx: &Context, page: &mut Page) -> ScreenAreas {
    let Comparison { happened, line, explanation, .. } = screen;
    let window = page.window;
    let palette = page.palette;
    let size = line.start.size();
    let has_both = window.width >= 2 * (5 * size as u16 - 1) + GUTTER
        && window.height >= smallest_window(size).height;
    let danger = explanation.danger().filter(|_| has_both && line.shown == 1);
    let why = explanation.in_words();
    let why = if window.height >= TALL { wrapped(&why, window.width.into()) } else { Vec::new() };
    let top = why.len() as u16 + u16::from(!why.is_empty());
    let figure_rows = u16::from(window.height >= TALL);

    let width = if has_both { (window.width - GUTTER) / 2 } else { window.width };
    let room = Size::new(width, window.height.saturating_sub(top + 1 + figure_rows + BAR_ROWS));
    let board =
        Geometry::fitting(size, page.tile_style(), room).map_or(room, |geometry| geometry.size());
    let width = board.width.max(width.min(32));
    let whole = centred(
        Size::new(
            if has_both { 2 * width + GUTTER } else { width },
            top + 1 + board.height + figure_rows + BAR_ROWS,
        ),
        window,
    );
    let mut body = Rect { height: whole.height - BAR_ROWS, ..whole };
    page.centred_rows(
        why.into_iter().map(|line| line.bold()),
        Rect { x: window.x, width: window.width, ..take_rows(&mut body, top) },
    );

    let mut draw_one = |small: SmallBoard, figure: Option<String>, mut area: Rect| {
        let place = small.draw(take_rows(&mut area, 1 + board.height), page);
        page.centred_rows(figure, area);
        place
    };
    let title = |name: String, arrows| Line::from([vec![name.bold()], arrows].concat());
    if has_both {
        let title = title(t!("what-happened"), happened.arrows(line.shown, palette.bad, palette));
        // The first move is shown before its tile, since the explanation is about the tiles that could come.
        let small = match &danger {
            Some(Danger { after, cell, .. }) if cx.moving_beside().is_none() => {
                SmallBoard { danger: std::slice::from_ref(cell), ..SmallBoard::new(title, after) }
            }
            _ => SmallBoard {
                moving: cx.moving_beside(),
                ..SmallBoard::new(title, happened.board_after(line.shown))
            },
        };
        draw_one(small, last_step(happened, line.shown), take_columns(&mut body, width));
        take_columns(&mut body, GUTTER);
    }
    let title = title(screen.name(), line.arrows(line.shown, palette.good, palette));
    let small = SmallBoard { moving: cx.moving(), ..SmallBoard::new(title, line.board()) };
    if let Some(place) = draw_one(small, last_step(line, line.shown), body) {
        page.click_targets.add_board(place);
    }
    ScreenAreas::around(whole, window)
}
