//! The play screen.

use ratatui::layout::Rect;

use super::commands::{EDIT, MINE, TODAY, UNDO};
use super::menu::MENU;
use super::scores::{self, CARD_WIDTH, INDENT};
use super::sharing::Shared;
use super::{Dialog, Play, rival, settings};
use crate::app::kit::{Context, Screen};
use crate::app::widgets::board::BoardView;
use crate::app::widgets::layout::{BoardLayout, ScoreArea, take_rows};
use crate::app::widgets::panel::Row;
use crate::app::widgets::status::Status;
use crate::app::widgets::{Page, ScreenAreas};
use crate::game::catalogue::{day_and_month, key, spawn_name, t};
use crate::game::engine::{Kind, Rules, Spawn};
use crate::game::session::counting::daily_date;
use crate::game::text::{clock, fitted, grouped, shortened};

pub(crate) const SIDE_WIDTH: u16 = CARD_WIDTH;
/// From this height on, the score is twice as large, if that costs the board nothing.
const TALL_FOR_A_LARGER_SCORE: u16 = 44;

fn layout(cells: usize, page: &Page) -> Option<BoardLayout> {
    let beside = |width: u16| BoardLayout::new(cells, page.tile_style(), width, page.window);
    let usual = beside(SIDE_WIDTH)?;
    let is_free = |it: &BoardLayout| it.geometry == usual.geometry && it.side().is_some();
    let larger = (page.window.height >= TALL_FOR_A_LARGER_SCORE).then(|| beside(2 * SIDE_WIDTH));
    Some(larger.flatten().filter(is_free).unwrap_or(usual))
}

pub(super) fn draw(play: &Play, cx: &Context, page: &mut Page) -> ScreenAreas {
    let board = cx.session.game().board();
    let Some(layout) = layout(board.size(), page) else {
        return ScreenAreas::bare(page.window);
    };
    BoardView::new(page, board, layout.geometry)
        .moving(cx.moving())
        .dimmed(play.shown_dialog(cx).is_some_and(Dialog::dims).then_some(&cx.palette))
        .marking(&play.assist.marked_tiles())
        .bumping(play.blocked.map(|(way, _)| (way, cx.palette.highlight)))
        .draw(layout.board, page);
    play.assist.mark_rim(&layout, page);
    page.click_targets.add_board(layout.board);
    let best = match layout.figures {
        ScoreArea::Side(side) => draw_side(play, cx, side, page),
        ScoreArea::Header(header) => {
            scores::draw_header(play.gain, cx, header, page);
            header
        }
    };
    if let Some(celebration) = &play.celebration {
        celebration.draw(&layout, best, cx.now, page);
    }
    let blocked = play.blocked.filter(|_| !layout.geometry.has_walls());
    let status = (play.assist.status(cx, page))
        .or_else(|| Some(t!("move-changes-nothing", key = key(blocked?.0)).into()))
        .or_else(|| daily_offer(cx, page))
        .or_else(|| rival::status(cx, page))
        .or_else(|| situation(play, cx, page));
    layout.areas(status)
}

/// Returns where the best score stands.
fn draw_side(play: &Play, cx: &Context, mut side: Rect, page: &mut Page) -> Rect {
    let best = scores::draw_side(play.gain, cx, &mut side, page);
    let rows = game_rows(cx);
    let height = rows.len() as u16 + 1;
    if side.height >= height + play.assist.side_rows() {
        page.rows(rows, take_rows(&mut side, height).inner(INDENT));
    }
    if let Some(race) = cx.session.race().filter(|_| play.assist.side_rows() == 0) {
        rival::draw_board(race, side, page);
    }
    play.assist.draw_side(side, page);
    best
}

/// The moves and the time, and then whatever is not as in a plain game.
fn game_rows(cx: &Context) -> Vec<Row<'static>> {
    let (file, game) = (cx.session.file(), cx.session.game());
    let (rules, palette) = (game.rules(), &cx.palette);
    let row = |label: String, figure: String| Row::labelled(label, figure, palette);
    let note = |text: String| row(text, String::new());
    let goal = || rules.target().map_or_else(|| t!("endless"), |tile| shortened(tile, 12));
    let rows = [
        Some(row(t!("label-moves"), fitted(game.moves().len() as u64, 10))),
        cx.config.clock.then(|| row(t!("label-time"), clock(file.time))),
        (rules.target() != Some(Rules::default_target(rules.size())))
            .then(|| row(t!("label-goal"), goal())),
        (rules.spawn() != Spawn::default())
            .then(|| row(t!("label-new-tiles"), spawn_name(rules.spawn()))),
        daily_date(file).map(|date| row(t!("label-daily-game"), day_and_month(date))),
        cx.config.tutor.then(|| row(t!("label-tutor"), t!("on"))),
        match file.kind {
            Kind::Guest => Some(note(t!("note-guest"))),
            _ if !game.recorded().is_empty() => Some(note(t!("note-elsewhere"))),
            _ if game.start().is_some() => Some(note(t!("note-set-up"))),
            _ if file.has_autoplay() => Some(note(t!("note-computer"))),
            Kind::Branch => Some(note(t!("note-branch"))),
            Kind::Own => None,
        },
    ];
    rows.into_iter().flatten().collect()
}

fn daily_offer(cx: &Context, page: &Page) -> Option<Status> {
    let (count, key) = (cx.session.waiting_streak()?, page.controls.key_name(&TODAY.action));
    page.controls.binding(&TODAY.action)?;
    let wordings = [
        t!("daily-offer", key = key.as_str(), count = count),
        t!("daily-offer", "short", key = key),
    ];
    Some(
        Status::naming(page.first_that_fits(wordings), &TODAY.action).colored(cx.palette.highlight),
    )
}

/// What the player needs to know about the state of play, if anything.
fn situation(play: &Play, cx: &Context, page: &Page) -> Option<Status> {
    let controls = page.controls;
    if play.is_playing_by_itself() {
        return None;
    }
    let is_unobscured = matches!(play.modal, None | Some(Dialog::Over { .. }));
    if is_unobscured && cx.session.is_untouched() && controls.binding(&MINE.action).is_some() {
        let text = t!("guest-offer", key = controls.key_name(&MENU.action));
        return Some(Status::naming(text, &MENU.action));
    }
    match &play.modal {
        Some(Dialog::NewGame(form)) => return Some(form.meaning().into()),
        Some(Dialog::Settings(row)) => return settings::meaning(*row).map(Status::from),
        Some(Dialog::Share(Shared::Challenge(_))) => {
            return Some(t!("challenge-how", "short").into());
        }
        Some(_) => return None,
        None => {}
    }
    if cx.session.game().is_over() {
        return Some(t!("no-move-left").into());
    }
    if cx.session.is_to_be_followed() {
        let edit = controls.binding(&EDIT.action)?.action;
        return Some(Status::naming(t!("follow-offer", key = controls.key_name(edit)), edit));
    }
    let (score, key) = (cx.session.previous()?, controls.key_name(&UNDO.action));
    let whole = t!("undo-offer", key = key.as_str(), count = score);
    let short = t!("undo-offer", "short", key = key, score = grouped(score));
    Some(Status::naming(page.first_that_fits([whole, short]), &UNDO.action))
}
