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
    let dirs = [store(100)?, store(1000)?];
    let wait = |case: usize, text: &str| {
        let mut screen = Screen::open(dirs[case].path(), &[])?;
        screen.time("g", "Games: 1 of")?;
        screen.time("\t", text)
    };
    println!(
        "the first time: {:.0} ms to the trend, {:.0} ms to the lesson",
        wait(0, "average")?,
        wait(1, "Learn next")?
    );
    let [few, many] = medians(7, |case| wait(case, "Learn next"))?;
    println!("again: {few:.0} ms for 100 games, {many:.0} ms for 1,000, ratio {:.1}", many / few);
    Ok(())
}
