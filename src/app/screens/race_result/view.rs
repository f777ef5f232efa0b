//! The result of a race on the screen.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::lead_chart;
use crate::app::widgets::layout::{BAR_ROWS, centred, take_columns, take_rows};
use crate::app::widgets::panel::FRAME_ROWS;
use crate::app::widgets::{Page, ScreenAreas};
use crate::game::catalogue::t;
use crate::game::session::{Race, ResultRow};
use crate::game::text::{self, excerpt, wrapped};

const LARGEST: Size = Size::new(110, 44);
const SHORTEST_CHART: u16 = 5 + FRAME_ROWS;
/// From this height on, the table has a frame and room around it.
const TALL: u16 = 16;

pub(super) fn draw(race: Race, page: &mut Page) -> ScreenAreas {
    let (whole, palette) = (centred(LARGEST, page.window), page.palette);
    let mut body = Rect { height: whole.height - BAR_ROWS, ..whole };
    let (headline, is_tall) = (wrapped(&race.outcome(), body.width.into()), whole.height >= TALL);
    let top = take_rows(&mut body, headline.len() as u16 + u16::from(is_tall));
    page.centred_rows(headline.into_iter().map(|line| line.fg(palette.highlight).bold()), top);
    let results = race.results();
    let table = take_rows(&mut body, 1 + results.len() as u16 + FRAME_ROWS);
    let table = if is_tall { page.frame(t!("race-table"), table) } else { table };
    draw_table(race, results, table, page);
    if body.height >= SHORTEST_CHART {
        lead_chart::draw(race, page.frame(t!("race-chart"), body), page);
    }
    ScreenAreas::around(whole, page.window)
}

fn draw_table(race: Race, results: Vec<ResultRow>, area: Rect, page: &mut Page) {
    let labels = results.iter().map(|it| text::width(&it.0) as u16 + 1).max().unwrap_or(0);
    let labels = labels.min(area.width / 2);
    let (width, palette) = ((area.width - labels) / 2, page.palette);
    let heading = (String::new(), [t!("race-you"), race.name()]);
    let lead = race.lead_after(race.length());
    for (at, ((label, figures), mut row)) in
        [heading].into_iter().chain(results).zip(area.rows()).enumerate()
    {
        page.put(label.fg(palette.muted), take_columns(&mut row, labels));
        for (figure, leads) in figures.into_iter().zip([lead > 0, lead < 0]) {
            let style = match at {
                0 => Style::new().bold(),
                1 if leads => Style::new().fg(palette.highlight).bold(),
                _ => Style::new(),
            };
            let figure = Line::styled(excerpt(&figure, usize::from(width) - 1), style);
            page.put(figure.right_aligned(), take_columns(&mut row, width));
        }
    }
}
