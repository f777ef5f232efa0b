//! The help screen, set for a window.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::text::{LESSONS, POINTER, STRATEGY, UNASSISTED, chances, lessons, rules};
use super::{CHOOSE, Help};
use crate::app::kit::{Context, HelpText};
use crate::app::widgets::layout::{centred, take_columns};
use crate::app::widgets::panel::{FRAME_COLUMNS, FRAME_ROWS};
use crate::app::widgets::{Page, ScreenAreas};
use crate::game::text::wrapped;
use crate::store::config::Key;

const COLUMN_WIDTH: usize = 38;
const NARROWEST_KEYS: usize = 9;
/// The frame and the help bar.
const SPARE_ROWS: u16 = 3;

enum HelpLine {
    Text(String),
    Heading(&'static str),
    /// One or two commands, each with its number and its keys.
    Commands(Vec<(usize, String, String)>),
}

pub(super) struct Sheet {
    lines: Vec<HelpLine>,
    keys_width: usize,
    column_width: usize,
    /// Inside the frame.
    size: Size,
}

impl Sheet {
    pub(super) fn of(help: &Help, cx: &Context) -> Self {
        let room = usize::from(cx.window.width.saturating_sub(FRAME_COLUMNS));
        let name = |key: &Key| if cx.config.is_ascii() { key.to_string() } else { key.symbol() };
        let shown = help.entries.iter().enumerate().filter(|(_, entry)| entry.action.takes_a_key());
        let entries: Vec<(usize, String, String)> = shown
            .map(|(at, it)| {
                (
                    at,
                    it.keys.iter().take(4).map(name).collect::<Vec<_>>().join(" "),
                    it.action.description.to_string(),
                )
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
        let is_play = help.topic.1 == HelpText::Game;
        let mut lines: Vec<HelpLine> =
            text(&rules(cx)).chain([gap()]).filter(|_| is_play).collect();
        lines.extend((0..rows).map(|row| {
            HelpLine::Commands(entries.iter().skip(row).step_by(rows).cloned().collect())
        }));
        lines.extend(section(STRATEGY).filter(|_| is_play));
        if help.topic.1 == HelpText::Coach {
            let (heading, body) = chances();
            lines.extend(section((LESSONS, &lessons())));
            lines.extend(section((heading, &body)));
        }
        lines.extend(section(UNASSISTED).filter(|_| is_play));
        lines.extend(
            [gap()].into_iter().chain(text(POINTER)).filter(|_| is_play && cx.config.mouse),
        );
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
    let inside = page.frame(help.topic.0, Rect { height, ..whole });
    let lines = sheet.lines.iter().skip(help.scroll.min(sheet.last_scroll()));
    for (line, mut row) in lines.zip(inside.rows()) {
        match line {
            HelpLine::Text(text) => page.put(text.as_str(), row),
            HelpLine::Heading(text) => page.put(text.fg(cx.palette.highlight).bold(), row),
            HelpLine::Commands(entries) => {
                for (number, keys, description) in entries {
                    let place = take_columns(&mut row, sheet.column_width as u16);
                    let keys = format!("{keys:>0$} ", sheet.keys_width).bold();
                    page.put(Line::from(vec![keys, description.as_str().into()]), place);
                    page.click_targets.add(place, CHOOSE.call_with(*number));
                }
            }
        }
    }
    ScreenAreas::around(whole, page.window)
}
