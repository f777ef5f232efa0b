//! The editor.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::{App, Call, Editor, editor, following};
use crate::coach::points;
use crate::engine::{Cell, Direction};
use crate::text::{grouped, wrapped};
use crate::ui::board::BoardView;
use crate::ui::geometry::Look;
use crate::ui::layout::{BoardLayout, Figures};
use crate::ui::panel::{self, FRAME_COLUMNS, FRAME_ROWS, MOVES, Row};
use crate::ui::{Places, Spots};

const SIDE_WIDTH: u16 = 32;

pub(crate) fn draw(
    app: &App,
    editor: &Editor,
    window: Rect,
    buffer: &mut Buffer,
    spots: &mut Spots,
) -> Places {
    let Some(layout) = BoardLayout::new(editor.board.size(), Look::of(app), SIDE_WIDTH, window)
    else {
        return Places::bare(window);
    };
    let (slid, labels) = (app.slid_board(), app.cell_labels());
    let board = slid.as_ref().unwrap_or(&editor.board);
    BoardView::new(app, board, layout.geometry)
        .with_cursor(editor.following.is_none().then_some(editor.cursor))
        .with_labels(&labels)
        .render(layout.board, buffer);
    if editor.following.is_some() && slid.is_none() {
        spots.add_board(layout.board);
    }
    for (cell, number) in board.cells().zip(1..) {
        let call = match editor.following {
            Some(_) => labels
                .iter()
                .find(|label| label.0 == cell)
                .map(|_| Call(&following::PLACE, Some(number))),
            None if cell == editor.cursor => Some(Call(&editor::DOUBLE, None)),
            None => Some(Call(&editor::CELL, Some(number))),
        };
        if let Some(call) = call {
            spots.add(area_of(cell, &layout), call);
        }
    }
    match layout.figures {
        Figures::Header(header) => brief_chances(app, editor).centered().render(header, buffer),
        Figures::Side(side) => draw_side(app, editor, side, buffer),
    }
    let advice = editor
        .analysis
        .map(|it| it.hint.in_words())
        .filter(|text| text.len() <= window.width.into());
    let status = match slid {
        Some(_) => Some("Where did the new tile come?".into()),
        None => editor.obstacle().map(String::from).or(advice),
    };
    let status = status.into_iter().map(Into::into).collect();
    Places { focus: layout.board, side: None, help_bar: layout.help_bar, status }
}

fn area_of(cell: Cell, layout: &BoardLayout) -> Rect {
    let (patch, board) = (layout.geometry.tile(cell), layout.board);
    let (top, bottom) = (patch.y / 2, (patch.y + patch.height + 1) / 2);
    Rect::new(
        board.x + patch.x as u16,
        board.y + top as u16,
        patch.width as u16,
        (bottom - top) as u16,
    )
}

fn brief_chances(app: &App, editor: &Editor) -> Line<'static> {
    let Some(appraisal) = editor.analysis.map(|it| it.hint.appraisal) else {
        return Line::default();
    };
    let span = |way: Direction| {
        let chance = appraisal.chances.get(way).map_or("-".into(), |it| format!("{}%", points(it)));
        Span::styled(
            format!(" {} {chance} ", panel::arrow(way)),
            panel::grade_style(appraisal.grade(way), &app.palette),
        )
    };
    MOVES.map(span).into_iter().collect()
}

fn draw_side(app: &App, editor: &Editor, mut side: Rect, buffer: &mut Buffer) {
    let palette = &app.palette;
    let row = |way: Direction| {
        let Some(analysis) = editor.analysis else {
            return Row(panel::graded(way, None, palette).0, "".into());
        };
        let appraisal = analysis.hint.appraisal;
        let Row(name, rating) =
            panel::graded(way, appraisal.grade(way).zip(appraisal.chances.get(way)), palette);
        let value = analysis.values.get(way).map(|value| format!("{value:.0}")).unwrap_or_default();
        Row(name, Span::styled(format!("{} {value:>4}", rating.content), rating.style))
    };
    let is_rough = editor.analysis.is_some_and(|it| it.hint.appraisal.judge.is_rough());
    let title = if is_rough { "Rough chance, and value" } else { "Chance, and expert's value" };
    panel::stack(title, MOVES.map(row).into(), palette, &mut side, buffer);

    let [small, large] = editor.spawn.values();
    let (title, text): (String, String) = match editor.following {
        None => ("Editor".into(), "Choose a cell and type its number, or click it again to double it. Or paste a whole board.".into()),
        Some(_) => (
            format!("Following: move {}", grouped(app.session.game().moves().len() + 1)),
            format!("Make the move that you made there. Then press or click the letter where the new tile came. It is a {small}; \"other tile\" makes it a {large}."),
        ),
    };
    let lines = wrapped(&text, (SIDE_WIDTH - FRAME_COLUMNS).into());
    if side.height >= lines.len() as u16 + FRAME_ROWS {
        let rows = lines.into_iter().map(|line| Row(line.fg(palette.muted), "".into())).collect();
        panel::stack(title, rows, palette, &mut side, buffer);
    }
}
