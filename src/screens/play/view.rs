//! The play screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::{App, Call, Modal, Mode, move_command};
use crate::coach::points;
use crate::engine::{Direction, Kind, Rules, Spawn};
use crate::session::counting::daily_date;
use crate::session::origin;
use crate::text::{clock, fitted, grouped, shortened};
use crate::ui::board::BoardView;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Look, Patch};
use crate::ui::layout::{BoardLayout, Figures, take_rows};
use crate::ui::panel::{self, FRAME_COLUMNS, FRAME_ROWS, MOVES, Row};
use crate::ui::{Places, Spots, Status, digits, rim};

pub(crate) const SIDE_WIDTH: u16 = 27;
/// From this width on, a word fits between the score and Best.
const HEADER_WITH_MIDDLE: u16 = 50;
const LOGO_ROWS: u16 = 4;
const SCORE_ROWS: u16 = 2 * (1 + FRAME_ROWS);
const HINT_ROWS: u16 = 4 + FRAME_ROWS;

pub(crate) fn draw(app: &App, window: Rect, buffer: &mut Buffer, spots: &mut Spots) -> Places {
    let board = app.session.game().board();
    let Some(layout) = BoardLayout::new(board.size(), Look::of(app), SIDE_WIDTH, window) else {
        return Places::bare(window);
    };
    let is_covered = match app.modal {
        Some(Modal::Over { .. }) => layout.side().is_none(),
        ref modal => modal.is_some(),
    };
    BoardView::new(app, board, layout.geometry)
        .dimmed(is_covered.then_some(&app.palette))
        .marking(app.stop.as_ref().and_then(|stop| stop.verdict.reason))
        .render(layout.board, buffer);
    if let Some(stop) = &app.stop {
        rim::mark(stop.verdict.played, "wait", app.palette.bad.into(), &layout, buffer);
    }
    spots.add_board(layout.board);
    match layout.figures {
        Figures::Side(side) => draw_side(app, side, buffer, spots),
        Figures::Header(header) => draw_header(app, header, buffer),
    }
    let width = usize::from(window.width);
    let status =
        [objection(app, width), advice(app, width), situation(app)].into_iter().flatten().collect();
    Places { focus: layout.board, side: layout.side(), help_bar: layout.help_bar, status }
}

/// Why the tutor held a move back, and how to insist, as far as there is room.
fn objection(app: &App, width: usize) -> Option<Status> {
    let verdict = app.stop.as_ref()?.verdict;
    let (why, played) = (verdict.in_words(), verdict.played.name());
    let wordings = [format!("Wait: {why}. {played} again plays it"), format!("Wait: {why}")];
    let text = wordings.into_iter().find(|text| text.len() <= width);
    let text = text.unwrap_or_else(|| format!("Wait! {played} again plays it"));
    Some(Status::from(text).colored(app.palette.bad))
}

fn advice(app: &App, width: usize) -> Option<Status> {
    let hint = app.ready_hint()?;
    let (best, chance) = (hint.appraisal.best, points(hint.appraisal.chance()));
    let text = Some(hint.in_words()).filter(|text| text.len() <= width);
    let text = text.unwrap_or_else(|| format!("Play {}: chance {chance}%", best.name()));
    Some(Status::naming(text, move_command(best)))
}

fn best_label(app: &App) -> Span<'static> {
    if app.session.has_new_best() {
        "New best".fg(app.palette.gold).bold()
    } else {
        "Best".fg(app.palette.muted)
    }
}

fn draw_header(app: &App, header: Rect, buffer: &mut Buffer) {
    let palette = &app.palette;
    let room =
        usize::from(header.width).saturating_sub("Score   ".len() + best_label(app).width()) / 2;
    let score = fitted(app.session.game().score(), room);
    let gain = gain(app, room.saturating_sub(score.len() + 1));
    let best = fitted(app.session.best(), room).fg(palette.gold).bold();
    let left = Line::from(vec!["Score ".fg(palette.muted), score.bold(), " ".into(), gain]);
    let right = Line::from(vec![best_label(app), " ".into(), best]).right_aligned();
    let middle = Line::from("unassisted".fg(palette.muted)).centered();
    if is_shown_unassisted(app) && header.width >= HEADER_WITH_MIDDLE {
        middle.render(header, buffer);
    }
    left.render(header, buffer);
    right.render(header, buffer);
}

/// A board that is still untouched goes without the word.
fn is_shown_unassisted(app: &App) -> bool {
    app.session.is_unassisted() && app.mode == Mode::Play && !app.session.game().is_unplayed()
}

/// What an unassisted game has to beat, where that is not Best itself, and its last split.
fn record_rows(app: &App) -> Vec<Row<'static>> {
    let (palette, score) = (&app.palette, app.session.record().unassisted_best);
    let record = (is_shown_unassisted(app) && score < app.session.best())
        .then(|| Row::number("Record", score, SIDE_WIDTH, palette));
    let split = app.session.last_split().map(|split| {
        let figures: Vec<String> = [split.time()].into_iter().chain(split.time_gap()).collect();
        let color = if split.is_quickest() { palette.good } else { Color::Reset };
        Row(split.tile.to_string().fg(palette.muted), figures.join(" ").fg(color))
    });
    record.into_iter().chain(split).collect()
}

/// The last move's points, if there is room.
fn gain(app: &App, room: usize) -> Span<'static> {
    let text =
        Some(format!("+{}", grouped(app.gain))).filter(|text| app.gain > 0 && text.len() <= room);
    text.unwrap_or_default().fg(app.palette.good)
}

fn draw_side(app: &App, mut side: Rect, buffer: &mut Buffer, spots: &mut Spots) {
    let (palette, room) = (&app.palette, usize::from(SIDE_WIDTH - FRAME_COLUMNS));
    let mut game = game_rows(app);
    // The hint's room is kept for it, so that nothing jumps when it appears.
    if side.height >= LOGO_ROWS + SCORE_ROWS + game.len() as u16 + FRAME_ROWS + HINT_ROWS {
        draw_logo(app, take_rows(&mut side, LOGO_ROWS), buffer);
    }
    game.extend(record_rows(app));
    let game_height = game.len() as u16 + FRAME_ROWS;
    let score = fitted(app.session.game().score(), room);
    let score = Row(gain(app, room.saturating_sub(score.len() + 1)), score.bold());
    panel::stack("Score", vec![score], palette, &mut side, buffer);
    let best = Row("".into(), fitted(app.session.best(), room).fg(palette.gold).bold());
    panel::stack(best_label(app), vec![best], palette, &mut side, buffer);
    if !app.has_hint() && app.stop.is_none() || side.height >= game_height + HINT_ROWS {
        let title = if is_shown_unassisted(app) { "Game · unassisted" } else { "Game" };
        panel::stack(title, game, palette, &mut side, buffer);
    }
    let held = app.stop.as_ref().map(|stop| stop.verdict.appraisal);
    if let Some(appraisal) = held.or(app.ready_hint().map(|hint| hint.appraisal)) {
        let rating = |way: Direction| appraisal.grade(way).zip(appraisal.chances.get(way));
        let rows = MOVES.map(|way| panel::graded(way, rating(way), palette));
        let who = if held.is_some() { "Tutor" } else { "Hint" };
        let title = format!(
            "{who}: {}",
            if appraisal.judge.is_rough() { "rough chances" } else { "chance to last" }
        );
        let inside = panel::stack(title, rows.into(), palette, &mut side, buffer);
        MOVES
            .into_iter()
            .zip(inside.rows())
            .for_each(|(way, row)| spots.add(row, Call(move_command(way), None)));
    }
}

fn draw_logo(app: &App, area: Rect, buffer: &mut Buffer) {
    if app.config.is_ascii() {
        let line = Rect { y: area.y + 2, height: 1, ..area };
        return Line::from("2 0 4 8".fg(app.palette.gold).bold()).centered().render(line, buffer);
    }
    let mut canvas = Canvas::new(area);
    let patch = Patch { x: 0, y: 2, width: area.width.into(), height: digits::HEIGHT };
    digits::draw_large("2048", 1, patch, app.palette.gold, &mut canvas);
    canvas.render(buffer);
}

fn game_rows(app: &App) -> Vec<Row<'static>> {
    let (file, game) = (app.session.file(), app.session.game());
    let (rules, palette) = (game.rules(), &app.palette);
    let labelled = |label, figure: String| Row::labelled(label, figure, palette);
    let mut rows = vec![
        Row::number("Moves", game.moves().len(), SIDE_WIDTH, palette),
        labelled("Time", clock(file.time)),
    ];
    // Only the rules that are not the usual ones.
    rows.extend(
        (rules.size() != Rules::default().size())
            .then(|| labelled("Size", format!("{0}×{0}", rules.size()))),
    );
    let target = rules.target().map_or("endless".into(), |tile| shortened(tile, 12));
    rows.extend(
        (rules.target() != Some(Rules::default_target(rules.size())))
            .then(|| labelled("Target", target)),
    );
    rows.extend(
        (rules.spawn() != Spawn::default()).then(|| labelled("Spawn", rules.spawn().to_string())),
    );
    rows.extend(daily_date(file).map(|date| labelled("Daily", date.to_string())));
    rows.extend(match file.kind {
        Kind::Own => None,
        Kind::Branch => Some(labelled("Kind", "branch".into())),
        Kind::Guest => Some(labelled("Kind", "guest".into())),
    });
    rows.extend(game.start().map(|_| labelled("Start", origin(game).into())));
    rows.extend(app.config.tutor.then(|| labelled("Tutor", "on".into())));
    rows.extend(file.has_autoplay().then(|| labelled("Autoplay", "used".into())));
    rows
}

/// What the player needs to know about the state of play, if anything.
fn situation(app: &App) -> Option<Status> {
    if app.autoplay().is_some() {
        return Some(format!("Autoplay: {}, {}", app.computer().name(), app.speed).into());
    }
    if app.modal.is_some() {
        return None;
    }
    if app.session.game().is_over() {
        return Some(String::from("No move is left").into());
    }
    let key =
        |command| app.keys_for(command).next().map_or(command.name.into(), |key| key.to_string());
    if app.is_following_due() {
        let edit = app.command_named("edit")?;
        return Some(Status::naming(format!("{} goes on following this game", key(edit)), edit));
    }
    let (previous, undo) = (app.session.previous()?, app.command_named("undo")?);
    let key = key(undo);
    Some(Status::naming(format!("{key} brings back {}", grouped(previous)), undo))
}
