//! Line mode, for screen readers, dumb terminals and pipes. It writes no escape sequences.

mod dialogue;
mod pasted_lines;
pub(crate) mod words;

use std::io::{self, BufRead, BufReader, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::game::catalogue::t;
use crate::game::session::Request;
use crate::store::DataDir;
use crate::store::config::Config;
use crate::terminal::Outcome;
use crate::terminal::services::{SAVE_INTERVAL, signals};
use dialogue::Dialogue;

/// In bytes. A longer line ends the game, so that a source without line ends cannot fill the memory.
const LONGEST_LINE: u64 = 1 << 20;

/// Prints some text.
pub(crate) type Printer<'a> = &'a dyn Fn(&str) -> io::Result<()>;

/// Plays until `quit` or the end of input.
pub(crate) fn run(
    request: Request,
    dir: DataDir,
    config: Config,
    notices: Vec<String>,
    print: Printer,
) -> io::Result<Outcome> {
    let dialogue = Dialogue::new(request, dir, config, notices)?;
    let shared = Arc::new(Mutex::new(dialogue));
    let ending = Arc::clone(&shared);
    signals::on_ending(move || {
        let mut dialogue = lock(&ending);
        let (_, outcome) = dialogue.finish();
        std::process::exit((outcome == Outcome::NotSaved).into())
    })?;
    let conversed = converse(&shared, print);
    let (exit_message, outcome) = lock(&shared).finish();
    match conversed.and(print(&exit_message)) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        // A reader that has had enough, as `head` does, must not hide a failure to save.
        _ => Ok(outcome),
    }
}

/// The lock is never held while reading or printing, either of which can block for ever.
fn converse(shared: &Mutex<Dialogue>, print: Printer) -> io::Result<()> {
    let mut input = BufReader::new(io::stdin());
    let (mut line, mut saved) = (Vec::new(), Instant::now());
    loop {
        let mut dialogue = lock(shared);
        if !input.buffer().contains(&b'\n') || saved.elapsed() >= SAVE_INTERVAL {
            dialogue.save();
            saved = Instant::now();
        }
        let (reply, done) = (dialogue.take_reply(), dialogue.is_done());
        drop(dialogue);
        print(&reply)?;
        line.clear();
        if done || input.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        if line.len() as u64 > LONGEST_LINE && !line.ends_with(b"\n") {
            return Err(io::Error::other(t!("line-too-long")));
        }
        lock(shared).on_line(&crate::game::text::decoded(&line));
    }
}

fn lock(shared: &Mutex<Dialogue>) -> MutexGuard<'_, Dialogue> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
