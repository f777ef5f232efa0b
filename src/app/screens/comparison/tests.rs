use super::*;
use crate::app::App;
use crate::app::testing::{FOUR_FROM_2048, screen};

fn opened() -> App {
    let mut app = App::on_board(FOUR_FROM_2048);
    app.keys("dvb");
    app
}

fn comparison(app: &App) -> &Comparison {
    app.find().unwrap()
}

#[test]
fn the_better_line_plays_itself_to_its_end_and_then_nothing_wakes() {
    let mut app = opened();
    for shown in [1, 2, 3, 4, 4] {
        app.wait(900);
        assert_eq!(comparison(&app).shown, shown);
    }
    assert_eq!(
        (comparison(&app).board(app.context()).unwrap().largest_value(), app.next_deadline()),
        (2048, None)
    );
    assert!(screen(&mut app, 80, 24).contains("2048 is made"));
}

#[test]
fn a_step_by_hand_stops_it_playing_and_stays_within_the_lines() {
    let mut app = opened();
    for (keys, shown) in [(" ", 1), ("ddd", 4), ("d", 4), ("ua", 2), ("aaa", 0)] {
        app.keys(keys);
        app.wait(5000);
        assert_eq!(comparison(&app).shown, shown, "{keys}");
    }
}
