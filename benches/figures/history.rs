//! 10,000 stored games of 1,000 moves, beside 1,000 and none, and the memory for 100,000.

use std::fs::{self, File};
use std::io::Write;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;
use tty2048::internal::{Computer, Expert};
use tty2048::{GameFile, Rules};

use crate::screen::Screen;
use crate::{Result, medians, played_by, run_binary};

/// The files repeat this many different games, which saves the time to play them all.
const DIFFERENT: u32 = 200;
const SPLITS: &str =
    r#""splits": {"512": {"seconds": 200, "moves": 270}, "1024": {"seconds": 400, "moves": 500}}"#;
/// Left ends the game, whichever tile appears.
const DOOMED: &str = "2 2 8 / 16 32 64 / 128 8 16";

pub(crate) fn run() -> Result {
    let player = Computer::Expert(Expert { depth: 1 });
    let games = (0..)
        .map(|seed| played_by(player, Rules::default(), seed, 1000))
        .filter(|game| !game.is_over());
    let texts: Vec<_> =
        games.take(DIFFERENT as usize).map(|game| GameFile::new(game).to_json()).collect();
    let store = |count: usize| -> Result<TempDir> {
        let dir = tempfile::tempdir()?;
        fs::create_dir(dir.path().join("games"))?;
        for (number, text) in texts.iter().cycle().take(count).enumerate() {
            // With an origin of its own, each is a game and no copy.
            let id = format!("20260101-{number:06}-0000");
            let text =
                text.clone()?.replacen('{', &format!("{{\"origin\": \"{id}\", {SPLITS},"), 1);
            let mut file = File::create(dir.path().join(format!("games/{id}.json")))?;
            file.write_all(text.as_bytes())?;
            file.set_modified(SystemTime::now() - Duration::from_hours(1))?;
        }
        // The first launch rebuilds `current` and `best.json`.
        Screen::open(dir.path(), &[])?;
        Ok(dir)
    };
    let dirs = [store(0)?, store(1000)?, store(10_000)?];
    let [none, _, many] = medians(31, |case| Ok(Screen::open(dirs[case].path(), &[])?.launch))?;
    println!(
        "launch: {none:.1} ms with no games, {many:.1} ms with 10,000, ratio {:.2}",
        many / none
    );
    let many = dirs[2].path();
    let without_cache = || fs::remove_file(many.join("cache/tty2048-summaries"));
    let [first, second] = medians(7, |case| {
        if case == 0 {
            without_cache()?;
        }
        Screen::open(many, &[])?.cpu_once_idle()
    })?;
    println!(
        "CPU of a launch: {second:.0} ms, and {first:.0} ms without the cache, ratio {:.2}",
        second / first
    );
    let [first, second] = medians(7, |case| {
        let mut screen = Screen::open(many, &["--board", DOOMED])?;
        let before = screen.cpu_once_idle()?;
        if case == 0 {
            without_cache()?;
        }
        screen.time("a", "Game over")?;
        Ok(screen.cpu_once_idle()? - before)
    })?;
    println!(
        "CPU of a game over: {second:.0} ms, and {first:.0} ms without the cache, ratio {:.2}",
        second / first
    );
    let [list] = medians(5, |_| Screen::open(many, &[])?.time("g", "Games: 1 of 10,"))?;
    println!("g: has all games in {list:.0} ms");
    let [few, many] = medians(7, |case| Ok(run_binary(dirs[case + 1].path(), &["stats"])?.0))?;
    println!(
        "stats: {few:.0} ms for 1,000 games, {many:.0} ms for 10,000, ratio {:.1}",
        many / few
    );
    for count in [10_000, 100_000] {
        let dir = store(count)?;
        let mut screen = Screen::open(dir.path(), &["--board", DOOMED])?;
        let mut peaks = Vec::new();
        for (keys, text) in
            [("", "quit"), ("a", "Game over"), ("g", "Games: 1 of"), ("\x1b[F\t", "Largest tile")]
        {
            screen.time(keys, text)?;
            screen.cpu_once_idle()?;
            peaks.extend(screen.peak_megabytes());
        }
        println!(
            "peak MB with {count} games after a launch, a game over, the list and progress: {peaks:.0?}"
        );
    }
    Ok(())
}
