//! The practice screen.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Stylize};

use super::Practice;
use super::attempt::{Attempt, State};
use crate::app::kit::{Context, advice};
use crate::app::widgets::board::BoardView;
use crate::app::widgets::layout::{BoardLayout, ScoreArea, centred, take_rows};
use crate::app::widgets::panel::{MOVES, Row};
use crate::app::widgets::{Page, ScreenAreas, panel, rim};
use crate::coach::Explanation;
use crate::game::catalogue::t;
use crate::game::engine::Direction;
use crate::game::text::wrapped;
use crate::look::theme::Palette;

const SIDE_WIDTH: u16 = 32;

pub(super) fn draw(practice: &Practice, cx: &Context, page: &mut Page) -> ScreenAreas {
    let (window, palette) = (page.window, page.palette);
    let attempt = practice.attempt.as_ref();
    let Some((attempt, (layout, top))) = attempt
        .and_then(|it| Some((it, BoardLayout::under_text(it.board.size(), SIDE_WIDTH, page)?)))
    else {
        let rows = wrapped(&practice.message(), window.width.into()).len() as u16;
        let area = centred(Size::new(window.width, rows + 3), window);
        page.message(&practice.message(), Rect { height: rows, ..area });
        return ScreenAreas::around(area, window);
    };
    let marks = practice.explanation().filter(|_| matches!(attempt.state, State::Told(_)));
    let board = BoardView::new(page, &attempt.board, layout.geometry).moving(cx.moving());
    board.marking(&marks.map(Explanation::marks).unwrap_or_default()).draw(layout.board, page);
    page.click_targets.add_board(layout.board);
    for (way, _) in &attempt.wrong {
        rim::mark(*way, &t!("mark-tried"), palette.bad.into(), &layout, page);
    }
    if let State::Told(hint) = &attempt.state {
        rim::mark(hint.evaluation.best, &t!("move-best"), palette.good.into(), &layout, page);
    }
    match layout.figures {
        ScoreArea::Header(header) => {
            page.centred_rows([practice.title()], header);
        }
        ScoreArea::Side(mut side) => {
            page.centred_rows([practice.title().bold()], take_rows(&mut side, 1));
            page.chances_panel(
                Some(&attempt.exercise.evaluation),
                MOVES.map(|way| move_row(attempt, way, palette)),
                &mut side,
            );
            advice::draw_danger(practice.explanation(), side, page);
        }
    }
    let unsaid = advice::draw_above(vec![practice.message()], Color::Reset, top, page);
    layout.areas(unsaid)
}

/// A move's chance is hidden until it is tried, or the answer is known.
fn move_row(attempt: &Attempt, way: Direction, palette: &Palette) -> Row<'static> {
    let is_known =
        !matches!(attempt.state, State::Asking) || attempt.wrong.iter().any(|it| it.0 == way);
    match panel::graded_row(way, Some(&attempt.exercise.evaluation), palette) {
        _ if attempt.exercise.evaluation.grade(way).is_some() && !is_known => {
            Row(panel::graded_row(way, None, palette).0.content.into(), "?".fg(palette.muted))
        }
        row => row,
    }
}
