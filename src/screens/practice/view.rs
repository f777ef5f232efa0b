//! The practice screen.

use super::Practice;
use crate::coach::Drill;
use crate::screens::prelude::*;
use crate::screens::replay::SIDE_WIDTH;

pub(super) fn draw(practice: &Practice, page: &mut Page) -> Places {
    let window = page.window;
    let message = wrapped(&practice.message(), window.width.into());
    let write = |area: Rect, page: &mut Page| {
        page.centred_rows(message.iter().map(|it| it.as_str().bold()), area);
    };
    let layout = |drill: &Drill| BoardLayout::under_text(drill.board.size(), SIDE_WIDTH, page);
    let Some((drill, (layout, top))) =
        practice.drill().and_then(|drill| Some((drill, layout(drill)?)))
    else {
        let area = centred(Size::new(window.width, message.len() as u16 + 3), window);
        write(area, page);
        return Places::around(area, window);
    };
    write(top, page);
    let (palette, solution, wrong) = (page.palette, practice.solution(), practice.wrong.last());
    let reason =
        solution.map_or(wrong.and_then(|wrong| wrong.reason), |hint| Some(hint.against?.1));
    BoardView::new(page, &drill.board, layout.geometry)
        .marking(reason)
        .render(layout.board, page.buffer);
    page.spots.add_board(layout.board);
    practice
        .wrong
        .iter()
        .for_each(|wrong| rim::mark(wrong.played, "tried", palette.bad.into(), &layout, page));
    let best = solution.map(|hint| hint.appraisal.best);
    if let Some(best) = best {
        rim::mark(best, "best", palette.good.into(), &layout, page);
    }

    match layout.figures {
        Figures::Header(header) => {
            Line::from(practice.title()).centered().render(header, page.buffer);
        }
        Figures::Side(mut side) => {
            let row = |way: Direction| {
                let rating = drill.appraisal.grade(way);
                let is_known =
                    solution.is_some() || practice.wrong.iter().any(|it| it.played == way);
                match panel::graded(way, Some(&drill.appraisal), palette) {
                    Row(name, _) if rating.is_some() && !is_known => {
                        Row(name.content.into(), "?".fg(palette.muted))
                    }
                    row => row,
                }
            };
            page.moves_panel(practice.title(), MOVES.map(row), &mut side);
            if let Some((best, (after, _))) =
                best.and_then(|best| Some((best, drill.board.slide(best)?)))
            {
                let rows = (2 * after.size() as u16 + 3).min(side.height);
                page.better_panel(best, &after, Rect { height: rows, ..side });
            }
        }
    }
    // With no room above the board, the message takes the status line.
    layout.places((top.height == 0).then(|| practice.message()))
}
