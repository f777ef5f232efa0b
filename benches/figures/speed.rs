//! How quickly hints, reviews and simulations come.

use serde_json::Value;
use tty2048::internal::Computer;
use tty2048::{Game, GameFile, Rules, Spawn};

use crate::{Result, medians, played_by, run_binary};

pub(crate) fn run() -> Result {
    let dir = tempfile::tempdir()?;
    #[cfg(unix)]
    for size in ["3", "4", "5", "6", "7", "8"] {
        let open = || crate::screen::Screen::open(dir.path(), &["--size", size, "--seed", "1"]);
        let [time] = medians(7, |_| open()?.time(" ", "Play "))?;
        println!("Space to the first hint on size {size}: {time:.1} ms");
    }

    let [rate] = medians(5, |_| {
        let args = ["sim", "--player", "random", "--games", "100000", "--threads", "1", "--json"];
        let figures: Value = serde_json::from_slice(&run_binary(dir.path(), &args)?.1)?;
        Ok(figures["moves"]
            .as_f64()
            .zip(figures["seconds"].as_f64())
            .map_or(0.0, |(moves, time)| moves / time))
    })?;
    println!("random on one core: {:.1} million moves a second", rate / 1e6);

    let lasting = |computer, moves| -> Result<Game> {
        let mut games =
            (0..1_000_000).map(|seed| played_by(computer, Rules::default(), seed, moves));
        Ok(games.find(|game| game.moves().len() == moves).ok_or("no game lasted")?)
    };
    let (expert, greedy) = (Computer::default(), Computer::Greedy(Default::default()));
    let names = ["short.json", "long.json", "weak.json"]
        .map(|name| dir.path().join(name).display().to_string());
    for (name, game) in
        names.iter().zip([lasting(expert, 1000)?, lasting(expert, 10_000)?, lasting(greedy, 1000)?])
    {
        std::fs::write(name, GameFile::new(game).to_json()?)?;
    }
    let [short, long, weak] =
        medians(5, |case| Ok(run_binary(dir.path(), &["review", &names[case]])?.0))?;
    println!(
        "review of the expert: {short:.0} ms for 1,000 moves, {long:.0} ms for 10,000, ratio {:.1}",
        long / short
    );
    println!("review of greedy: {weak:.0} ms for 1,000 moves");

    let large = played_by(greedy, Rules::new(8, None, Spawn::TwoFour)?, 1, 100_000);
    let moves = large.moves().len();
    std::fs::write(&names[0], GameFile::new(large).to_json()?)?;
    let [time] = medians(3, |_| Ok(run_binary(dir.path(), &["review", &names[0]])?.0))?;
    println!("review on 8×8: {time:.0} ms for {moves} moves");
    Ok(())
}
