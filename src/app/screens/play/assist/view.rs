//! What the hint, the tutor and autoplay add to the play screen.

use ratatui::layout::Rect;

use super::{Assist, HINT};
use crate::app::kit::Context;
use crate::app::kit::advice::{draw_danger, fits};
use crate::app::widgets::layout::BoardLayout;
use crate::app::widgets::panel::{FRAME_ROWS, MOVES};
use crate::app::widgets::status::Status;
use crate::app::widgets::{Page, panel, rim};
use crate::coach::{Explanation, Hint};
use crate::game::catalogue::{key, t};
use crate::game::engine::Cell;
use crate::game::text::first_that_fits;

const HINT_ROWS: u16 = 5 + FRAME_ROWS;

impl Assist {
    /// The tiles that the hint speaks of.
    pub(crate) fn marked_tiles(&self) -> Vec<Cell> {
        self.hint().and(explanation(self)).map(Explanation::marks).unwrap_or_default()
    }

    pub(crate) fn mark_rim(&self, layout: &BoardLayout, page: &mut Page) {
        if let Some(stop) = &self.stop {
            rim::mark(stop.played, &t!("mark-wait"), page.palette.bad.into(), layout, page);
        }
    }

    /// How many rows it wants beside the board.
    pub(crate) fn side_rows(&self) -> u16 {
        let danger = explanation(self).and_then(Explanation::danger);
        u16::from(self.has_hint()) * HINT_ROWS + danger.map_or(0, |it| it.after.size() as u16 + 2)
    }

    pub(crate) fn draw_side(&self, mut side: Rect, page: &mut Page) {
        if let Some(Hint { evaluation, .. }) = self.hint() {
            let rows = MOVES.map(|way| panel::graded_row(way, Some(evaluation), page.palette));
            page.chances_panel(Some(evaluation), rows, &mut side);
        }
        // The last row may be the advice's.
        draw_danger(
            explanation(self),
            Rect { height: side.height.saturating_sub(1), ..side },
            page,
        );
    }

    pub(crate) fn status(&self, cx: &Context, page: &Page) -> Option<Status> {
        let playing = || t!("computer-plays", speed = cx.speed.to_string()).into();
        advice(self, page)
            .or_else(|| objection(self, page))
            .or_else(|| self.is_playing().then(playing))
    }
}

/// The explanation of the hint, or else of the tutor's stop.
fn explanation(assist: &Assist) -> Option<&Explanation> {
    match assist.hint() {
        Some(hint) => hint.explanation.as_ref().filter(|_| !hint.has_new_home),
        None => assist.stop.as_ref().map(|stop| &stop.explanation),
    }
}

/// Why the tutor held a move back, and how to insist, as far as there is room.
fn objection(assist: &Assist, page: &Page) -> Option<Status> {
    let stop = assist.stop.as_ref()?;
    let wordings = [
        stop.in_words(&page.controls.key_name(&HINT.action)),
        t!("tutor-stop", "short", reason = stop.explanation.warning(), key = key(stop.played)),
        t!("tutor-stop", "shorter", reason = stop.explanation.warning()),
        t!("tutor-stop", "shortest", key = key(stop.played)),
    ];
    let text = first_that_fits(wordings, |text| fits(text, page));
    Some(Status::from(text).colored(page.palette.bad).wrapping())
}

fn advice(assist: &Assist, page: &Page) -> Option<Status> {
    let hint @ Hint { evaluation, .. } = assist.hint()?;
    let text = first_that_fits([hint.in_words(), hint.in_brief()], |text| fits(text, page));
    Some(match page.controls.toward(evaluation.best) {
        Some(action) => Status::naming(text, action).wrapping(),
        None => Status::from(text).wrapping(),
    })
}
