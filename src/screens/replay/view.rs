//! The replay screen, with the review's grades.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::{App, Call, Replay, replay};
use crate::coach::{Grade, Study, Verdict};
use crate::engine::{Board, Direction};
use crate::stats;
use crate::text::{capitalised, fitted, grouped, wrapped};
use crate::theme::Palette;
use crate::ui::board::BoardView;
use crate::ui::chance_chart::ChanceChart;
use crate::ui::geometry::{Geometry, Look};
use crate::ui::layout::{BoardLayout, Figures, centred, take_rows};
use crate::ui::panel::{self, FRAME_ROWS, MOVES, Row};
use crate::ui::{Places, Spots, Status, rim};

pub(crate) const SIDE_WIDTH: u16 = 36;
const SHORTEST_CHART: u16 = 3 + FRAME_ROWS;
const TALLEST_CHART: u16 = 14;

pub(crate) fn draw(
    app: &App,
    replay: &Replay,
    window: Rect,
    buffer: &mut Buffer,
    spots: &mut Spots,
) -> Places {
    let (board, palette) = (&replay.position.board, &app.palette);
    let (Some((layout, conclusion)), Some(study)) =
        (BoardLayout::under_text(app, board.size(), SIDE_WIDTH, window), &app.study)
    else {
        return Places::bare(window);
    };
    draw_conclusion(study, palette, conclusion, buffer);

    let verdict = study.review.verdicts().get(replay.at);
    let fault = app.fault_in_view();
    spots.add_board(layout.board);
    let better =
        fault.and_then(|fault| Some((fault.appraisal.best, board.slide(fault.appraisal.best)?.0)));
    let mut status = Vec::new();
    if let Some((best, after)) = better.filter(|_| replay.shows_better) {
        BoardView::new(app, &after, layout.geometry).render(layout.board, buffer);
        status.push(format!("The board after {}, the better move", best.name()));
    } else {
        let reason = fault.and_then(|fault| fault.reason).filter(|_| replay.next_step.is_none());
        BoardView::new(app, board, layout.geometry).marking(reason).render(layout.board, buffer);
        if let Some(played) = replay.next_move().filter(|_| replay.next_step.is_none()) {
            let style = verdict
                .map_or(Style::new(), |it| panel::grade_style(Some(it.own_grade()), palette));
            rim::mark(played, "played", style, &layout, buffer);
            if let Some((best, _)) = better {
                rim::mark(best, "best", palette.good.into(), &layout, buffer);
            }
        }
    }
    match layout.figures {
        Figures::Side(mut side) => {
            let rows = move_rows(replay, verdict, palette);
            panel::stack(place(replay), rows, palette, &mut side, buffer);
            let top = side.y;
            draw_middle(app, replay, study, better, &mut side, buffer);
            spots.add(Rect { y: top, height: side.y - top, ..side }, Call(&replay::BETTER, None));
            if side.height >= SHORTEST_CHART {
                let title = if study.review.is_rough() { "Chance (rough)" } else { "Chance" };
                let area =
                    panel::frame(title, palette, take_rows(&mut side, TALLEST_CHART), buffer);
                ChanceChart {
                    review: &study.review,
                    moves: replay.length(),
                    at: replay.at,
                    palette,
                }
                .draw(area, buffer, spots);
            }
            status.extend(fault.map(Verdict::in_words));
        }
        Figures::Header(header) => {
            let grade = verdict.map(Verdict::own_grade);
            let word =
                Span::styled(grade.map_or("", Grade::name), panel::grade_style(grade, palette));
            Row(place(replay).into(), word).render(header, buffer);
            status.extend(verdict.map(Verdict::in_words));
        }
    }
    status.extend(verdict.and_then(Verdict::footnote).map(String::from));
    status.extend(replay.next_step.map(|_| format!("Playing: {}", app.speed)));
    status.extend(study.review.is_rough().then(|| "Grades are rough on this size".into()));
    let status = status.into_iter().map(Status::from).collect();
    Places { focus: layout.board, side: None, help_bar: layout.help_bar, status }
}

/// The sentence, then as many of the figures as fit.
fn draw_conclusion(study: &Study, palette: &Palette, area: Rect, buffer: &mut Buffer) {
    let (review, width) = (&study.review, usize::from(area.width));
    let sentence = match &study.conclusion {
        Some(conclusion) => conclusion.sentence.clone(),
        None => format!("Reviewing: {}% done", review.progress().unwrap_or(100)),
    };
    let mut lines: Vec<Line> =
        wrapped(&sentence, width).into_iter().map(|line| line.bold().into()).collect();
    if let (Some(conclusion), Some(accuracy)) = (&study.conclusion, review.accuracy_figure()) {
        let brief = format!("Accuracy {accuracy}");
        let (whole, blame) = (
            review.accuracy_in_words(),
            conclusion.blame.map(|blame| capitalised(&blame.in_words())),
        );
        let joined = |first: &String| {
            [first].into_iter().chain(&blame).cloned().collect::<Vec<_>>().join(" · ")
        };
        let figures = whole.iter().map(joined).find(|text| text.chars().count() <= width);
        let mut figures = wrapped(&figures.unwrap_or_else(|| joined(&brief)), width);
        if lines.len() + figures.len() > area.height.into() {
            figures = vec![brief];
        }
        lines.extend(figures.into_iter().map(|line| line.fg(palette.muted).into()));
    }
    lines.into_iter().zip(area.rows()).for_each(|(line, row)| line.centered().render(row, buffer));
}

/// The board after the better move, or else the game's counts, in the same room.
fn draw_middle(
    app: &App,
    replay: &Replay,
    study: &Study,
    better: Option<(Direction, Board)>,
    side: &mut Rect,
    buffer: &mut Buffer,
) {
    let cells = replay.position.board.size() as u16;
    let roomy = 2 * cells + 1 + FRAME_ROWS;
    let rows = if side.height >= roomy + TALLEST_CHART * 2 / 3 {
        roomy
    } else {
        cells.max(4) + FRAME_ROWS
    };
    if side.height < rows {
        return;
    }
    let (area, palette) = (take_rows(side, rows), &app.palette);
    if better.is_some_and(|(best, after)| draw_better(app, best, &after, area, buffer)) {
        return;
    }
    let count = |label, grade| Row::number(label, study.review.count(grade), SIDE_WIDTH, palette);
    let rows = [
        Row::number("Score", replay.position.score, SIDE_WIDTH, palette),
        count("Blunders", Grade::Blunder),
        count("Mistakes", Grade::Mistake),
        count("Inaccuracies", Grade::Inaccuracy),
        count("Good moves", Grade::Good),
        count("Best moves", Grade::Best),
    ];
    panel::draw_rows(rows, panel::frame("Review", palette, area, buffer), buffer);
}

/// A panel with the board after the better move. Says whether that fits.
pub(crate) fn draw_better(
    app: &App,
    best: Direction,
    after: &Board,
    area: Rect,
    buffer: &mut Buffer,
) -> bool {
    let room = panel::inside(area);
    let Some(geometry) = Geometry::fitting(after.size(), Look::of(app), room.as_size()) else {
        return false;
    };
    panel::frame(format!("After {}, the better move", best.name()), &app.palette, area, buffer);
    BoardView::new(app, after, geometry).render(centred(geometry.size(), room), buffer);
    true
}

fn place(replay: &Replay) -> String {
    let length = replay.length() as u64;
    match replay.next_move() {
        Some(_) => format!("Move {} of {}", fitted(replay.at as u64 + 1, 7), fitted(length, 7)),
        None => format!("End: {0} of {0}", fitted(length, 7)),
    }
}

fn move_rows(replay: &Replay, verdict: Option<&Verdict>, palette: &Palette) -> Vec<Row<'static>> {
    let Some(played) = replay.next_move() else {
        let game = replay.file.game();
        let state = stats::state(game.is_won(), game.is_over());
        let facts = [
            ("Game", state.into()),
            ("Largest tile", game.board().largest_value().to_string()),
            ("Undos", grouped(replay.file.undos)),
            ("Hints", grouped(replay.file.hints)),
        ];
        return facts.map(|(label, figure)| Row::labelled(label, figure, palette)).into();
    };
    let row = |direction: Direction| {
        let Some(verdict) = verdict else {
            let note = if direction == played { "played" } else { "" };
            return Row(panel::graded(direction, None, palette).0, note.into());
        };
        let grade = verdict.appraisal.grade(direction);
        let Row(name, word) =
            panel::graded(direction, grade.zip(verdict.appraisal.chances.get(direction)), palette);
        if direction == played {
            Row(Span::styled(format!("{name}, played"), word.style).bold(), word)
        } else {
            Row(name, word)
        }
    };
    MOVES.map(row).into()
}
