//! The screen that `docs/architecture.md` shows.

use crate::app::kit::command::{Command, Table};
use crate::app::kit::{Answer, Context, Pending, Screen};
use crate::app::widgets::{Page, ScreenAreas};
use crate::game::text::grouped;

static TABLES: &[Table<Tally>] = &[Table(|_| true, &[&Command::back()])];

#[derive(Debug)]
pub(crate) struct Tally {
    empty: Option<usize>,
    pending: Pending<usize>,
}

impl Tally {
    pub(crate) fn new(cx: &mut Context) -> Self {
        let board = *cx.session.game().board();
        Self { empty: None, pending: cx.start_job(move |reply| reply.send(board.empty_count())) }
    }
}

impl Screen for Tally {
    fn tables() -> &'static [Table<Self>] {
        TABLES
    }

    fn describe(&self, _: &Context) -> String {
        self.empty.map(grouped).unwrap_or_default()
    }

    fn draw(&self, cx: &Context, page: &mut Page) -> ScreenAreas {
        page.message(&self.describe(cx), page.window);
        ScreenAreas::bare(page.window)
    }

    fn on_answer(&mut self, answer: &mut Answer, _: &mut Context) {
        self.empty = answer.take_for(&self.pending).or(self.empty);
    }
}
