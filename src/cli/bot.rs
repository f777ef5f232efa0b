//! A bot in any language: a process that is sent a line for each move, and answers with one.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::engine::{Direction, Game};
use crate::text::{decoded, excerpt, grouped};

const LONGEST_ANSWER: u64 = 1024;
const WATCH_INTERVAL: Duration = Duration::from_millis(10);

/// What the watchdog and the player share. A thread that read the answers would cost more for each
/// move than a small bot takes, so the player blocks, and the watchdog ends the bot to free it.
#[derive(Default)]
struct Watch {
    deadline: Mutex<Option<Instant>>,
    has_timed_out: AtomicBool,
}

impl Watch {
    fn allow(&self, time: Option<Duration>) {
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        *self.deadline.lock().unwrap_or_else(PoisonError::into_inner) = deadline;
    }

    fn keep(&self, mut child: Child, must_stop: &dyn Fn() -> bool) {
        while !must_stop() {
            if self
                .deadline
                .lock()
                .is_ok_and(|deadline| deadline.is_some_and(|it| it <= Instant::now()))
            {
                self.has_timed_out.store(true, Relaxed);
                break;
            }
            // A helper that it has left running would keep its output open.
            if !matches!(child.try_wait(), Ok(None)) {
                break;
            }
            thread::sleep(WATCH_INTERVAL);
        }
        kill_with_its_children(&child);
        _ = child.wait();
    }
}

pub(crate) struct Bot {
    /// `None` only while it is dropped.
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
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
        let mut child = shell(line).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = (child.stdin.take(), child.stdout.take());
        let watch = Arc::new(Watch::default());
        let shared = Arc::clone(&watch);
        let watchdog = Some(thread::Builder::new().spawn(move || shared.keep(child, &must_stop))?);
        let output = BufReader::new(output.ok_or(io::ErrorKind::BrokenPipe)?);
        Ok(Self { input, output, timeout, watch, watchdog })
    }

    /// A legal move. The error has the seed, the move's number and what the bot did.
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
                None => format!(
                    "answered \"{}\", but the legal moves are {}",
                    excerpt(answer.trim(), 40),
                    legal().map(String::from).collect::<Vec<_>>().join(", ")
                ),
            },
            Err(what) => what,
        };
        Err(format!(
            "seed {}, move {}: the bot {what}",
            game.seed(),
            grouped(game.moves().len() + 1)
        ))
    }

    fn ask(&mut self, question: &str) -> Result<String, String> {
        let mut line = Vec::new();
        self.watch.allow(Some(self.timeout));
        // A bot that has gone shows in the reading.
        _ = self.input.as_mut().map(|input| input.write_all(question.as_bytes()));
        _ = self.output.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line);
        self.watch.allow(None);
        let (answer, seconds) = (decoded(&line), self.timeout.as_secs_f64());
        let so_far = if line.is_empty() {
            String::new()
        } else {
            format!(", after \"{}\"", excerpt(&answer, 40))
        };
        if line.ends_with(b"\n") {
            Ok(answer.into_owned())
        } else if self.watch.has_timed_out.load(Relaxed) {
            Err(format!("gave no line within {seconds} s{so_far}; does it flush its output?"))
        } else if line.len() as u64 == LONGEST_ANSWER {
            Err(format!("did not end its line{so_far}"))
        } else {
            Err(format!("exited without an answer{so_far}"))
        }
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

#[cfg(unix)]
fn shell(line: &str) -> Command {
    use std::os::unix::process::CommandExt;
    let mut command = Command::new("sh");
    command.args(["-c", line]).process_group(0);
    command
}

#[cfg(unix)]
fn kill_with_its_children(child: &Child) {
    use rustix::process::{Pid, Signal, kill_process_group};
    _ = kill_process_group(Pid::from_child(child), Signal::KILL);
}

#[cfg(windows)]
fn shell(line: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut command = Command::new("cmd");
    command.args(["/S", "/C"]).raw_arg(format!("\"{line}\""));
    command
}

#[cfg(windows)]
fn kill_with_its_children(child: &Child) {
    _ = Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output();
}
