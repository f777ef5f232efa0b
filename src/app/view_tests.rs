use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::testing::{
    ABOUT_TO_WIN, CHOICE, DOOMED, FOUR_FROM_2048, TEMPTING, lost_game, screen, swiped_game,
};
use super::{App, Msg};
use crate::app::screens::{play, review};
use crate::app::widgets::geometry::TileStyle;
use crate::app::widgets::layout::{BoardLayout, ScoreArea, smallest_window};
use crate::game::engine::{Board, Game, Rules, SIZES, Spawn};
use crate::look::glyphs::Glyphs;
use crate::look::theme::ColorDepth;
use crate::store::config::Config;

const LADDER: &str = ". . 2 . / 4 8 2 . / 64 32 16 4 / 128 256 512 131072";

fn at_rest(mut app: App, keys: &str) -> App {
    app.keys(keys);
    app.wait(200);
    app
}

fn config(look: TileStyle) -> Config {
    let color = (look == TileStyle::Boxes).then_some(ColorDepth::None);
    let glyphs = if look == TileStyle::Rows { Glyphs::Ascii } else { Glyphs::All };
    Config { color, glyphs, ..Config::default() }
}

const LOOKS: [TileStyle; 3] = [TileStyle::Halves, TileStyle::Rows, TileStyle::Boxes];

#[test]
fn snapshots() {
    let plain = |board: &str| {
        App::for_test(App::on_board(board).session().game().clone(), config(TileStyle::Boxes))
    };
    let seeded = || App::for_test(Game::new(Rules::default(), 1), config(TileStyle::Boxes));
    let scenes = vec![
        ("play", App::on_board(LADDER), ""),
        ("play_without_colour", plain(LADDER), ""),
        ("win", plain(ABOUT_TO_WIN), "a"),
        ("game_over", plain(DOOMED), "a"),
        ("hint", plain(TEMPTING), " "),
        ("tutor", plain(TEMPTING), "iw"),
        ("practice", plain(CHOICE), "wfmw"),
        ("practice_solved", plain(CHOICE), "wfma"),
        ("focus", App::for_test(swiped_game(), config(TileStyle::Boxes)), "uy"),
        ("course", seeded(), "f"),
        ("example", seeded(), "f\r "),
        ("task", seeded(), "f\r\rw"),
        ("progress", plain(TEMPTING), "wg\t"),
        ("review", App::for_test(lost_game(), config(TileStyle::Boxes)), "v"),
        ("review_of_a_risk", plain("1024 512 128 32/8 16 32 16/2 8 2 2/. . . ."), "avh"),
        ("better_line", plain(FOUR_FROM_2048), "dvb "),
        ("editor", plain(TEMPTING), "ed"),
        ("following", plain(TEMPTING), "ema"),
        ("help", seeded(), "?"),
        ("new_game", seeded(), "n"),
        ("menu", seeded(), "m"),
        ("calendar", seeded(), "asdwms\ra"),
        ("settings", seeded(), ","),
        ("win_in_colour", App::on_board(ABOUT_TO_WIN), "a"),
        ("games", seeded(), "asdwg"),
        ("delete", seeded(), "asdwgx"),
        ("share", seeded(), "asdwuc"),
        ("replay_of_nothing", seeded(), "v"),
    ];
    for (name, app, keys) in scenes {
        let mut app = at_rest(app, keys);
        insta::assert_snapshot!(
            name,
            [screen(&mut app, 80, 24), screen(&mut app, 32, 10)].join("\n====\n")
        );
    }
    insta::assert_snapshot!("middle_digits", screen(&mut plain(LADDER), 100, 30));
    insta::assert_snapshot!("large_digits", screen(&mut plain(LADDER), 120, 40));
}

#[test]
fn the_layout_fits_every_window_that_is_not_too_small() {
    let sides = [play::SIDE_WIDTH, review::SIDE_WIDTH];
    for (cells, look) in SIZES.flat_map(|cells| LOOKS.map(|look| (cells, look))) {
        let least = smallest_window(cells);
        for (width, height) in
            (0..=500).flat_map(|width| (0..=160).map(move |height| (width, height)))
        {
            let window = Rect::new(0, 0, width, height);
            for layout in sides.map(|side| BoardLayout::new(cells, look, side, window)) {
                if width < least.width || height < least.height {
                    continue;
                }
                let BoardLayout { geometry, board, figures, help_bar } = layout.unwrap();
                let (ScoreArea::Side(figures) | ScoreArea::Header(figures)) = figures;
                let whole = board.as_size() == geometry.size() && board.bottom() < help_bar.y;
                let inside =
                    [board, figures, help_bar].iter().all(|&part| window.union(part) == window);
                assert!(whole && inside && !board.intersects(figures), "{cells} {look:?} {window}");
            }
        }
    }
}

#[test]
fn every_screen_is_whole_at_the_small_and_boundary_sizes() {
    let scenes = [
        ("", &["Score", "Best", "65", "quit"][..]),
        (" ", &["Play "]),
        ("?", &["How to play", "esc back"]),
        ("n", &["New game", "Daily game", "esc cancel", "╯"]),
        ("m", &["Menu", "New game", "esc close", "╯"]),
        (",", &["Settings", "Mouse", "esc close", "╯"]),
        ("p", &["Best will", "esc cancel", "╯"]),
        ("g", &["Games: 1 of 3", "esc back"]),
        ("g\t", &["Learn next", "Wins", "esc back"]),
        ("ms\r", &["March 2026", "31", "2 days in a row", "esc back"]),
        ("e", &["esc back"]),
        ("f", &["Corner", "esc back"]),
        ("f\r", &["esc back"]),
        ("c", &["0 points", "esc close"]),
        ("va", &["Move 1 of 1", "esc back"]),
    ];
    for (cells, look) in SIZES.flat_map(|cells| LOOKS.map(|look| (cells, look))) {
        let mut rows = vec![vec![0; cells]; cells];
        rows[cells - 1][cells - 1] = 65536;
        let rules = Rules::new(cells, None, Spawn::OneTwo).unwrap();
        let game = Game::from_board(rules, 1, Board::from_rows(&rows).unwrap()).unwrap();
        let least = smallest_window(cells);
        for (keys, words) in scenes {
            let mut app = at_rest(App::for_test(game.clone(), config(look)), &format!("a{keys}"));
            let widths =
                [0, 1, 9, least.width - 1, least.width, least.width + 1, 47, 52, 58, 79, 80];
            let heights = [0, 1, 2, least.height - 1, least.height, 12, 14, 15, 16, 21, 22, 24];
            for (width, height) in
                widths.into_iter().flat_map(|width| heights.map(|height| (width, height)))
            {
                // Middle digits are not text.
                let text = screen(&mut app, width, height).replace(['█', '▟', '▙'], "65");
                let needed = app.screen().needed_window(app.context());
                let words = match app.screen().fits(app.context()) {
                    true => words,
                    // A dialog stands over the message.
                    false
                        if ["n", "m", ",", "p", "c"].contains(&keys)
                            && width >= 32
                            && height >= 10 =>
                    {
                        words
                    }
                    false if width >= 9 && height >= 2 => {
                        &["too small", &format!("{}x{}", needed.width, needed.height)]
                    }
                    false => &[],
                };
                assert!(
                    words.iter().all(|word| text.contains(word)),
                    "{keys:?} {width}×{height}:\n{text}"
                );
            }
        }
    }
}

#[test]
fn large_digits_stand_in_the_middle_of_their_tile() {
    for (number, (width, height)) in [2, 64, 256, 2048]
        .into_iter()
        .flat_map(|number| [(120, 40), (160, 50), (240, 70)].map(|size| (number, size)))
    {
        let mut app = App::on_board(&format!("{number} . . ./. . . ./. . . ./. . . ."));
        app.update(Msg::Resize(Size::new(width, height)));
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        app.draw(&mut buffer, None);
        let paint = app.context.palette.lit.tile(app.session().game().board().largest().unwrap());
        let span = |color| {
            let columns = buffer
                .area
                .positions()
                .filter(|at| at.x < width / 3)
                .filter(|&at| buffer[at].bg == color || buffer[at].fg == color);
            columns.fold((u16::MAX, 0), |(first, last), at| (first.min(at.x), last.max(at.x)))
        };
        let (tile, ink) = (span(paint.fill), span(paint.ink));
        // An odd cell may be left over.
        assert!((ink.0 - tile.0).abs_diff(tile.1 - ink.1) <= 1, "{number} at {width}×{height}");
    }
}

#[test]
fn every_frame_of_an_animation_draws_and_the_last_is_the_board_at_rest() {
    for (look, (width, height)) in
        LOOKS.into_iter().flat_map(|look| [(32, 10), (80, 24), (500, 160)].map(|size| (look, size)))
    {
        let game = App::on_board(LADDER).session().game().clone();
        let mut still = App::for_test(game.clone(), Config { animation: false, ..config(look) });
        let mut moving = App::for_test(game, config(look));
        [&mut still, &mut moving]
            .map(|app| app.keys("w"))
            .iter()
            .for_each(|effects| assert_eq!(effects, &[]));
        let rest = screen(&mut still, width, height);
        let frames: Vec<String> =
            (0..8).map(|_| (screen(&mut moving, width, height), moving.wait(16)).0).collect();
        assert_eq!(frames[7], rest);
        assert!(look == TileStyle::Rows || frames[0] != rest);
    }
}

#[test]
fn a_board_copied_from_the_screen_reads_back() {
    let boards = [
        LADDER,
        ". . . ./2 4 8 ./16 32 64 ./128 256 512 .",
        "2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 4",
        ". . ./. 2 ./. . .",
    ];
    for (board, look) in boards
        .into_iter()
        .flat_map(|board| LOOKS.map(|look| (board.replace("131072", "1024"), look)))
    {
        let mut app = App::for_test(App::on_board(&board).session().game().clone(), config(look));
        app.learn_record(&crate::game::session::Record { best: 4004, ..Default::default() });
        let windows = [(32, 10), (40, 14), (60, 16), (70, 20), (80, 24)];
        // Larger tiles have drawn digits.
        for (width, height) in windows.into_iter().take(if board.len() < 20 { 3 } else { 5 }) {
            let text = config(look).glyphs.fit(&screen(&mut app, width, height));
            assert_eq!(text.parse(), board.parse::<Board>(), "\n{text}");
        }
    }
}

#[test]
fn the_help_at_80_by_24_has_every_key_and_the_basic_strategy() {
    let text = screen(&mut at_rest(App::on_board(LADDER), "a?"), 80, 24);
    assert!(
        ["How to win", "corner", "avoid Up", "redraw"].iter().all(|it| text.contains(it)),
        "{text}"
    );
}
