//! Line mode, for screen readers, dumb terminals and pipes. It writes no escape sequences.

mod dialogue;
pub(crate) mod words;

use std::io::{self, BufRead, BufReader, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::game::session::Request;
use crate::store::DataDir;
use crate::store::config::Config;
use crate::terminal::services::{SAVE_INTERVAL, signals};
use dialogue::Dialogue;

/// A longer line is taken in parts, so that a source without line ends cannot fill the memory.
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
) -> io::Result<()> {
    let dialogue = Dialogue::new(request, dir, config, notices)?;
    let shared = Arc::new(Mutex::new(dialogue));
    let ending = Arc::clone(&shared);
    signals::on_ending(move || {
        let mut dialogue = lock(&ending);
        dialogue.finish();
        std::process::exit(0)
    })?;
    let conversed = converse(&shared, print);
    let farewell = lock(&shared).finish();
    conversed.and_then(|()| print(&farewell))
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
        if done || input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        lock(shared).hear(&crate::game::text::decoded(&line));
    }
}

fn lock(shared: &Mutex<Dialogue>) -> MutexGuard<'_, Dialogue> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
