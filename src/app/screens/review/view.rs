//! The review screen: the board with both moves, one chart and one sentence.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::chance_chart::ChanceChart;
use super::commands::GO_TO;
use super::{GoTo, ReviewPage, words};
use crate::app::kit::command::buttons;
use crate::app::kit::{Context, advice};
use crate::app::widgets::board::BoardView;
use crate::app::widgets::layout::{BoardLayout, ScoreArea, take_rows};
use crate::app::widgets::modal::{DrawnModal, Modal};
use crate::app::widgets::panel::{FRAME_ROWS, Row};
use crate::app::widgets::{Page, ScreenAreas, panel, rim};
use crate::coach::Explanation;
use crate::game::catalogue::t;
use crate::game::text::{fitted, grouped};

pub(crate) const SIDE_WIDTH: u16 = 38;
const WIDEST_SIDE: u16 = 90;
const SHORTEST_CHART: u16 = 4 + FRAME_ROWS;

pub(super) fn draw(screen: &ReviewPage, cx: &Context, page: &mut Page) -> ScreenAreas {
    let (board, palette) = (&screen.position.board, page.palette);
    let side_width = (page.window.width * 2 / 5).clamp(SIDE_WIDTH, WIDEST_SIDE);
    let Some((layout, top)) = BoardLayout::under_text(board.size(), side_width, page) else {
        return ScreenAreas::bare(page.window);
    };
    let marks = screen.explanation.as_ref().map(Explanation::marks).unwrap_or_default();
    BoardView::new(page, board, layout.geometry)
        .moving(cx.moving())
        .marking(&marks)
        .draw(layout.board, page);
    page.click_targets.add_board(layout.board);
    if let Some(played) = screen.next_move().filter(|_| screen.stepped.is_none()) {
        let style =
            screen.verdict().map(|it| panel::move_style(&it.evaluation, it.played, palette));
        rim::mark(played, &t!("mark-played"), style.unwrap_or(palette.muted.into()), &layout, page);
    }
    if let Some(better) = screen.better() {
        rim::mark(better, &t!("mark-better"), palette.good.into(), &layout, page);
    }
    match layout.figures {
        ScoreArea::Side(side) => draw_side(screen, side, page),
        ScoreArea::Header(header) => page.put(heading(screen, header.width, page), header),
    }
    let wordings = match screen.stepped {
        Some(_) => vec![t!("speed-is", speed = cx.speed.to_string())],
        None => words::thought(screen),
    };
    let unsaid = advice::draw_above(wordings, Color::Reset, top, page);
    let is_rough = screen.review_job.review.is_rough();
    layout.areas(unsaid.or_else(|| is_rough.then(|| t!("review-is-rough"))))
}

pub(super) fn draw_question(
    typed: &GoTo,
    moves: usize,
    page: &mut Page,
    focus: Rect,
) -> DrawnModal {
    let typed = format!("{}_", typed.0.map(|number| number.to_string()).unwrap_or_default());
    let mut modal = Modal::new(t!("go-to-move"), page);
    modal.body =
        vec![Line::from(t!("go-to-move", "typed", number = typed, count = grouped(moves)).bold())];
    modal.draw(buttons(GO_TO), focus, page)
}

/// Which move is in view and, if there is room, which mistake.
fn heading(screen: &ReviewPage, width: u16, page: &Page) -> Row<'static> {
    let count = fitted(screen.length() as u64, 7);
    let place = match screen.next_move() {
        Some(_) => t!("move-of", number = fitted(screen.at as u64 + 1, 7), count = count),
        None => t!("review-end", count = screen.length()),
    };
    let (place, mistake) =
        (place.bold(), screen.place_among_moments().unwrap_or_default().fg(page.palette.bad));
    let fits = place.width() + mistake.width() < width.into();
    Row(place, if fits { mistake } else { "".into() })
}

fn draw_side(screen: &ReviewPage, mut side: Rect, page: &mut Page) {
    let top = take_rows(&mut side, 3).inner(Margin::new(1, 0));
    let score = Row::labelled(t!("score"), fitted(screen.position.score, 12), page.palette);
    page.rows([heading(screen, top.width, page), score], top);
    let (review, at) = (&screen.review_job.review, screen.at);
    let run = review.run_around(at);
    let first = review.verdicts().get(run.start).map(|first| first.evaluation);
    if let Some(first) = first.filter(|it| it.is_checked && side.height >= SHORTEST_CHART) {
        let area = page.frame(first.title(), side);
        ChanceChart { review, run, moments: screen.moments(), at }.draw(area, page);
    }
}
