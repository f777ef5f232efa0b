//! The help screen, set for a window.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::text::sections;
use super::{CHOOSE, Help};
use crate::app::kit::action::Binding;
use crate::app::kit::{Context, HelpTopic};
use crate::app::widgets::layout::{centred, take_columns};
use crate::app::widgets::panel::{FRAME_COLUMNS, FRAME_ROWS};
use crate::app::widgets::{Page, ScreenAreas};
use crate::game::catalogue::t;
use crate::game::text::{width, wrapped};

const NARROWEST_TEXT: usize = 28;
const NARROWEST_KEYS: usize = 9;
/// The frame and the help bar.
const SPARE_ROWS: u16 = 3;

enum HelpLine {
    Text(String),
    Heading(String),
    /// One or two commands, each with its number, its keys and a line of its description.
    Commands(Vec<(usize, String, String)>),
}

pub(super) struct Sheet {
    lines: Vec<HelpLine>,
    keys_width: usize,
    column_width: usize,
    /// Inside the frame.
    size: Size,
}

/// A command that never had a key is in the menu.
fn is_listed(Binding { action, keys, .. }: &Binding) -> bool {
    action.takes_a_key()
        && !(keys.is_empty() && action.keys.is_empty() && action.shares_keys_with.is_empty())
}

impl Sheet {
    pub(super) fn of(help: &Help, cx: &Context) -> Self {
        let room = usize::from(cx.window.width.saturating_sub(FRAME_COLUMNS));
        let keys = |it: &Binding| {
            let keys = it.keys.iter().take(4).map(|key| key.shown(cx.config.glyphs));
            keys.collect::<Vec<_>>().join(" ")
        };
        let shown = || help.entries.iter().enumerate().filter(|(_, entry)| is_listed(entry));
        let keys_width = shown().map(|it| width(&keys(it.1))).fold(NARROWEST_KEYS, usize::max);
        let mut entries: Vec<(usize, String, String)> = Vec::new();
        for (at, entry) in shown() {
            let text =
                wrapped(&entry.action.description.to_string(), room.saturating_sub(keys_width + 1));
            let mut keys = keys(entry);
            entries.extend(text.into_iter().map(|line| (at, std::mem::take(&mut keys), line)));
        }
        let text_width = entries.iter().map(|it| width(&it.2)).fold(NARROWEST_TEXT, usize::max);
        let column_width = keys_width + 1 + text_width;
        let columns = (room / column_width).clamp(1, 2);
        let (rows, width) = (entries.len().div_ceil(columns), (columns * column_width).min(room));

        let commands = |row: usize| {
            HelpLine::Commands(entries.iter().skip(row).step_by(rows).cloned().collect())
        };
        let mut lines: Vec<HelpLine> = (0..rows).map(commands).collect();
        for (heading, text) in sections(help.topic, cx) {
            lines.extend([HelpLine::Text(String::new()), HelpLine::Heading(heading)]);
            lines.extend(wrapped(&text, width).into_iter().map(HelpLine::Text));
        }
        let height = (lines.len() as u16).min(cx.window.height.saturating_sub(SPARE_ROWS));
        Self { lines, keys_width, column_width, size: Size::new(width as u16, height) }
    }

    pub(super) fn last_scroll(&self) -> usize {
        self.lines.len() - usize::from(self.size.height)
    }
}

pub(super) fn draw(help: &Help, cx: &Context, page: &mut Page) -> ScreenAreas {
    let sheet = Sheet::of(help, cx);
    let height = sheet.size.height + FRAME_ROWS;
    let whole = centred(Size::new(sheet.size.width + FRAME_COLUMNS, height + 2), page.window);
    let title =
        if help.topic == HelpTopic::Game { t!("help-title", "game") } else { t!("help-title") };
    let inside = page.frame(title, Rect { height, ..whole });
    let lines = sheet.lines.iter().skip(help.scroll.min(sheet.last_scroll()));
    for (line, mut row) in lines.zip(inside.rows()) {
        match line {
            HelpLine::Text(text) => page.put(text.as_str(), row),
            HelpLine::Heading(text) => page.put(text.as_str().fg(cx.palette.highlight).bold(), row),
            HelpLine::Commands(entries) => {
                for (number, keys, description) in entries {
                    let place = take_columns(&mut row, sheet.column_width as u16);
                    let keys =
                        format!("{}{keys} ", " ".repeat(sheet.keys_width - width(keys))).bold();
                    page.put(Line::from(vec![keys, description.as_str().into()]), place);
                    page.click_targets.add(place, CHOOSE.call_with(*number));
                }
            }
        }
    }
    ScreenAreas::around(whole, page.window)
}
