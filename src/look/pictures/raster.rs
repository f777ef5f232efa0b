//! Drawing a picture. Each shape is a distance from its edge, which gives smooth edges and a glow alike.

use super::Picture;
use super::font::{self, Point};
use crate::game::text::shortened;
use crate::look::theme::Rgb;

/// As shares of a tile's shorter side.
const ROUNDING: f32 = 0.1;
const GLOW_REACH: f32 = 0.2;
/// Tiles glow from this power of two on, and fully from the second.
const GLOW_POWERS: [f32; 2] = [6.5, 11.0];
/// The share of a tile's width that a number may take.
const NUMBER_ROOM: f32 = 0.84;
/// Digits are narrowed to no less than this share, at which four fit a tile.
const MOST_SQUEEZE: f32 = 0.74;

/// Red, green, blue and opacity, row by row.
pub(super) struct Image {
    pub size: [usize; 2],
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    /// Its width and height in pixels, with the room for its glow.
    pub(super) fn size(&self) -> [usize; 2] {
        match *self {
            Self::Board { cells, tile, gap, rim, .. } => tile.map(|side| {
                usize::from(cells) * usize::from(side + gap) + usize::from(2 * rim)
                    - usize::from(gap)
            }),
            Self::Ring { size, .. } => size.map(usize::from),
            Self::Tile { value, size, .. } => {
                let margin =
                    if glow(value) > 0.0 { (shorter(size) * GLOW_REACH) as usize } else { 0 };
                size.map(|side| usize::from(side) + 2 * margin)
            }
        }
    }

    pub(super) fn draw(&self) -> Image {
        let size = self.size();
        let (mut image, whole) =
            (Image { size, pixels: vec![[0; 4]; size[0] * size[1]] }, size.map(|side| side as f32));
        let middle = whole.map(|side| side / 2.0);
        match *self {
            Self::Board { cells, tile, gap, rim, fill, empty } => {
                let radius = shorter(tile) * ROUNDING;
                image.rectangle(middle, whole, radius + f32::from(rim) / 2.0, |_| fill);
                for place in (0..cells).flat_map(|row| (0..cells).map(move |column| [column, row]))
                {
                    let middle = [0, 1].map(|axis| {
                        f32::from(rim)
                            + f32::from(place[axis]) * f32::from(tile[axis] + gap)
                            + f32::from(tile[axis]) / 2.0
                    });
                    image.rectangle(middle, tile.map(f32::from), radius, |_| empty);
                }
            }
            Self::Ring { size, thickness, color } => {
                let (thickness, side) = (f32::from(thickness), shorter(size));
                let radius =
                    ((side - 2.0 * thickness).max(0.0) * ROUNDING + thickness).min(side / 2.0);
                image.paint([0.0; 2], whole, |at| {
                    let distance = distance_to_rectangle(at, middle, whole, radius);
                    (color, cover(distance.max(-distance - thickness)))
                });
            }
            Self::Tile { value, size, fill, ink } => {
                let sides = size.map(f32::from);
                let radius = shorter(size) * ROUNDING;
                let reach = (whole[0] - f32::from(size[0])) / 2.0;
                if reach > 0.0 {
                    let fading = |at| {
                        (1.0 - distance_to_rectangle(at, middle, sides, radius) / reach)
                            .clamp(0.0, 1.0)
                    };
                    image.paint([0.0; 2], whole, |at| (fill, glow(value) * fading(at).powi(2)));
                }
                // A little light from above.
                image.rectangle(middle, sides, radius, |at| {
                    fill.mixed(Rgb([255; 3]), 0.12 * (1.0 - at[1] / middle[1]).max(0.0))
                });
                image.number(value, middle, sides, ink);
            }
        }
        image
    }
}

fn shorter(size: [u16; 2]) -> f32 {
    size[0].min(size[1]).into()
}

/// The opacity at the tile's edge.
fn glow(value: u64) -> f32 {
    let [first, full] = GLOW_POWERS;
    0.75 * ((value.ilog2() as f32 - first) / (full - first)).clamp(0.0, 1.0)
}

/// The distance from a rounded rectangle's edge, negative inside it.
fn distance_to_rectangle(at: Point, middle: Point, sides: Point, radius: f32) -> f32 {
    let [x, y] = [0, 1].map(|axis| (at[axis] - middle[axis]).abs() - sides[axis] / 2.0 + radius);
    if x > 0.0 && y > 0.0 { x.hypot(y) - radius } else { x.max(y) - radius }
}

fn distance_to_segment(at: Point, [start, end]: [Point; 2]) -> f32 {
    let ([x, y], [across, down]) =
        ([at[0] - start[0], at[1] - start[1]], [end[0] - start[0], end[1] - start[1]]);
    let along = ((x * across + y * down) / (across * across + down * down).max(f32::EPSILON))
        .clamp(0.0, 1.0);
    (x - along * across).hypot(y - along * down)
}

/// How much of a pixel lies inside an edge at this distance.
fn cover(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

impl Image {
    /// The place and the middle of each pixel between two corners.
    fn within(&self, from: Point, to: Point) -> impl Iterator<Item = (usize, Point)> + use<> {
        let [columns, rows] =
            [0, 1].map(|axis| from[axis] as usize..(to[axis].ceil() as usize).min(self.size[axis]));
        let width = self.size[0];
        rows.flat_map(move |y| {
            columns.clone().map(move |x| (y * width + x, [x as f32 + 0.5, y as f32 + 0.5]))
        })
    }

    fn paint(&mut self, from: Point, to: Point, paint: impl Fn(Point) -> (Rgb, f32)) {
        for (place, at) in self.within(from, to) {
            let (color, opacity) = paint(at);
            self.lay(place, color, opacity);
        }
    }

    fn lay(&mut self, place: usize, color: Rgb, opacity: f32) {
        let [red, green, blue, under] = self.pixels[place];
        let both = opacity + f32::from(under) / 255.0 * (1.0 - opacity);
        if opacity > 0.0 {
            let Rgb([red, green, blue]) = if opacity < 1.0 {
                Rgb([red, green, blue]).mixed(color, opacity / both)
            } else {
                color
            };
            self.pixels[place] = [red, green, blue, (both * 255.0 + 0.5) as u8];
        }
    }

    fn rectangle(
        &mut self,
        middle: Point,
        sides: Point,
        radius: f32,
        color: impl Fn(Point) -> Rgb,
    ) {
        let [from, to] =
            [-0.5, 0.5].map(|side| [0, 1].map(|axis| middle[axis] + side * sides[axis]));
        self.paint(from, to, |at| {
            (color(at), cover(distance_to_rectangle(at, middle, sides, radius)))
        });
    }

    /// Up to four digits have the height at which any four fit.
    fn number(&mut self, value: u64, middle: Point, sides: Point, ink: Rgb) {
        let (text, stroke) = (shortened(value, 6), 2.0 * font::RADIUS);
        let fitting = |text: &str, squeeze: f32| {
            sides[0] * NUMBER_ROOM / (font::pieces(text, squeeze).1 + stroke)
        };
        let scale = fitting("4096", MOST_SQUEEZE)
            .min(fitting(&text, MOST_SQUEEZE))
            .min(0.62 * sides[1] / (font::HEIGHT + stroke));
        let squeeze =
            [1.0, 0.87].into_iter().find(|&it| fitting(&text, it) >= scale).unwrap_or(MOST_SQUEEZE);
        let ((pieces, width), radius) = (font::pieces(&text, squeeze), font::RADIUS * scale);
        let mut inked = vec![0.0_f32; self.pixels.len()];
        for piece in pieces {
            let piece = piece.map(|[x, y]| {
                [
                    middle[0] + (x - width / 2.0) * scale,
                    middle[1] + (y - font::HEIGHT / 2.0) * scale,
                ]
            });
            let from = [0, 1].map(|axis| piece[0][axis].min(piece[1][axis]) - radius - 1.0);
            let to = [0, 1].map(|axis| piece[0][axis].max(piece[1][axis]) + radius + 1.0);
            for (place, at) in self.within(from, to) {
                inked[place] = inked[place].max(cover(distance_to_segment(at, piece) - radius));
            }
        }
        inked.into_iter().enumerate().for_each(|(place, opacity)| self.lay(place, ink, opacity));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn up_to_8192_numbers_have_one_height_and_stand_in_the_middle() {
        let (fill, ink) = (Rgb([200, 0, 0]), Rgb([0, 0, 255]));
        let bounds = |power: u32| {
            let Image { size, pixels } =
                Picture::Tile { value: 1 << power, size: [90, 90], fill, ink }.draw();
            let inked = || {
                pixels
                    .iter()
                    .enumerate()
                    .filter(|(_, pixel)| pixel[2] > 128)
                    .map(|(at, _)| [at % size[0], at / size[0]])
            };
            [0, 1].map(|axis| {
                (
                    inked().map(|at| at[axis]).min().unwrap(),
                    inked().map(|at| size[axis] - 1 - at[axis]).min().unwrap(),
                    size[axis],
                )
            })
        };
        let height = |power| bounds(power)[1].2 - bounds(power)[1].0 - bounds(power)[1].1;
        for power in 0..=50 {
            assert!(
                bounds(power)
                    .iter()
                    .all(|&(before, after, _)| before.abs_diff(after) <= 1 && before > 4),
                "2^{power}"
            );
            assert!(power > 13 || height(power).abs_diff(height(1)) <= 1, "2^{power}");
        }
    }
}
