//! One month of the calendar.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};

use super::{Days, EARLIER, LATER, PLAY};
use crate::app::widgets::layout::{BAR_ROWS, centred, take_rows};
use crate::app::widgets::panel::{FRAME_COLUMNS, FRAME_ROWS};
use crate::app::widgets::{Page, ScreenAreas};
use crate::game::catalogue::{day_and_month, t};
use crate::game::engine::Tile;
use crate::game::text::{shortened, width};

/// A month can touch so many.
const WEEKS: u16 = 6;
/// The month's name, and the weekdays.
const HEADING_ROWS: u16 = 2;
/// From this width on, there is room for a title and a sentence.
const WIDE: u16 = 44;
const LARGEST_DAY: Size = Size::new(14, 6);

pub(super) fn month_name(date: Date) -> String {
    t!("month-and-year", month = date.month(), year = date.year())
}

pub(super) fn draw(days: &Days, page: &mut Page) -> ScreenAreas {
    let window = page.window;
    let rows = window.height.saturating_sub(HEADING_ROWS + FRAME_ROWS + BAR_ROWS) / WEEKS;
    let height = rows.clamp(1, LARGEST_DAY.height);
    let width = ((window.width - FRAME_COLUMNS) / 7).min(2 * height + 4).min(LARGEST_DAY.width);
    let has_frame = rows > 0 && window.width >= WIDE;
    let frame = if has_frame { FRAME_ROWS } else { 0 };
    let size =
        Size::new(7 * width + FRAME_COLUMNS, HEADING_ROWS + WEEKS * height + frame + BAR_ROWS);
    let whole = centred(size, window);
    let body = Rect { height: whole.height - BAR_ROWS, ..whole };
    let mut inside = if has_frame {
        page.frame(days.title(), body)
    } else {
        centred(Size::new(7 * width, body.height), body)
    };
    draw_month_name(days, take_rows(&mut inside, 1), page);

    let first_weekday: i8 = t!("first-weekday").parse().unwrap_or(1);
    let weekdays = take_rows(&mut inside, 1);
    for column in 0..7 {
        let name = t!("weekday", day = ((first_weekday - 1 + column as i8) % 7 + 1));
        let area = Rect { x: weekdays.x + column * width, width: width - 1, ..weekdays };
        page.centred_rows([name.fg(page.palette.muted)], area);
    }
    let first = days.selected.first_of_month();
    let blanks = (first.weekday().to_monday_one_offset() - first_weekday).rem_euclid(7) as u16;
    for (place, date) in (blanks..).zip(first.series(1.day()).take(first.days_in_month() as usize))
    {
        let (x, y) = (inside.x + place % 7 * width, inside.y + place / 7 * height);
        let area = Rect::new(x, y, width - 1, height - u16::from(height > 2));
        draw_day(days, date, area, page);
    }
    let mut areas = ScreenAreas::around(whole, window);
    let played = days.played.get(&days.selected);
    let short = played.map_or_else(
        || days.streak_in_words(),
        |it| t!("day-played", "short", day = day_and_month(days.selected), tile = it.0),
    );
    areas.status.push(if has_frame { days.result_of(days.selected) } else { short }.into());
    areas
}

fn draw_month_name(days: &Days, row: Rect, page: &mut Page) {
    let name = month_name(days.selected);
    let has_later = days.selected.last_of_month() < days.today;
    let area = centred(Size::new(width(&name) as u16 + 6, 1), row);
    page.centred_rows([name.bold()], area);
    for (command, mark, x) in [(&EARLIER, "‹", area.x), (&LATER, "›", area.right() - 3)]
        .into_iter()
        .take(1 + usize::from(has_later))
    {
        let place = Rect { x, width: 3, ..area };
        page.centred_rows([mark.fg(page.palette.highlight).bold()], place);
        page.click_targets.add(place, command.call());
    }
}

/// A day that has begun is a cell of the board, and one that was played is its largest tile.
fn draw_day(days: &Days, date: Date, area: Rect, page: &mut Page) {
    let (palette, mut rest) = (page.palette, area);
    let tile = days.played.get(&date).and_then(|played| Tile::new(played.0));
    let paint = tile.map(|tile| palette.lit.tile(tile));
    let style = match paint {
        _ if date > days.today => Style::new().fg(palette.muted),
        Some(paint) => Style::new().fg(paint.ink).bg(paint.fill),
        None if area.height > 1 => {
            Style::new().fg(palette.lit.board.ink).bg(palette.lit.empty.fill)
        }
        None => Style::new(),
    };
    page.buffer.set_style(area, style);
    let top = take_rows(&mut rest, 1);
    // Without a row for the tile, and without colour, a mark tells of a game.
    let mark = if tile.is_some() && rest.is_empty() { "*" } else { "" };
    page.centred_rows([format!("{}{mark}", date.day())], top);
    let tile = tile.map(|tile| shortened(tile.value(), area.width.into()).bold());
    page.centred_rows(tile, centred(Size::new(rest.width, 1), rest));
    if date == days.selected {
        page.buffer.set_style(top, Style::reset());
        page.select(top);
    }
    if date <= days.today {
        page.click_targets.add(area, PLAY.call_with(date.day() as usize));
    }
}
