//! The page of progress over 1,000 games beside 100, with an empty cache and a full one.

use std::fs;

use tempfile::TempDir;
use tty2048::{GameFile, Rules};

use crate::screen::Screen;
use crate::{Result, medians, played_by};

pub(crate) fn run() -> Result {
    let greedy = tty2048::internal::Computer::Greedy(Default::default());
    let store = |count: u32| -> Result<TempDir> {
        let dir = tempfile::tempdir()?;
        fs::create_dir(dir.path().join("games"))?;
        for seed in 0..count {
            let game = played_by(greedy, Rules::default(), seed, usize::MAX);
            fs::write(
                dir.path().join(format!("games/{seed}.json")),
                GameFile::new(game).to_json()?,
            )?;
        }
        Ok(dir)
    };
    let (dirs, whole) = ([store(100)?, store(1000)?], "In your last game");
    let wait = |case: usize, text: &str| {
        let mut screen = Screen::open(dirs[case].path(), &[])?;
        screen.time("g", "Games: 1 of")?;
        screen.time("p", text)
    };
    println!(
        "opens in {:.1} ms, and has its first games in {:.0} ms",
        wait(1, "Reviewing")?,
        wait(1, "to go")?
    );
    fs::remove_dir_all(dirs[1].path().join("cache"))?;
    let (few, many) = (wait(0, whole)?, wait(1, whole)?);
    println!(
        "whole, the first time: {few:.0} ms for 100 games, {many:.0} ms for 1,000, ratio {:.1}",
        many / few
    );
    let [few, many] = medians(7, |case| wait(case, whole))?;
    println!("whole, the second time: {few:.0} ms and {many:.0} ms, ratio {:.1}", many / few);
    Ok(())
}
