//! A lesson on the screen: what is asked above the board, and the lesson's sentence beside it.

use ratatui::style::{Color, Style, Stylize};

use super::{Feedback, LessonPage, Stage};
use crate::app::kit::{Context, Screen, advice};
use crate::app::widgets::board::BoardView;
use crate::app::widgets::layout::{BoardLayout, ScoreArea, take_rows};
use crate::app::widgets::panel::Row;
use crate::app::widgets::{Page, ScreenAreas, rim};
use crate::coach::Explanation;
use crate::coach::course::{HOME, TaskState};
use crate::game::catalogue::t;

pub(super) const SIDE_WIDTH: u16 = 32;

pub(super) fn draw(screen: &LessonPage, cx: &Context, page: &mut Page) -> ScreenAreas {
    let palette = page.palette;
    let Some((board, (layout, top))) =
        screen.board(cx).zip(BoardLayout::under_text(4, SIDE_WIDTH, page))
    else {
        return ScreenAreas::bare(page.window);
    };
    let (mark, explanation) = match &screen.stage {
        Stage::Example { at, .. } => {
            let frame = &screen.frames[*at];
            let (word, color) = if frame.is_wrong {
                (t!("mark-no"), palette.bad)
            } else {
                (t!("mark-yes"), palette.good)
            };
            (frame.way.map(|way| (way, word, color)), None)
        }
        Stage::Task { feedback: Some(Feedback::Stopped(way, why)), .. } => {
            (Some((*way, t!("mark-stop"), palette.bad)), Some(why))
        }
        Stage::Task { feedback: Some(Feedback::Advised(way, why)), .. } => {
            (Some((*way, t!("mark-play"), palette.good)), why.as_ref())
        }
        Stage::Task { .. } => (None, None),
    };
    let marks = match &screen.stage {
        Stage::Example { at, .. } => screen.frames[*at].marks.clone(),
        Stage::Task { .. } => explanation.map(Explanation::marks).unwrap_or_default(),
    };
    BoardView::new(page, &board, layout.geometry)
        .moving(cx.moving())
        .marking(&marks)
        .draw(layout.board, page);
    page.click_targets.add_board(layout.board);
    if let Some((way, ref word, color)) = mark {
        rim::mark(way, word, color.into(), &layout, page);
    }
    match layout.figures {
        ScoreArea::Header(header) => {
            page.put(Row(screen.lesson.title().into(), progress(screen).fg(palette.muted)), header);
        }
        ScoreArea::Side(mut side) => {
            page.text_panel(screen.title(), &screen.lesson.sentence(HOME), Style::new(), &mut side);
            page.centred_rows([progress(screen).fg(palette.muted)], take_rows(&mut side, 2));
            advice::draw_danger(explanation, side, page);
        }
    }
    let color = match (screen.task_state(), mark) {
        (Some(TaskState::Reached), _) => palette.good,
        (_, Some((.., color))) if color == palette.bad => color,
        _ => Color::Reset,
    };
    let message = match screen.stage {
        // That caption is the sentence, which the side has.
        Stage::Example { at: 0, .. } if layout.side().is_some() => t!("example-opening"),
        _ => screen.message(),
    };
    let unsaid = advice::draw_above(vec![message], color, top, page);
    layout.areas(unsaid)
}

pub(super) fn progress(screen: &LessonPage) -> String {
    match &screen.stage {
        Stage::Example { .. } => t!("example"),
        Stage::Task { at, attempt, .. } => t!(
            "task-progress",
            number = (at + 1),
            count = screen.tasks.len(),
            made = attempt.game.moves().len(),
            moves = attempt.moves
        ),
    }
}
