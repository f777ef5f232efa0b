use crate::app::App;
use crate::app::kit::Effect;
use crate::app::testing::{lost_game, racing, screen, swiped_game};
use crate::game::challenge;
use crate::game::engine::{Game, Rules};

/// The player has lost a short game on the rival's seed.
fn finished() -> App {
    let mut game = Game::new(Rules::default(), 3);
    crate::ai::play_out(&mut game, &mut crate::ai::Random::new(2), |_| false);
    let mut app = racing(game, lost_game());
    // A launch shows the game's own box, with its lesson and today's game.
    assert!(app.depth() == 0 && screen(&mut app, 80, 24).contains("tab race"));
    app.keys("\t");
    app
}

#[test]
fn the_finish_has_both_results_and_the_answer() {
    let mut app = finished();
    insta::assert_snapshot!([screen(&mut app, 80, 24), screen(&mut app, 32, 10)].join("\n====\n"));
    let answer = challenge::write(app.session().file()).unwrap();
    let [Effect::Copy(message)] = &app.keys("c")[..] else { panic!() };
    assert!(message.starts_with("tty2048: I got ") && message.ends_with(&format!("\n{answer}")));
    assert!(screen(&mut app, 80, 24).contains(&answer[..40]));
}

#[test]
fn a_rivals_mistakes_are_never_called_the_players() {
    for rival in [lost_game(), swiped_game()] {
        let mut app = racing(rival.clone(), rival);
        app.keys("\t");
        for keys in ["v", "s", "s", "b", "\x1b", "s", "f"] {
            app.keys(keys);
            let said = app.screen().describe(app.context());
            // A lesson speaks to the reader.
            let is_a_lesson = |line: &&str| {
                crate::coach::Lesson::ALL.iter().any(|it| line.starts_with(&it.title()))
            };
            let said: String = said.lines().filter(|line| !is_a_lesson(line)).collect();
            let said = said.to_lowercase().replace("if you keep the lessons", "");
            assert!(app.depth() > 1 && !said.contains("you"), "{said}");
        }
    }
}

#[test]
fn a_race_shows_the_lead_and_the_rivals_board_at_the_same_move() {
    let rival = lost_game();
    let mut app = racing(rival.restarted(), rival.clone());
    assert!(screen(&mut app, 80, 24).contains("Race: beat your rival's"));
    app.keys(&"awds".repeat(10));
    app.wait(200);
    let lead = rival.position_after(app.moves()).score.abs_diff(app.session().game().score());
    assert!(screen(&mut app, 80, 24).contains(&format!("You are {lead} ")));
    let race = app.session().race().unwrap();
    assert_eq!(race.rivals_position().board, rival.position_after(app.moves()).board);
    insta::assert_snapshot!([screen(&mut app, 80, 24), screen(&mut app, 32, 10)].join("\n====\n"));
    app.keys("\t");
    assert!(app.depth() == 1 && app.controls().named("review").is_none());
}

#[test]
fn past_the_rivals_last_move_the_lead_is_over_the_final_score() {
    let mut rival = lost_game();
    rival.seek(3);
    let mut app = racing(rival.restarted(), rival);
    app.keys(&"awds".repeat(5));
    assert!(screen(&mut app, 80, 24).contains("You have passed your rival's final score by"));
}

#[test]
fn every_window_holds_the_finish() {
    let mut app = finished();
    for (width, height) in (32..90).step_by(3).flat_map(|width| (10..32).map(move |it| (width, it)))
    {
        let text = screen(&mut app, width, height);
        assert!(text.contains("Score") && text.contains("esc back"), "{text}");
    }
}

#[test]
fn no_screen_ends_a_races_play_with_no_help_without_a_warning() {
    for (way_there, key) in [("g", "v"), ("gw", "f"), ("f", "9"), ("f", "m")] {
        let mut app = racing(lost_game().restarted(), lost_game());
        app.keys("asdw");
        app.keys(way_there);
        app.keys(key);
        assert!(app.depth() == 1 && app.session().is_unassisted(), "{way_there}{key}");
        assert!(screen(&mut app, 80, 24).contains("Counts as help."));
        app.keys(key);
        assert_eq!(app.depth(), 2, "{way_there}{key}");
    }
}
