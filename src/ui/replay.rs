//! The replay screen, with the review's grades.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Span;
use ratatui::widgets::{Clear, Widget};

use super::board::BoardView;
use super::geometry::Look;
use super::layout::{BoardLayout, Figures, centred, last_row, take_rows};
use super::panel::{self, FRAME_ROWS, MOVES, Row};
use super::{Places, chart};
use crate::ai::{Expert, Grade, Review, Verdict};
use crate::app::{App, Replay};
use crate::engine::Direction;
use crate::text::{fitted, grouped};
use crate::theme::Palette;

pub const SIDE_WIDTH: u16 = 30;
const MOVE_ROWS: u16 = 4 + FRAME_ROWS;
const SHORTEST_CHART: u16 = 3 + FRAME_ROWS;
const TALLEST_CHART: u16 = 14;
/// How many moves a column of the chart is the mean of, at most.
const SAMPLES: usize = 32;

pub fn draw(app: &App, replay: &Replay, window: Rect, buffer: &mut Buffer) -> Places {
    let (board, palette) = (&replay.position.board, &app.palette);
    let Some(layout) = BoardLayout::new(board.size(), Look::of(app), SIDE_WIDTH, window) else {
        return Places { focus: window, help_bar: last_row(window, window), status: Vec::new() };
    };
    BoardView::new(app, board, layout.geometry).render(layout.board, buffer);
    let verdict = replay.review.verdict(replay.at);
    if layout.geometry.rim && layout.geometry.pitch > 2 && replay.next_step.is_none() {
        draw_marks(replay.next_move(), verdict, palette, layout.board, buffer);
    }
    let mut status = Vec::new();
    match layout.figures {
        Figures::Side(mut side) => {
            let title = replay
                .review
                .progress()
                .map_or("Review".into(), |done| format!("Review: {done}% done"));
            let mut rows = summary_rows(replay, palette);
            rows.truncate((side.height - MOVE_ROWS - FRAME_ROWS).into());
            panel::stack(&title, rows, palette, &mut side, buffer);
            panel::stack(
                &place(replay),
                move_rows(replay, verdict, palette),
                palette,
                &mut side,
                buffer,
            );
            if side.height >= SHORTEST_CHART {
                let area =
                    panel::frame("Outlook", palette, take_rows(&mut side, TALLEST_CHART), buffer);
                draw_outlook(replay, palette, area, buffer);
            }
            status.extend(verdict.filter(|verdict| verdict.reason.is_some()).map(in_words));
        }
        Figures::Header(header) => {
            let figure = replay.review.progress().map_or(accuracy(&replay.review), |_| "…".into());
            let (place, label) = (place(replay), "Accuracy ");
            let label =
                if place.len() + label.len() + 5 <= header.width.into() { label } else { "" };
            Row(place.into(), format!("{label}{figure}").into()).render(header, buffer);
            status.extend(verdict.map(in_words));
        }
    }
    status.extend(replay.next_step.map(|_| format!("Playing: {}", app.speed)));
    status.extend(Expert::is_rough(board).then(|| "Grades are rough here".into()));
    Places { focus: layout.board, help_bar: layout.help_bar, status }
}

fn place(replay: &Replay) -> String {
    let length = replay.length() as u64;
    match replay.next_move() {
        Some(_) => format!("Move {} of {}", fitted(replay.at as u64 + 1, 7), fitted(length, 7)),
        None => format!("End: {0} of {0}", fitted(length, 7)),
    }
}

fn accuracy(review: &Review) -> String {
    review.accuracy().map_or("-".into(), |accuracy| format!("{accuracy:.0}%"))
}

fn in_words(verdict: &Verdict) -> String {
    let (played, best) = (verdict.played.name(), verdict.appraisal.best.name());
    match verdict.reason {
        Some(reason) => format!("{played}: {reason}"),
        None if verdict.grade > Grade::Best => {
            format!("{played}: {}; {best} was best", verdict.grade.name())
        }
        None => format!("{played}: {}", verdict.grade.name()),
    }
}

/// The most important first, since a short window drops the last.
fn summary_rows(replay: &Replay, palette: &Palette) -> Vec<Row<'static>> {
    let review = &replay.review;
    let count = |label, grade| Row::number(label, review.count(grade), SIDE_WIDTH, palette);
    let [best, good] =
        [Grade::Best, Grade::Good].map(|grade| fitted(review.count(grade) as u64, 6));
    vec![
        Row::number("Score", replay.position.score, SIDE_WIDTH, palette),
        Row::labelled("Accuracy", accuracy(review).bold(), palette),
        count("Blunders", Grade::Blunder),
        count("Mistakes", Grade::Mistake),
        count("Inaccuracies", Grade::Inaccuracy),
        Row::labelled("Good, best", format!("{good}, {best}"), palette),
    ]
}

fn move_rows(replay: &Replay, verdict: Option<&Verdict>, palette: &Palette) -> Vec<Row<'static>> {
    let Some(played) = replay.next_move() else {
        let game = replay.file.game();
        let state = match (game.is_won(), game.is_over()) {
            (true, _) => "won",
            (_, true) => "over",
            _ => "unfinished",
        };
        let facts = [
            ("Game", state.into()),
            ("Largest tile", game.board().largest_value().to_string()),
            ("Undos", grouped(replay.file.undos)),
            ("Hints", grouped(replay.file.hints)),
        ];
        return facts.map(|(label, figure)| Row::labelled(label, figure, palette)).into();
    };
    let row = |direction: Direction| {
        let grade = verdict.and_then(|verdict| verdict.appraisal.grade(direction));
        let Row(name, word) = panel::graded(direction, grade, palette);
        match (direction == played, verdict) {
            (true, Some(_)) => {
                let text = format!("played: {word}");
                Row(name.style(word.style).bold(), Span::styled(text, word.style))
            }
            (true, None) => Row(name.reset().bold(), "played".into()),
            // Only the move played has had a second opinion.
            (false, Some(_)) if grade > Some(Grade::Good) => Row(name, "worse".into()),
            (false, Some(_)) => Row(name, word),
            (false, None) => Row(name, "".into()),
        }
    };
    MOVES.map(row).into()
}

/// Marks the rim on the side that the move played went to, and on that of a better one.
fn draw_marks(
    played: Option<Direction>,
    verdict: Option<&Verdict>,
    palette: &Palette,
    board: Rect,
    buffer: &mut Buffer,
) {
    let better = verdict.filter(|verdict| verdict.grade > Grade::Good);
    let better = better.map(|verdict| (verdict.appraisal.best, "best", Style::from(palette.good)));
    let style =
        verdict.map_or(Style::new(), |verdict| panel::grade_style(Some(verdict.grade), palette));
    for (direction, word, style) in
        played.map(|played| (played, "played", style)).into_iter().chain(better)
    {
        let arrow = panel::arrow(direction);
        let (text, rows, edge) = match direction {
            Direction::Left => (format!("{arrow} "), 3, Rect { width: 2, ..board }),
            Direction::Right => {
                (format!(" {arrow}"), 3, Rect { x: board.right() - 2, width: 2, ..board })
            }
            Direction::Up => (format!(" {arrow} {word} "), 1, Rect { height: 1, ..board }),
            Direction::Down => (format!(" {arrow} {word} "), 1, last_row(board, board)),
        };
        let mark = Span::styled(text, style.reversed().bold());
        let area = centred(Size::new(mark.width() as u16, rows), edge);
        Clear.render(area, buffer);
        area.rows().for_each(|row| (&mark).render(row, buffer));
    }
}

fn draw_outlook(replay: &Replay, palette: &Palette, mut area: Rect, buffer: &mut Buffer) {
    let (review, length, width) = (&replay.review, replay.length(), usize::from(area.width));
    let column = |column: usize| -> Option<(f64, Color)> {
        let first = column * length / width;
        let end = ((column + 1) * length / width).max(first + 1);
        let samples = (first..end).step_by((end - first).div_ceil(SAMPLES));
        let outlooks: Vec<f64> =
            samples.filter_map(|at| Some(review.verdict(at)?.appraisal.outlook)).collect();
        let blunders = review.blunders();
        let has_blunder =
            blunders.get(blunders.partition_point(|&at| at >= end)).is_some_and(|&at| at >= first);
        let color = if has_blunder { palette.bad } else { palette.chart };
        (!outlooks.is_empty())
            .then(|| (outlooks.iter().sum::<f64>() / outlooks.len() as f64, color))
    };
    let columns: Vec<_> = (0..width).map(column).collect();
    let rows = area.height - 1;
    chart::draw(&columns, take_rows(&mut area, rows), buffer);
    let mut mark = |column: usize, mark: Span| {
        mark.render(Rect { x: area.x + column as u16, width: 1, ..area }, buffer)
    };
    // Without colour, the chart alone would not show the blunders.
    if palette.bad == palette.chart {
        review.blunders().iter().take(1000).for_each(|at| mark(at * width / length, "!".into()));
    }
    let here = (((replay.at + 1) * width - 1) / length.max(1)).min(width - 1);
    mark(here, "▲".fg(palette.gold));
}
