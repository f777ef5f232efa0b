//! The board and its tiles, at rest or in motion.

mod pictured;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::Page;
use super::animation::Phase;
use super::canvas::{Canvas, Resolution};
use super::digits::DigitFont;
use super::geometry::{DotRect, Geometry, TileStyle};
use crate::game::engine::{Board, Cell, Direction, Motion, Tile};
use crate::game::text::shortened;
use crate::look::theme::{BoardColors, Palette};

/// How far into the pop a merged tile stays swollen.
const SWOLLEN_UNTIL: f32 = 0.6;

/// A tile where it is drawn in this frame.
struct Sprite {
    tile: Tile,
    patch: DotRect,
    /// Where its number is centred: that stays still while the tile swells or grows.
    label: DotRect,
}

/// Draws a board, with any animation, marks, cursor and labels.
pub(crate) struct BoardView<'a> {
    board: &'a Board,
    geometry: Geometry,
    colors: &'a BoardColors,
    moving: Option<(&'a Motion, Phase)>,
    /// `None` where numbers are text.
    digits: Option<Resolution>,
    marked: &'a [Cell],
    cursor: Option<Cell>,
    /// The wall that a blocked move has hit, and its colour.
    bump: Option<(Direction, Color)>,
    /// Letters for empty cells.
    labels: &'a [(Cell, char)],
}

impl<'a> BoardView<'a> {
    pub(crate) fn new(page: &Page<'a>, board: &'a Board, geometry: Geometry) -> Self {
        Self {
            board,
            geometry,
            colors: &page.palette.lit,
            moving: None,
            digits: geometry.digits(page.glyphs),
            marked: &[],
            cursor: None,
            bump: None,
            labels: &[],
        }
    }

    pub(crate) fn moving(self, moving: Option<(&'a Motion, Phase)>) -> Self {
        Self { moving, ..self }
    }

    /// Given a palette, draws the board in its colours for one behind a modal.
    pub(crate) fn dimmed(self, palette: Option<&'a Palette>) -> Self {
        Self { colors: palette.map_or(self.colors, |palette| &palette.dimmed), ..self }
    }

    pub(crate) fn marking(self, marked: &'a [Cell]) -> Self {
        Self { marked, ..self }
    }

    pub(crate) fn bumping(self, bump: Option<(Direction, Color)>) -> Self {
        Self { bump, ..self }
    }

    pub(crate) fn with_cursor(self, cursor: Option<Cell>) -> Self {
        Self { cursor, ..self }
    }

    pub(crate) fn with_labels(self, labels: &'a [(Cell, char)]) -> Self {
        Self { labels, ..self }
    }

    fn marked_cells(&self) -> impl Iterator<Item = Cell> {
        self.board.cells().filter(|&cell| {
            self.cursor == Some(cell) || self.moving.is_none() && self.marked.contains(&cell)
        })
    }

    /// Points at the cursor and at each marked tile, from both sides of its number.
    fn draw_marks(&self, area: Rect, buffer: &mut Buffer) {
        for cell in self.marked_cells() {
            let (patch, tile) = (self.geometry.tile(cell), self.board.get(cell.0, cell.1));
            let digits = tile.map_or(0, |tile| tile.to_string().len() as i32);
            let has_room = self.digits.is_some() || patch.width >= digits + 2;
            let (patch, style) = match tile.map(|tile| self.colors.tile(tile)) {
                // The terminal's own colours, since those of an empty cell are faint.
                None => (patch, Style::reset().reversed()),
                Some(paint) if has_room => (patch, Style::new().fg(paint.ink)),
                Some(paint) => (patch.grown(1, 0), Style::new().fg(paint.fill)),
            };
            for (mark, x) in [("▶", patch.x), ("◀", patch.x + patch.width - 1)] {
                write(mark, DotRect { x, width: 1, ..patch }, style, area, buffer);
            }
        }
    }

    fn sprites(&self) -> Vec<Sprite> {
        // Only half blocks can show half a row.
        let snap = |y: i32| if self.geometry.style == TileStyle::Halves { y } else { y & !1 };
        if let Some((motion, Phase::Slide(progress))) = self.moving {
            let between =
                |from: i32, to: i32| from + ((to - from) as f32 * progress).round() as i32;
            let sprites = motion.travels.iter().map(|travel| {
                let (from, to) = (self.geometry.tile(travel.from), self.geometry.tile(travel.to));
                let patch =
                    DotRect { x: between(from.x, to.x), y: snap(between(from.y, to.y)), ..from };
                Sprite { tile: travel.tile, patch, label: patch }
            });
            return sprites.collect();
        }
        let sprites = self.board.cells().filter_map(|cell| {
            let (tile, label) = (self.board.get(cell.0, cell.1)?, self.geometry.tile(cell));
            let patch = match self.moving {
                Some((motion, Phase::Pop(progress))) if motion.spawned == Some(cell) => {
                    let missing =
                        |length: i32| ((length - 1) as f32 * 0.35 * (1.0 - progress)) as i32;
                    label.grown(-missing(label.width), -snap(missing(label.height)))
                }
                Some((motion, Phase::Pop(..SWOLLEN_UNTIL))) if motion.merges.contains(&cell) => {
                    label.grown(1, snap((self.geometry.pitch > 1).into()))
                }
                _ => label,
            };
            Some(Sprite { tile, patch, label })
        });
        sprites.collect()
    }

    /// Sextants can narrow the gaps by a dot. A cell has only two colours, so it is by one side of each.
    fn dots(patch: DotRect, resolution: Resolution) -> DotRect {
        let dots = resolution.scaled(patch);
        let more = i32::from(resolution == Resolution::Sextants);
        DotRect { width: dots.width + more, height: dots.height + more, ..dots }
    }

    fn paint(&self, sprites: &[Sprite], canvas: &mut Canvas) {
        let (filled, resolution) = (self.geometry.style != TileStyle::Boxes, canvas.resolution);
        let soft = i32::from(resolution == Resolution::Sextants);
        let corner = soft * (1 + i32::from(self.geometry.pitch) / 9);
        if filled {
            let whole = resolution.scaled(self.geometry.backdrop());
            let whole = DotRect {
                x: whole.x + soft,
                y: whole.y + soft,
                width: whole.width - soft,
                height: whole.height - soft,
            };
            canvas.fill_rounded(whole, corner, self.colors.board.fill);
            if let Some((way, color)) = self.bump
                && let Some(wall) = self.geometry.wall(way)
            {
                canvas.fill(resolution.scaled(wall), color);
            }
            for cell in self.board.cells() {
                canvas.fill_rounded(
                    Self::dots(self.geometry.tile(cell), resolution),
                    corner,
                    self.colors.empty.fill,
                );
            }
        }
        // An outline takes a column on each side.
        let room = self.geometry.tile((0, 0)).grown(-i32::from(!filled), 0);
        let face = self
            .digits
            .map(|resolution| DigitFont::for_tile(Self::dots(room, resolution), resolution));
        for sprite in sprites {
            let paint = self.colors.tile(sprite.tile);
            if filled {
                canvas.fill_rounded(Self::dots(sprite.patch, resolution), corner, paint.fill);
            }
            // A tile that is still growing has no room for its number.
            if let Some(face) = face.filter(|_| sprite.patch.width >= sprite.label.width - 2) {
                face.draw(
                    sprite.tile.value(),
                    Self::dots(sprite.label, resolution),
                    paint.ink,
                    canvas,
                );
            }
        }
    }

    fn outline(&self, patch: DotRect, area: Rect, buffer: &mut Buffer) {
        if self.geometry.pitch > 2 {
            let (x, y) = (patch.x.max(0) as u16, (patch.y / 2) as u16);
            let rect =
                Rect::new(area.x + x, area.y + y, patch.width as u16, (patch.height / 2) as u16);
            let rect = rect.intersection(area);
            Clear.render(rect, buffer);
            Block::bordered().border_type(BorderType::Rounded).render(rect, buffer);
        } else if self.geometry.backdrop().width
            > self.board.size() as i32 * self.geometry.tile((0, 0)).width
        {
            for x in [patch.x - 1, patch.x + patch.width] {
                write("│", DotRect { x, width: 1, ..patch }, Style::new(), area, buffer);
            }
        }
    }
}

impl BoardView<'_> {
    pub(crate) fn draw(&self, area: Rect, page: &mut Page) {
        let pictured =
            page.overlay.as_mut().and_then(|it| Some((self.placements(area, it.cell)?, it)));
        let Some((placements, overlay)) = pictured else {
            return self.draw_in_cells(area, page.buffer);
        };
        overlay.reserve(area, page.buffer);
        overlay.add(placements);
        self.draw_labels(area, page.buffer);
    }

    pub(crate) fn draw_in_cells(&self, area: Rect, buffer: &mut Buffer) {
        self.draw_tiles(area, buffer);
        self.draw_marks(area, buffer);
        self.draw_labels(area, buffer);
    }

    fn draw_labels(&self, area: Rect, buffer: &mut Buffer) {
        for &(cell, label) in self.labels {
            write(
                &format!(" {label} "),
                self.geometry.tile(cell),
                Style::reset().reversed().bold(),
                area,
                buffer,
            );
        }
    }

    fn draw_tiles(&self, area: Rect, buffer: &mut Buffer) {
        let sprites = self.sprites();
        let backdrop = self.geometry.backdrop();
        let rows = (backdrop.y + backdrop.height + 1) / 2;
        let mut canvas = Canvas::new(
            Rect { height: rows as u16, ..area },
            self.digits.unwrap_or(Resolution::Halves),
        );
        self.paint(&sprites, &mut canvas);
        let (boxes, empty) = (self.geometry.style == TileStyle::Boxes, self.colors.empty);
        // Where fills do not tell empty cells apart, dots do. Elsewhere the dots are unseen, and
        // only let the board be copied as text.
        let (dot, ink) = match self.geometry.pitch {
            _ if boxes || empty.fill == self.colors.board.fill => ("·", empty.ink),
            1 => ("·", self.colors.board.fill),
            _ => (".", empty.fill),
        };
        let is_bare =
            |patch: &DotRect| !sprites.iter().any(|sprite| overlaps(sprite.patch, *patch));
        if dot != "." || self.digits.is_none() {
            for patch in self.board.cells().map(|cell| self.geometry.tile(cell)).filter(is_bare) {
                write(dot, patch, Style::new().fg(ink), area, buffer);
            }
        }
        if boxes {
            for sprite in &sprites {
                self.outline(sprite.patch, area, buffer);
            }
        }
        canvas.render(buffer);
        for sprite in sprites.iter().filter(|_| self.digits.is_none()) {
            let paint = self.colors.tile(sprite.tile);
            let borders = if boxes && self.geometry.pitch > 2 { 2 } else { 0 };
            let text = shortened(sprite.tile.value(), (sprite.label.width - borders) as usize);
            // Many terminals show bold black as grey.
            let weight =
                if paint.ink == Color::Indexed(0) { Modifier::empty() } else { Modifier::BOLD };
            let style = Style::new().fg(paint.ink).bg(paint.fill).add_modifier(weight);
            write(&text, sprite.label, style, area, buffer);
        }
    }
}

fn overlaps(a: DotRect, b: DotRect) -> bool {
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

/// Writes narrow characters in the middle of a patch.
fn write(text: &str, patch: DotRect, style: Style, area: Rect, buffer: &mut Buffer) {
    let left = i32::from(area.x) + patch.x + (patch.width - text.chars().count() as i32 + 1) / 2;
    let y = i32::from(area.y) + (patch.y + (patch.height - 1) / 2) / 2;
    for (letter, x) in text.chars().zip(left..) {
        let place = Position::new(x as u16, y as u16);
        if let Some(cell) = buffer.cell_mut(place).filter(|_| area.contains(place)) {
            cell.set_char(letter).set_style(style);
        }
    }
}
