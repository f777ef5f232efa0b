//! The figures in `docs/`: `cargo bench` measures all, `cargo bench -- NAME` one group.

#[path = "../../tests/it/brute_force.rs"]
mod brute_force;
mod coaching;
mod crisis;
mod exactness;
#[cfg(unix)]
mod feel;
mod foreign;
mod hints;
#[cfg(unix)]
mod history;
mod late_game;
mod lessons;
mod long_game;
mod model_player;
#[cfg(unix)]
mod progress;
#[cfg(unix)]
mod screen;
#[path = "../../examples/train/solver.rs"]
#[cfg_attr(test, allow(unused_imports, dead_code))]
mod solver;
mod soundness;
mod speed;
mod strangers;
#[path = "../../examples/train/styles.rs"]
mod styles;
mod tutoring;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/it/verse_writer.rs"]
mod verse_writer;

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use tty2048::internal::{Computer, play_out};
use tty2048::{Game, Rules};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
type Group = (&'static str, fn() -> Result);

const BINARY: &str = env!("CARGO_BIN_EXE_tty2048");

fn main() -> Result {
    if std::env::args().any(|word| word == foreign::AS_BOT) {
        return foreign::be_a_bot();
    }
    let groups: &[Group] = &[
        #[cfg(unix)]
        ("feel", feel::run),
        ("import", foreign::import),
        ("bot", foreign::bot),
        ("long-game", long_game::run),
        #[cfg(unix)]
        ("history", history::run),
        ("speed", speed::run),
        ("soundness", soundness::run),
        ("crisis", crisis::run),
        ("late-chance", late_game::chance),
        ("late-grades", late_game::grades),
        ("chance", coaching::chance),
        ("advice", coaching::advice),
        ("course", lessons::course),
        ("home", lessons::home),
        ("focus", lessons::focus),
        ("exactness", exactness::run),
        ("coach-cost", exactness::cost),
        ("hints", hints::wins),
        ("hint-words", hints::words),
        ("tutor", tutoring::wins),
        #[cfg(unix)]
        ("tutor-latency", tutoring::latency),
        #[cfg(unix)]
        ("progress", progress::run),
    ];
    // What follows `--beside` is a command for `feel`.
    let words = std::env::args().skip(1).take_while(|word| word != "--beside");
    let wanted: Vec<String> = words.filter(|word| !word.starts_with('-')).collect();
    for (name, run) in
        groups.iter().filter(|group| wanted.is_empty() || wanted.contains(&group.0.into()))
    {
        println!("\n{name}");
        run()?;
    }
    Ok(())
}

fn played_by(computer: Computer, rules: Rules, seed: u32, most_moves: usize) -> Game {
    let mut game = Game::new(rules, seed);
    play_out(&mut game, &mut *computer.player(seed), |game| game.moves().len() >= most_moves);
    game
}

/// Runs the binary on a data directory, and returns the milliseconds taken and the output.
fn run_binary(dir: &Path, args: &[&str]) -> Result<(f64, Vec<u8>)> {
    let started = Instant::now();
    let output = Command::new(BINARY).env("TTY2048_DIR", dir).args(args).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok((milliseconds(started), output.stdout))
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1e3
}

/// The median of each case, measured in turns so that all meet the same noise.
fn medians<const N: usize>(
    rounds: usize,
    mut measure: impl FnMut(usize) -> Result<f64>,
) -> Result<[f64; N]> {
    let mut samples: [Vec<f64>; N] = std::array::from_fn(|_| Vec::new());
    for turn in 0..rounds * N {
        samples[turn % N].push(measure(turn % N)?);
    }
    Ok(samples.map(|mut samples| *samples.select_nth_unstable_by(rounds / 2, f64::total_cmp).1))
}
