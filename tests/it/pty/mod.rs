//! The real binary in a pseudo-terminal.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::io::Write;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::home::{BINARY, Home, PATIENCE};

pub(crate) const END_OF_REPLIES: &str = "\x1b[?62;22c";
/// How long one read waits for output.
const MOMENT: Duration = Duration::from_millis(10);

struct Ends {
    master: Box<dyn MasterPty + Send>,
    reader: platform::Reader,
    writer: Box<dyn Write + Send>,
}

pub(crate) struct Window {
    /// `None` once the window is closed.
    ends: Option<Ends>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    pub output: Vec<u8>,
    /// What the terminal says to each round of questions, the last first. Then it only ends them.
    pub replies: Vec<String>,
    /// How many rounds of questions have come.
    pub asked: usize,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Window {
    /// Starts the game, and waits for its first frame.
    pub(crate) fn open(home: &Home, args: &[&str]) -> Self {
        Self::open_with(home, args, &[])
    }

    pub(crate) fn open_with(home: &Home, args: &[&str], env: &[(&str, &str)]) -> Self {
        let mut window = Self::run(home, &[&[BINARY], args].concat(), env);
        window.shows("quit");
        window
    }

    /// Starts any program at 80×24, with the game's path in `$GAME`.
    pub(crate) fn run(home: &Home, command: &[&str], env: &[(&str, &str)]) -> Self {
        Self::run_at(size(80, 24), home, command, env)
    }

    fn run_at(size: PtySize, home: &Home, command: &[&str], env: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(size).unwrap();
        let mut builder = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
        builder.env_clear();
        builder.cwd(home.root());
        builder.env("TTY2048_DIR", home.root());
        builder.env("HOME", home.root());
        // Keeps the tests off the machine's own clipboard.
        builder.env("SSH_TTY", "test");
        platform::set_environment(&mut builder);
        let usual = [("GAME", BINARY), ("TERM", "xterm-256color"), ("LANG", "C.UTF-8")];
        usual.iter().chain(env).for_each(|(name, value)| builder.env(name, value));
        let reader = platform::Reader::new(&*pair.master);
        let child = pair.slave.spawn_command(builder).unwrap();
        let writer = pair.master.take_writer().unwrap();
        let ends = Some(Ends { master: pair.master, reader, writer });
        let (output, replies) = (Vec::new(), Vec::new());
        Self { ends, child, parser: vt100::Parser::default(), output, replies, asked: 0 }
    }

    pub(crate) fn send(&mut self, keys: &str) -> &mut Self {
        self.ends.as_mut().unwrap().writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for some text, and clicks on the first of it.
    #[track_caller]
    pub(crate) fn click(&mut self, text: &str) -> &mut Self {
        let place = |window: &Self| {
            let rows = window.parser.screen().rows(0, 80.try_into().unwrap()).zip(0..);
            rows.filter_map(|(row, y)| Some((row[..row.find(text)?].chars().count(), y))).last()
        };
        self.until(text, |window| place(window).is_some());
        // The rest of the frame may still move it.
        while self.read() {}
        let (x, y) = place(self).unwrap();
        self.tap(x, y)
    }

    /// At a column and a row, from 0.
    pub(crate) fn tap(&mut self, x: usize, y: usize) -> &mut Self {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1))
    }

    pub(crate) fn resize_unread(&mut self, columns: u16, rows: u16) -> &mut Self {
        let [height, width] = [rows, columns].map(|cells| cells.max(2).try_into().unwrap());
        self.parser.screen_mut().set_size(height, width);
        self.ends.as_ref().unwrap().master.resize(size(columns, rows)).unwrap();
        self
    }

    /// Gives the game no time to save.
    pub(crate) fn kill(&mut self) -> &mut Self {
        platform::kill(self);
        self
    }

    pub(crate) fn close(&mut self) -> &mut Self {
        self.ends = None;
        self
    }

    /// Reads what has been written, waiting a moment for it. False if there was nothing.
    pub(crate) fn read(&mut self) -> bool {
        let Some(ends) = &mut self.ends else { return false };
        let bytes = ends.reader.read();
        let count = bytes.len();
        self.parser.process(&bytes);
        self.output.extend(&bytes);
        // Windows' console starts no program until it has been told where the cursor is.
        if cfg!(windows) && bytes.windows(4).any(|it| it == b"\x1b[6n") {
            _ = ends.writer.write_all(b"\x1b[1;1R");
        }
        let head = &self.output[self.output.len().saturating_sub(count + 2)..];
        for _ in head.windows(3).filter(|bytes| count > 0 && bytes == b"\x1b[c") {
            self.asked += 1;
            let reply = self.replies.pop().unwrap_or(END_OF_REPLIES.into());
            _ = ends.writer.write_all(reply.as_bytes());
        }
        count > 0
    }

    /// Waits until nothing has been written for longer than a tick of the game's clock.
    #[track_caller]
    pub(crate) fn falls_silent(&mut self, mut meanwhile: impl FnMut(&mut Self)) -> &mut Self {
        let (mut length, mut since) = (self.output.len(), Instant::now());
        self.until("silence", |window| {
            meanwhile(window);
            if window.output.len() != length {
                (length, since) = (window.output.len(), Instant::now());
            }
            since.elapsed() > Duration::from_millis(1500)
        })
    }

    pub(crate) fn text(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub(crate) fn until(
        &mut self,
        what: &str,
        mut done: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let started = Instant::now();
        while !done(self) {
            assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}:\n{}", self.text());
            self.read();
        }
        self
    }

    /// Waits for the words, with any spaces between them.
    #[track_caller]
    pub(crate) fn shows(&mut self, words: &str) -> &mut Self {
        self.until(words, |window| window.has(words))
    }

    #[track_caller]
    pub(crate) fn hides(&mut self, words: &str) -> &mut Self {
        self.until(&format!("the end of {words}"), |window| !window.has(words))
    }

    pub(crate) fn has(&self, words: &str) -> bool {
        (self.text().split_whitespace().collect::<Vec<_>>().join(" ") + " ").contains(words)
    }

    #[track_caller]
    pub(crate) fn shows_moves(&mut self, count: usize) -> &mut Self {
        self.shows(&format!("Moves {count} "))
    }

    /// Waits for the end, and returns the exit code.
    #[track_caller]
    pub(crate) fn exit_code(&mut self) -> u32 {
        self.until("the exit", |window| window.child.try_wait().unwrap().is_some());
        while self.read() {}
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub(crate) fn quit(&mut self) {
        assert_eq!(self.send("q").exit_code(), 0);
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            // With the terminal open and unread, macOS would never let it end.
            self.kill().close();
            _ = self.child.wait();
        }
    }
}

#[track_caller]
pub(crate) fn eventually(mut done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !done() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Waits until the current game on disk has this many moves.
#[track_caller]
pub(crate) fn saved(home: &Home, moves: usize) {
    eventually(|| home.run(&["show", "--json"], "").out.contains(&format!("\"moves\":{moves},")));
}
