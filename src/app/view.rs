//! `view`: the screen in view, its modal, the status line and the help bar.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::App;
use super::kit::advice;
use crate::app::widgets::buttons::Button;
use crate::app::widgets::layout::{SMALLEST_WINDOW, last_row};
use crate::app::widgets::overlay::Overlay;
use crate::app::widgets::status::{self, Status};
use crate::app::widgets::{ClickTargets, Page, ScreenAreas, help_bar};
use crate::game::catalogue::t;
use crate::game::text::{first_that_fits, wrapped};
use crate::look::pictures::Piece;

impl App {
    /// Draws the whole screen.
    pub fn view(&self, frame: &mut Frame) {
        self.draw(frame.buffer_mut(), None);
    }

    /// Draws the whole screen, but boards are left to pictures where the terminal takes them.
    pub(crate) fn view_with_pictures(&self, frame: &mut Frame) -> Vec<Piece> {
        self.draw(frame.buffer_mut(), self.context.capabilities.picture_cell).1
    }

    pub(super) fn click_targets(&self) -> ClickTargets {
        self.draw(&mut Buffer::empty(Rect::from((Position::ORIGIN, self.context.window))), None).0
    }

    pub(super) fn draw(
        &self,
        buffer: &mut Buffer,
        picture_cell: Option<Size>,
    ) -> (ClickTargets, Vec<Piece>) {
        let cx = &self.context;
        let screen = self.screen();
        let controls = &self.controls();
        let window = buffer.area;
        let palette = &cx.palette;
        let glyphs = cx.config.glyphs;
        let draws_sextants = cx.capabilities.draws_sextants;
        let (click_targets, overlay) = (ClickTargets::default(), picture_cell.map(Overlay::new));
        let mut page = Page {
            buffer,
            window,
            palette,
            glyphs,
            draws_sextants,
            overlay,
            controls,
            click_targets,
        };
        let holds = |size: Size| window.width >= size.width && window.height >= size.height;
        let areas = if holds(screen.needed_window(cx)) {
            screen.draw(cx, &mut page)
        } else {
            draw_too_small(screen.needed_window(cx), &mut page);
            ScreenAreas::bare(window)
        };
        if !holds(SMALLEST_WINDOW) {
            return (page.click_targets, Vec::new());
        }
        let below = std::mem::take(&mut page.click_targets);
        let modal = screen.draw_modal(cx, &mut page, &areas);
        if modal.is_none() {
            page.click_targets = below;
        }
        let (covered, in_modal) = modal.map(|it| (it.area, it.actions)).unwrap_or_default();
        let help_bar = if covered.intersects(areas.help_bar) {
            last_row(window, window)
        } else {
            areas.help_bar
        };
        if !covered.intersects(help_bar) {
            let labelled = controls.bindings.iter().filter(|binding| binding.label.is_some());
            let bindings = labelled.filter(|binding| !in_modal.contains(&binding.action));
            help_bar::draw(&Button::for_bindings(bindings, glyphs), help_bar, &mut page);
        }
        let messages = self.messages(&page).chain(areas.status).collect();
        status::draw(messages, cx.notices.are_folded(), help_bar, &mut page);
        (page.click_targets, page.overlay.map(|it| it.finish(page.buffer)).unwrap_or_default())
    }

    /// What goes before a screen's own status.
    fn messages(&self, page: &Page) -> impl Iterator<Item = Status> {
        let notices = &self.context.notices;
        let warning = |text: String| Status::from(text).colored(self.context.palette.bad);
        let waiting = self.is_waiting().then(|| t!("waiting-for-disk"));
        let statuses = waiting.into_iter().chain(notices.status().map(String::from));
        let failure = self
            .save_failure
            .iter()
            .map(move |why| warning(t!("game-not-saved", cause = why.as_str())));
        failure
            .chain(statuses.map(|text| advice::status(text, page)))
            .chain(notices.texts().iter().cloned().map(warning))
    }
}

fn draw_too_small(needed: Size, page: &mut Page) {
    let window = page.window;
    let size = format!("{}x{}", needed.width, needed.height);
    let wordings = [
        t!("too-small", size = size.as_str()),
        t!("too-small", "on-two-lines", size = size.as_str()),
        t!("too-small", "on-one-line", size = size),
        t!("too-small", "bare"),
    ];
    let fits = |text: &str| wrapped(text, window.width.into()).len() <= window.height.into();
    page.message(&first_that_fits(wordings, fits), window);
}
