//! Several windows act at random on one directory, and each operation on a file fails in turn.

use std::cell::{Cell, RefCell};
use std::io;

use super::{DataDir, WindowStore, new_game};
use crate::game::engine::{Deletion, Direction, Game, GameFile, Kind, Rules, Spawn, SplitMix64};
use crate::game::session::{Change, Day, Mover, Request, Session, UndoOutcome, counting};

const WINDOWS: usize = 3;
const ACTS: usize = 24;

thread_local! {
    static OPERATIONS: Cell<usize> = const { Cell::new(0) };
    /// The first operation that fails, and how many do.
    static FAILING: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
    static INTERRUPTION: RefCell<Option<Interruption>> = const { RefCell::new(None) };
}

/// The number of an operation, and what happens before it.
type Interruption = (usize, Box<dyn FnOnce()>);

/// Has something happen once so many more operations have begun.
pub(super) fn interrupt(after: usize, act: impl FnOnce() + 'static) {
    INTERRUPTION.set(Some((OPERATIONS.get() + after, Box::new(act))));
}

pub(crate) fn may_fail() -> io::Result<()> {
    let (number, (first, count)) = (OPERATIONS.replace(OPERATIONS.get() + 1), FAILING.get());
    if let Some((_, act)) = INTERRUPTION.with_borrow_mut(|it| it.take_if(|it| it.0 == number)) {
        act();
    }
    if (first..first + count).contains(&number) {
        Err(io::Error::other("injected"))
    } else {
        Ok(())
    }
}

/// In memory where the system has such a folder, since these tests sync thousands of files.
pub(super) fn scratch_folder() -> tempfile::TempDir {
    tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap()
}

struct Window {
    store: WindowStore,
    session: Session,
    /// The games that it has played in, as it left them.
    lines: Vec<Game>,
    has_played: bool,
}

/// What was really played, kept apart from the code under test.
#[derive(Default)]
struct Truth {
    best: u64,
    unassisted_best: u64,
    /// The lines that a window called saved.
    saved: Vec<Game>,
}

impl Window {
    fn open(dir: &DataDir) -> Self {
        let mut store = WindowStore::new(dir.clone());
        let session = store.open(Request::Resume);
        Self { store, session, lines: Vec::new(), has_played: false }
    }

    fn hand_over(&mut self) {
        let change = self.session.take_change();
        if change != Change::None {
            self.store.note(self.session.file().clone(), change);
        }
    }

    fn leave_game(&mut self) {
        self.hand_over();
        if std::mem::take(&mut self.has_played) {
            self.lines.push(self.session.game().clone());
        }
    }

    fn switch(&mut self, request: Request) {
        self.leave_game();
        self.session = self.store.open(request);
    }

    fn play(&mut self, random: &mut SplitMix64, truth: &mut Truth) {
        // An undone line may be played over, which loses no move that the player wants.
        while self.session.redo() {}
        for _ in 0..6 {
            if self.session.play(Direction::ALL[random.draw().pick(4)], Mover::Person).is_err() {
                continue;
            }
            let game = self.session.game();
            self.has_played = true;
            if self.session.file().is_guest() {
                continue;
            }
            truth.best = truth.best.max(game.score());
            if self.session.file().undos == 0 && self.session.file().kind == Kind::Own {
                truth.unassisted_best = truth.unassisted_best.max(game.score());
            }
        }
    }

    fn act(&mut self, dir: &DataDir, random: &mut SplitMix64, truth: &mut Truth) {
        let seed = random.draw().pick(1000) as u32;
        match random.draw().pick(14) {
            0..=5 => self.play(random, truth),
            6 => {
                if self.session.undo() == UndoOutcome::Restart {
                    self.switch(Request::Previous);
                }
            }
            7 => {
                self.leave_game();
                let file = new_game(Request::start(Game::new(Rules::default(), seed)));
                self.session = self.session.followed_by(file.clone());
                self.store.start(super::new_id(), file);
            }
            8 => self.switch(Request::Daily(Day::Ago(0))),
            9 => self.switch(Request::Load(Box::new(GameFile::guest(long_game())), None)),
            10 => {
                let branch =
                    counting::branch(self.session.file(), self.session.game().moves().len() / 2);
                self.switch(Request::Start(Box::new(branch)));
            }
            11 => _ = std::fs::remove_dir_all(dir.join("locks")),
            12 => self.switch(Request::Matching(Rules::default())),
            _ => {
                self.quit(truth);
                // Its locks must be gone before the next launch.
                self.store = WindowStore::new(dir.clone());
                *self = Self::open(dir);
            }
        }
        if random.draw().pick(3) > 0 {
            self.hand_over();
            self.store.save();
        }
    }

    fn quit(&mut self, truth: &mut Truth) {
        self.leave_game();
        if self.store.save().failures.game.is_none() {
            truth.saved.append(&mut self.lines);
        }
    }
}

/// It scores more than any window can.
fn long_game() -> Game {
    let mut game = Game::new(Rules::default(), 5000);
    Direction::ALL.into_iter().cycle().take(150).for_each(|direction| _ = game.play(direction));
    game
}

/// Returns how many operations there were.
fn run(seed: u64, failing: (usize, usize)) -> usize {
    let scratch = scratch_folder();
    let dir = DataDir::locate(Some(scratch.path().into())).unwrap();
    let (mut random, mut truth) = (SplitMix64::new(seed), Truth::default());
    let mut first = Window::open(&dir);
    first.switch(Request::start(Game::new(Rules::default(), 1)));
    first.quit(&mut truth);
    drop(first);
    OPERATIONS.set(0);
    FAILING.set(failing);
    let mut windows: Vec<Window> = (0..WINDOWS).map(|_| Window::open(&dir)).collect();
    for _ in 0..ACTS {
        windows[random.draw().pick(WINDOWS)].act(&dir, &mut random, &mut truth);
    }
    for window in &mut windows {
        window.quit(&mut truth);
    }
    let operations = OPERATIONS.get();
    FAILING.set((0, 0));

    let (found, case) = (dir.scan(), format!("seed {seed}, failing {failing:?}"));
    assert!(found.errors.is_empty(), "{case}: {:?}", found.errors);
    let stored: Vec<GameFile> =
        found.index.all().iter().map(|game| dir.read_game(&game.id).unwrap()).collect();
    for played in &truth.saved {
        let holds_it = |file: &GameFile| {
            file.game().seed() == played.seed()
                && file.game().all_moves().starts_with(played.all_moves())
        };
        assert!(
            stored.iter().any(holds_it),
            "{case}: lost {:?} of seed {}",
            played.all_moves(),
            played.seed()
        );
    }
    let records = dir.records(&found, |fault| panic!("{case}: {fault}"));
    let record = records.get((4, Spawn::TwoFour));
    assert!(record.best <= truth.best && record.unassisted_best <= truth.unassisted_best, "{case}");
    assert_eq!(
        found.index.records(&Default::default()),
        records,
        "{case}: a record that no game holds"
    );
    assert!(failing.1 > 0 || record.best == truth.best, "{case}");
    operations
}

#[test]
fn no_failure_loses_a_move_in_silence_or_raises_a_record() {
    // Scans must run on this thread too, for their operations to be counted.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    pool.install(|| {
        (0..60).for_each(|seed| _ = run(seed, (0, 0)));
        // One failure alone, a few in a row, and a disk that never comes back.
        for (seed, count) in [(1, 1), (2, 7), (3, usize::MAX / 2)] {
            (0..run(seed, (0, 0))).for_each(|first| _ = run(seed, (first, count)));
        }
    });
}

#[test]
fn a_game_is_called_deleted_or_back_only_if_its_file_says_so() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let refusals = |is_restoring: bool| {
        let is_refused = |&first: &usize| {
            let scratch = scratch_folder();
            let dir = DataDir::locate(Some(scratch.path().into())).unwrap();
            let mut window = Window::open(&dir);
            window.play(&mut SplitMix64::new(1), &mut Truth::default());
            let id = window.store.in_play().unwrap().clone();
            window.switch(Request::Fresh(None));
            assert!(!is_restoring || window.store.delete(id.clone(), Deletion::RecordsKept));
            window.store.save();

            FAILING.set((OPERATIONS.get() + first, usize::MAX / 2));
            let is_done = if is_restoring {
                window.store.restore().is_some()
            } else {
                window.store.delete(id.clone(), Deletion::RecordsKept)
            };
            FAILING.set((0, 0));
            let is_changed =
                || dir.read_game(&id).unwrap().metadata.deletion.is_some() != is_restoring;
            assert_eq!(is_changed(), is_done, "from operation {first}");
            assert!(is_done || !window.store.take_notices().is_empty(), "from operation {first}");
            window.store.save();
            assert_eq!(is_changed(), is_done, "later, from operation {first}");
            !is_done
        };
        (0..40).filter(is_refused).count()
    };
    for is_restoring in [false, true] {
        assert!((1..40).contains(&pool.install(|| refusals(is_restoring))));
    }
}
