//! Machines play, delete, export and load, and a sync tool brings their files over in any order.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::{DataDir, WindowStore};
use crate::game::engine::{Deletion, Direction, Game, GameFile, Kind, Rules, Spawn, SplitMix64};
use crate::game::session::{Change, Mover, Owner, Record, Request, Session};
use crate::game::stats::{Role, Stats, Summary};

/// What a sync tool calls a second version of `STEM.json`.
const NAMES: [&str; 5] = [
    "STEM.json.conflictN",
    "STEM.sync-conflict-20260101-12000N-ABCDEFG.json",
    "STEM (conflicted copy N).json",
    "STEM-LAPTOP-N.json",
    "Copy N of STEM.json",
];
/// Any machine may start this one, as they do the day's game.
const SHARED_SEED: u32 = 1;

type Files = BTreeMap<String, Vec<u8>>;

struct World {
    machines: Vec<DataDir>,
    random: SplitMix64,
    /// For each version of a file, those that it was written over.
    ancestors: BTreeMap<Vec<u8>, BTreeSet<Vec<u8>>>,
    /// The lines that were played, and never undone and played over.
    lines: Vec<Game>,
    /// How many games were started on each seed.
    starts: BTreeMap<u32, usize>,
    highest: u64,
    copies: usize,
}

fn rules() -> Rules {
    Rules::new(3, Some(16), Spawn::TwoFour).unwrap()
}

fn files(dir: &DataDir) -> Files {
    let listed = |folder: &'static str| {
        dir.entries(folder)
            .filter_map(move |(name, path)| Some((format!("{folder}{name}"), fs::read(path).ok()?)))
    };
    ["", "games/"].into_iter().flat_map(listed).collect()
}

fn put(dir: &DataDir, name: &str, bytes: &[u8]) {
    fs::create_dir_all(dir.join("games")).unwrap();
    fs::write(dir.join(name), bytes).unwrap();
}

fn has_all_of(game: &Game, other: &Game) -> bool {
    game.seed() == other.seed() && game.all_moves().starts_with(other.all_moves())
}

impl World {
    fn pick(&mut self, count: usize) -> usize {
        self.random.draw().pick(count)
    }

    fn any_listed(&mut self, dir: &DataDir) -> Option<Summary> {
        let games = dir.scan().index.into_list();
        games.get(self.pick(games.len().max(1))).cloned()
    }

    fn new_game(&mut self) -> Request {
        let seed = if self.pick(4) == 0 { SHARED_SEED } else { 2 + self.pick(1 << 30) as u32 };
        *self.starts.entry(seed).or_default() += 1;
        Request::start(Game::new(rules(), seed))
    }

    /// One launch, with one thing done in it.
    fn visit(&mut self, dir: &DataDir, other: &DataDir) {
        let (before, mut store) = (files(dir), WindowStore::new(dir.clone()));
        let act = self.pick(10);
        let request = match act {
            0 | 1 => self.new_game(),
            2 => self.any_listed(dir).map_or(Request::Resume, |game| Request::Stored(game.id)),
            3 | 4 => self.any_listed(other).map_or(Request::Resume, |game| {
                let exported = other.read_game(&game.id).unwrap().to_json().unwrap();
                let owner = [Some(Owner::Player), None][self.pick(2)];
                Request::Load(Box::new(GameFile::parse(exported.as_bytes()).unwrap()), owner)
            }),
            _ => Request::Resume,
        };
        let mut session = store.open(request);
        store.apply_launch_scan(&dir.scan());
        if let Some(further) = session.apply_report(&store.save()) {
            session = store.open(Request::Stored(further));
        }
        match (act, self.any_listed(dir)) {
            (5 | 6, Some(game)) => {
                if store.in_play() == Some(&game.id) {
                    store.open(Request::Fresh(Some(rules())));
                }
                let deletion = [Deletion::RecordsKept, Deletion::RecordsTakenBack][act - 5];
                assert!(store.delete(game.id, deletion));
            }
            (7, _) => _ = store.restore(),
            _ => self.play(&mut session, &mut store),
        }
        assert_eq!(store.save().failures, Default::default());
        for (name, bytes) in files(dir) {
            let Some(old) = before.get(&name).filter(|old| **old != bytes) else { continue };
            let mut line = self.ancestors.get(old).cloned().unwrap_or_default();
            line.insert(old.clone());
            self.ancestors.entry(bytes).or_default().extend(line);
        }
    }

    fn play(&mut self, session: &mut Session, store: &mut WindowStore) {
        if self.pick(6) == 0 && !session.game().moves().is_empty() {
            self.lines.retain(|line| !has_all_of(session.game(), line));
            session.undo();
        }
        for _ in 0..self.pick(25) {
            if !session.game().undone().is_empty() {
                self.lines.retain(|line| !has_all_of(session.game(), line));
            }
            _ = session.play(Direction::ALL[self.pick(4)], Mover::Person);
            self.highest = self.highest.max(session.game().score());
        }
        if session.take_change() == Change::Moves {
            store.note(session.file().clone(), Change::Moves);
            self.lines.push(session.game().clone());
        }
    }

    fn name_for_a_copy(&mut self, name: &str) -> String {
        self.copies += 1;
        let (folder, name) = name.split_at(name.find('/').map_or(0, |at| at + 1));
        let form = NAMES[self.pick(NAMES.len())].replace('N', &self.copies.to_string());
        format!("{folder}{}", form.replace("STEM", name.trim_end_matches(".json")))
    }

    fn bring(&mut self, name: &str, bytes: &[u8], to: &DataDir) {
        let is_older =
            |old: &[u8], new: &[u8]| self.ancestors.get(new).is_some_and(|it| it.contains(old));
        let name = match fs::read(to.join(name)) {
            Ok(own) if own == bytes || is_older(bytes, &own) => return,
            Ok(own) if !is_older(&own, bytes) => {
                // Either version may keep the name, or neither.
                let case = self.pick(3);
                if case > 0 {
                    fs::rename(to.join(name), to.join(self.name_for_a_copy(name))).unwrap();
                }
                if case == 1 { name.into() } else { self.name_for_a_copy(name) }
            }
            _ => name.to_owned(),
        };
        if self.pick(4) == 0 {
            put(to, &name, &bytes[..bytes.len() / 2]);
            let mut store = WindowStore::new(to.clone());
            store.open(Request::Resume);
            store.apply_launch_scan(&to.scan());
            store.save();
        }
        put(to, &name, bytes);
    }

    /// In the end each has every version of every game, though not under the same names.
    fn finish_syncing(&mut self) {
        let all: Vec<(String, Vec<u8>)> = self.machines.iter().flat_map(files).collect();
        for dir in self.machines.clone() {
            for (name, bytes) in &all {
                if !files(&dir).values().any(|own| own == bytes) {
                    let name = if dir.join(name).exists() {
                        self.name_for_a_copy(name)
                    } else {
                        name.clone()
                    };
                    put(&dir, &name, bytes);
                }
            }
        }
    }

    fn check(&self, dir: &DataDir) -> (Vec<String>, Record, Option<Stats>) {
        let scan = dir.scan();
        assert!(scan.errors.is_empty(), "{:?}", scan.errors);
        let record = dir.records(&scan, drop).get((3, Spawn::TwoFour)).clone();
        let all = scan.index.all();
        let standing = all.iter().filter(|game| game.role != Role::Superseded);
        let standing: Vec<Game> =
            standing.map(|game| dir.read_game(&game.id).unwrap().into_game()).collect();
        for line in &self.lines {
            assert!(standing.iter().any(|game| has_all_of(game, line)), "lost {line:?}");
        }
        let games = scan.index.list();
        let own = || games.iter().filter(|game| game.kind == Kind::Own && game.rules == rules());
        for game in own() {
            let counted = own().filter(|it| it.seed == game.seed && it.role == Role::Main).count();
            assert!(
                (1..=*self.starts.get(&game.seed).unwrap_or(&1)).contains(&counted),
                "{game:?}"
            );
            assert!(game.score <= record.best);
        }
        let holds_best = |game: &Summary| {
            game.record.best == record.best && game.deletion != Some(Deletion::RecordsTakenBack)
        };
        assert!(record.best <= self.highest && (record.best == 0 || all.iter().any(holds_best)));
        let shown = |it: &Summary| {
            format!(
                "{:?}",
                (
                    it.seed,
                    it.moves,
                    it.score,
                    it.mark(),
                    it.played,
                    (it.unassisted, it.undos, it.hints)
                )
            )
        };
        (
            games.iter().map(shown).collect(),
            record,
            Stats::by_variant(&games).remove(&(3, Spawn::TwoFour)),
        )
    }
}

#[test]
fn machines_agree_once_all_files_have_arrived_and_nothing_is_lost_or_counts_twice() {
    let mut marks = BTreeSet::new();
    for seed in 0..60 {
        println!("seed {seed}");
        super::NEXT_SEED.set(Some(1 << 31));
        let scratch = super::fault_tests::scratch_folder();
        let machine = |number: u64| DataDir::locate(Some(scratch.path().join(number.to_string())));
        let machines: Vec<DataDir> = (0..2 + seed % 2).filter_map(machine).collect();
        let (ancestors, lines, starts, highest, copies) = Default::default();
        let random = SplitMix64::new(seed);
        let mut world =
            World { machines: machines.clone(), random, ancestors, lines, starts, highest, copies };
        for _ in 0..50 {
            let here = world.pick(machines.len());
            let there = (here + 1 + world.pick(machines.len() - 1)) % machines.len();
            world.visit(&machines[here], &machines[there]);
            for (name, bytes) in files(&machines[here]) {
                if world.pick(5) == 0 {
                    world.bring(&name, &bytes, &machines[there]);
                }
            }
        }
        world.finish_syncing();
        let first = world.check(&machines[0]);
        machines[1..].iter().for_each(|dir| assert_eq!(world.check(dir), first));
        marks.extend(machines[0].scan().index.list().iter().map(Summary::mark));
    }
    assert_eq!(Vec::from_iter(marks), [None, Some("copy".into()), Some("someone else".into())]);
}
