//! What a race adds to the play screen. A game without a rival has none of it.

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};

use super::Play;
use super::commands::Cmd;
use crate::app::kit::{Context, Destination, action};
use crate::app::widgets::Page;
use crate::app::widgets::small_board::SmallBoard;
use crate::app::widgets::status::Status;
use crate::game::catalogue::{message, t};
use crate::game::engine::Position;
use crate::game::session::Race;
use crate::game::text::fitted;

pub(super) static RESULT: Cmd = Cmd::doing(&action::RACE, |play: &mut Play, cx| {
    play.assist.dismiss();
    cx.open(Destination::RaceResult);
})
.in_bar(message!("button-race"), 2)
.in_bar_only(|play, _| play.shows_an_ending())
.when(|_, cx| cx.session.race().is_some());

pub(super) fn status(cx: &Context, page: &Page) -> Option<Status> {
    let race = cx.session.race().filter(|_| !cx.session.game().is_over())?;
    let color = match race.lead() {
        0 => Color::Reset,
        1.. => page.palette.good,
        _ => page.palette.bad,
    };
    Some(Status::naming(page.first_that_fits(race.standing()), &RESULT.action).colored(color))
}

pub(super) fn draw_board(race: Race, area: Rect, page: &mut Page) {
    let Position { board, score, .. } = race.rivals_position();
    let title = t!("race-board", name = race.name(), score = fitted(score, 12));
    let area = Rect { height: area.height.min(3 * board.size() as u16 + 3), ..area };
    SmallBoard::new(title.fg(page.palette.muted), &board).draw(area, page);
}
