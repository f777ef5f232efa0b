//! The screen of past games.

use ratatui::layout::HorizontalAlignment::{self as Alignment, Left, Right};
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{self, Table, Widget};

use super::{CHOOSE, DELETE, Games};
use crate::app::kit::command::buttons;
use crate::app::widgets::board::BoardView;
use crate::app::widgets::geometry::Geometry;
use crate::app::widgets::layout::{BAR_ROWS, centred, take_columns, take_rows};
use crate::app::widgets::modal::{DrawnModal, Modal};
use crate::app::widgets::panel::{FRAME_ROWS, Row};
use crate::app::widgets::{Page, ScreenAreas};
use crate::game::catalogue::{day_and_month, rules_name, t};
use crate::game::session::variant;
use crate::game::stats::{Summary, top_ten};
use crate::game::text::{fitted, grouped, shortened, width};

const LARGEST: Size = Size::new(130, 44);
const LIST_WIDTH: u16 = 44;
/// Wide enough for the narrowest 8×8 board.
const PREVIEW_WIDTH: u16 = 36;
const SHORTEST_PREVIEW: u16 = 8;

/// The widths of the table's columns. Numbers are flush right.
fn columns() -> [(u16, Alignment); 7] {
    let day = day_and_month(jiff::civil::date(2000, 12, 31));
    let played = width(&t!("played-at", day = day, time = "00:00")) as u16;
    let state = 25_u16.saturating_sub(played);
    [(1, Left), (played, Left), (7, Right), (5, Right), (state, Left), (7, Right), (24, Left)]
}

pub(super) fn draw(games: &Games, page: &mut Page) -> ScreenAreas {
    let window = page.window;
    let whole = centred(LARGEST, window);
    let areas = ScreenAreas::around(whole, window);
    let mut body = Rect { height: whole.height - BAR_ROWS, ..whole };
    let Some(game) = games.selection() else {
        page.message(
            &if games.listing.is_none() { t!("games-none") } else { t!("reading-games") },
            body,
        );
        return areas;
    };
    let has_preview = body.width >= LIST_WIDTH + PREVIEW_WIDTH;
    let list_width =
        if has_preview { body.width - PREVIEW_WIDTH.max(body.width * 2 / 5) } else { body.width };
    draw_list(games, take_columns(&mut body, list_width), page);
    if has_preview {
        let top = top_ten(&games.list, variant(&game.rules));
        let rows = Some(top.len() as u16 + FRAME_ROWS)
            .filter(|&rows| !top.is_empty() && body.height >= rows + SHORTEST_PREVIEW);
        let preview = body.height - rows.unwrap_or(0);
        draw_preview(game, take_rows(&mut body, preview), page);
        draw_top_ten(games, &top, body, page);
    }
    areas
}

pub(super) fn draw_question(games: &Games, page: &mut Page, focus: Rect) -> Option<DrawnModal> {
    let game = games.to_delete.as_ref()?;
    let text = if games.would_delete_a_record() {
        t!("delete-question", "with-record", count = game.score)
    } else {
        t!("delete-question", "text", count = game.score)
    };
    Some(Modal::new(t!("delete-question"), page).saying(&text).draw(buttons(DELETE), focus, page))
}

fn draw_list(games: &Games, area: Rect, page: &mut Page) {
    let title =
        t!("games-title", number = grouped(games.selected + 1), count = grouped(games.list.len()));
    // The mark of the current game stands in the frame's margin.
    let inside = page.frame(title, area).outer(Margin::new(1, 0));
    let columns = columns();
    let ends =
        columns.iter().scan(0, |end, column| Some(*end + column.0).inspect(|next| *end = next + 1));
    let columns = &columns[..ends.take_while(|&end| end <= inside.width).count()];
    let row = |cells: [String; 7]| {
        widgets::Row::new(
            cells
                .into_iter()
                .zip(columns)
                .map(|(text, column)| Line::from(text).alignment(column.1)),
        )
    };
    let height = usize::from(inside.height.saturating_sub(1));
    let first =
        games.selected.saturating_sub(height / 2).min(games.list.len().saturating_sub(height));
    let shown = games.list.iter().enumerate().skip(first).take(height);
    let rows = shown.clone().map(|(_, game)| row(cells(game, games)));
    let none = String::new;
    let headings = [
        none(),
        t!("column-played"),
        t!("score"),
        t!("column-tile"),
        none(),
        t!("label-moves"),
        t!("column-rules"),
    ];
    Table::new(rows, columns.iter().map(|column| column.0))
        .header(row(headings).fg(page.palette.muted))
        .render(inside, page.buffer);
    for ((index, _), area) in shown.zip(inside.rows().skip(1)) {
        page.click_targets.add(area, CHOOSE.call_with(index + 1));
        if index == games.selected {
            page.select(area);
        }
    }
}

fn cells(game: &Summary, games: &Games) -> [String; 7] {
    [
        if games.is_in_play(game) { "*" } else { "" }.into(),
        games.when_played(game),
        fitted(game.score, 7),
        shortened(game.board.largest_value(), 5),
        format!(
            " {}",
            game.mark().or((game.won || !game.over).then(|| game.state())).unwrap_or_default()
        ),
        fitted(game.moves as u64, 6),
        rules_name(&game.rules),
    ]
}

fn draw_top_ten(games: &Games, top: &[&Summary], mut area: Rect, page: &mut Page) {
    let row = |(game, rank): (&&Summary, usize)| {
        let name = format!("{rank:>2}  {}", games.when_played(game));
        let figures =
            format!("{} {:>5}", fitted(game.score, 8), shortened(game.board.largest_value(), 5));
        let style = if Some(*game) == games.selection() {
            Style::new().fg(page.palette.highlight).bold()
        } else {
            Style::new()
        };
        Row(Span::styled(name, style), Span::styled(figures, style))
    };
    let rows = top.iter().zip(1..).map(row).collect();
    let inside = page.panel(t!("top-ten"), rows, &mut area);
    for (game, row) in top.iter().zip(inside.rows()) {
        let at = games.list.iter().position(|other| other.id == game.id);
        page.click_targets.add(row, CHOOSE.call_with(at.unwrap_or(0) + 1));
    }
}

fn draw_preview(game: &Summary, area: Rect, page: &mut Page) {
    let (rules, count) = (rules_name(&game.rules), game.moves);
    let note = if game.unassisted {
        t!("game-note", "no-help", rules = rules, count = count)
    } else {
        t!("game-note", rules = rules, count = count)
    };
    let inside = page.frame(note, area);
    // The board's rim may reach half a row further than its room.
    let room = Rect { height: inside.height.saturating_sub(1), ..inside };
    if let Some(geometry) = Geometry::fitting(game.board.size(), page.tile_style(), room.as_size())
    {
        BoardView::new(page, &game.board, geometry).draw(centred(geometry.size(), room), page);
    }
}
