//! Sparks for a win, a new large tile or a new best score.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::app::kit::Context;
use crate::app::widgets::Page;
use crate::app::widgets::layout::BoardLayout;
use crate::app::widgets::sparks::Sparks;
use crate::game::engine::{Board, Cell};
use crate::game::session::MoveReport;
use crate::game::session::counting::FIRST_SPLIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Celebration {
    sparks: Sparks,
    /// The tile that it is for; `None` for a new best.
    tile: Option<Cell>,
}

impl Celebration {
    /// For a win, for the game's first tile of each size from 512 up, and for a new best.
    pub(super) fn of(report: &MoveReport, before: &Board, cx: &Context) -> Option<Self> {
        let board = cx.session.game().board();
        let is_first = |&cell: &Cell| {
            board.value(cell) > before.largest_value()
                && (report.wins || board.value(cell) >= FIRST_SPLIT)
        };
        let tile = report.motion.merges.iter().copied().find(is_first);
        let is_due = cx.is_animated() && (tile.is_some() || report.beats.is_some());
        is_due.then(|| Self { sparks: Sparks::new(cx.now, report.wins), tile })
    }

    /// For a win with a tile that the player has never made before.
    pub(super) fn make_grander(&mut self) {
        self.sparks.bursts = 3;
    }

    pub(super) fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.sparks.next_frame(now)
    }

    pub(super) fn draw(&self, layout: &BoardLayout, best: Rect, now: Duration, page: &mut Page) {
        self.sparks.draw(self.tile.map_or(best, |cell| layout.area_of(cell)), now, page);
    }
}
