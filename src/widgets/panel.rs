//! Framed panels of labels and figures.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::coach::{Grade, points};
use crate::config::Key;
use crate::engine::Direction;
use crate::text::fitted;
use crate::theme::Palette;
use crate::ui::layout::take_rows;

/// The frame's rows.
pub(crate) const FRAME_ROWS: u16 = 2;
/// The frame's columns, and a space inside each.
pub(crate) const FRAME_COLUMNS: u16 = 4;

/// Something on the left, and something on the right.
pub(crate) struct Row<'a>(pub Span<'a>, pub Span<'a>);

impl<'a> Row<'a> {
    pub(crate) fn labelled(label: &'a str, figure: impl Into<Span<'a>>, palette: &Palette) -> Self {
        Self(label.fg(palette.muted), figure.into())
    }

    /// A label and a number, shortened if a panel of this width needs that.
    pub(crate) fn number(
        label: &'a str,
        number: impl TryInto<u64>,
        width: u16,
        palette: &Palette,
    ) -> Self {
        let room = usize::from(width - FRAME_COLUMNS).saturating_sub(label.len() + 1);
        Self::labelled(label, fitted(number.try_into().unwrap_or(u64::MAX), room), palette)
    }
}

impl Widget for Row<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.0.render(area, buffer);
        Line::from(self.1).right_aligned().render(area, buffer);
    }
}

/// Draws a frame, and returns the room inside it.
pub(crate) fn frame<'a>(
    title: impl Into<Span<'a>>,
    palette: &Palette,
    area: Rect,
    buffer: &mut Buffer,
) -> Rect {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(palette.muted);
    block.title(Line::from(vec!["─ ".into(), title.into(), " ".into()])).render(area, buffer);
    inside(area)
}

pub(crate) fn inside(area: Rect) -> Rect {
    area.inner(Margin::new(FRAME_COLUMNS / 2, FRAME_ROWS / 2))
}

pub(crate) fn draw_rows<'a>(
    rows: impl IntoIterator<Item = Row<'a>>,
    area: Rect,
    buffer: &mut Buffer,
) {
    rows.into_iter().zip(area.rows()).for_each(|(row, line)| row.render(line, buffer));
}

/// Draws a panel at the top of a column and takes its rows, if the whole of it fits. Returns
/// where the rows went.
pub(crate) fn stack<'a>(
    title: impl Into<Span<'a>>,
    rows: Vec<Row>,
    palette: &Palette,
    column: &mut Rect,
    buffer: &mut Buffer,
) -> Rect {
    let height = rows.len() as u16 + FRAME_ROWS;
    if height > column.height {
        return Rect::ZERO;
    }
    let inside = frame(title, palette, take_rows(column, height), buffer);
    draw_rows(rows, inside, buffer);
    inside
}

/// The order in which panels list the moves.
pub(crate) const MOVES: [Direction; 4] =
    [Direction::Left, Direction::Right, Direction::Down, Direction::Up];

pub(crate) fn arrow(direction: Direction) -> String {
    [Key::Left, Key::Up, Key::Right, Key::Down][direction.index()].symbol()
}

/// A move with its grade and the chance after it; without those, the move changes nothing.
pub(crate) fn graded(
    direction: Direction,
    rating: Option<(Grade, f64)>,
    palette: &Palette,
) -> Row<'static> {
    let name = format!("{} {}", arrow(direction), direction.name());
    let style = grade_style(rating.map(|(grade, _)| grade), palette);
    let Some((grade, chance)) = rating else {
        return Row(Span::styled(name, style), Span::styled("blocked", style));
    };
    let name = if grade <= Grade::Best { Span::styled(name, style) } else { name.into() };
    Row(name, Span::styled(format!("{} {:>3}%", grade.name(), points(chance)), style))
}

pub(crate) fn grade_style(grade: Option<Grade>, palette: &Palette) -> Style {
    match grade {
        None => Style::new().fg(palette.muted),
        Some(Grade::Best | Grade::Forced) => Style::new().fg(palette.good).bold(),
        Some(Grade::Good) => Style::new(),
        Some(Grade::Inaccuracy) => Style::new().fg(palette.gold),
        Some(Grade::Mistake | Grade::Blunder) => Style::new().fg(palette.bad),
    }
}
