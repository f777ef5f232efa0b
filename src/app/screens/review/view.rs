//! The review screen, with the review's grades.

use super::chance_chart::ChanceChart;
use super::commands::{BETTER, GO_TO};
use super::teaching::Teaching;
use super::{GoTo, ReviewPage};
use crate::app::kit::advice;
use crate::app::kit::prelude::*;
use crate::app::widgets::modal::Modal;
use crate::app::widgets::small_board::SmallBoard;
use crate::app::widgets::status::Status;
use crate::coach::{Cells, Grade, Verdict};
use crate::game::stats;

/// Two of the narrowest 4×4 boards fit it.
pub(crate) const SIDE_WIDTH: u16 = 40;
const SHORTEST_CHART: u16 = 3 + FRAME_ROWS;
const TALLEST_CHART: u16 = 14;

pub(super) fn draw(screen: &ReviewPage, cx: &Context, page: &mut Page) -> Places {
    let (board, palette, review) = (&screen.position.board, page.palette, &screen.reviewing.review);
    let Some((layout, top)) = BoardLayout::under_text(board.size(), SIDE_WIDTH, page) else {
        return Places::bare(page.window);
    };
    let (verdict, teaching) = (screen.verdict(), screen.teaching.as_ref());
    let marks = teaching.map_or(&[][..], |it| &it.explanation.tiles);
    BoardView::new(page, board, layout.geometry)
        .moving(cx.moving())
        .marking(marks)
        .draw(layout.board, page);
    page.spots.add_board(layout.board);
    let style = panel::grade_style(verdict.map(Verdict::grade), palette);
    if let Some(played) = screen.next_move().filter(|_| screen.stepped.is_none()) {
        rim::mark(played, "played", style, &layout, page);
    }
    if let Some(better) = teaching.and_then(|it| it.better) {
        rim::mark(better, "better", palette.good.into(), &layout, page);
    }
    let cells = match layout.figures {
        Figures::Side(side) => draw_side(screen, cx, side, page),
        Figures::Header(header) => {
            let word = Span::styled(verdict.map_or("", |it| it.grade().name()), style);
            page.put(Row(place(screen).into(), word), header);
            Cells::Named
        }
    };
    let fits = |text: &String| wrapped(text, top.width.into()).len() <= top.height.into();
    let why = teaching.map(|Teaching { explanation, .. }| {
        let risk = Some(explanation.risk(cells)).filter(|risk| !risk.is_empty());
        Some(explanation.whole(cells) + ".")
            .filter(|whole| fits(whole) || risk.is_none())
            .or(risk)
            .unwrap_or_default()
    });
    let unsaid = draw_text(screen, why, top, page);

    let advice = teaching.and(verdict).and_then(|it| it.advice(board));
    let status = [
        unsaid.map(Status::from),
        advice.map(|it| advice::status(it, page).colored(palette.gold)),
        screen.stepped.map(|_| format!("Playing: {}", cx.speed).into()),
        review.is_rough().then(|| String::from("Grades are rough on this size").into()),
    ];
    layout.places(status.into_iter().flatten())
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

/// The conclusion and the why, or where both do not fit, the why. Returns a why that has no room.
fn draw_text(
    screen: &ReviewPage,
    why: Option<String>,
    area: Rect,
    page: &mut Page,
) -> Option<String> {
    let sentence = match &screen.reviewing.conclusion {
        // Above another move's why, the conclusion would seem to speak of that move.
        Some(conclusion) if why.is_some() && conclusion.opening != Some(screen.at) => {
            screen.place_among_moments().unwrap_or_default()
        }
        Some(conclusion) if why.is_some() && !conclusion.is_about_its_opening() => {
            let longer =
                format!("{} Your worst move: {}.", conclusion.sentence, grouped(screen.at + 1));
            if longer.len() <= area.width.into() { longer } else { conclusion.sentence.clone() }
        }
        Some(conclusion) => conclusion.sentence.clone(),
        None => format!("Reviewing: {}% done", screen.reviewing.review.progress().unwrap_or(100)),
    };
    let [sentence, lines] = [Some(&sentence), why.as_ref()]
        .map(|text| text.map_or(Vec::new(), |text| wrapped(text, area.width.into())));
    let has_both = sentence.len() + lines.len() <= area.height.into() || lines.is_empty();
    let sentence = sentence.into_iter().filter(|_| has_both).map(|line| line.bold());
    page.centred_rows(sentence.chain(lines.into_iter().map(Span::from)), area);
    why.filter(|_| area.height == 0)
}

/// Says whether it has marked the cells of a danger.
fn draw_side(screen: &ReviewPage, cx: &Context, mut side: Rect, page: &mut Page) -> Cells {
    let review = &screen.reviewing.review;
    let rows = move_rows(screen, page.palette);
    page.panel(place(screen), rows, &mut side);

    let size = screen.position.board.size() as u16;
    let roomy = 2 * size + 1;
    let rows = if side.height >= roomy + TALLEST_CHART * 2 / 3 { roomy } else { size.max(4) + 1 };
    let middle = if side.height >= rows { take_rows(&mut side, rows) } else { Rect::ZERO };
    let cells =
        screen.teaching.as_ref().and_then(|teaching| draw_line(screen, teaching, cx, middle, page));
    if cells.is_none() && !middle.is_empty() {
        let (mistakes, palette) =
            (review.count(Grade::Mistake) + review.count(Grade::Blunder), page.palette);
        let rows = [
            Row::number("Score", screen.position.score, SIDE_WIDTH, palette),
            Row::number("Mistakes in the game", mistakes, SIDE_WIDTH, palette),
            Row::number("Inaccuracies", review.count(Grade::Inaccuracy), SIDE_WIDTH, palette),
        ];
        let inside = page.frame("Review", middle);
        page.rows(rows, inside);
    }
    let run = review.run_around(screen.at);
    if let Some(first) = review.verdicts().get(run.start).filter(|_| side.height >= SHORTEST_CHART)
    {
        let area = page
            .frame(capitalised(&first.appraisal.measure()), take_rows(&mut side, TALLEST_CHART));
        let fall = screen.reviewing.conclusion.as_ref().and_then(|it| it.fall.as_ref());
        ChanceChart::new(review, run, fall, screen.moments(), screen.at).draw(area, page);
    }
    cells.unwrap_or(Cells::Named)
}

/// The board after the move played, beside the better line. `None` if there is none, or no room.
fn draw_line(
    screen: &ReviewPage,
    teaching: &Teaching,
    cx: &Context,
    area: Rect,
    page: &mut Page,
) -> Option<Cells> {
    let (board, palette, played) =
        (&screen.position.board, page.palette, teaching.better.and(screen.next_move())?);
    let (after, _) = board.slide(played)?;
    let half = Rect { width: area.width.saturating_sub(2) / 2, ..area };
    let danger = teaching.explanation.danger.as_ref().map_or(&[][..], |danger| &danger.2);
    SmallBoard {
        danger,
        ..SmallBoard::new(format!("After {}", played.name()).fg(palette.bad), &after)
    }
    .draw(half, page)?;
    let line = teaching.line.as_ref();
    let arrows =
        line.map(|line| line.arrows(line.shown, palette.good, palette)).unwrap_or_default();
    let title = Line::from([vec!["Better".fg(palette.good)], arrows].concat());
    let small = SmallBoard {
        moving: cx.moving_beside(),
        ..SmallBoard::new(title, line.map_or(board, |line| line.board()))
    };
    small.draw(Rect { x: area.right() - half.width, ..half }, page);
    page.spots.add(area, BETTER.call());
    Some(Cells::Marked)
}

fn place(screen: &ReviewPage) -> String {
    let length = screen.length() as u64;
    match screen.next_move() {
        Some(_) => format!("Move {} of {}", fitted(screen.at as u64 + 1, 7), fitted(length, 7)),
        None => format!("End: {0} of {0}", fitted(length, 7)),
    }
}

fn move_rows(screen: &ReviewPage, palette: &Palette) -> Vec<Row<'static>> {
    let Some(played) = screen.next_move() else {
        let (file, game) = (&screen.reviewing.file, screen.game());
        let facts = [
            ("Game", stats::state(game.is_won(), game.is_over()).into()),
            ("Largest tile", game.board().largest_value().to_string()),
            ("Undos", grouped(file.undos)),
            ("Hints", grouped(file.hints)),
        ];
        return facts.map(|(label, figure)| Row::labelled(label, figure, palette)).into();
    };
    let row = |way: Direction| match (
        screen.verdict(),
        panel::graded(way, screen.verdict().map(|it| &it.appraisal), palette),
    ) {
        (None, Row(name, _)) => Row(name, if way == played { "played" } else { "" }.into()),
        (Some(verdict), Row(_, figure)) if way == played => {
            let name =
                format!("{} {}, played: {}", panel::arrow(way), way.name(), verdict.grade().name());
            Row(Span::styled(name, figure.style).bold(), figure)
        }
        (_, row) => row,
    };
    MOVES.map(row).into()
}
