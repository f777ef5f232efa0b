//! The boxes that stand on top of a screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use crate::app::{App, Command, Modal, Mode};
use crate::session::share_text;
use crate::text::{clock, counted, fitted, grouped, wrapped};
use crate::ui::buttons::{Button, ButtonRow};
use crate::ui::layout::take_rows;
use crate::ui::panel::{FRAME_COLUMNS, FRAME_ROWS};
use crate::ui::{Places, Spots, new_game};

const WIDEST_TEXT: u16 = 38;
/// The width of a label and its figure.
const PAIR_WIDTH: usize = 21;
/// The box keeps this much room for the lesson, so that it does not jump when that comes.
const LESSON_ROWS: usize = 3;

#[derive(Default)]
struct Content {
    title: &'static str,
    body: Vec<Line<'static>>,
    /// Left out of a short window.
    extra: Vec<Line<'static>>,
    /// The game's commands that get a button, before the modal's own.
    offers: &'static [&'static str],
}

#[derive(Default)]
pub(crate) struct Drawn {
    pub area: Rect,
    /// The commands that it has buttons for.
    pub commands: Vec<&'static Command>,
}

pub(crate) fn draw(
    app: &App,
    modal: &Modal,
    places: &Places,
    buffer: &mut Buffer,
    spots: &mut Spots,
) -> Drawn {
    let window = buffer.area;
    let side = places.side.filter(|_| matches!(modal, Modal::Over { .. }));
    // The command in it should stay on one line, for those who copy it by hand.
    let widest_text = if *modal == Modal::Share { u16::MAX } else { WIDEST_TEXT };
    let room = widest_text.min(side.unwrap_or(window).width - FRAME_COLUMNS);
    let Content { title, mut body, mut extra, offers } = content(app, modal, room.into());
    let is_own = |command: &&Command| {
        modal.table().contains(command) && command.label(app).is_some_and(|it| it.rank == 0)
    };
    let offered = offers.iter().filter_map(|name| app.command_named(name));
    let commands: Vec<&Command> = offered.chain(app.commands().filter(is_own)).collect();
    let buttons = Button::all(app, commands.iter().copied());
    let rows = button_rows(&buttons, room, app);

    // The first row and the last stay in view, for the score and the help bar.
    let most_rows = side.map_or(window.height - 2, |side| side.height);
    // The buttons must stay in view, whatever is cut.
    body.truncate(window.height.saturating_sub(1 + rows.len() as u16 + FRAME_ROWS).into());
    let bare = 1 + body.len() as u16 + rows.len() as u16 + FRAME_ROWS;
    if bare + extra.len() as u16 > most_rows {
        extra.clear();
    }
    let gaps = 2 + u16::from(!extra.is_empty());
    let gap = u16::from(bare + extra.len() as u16 + gaps <= most_rows);
    let height = bare + extra.len() as u16 + gaps * gap;
    // Text that comes later must not change the width.
    let least_width = if extra.is_empty() { title.len() as u16 } else { room.min(WIDEST_TEXT) };
    let widths = body.iter().chain(&extra).map(|line| line.width() as u16);
    let widest = widths.chain(rows.iter().map(ButtonRow::width)).fold(least_width, u16::max);
    let area = side.unwrap_or_else(|| {
        over(places.focus, Size::new(widest + FRAME_COLUMNS + 2, height), window)
    });

    Clear.render(area, buffer);
    let area = Rect {
        y: area.y + area.height.saturating_sub(height) / 2,
        height: height.min(area.height),
        ..area
    };
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(app.palette.gold)
        .render(area, buffer);
    let mut rest = area.inner(Margin::new(1, 1));
    let mut write = |lines: Vec<Line>| {
        let part = take_rows(&mut rest, lines.len() as u16);
        take_rows(&mut rest, if lines.is_empty() { 0 } else { gap });
        lines
            .into_iter()
            .zip(part.rows())
            .for_each(|(line, row)| line.centered().render(row, buffer));
        part
    };
    write(vec![title.fg(app.palette.gold).bold().into()]);
    let body_area = write(body);
    write(extra);
    if let Modal::NewGame(form) = modal {
        new_game::add_spots(form, body_area, spots);
    }
    rows.iter().zip(rest.rows()).for_each(|(row, area)| row.draw_centred(area, buffer, spots));
    Drawn { area, commands }
}

/// A box centred on the focus, and within the window.
fn over(focus: Rect, size: Size, window: Rect) -> Rect {
    let x = (focus.x + focus.width / 2).saturating_sub(size.width / 2);
    let y = (focus.y + focus.height.div_ceil(2)).saturating_sub(size.height.div_ceil(2));
    let bounds =
        if size.height + 2 <= window.height { window.inner(Margin::new(0, 1)) } else { window };
    Rect::new(x, y, size.width, size.height).clamp(bounds)
}

/// As few rows as the room allows.
fn button_rows<'a>(buttons: &'a [Button], room: u16, app: &App) -> Vec<ButtonRow<'a>> {
    let in_rows_of = |count: usize| -> Vec<ButtonRow> {
        let row = |part: &'a [Button]| ButtonRow {
            buttons: part.iter().collect(),
            gap: 3,
            muted: app.palette.muted,
        };
        buttons.chunks(count).map(row).collect()
    };
    let mut choices = (1..=buttons.len()).map(|rows| in_rows_of(buttons.len().div_ceil(rows)));
    choices.find(|rows| rows.iter().all(|row| row.width() <= room)).unwrap_or_else(|| in_rows_of(1))
}

fn lines(text: &str, room: usize) -> Vec<Line<'static>> {
    wrapped(text, room).into_iter().map(Line::from).collect()
}

fn content(app: &App, modal: &Modal, room: usize) -> Content {
    let (file, game) = (app.session.file(), app.session.game());
    let saying =
        |title, text: &str| Content { title, body: lines(text, room), ..Content::default() };
    match modal {
        Modal::Win => {
            let (tile, moves) = (game.board().largest_value(), counted(game.moves().len(), "move"));
            let text = format!("{tile} in {moves} and {}", clock(file.time));
            Content { offers: &["restart", "share"], ..saying("You win!", &text) }
        }
        Modal::Over { wins } => game_over(app, *wins, room),
        Modal::BringBack => {
            let score = grouped(app.session.previous().unwrap_or(0));
            saying(
                "Back at the start",
                &format!("Enter brings back {score}, the game before. This one is kept."),
            )
        }
        Modal::Autoplay => saying(
            "Let the computer play?",
            "Best will stop counting in this game, until you undo the computer's run.",
        ),
        Modal::Delete(game) => {
            let (score, moves) = (grouped(game.score), counted(game.moves, "move"));
            let warning = if app.holds_a_record(game) {
                "Its record stays, unless you take it back."
            } else {
                "This cannot be undone."
            };
            saying("Delete this game?", &format!("Score {score}, {moves}. {warning}"))
        }
        Modal::Share => Content {
            extra: lines("Copied, if your terminal allows that.", room),
            ..saying("Your result", &share_text(file))
        },
        Modal::GoTo(number) => {
            let typed = number.map(|number| number.to_string()).unwrap_or_default();
            let moves = app.replay().map_or(0, |replay| replay.length());
            let body = vec![Line::from(vec![
                format!("{typed}_").bold(),
                format!(" of {}", grouped(moves)).into(),
            ])];
            Content { title: "Go to move", body, ..Content::default() }
        }
        Modal::NewGame(form) => Content {
            title: "New game",
            body: new_game::lines(form, &app.palette),
            ..Content::default()
        },
    }
}

fn game_over(app: &App, wins: bool, room: usize) -> Content {
    let (session, palette) = (&app.session, &app.palette);
    let pair = |label: &'static str, figure: String| {
        let figure = format!("{figure:>0$}", PAIR_WIDTH - label.len());
        Line::from(vec![label.fg(palette.muted), figure.bold()])
    };
    let number = |label, number: u64| pair(label, fitted(number, 12));
    let mut best = number(if session.holds_best() { "New best" } else { "Best" }, session.best());
    if session.holds_best() {
        best.spans.iter_mut().for_each(|span| span.style = span.style.fg(palette.gold).bold());
    }
    let body =
        vec![number("Score", session.game().score()), best, number("Undos", session.file().undos)];
    let mut extra = Vec::new();
    if let Some(study) = app.study.as_ref().filter(|_| app.mode == Mode::Play) {
        let conclusion = study.conclusion.as_ref();
        let accuracy = conclusion.map(|_| study.review.accuracy_figure().unwrap_or("-".into()));
        extra.push(pair("Accuracy", accuracy.unwrap_or("…".into())));
        extra.extend(lines(conclusion.map_or("", |conclusion| &conclusion.lesson), room));
        extra.resize(extra.len().max(1 + LESSON_ROWS), Line::default());
    }
    let title = if wins { "You win! Game over" } else { "Game over" };
    Content { title, body, extra, offers: &["undo", "restart", "review", "practice"] }
}
