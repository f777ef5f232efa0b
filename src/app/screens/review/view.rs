//! The review screen, with the review's grades.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::chance_chart::ChanceChart;
use super::commands::GO_TO;
use super::{GoTo, ReviewPage};
use crate::app::kit::command::buttons;
use crate::app::kit::{Context, advice};
use crate::app::widgets::board::BoardView;
use crate::app::widgets::layout::{BoardLayout, ScoreArea, take_rows};
use crate::app::widgets::modal::{DrawnModal, Modal};
use crate::app::widgets::panel::{FRAME_ROWS, MOVES, Row};
use crate::app::widgets::status::Status;
use crate::app::widgets::{Page, ScreenAreas, panel, rim};
use crate::coach::{Explanation, Grade, Verdict};
use crate::game::engine::Direction;
use crate::game::stats;
use crate::game::text::{fitted, grouped, wrapped};
use crate::look::theme::Palette;

pub(crate) const SIDE_WIDTH: u16 = 40;
const SHORTEST_CHART: u16 = 3 + FRAME_ROWS;
const TALLEST_CHART: u16 = 14;

pub(super) fn draw(screen: &ReviewPage, cx: &Context, page: &mut Page) -> ScreenAreas {
    let board = &screen.position.board;
    let palette = page.palette;
    let review = &screen.review_job.review;
    let Some((layout, top)) = BoardLayout::under_text(board.size(), SIDE_WIDTH, page) else {
        return ScreenAreas::bare(page.window);
    };
    let (verdict, explanation) = (screen.verdict(), screen.explanation.as_ref());
    let marks = explanation.map(Explanation::marks).unwrap_or_default();
    BoardView::new(page, board, layout.geometry)
        .moving(cx.moving())
        .marking(&marks)
        .draw(layout.board, page);
    page.click_targets.add_board(layout.board);
    let style = verdict
        .map_or(palette.muted.into(), |it| panel::move_style(&it.evaluation, it.played, palette));
    if let Some(played) = screen.next_move().filter(|_| screen.stepped.is_none()) {
        rim::mark(played, "played", style, &layout, page);
    }
    if let Some(better) = screen.better() {
        rim::mark(better, "better", palette.good.into(), &layout, page);
    }
    match layout.figures {
        ScoreArea::Side(side) => draw_side(screen, side, page),
        ScoreArea::Header(header) => {
            let word = Span::styled(verdict.map(Verdict::in_a_word).unwrap_or_default(), style);
            page.put(Row(place(screen).into(), word), header);
        }
    }
    let fits = |text: &String| wrapped(text, top.width.into()).len() <= top.height.into();
    let why =
        explanation.map(|it| Some(it.in_words()).filter(fits).unwrap_or_else(|| it.warning()));
    let unsaid = draw_text(screen, why, top, page);

    let advice = explanation
        .and_then(|it| it.lesson)
        .zip(verdict)
        .map(|(lesson, verdict)| lesson.in_words(verdict.evaluation.lesson_check.home));
    let status = [
        unsaid.map(Status::from),
        advice.map(|it| advice::status(it, page).colored(palette.highlight)),
        screen.stepped.map(|_| format!("Playing: {}", cx.speed).into()),
        review.is_rough().then(|| String::from("Grades are rough on this size").into()),
    ];
    layout.places(status.into_iter().flatten())
}

pub(super) fn draw_question(
    typed: &GoTo,
    moves: usize,
    page: &mut Page,
    focus: Rect,
) -> DrawnModal {
    let typed = typed.0.map(|number| number.to_string()).unwrap_or_default();
    let mut modal = Modal::new("Go to move".into(), page);
    modal.body = vec![Line::from(vec![
        format!("{typed}_").bold(),
        format!(" of {}", grouped(moves)).into(),
    ])];
    modal.draw(buttons(GO_TO), focus, page)
}

/// The conclusion and the explanation, or where both do not fit, the explanation. Returns an explanation that has no room.
fn draw_text(
    screen: &ReviewPage,
    why: Option<String>,
    area: Rect,
    page: &mut Page,
) -> Option<String> {
    let sentence = match &screen.review_job.conclusion {
        // Above another move's why, a sentence that names a move would seem to speak of that one.
        Some(conclusion)
            if why.is_some()
                && (conclusion.opening != Some(screen.at)
                    || conclusion.focus.is_none() && conclusion.cause.is_none()) =>
        {
            screen.place_among_moments().unwrap_or_default()
        }
        Some(conclusion) => conclusion.sentence(screen.voice()),
        None => format!("Reviewing: {}% done", screen.review_job.review.progress().unwrap_or(100)),
    };
    let [sentence, lines] = [Some(&sentence), why.as_ref()]
        .map(|text| text.map_or(Vec::new(), |text| wrapped(text, area.width.into())));
    let has_both = sentence.len() + lines.len() <= area.height.into() || lines.is_empty();
    let sentence = sentence.into_iter().filter(|_| has_both).map(|line| line.bold());
    page.centred_rows(sentence.chain(lines.into_iter().map(Span::from)), area);
    why.filter(|_| area.height == 0)
}

fn draw_side(screen: &ReviewPage, mut side: Rect, page: &mut Page) {
    let review = &screen.review_job.review;
    let (mut rows, palette) = (move_rows(screen, page.palette), page.palette);
    rows.push(Row::number("Score", screen.position.score, SIDE_WIDTH, palette));
    page.panel(place(screen), rows, &mut side);
    let broken = review.counted().filter(|(_, verdict)| verdict.broken_rule().is_some()).count();
    let mistakes = review.count(Grade::Mistake) + review.count(Grade::Blunder);
    let has_lessons = review.verdicts().first().is_some_and(|it| it.evaluation.has_lessons);
    let broken =
        has_lessons.then(|| Row::number("Moves that broke a rule", broken, SIDE_WIDTH, palette));
    let rows = broken.into_iter().chain([Row::number("Mistakes", mistakes, SIDE_WIDTH, palette)]);
    page.panel("In the game", rows.collect(), &mut side);
    // The last row may be the lesson's.
    side.height = side.height.saturating_sub(1);
    let run = review.run_around(screen.at);
    if let Some(first) = review
        .verdicts()
        .get(run.start)
        .filter(|first| side.height >= SHORTEST_CHART && first.evaluation.is_checked)
    {
        let area = page.frame(first.evaluation.title(), take_rows(&mut side, TALLEST_CHART));
        let fall = screen.review_job.conclusion.as_ref().and_then(|it| it.fall.as_ref());
        ChanceChart::new(review, run, fall, screen.moments(), screen.at).draw(area, page);
    }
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
        let (file, game) = (&screen.review_job.file, screen.game());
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
        panel::graded_row(way, screen.verdict().map(|it| &it.evaluation), palette),
    ) {
        (None, Row(name, _)) => Row(name, if way == played { "played" } else { "" }.into()),
        (Some(verdict), Row(_, figure)) if way == played => {
            let name =
                format!("{} {}, played: {}", panel::arrow(way), way.name(), verdict.in_a_word());
            Row(Span::styled(name, figure.style).bold(), figure)
        }
        (_, row) => row,
    };
    MOVES.map(row).into()
}
