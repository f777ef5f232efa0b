//! The help screen, which lists the commands of the screen below.

mod text;
mod view;

use view::Sheet;

use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::action::{Binding, Call};
use crate::app::kit::command::{Command, Commands, Table};
use crate::app::kit::everywhere::HELP;
use crate::app::kit::{Context, HelpTopic, Route, Screen};
use crate::app::widgets::{Page, ScreenAreas};
use crate::game::catalogue::message;
use crate::store::config::Key;

const PAGE: isize = 10;

type Cmd = Command<Help>;

const fn scrolling(command: Cmd) -> Cmd {
    command.when(|help, cx| Sheet::of(help, cx).last_scroll() > 0).only_in(FullScreen)
}

pub(crate) static CHOOSE: Cmd =
    Cmd::numbered("choose", &[], message!("does-run-command"), Help::run_entry).only_in(FullScreen);

static TABLES: &[Table<Help>] = &[Table(|_| true, COMMANDS)];
static COMMANDS: Commands<Help> = &[
    &scrolling(Cmd::previous(message!("does-scroll-up"), |it, cx| it.scroll(cx, -1)))
        .in_bar(message!("button-scroll"), 1),
    &scrolling(Cmd::next(message!("does-scroll-down"), |it, cx| it.scroll(cx, 1)))
        .in_bar(message!("button-scroll"), 1),
    &scrolling(Cmd::new("pageup", &[Key::PageUp], message!("does-page-up"), |it, cx| {
        it.scroll(cx, -PAGE);
    }))
    .in_bar(message!("button-page"), 15),
    &scrolling(Cmd::new("pagedown", &[Key::PageDown], message!("does-page-down"), |it, cx| {
        it.scroll(cx, PAGE);
    }))
    .in_bar(message!("button-page"), 15),
    &CHOOSE,
    &Cmd::new("back", &[Key::Esc, Key::Enter], message!("does-go-back"), |_, cx| cx.close())
        .with_keys_of(&[&HELP.action])
        .in_bar(message!("button-back"), 0)
        .only_in(FullScreen),
];

#[derive(Debug)]
pub(crate) struct Help {
    topic: HelpTopic,
    /// The commands of the screen below, and the keys that they had there.
    pub entries: Vec<Binding>,
    scroll: usize,
}

impl Help {
    pub(crate) fn new(topic: HelpTopic, entries: Vec<Binding>) -> Self {
        Self { topic, entries, scroll: 0 }
    }

    fn scroll(&mut self, cx: &Context, rows: isize) {
        let last = Sheet::of(self, cx).last_scroll();
        self.scroll = self.scroll.min(last).saturating_add_signed(rows).min(last);
    }

    fn run_entry(&mut self, cx: &mut Context, number: Option<u64>) {
        if let Some(entry) = number.and_then(|at| self.entries.get(at as usize)) {
            cx.close();
            cx.routes.push(Route::Call(Call(entry.action, None)));
        }
    }
}

impl Screen for Help {
    fn tables() -> &'static [Table<Self>] {
        TABLES
    }

    fn help_topic(&self) -> HelpTopic {
        HelpTopic::None
    }

    fn draw(&self, cx: &Context, page: &mut Page) -> ScreenAreas {
        view::draw(self, cx, page)
    }

    fn describe(&self, cx: &Context) -> String {
        text::spoken(self, cx)
    }

    fn modal_text(&self, cx: &Context) -> Option<String> {
        Some(self.describe(cx))
    }
}
