//! How the game feels, beside any others: `cargo bench -- feel --beside /usr/games/2048 --beside …`.

use std::io::{Read, Write};
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, poll, pollfd};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::screen::peak_megabytes;
use crate::{BINARY, Result, milliseconds};

/// Each command is launched so often, and played in one of so many launches.
const LAUNCHES: usize = 15;
const PLAYED_EVERY: usize = 5;
const ARROWS: [&str; 4] = ["\x1b[D", "\x1b[B", "\x1b[C", "\x1b[B"];
const PRESSES: usize = 8;
/// An answer is whole after so long a silence. Some games pause for 150 ms within one.
const QUIET: Duration = Duration::from_millis(200);
const FIRST_QUIET: Duration = Duration::from_millis(60);
const IDLE: Duration = Duration::from_secs(1);
const FIGURES: [&str; 6] = [
    "key to first byte, ms",
    "key to finished board, ms",
    "bytes a move",
    "launch to first frame, ms",
    "CPU while waiting, %",
    "peak memory, MB",
];

/// What a program wrote at one go: when it began and ended, in milliseconds, and how many bytes.
type Burst = [f64; 3];

pub(crate) fn run() -> Result {
    let words = |words: &[&str]| words.iter().map(|&word| word.into()).collect::<Vec<String>>();
    let peer: Vec<String> = std::env::args()
        .skip_while(|word| word != "--beside")
        .filter(|word| word != "--bench")
        .collect();
    let mut commands = vec![words(&[BINARY, "--no-animation"]), words(&[BINARY])];
    commands.extend(peer.split(|word| word == "--beside").skip(1).map(Vec::from));
    let mut samples = vec![Vec::new(); commands.len()];
    for turn in 0..LAUNCHES * commands.len() {
        samples[turn % commands.len()].push(measure(
            &commands[turn % commands.len()],
            (turn / commands.len()).is_multiple_of(PLAYED_EVERY),
        )?);
    }
    println!("{:26} {:>14} {:>14} {:>14}", "", "--no-animation", "animated", "the others");
    for (at, name) in FIGURES.into_iter().enumerate() {
        let cell =
            |runs: &Vec<[f64; 6]>| format!(" {:14.2}", median(runs.iter().map(|run| run[at])));
        println!("{name:26}{}", samples.iter().map(cell).collect::<String>());
    }
    Ok(())
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<f64> = figures.filter(|it| !it.is_nan()).collect();
    figures.sort_by(f64::total_cmp);
    figures.get(figures.len() / 2).copied().unwrap_or(f64::NAN)
}

/// One launch in an empty home, with the figures in the order of [`FIGURES`].
fn measure(words: &[String], is_played: bool) -> Result<[f64; 6]> {
    let (home, pair) = (tempfile::tempdir()?, native_pty_system().openpty(PtySize::default())?);
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    command.env_clear();
    command.env("HOME", home.path());
    for (name, value) in
        [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")]
    {
        command.env(name, value);
    }
    let (mut reader, mut writer) = (pair.master.try_clone_reader()?, pair.master.take_writer()?);
    let fd = pair.master.as_raw_fd().ok_or("the terminal has no descriptor")?;
    let mut burst = |since: Instant, quiet: Duration| -> Result<Burst> {
        let ([mut first, mut last, mut count], mut bytes) =
            ([f64::NAN, f64::NAN, 0.0], [0; 1 << 14]);
        while poll(&mut [pollfd { fd, events: POLLIN, revents: 0 }], Some(quiet))? > 0 {
            last = milliseconds(since);
            first = first.min(last);
            match reader.read(&mut bytes)? {
                0 => return Err("the game has ended".into()),
                read => count += read as f64,
            }
        }
        Ok([first, last, count])
    };
    let started = Instant::now();
    let mut child = pair.slave.spawn_command(command)?;
    let [_, launch, _] = burst(started, if is_played { QUIET } else { FIRST_QUIET })?;
    if !is_played {
        child.kill()?;
        child.wait()?;
        return Ok([f64::NAN, f64::NAN, f64::NAN, launch, f64::NAN, f64::NAN]);
    }
    let mut answers = Vec::new();
    for arrow in ARROWS.iter().cycle().take(PRESSES) {
        let pressed = Instant::now();
        writer.write_all(arrow.as_bytes())?;
        answers.push(burst(pressed, QUIET)?);
    }
    // A key that changes nothing gets no answer, or only the clock's.
    answers.retain(|[_, _, bytes]| *bytes > 50.0);
    let process = child.process_id().ok_or("the game has no process")?;
    let before = cpu_seconds(process);
    std::thread::sleep(IDLE);
    let idle = 100.0 * (cpu_seconds(process) - before) / IDLE.as_secs_f64();
    let memory = peak_megabytes(process).unwrap_or(f64::NAN);
    child.kill()?;
    child.wait()?;
    let [first, last, bytes] = [0, 1, 2].map(|at| median(answers.iter().map(|answer| answer[at])));
    Ok([first, last, bytes, launch, idle, memory])
}

/// Of all the threads that Linux lists.
fn cpu_seconds(process: u32) -> f64 {
    let threads =
        std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let nanoseconds = |thread: std::fs::DirEntry| -> Option<f64> {
        std::fs::read_to_string(thread.path().join("schedstat"))
            .ok()?
            .split(' ')
            .next()?
            .parse()
            .ok()
    };
    threads.filter_map(nanoseconds).sum::<f64>() / 1e9
}
