//! The boxes that stand on top of a screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::help_bar::{self, Item};
use super::panel::{FRAME_COLUMNS, FRAME_ROWS};
use crate::app::{App, Field, Modal, Mode, NewGame};
use crate::config::Action;
use crate::text::{clock, counted, fitted, grouped, wrapped};

const WIDEST_TEXT: usize = 38;
const KEY_GAP: usize = 3;
/// The width of a label and its figure; it fits the smallest window.
const PAIR_WIDTH: usize = 26;

struct Content {
    title: &'static str,
    body: Vec<Line<'static>>,
    /// Left out of a short window.
    extra: Vec<Line<'static>>,
    keys: Vec<Option<Item>>,
}

pub fn draw(app: &App, modal: &Modal, focus: Rect, window: Rect, buffer: &mut Buffer) {
    let room = usize::from(window.width - FRAME_COLUMNS).min(WIDEST_TEXT);
    let Content { title, body, extra, keys } = content(app, modal, room);
    let title = vec![Line::from(title.fg(app.palette.gold).bold())];
    let keys = key_lines(app, keys.into_iter().flatten().collect(), room);
    let (whole, brief) = ([&title, &body, &extra, &keys], [&title, &body, &keys]);
    let joined = |parts: &[&Vec<Line<'static>>], gap: &[Line<'static>]| {
        parts
            .iter()
            .filter(|part| !part.is_empty())
            .map(|part| part.to_vec())
            .collect::<Vec<_>>()
            .join(gap)
    };
    // The first row and the last stay in view, for the score and the help bar.
    let fits = |lines: &Vec<Line>| lines.len() as u16 + FRAME_ROWS + 2 <= window.height;
    let choices = [joined(&whole, &[Line::default()]), joined(&whole, &[])];
    let lines = choices.into_iter().find(fits).unwrap_or_else(|| joined(&brief, &[]));

    let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16 + FRAME_COLUMNS + 2;
    let size = Size::new(width, lines.len() as u16 + FRAME_ROWS);
    let x = (focus.x + focus.width / 2).saturating_sub(size.width / 2);
    let y = (focus.y + focus.height.div_ceil(2)).saturating_sub(size.height.div_ceil(2));
    let bounds =
        if size.height + 2 <= window.height { window.inner(Margin::new(0, 1)) } else { window };
    let area = Rect::new(x, y, size.width, size.height).clamp(bounds);
    Clear.render(area, buffer);
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(app.palette.gold)
        .render(area, buffer);
    for (line, row) in lines.into_iter().zip(area.inner(Margin::new(1, 1)).rows()) {
        line.centered().render(row, buffer);
    }
}

fn key_lines(app: &App, items: Vec<Item>, room: usize) -> Vec<Line<'static>> {
    let in_rows_of = |count: usize| -> Vec<Line> {
        items.chunks(count).map(|row| help_bar::line(app, row, KEY_GAP)).collect()
    };
    let mut choices = (2..=items.len()).rev().map(in_rows_of);
    choices
        .find(|lines| lines.iter().all(|line| line.width() <= room))
        .unwrap_or_else(|| in_rows_of(1))
}

fn content(app: &App, modal: &Modal, room: usize) -> Content {
    let (file, game) = (app.session.file(), app.session.game());
    let say =
        |text: &str| -> Vec<Line> { wrapped(text, room).into_iter().map(Line::from).collect() };
    let action = |action, does| Item::action(app, action, does, 0);
    let enter_or_esc =
        |enter| vec![Item::fixed("enter", enter, 0), Item::fixed("esc", "cancel", 0)];
    match modal {
        Modal::Win => Content {
            title: "You win!",
            body: say(&format!(
                "{} in {} and {}",
                game.board().largest_value(),
                counted(game.moves().len(), "move"),
                clock(file.time)
            )),
            extra: Vec::new(),
            keys: vec![Item::fixed("enter", "keep playing", 0), action(Action::Restart, "restart")],
        },
        Modal::Over { wins } => {
            let figures =
                [("Score", game.score()), ("Best", app.session.best()), ("Undos", file.undos)];
            let pair = |label: &'static str, figure: String| {
                let figure = format!("{figure:>0$}", 19 - label.len());
                Line::from(vec![label.fg(app.palette.muted), figure.bold()])
            };
            let study = app.study.as_ref().filter(|_| app.mode == Mode::Play);
            let accuracy = study.map(|study| {
                let figure = study
                    .story
                    .as_ref()
                    .map(|_| study.review.accuracy_figure().unwrap_or("-".into()));
                pair("Accuracy", figure.unwrap_or("…".into()))
            });
            let lesson = study.map_or(Vec::new(), |study| {
                let mut lines: Vec<Line> =
                    say(study.story.as_ref().map_or("", |story| &story.lesson));
                // The box keeps its height when the lesson comes.
                lines.resize(lines.len().max(2), " ".repeat(room).into());
                lines
            });
            Content {
                title: if *wins { "You win! Game over" } else { "Game over" },
                body: figures
                    .map(|(label, number)| pair(label, fitted(number, 13)))
                    .into_iter()
                    .chain(accuracy)
                    .collect(),
                extra: lesson,
                keys: vec![
                    action(Action::Undo, "undo"),
                    action(Action::Restart, "restart"),
                    action(Action::Review, "review"),
                ],
            }
        }
        Modal::BringBack => Content {
            title: "Back at the start",
            body: say(&format!(
                "Enter brings back {}, the game before. This one is kept.",
                grouped(app.session.previous().map_or(0, |previous| previous.score))
            )),
            extra: Vec::new(),
            keys: enter_or_esc("go back"),
        },
        Modal::Autoplay => Content {
            title: "Let the computer play?",
            body: say("Best will stop counting in this game, until you undo the computer's run."),
            extra: Vec::new(),
            keys: enter_or_esc("start"),
        },
        Modal::Delete(game) => Content {
            title: "Delete this game?",
            body: say(&format!(
                "Score {}, {}. This cannot be undone.",
                grouped(game.score),
                counted(game.moves, "move")
            )),
            extra: Vec::new(),
            keys: enter_or_esc("delete"),
        },
        Modal::NewGame(form) => Content {
            title: "New game",
            body: form_lines(app, form),
            extra: Vec::new(),
            keys: enter_or_esc("start"),
        },
    }
}

fn form_lines(app: &App, form: &NewGame) -> Vec<Line<'static>> {
    let line = |field: Field| {
        let (label, value) = match field {
            Field::Size => ("Size", format!("{0}×{0}", form.rules.size())),
            Field::Target => (
                "Target",
                form.rules
                    .target()
                    .map_or("endless".into(), |tile| fitted(tile, 12).replace(',', "")),
            ),
            Field::Spawn => ("Spawn", form.rules.spawn().to_string()),
            Field::Seed => ("Seed", form.seed.map_or("fresh".into(), |seed| seed.to_string())),
            Field::Daily => ("Today's game", String::new()),
        };
        let chosen = field == form.field;
        let value = if chosen && !value.is_empty() {
            format!("‹ {value} › ")
        } else {
            format!("{value}   ")
        };
        let text = format!(" {label}{value:>0$}", PAIR_WIDTH - 1 - label.len());
        Line::from(if chosen { text.reversed().bold() } else { text.into() })
    };
    let mut lines: Vec<Line> = Field::ALL.map(line).into();
    let current = format!(" This game's{:>1$}   ", form.current_seed, PAIR_WIDTH - 15);
    lines.insert(lines.len() - 1, current.fg(app.palette.muted).into());
    lines
}
