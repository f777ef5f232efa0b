//! Round, bold digits, as the middle lines of their strokes.

/// The digits are 100 high between the middles of their strokes, which are twice this wide.
pub(super) const RADIUS: f32 = 11.0;
pub(super) const HEIGHT: f32 = 100.0;
const SPACE: f32 = 7.0;
/// A curve becomes so many straight pieces.
const PIECES: usize = 8;

pub(super) type Point = [f32; 2];

/// A stroke is a point and then cubic curves, three points each. A straight one repeats its end.
fn strokes(letter: char) -> &'static [&'static [i8]] {
    match letter {
        '0' => &[&[
            30, 0, 9, 0, 0, 20, 0, 50, 0, 80, 9, 100, 30, 100, 51, 100, 60, 80, 60, 50, 60, 20, 51,
            0, 30, 0,
        ]],
        '1' => &[&[0, 20, 30, 0, 30, 0, 30, 0, 30, 100, 30, 100, 30, 100]],
        '2' => &[&[
            1, 20, 5, 6, 16, 0, 29, 0, 46, 0, 57, 10, 57, 27, 57, 52, 24, 70, 2, 100, 60, 100, 60,
            100, 60, 100,
        ]],
        '3' => &[&[
            3, 13, 9, 4, 18, 0, 29, 0, 45, 0, 56, 9, 56, 24, 56, 39, 44, 48, 25, 48, 47, 48, 60,
            57, 60, 73, 60, 90, 47, 100, 29, 100, 17, 100, 6, 95, 0, 86,
        ]],
        '4' => &[&[48, 100, 48, 0, 48, 0, 48, 0, 0, 73, 0, 73, 0, 73, 66, 73, 66, 73, 66, 73]],
        '5' => &[&[
            55, 0, 10, 0, 10, 0, 10, 0, 5, 47, 5, 47, 5, 47, 12, 41, 21, 39, 30, 39, 48, 39, 60,
            51, 60, 69, 60, 88, 47, 100, 28, 100, 17, 100, 7, 96, 0, 88,
        ]],
        '6' | '9' => &[&[
            53, 6, 47, 2, 41, 0, 34, 0, 11, 0, 0, 23, 0, 56, 0, 86, 12, 100, 31, 100, 48, 100, 60,
            88, 60, 70, 60, 52, 48, 41, 31, 41, 16, 41, 3, 50, 1, 66,
        ]],
        '7' => &[&[0, 0, 58, 0, 58, 0, 58, 0, 18, 100, 18, 100, 18, 100]],
        '8' => &[&[
            30, 47, 14, 47, 4, 37, 4, 23, 4, 9, 15, 0, 30, 0, 45, 0, 56, 9, 56, 23, 56, 37, 46, 47,
            30, 47, 12, 47, 0, 58, 0, 73, 0, 90, 13, 100, 30, 100, 47, 100, 60, 90, 60, 73, 60, 58,
            48, 47, 30, 47,
        ]],
        'k' => &[
            &[0, 0, 0, 100, 0, 100, 0, 100],
            &[46, 36, 2, 72, 2, 72, 2, 72],
            &[20, 60, 50, 100, 50, 100, 50, 100],
        ],
        'M' => &[&[
            0, 100, 0, 0, 0, 0, 0, 0, 38, 72, 38, 72, 38, 72, 76, 0, 76, 0, 76, 0, 76, 100, 76,
            100, 76, 100,
        ]],
        'G' => &[&[
            62, 10, 55, 3, 47, 0, 38, 0, 12, 0, 0, 22, 0, 50, 0, 80, 14, 100, 38, 100, 54, 100, 66,
            90, 66, 56, 40, 56, 40, 56, 40, 56,
        ]],
        'T' => &[&[0, 0, 64, 0, 64, 0, 64, 0], &[32, 0, 32, 100, 32, 100, 32, 100]],
        _ => &[],
    }
}

/// The straight pieces of some text, made narrower by `squeeze`, and the width between the middles
/// of its outermost strokes.
pub(super) fn pieces(text: &str, squeeze: f32) -> (Vec<[Point; 2]>, f32) {
    let (mut pieces, mut left) = (Vec::new(), 0.0);
    for letter in text.chars() {
        let mut right: f32 = left;
        for stroke in strokes(letter) {
            let turned =
                |[x, y]: Point| if letter == '9' { [60.0 - x, HEIGHT - y] } else { [x, y] };
            let points: Vec<Point> = stroke
                .as_chunks()
                .0
                .iter()
                .map(|it| turned(it.map(f32::from)))
                .map(|[x, y]| [left + x * squeeze, y])
                .collect();
            for curve in points.windows(4).step_by(3) {
                let along: Vec<Point> =
                    (0..=PIECES).map(|step| on_curve(curve, step as f32 / PIECES as f32)).collect();
                pieces.extend(along.windows(2).map(|pair| [pair[0], pair[1]]));
                right = along.iter().map(|point| point[0]).fold(right, f32::max);
            }
        }
        left = right + 2.0 * RADIUS + SPACE;
    }
    (pieces, left - 2.0 * RADIUS - SPACE)
}

fn on_curve(curve: &[Point], time: f32) -> Point {
    let rest = 1.0 - time;
    let shares = [rest.powi(3), 3.0 * rest * rest * time, 3.0 * rest * time * time, time.powi(3)];
    [0, 1].map(|axis| curve.iter().zip(shares).map(|(point, share)| point[axis] * share).sum())
}
