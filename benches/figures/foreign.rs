//! Opening a long replay, and what `sim --bot` adds to a bot's own time.

use std::io::{self, BufRead, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use tty2048::internal::Computer;
use tty2048::{Rules, Spawn};

use crate::{Result, medians, milliseconds, played_by, run_binary, verse_writer};

pub(crate) const AS_BOT: &str = "--as-bot";
const TURN: &str = r#"{"board": [[0, 0, 0, 0], [0, 0, 0, 0], [0, 2, 0, 0], [2, 0, 0, 0]], "score": 0, "moves": 0, "legal": ["L", "U", "R", "D"]}"#;

pub(crate) fn import() -> Result {
    let (dir, rules) = (tempfile::tempdir()?, Rules::new(8, None, Spawn::TwoFour)?);
    let names = ["short.vrs", "long.vrs"].map(|name| dir.path().join(name).display().to_string());
    for (name, moves) in names.iter().zip([50_000, 500_000]) {
        let game = played_by(Computer::Greedy(Default::default()), rules, 1, moves);
        std::fs::write(name, verse_writer::current_form(&game))?;
    }
    let [short, long] = medians(11, |case| Ok(run_binary(dir.path(), &["show", &names[case]])?.0))?;
    println!(
        "show on a replay: {short:.1} ms for 50,000 moves, {long:.1} ms for 500,000, ratio {:.1}",
        long / short
    );
    Ok(())
}

/// Answers with the first legal move.
pub(crate) fn be_a_bot() -> Result {
    for line in io::stdin().lock().lines() {
        let line = line?;
        let first =
            line.rsplit_once("[\"").and_then(|(_, legal)| legal.get(..1)).ok_or("no legal move")?;
        writeln!(io::stdout(), "{first}")?;
    }
    Ok(())
}

/// The bot's own time is what it takes for the same number of lines from a file.
pub(crate) fn bot() -> Result {
    const LINES: usize = 100_000;
    let (dir, own) = (tempfile::tempdir()?, std::env::current_exe()?);
    let (turns, command) = (dir.path().join("turns"), format!("\"{}\" {AS_BOT}", own.display()));
    std::fs::write(&turns, format!("{TURN}\n").repeat(LINES))?;
    let [alone, in_sim] = medians(5, |case| {
        if case == 0 {
            let started = Instant::now();
            Command::new(&own)
                .arg(AS_BOT)
                .stdin(std::fs::File::open(&turns)?)
                .stdout(Stdio::null())
                .status()?;
            return Ok(milliseconds(started) * 1e3 / LINES as f64);
        }
        let (time, output) = run_binary(
            dir.path(),
            &["sim", "--bot", &command, "--games", "300", "--threads", "1", "--json"],
        )?;
        Ok(time * 1e3
            / serde_json::from_slice::<Value>(&output)?["moves"].as_f64().ok_or("no moves")?)
    })?;
    println!(
        "a move: {alone:.1} µs for the bot alone, {in_sim:.1} µs under sim, which adds {:.1} µs",
        in_sim - alone
    );
    Ok(())
}
