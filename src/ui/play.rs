//! The play screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::board::BoardView;
use super::canvas::Canvas;
use super::geometry::{Look, Patch};
use super::layout::{BoardLayout, Figures, last_row, take_rows};
use super::panel::{self, FRAME_COLUMNS, FRAME_ROWS, MOVES, Row};
use super::{Places, digits};
use crate::app::{App, Hinting};
use crate::coach::Hint;
use crate::config::Action;
use crate::engine::Direction;
use crate::session::daily_date;
use crate::text::{clock, fitted, grouped};

pub const SIDE_WIDTH: u16 = 27;
const LOGO_ROWS: u16 = 4;
const SCORE_ROWS: u16 = 2 * (1 + FRAME_ROWS);
const HINT_ROWS: u16 = 4 + FRAME_ROWS;

pub fn draw(app: &App, window: Rect, buffer: &mut Buffer) -> Places {
    let board = app.session.game().board();
    let Some(layout) = BoardLayout::new(board.size(), Look::of(app), SIDE_WIDTH, window) else {
        return Places { focus: window, help_bar: last_row(window, window), status: Vec::new() };
    };
    BoardView::new(app, board, layout.geometry).render(layout.board, buffer);
    let mut status = Vec::new();
    match layout.figures {
        Figures::Side(side) => draw_side(app, side, buffer),
        Figures::Header(header) => draw_header(app, header, buffer),
    }
    status.extend(hint_in_words(app));
    status.extend(situation(app));
    Places { focus: layout.board, help_bar: layout.help_bar, status }
}

fn draw_header(app: &App, header: Rect, buffer: &mut Buffer) {
    let palette = &app.palette;
    let room = usize::from(header.width - "Score  Best ".len() as u16) / 2;
    let score = fitted(app.session.game().score(), room);
    let gain = gain(app, room.saturating_sub(score.len() + 1));
    Line::from(vec!["Score ".fg(palette.muted), score.bold(), " ".into(), gain])
        .render(header, buffer);
    let best = fitted(app.session.best(), room).fg(palette.gold).bold();
    Line::from(vec!["Best ".fg(palette.muted), best]).right_aligned().render(header, buffer);
}

/// The last move's points, if there is room.
fn gain(app: &App, room: usize) -> Span<'static> {
    let text =
        Some(format!("+{}", grouped(app.gain))).filter(|text| app.gain > 0 && text.len() <= room);
    text.unwrap_or_default().fg(app.palette.good)
}

fn draw_side(app: &App, mut side: Rect, buffer: &mut Buffer) {
    let (palette, room) = (&app.palette, usize::from(SIDE_WIDTH - FRAME_COLUMNS));
    let game = game_rows(app);
    let game_height = game.len() as u16 + FRAME_ROWS;
    // The hint's room is kept for it, so that nothing jumps when it appears.
    if side.height >= LOGO_ROWS + SCORE_ROWS + game_height + HINT_ROWS {
        draw_logo(app, take_rows(&mut side, LOGO_ROWS), buffer);
    }
    let score = fitted(app.session.game().score(), room);
    let score = Row(gain(app, room.saturating_sub(score.len() + 1)), score.bold());
    panel::stack("Score", vec![score], palette, &mut side, buffer);
    let best = Row("".into(), fitted(app.session.best(), room).fg(palette.gold).bold());
    panel::stack("Best", vec![best], palette, &mut side, buffer);
    if app.hint.is_none() || side.height >= game_height + HINT_ROWS {
        panel::stack("Game", game, palette, &mut side, buffer);
    }
    if let Some(Hinting::Ready(Hint { appraisal, .. })) = app.hint {
        let rating = |way: Direction| appraisal.grade(way).zip(appraisal.chances.get(way));
        let rows = MOVES.map(|way| panel::graded(way, rating(way), palette));
        let title =
            if appraisal.judge.is_rough() { "Hint: rough chances" } else { "Hint: your chances" };
        panel::stack(title, rows.into(), palette, &mut side, buffer);
    }
}

fn draw_logo(app: &App, area: Rect, buffer: &mut Buffer) {
    if app.config.ascii {
        let line = Rect { y: area.y + 2, height: 1, ..area };
        return Line::from("2 0 4 8".fg(app.palette.gold).bold()).centered().render(line, buffer);
    }
    let mut canvas = Canvas::new(area);
    let patch = Patch { x: 0, y: 2, width: i32::from(area.width) - 1, height: digits::HEIGHT };
    digits::draw("2048", 1, patch, app.palette.gold, &mut canvas);
    canvas.render(buffer);
}

fn game_rows(app: &App) -> Vec<Row<'static>> {
    let (file, game) = (app.session.file(), app.session.game());
    let mut facts = vec![("Moves", grouped(game.moves().len())), ("Time", clock(file.time))];
    facts.extend(game.rules().departures());
    facts.extend(daily_date(game).map(|date| ("Daily", date.to_string())));
    facts.extend(game.start().map(|_| ("Start", "own board".into())));
    facts.extend(file.has_autoplay().then(|| ("Autoplay", "used".into())));
    let width = usize::from(SIDE_WIDTH - FRAME_COLUMNS);
    let row = |(label, figure): (&'static str, String)| match figure.parse::<u64>() {
        Ok(number) if label.len() + figure.len() >= width => {
            Row::number(label, number, SIDE_WIDTH, &app.palette)
        }
        _ => Row::labelled(label, figure, &app.palette),
    };
    facts.into_iter().map(row).collect()
}

fn hint_in_words(app: &App) -> Option<String> {
    let Hinting::Ready(hint) = app.hint? else { return None };
    Some(hint.in_words())
}

/// What the player needs to know about the state of play, if anything.
fn situation(app: &App) -> Option<String> {
    if app.autoplay.is_some() {
        return Some(format!("Autoplay: {}, {}", app.computer().name(), app.speed));
    }
    if app.modal.is_some() {
        return None;
    }
    if app.session.game().is_over() {
        return Some("No move is left".into());
    }
    let (previous, undo) = (app.session.previous()?, app.config.keys.main_key(Action::Undo)?);
    Some(format!("{undo} brings back {}", grouped(previous.score)))
}
