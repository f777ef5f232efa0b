//! The help screen: what it says, and how far it scrolls.

pub(crate) mod view;

use ratatui::layout::Size;

use crate::app::command::{Call, Command, Number, Reach, Table};
use crate::app::play::{DOWN, UP};
use crate::app::{App, Modal, Screen};
use crate::config::Key::{self, Char};
use crate::text::wrapped;

pub(crate) const RULES: &str = "Slide the tiles. Two equal tiles that meet become their sum, and after each move a \
                     new tile appears. Make the target tile to win; the game is over when no move is \
                     left. Every move is saved.";
const POINTER: &str = "Drag on the board, or tap near its edge, to move. Click any command.";
pub(crate) const GUIDE: (&str, &str) = (
    "How to reach 2048",
    "Pick a corner and keep your largest tile in it. Fill the row beside it with the next \
     largest, in falling order, and keep that row full so that it cannot slide. Play mostly the \
     two moves toward your corner, and avoid the one that lifts the row. When the board fills, \
     slow down and look for the move that leaves a pair.",
);
pub(crate) const GRADES: (&str, &str) = (
    "Chances and accuracy",
    "A chance is how often an ordinary player lasts the next 300 moves or so. A move that gives \
     up 4 points of it is an inaccuracy, 9 a mistake (less from 1024 on) and 25 a blunder. A review counts only the \
     worst of a crisis or of many mistakes as such, and the rest as inaccuracies. Accuracy is 100%, less the \
     points that all these faults cost you in 100 moves.",
);
const COLUMN_WIDTH: usize = 36;
const NARROWEST_KEYS: usize = 9;
/// The frame and the help bar.
const SPARE_ROWS: u16 = 3;
const PAGE: usize = 10;

pub(crate) static OPEN: Command =
    Command::new("help", &[Char('?')], "this help", |app, _| app.open_help())
        .in_bar("help", 0)
        .when(|app| app.help().is_none());

const fn scrolling(command: Command) -> Command {
    command
        .when(|app| app.help().is_some_and(|help| help.page(app).last_scroll() > 0))
        .only_in(Reach::FullScreen)
}

pub(crate) static CHOOSE: Command =
    Command::new("choose", &[], "run a command", |app, number| app.run_from_help(number))
        .with_number(Number::Required)
        .only_in(Reach::FullScreen);

pub(crate) static COMMANDS: Table = &[
    &scrolling(Command::new("previous", &[Key::WheelUp], "scroll up", |app, _| {
        app.scroll_help(-1);
    }))
    .with_keys_of(&[&UP])
    .in_bar("scroll", 1),
    &scrolling(Command::new("next", &[Key::WheelDown], "scroll down", |app, _| app.scroll_help(1)))
        .with_keys_of(&[&DOWN])
        .in_bar("scroll", 1),
    &scrolling(Command::new("pageup", &[Key::PageUp], "a page up", |app, _| {
        app.scroll_help(-(PAGE as isize));
    }))
    .in_bar("page", 15),
    &scrolling(Command::new("pagedown", &[Key::PageDown], "a page down", |app, _| {
        app.scroll_help(PAGE as isize);
    }))
    .in_bar("page", 15),
    &CHOOSE,
    &Command::new("back", &[Key::Esc, Key::Enter], "go back", |app, _| app.back())
        .with_keys_of(&[&OPEN])
        .in_bar("back", 0)
        .only_in(Reach::FullScreen),
];

#[derive(Debug)]
pub(crate) struct Help {
    pub scroll: usize,
    /// The commands of the screen below, and the keys that they had there.
    pub entries: Vec<(&'static Command, Vec<Key>)>,
    pub title: &'static str,
    /// The box that was open, which comes back afterward.
    pub(crate) covers: Option<Modal>,
}

pub(crate) enum HelpLine {
    Text(String),
    Heading(&'static str),
    /// One or two commands, each with its number and its keys.
    Commands(Vec<(usize, String, &'static str)>),
}

/// The help screen, set for one window.
pub(crate) struct HelpPage {
    pub lines: Vec<HelpLine>,
    pub keys_width: usize,
    pub column_width: usize,
    /// Inside the frame.
    pub size: Size,
}

impl Help {
    /// Whether the screen below shows chances or accuracy.
    pub(crate) fn is_of_coach(app: &App) -> bool {
        app.replay().is_some()
            || app.editor().is_some()
            || app.practice().is_some()
            || app.progress().is_some()
    }

    /// Whether it is the help of the game itself, and not of a dialog or another screen.
    pub(crate) fn is_of_play(&self, app: &App) -> bool {
        app.stack.len() == 1 && self.covers.as_ref().is_none_or(Modal::is_news)
    }

    pub(crate) fn page(&self, app: &App) -> HelpPage {
        let room = usize::from(app.window.width.saturating_sub(4));
        let name = |key: &Key| if app.config.is_ascii() { key.to_string() } else { key.symbol() };
        let shown =
            self.entries.iter().enumerate().filter(|(_, (command, _))| command.takes_a_key());
        let entries: Vec<(usize, String, &str)> = shown
            .map(|(at, (command, keys))| {
                (at, keys.iter().take(4).map(name).collect::<Vec<_>>().join(" "), command.does)
            })
            .collect();
        let widest = entries.iter().map(|entry| entry.1.chars().count()).max().unwrap_or(0);
        let keys_width = widest.max(NARROWEST_KEYS);
        let column_width = COLUMN_WIDTH + keys_width - NARROWEST_KEYS;
        let columns = (room / column_width).clamp(1, 2);
        let (rows, width) = (entries.len().div_ceil(columns), (columns * column_width).min(room));

        let text = |text: &str| wrapped(text, width).into_iter().map(HelpLine::Text);
        let gap = || HelpLine::Text(String::new());
        let section = |(heading, body): (&'static str, &str)| {
            [gap(), HelpLine::Heading(heading)].into_iter().chain(text(body))
        };
        let is_play = self.is_of_play(app);
        let mut lines: Vec<HelpLine> = text(RULES).chain([gap()]).filter(|_| is_play).collect();
        lines.extend((0..rows).map(|row| {
            HelpLine::Commands(entries.iter().skip(row).step_by(rows).cloned().collect())
        }));
        lines.extend(
            [gap()].into_iter().chain(text(POINTER)).filter(|_| is_play && app.config.mouse),
        );
        lines.extend(section(GUIDE).filter(|_| is_play));
        lines.extend(section(GRADES).filter(|_| is_play || Self::is_of_coach(app)));
        let height = (lines.len() as u16).min(app.window.height.saturating_sub(SPARE_ROWS));
        HelpPage { lines, keys_width, column_width, size: Size::new(width as u16, height) }
    }
}

impl HelpPage {
    pub(crate) fn last_scroll(&self) -> usize {
        self.lines.len() - usize::from(self.size.height)
    }
}

impl App {
    fn open_help(&mut self) {
        self.stop_helping();
        self.pause_replay();
        let entries =
            self.commands().map(|command| (command, self.keys_for(command).collect())).collect();
        let title = match (&self.modal, self.screen()) {
            (Some(modal), _) if !modal.is_news() => "Keys of the dialog",
            (_, Screen::Games(_)) => "Keys of the list",
            (_, Screen::Replay(_)) => "Keys of the review",
            (_, Screen::Practice(_)) => "Keys of practice",
            (_, Screen::Editor(_)) => "Keys of the editor",
            (_, Screen::Progress(_)) => "Keys of progress",
            _ => "How to play",
        };
        let covers = self.modal.take();
        self.push(Screen::Help(Help { scroll: 0, entries, title, covers }));
    }

    fn scroll_help(&mut self, rows: isize) {
        let last = self.help().map_or(0, |help| help.page(self).last_scroll());
        if let Some(help) = self.help_mut() {
            help.scroll = help.scroll.min(last).saturating_add_signed(rows).min(last);
        }
    }

    fn run_from_help(&mut self, number: Option<u64>) {
        let entry = self.help().zip(number).and_then(|(help, at)| help.entries.get(at as usize));
        if let Some(&(command, _)) = entry {
            self.back();
            self.call(Call(command, None));
        }
    }
}
