//! `view`: the screen in view, its modal, the status line and the help bar.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::App;
use super::kit::Fitting;
use crate::app::widgets::buttons::Button;
use crate::app::widgets::layout::{SMALLEST_WINDOW, centred};
use crate::app::widgets::overlay::Overlay;
use crate::app::widgets::status::{self, Status};
use crate::app::widgets::{Page, Places, Spots, help_bar};
use crate::game::text::wrapped;
use crate::look::pictures::Piece;

impl App {
    /// Draws the whole screen.
    pub fn view(&self, frame: &mut Frame) {
        self.draw(frame.buffer_mut(), None);
    }

    /// Draws the whole screen, but boards are left to pictures where the terminal takes them.
    pub(crate) fn view_with_pictures(&self, frame: &mut Frame) -> Vec<Piece> {
        self.draw(frame.buffer_mut(), self.context.traits.picture_cell).1
    }

    pub(super) fn spots(&self) -> Spots {
        self.draw(&mut Buffer::empty(Rect::from((Position::ORIGIN, self.context.window))), None).0
    }

    pub(super) fn draw(
        &self,
        buffer: &mut Buffer,
        picture_cell: Option<Size>,
    ) -> (Spots, Vec<Piece>) {
        let (cx, screen, menu, window) = (&self.context, self.screen(), &self.menu(), buffer.area);
        let (palette, glyphs, draws_sextants) =
            (&cx.palette, cx.config.glyphs, cx.traits.draws_sextants);
        let (spots, overlay) = (Spots::default(), picture_cell.map(Overlay::new));
        let mut page =
            Page { buffer, window, palette, glyphs, draws_sextants, overlay, menu, spots };
        let holds = |size: Size| window.width >= size.width && window.height >= size.height;
        let places = if holds(screen.needed_window(cx)) {
            screen.draw(cx, &mut page)
        } else {
            draw_too_small(screen.needed_window(cx), &mut page);
            Places::bare(window)
        };
        if !holds(SMALLEST_WINDOW) {
            return (page.spots, Vec::new());
        }
        let below = std::mem::take(&mut page.spots);
        let modal = screen.draw_modal(cx, &mut page, &places);
        if modal.is_none() {
            page.spots = below;
        }
        let (covered, in_modal) = modal.map(|it| (it.area, it.actions)).unwrap_or_default();
        if !covered.intersects(places.help_bar) {
            let offers = menu.offers.iter().filter(|offer| !in_modal.contains(&offer.action));
            help_bar::draw(&Button::all(offers), places.help_bar, &mut page);
        }
        let messages = self.messages().chain(places.status).collect();
        status::draw(messages, cx.notices.are_folded(), places.help_bar, &mut page);
        (page.spots, page.overlay.map(|it| it.finish(page.buffer)).unwrap_or_default())
    }

    /// What goes before a screen's own status.
    fn messages(&self) -> impl Iterator<Item = Status> {
        let notices = &self.context.notices;
        let warning = |text: String| Status::from(text).colored(self.context.palette.bad);
        let remarks = self
            .is_waiting()
            .then_some("Waiting for the disk…")
            .into_iter()
            .chain(notices.last_remark());
        let failure =
            self.save_failure.iter().map(move |why| warning(format!("Game not saved: {why}")));
        failure
            .chain(remarks.map(|text| text.to_owned().into()))
            .chain(notices.texts().iter().cloned().map(warning))
    }
}

fn draw_too_small(needed: Size, page: &mut Page) {
    let window = page.window;
    let size = format!("{}x{}", needed.width, needed.height);
    let wordings = [
        format!("Window too small\nIt needs {size}"),
        format!("too small\n{size}"),
        format!("too small: {size}"),
    ];
    let wrap = |text: &str| wrapped(text, window.width.into());
    let lines =
        wordings.iter().map(|text| wrap(text)).find(|lines| lines.len() <= window.height.into());
    let lines = lines.unwrap_or_else(|| wrap("too small"));
    let area = centred(Size::new(window.width, lines.len() as u16), window);
    page.centred_rows(lines, area);
}
