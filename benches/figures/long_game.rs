//! A game of a million moves beside one of a thousand, on 8×8.

use std::time::Instant;

use ratatui::Terminal;
use ratatui::layout::Size;
use tty2048::internal::{App, Computer, Config, Encoder, Key, Mode, Msg, Records, Session};
use tty2048::{GameFile, Rules, Spawn};

use crate::{Result, medians, milliseconds, played_by};

const WINDOW: Size = Size::new(80, 24);
/// Two whole spans between checkpoints.
const STEPS: usize = 256;

pub(crate) fn run() -> Result {
    let rules = Rules::new(8, None, Spawn::TwoFour)?;
    let greedy = Computer::Greedy(Default::default());
    let files = [1000, 1_000_000].map(|moves| GameFile::new(played_by(greedy, rules, 1, moves)));
    println!("moves: {:?}", files.each_ref().map(|file| file.game().moves().len()));
    #[cfg(unix)]
    open(&files[1])?;

    let mut encoder = Encoder::new(Default::default());
    encoder.set_size(WINDOW);
    let mut terminal = Terminal::new(encoder)?;
    let [undo, long_undo, play, long_play] = medians(9, |case| {
        let (mut file, is_undo) = (files[case % 2].clone(), case < 2);
        let mut keys = vec![Key::Char('u'); STEPS];
        if !is_undo {
            let mut game = file.into_game();
            (0..STEPS).for_each(|_| _ = game.undo());
            keys = game
                .undone()
                .iter()
                .map(|&way| [Key::Left, Key::Up, Key::Right, Key::Down][way as usize])
                .collect();
            file = GameFile::new(game);
        }
        let mut app =
            App::new(Session::new(file, Records::default()), Config::default(), Mode::Play);
        app.update(Msg::Resize(WINDOW));
        let started = Instant::now();
        for key in keys {
            app.update(Msg::Key(key));
            terminal.draw(|frame| app.view(frame))?;
            terminal.backend_mut().take_text();
        }
        Ok(milliseconds(started) * 1e3 / STEPS as f64)
    })?;
    for (what, short, long) in [("a move", play, long_play), ("an undo", undo, long_undo)] {
        println!(
            "update and view for {what}: {short:.0} µs and {long:.0} µs, ratio {:.2}",
            long / short
        );
    }
    Ok(())
}

#[cfg(unix)]
fn open(file: &GameFile) -> Result {
    let dir = tempfile::tempdir()?;
    std::fs::create_dir(dir.path().join("games"))?;
    std::fs::write(dir.path().join("games/long.json"), file.to_json()?)?;
    let launch = || crate::screen::Screen::open(dir.path(), &[]);
    drop(launch()?);
    let [time] = medians(7, |_| Ok(launch()?.launch))?;
    println!(
        "launch into the long one: {time:.0} ms, peak memory {:.1} MB",
        launch()?.peak_megabytes().unwrap_or(f64::NAN)
    );
    Ok(())
}
