//! The replay screen, with the review's grades.

use super::chance_chart::ChanceChart;
use super::commands::{BETTER, GO_TO};
use super::{GoTo, Replay};
use crate::coach::{Grade, Verdict};
use crate::screens::prelude::*;
use crate::screens::reviewing::Reviewing;
use crate::stats;
use crate::widgets::modal::Modal;

pub(crate) const SIDE_WIDTH: u16 = 36;
const SHORTEST_CHART: u16 = 3 + FRAME_ROWS;
const TALLEST_CHART: u16 = 14;

pub(super) fn draw(replay: &Replay, cx: &Context, page: &mut Page) -> Places {
    let (board, palette, reviewing) = (&replay.position.board, page.palette, &replay.reviewing);
    let Some((layout, top)) = BoardLayout::under_text(board.size(), SIDE_WIDTH, page) else {
        return Places::bare(page.window);
    };
    draw_conclusion(reviewing, palette, top, page);

    let (verdict, fault, better) = (replay.verdict(), replay.fault(), replay.better());
    page.spots.add_board(layout.board);
    let mut status = Vec::new();
    if let Some((best, after)) = better.filter(|_| replay.shows_better) {
        BoardView::new(page, &after, layout.geometry).render(layout.board, page.buffer);
        status.push(format!("The board after {}, the better move", best.name()));
    } else {
        let reason = fault.and_then(|fault| fault.reason).filter(|_| replay.stepped.is_none());
        BoardView::new(page, board, layout.geometry)
            .moving(cx.moving())
            .marking(reason)
            .render(layout.board, page.buffer);
        if let Some(played) = replay.next_move().filter(|_| replay.stepped.is_none()) {
            let style = verdict
                .map_or(Style::new(), |it| panel::grade_style(Some(it.own_grade()), palette));
            rim::mark(played, "played", style, &layout, page);
            if let Some((best, _)) = better {
                rim::mark(best, "best", palette.good.into(), &layout, page);
            }
        }
    }
    match layout.figures {
        Figures::Side(mut side) => {
            let rows = move_rows(replay, verdict, palette);
            page.panel(place(replay), rows, &mut side);
            let top = side.y;
            draw_middle(replay, &mut side, page);
            page.spots.add(Rect { y: top, height: side.y - top, ..side }, BETTER.call());
            if side.height >= SHORTEST_CHART {
                let title = if reviewing.review.is_rough() { "Chance (rough)" } else { "Chance" };
                let area = page.frame(title, take_rows(&mut side, TALLEST_CHART));
                ChanceChart {
                    review: &reviewing.review,
                    moves: replay.length(),
                    at: replay.at,
                    palette,
                }
                .draw(area, page);
            }
            status.extend(fault.map(Verdict::in_words));
        }
        Figures::Header(header) => {
            let grade = verdict.map(Verdict::own_grade);
            let word =
                Span::styled(grade.map_or("", Grade::name), panel::grade_style(grade, palette));
            Row(place(replay).into(), word).render(header, page.buffer);
            status.extend(verdict.map(Verdict::in_words));
        }
    }
    status.extend(verdict.and_then(Verdict::footnote).map(String::from));
    status.extend(replay.stepped.map(|_| format!("Playing: {}", cx.speed)));
    status.extend(reviewing.review.is_rough().then(|| "Grades are rough on this size".into()));
    layout.places(status)
}

pub(super) fn draw_question(typed: &GoTo, moves: usize, page: &mut Page, focus: Rect) -> Drawn {
    let typed = typed.0.map(|number| number.to_string()).unwrap_or_default();
    let mut modal = Modal::new("Go to move", page);
    modal.body = vec![Line::from(vec![
        format!("{typed}_").bold(),
        format!(" of {}", grouped(moves)).into(),
    ])];
    modal.draw(buttons(GO_TO), focus, page)
}

/// The sentence, then as many of the figures as fit.
fn draw_conclusion(reviewing: &Reviewing, palette: &Palette, area: Rect, page: &mut Page) {
    let (review, width) = (&reviewing.review, usize::from(area.width));
    let sentence = match &reviewing.conclusion {
        Some(conclusion) => conclusion.sentence.clone(),
        None => format!("Reviewing: {}% done", review.progress().unwrap_or(100)),
    };
    let mut lines: Vec<Line> =
        wrapped(&sentence, width).into_iter().map(|line| line.bold().into()).collect();
    if let (Some(conclusion), Some(accuracy)) = (&reviewing.conclusion, review.accuracy_figure()) {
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
    page.centred_rows(lines, area);
}

/// The board after the better move, or else the game's counts, in the same room.
fn draw_middle(replay: &Replay, side: &mut Rect, page: &mut Page) {
    let (reviewing, better) = (&replay.reviewing, replay.better());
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
    let (area, palette) = (take_rows(side, rows), page.palette);
    if better.is_some_and(|(best, after)| page.better_panel(best, &after, area)) {
        return;
    }
    let count =
        |label, grade| Row::number(label, reviewing.review.count(grade), SIDE_WIDTH, palette);
    let rows = [
        Row::number("Score", replay.position.score, SIDE_WIDTH, palette),
        count("Blunders", Grade::Blunder),
        count("Mistakes", Grade::Mistake),
        count("Inaccuracies", Grade::Inaccuracy),
        count("Good moves", Grade::Good),
        count("Best moves", Grade::Best),
    ];
    let inside = page.frame("Review", area);
    page.rows(rows, inside);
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
        let game = replay.reviewing.file.game();
        let state = stats::state(game.is_won(), game.is_over());
        let facts = [
            ("Game", state.into()),
            ("Largest tile", game.board().largest_value().to_string()),
            ("Undos", grouped(replay.reviewing.file.undos)),
            ("Hints", grouped(replay.reviewing.file.hints)),
        ];
        return facts.map(|(label, figure)| Row::labelled(label, figure, palette)).into();
    };
    let row = |direction: Direction| {
        let Some(verdict) = verdict else {
            let note = if direction == played { "played" } else { "" };
            return Row(panel::graded(direction, None, palette).0, note.into());
        };
        let Row(name, word) = panel::graded(direction, Some(&verdict.appraisal), palette);
        if direction == played {
            Row(Span::styled(format!("{name}, played"), word.style).bold(), word)
        } else {
            Row(name, word)
        }
    };
    MOVES.map(row).into()
}
