//! What a race adds to the play screen. A game without a rival has none of it.

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};

use super::Play;
use super::commands::Cmd;
use crate::app::kit::{Destination, action};
use crate::app::widgets::Page;
use crate::app::widgets::panel::Row;
use crate::app::widgets::small_board::SmallBoard;
use crate::app::widgets::status::Status;
use crate::game::catalogue::message;
use crate::game::engine::Position;
use crate::game::session::Race;
use crate::game::text::{capitalised, fitted};
use crate::look::theme::Palette;

/// The panel has the times to so many tiles.
const MOST_SPLITS: usize = 2;

pub(super) static RESULT: Cmd = Cmd::doing(&action::RACE, |play: &mut Play, cx| {
    play.assist.dismiss();
    cx.open(Destination::RaceResult);
})
.in_bar(message!("button-race"), 6)
.when(|_, cx| cx.session.race().is_some());

pub(super) fn status(race: Race, page: &Page) -> Status {
    let [whole, brief] = race.standing();
    let text = if whole.len() <= page.window.width.into() { whole } else { brief };
    let color = match race.lead() {
        0 => Color::Reset,
        1.. => page.palette.good,
        _ => page.palette.bad,
    };
    Status::naming(text, &RESULT.action).colored(color)
}

/// The times to the player's last large tile and to the next.
pub(super) fn split_rows(race: Race, palette: &Palette) -> Vec<Row<'static>> {
    let next = race.own.game().board().largest_value().saturating_mul(2);
    let splits = race.splits(next.max(crate::game::session::counting::FIRST_SPLIT));
    let last = splits.iter().skip(splits.len().saturating_sub(MOST_SPLITS));
    let row = |(tile, [own, rivals]): &(String, [String; 2])| {
        Row(tile.clone().fg(palette.muted), format!("{own} {} {rivals}", race.name()).into())
    };
    last.map(row).collect()
}

pub(super) fn draw_board(race: Race, area: Rect, page: &mut Page) {
    let Position { board, score, .. } = race.rivals_position();
    let title = format!("{}: {}", capitalised(race.name()), fitted(score, 12));
    let area = Rect { height: area.height.min(3 * board.size() as u16 + 3), ..area };
    SmallBoard::new(title.fg(page.palette.muted), &board).draw(area, page);
}
