//! A bot in any language: a process that is sent a line for each move, and answers with one.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod process;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

pub(super) use process::Orphans;
use process::ProcessTree;

use crate::game::catalogue::t;
use crate::game::engine::{Direction, Game};
use crate::game::text::{decoded, excerpt, grouped};

const LONGEST_ANSWER: u64 = 1024;
const WATCH_INTERVAL: Duration = Duration::from_millis(10);

/// What the watchdog and the player share. A thread that read the answers would cost more for each
/// move than a small bot takes, so the player blocks, and the watchdog ends the bot to free it.
#[derive(Default)]
struct Watch {
    deadline: Mutex<Option<Instant>>,
    has_timed_out: AtomicBool,
    wants_the_terminal: AtomicBool,
    is_over: AtomicBool,
}

impl Watch {
    fn allow(&self, time: Option<Duration>) {
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        *self.deadline.lock().unwrap_or_else(PoisonError::into_inner) = deadline;
    }

    fn keep(&self, mut processes: ProcessTree, must_stop: &dyn Fn() -> bool) {
        while !must_stop() {
            if self
                .deadline
                .lock()
                .is_ok_and(|deadline| deadline.is_some_and(|it| it <= Instant::now()))
            {
                self.has_timed_out.store(true, Relaxed);
                break;
            }
            if processes.is_stopped_by_the_terminal() {
                self.wants_the_terminal.store(true, Relaxed);
                break;
            }
            // A helper that it has left running would keep its output open.
            if processes.has_exited() {
                break;
            }
            thread::sleep(WATCH_INTERVAL);
        }
        processes.end();
        self.is_over.store(true, Relaxed);
    }
}

/// One of the bot's pipes. It ends with the bot, whoever else may still hold the other end.
struct Pipe<End>(End, Arc<Watch>);

impl<End> Pipe<End> {
    /// False once the bot is over and the pipe still is not ready.
    fn wait(&self, is_ready: impl Fn(&End) -> bool) -> bool {
        loop {
            let was_over = self.1.is_over.load(Relaxed);
            let is_ready = is_ready(&self.0);
            if is_ready || was_over {
                return is_ready;
            }
        }
    }
}

impl Read for Pipe<ChildStdout> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if self.wait(|end| process::can_read(end, WATCH_INTERVAL)) {
            self.0.read(bytes)
        } else {
            Ok(0)
        }
    }
}

impl Pipe<ChildStdin> {
    /// A bot that has gone shows in the reading.
    fn send(&mut self, line: &str) {
        if self.wait(|end| process::can_write(end, WATCH_INTERVAL)) {
            _ = self.0.write_all(line.as_bytes());
        }
    }
}

/// A running bot, with the thread that ends it if it takes too long.
pub(crate) struct Bot {
    /// `None` only while it is dropped.
    input: Option<Pipe<ChildStdin>>,
    output: BufReader<Pipe<ChildStdout>>,
    timeout: Duration,
    watch: Arc<Watch>,
    watchdog: Option<JoinHandle<()>>,
}

impl Bot {
    /// Runs a line of the shell. The bot is killed as soon as it `must_stop`.
    pub(crate) fn start(
        line: &str,
        timeout: Duration,
        must_stop: impl Fn() -> bool + Send + 'static,
    ) -> io::Result<Self> {
        let mut processes = ProcessTree::start(line)?;
        let (input, output) = processes.take_pipes();
        let watch = Arc::new(Watch::default());
        let shared = Arc::clone(&watch);
        let watchdog =
            Some(thread::Builder::new().spawn(move || shared.keep(processes, &must_stop))?);
        let output = Pipe(output.ok_or(io::ErrorKind::BrokenPipe)?, Arc::clone(&watch));
        let input = input.map(|end| Pipe(end, Arc::clone(&watch)));
        let output = BufReader::new(output);
        Ok(Self { input, output, timeout, watch, watchdog })
    }

    /// A legal move. The error has the seed, the move's number, the board and what the bot did.
    pub(crate) fn choose(&mut self, game: &Game) -> Result<Direction, String> {
        let legal = || game.board().legal_moves().map(Direction::letter);
        let question = format!(
            "{{\"board\": {:?}, \"score\": {}, \"moves\": {}, \"legal\": {:?}}}\n",
            game.board().rows(),
            game.score(),
            game.moves().len(),
            legal().map(String::from).collect::<Vec<_>>(),
        );
        let what = match self.ask(&question) {
            Ok(answer) => match direction(&answer).filter(|way| game.board().slide(*way).is_some())
            {
                Some(direction) => return Ok(direction),
                None => t!(
                    "bot-illegal",
                    text = excerpt(answer.trim(), 40),
                    legal = legal().map(String::from).collect::<Vec<_>>().join(", ")
                ),
            },
            Err(what) => what,
        };
        let (number, board) = (grouped(game.moves().len() + 1), game.board().in_one_line());
        Err(t!("bot-failure", seed = game.seed(), number = number, board = board, cause = what))
    }

    fn ask(&mut self, question: &str) -> Result<String, String> {
        let mut line = Vec::new();
        self.watch.allow(Some(self.timeout));
        self.input.iter_mut().for_each(|input| input.send(question));
        _ = self.output.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line);
        self.watch.allow(None);
        let (answer, seconds) = (decoded(&line), self.timeout.as_secs_f64());
        let cause = if line.ends_with(b"\n") {
            return Ok(answer.into_owned());
        } else if self.watch.wants_the_terminal.load(Relaxed) {
            t!("bot-terminal")
        } else if self.watch.has_timed_out.load(Relaxed) {
            t!("bot-timeout", seconds = seconds)
        } else if line.len() as u64 == LONGEST_ANSWER {
            t!("bot-long")
        } else {
            t!("bot-exited")
        };
        let with_answer =
            || t!("bot-failure", "after", cause = &cause, text = excerpt(&answer, 40));
        Err(if line.is_empty() { cause } else { with_answer() })
    }
}

/// The end of its input tells it to finish, for which it has as long as for a move.
impl Drop for Bot {
    fn drop(&mut self) {
        self.input = None;
        self.watch.allow(Some(self.timeout));
        _ = self.watchdog.take().map(JoinHandle::join);
    }
}

/// A letter or a word, which may be a JSON string.
fn direction(answer: &str) -> Option<Direction> {
    let word = answer.trim().trim_matches('"');
    let is_meant = |way: &Direction| {
        [way.name(), &way.name()[..1]].iter().any(|name| name.eq_ignore_ascii_case(word))
    };
    Direction::ALL.into_iter().find(is_meant)
}
