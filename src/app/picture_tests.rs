//! Boards as pictures, on every screen and in many windows.

use std::collections::BTreeMap;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};

use super::command_tests::{SCENES, staged};
use super::testing::{TEMPTING, lost_game};
use super::{App, Msg};
use crate::app::widgets::Target;
use crate::app::widgets::geometry::{Geometry, TileStyle};
use crate::look::capabilities::Capabilities;
use crate::look::pictures::{ImageCache, Picture, Piece};
use crate::store::config::Config;

const GLOWING: &str = "16 64 512 1024/2 8 32 16/2 4 8 ./. . . 2";
const WINDOWS: [(u16, u16); 8] =
    [(32, 10), (50, 17), (80, 24), (81, 27), (100, 31), (122, 40), (160, 47), (250, 61)];
const CELLS: [(u16, u16); 3] = [(7, 15), (10, 20), (19, 41)];

struct DrawnModal {
    buffer: Buffer,
    pieces: Vec<Piece>,
    /// Where the board can be swiped, if it can.
    board: Option<Rect>,
}

fn drawn(app: &mut App, window: (u16, u16), cell: (u16, u16)) -> DrawnModal {
    app.update(Msg::Capabilities(Capabilities { draws_sextants: true, ..Capabilities::default() }));
    app.update(Msg::Resize(window.into()));
    let mut buffer = Buffer::empty(Rect::new(0, 0, window.0, window.1));
    let (click_targets, pieces) = app.draw(&mut buffer, Some(cell.into()));
    let board =
        |at| if let Some(Target::Board(area)) = click_targets.at(at) { Some(area) } else { None };
    DrawnModal { board: buffer.area.positions().step_by(7).find_map(board), buffer, pieces }
}

fn cells_under(piece: &Piece, (width, height): (u16, u16)) -> impl Iterator<Item = Position> {
    let [left, top] = piece.corner.map(|it| u16::try_from(it).unwrap());
    let [right, bottom] = [0, 1].map(|axis| (piece.corner[axis] + piece.size[axis]) as u16);
    let (x, y) = (left / width, top / height);
    Rect::new(x, y, right.div_ceil(width) - x, bottom.div_ceil(height) - y).positions()
}

/// Each tile lies within a pixel of the cell that has its value.
fn assert_true_to_cells(app: &App, pieces: &[Piece], area: Rect, (width, height): (u16, u16)) {
    let board = app.screen().board(app.context()).unwrap();
    let geometry = Geometry::fitting(board.size(), TileStyle::Sextants, area.as_size()).unwrap();
    for at in board.cells().filter(|&at| !board.is_vacant(at)) {
        let patch = geometry.tile(at);
        let x = (2 * (i32::from(area.x) + patch.x) + patch.width) * i32::from(width) / 2;
        let y = (2 * (2 * i32::from(area.y) + patch.y) + patch.height) * i32::from(height) / 4;
        let is_there = |piece: &Piece| {
            matches!(piece.picture, Picture::Tile { value, .. } if value == board.value(at))
                && piece.middle()[0].abs_diff(x) <= 1
                && piece.middle()[1].abs_diff(y) <= 1
        };
        assert!(pieces.iter().any(is_there), "{at:?} of {area} in cells of {width}×{height}");
    }
}

#[test]
fn on_every_screen_tiles_lie_true_no_word_is_covered_and_a_smooth_board_stays_so() {
    let mut checked = 0;
    let glowing = ["", "hint", "edit"].map(|steps| (GLOWING, steps, Size::new(122, 40)));
    for &scene in SCENES.iter().chain(&glowing) {
        let mut app = staged(scene, &Config::default());
        app.wait(2000);
        app.context.animation = None;
        for (window, cell) in
            WINDOWS.into_iter().flat_map(|window| CELLS.map(|cell| (window, cell)))
        {
            let DrawnModal { buffer, pieces, board } = drawn(&mut app, window, cell);
            let case = format!("{:?} at {window:?} in cells of {cell:?}", scene.1);
            for at in pieces.iter().flat_map(|piece| cells_under(piece, cell)) {
                assert_eq!(buffer.cell(at), Some(&Cell::EMPTY), "{at}: {case}");
            }
            assert!(buffer.content.iter().all(|it| it.symbol() != "\u{fffc}"), "{case}");
            if window.0 >= 80 && app.screen().board(app.context()).is_some() {
                assert!(
                    pieces.iter().any(|it| matches!(it.picture, Picture::Board { .. })),
                    "{case}"
                );
            }
            if let Some(area) = board.filter(|_| window.0 >= 80) {
                assert_true_to_cells(&app, &pieces, area, cell);
                checked += 1;
            }
        }
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn a_hint_of_two_lines_has_room_of_its_own() {
    let mut app = App::on_board(TEMPTING);
    app.keys(" ");
    for height in 16..70 {
        let DrawnModal { buffer, board, .. } = drawn(&mut app, (80, height), (10, 20));
        assert!(buffer.content.iter().any(|it| it.symbol() == "P"));
        assert!(board.unwrap().positions().all(|at| buffer[at] == Cell::EMPTY), "{height}");
    }
}

#[test]
fn a_window_too_large_for_the_budget_gets_cells() {
    let mut app = App::on_board(GLOWING);
    assert_eq!(
        [(20, 40), (28, 56)].map(|cell| drawn(&mut app, (192, 54), cell).pieces.is_empty()),
        [false, true]
    );
}

#[test]
fn at_3840_by_2160_the_terminal_holds_under_100_mb_and_all_that_is_shown() {
    let (mut app, mut image_cache) =
        (App::for_test(lost_game(), Config::default()), ImageCache::default());
    let (mut held, mut uploaded) = (BTreeMap::new(), 0);
    for (keys, rows) in
        [("v", 54), ("sa", 54), ("t", 54), ("t", 50), ("td", 54), ("t", 54), ("ttt", 54)]
    {
        app.keys(keys);
        let pieces = drawn(&mut app, (192, rows), (20, 40)).pieces;
        for code in image_cache.show(&pieces, Size::new(20, 40)).split("\x1b_G").skip(1) {
            let keys: BTreeMap<&str, &str> = code
                .split([';', '\x1b'])
                .next()
                .unwrap()
                .split(',')
                .filter_map(|it| it.split_once('='))
                .collect();
            let number = |name: &str| keys[name].parse::<usize>().unwrap();
            match (keys.get("a").copied(), keys.get("d").copied()) {
                (Some("t"), _) => {
                    uploaded += *held.entry(number("i")).or_insert(4 * number("s") * number("v"));
                }
                (Some("d"), Some("I")) => _ = held.remove(&number("i")),
                (Some("p"), _) => assert!(held.contains_key(&number("i"))),
                _ => {}
            }
            assert!(held.values().sum::<usize>() < 100_000_000);
        }
    }
    assert!(uploaded > 100_000_000, "{uploaded}");
}
