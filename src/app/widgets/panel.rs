//! Framed panels of labels and figures.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::Page;
use super::layout::take_rows;
use crate::app::kit::action::Call;
use crate::coach::{Evaluation, Grade, Judge, Rating};
use crate::game::catalogue::{key, t};
use crate::game::engine::Direction;
use crate::game::text::{width, wrapped};
use crate::look::theme::Palette;

/// The frame's rows.
pub(crate) const FRAME_ROWS: u16 = 2;
/// The frame's columns, and a space inside each.
pub(crate) const FRAME_COLUMNS: u16 = 4;

/// Something on the left, and something on the right.
pub(crate) struct Row<'a>(pub Span<'a>, pub Span<'a>);

impl<'a> Row<'a> {
    pub(crate) fn labelled(
        label: impl Into<String>,
        figure: impl Into<Span<'a>>,
        palette: &Palette,
    ) -> Self {
        Self(label.into().fg(palette.muted), figure.into())
    }
}

impl Widget for Row<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.0.render(area, buffer);
        Line::from(self.1).right_aligned().render(area, buffer);
    }
}

impl Page<'_> {
    /// Draws a frame, and returns the room inside it.
    pub(crate) fn frame<'a>(&mut self, title: impl Into<Span<'a>>, area: Rect) -> Rect {
        let block =
            Block::bordered().border_type(BorderType::Rounded).border_style(self.palette.muted);
        self.put(block.title(Line::from(vec!["─ ".into(), title.into(), " ".into()])), area);
        inside(area)
    }

    /// Marks the top of a list's frame, and its bottom, where more rows are hidden beyond them.
    pub(crate) fn scroll_marks(&mut self, frame: Rect, has_more: [bool; 2]) {
        let marks = [("▲", frame.y, "previous"), ("▼", frame.bottom() - 1, "next")];
        for ((mark, y, name), has_more) in marks.into_iter().zip(has_more) {
            if let Some(action) = self.controls.named(name).filter(|_| has_more) {
                let place = Rect::new(frame.right() - 5, y, 3, 1);
                self.put(format!(" {mark} "), place);
                self.click_targets.add(place, Call(action, None));
            }
        }
    }

    /// Draws a panel at the top of a column and takes its rows, if the whole of it fits. Returns
    /// where the rows went.
    pub(crate) fn panel<'a>(
        &mut self,
        title: impl Into<Span<'a>>,
        rows: Vec<Row>,
        column: &mut Rect,
    ) -> Rect {
        let height = rows.len() as u16 + FRAME_ROWS;
        if height > column.height {
            return Rect::ZERO;
        }
        let inside = self.frame(title, take_rows(column, height));
        self.rows(rows, inside);
        inside
    }

    /// A panel of wrapped text, if the whole of it fits.
    pub(crate) fn text_panel(
        &mut self,
        title: String,
        text: &str,
        style: Style,
        column: &mut Rect,
    ) {
        let lines = wrapped(text, column.width.saturating_sub(FRAME_COLUMNS).into());
        self.panel(
            title,
            lines.into_iter().map(|line| Row(Span::styled(line, style), "".into())).collect(),
            column,
        );
    }

    /// A panel of the four moves. A last row says if the chances are the expert's.
    pub(crate) fn chances_panel(
        &mut self,
        evaluation: Option<&Evaluation>,
        rows: [Row; 4],
        column: &mut Rect,
    ) {
        let shown = evaluation.filter(|it| it.shows_chances());
        let experts = shown.filter(|it| it.judge != Judge::Coach);
        let whose = experts.map(|_| Row(t!("chance-for-expert").fg(self.palette.muted), "".into()));
        let title = shown.map_or_else(|| t!("which-move"), |it| t!("chance-title", goal = it.goal));
        self.moves_panel(title, rows.into_iter().chain(whose).collect(), column);
    }

    /// A panel that begins with a row for each move, which a click makes.
    pub(crate) fn moves_panel(&mut self, title: String, rows: Vec<Row>, column: &mut Rect) {
        let inside = self.panel(title, rows, column);
        for (way, row) in MOVES.into_iter().zip(inside.rows()) {
            if let Some(action) = self.controls.toward(way).filter(|it| it.direction.is_some()) {
                self.click_targets.add(row, Call(action, None));
            }
        }
    }
}

fn inside(area: Rect) -> Rect {
    area.inner(Margin::new(FRAME_COLUMNS / 2, FRAME_ROWS / 2))
}

/// The order in which panels list the moves.
pub(crate) const MOVES: [Direction; 4] =
    [Direction::Left, Direction::Right, Direction::Down, Direction::Up];

pub(crate) fn arrow(direction: Direction) -> char {
    ['←', '↑', '→', '↓'][direction.index()]
}

/// A move's row: its name, a word for or against it, and its chance. Without a grade, it says "blocked".
pub(crate) fn graded_row(
    direction: Direction,
    evaluation: Option<&Evaluation>,
    palette: &Palette,
) -> Row<'static> {
    let name = format!("{} {}", arrow(direction), key(direction));
    let Some((evaluation, rating)) = evaluation.and_then(|it| Some((it, it.rating(direction)?)))
    else {
        return Row(name.fg(palette.muted), t!("move-blocked").fg(palette.muted));
    };
    let style = move_style(evaluation, direction, palette);
    let figure = evaluation.figure(direction).unwrap_or_default();
    // A sure win needs no word, and leaves no room for one.
    let is_sure = width(&figure) > "100%".len();
    let name = if is_sure { name } else { t!("move-rated", key = name, word = rating.in_a_word()) };
    Row(Span::styled(name, style), Span::styled(figure, style))
}

/// A move that breaks a rule or can end the game looks like a mistake, however little chance it costs.
pub(crate) fn move_style(
    evaluation: &Evaluation,
    direction: Direction,
    palette: &Palette,
) -> Style {
    let Some(rating) = evaluation.rating(direction) else { return Style::new().fg(palette.muted) };
    match (rating, evaluation.grade(direction)) {
        (Rating::Best, _) => Style::new().fg(palette.good).bold(),
        (Rating::AsGood, _) => Style::new().fg(palette.good),
        (Rating::Okay, _) => Style::new(),
        (Rating::Worse, Some(Grade::Good)) if evaluation.broken_rule(direction).is_none() => {
            Style::new()
        }
        (Rating::Worse, Some(Grade::Inaccuracy)) if evaluation.broken_rule(direction).is_none() => {
            Style::new().fg(palette.highlight)
        }
        _ => Style::new().fg(palette.bad),
    }
}
