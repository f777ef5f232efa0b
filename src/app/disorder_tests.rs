//! Random input against the real services, whose answers come late and out of order.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ratatui::layout::Size;

use super::testing::{lost_game, screen};
use super::{App, Input, Mouse, Msg};
use crate::app::kit::Effect;
use crate::app::screens::editor::Editor;
use crate::app::screens::play::Play;
use crate::app::screens::practice::Practice;
use crate::app::screens::review::ReviewPage;
use crate::game::engine::{Deletion, Game, Rules, Spawn, SplitMix64};
use crate::game::session::{Change, Records, Request};
use crate::store::DataDir;
use crate::store::config::{Config, Key};
use crate::terminal::services::{Services, Startup, Timing};

const LETTERS: &str = "wasdwasdwasdwasduuyrvvvfggp  enmixb?c";
const OTHER_KEYS: [Key; 6] = [Key::Esc, Key::Esc, Key::Enter, Key::Enter, Key::Tab, Key::End];
const WINDOWS: [Size; 4] =
    [Size::new(80, 24), Size::new(120, 40), Size::new(32, 10), Size::new(20, 6)];

struct World {
    app: App,
    services: Services,
    dir: DataDir,
    /// Each message, and whether the store sent it.
    posted: Receiver<(bool, Msg)>,
    /// What the store has said, and then what each job has. Only within one is the order kept.
    under_way: Vec<VecDeque<Msg>>,
    held: VecDeque<Input>,
    records: Records,
    is_taking_back: bool,
}

impl World {
    fn new(dir: DataDir, game: Game) -> Self {
        let (post, posted) = mpsc::channel();
        let is_store = || std::thread::current().name() == Some("saver");
        let mut services =
            Services::new(dir.clone(), Timing::AtOnce, move |msg| _ = post.send((is_store(), msg)));
        let (session, mode, _) =
            services.first_session(Startup::Play(Request::start(game))).unwrap();
        let (app, under_way) = (App::new(session, Config::default(), mode), vec![VecDeque::new()]);
        let (held, records, is_taking_back) = Default::default();
        let mut world =
            Self { app, services, dir, posted, under_way, held, records, is_taking_back };
        world.send(Msg::Resize(WINDOWS[0]));
        world.send(Msg::Start);
        world
    }

    fn send(&mut self, msg: Msg) {
        self.app.settle(msg, &mut |effect| {
            self.is_taking_back |=
                matches!(effect, Effect::Delete(_, Deletion::RecordsTakenBack, _));
            self.services.perform(effect, &mut Vec::new())
        });
        self.services.flush();
        let mut job = VecDeque::new();
        for (is_store, msg) in self.posted.try_iter() {
            if is_store { &mut self.under_way[0] } else { &mut job }.push_back(msg);
        }
        self.under_way.extend((!job.is_empty()).then_some(job));
    }

    fn step(&mut self, random: &mut SplitMix64) {
        let mut pick = |count: usize| random.draw().pick(count);
        let window = self.app.context.window;
        let (kind, queue) = (pick(20), pick(self.under_way.len()));
        let mut place =
            || (pick(window.width.into()) as u16, pick(window.height.into()) as u16).into();
        match kind {
            0 => {
                let (from, elsewhere) = (place(), place());
                let to = if pick(2) == 0 { from } else { elsewhere };
                self.held.extend([Mouse::Press(from), Mouse::Release(to)].map(Input::Mouse));
            }
            1..=7 => self
                .held
                .push_back(Input::Key(Key::Char(LETTERS.as_bytes()[pick(LETTERS.len())].into()))),
            8..=10 => self.held.push_back(Input::Key(OTHER_KEYS[pick(OTHER_KEYS.len())])),
            11 => self.send(Msg::Resize(WINDOWS[pick(10).saturating_sub(6)])),
            12 | 13 => {
                self.send(Msg::Tick(
                    self.app.context.now + Duration::from_millis(pick(700) as u64),
                ));
            }
            14 | 15 => self.send(Msg::Save),
            _ => {
                let queue = if self.app.is_waiting() && pick(2) == 0 { 0 } else { queue };
                let late = self.under_way[queue].pop_front();
                if queue > 0 && self.under_way[queue].is_empty() {
                    self.under_way.remove(queue);
                }
                if let Some(msg) = late {
                    self.send(msg);
                }
            }
        }
        while let Some(input) = self.held.pop_front_if(|_| !self.app.is_waiting()) {
            self.send(self.app.message_for(input).unwrap());
            self.check();
        }
    }

    fn check(&mut self) {
        let (cx, shown) = (&self.app.context, self.app.screen() as &dyn Any);
        shown.downcast_ref::<Play>().inspect(|it| it.assert_is_of_its_game(cx));
        shown.downcast_ref::<ReviewPage>().inspect(|it| it.assert_is_of_its_game(cx));
        shown.downcast_ref::<Practice>().inspect(|it| it.assert_is_of_its_game(cx));
        shown.downcast_ref::<Editor>().inspect(|it| it.assert_is_of_its_game(cx));

        if !self.app.is_waiting() && cx.session.change() != Change::Moves {
            let saved = self.dir.read_game(&self.dir.read_current().unwrap());
            assert_eq!(saved.unwrap().game(), cx.session.game());
        }
        assert!(self.is_taking_back || cx.session.records().covers(&self.records));
        self.records = cx.session.records().clone();
        self.is_taking_back &= !self.under_way[0].is_empty();

        let window = cx.window;
        self.app.screen().describe(cx);
        screen(&mut self.app, window.width, window.height);
    }
}

#[test]
fn what_is_shown_saved_and_best_stays_true_whatever_the_order_of_answers() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..8 {
        let scratch = tempfile::tempdir().unwrap();
        let dir = DataDir::locate(Some(scratch.path().into())).unwrap();
        crate::store::NEXT_SEED.set(Some(1000 * seed));
        let mut game = if seed % 2 == 0 {
            lost_game()
        } else {
            Game::new(Rules::usual(3, Spawn::TwoFour).unwrap(), seed)
        };
        game.seek(game.moves().len().saturating_sub(seed as usize % 3));
        let (mut world, mut random) = (World::new(dir, game), SplitMix64::new(seed.into()));
        println!("seed {seed}");
        for _ in 0..500 {
            world.step(&mut random);
            world.check();
            seen.insert((world.app.screen() as &dyn std::any::Any).type_id());
        }
    }
    assert!(seen.len() >= 7, "only {} screens were reached", seen.len());
}
