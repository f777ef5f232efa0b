//! A second window acts in the middle of the first one's work, before each file operation in turn.

use std::cell::Cell;
use std::fs;
use std::rc::Rc;

use super::files::lock::Lock;
use super::{DataDir, WindowStore, fault_tests};
use crate::game::engine::{Deletion, Direction, Game, Rules, Spawn};
use crate::game::session::{Change, GameId, Mover, Request, Session};

#[derive(Clone, Copy, Debug)]
enum Summary {
    Right,
    Missing,
    /// As when a sync tool has brought the game, and not yet `best.json`.
    Behind,
}

struct Window {
    store: WindowStore,
    session: Session,
}

impl Window {
    fn open(dir: &DataDir, request: Request) -> Self {
        let mut store = WindowStore::new(dir.clone());
        let session = store.open(request);
        store.apply_launch_scan(&dir.scan());
        let mut window = Self { store, session };
        window.save();
        window
    }

    fn save(&mut self) {
        self.session.apply_report(&self.store.save());
    }

    fn play(&mut self, presses: usize) {
        for direction in Direction::ALL.into_iter().cycle().take(presses) {
            _ = self.session.play(direction, Mover::Person);
        }
        self.store.note(self.session.file().clone(), Change::Moves);
        self.save();
    }
}

fn on_seed(seed: u32) -> Request {
    Request::start(Game::new(Rules::default(), seed))
}

/// Leaves a game with a record, and a later one in play. Returns the first.
fn prepare(dir: &DataDir, summary: Summary) -> GameId {
    let mut window = Window::open(dir, on_seed(1));
    let behind = fs::read(dir.join("best.json")).unwrap();
    window.play(60);
    Window::open(dir, on_seed(2));
    match summary {
        Summary::Right => {}
        Summary::Missing => fs::remove_file(dir.join("best.json")).unwrap(),
        Summary::Behind => fs::write(dir.join("best.json"), behind).unwrap(),
    }
    window.store.in_play().unwrap().clone()
}

/// False if it would have had to wait for the first window.
fn take_back(dir: &DataDir, id: GameId) -> bool {
    Lock::try_take(&dir.join("locks/best.json.lock")).unwrap().is_some()
        && Window::open(dir, Request::Resume).store.delete(id, Deletion::RecordsTakenBack)
}

/// Whether the record was taken back, or `None` if the first window did not come so far.
fn run(summary: Summary, request: Request, operation: usize) -> Option<bool> {
    let scratch = super::fault_tests::scratch_folder();
    let dir = DataDir::locate(Some(scratch.path().into())).unwrap();
    let (id, outcome) = (prepare(&dir, summary), Rc::new(Cell::new(None)));
    let (shared, told) = (dir.clone(), Rc::clone(&outcome));
    fault_tests::interrupt(operation, move || told.set(Some(take_back(&shared, id))));
    let mut window = Window::open(&dir, request);
    window.play(4);
    fault_tests::interrupt(0, || ());
    let is_taken_back = outcome.get()?;

    window.play(4);
    let (truth, own) = (dir.records(&dir.scan(), drop), window.session.game().score());
    let case = format!("{summary:?}, operation {operation}");
    assert_eq!(truth.get((4, Spawn::TwoFour)).best == own, is_taken_back, "{case}");
    assert_eq!(dir.quick_records(), truth, "{case}");
    assert_eq!(*window.session.records(), truth, "{case}");
    Some(is_taken_back)
}

#[test]
fn a_record_that_is_taken_back_at_any_moment_of_another_windows_work_stays_so() {
    for summary in [Summary::Right, Summary::Missing, Summary::Behind] {
        for request in [|| Request::Resume, || on_seed(3)] {
            let outcomes = (0..).map_while(|operation| run(summary, request(), operation));
            assert!(outcomes.filter(|&is_taken_back| is_taken_back).count() > 20);
        }
    }
}
