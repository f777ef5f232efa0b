//! The editor.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::commands::{CELL, DOUBLE, REVEAL};
use super::{Editor, following};
use crate::app::kit::{Context, advice};
use crate::app::widgets::board::BoardView;
use crate::app::widgets::layout::{BoardLayout, ScoreArea};
use crate::app::widgets::panel::{MOVES, Row};
use crate::app::widgets::status::Status;
use crate::app::widgets::{Page, ScreenAreas, panel};
use crate::coach::{Hint, points};
use crate::game::catalogue::t;
use crate::game::engine::Direction;
use crate::game::text::grouped;

const SIDE_WIDTH: u16 = 32;

pub(super) fn draw(editor: &Editor, cx: &Context, page: &mut Page) -> ScreenAreas {
    let window = page.window;
    let Some(layout) = BoardLayout::new(editor.board.size(), page.tile_style(), SIDE_WIDTH, window)
    else {
        return ScreenAreas::bare(window);
    };
    let (slid, labels) = (editor.slid_board(), editor.cell_labels(page.controls));

    let why = editor.analysis.as_ref().and_then(|hint| hint.explanation).filter(|_| slid.is_none());
    let marks = why.map(|why| why.marks()).unwrap_or_default();
    let board = slid.as_ref().unwrap_or(&editor.board);
    BoardView::new(page, board, layout.geometry)
        .with_cursor(editor.following.is_none().then_some(editor.cursor))
        .marking(&marks)
        .with_labels(&labels)
        .draw(layout.board, page);
    if editor.following.is_some() && slid.is_none() {
        page.click_targets.add_board(layout.board);
    }
    for (cell, number) in board.cells().zip(1..) {
        let call = match editor.following {
            Some(_) => labels
                .iter()
                .find(|label| label.0 == cell)
                .map(|_| following::PLACE.call_with(number)),
            None if cell == editor.cursor => Some(DOUBLE.call()),
            None => Some(CELL.call_with(number)),
        };
        if let Some(call) = call {
            page.click_targets.add(layout.area_of(cell), call);
        }
    }
    match layout.figures {
        ScoreArea::Header(header) => {
            brief_chances(page, editor).centered().render(header, page.buffer);
        }
        ScoreArea::Side(side) => draw_side(cx, editor, side, page),
    }
    let advice = editor.analysis.as_ref().map(Hint::in_words);
    let advice = advice.filter(|text| advice::fits(text, page));
    let status = match slid {
        Some(_) => Some(t!("where-is-the-tile")),
        None if editor.is_withheld() => {
            let key = page.controls.key_name(&REVEAL.action);
            let wordings = [
                t!("editor-withheld", key = key.as_str()),
                t!("editor-withheld", "short", key = key),
            ];
            wordings.into_iter().find(|text| advice::fits(text, page))
        }
        None => editor.obstacle().or(advice),
    };
    layout.areas(status.map(|text| Status::from(text).wrapping()))
}

fn brief_chances(page: &Page, editor: &Editor) -> Line<'static> {
    let Some(evaluation) = editor.analysis.as_ref().map(|it| it.evaluation) else {
        return Line::default();
    };
    let span = |way: Direction| {
        let chance = match evaluation.chances.get(way) {
            Some(chance) if evaluation.figure(way).is_some() => format!("{}%", points(chance)),
            Some(_) if way == evaluation.best => t!("move-best"),
            Some(_) => String::new(),
            None => "-".into(),
        };
        Span::styled(
            format!(" {} {chance} ", panel::arrow(way)),
            panel::move_style(&evaluation, way, page.palette),
        )
    };
    MOVES.map(span).into_iter().collect()
}

fn draw_side(cx: &Context, editor: &Editor, mut side: Rect, page: &mut Page) {
    let palette = page.palette;
    let evaluation = editor.analysis.as_ref().map(|hint| &hint.evaluation);
    let row = |way: Direction| match panel::graded_row(way, evaluation, palette) {
        Row(name, _) if evaluation.is_none() => Row(name, "".into()),
        row => row,
    };
    let click_targets = std::mem::take(&mut page.click_targets);
    page.chances_panel(evaluation, MOVES.map(row), &mut side);
    // Here the arrows move the cursor, so the rows are not for clicking.
    page.click_targets = click_targets;

    let (title, text) = if editor.following.is_some() {
        let ([small, large], key) =
            (editor.spawn.values(), following::OTHER.action.key_name(&cx.config.keys));
        let number = grouped(cx.session.game().moves().len() + 1);
        (
            t!("following-title", number = number),
            t!("following-title", "text", small = small, large = large, key = key),
        )
    } else {
        (t!("editor-title"), t!("editor-title", "text"))
    };
    page.text_panel(title, &text, palette.muted.into(), &mut side);
}
