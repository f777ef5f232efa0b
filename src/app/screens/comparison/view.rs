//! Draws the two boards of the comparison. A narrow window gets only the better one.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::Comparison;
use crate::app::kit::{Context, MistakeLines};
use crate::app::widgets::geometry::Geometry;
use crate::app::widgets::layout::{BAR_ROWS, centred, smallest_window, take_columns, take_rows};
use crate::app::widgets::small_board::SmallBoard;
use crate::app::widgets::{Page, ScreenAreas, panel};
use crate::coach::continuation::Step;
use crate::coach::reason::Danger;
use crate::game::catalogue::t;
use crate::game::text::wrapped;

const GUTTER: u16 = 4;
/// From this height on, there is room for the explanation and for each board's figure.
const TALL: u16 = 16;

pub(super) fn draw(screen: &Comparison, cx: &Context, page: &mut Page) -> ScreenAreas {
    let MistakeLines { explanation, happened, better } = &screen.lines;
    let window = page.window;
    let palette = page.palette;
    let size = explanation.board.size();
    let has_both = window.width >= 2 * (5 * size as u16 - 1) + GUTTER
        && window.height >= smallest_window(size).height;
    let danger = explanation.danger().filter(|_| has_both && screen.shown == 1);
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
    // An arrow for each move, with those that are made standing out.
    let title = |name: String, line: &[Step], color: Color| -> Line {
        let arrow = |(at, step): (usize, &Step)| {
            let arrow = format!(" {}", panel::arrow(step.way));
            if at < screen.shown { arrow.fg(color).bold() } else { arrow.fg(palette.muted) }
        };
        [name.bold()].into_iter().chain(line.iter().enumerate().map(arrow)).collect()
    };
    if has_both {
        let board = screen.board_of(happened);
        let small = SmallBoard::new(title(t!("what-happened"), happened, palette.bad), &board);
        // The first move is shown before its tile, since the explanation is about the tiles that could come.
        let small = match &danger {
            Some(Danger { after, cell, .. }) if cx.moving_beside().is_none() => {
                SmallBoard { board: after, danger: std::slice::from_ref(cell), ..small }
            }
            _ => SmallBoard { moving: cx.moving_beside(), ..small },
        };
        draw_one(small, screen.caption(happened), take_columns(&mut body, width));
        take_columns(&mut body, GUTTER);
    }
    let board = screen.board_of(better);
    let small = SmallBoard::new(title(t!("what-could-be"), better, palette.good), &board);
    let small = SmallBoard { moving: cx.moving(), ..small };
    if let Some(place) = draw_one(small, screen.caption(better), body) {
        page.click_targets.add_board(place);
    }
    ScreenAreas::around(whole, window)
}
