//! The practice screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::{App, Call, Practice};
use crate::coach::Drill;
use crate::engine::Direction;
use crate::text::wrapped;
use crate::ui::board::BoardView;
use crate::ui::layout::{BoardLayout, Figures, centred};
use crate::ui::panel::{self, MOVES, Row};
use crate::ui::replay::{SIDE_WIDTH, draw_better};
use crate::ui::{Places, Spots, rim};

pub(crate) fn draw(
    app: &App,
    practice: &Practice,
    window: Rect,
    buffer: &mut Buffer,
    spots: &mut Spots,
) -> Places {
    let message = wrapped(&practice.message(), window.width.into());
    let write = |area: Rect, buffer: &mut Buffer| {
        let lines = message.iter().zip(area.rows());
        lines.for_each(|(line, row)| {
            Line::from(line.as_str().bold()).centered().render(row, buffer);
        });
    };
    let layout =
        |drill: &Drill| BoardLayout::under_text(app, drill.board.size(), SIDE_WIDTH, window);
    let Some((drill, (layout, top))) =
        practice.drill().and_then(|drill| Some((drill, layout(drill)?)))
    else {
        let area = centred(Size::new(window.width, message.len() as u16 + 3), window);
        write(area, buffer);
        return Places::around(area, window);
    };
    write(top, buffer);
    let (palette, solution, wrong) = (&app.palette, practice.solution(), practice.wrong.last());
    let reason =
        solution.map_or(wrong.and_then(|wrong| wrong.reason), |hint| Some(hint.against?.1));
    BoardView::new(app, &drill.board, layout.geometry).marking(reason).render(layout.board, buffer);
    spots.add_board(layout.board);
    practice
        .wrong
        .iter()
        .for_each(|wrong| rim::mark(wrong.played, "tried", palette.bad.into(), &layout, buffer));
    let best = solution.map(|hint| hint.appraisal.best);
    if let Some(best) = best {
        rim::mark(best, "best", palette.good.into(), &layout, buffer);
    }

    match layout.figures {
        Figures::Header(header) => Line::from(practice.title()).centered().render(header, buffer),
        Figures::Side(mut side) => {
            let row = |way: Direction| {
                let rating = drill.appraisal.grade(way).zip(drill.appraisal.chances.get(way));
                let is_known =
                    solution.is_some() || practice.wrong.iter().any(|it| it.played == way);
                match panel::graded(way, rating, palette) {
                    Row(name, _) if rating.is_some() && !is_known => {
                        Row(name.content.into(), "?".fg(palette.muted))
                    }
                    row => row,
                }
            };
            let inside =
                panel::stack(practice.title(), MOVES.map(row).into(), palette, &mut side, buffer);
            for (way, row) in MOVES.into_iter().zip(inside.rows()) {
                app.command_named(way.name())
                    .into_iter()
                    .for_each(|command| spots.add(row, Call(command, None)));
            }
            if let Some((best, (after, _))) =
                best.and_then(|best| Some((best, drill.board.slide(best)?)))
            {
                let rows = (2 * after.size() as u16 + 3).min(side.height);
                draw_better(app, best, &after, Rect { height: rows, ..side }, buffer);
            }
        }
    }
    // With no room above the board, the message takes the status line.
    let status = (top.height == 0).then(|| practice.message().into()).into_iter().collect();
    Places { focus: layout.board, side: None, help_bar: layout.help_bar, status }
}
