//! 10,000 stored games of 1,000 moves, beside 1,000 and none.

use std::fs;

use tempfile::TempDir;
use tty2048::internal::{Computer, Expert};
use tty2048::{GameFile, Rules};

use crate::screen::Screen;
use crate::{Result, medians, played_by, run_binary};

/// The files repeat this many different games, which saves the time to play them all.
const DIFFERENT: u32 = 200;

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
            fs::write(dir.path().join(format!("games/{number}.json")), text.clone()?)?;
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
    let waits = ["esc back", "Games: 1 of", "Games: 1 of 10,000 "];
    let [opens, first, all] =
        medians(5, |case| Screen::open(dirs[2].path(), &[])?.time("g", waits[case]))?;
    println!(
        "g: opens in {opens:.1} ms, has its first games in {first:.0} ms and all in {all:.0} ms"
    );
    let [few, many] = medians(7, |case| Ok(run_binary(dirs[case + 1].path(), &["stats"])?.0))?;
    println!(
        "stats: {few:.0} ms for 1,000 games, {many:.0} ms for 10,000, ratio {:.1}",
        many / few
    );
    Ok(())
}
