//! The screen that `docs/architecture.md` shows.

use crate::app::kit::command::{Command, Table};
use crate::app::kit::{Answer, Context, Screen, Subject, Ticket, Topic};
use crate::app::widgets::{Page, Places};
use crate::game::text::counted;

static TABLES: &[Table<Tally>] = &[Table(|_| true, &[&Command::back()])];

#[derive(Debug)]
pub(crate) struct Tally {
    empty: Option<usize>,
    ticket: Ticket<usize>,
}

impl Tally {
    pub(crate) fn new(cx: &mut Context) -> Self {
        let board = *cx.session.game().board();
        Self { empty: None, ticket: cx.think(move |reply| reply.send(board.empty_count())) }
    }
}

impl Screen for Tally {
    fn tables() -> &'static [Table<Self>] {
        TABLES
    }

    fn topic(&self) -> Topic {
        Topic("Keys of the tally", Subject::KeysOnly)
    }

    fn words(&self, _: &Context) -> String {
        self.empty.map_or("Counting".into(), |count| counted(count, "empty cell"))
    }

    fn draw(&self, cx: &Context, page: &mut Page) -> Places {
        page.message(&self.words(cx), page.window);
        Places::bare(page.window)
    }

    fn hear(&mut self, answer: &mut Answer, _: &mut Context) {
        self.empty = answer.redeem(&self.ticket).or(self.empty);
    }
}
