//! The play screen.

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::assist::view::HINT_ROWS;
use super::commands::{EDIT, MINE, TODAY, UNDO};
use super::words::previous_game;
use super::{Dialog, Play, rival};
use crate::app::kit::action::Controls;
use crate::app::kit::{Context, Mode, Screen};
use crate::app::widgets::board::BoardView;
use crate::app::widgets::canvas::{Canvas, Resolution};
use crate::app::widgets::digits::DigitFont;
use crate::app::widgets::geometry::DotRect;
use crate::app::widgets::layout::{BoardLayout, ScoreArea, take_rows};
use crate::app::widgets::panel::{FRAME_COLUMNS, FRAME_ROWS, Row};
use crate::app::widgets::status::Status;
use crate::app::widgets::{Page, ScreenAreas};
use crate::game::engine::{Kind, Rules, Spawn};
use crate::game::session::counting::{self, daily_date};
use crate::game::session::origin;
use crate::game::text::{clock, counted, fitted, grouped, shortened};

pub(crate) const SIDE_WIDTH: u16 = 27;
/// From this width on, a word fits between the score and Best.
const HEADER_WITH_MIDDLE: u16 = 50;
/// From this height on, the game-over box has room for its lesson beside the board.
const TALL_FOR_THE_BOX: u16 = 20;
const LOGO_ROWS: u16 = 4;
const SCORE_ROWS: u16 = 2 * (1 + FRAME_ROWS);

pub(super) fn draw(play: &Play, cx: &Context, page: &mut Page) -> ScreenAreas {
    let window = page.window;
    let board = cx.session.game().board();
    // Smaller tiles are better than a box that hides how the game ended.
    let beside = (matches!(play.modal, Some(Dialog::Over { .. }))
        && window.height >= TALL_FOR_THE_BOX)
        .then(|| BoardLayout::beside(board.size(), page.tile_style(), SIDE_WIDTH, window));
    let usual = || BoardLayout::new(board.size(), page.tile_style(), SIDE_WIDTH, window);
    let Some(layout) = beside.flatten().or_else(usual) else {
        return ScreenAreas::bare(window);
    };
    let is_covered = match play.modal {
        Some(Dialog::Win | Dialog::Over { .. }) => layout.side().is_none(),
        ref modal => modal.is_some(),
    };
    BoardView::new(page, board, layout.geometry)
        .moving(cx.moving())
        .dimmed(is_covered.then_some(&cx.palette))
        .marking(&play.assist.marked_tiles())
        .draw(layout.board, page);
    play.assist.mark_rim(&layout, page);
    page.click_targets.add_board(layout.board);
    let best = match layout.figures {
        ScoreArea::Side(side) => draw_side(play, cx, side, page),
        ScoreArea::Header(header) => {
            draw_header(play, cx, header, page);
            header
        }
    };
    if let Some(celebration) = &play.celebration {
        celebration.draw(&layout, best, cx.now, page);
    }
    let race = cx
        .session
        .race()
        .filter(|_| !cx.session.game().is_over())
        .map(|race| rival::status(race, page));
    let status = [
        play.assist.status(cx, page),
        daily_offer(cx, page),
        race,
        situation(play, cx, page.controls),
    ];
    layout.places(status.into_iter().flatten())
}

fn best_label(cx: &Context) -> Span<'static> {
    if cx.session.has_new_best() {
        "New best".fg(cx.palette.highlight).bold()
    } else {
        "Best".fg(cx.palette.muted)
    }
}

fn draw_header(play: &Play, cx: &Context, header: Rect, page: &mut Page) {
    let palette = &cx.palette;
    let room =
        usize::from(header.width).saturating_sub("Score   ".len() + best_label(cx).width()) / 2;
    let score = fitted(cx.session.game().score(), room);
    let gain = gain(play, cx, room.saturating_sub(score.len() + 1));
    let best = fitted(cx.session.best(), room).fg(palette.highlight).bold();
    let left = Line::from(vec!["Score ".fg(palette.muted), score.bold(), " ".into(), gain]);
    let right = Line::from(vec![best_label(cx), " ".into(), best]).right_aligned();
    if let Some(mark) = mark(cx).filter(|_| header.width >= HEADER_WITH_MIDDLE) {
        Line::from(mark.fg(palette.muted)).centered().render(header, page.buffer);
    }
    left.render(header, page.buffer);
    right.render(header, page.buffer);
}

/// Whether the game has had help. An untouched board goes without, and so does a game that sets no record.
fn mark(cx: &Context) -> Option<&'static str> {
    let is_marked = cx.mode == Mode::Play
        && !cx.session.game().is_unplayed()
        && counting::is_original(cx.session.file());
    is_marked.then(|| if cx.session.is_unassisted() { "unassisted" } else { "assisted" })
}

/// What an unassisted game has to beat, where that is not Best itself, and its last split.
fn record_rows(cx: &Context) -> Vec<Row<'static>> {
    let (palette, score) = (&cx.palette, cx.session.record().unassisted_best);
    let record = (mark(cx) == Some("unassisted") && score < cx.session.best())
        .then(|| Row::number("Unassisted best", score, SIDE_WIDTH, palette));
    let split = cx.session.last_split().map(|split| {
        let figures: Vec<String> = [split.time()].into_iter().chain(split.time_gap()).collect();
        let color = if split.is_quickest() { palette.good } else { Color::Reset };
        Row(split.tile.to_string().fg(palette.muted), figures.join(" ").fg(color))
    });
    record.into_iter().chain(split).collect()
}

/// The last move's points, if there is room.
fn gain(play: &Play, cx: &Context, room: usize) -> Span<'static> {
    let text =
        Some(format!("+{}", grouped(play.gain))).filter(|text| play.gain > 0 && text.len() <= room);
    text.unwrap_or_default().fg(cx.palette.good)
}

/// Returns where the best score stands.
fn draw_side(play: &Play, cx: &Context, mut side: Rect, page: &mut Page) -> Rect {
    let (palette, room) = (&cx.palette, usize::from(SIDE_WIDTH - FRAME_COLUMNS));
    let mut game = game_rows(cx);
    // The hint's room is kept for it, so that nothing jumps when it appears.
    let race = cx.session.race();
    if race.is_none()
        && side.height >= LOGO_ROWS + SCORE_ROWS + game.len() as u16 + FRAME_ROWS + HINT_ROWS
    {
        draw_logo(cx, take_rows(&mut side, LOGO_ROWS), page);
    }
    game.extend(race.map_or_else(|| record_rows(cx), |race| rival::split_rows(race, palette)));
    let game_height = game.len() as u16 + FRAME_ROWS;
    let score = fitted(cx.session.game().score(), room);
    let score = Row(gain(play, cx, room.saturating_sub(score.len() + 1)), score.bold());
    page.panel("Score", vec![score], &mut side);
    let best = Row("".into(), fitted(cx.session.best(), room).fg(palette.highlight).bold());
    let best = page.panel(best_label(cx), vec![best], &mut side);
    if side.height >= game_height + play.assist.side_rows() {
        let title = mark(cx).map_or("Game".into(), |mark| format!("Game · {mark}"));
        page.panel(title, game, &mut side);
    }
    if let Some(race) = race.filter(|_| play.assist.side_rows() == 0 && play.modal.is_none()) {
        rival::draw_board(race, side, page);
    }
    play.assist.draw_side(side, page);
    best
}

fn draw_logo(cx: &Context, area: Rect, page: &mut Page) {
    if cx.config.is_ascii() {
        let line = Rect { y: area.y + 2, height: 1, ..area };
        return Line::from("2 0 4 8".fg(cx.palette.highlight).bold())
            .centered()
            .render(line, page.buffer);
    }
    let (mut canvas, face) = (Canvas::new(area, Resolution::Halves), DigitFont::plain());
    face.draw(
        2048,
        DotRect { x: 0, y: 2, width: area.width.into(), height: face.height() },
        cx.palette.highlight,
        &mut canvas,
    );
    canvas.render(page.buffer);
}

fn game_rows(cx: &Context) -> Vec<Row<'static>> {
    let (file, game) = (cx.session.file(), cx.session.game());
    let (rules, palette) = (game.rules(), &cx.palette);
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
        Kind::Branch => Some(labelled("Branch", "of a game".into())),
        Kind::Guest => Some(labelled("Played by", "a guest".into())),
    });
    rows.extend(game.start().map(|_| labelled("Start", origin(game).into())));
    rows.extend(cx.config.tutor.then(|| labelled("Tutor", "on".into())));
    rows.extend(file.has_autoplay().then(|| labelled("Autoplay", "used".into())));
    rows
}

fn daily_offer(cx: &Context, page: &Page) -> Option<Status> {
    let streak = cx.session.waiting_streak()?;
    let today = page.controls.binding(&TODAY.action)?.action;
    let key = page.controls.key_name(today);
    let whole = format!(
        "Today's game is ready: {key} starts it. Your streak is {}",
        counted(streak, "day")
    );
    let text = if whole.len() <= page.window.width.into() {
        whole
    } else {
        format!("{key} starts today's game")
    };
    Some(Status::naming(text, today).colored(cx.palette.highlight))
}

/// What the player needs to know about the state of play, if anything.
fn situation(play: &Play, cx: &Context, controls: &Controls) -> Option<Status> {
    if play.is_playing_by_itself() {
        return None;
    }
    let is_unobscured = matches!(play.modal, None | Some(Dialog::Over { .. }));
    if let Some(binding) =
        controls.binding(&MINE.action).filter(|_| is_unobscured && cx.session.is_untouched())
    {
        let text = format!("A guest's game: {} makes it yours", controls.key_name(binding.action));
        return Some(Status::naming(text, binding.action));
    }
    if play.modal.is_some() {
        return None;
    }
    if cx.session.game().is_over() {
        return Some(String::from("No move is left").into());
    }
    if cx.session.is_to_be_followed() {
        let edit = controls.binding(&EDIT.action)?.action;
        return Some(Status::naming(
            format!("{} goes on following this game", controls.key_name(edit)),
            edit,
        ));
    }
    let offer = |game: String| format!("{} brings back {game}", controls.key_name(&UNDO.action));
    let longer = Some(offer(previous_game(cx)?)).filter(|it| it.len() <= cx.window.width.into());
    Some(Status::naming(longer.unwrap_or(offer(grouped(cx.session.previous()?))), &UNDO.action))
}
