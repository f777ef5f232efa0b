use super::*;
use crate::app::App;
use crate::app::testing::{FOUR_FROM_2048, screen};

fn opened() -> App {
    let mut app = App::on_board(FOUR_FROM_2048);
    app.keys("dvb");
    app
}

fn line(app: &App) -> &Playback {
    &app.find::<Comparison>().unwrap().line
}

#[test]
fn the_better_line_plays_itself_to_its_end_and_then_nothing_wakes() {
    let mut app = opened();
    for shown in [1, 2, 3, 4, 4] {
        app.wait(900);
        assert_eq!(line(&app).shown, shown);
    }
    assert_eq!((line(&app).board().largest_value(), app.next_deadline()), (2048, None));
    assert!(screen(&mut app, 80, 24).contains("2048 is made"));
}

#[test]
fn a_move_of_ones_own_makes_a_line_that_can_be_taken_back() {
    let mut app = opened();
    let (better, game) = (line(&app).steps.clone(), app.session().game().clone());
    app.keys(" u");
    assert_eq!(line(&app).shown, 0);
    app.keys("a");
    app.wait(5000);
    assert_eq!((line(&app).steps.len(), line(&app).steps[0].way), (1, Direction::Left));
    assert!(screen(&mut app, 80, 24).contains("Your try"));
    app.keys("u");
    assert_eq!((&line(&app).steps, app.session().game()), (&better, &game));
}
