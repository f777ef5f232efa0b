//! The keys that matter now, as many as fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::{App, Modal, Mode, Screen};
use crate::config::{Action, Key};
use crate::engine::Direction::{self, Down, Left, Right, Up};

/// A key and what it does.
pub struct Item {
    keys: String,
    does: &'static str,
    /// Where room is short, the highest goes first.
    rank: u8,
}

impl Item {
    pub fn fixed(keys: &str, does: &'static str, rank: u8) -> Option<Self> {
        Some(Self { keys: keys.into(), does, rank })
    }

    /// `None` for an action without a key.
    pub fn action(app: &App, action: Action, does: &'static str, rank: u8) -> Option<Self> {
        Self::fixed(&app.config.keys.main_key(action)?.symbol(), does, rank)
    }

    fn moves(app: &App, directions: &[Direction], does: &'static str, rank: u8) -> Option<Self> {
        let keys = directions.iter().filter_map(|&way| app.config.keys.main_key(Action::Move(way)));
        let names: Vec<String> = keys.map(Key::symbol).collect();
        let joined =
            names.join(if names.iter().all(|name| name.chars().count() == 1) { "" } else { "/" });
        Self::fixed(
            if app.config.ascii && joined == "←↑↓→" { "arrows" } else { &joined },
            does,
            rank,
        )
    }
}

pub fn line<'a>(app: &App, items: impl IntoIterator<Item = &'a Item>, gap: usize) -> Line<'static> {
    let spans = items.into_iter().flat_map(|item| -> [Span; 3] {
        [
            " ".repeat(gap).into(),
            item.keys.clone().bold(),
            format!(" {}", item.does).fg(app.palette.muted),
        ]
    });
    spans.skip(1).collect()
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let items: Vec<Item> = items(app).into_iter().flatten().collect();
    let choices = (0..items.len() as u8 + 2).rev().flat_map(|rank| [(rank, 3), (rank, 2)]);
    let mut lines =
        choices.map(|(rank, gap)| line(app, items.iter().filter(|item| item.rank <= rank), gap));
    if let Some(line) = lines.find(|line| line.width() <= area.width.into()) {
        line.centered().render(area, buffer);
    }
}

fn items(app: &App) -> Vec<Option<Item>> {
    let action = |action, does, rank| Item::action(app, action, does, rank);
    let moves = |directions: &[Direction], does, rank| Item::moves(app, directions, does, rank);
    let back = Item::fixed("esc", "back", 0);
    match &app.screen {
        _ if matches!(app.modal, Some(Modal::NewGame(_))) => {
            vec![
                moves(&[Up, Down], "choose", 0),
                moves(&[Left, Right], "change", 1),
                Item::fixed("0-9", "type a seed", 2),
            ]
        }
        Screen::Play if app.autoplay.is_some() => vec![
            moves(&[Left, Up, Down, Right], "take over", 0),
            action(Action::Faster, "faster", 2),
            action(Action::Slower, "slower", 3),
            action(Action::Undo, "undo", 4),
            action(Action::Quit, "quit", 1),
        ],
        Screen::Play => {
            let over = app.session.game().is_over();
            vec![
                moves(&[Left, Up, Down, Right], "move", 4).filter(|_| !over),
                action(Action::Undo, "undo", 2),
                action(Action::Restart, "restart", 3),
                if over {
                    action(Action::Review, "review", 5)
                } else {
                    action(Action::Hint, "hint", 5)
                },
                action(Action::Help, "help", 0),
                action(Action::Quit, "quit", 1),
            ]
        }
        Screen::Help { .. } => {
            let scrolls = crate::app::HelpPage::new(&app.config, app.window).last_scroll() > 0;
            vec![
                moves(&[Up, Down], "scroll", 1).filter(|_| scrolls),
                back,
                action(Action::Quit, "quit", 2),
            ]
        }
        Screen::Games(games) if games.list.is_empty() => {
            vec![back, action(Action::Quit, "quit", 1)]
        }
        Screen::Games(games) => vec![
            moves(&[Up, Down], "choose", 5),
            Item::fixed("enter", "resume", 2),
            action(Action::Review, "review", 3),
            Item::fixed("x", "delete", 4),
            Item::fixed("tab", if games.stats_in_front { "games" } else { "stats" }, 1)
                .filter(|_| !super::games::shows_both(app.window)),
            back,
        ],
        Screen::Replay(replay) => vec![
            moves(&[Left, Right], "step", 1),
            moves(&[Up, Down], "mistakes", 2),
            Item::fixed("b", "better move", 5),
            Item::fixed("tab", "new tile", 6),
            Item::fixed("space", if replay.next_step.is_some() { "pause" } else { "play" }, 4),
            Item::fixed("enter", "play on", 3),
            if app.mode == Mode::Replay { action(Action::Quit, "quit", 0) } else { back },
        ],
    }
}
