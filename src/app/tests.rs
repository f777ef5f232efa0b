use std::time::Duration;

use ratatui::layout::Size;

use super::*;
use crate::coach::{Hint, Puzzle, ReviewedGame, round, verdicts};
use crate::config::Key;
use crate::engine::{Board, Direction, Game, GameFile, Rules};
use crate::session::{GameId, Record, Records, Request};
use crate::stats::Summary;

pub(crate) const ABOUT_TO_WIN: &str = "1024 1024 . . / . . . . / 2 . . . / 8 4 . .";
/// Left ends the game, whichever tile appears.
pub(crate) const DOOMED: &str = "2 2 8 / 16 32 64 / 128 8 16";
/// Up is a blunder, and Left the only other move.
pub(crate) const TEMPTING: &str = ". . 4 8/16 8 16 2/32 64 32 8/512 256 128 32";

/// Twelve games of a player who gets better.
fn records() -> Vec<ReviewedGame> {
    let record = |number: u64| {
        let (accuracy, habit) =
            (5000 + 300 * number, ["corner", "trap", "corner", "fatal"][number as usize % 4]);
        let summary = serde_json::json!({"accuracy": accuracy, "mistakes": [[9, habit]]});
        let summary = serde_json::from_value(summary).unwrap();
        let (id, max_tile) = (format!("{number:02}"), 256 << (number / 4));
        ReviewedGame {
            id,
            played: Default::default(),
            score: 2000 + 900 * number,
            max_tile,
            summary,
        }
    };
    (0..12).map(record).collect()
}

impl App {
    pub(crate) fn for_test(game: Game, config: Config) -> Self {
        let mut app =
            Self::new(Session::new(GameFile::new(game), Records::default()), config, Mode::Play);
        app.update(Msg::Resize(Size::new(80, 24)));
        app.update(Msg::Start);
        app
    }

    pub(crate) fn on_board(board: &str) -> Self {
        let board: Board = board.parse().unwrap();
        let rules = Rules::new(board.size(), Some(2048), Default::default()).unwrap();
        Self::for_test(Game::from_board(rules, 1, board).unwrap(), Config::default())
    }

    /// Presses keys, and returns the effects that `send` leaves.
    pub(crate) fn keys(&mut self, keys: &str) -> Vec<Effect> {
        let key = |letter| match letter {
            '\r' => Key::Enter,
            '\x1b' => Key::Esc,
            '\t' => Key::Tab,
            _ => Key::letter(letter),
        };
        keys.chars().flat_map(|letter| self.send(Msg::Key(key(letter)))).collect()
    }

    /// Answers hints, reviews and lists at once. Returns the other effects, without the news.
    pub(crate) fn send(&mut self, msg: Msg) -> Vec<Effect> {
        let mut others = Vec::new();
        for effect in self.update(msg) {
            let answer = match effect {
                Effect::Think(tag, Question::Hint(board, rules, judge)) => {
                    Msg::Thought(tag, Answer::Hint(Hint::of(&board, rules.spawn(), judge)))
                }
                Effect::Think(tag, Question::Review(file, judge, first)) => {
                    Msg::Thought(tag, Answer::Verdicts(verdicts(&file, judge, first).collect()))
                }
                Effect::Think(tag, Question::Analysis(board, spawn, judge)) => {
                    Msg::Thought(tag, Answer::Analysis(Analysis::of(&board, spawn, judge)))
                }
                Effect::List(tag) => Msg::Listed(tag, self.listing()),
                Effect::Inquire(tag, Inquiry::Progress(_)) => {
                    Msg::Learned(tag, Findings::Records(records(), 0))
                }
                Effect::Inquire(tag, Inquiry::Practice(_, habit)) => {
                    let puzzle = Puzzle {
                        board: TEMPTING.parse().unwrap(),
                        spawn: Default::default(),
                        habit,
                    };
                    Msg::Learned(
                        tag,
                        Findings::Drills(round(
                            &[],
                            [puzzle].into_iter(),
                            habit,
                            Default::default(),
                        )),
                    )
                }
                Effect::Tell(_) => continue,
                other => {
                    others.push(other);
                    continue;
                }
            };
            self.update(answer);
        }
        others
    }

    /// Three finished copies of the game in play, which is the first.
    fn listing(&self) -> Listing {
        let id = |name| GameId::parse(name).unwrap();
        let game = |name| Summary {
            over: true,
            counts: true,
            ..Summary::new(id(name), self.session.file(), Default::default())
        };
        let best = Summary { record: self.session.record().clone(), ..game("c") };
        Listing {
            games: vec![best, game("b"), game("a")],
            in_play: Some(id("c")),
            ..Listing::default()
        }
    }

    /// Presses the button at one place, and lets go at another.
    pub(crate) fn stroke(&mut self, from: (u16, u16), to: (u16, u16)) -> Vec<Effect> {
        let events = [Mouse::Press(from.into()), Mouse::Release(to.into())];
        events
            .into_iter()
            .flat_map(|mouse| self.send(self.message_for(Input::Mouse(mouse)).unwrap()))
            .collect()
    }

    pub(crate) fn learn_record(&mut self, record: &Record) {
        let mut records = Records::default();
        records.raise((4, Default::default()), record);
        self.update(Msg::Saved { failure: None, records, records_fell: false, branched: None });
    }

    pub(crate) fn wait(&mut self, milliseconds: u64) -> Vec<Effect> {
        self.update(Msg::Tick(self.now + Duration::from_millis(milliseconds)))
    }

    fn moves(&self) -> usize {
        self.session.game().moves().len()
    }
}

fn seeded() -> App {
    App::for_test(Game::new(Rules::default(), 1), Config::default())
}

#[test]
fn the_four_sets_of_move_keys_agree() {
    for keys in ["asdw", "HJLK", "4268"] {
        let mut app = seeded();
        app.keys(keys);
        assert_eq!((app.moves(), app.session.game().score()), (4, 12));
    }
}

#[test]
fn the_win_shows_once_and_move_keys_leave_it_alone() {
    let mut app = App::on_board(ABOUT_TO_WIN);
    app.keys("adws");
    assert_eq!((&app.modal, app.moves()), (&Some(Modal::Win), 1));
    app.keys("\rds");
    assert_eq!((&app.modal, app.moves()), (&None, 3));
    assert_eq!(App::for_test(app.session.game().clone(), Config::default()).modal, None);
}

#[test]
fn a_game_won_on_its_last_move_says_both_and_can_be_undone() {
    let mut app = App::on_board("1024 1024 8 / 16 32 64 / 128 8 16");
    app.keys("a");
    assert_eq!(app.modal, Some(Modal::Over { wins: true }));
    assert_eq!(app.keys("q"), [Effect::Quit]);
    app.keys("u");
    assert_eq!((&app.modal, app.moves()), (&None, 0));
    assert!(matches!(app.keys("ar")[..], [Effect::Open(Request::Fresh(_))]));
}

#[test]
fn esc_never_quits() {
    for keys in ["", "?", "n", "v", "p", "g"] {
        let mut app = seeded();
        app.keys(keys);
        assert!(!app.keys("\x1b\x1b").contains(&Effect::Quit));
        assert!(matches!((app.screen(), &app.modal), (Screen::Play, None)));
    }
}

#[test]
fn a_held_undo_stops_at_the_start() {
    let mut app = seeded();
    app.update(Msg::Found(Some(8)));
    assert_eq!(app.keys("asuuuuuu"), []);
    assert_eq!(app.keys("\r"), [Effect::Open(Request::Previous)]);
}

#[test]
fn the_clock_counts_play_only_and_then_nothing_wakes() {
    let mut app = seeded();
    let seconds = |app: &App| app.session.file().time.as_secs();
    assert_eq!(app.next_deadline(), None);
    app.keys("a");
    app.wait(2000);
    assert_eq!((seconds(&app), app.next_deadline()), (2, Some(Duration::from_secs(3))));
    app.keys("?");
    app.wait(9000);
    assert_eq!((seconds(&app), app.next_deadline()), (2, None));
    app.keys("?");
    app.wait(100_000);
    assert_eq!((seconds(&app), app.next_deadline()), (32, None));
    app.keys("s");
    app.update(Msg::Key(Key::Ctrl('z')));
    app.wait(9000);
    assert_eq!(seconds(&app), 32);

    let mut app = App::on_board(DOOMED);
    app.keys("a\x1b");
    app.wait(9000);
    assert_eq!((seconds(&app), app.next_deadline()), (0, None));
}

#[test]
fn an_animation_ends_in_120_ms_or_at_the_next_key() {
    let mut app = seeded();
    app.keys("a");
    assert_eq!(app.next_deadline(), Some(FRAME));
    app.keys("su");
    assert!(app.animation.is_none() && app.moves() == 1);
    app.keys("s");
    app.wait(100);
    assert!(app.animation.is_some());
    app.wait(20);
    assert!(app.animation.is_none());
}

#[test]
fn a_move_cancels_a_hint_and_its_late_answer_is_dropped() {
    let mut app = seeded();
    let [Effect::Think(tag, Question::Hint(board, rules, judge))] =
        app.update(Msg::Key(Key::Char(' ')))[..]
    else {
        panic!("no hint was asked for");
    };
    assert_eq!(app.keys("a"), [Effect::StopThinking]);
    app.update(Msg::Thought(tag, Answer::Hint(Hint::of(&board, rules.spawn(), judge))));
    assert_eq!(app.helper, None);
}

#[test]
fn an_autoplay_run_is_one_step_and_does_not_count() {
    let mut app = seeded();
    assert_eq!(app.keys("ap"), []);
    let mut effects = app.keys("\r");
    for direction in [Direction::Down, Direction::Right, Direction::Up] {
        let [Effect::Think(tag, _)] = effects[..] else { panic!("{effects:?}") };
        app.send(Msg::Thought(tag, Answer::Move(Some(direction))));
        effects = app.wait(250);
    }
    assert_eq!(
        (app.keys("a"), app.moves(), app.session.best()),
        (vec![Effect::StopThinking], 4, 0)
    );
    app.keys("u");
    assert_eq!(app.moves(), 1);
    app.keys("y");
    assert_eq!((app.moves(), app.session.best()), (4, 0));
    app.keys("usdw");
    assert_eq!(app.session.best(), 12);
    assert!(matches!(app.keys("p")[..], [Effect::Think(..)]), "the warning comes once");
}

#[test]
fn a_computers_move_that_comes_late_is_dropped() {
    let mut app = seeded();
    let [Effect::Think(stale, _)] = app.keys("p\r")[..] else { panic!("no move was asked for") };
    app.keys("\x1bap");
    app.send(Msg::Thought(stale, Answer::Move(Some(Direction::Down))));
    assert_eq!((app.moves(), app.autoplay().is_some()), (1, true));
}

#[test]
fn a_move_wants_saving_at_once_and_the_clock_only_when_it_stops() {
    let mut app = seeded();
    assert!(!app.wants_saving());
    app.keys("a");
    assert!(app.wants_saving());
    app.session.take_change();
    app.wait(5000);
    assert!(!app.wants_saving());
    app.wait(30_000);
    assert!(app.wants_saving());
}

#[test]
fn replay_jumps_to_each_new_largest_tile_and_branches() {
    let mut app = seeded();
    app.keys(&"asdw".repeat(12));
    let mut stops = Vec::new();
    app.keys("v\t");
    for _ in 0..3 {
        app.keys("\t");
        let replay = app.replay().unwrap();
        let before = replay.file.game().position_after(replay.at - 1);
        stops.push((before.board.largest_value(), replay.position.board.largest_value()));
    }
    assert_eq!(stops, [(2, 4), (4, 8), (8, 16)]);
    let [Effect::StopThinking, Effect::Open(Request::Start(branch))] = &app.keys("\r")[..] else {
        panic!()
    };
    assert_eq!((branch.game().board().largest_value(), branch.game().undone()), (16, &[][..]));
}

#[test]
fn a_kept_hint_follows_each_move_until_it_is_switched_off() {
    let config = Config { keep_hint: true, ..Config::default() };
    let mut app = App::for_test(Game::new(Rules::default(), 1), config);
    app.keys("a");
    assert_eq!(app.helper, None);
    app.keys(" su");
    let hint = Hint::of(app.session.game().board(), Default::default(), Default::default());
    assert_eq!((app.ready_hint(), app.session.file().hints), (hint, 3));
    app.keys(" s");
    assert_eq!((app.has_hint(), app.session.file().hints), (false, 3));
}

/// A whole game with mistakes in it.
pub(crate) fn lost_game() -> Game {
    let mut game = Game::new(Rules::default(), 3);
    crate::ai::play_out(&mut game, &mut crate::ai::Greedy::default(), |_| false);
    game
}

#[test]
fn the_review_opens_on_the_costliest_mistake_and_is_worked_out_once() {
    let mut app = App::for_test(lost_game(), Config::default());
    app.keys("v");
    let place = |app: &App| app.replay().map(|replay| replay.at);
    let costliest = app.study.as_ref().unwrap().conclusion.as_ref().unwrap().costliest;
    assert!(costliest.is_some() && place(&app) == costliest);
    app.keys("d\x1b");
    assert_eq!((app.update(Msg::Key(Key::Char('v'))), place(&app)), (vec![], costliest));
}

#[test]
fn a_review_that_was_left_goes_on_where_it_stopped_and_drops_late_verdicts() {
    let mut app = App::for_test(lost_game(), Config::default());
    let [Effect::Think(tag, Question::Review(file, judge, 0))] =
        &app.update(Msg::Key(Key::Char('v')))[..]
    else {
        panic!("no review was asked for");
    };
    let part = |first| {
        Msg::Thought(*tag, Answer::Verdicts(verdicts(file, *judge, first).take(9).collect()))
    };
    app.update(part(0));
    app.keys("\x1b");
    app.update(part(9));
    let asked = app.update(Msg::Key(Key::Char('v')));
    assert!(matches!(asked[..], [Effect::Think(_, Question::Review(.., 9))]), "{asked:?}");
}

#[test]
fn a_window_too_small_ignores_moves_only() {
    let mut app = App::for_test(
        Game::new(Rules::new(8, None, Default::default()).unwrap(), 1),
        Config::default(),
    );
    app.keys("as");
    app.update(Msg::Resize(Size::new(32, 10)));
    app.keys("dwu");
    assert_eq!(app.moves(), 1);
    app.keys("n\x1bg\x1b");
    assert!(
        matches!(app.keys("n4\r")[..], [Effect::Open(Request::Fresh(Some(rules)))] if rules.size() == 4)
    );
}

#[test]
fn a_tap_near_an_edge_or_a_drag_from_the_board_is_a_move() {
    let played = |from, to| {
        let mut app = App::on_board(". . . ./. 2 . ./. . . ./. . . .");
        app.stroke(from, to);
        app.session.game().moves().iter().map(|direction| direction.letter()).collect::<String>()
    };
    let taps = [(5, 11), (24, 2), (44, 11), (24, 19), (24, 11), (0, 11)];
    assert_eq!(taps.map(|at| played(at, at)), ["L", "U", "R", "D", "", ""]);
    assert_eq!([played((5, 11), (60, 12)), played((60, 20), (20, 20))], ["R", ""]);
}

#[test]
fn the_wheel_steps_a_replay_and_plays_no_move() {
    let mut app = seeded();
    app.keys("asdw");
    app.send(Msg::Key(Key::WheelDown));
    app.keys("v");
    app.send(Msg::Key(Key::WheelUp));
    assert_eq!((app.moves(), app.replay().unwrap().at), (4, 3));
}

#[test]
fn a_replay_goes_to_a_move_by_number() {
    let mut app = seeded();
    app.keys(&"asdw".repeat(12));
    let mut place = |keys: &str| (app.keys(keys), app.replay().unwrap().at).1;
    assert_eq!([place("vg24\r"), place("g8\x1b"), place("g0\r")], [23, 23, 0]);
    assert_eq!(place("g99999999999\r"), app.moves());
}

#[test]
fn a_key_of_another_alphabet_gets_a_notice_unless_it_is_bound() {
    for (key, is_noticed) in [("ф", true), ("ㅁ", true), ("ａ", true), ("é", false), ("z", false)]
    {
        let mut app = seeded();
        app.keys(key);
        assert_eq!(app.notices.last_remark().is_some(), is_noticed, "{key}");
    }
    let config = Config::parse("keys.left = 'ф'", &command_names()).unwrap();
    let mut app = App::for_test(Game::new(Rules::default(), 1), config);
    app.keys("ф");
    assert_eq!((app.moves(), app.notices.last_remark()), (1, None));
}

#[test]
fn passing_the_best_score_is_told_once() {
    let told = |earlier: u64| {
        let mut app = seeded();
        app.learn_record(&Record { best: earlier, ..Record::default() });
        let remark =
            |key: char| (app.keys(&key.to_string()), app.notices.last_remark().map(String::from)).1;
        let remarks: Vec<String> = "asdwasdwuuuuasdw".chars().filter_map(remark).collect();
        (remarks, app.session.has_new_best(), app.session.holds_best())
    };
    assert_eq!(told(4), (vec!["New best! You have passed 4".into()], true, true));
    assert_eq!([told(0), told(500)], [(vec![], false, true), (vec![], false, false)]);
}

#[test]
fn the_dialog_keeps_the_target_within_reach() {
    let rules = |size, target| Rules::new(size, Some(target), Default::default()).unwrap();
    assert_eq!(seeded().keys("n3\r"), [Effect::Open(Request::Fresh(Some(rules(3, 256))))]);
    assert_eq!(seeded().keys("nsdwa\r"), [Effect::Open(Request::Fresh(Some(rules(3, 1024))))]);
    assert_eq!(
        seeded().keys("nsssd\r"),
        [Effect::Open(Request::start(Game::new(Rules::default(), 1)))]
    );
}
