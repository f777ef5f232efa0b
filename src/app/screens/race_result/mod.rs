//! The result of a race: both games side by side.

mod lead_chart;
mod view;

use crate::app::kit::command::{Command, Table};
use crate::app::kit::{Context, Destination, GameSource, Route, Screen, action};
use crate::app::widgets::{Page, ScreenAreas};
use crate::game::catalogue::{message, t};
use crate::game::session::RecordAtRisk;
use crate::store::config::Key::Char;

type Cmd = Command<RaceResult>;

static REVIEW: Cmd =
    Cmd::new("review", &[Char('v')], message!("does-review-your-rivals-game"), review)
        .in_bar(message!("button-their-game"), 2)
        .when(|_, cx| is_decided(cx));
static TABLES: &[Table<RaceResult>] = &[Table(
    |_| true,
    &[
        &Cmd::new("challenge", &[], message!("does-copy-your-answer"), |_, cx| {
            pass_on("challenge", cx);
        })
        .with_keys_of(&[&action::SHARE])
        .in_bar(message!("button-send-yours"), 1),
        &REVIEW,
        &Cmd::new("undo", &[Char('u')], message!("does-undo-your-last-move"), |_, cx| {
            pass_on("undo", cx);
        })
        .in_bar(message!("button-undo"), 3)
        .when(|_, cx| cx.session.game().is_over()),
        &Cmd::new("restart", &[Char('r')], message!("does-play-again"), |_, cx| {
            pass_on("restart", cx);
        })
        .in_bar(message!("button-play-again"), 4)
        .when(|_, cx| cx.session.game().is_over()),
        &Cmd::back().with_keys_of(&[&action::RACE]),
    ],
)];

#[derive(Debug)]
pub(crate) struct RaceResult;

fn is_decided(cx: &Context) -> bool {
    cx.session.game().is_over() || cx.session.game().is_won()
}

/// Leaves a command to the game.
fn pass_on(name: &'static str, cx: &mut Context) {
    cx.return_to_play();
    cx.routes.push(Route::Named(name));
}

fn review(_: &mut RaceResult, cx: &mut Context) {
    let rival = cx.session.file().rival.clone();
    if let Some(rival) = rival.filter(|_| cx.may_give_help(RecordAtRisk::of(&cx.session).is_some()))
    {
        cx.open(Destination::Review(GameSource::Rival(rival)));
    }
}

impl Screen for RaceResult {
    fn tables() -> &'static [Table<Self>] {
        TABLES
    }

    fn draw(&self, cx: &Context, page: &mut Page) -> ScreenAreas {
        cx.session.race().map_or(ScreenAreas::bare(page.window), |race| view::draw(race, page))
    }

    fn describe(&self, cx: &Context) -> String {
        let Some(race) = cx.session.race() else { return String::new() };
        let rows = race.results().into_iter().map(|(label, [own, rivals])| {
            t!("spoken-race-row", label = label, own = own, who = race.who(), rivals = rivals)
        });
        let prompt = if is_decided(cx) {
            t!("spoken-race-prompt", "with-review")
        } else {
            t!("spoken-race-prompt")
        };
        [race.outcome()].into_iter().chain(rows).chain([prompt]).collect::<Vec<_>>().join("\n")
    }
}

#[cfg(test)]
mod tests;
