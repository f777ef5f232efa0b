//! The screen of past games.

use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::board::BoardView;
use super::geometry::{Geometry, Look};
use super::layout::{BAR_ROWS, centred, last_row, take_columns, take_rows};
use super::{Places, panel, statistics};
use crate::app::{App, Games};
use crate::session::league;
use crate::stats::Summary;
use crate::text::{counted, fitted, grouped, shortened, wrapped};

const LARGEST: Size = Size::new(104, 34);
const LIST_WIDTH: u16 = 44;
/// Wide enough for the narrowest 8×8 board.
const PREVIEW_WIDTH: u16 = 36;
const SHORTEST_LIST: u16 = 13;
const SHORTEST_STATISTICS: u16 = 7;

/// Whether a window has room for the statistics under the list.
pub fn shows_both(window: Size) -> bool {
    window.height >= SHORTEST_LIST + SHORTEST_STATISTICS + BAR_ROWS
}

pub fn draw(app: &App, games: &Games, window: Rect, buffer: &mut Buffer) -> Places {
    let whole = centred(LARGEST, window);
    let places = Places { focus: whole, help_bar: last_row(whole, window), status: Vec::new() };
    let mut body = Rect { height: whole.height - BAR_ROWS, ..whole };
    let Some(game) = games.selection() else {
        draw_nothing_yet(games.complete, body, buffer);
        return places;
    };
    let list_rows = match (shows_both(window.as_size()), games.stats_in_front) {
        (true, _) => (body.height * 3 / 5).max(SHORTEST_LIST),
        (false, true) => 0,
        (false, false) => body.height,
    };
    let mut top = take_rows(&mut body, list_rows);
    if top.height > 0 {
        let has_preview = top.width >= LIST_WIDTH + PREVIEW_WIDTH;
        let list_width = if has_preview { top.width - PREVIEW_WIDTH } else { top.width };
        draw_list(app, games, take_columns(&mut top, list_width), buffer);
        if has_preview {
            draw_preview(app, game, top, buffer);
        }
    }
    if body.height > 0 {
        let league = league(&game.rules);
        statistics::draw(league, games.stats.get(&league), &app.palette, body, buffer);
    }
    places
}

fn draw_nothing_yet(complete: bool, area: Rect, buffer: &mut Buffer) {
    let text = match complete {
        true => "No games yet. Make a move, and your game will be kept here.",
        false => "Reading your games…",
    };
    let lines = wrapped(text, area.width.into());
    let rows = centred(Size::new(area.width, lines.len() as u16), area).rows();
    lines
        .into_iter()
        .zip(rows)
        .for_each(|(line, row)| Line::from(line).centered().render(row, buffer));
}

fn draw_list(app: &App, games: &Games, area: Rect, buffer: &mut Buffer) {
    let more = if games.complete { "" } else { "…" };
    let title =
        format!("Games: {} of {}{more}", grouped(games.selected + 1), grouped(games.list.len()));
    let mut inside = panel::frame(&title, &app.palette, area, buffer);
    let width = usize::from(inside.width);
    let heading =
        table_row(["Played", "Score", "Tile", "", "Moves", "Rules"].map(String::from), width);
    heading.fg(app.palette.muted).render(take_rows(&mut inside, 1), buffer);
    let rows = usize::from(inside.height);
    let first = games.selected.saturating_sub(rows / 2).min(games.list.len().saturating_sub(rows));
    for ((index, game), row) in games.list.iter().enumerate().skip(first).zip(inside.rows()) {
        let text = table_row(cells(game, games), width);
        if index == games.selected { text.reversed().bold() } else { text.into() }
            .render(row, buffer);
    }
}

fn cells(game: &Summary, games: &Games) -> [String; 6] {
    let played = game.played.to_zoned_datetime(games.zone.clone().unwrap_or(TimeZone::UTC));
    [
        played.strftime("%b %d %H:%M").to_string(),
        fitted(game.score, 8),
        shortened(game.board.largest_value(), 5),
        if games.in_play.as_ref() == Some(&game.id) { "in play" } else { game.state() }.into(),
        fitted(game.moves as u64, 6),
        game.rules.to_string(),
    ]
}

/// As many whole columns as fit.
fn table_row([played, score, tile, state, moves, rules]: [String; 6], width: usize) -> String {
    let columns = [
        format!("{played:12}"),
        format!("{score:>9}"),
        format!("{tile:>6}"),
        format!("  {state:7}"),
        format!("{moves:>7}"),
        format!("  {rules:18}"),
    ];
    let mut row = String::new();
    for column in columns {
        if row.chars().count() + column.chars().count() > width {
            break;
        }
        row += &column;
    }
    format!("{row:width$}")
}

fn draw_preview(app: &App, game: &Summary, area: Rect, buffer: &mut Buffer) {
    let mut inside = panel::frame(&game.rules.to_string(), &app.palette, area, buffer);
    let help = [counted(game.undos, "undo"), counted(game.hints, "hint")].join(", ");
    let mut notes = vec![match (game.has_autoplay, game.has_start) {
        (true, _) => help + ", autoplay",
        (_, true) => help + ", own board",
        _ => help,
    }];
    notes.insert(0, counted(game.moves, "move"));
    let rows = inside.height.saturating_sub(notes.len() as u16);
    let room = take_rows(&mut inside, rows);
    if let Some(geometry) = Geometry::fitting(game.board.size(), Look::of(app), room.as_size()) {
        BoardView::new(app, &game.board, geometry).render(centred(geometry.size(), room), buffer);
    }
    for (note, row) in notes.into_iter().zip(inside.rows()) {
        Line::from(note.fg(app.palette.muted)).centered().render(row, buffer);
    }
}
