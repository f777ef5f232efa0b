//! Driving the model in tests, with made-up time and no threads.

use std::cell::RefCell;
use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::{App, Input, Mouse, Msg};
use crate::app::kit::{Effect, Listing, Mode, ProgressPart, StoreQuery};
use crate::coach::{Focus, Puzzle, round};
use crate::game::engine::{Board, Game, GameFile, Rules};
use crate::game::session::{GameId, Record, Records, SaveReport, Session};
use crate::game::stats::{Standing, Stats, Summary};
use crate::store::config::{Config, Key};

pub(crate) const ABOUT_TO_WIN: &str = "1024 1024 . . / . . . . / 2 . . . / 8 4 . .";
/// Left ends the game, whichever tile appears.
pub(crate) const DOOMED: &str = "2 2 8 / 16 32 64 / 128 8 16";
/// Up is a blunder, and Left the only other move.
pub(crate) const TEMPTING: &str = ". . 4 8/16 8 16 2/32 64 32 8/512 256 128 32";

/// Up is a blunder, and there are two other moves, so that it can be practised.
pub(crate) const CHOICE: &str = ". 4 . 8/16 8 16 2/32 64 32 8/512 256 128 32";

/// Down wins in four moves, and no other move is certain to.
pub(crate) const FOUR_FROM_2048: &str = "1024 512 256 64/64 256 64 32/16 8 2 2/4 4 . .";

fn focus() -> Focus {
    let home = crate::coach::Home::BOTTOM_LEFT;
    let focus = serde_json::json!({"lesson": "no-trap", "home": home, "missed": 9, "cornered": 93});
    serde_json::from_value(focus).unwrap()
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

    /// Answers jobs and readings at once. Returns the other effects, without those for the saver and for line mode.
    pub(crate) fn send(&mut self, msg: Msg) -> Vec<Effect> {
        let mut others = Vec::new();
        for effect in self.update(msg) {
            match effect {
                Effect::RunJob(_) | Effect::Read(_) => {
                    for answer in self.answers([effect]) {
                        others.extend(self.send(answer));
                    }
                }
                Effect::Say(_) | Effect::Interrupt | Effect::Save(..) | Effect::ReadLessons => {}
                other => others.push(other),
            }
        }
        others
    }

    /// Presses a key, and returns the workers' answers without delivering them.
    pub(crate) fn key_with_late_answers(&mut self, key: Key) -> Vec<Msg> {
        let effects = self.update(Msg::Key(key));
        self.answers(effects)
    }

    pub(crate) fn deliver(&mut self, answers: Vec<Msg>) {
        for answer in answers {
            self.send(answer);
        }
    }

    fn answers(&self, effects: impl IntoIterator<Item = Effect>) -> Vec<Msg> {
        let answers = RefCell::new(Vec::new());
        let post = |answer| answers.borrow_mut().push(Msg::Answer(answer));
        for effect in effects {
            match effect {
                Effect::RunJob(job) => job.run(&post),
                Effect::Read(StoreQuery::List(reply_to)) => post(reply_to.answer(self.listing())),
                Effect::Read(StoreQuery::Standing(variant, reply_to)) => {
                    let Listing { games, in_play, .. } = self.listing();
                    post(reply_to.answer(Standing::of(in_play.as_ref(), &games, variant)));
                }
                Effect::Read(StoreQuery::DailyStreak(reply_to)) => post(reply_to.answer(3)),
                Effect::Read(StoreQuery::Progress(.., reply_to)) => {
                    let stats =
                        Stats::by_variant(&self.listing().games).into_values().next().unwrap();
                    post(reply_to.answer(ProgressPart::Counted(stats, Record::default())));
                    post(reply_to.answer(ProgressPart::Focus(focus())));
                }
                Effect::Read(StoreQuery::Exercises(_, judge, reply_to)) => {
                    let puzzle =
                        Puzzle { board: CHOICE.parse().unwrap(), spawn: Default::default() };
                    post(reply_to.answer(round(&[], [puzzle].into_iter(), judge)));
                }
                _ => {}
            }
        }
        answers.take()
    }

    /// How many screens cover the game.
    pub(crate) fn depth(&self) -> usize {
        self.stack.len()
    }

    /// Three finished copies of the game in play, which is the first.
    fn listing(&self) -> Listing {
        let id = |name| GameId::from_stem(name).unwrap();
        let game = |name| Summary {
            over: true,
            is_countable: true,
            ..Summary::new(id(name), self.session().file().clone(), Default::default())
        };
        let daily =
            |name, day| Summary { daily: Some(jiff::civil::date(2026, 3, day)), ..game(name) };
        let best = Summary { record: self.session().record().clone().into(), ..game("c") };
        Listing {
            games: vec![best, daily("b", 17), daily("a", 16)],
            records: self.session().records().clone(),
            has_deleted: true,
            in_play: Some(id("c")),
            today: jiff::civil::date(2026, 3, 18),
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
        self.update(Msg::Saved(SaveReport { records, ..SaveReport::default() }));
    }

    pub(crate) fn wait(&mut self, milliseconds: u64) -> Vec<Effect> {
        self.send(Msg::Tick(self.context.now + Duration::from_millis(milliseconds)))
    }

    pub(crate) fn moves(&self) -> usize {
        self.session().game().moves().len()
    }
}

pub(crate) fn cells(app: &mut App, width: u16, height: u16) -> Buffer {
    app.update(Msg::Resize(Size::new(width, height)));
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| app.view(frame)).unwrap().buffer.clone()
}

pub(crate) fn screen(app: &mut App, width: u16, height: u16) -> String {
    let buffer = cells(app, width, height);
    let row =
        |y| (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>().trim_end().to_owned();
    (0..height).map(row).collect::<Vec<_>>().join("\n")
}

pub(crate) fn seeded() -> App {
    App::for_test(Game::new(Rules::default(), 1), Config::default())
}

/// A whole game with mistakes in it.
pub(crate) fn lost_game() -> Game {
    let mut game = Game::new(Rules::default(), 3);
    crate::ai::play_out(&mut game, &mut crate::ai::Greedy::default(), |_| false);
    game
}

/// A short game of a player who has no corner.
pub(crate) fn swiped_game() -> Game {
    let mut game = Game::new(Rules::default(), 2);
    crate::ai::play_out(&mut game, &mut crate::ai::Random::new(2), |_| false);
    game
}

/// The player's game, raced against a friend's.
pub(crate) fn racing(own: Game, rival: Game) -> App {
    let mut file = GameFile::new(own);
    file.set_rival(GameFile::guest(rival));
    let mut app = App::new(Session::new(file, Records::default()), Config::default(), Mode::Play);
    app.update(Msg::Resize(Size::new(80, 24)));
    app.send(Msg::Start);
    app
}

/// 6,000 moves on 8×8.
pub(crate) fn long_game() -> Game {
    let mut game = Game::new(Rules::new(8, None, Default::default()).unwrap(), 1);
    crate::ai::play_out(&mut game, &mut crate::ai::Random::new(1), |it| it.moves().len() == 6000);
    game
}
