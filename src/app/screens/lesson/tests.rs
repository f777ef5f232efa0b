use super::*;
use crate::app::kit::action;
use crate::app::testing::{screen, seeded, swiped_game};
use crate::app::widgets::panel::FRAME_COLUMNS;
use crate::app::{App, Msg};
use crate::game::session::Request;
use crate::game::text::wrapped;

fn page(app: &App) -> &LessonPage {
    app.find().unwrap()
}

fn press(app: &mut App, way: Direction) -> Vec<Effect> {
    app.send(Msg::Key([Key::Left, Key::Up, Key::Right, Key::Down][way.index()]))
}

fn follow_the_hints(app: &mut App) -> Vec<Effect> {
    let mut effects = Vec::new();
    while page(app).task_state() == Some(TaskState::Open) {
        app.keys(" ");
        let Stage::Task { feedback: Some(Feedback::Advised(way, _)), .. } = page(app).stage else {
            panic!()
        };
        effects.extend(press(app, way));
    }
    effects
}

#[test]
fn the_whole_course_can_be_passed_and_touches_no_game() {
    let mut app = seeded();
    app.keys("af\r");
    let file = app.session().file().clone();
    for lesson in Lesson::ALL {
        assert!(page(&app).lesson == lesson && page(&app).frames.len() >= 4);
        let task = |_| {
            app.keys("\r");
            follow_the_hints(&mut app)
        };
        let effects: Vec<Vec<Effect>> = (0..3).map(task).collect();
        let board = |at: usize| Effect::NotePractice(Practised::Board(lesson, at));
        let passed = Effect::NotePractice(Practised::Lesson(lesson));
        assert_eq!(effects, [vec![board(1)], vec![board(2)], vec![board(0), passed]]);
        app.keys("\r");
    }
    assert_eq!(screen(&mut app, 80, 24).matches("passed").count(), 7);
    assert!(app.session().file() == &file && app.session().is_unassisted());
    let effects = app.keys("\r");
    assert!(matches!(effects[..], [Effect::Remember("tutor", _), Effect::Open(Request::Fresh(_))]));
}

#[test]
fn each_sentence_and_caption_is_whole_at_80_by_24() {
    let mut app = seeded();
    app.keys("f");
    for lesson in Lesson::ALL {
        app.send(Msg::Call(action::Call(
            app.controls().named("lesson").unwrap(),
            Some(lesson.number() as u64),
        )));
        for at in 0..page(&app).frames.len() {
            let text = screen(&mut app, 80, 24).split_whitespace().collect::<Vec<_>>().join(" ");
            // The first caption is the sentence, which is wrapped beside the board.
            let caption = page(&app).message();
            let beside = wrapped(&caption, (view::SIDE_WIDTH - FRAME_COLUMNS).into());
            let lines = if at == 0 { beside } else { vec![caption] };
            assert!(lines.iter().all(|line| text.contains(line)), "{text}");
            app.keys(" ");
        }
        app.keys("\x1b");
    }
}

#[test]
fn the_example_plays_once_by_itself_and_then_rests() {
    let mut app = seeded();
    app.keys("f\r");
    let mut boards = vec![page(&app).board(app.context())];
    while page(&app).deadline(app.context()).is_some() {
        app.wait(10_000);
        boards.push(page(&app).board(app.context()));
    }
    assert!(boards.iter().copied().eq(page(&app).frames.iter().map(|it| Some(it.board))));
}

#[test]
fn a_move_that_breaks_a_rule_is_stopped_however_often_it_is_tried() {
    let mut app = seeded();
    app.keys("f\r\rwww");
    assert!(page(&app).attempt().unwrap().game.moves().is_empty());
    assert!(page(&app).message().starts_with("Stop! Up "));
}

#[test]
fn a_missed_goal_gets_another_try_on_the_same_board() {
    let mut app = seeded();
    app.keys("fsss\r\r");
    let start = page(&app).board(app.context());
    while page(&app).task_state() == Some(TaskState::Open) {
        let attempt = page(&app).attempt().unwrap();
        let poor = attempt
            .game
            .board()
            .legal_moves()
            .find(|&way| attempt.lesson_check().against(way) == Some(Lesson::Chain));
        let way = poor.or(attempt.advised()).unwrap();
        assert_eq!(press(&mut app, way), []);
    }
    assert!(page(&app).message().starts_with("Not this time"));
    app.keys("\r");
    assert_eq!(
        (page(&app).board(app.context()), page(&app).task_state()),
        (start, Some(TaskState::Open))
    );
}

#[test]
fn after_a_lost_game_one_key_starts_its_focus() {
    let mut app = App::for_test(swiped_game(), Default::default());
    app.keys("uy");
    assert!(screen(&mut app, 80, 24).contains("f learn to win"));
    app.keys("f");
    assert_eq!(page(&app).lesson, Lesson::Corner);
}

#[test]
fn any_key_that_finishes_is_played_and_a_try_ends_at_the_move_that_cost_its_goal() {
    let at_lesson = |number: usize| {
        let mut app = crate::app::testing::seeded();
        app.keys(&format!("f{}\r\r", "s".repeat(number - 1)));
        app
    };
    let mut app = at_lesson(7);
    app.keys("dd");
    assert!(screen(&mut app, 80, 24).contains("Done!"));
    let mut app = at_lesson(5);
    app.keys("d");
    assert!(screen(&mut app, 80, 24).contains("Not this time"));
    let mut app = at_lesson(4);
    app.keys("s");
    assert!(!screen(&mut app, 80, 24).contains("Not this time"));
}

#[test]
fn a_lesson_opens_at_the_board_where_it_was_left_and_can_be_started_over() {
    let mut app = seeded();
    app.keys("f\r\r");
    follow_the_hints(&mut app);
    app.keys("\x1b");
    assert!(screen(&mut app, 80, 24).contains("board 2 of 3"));
    app.keys("\r");
    assert!(screen(&mut app, 80, 24).contains("Board 2/3, move 0/"));
    app.keys("e\x1b\r");
    assert!(page(&app).attempt().is_none());
}
