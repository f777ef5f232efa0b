//! The real binary in a pseudo-terminal.

use std::io::{Read, Write};
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, poll, pollfd};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use vt100::MouseProtocolMode;

use crate::home::{BINARY, Home, PATIENCE};

pub(crate) const END_OF_REPLIES: &str = "\x1b[?62;22c";

struct Ends {
    master: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
}

pub(crate) struct Window {
    /// `None` once the window is closed.
    ends: Option<Ends>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    cooked: String,
    pub output: Vec<u8>,
    /// What the terminal says to each round of questions, the last first. Then it only ends them.
    pub replies: Vec<String>,
    /// How many rounds of questions have come.
    pub asked: usize,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn line_modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap().local_flags)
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

    /// In a terminal of 80×24 that does not say so.
    pub(crate) fn run_unsized(home: &Home, command: &[&str], env: &[(&str, &str)]) -> Self {
        Self::run_at(size(0, 0), home, command, env)
    }

    fn run_at(size: PtySize, home: &Home, command: &[&str], env: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(size).unwrap();
        let mut builder = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
        builder.env_clear();
        builder.cwd(home.root());
        builder.env("TTY2048_DIR", home.root());
        builder.env("HOME", home.root());
        let usual = [
            ("PATH", "/usr/bin:/bin"),
            ("GAME", BINARY),
            ("TERM", "xterm-256color"),
            ("LANG", "C.UTF-8"),
        ];
        usual.iter().chain(env).for_each(|(name, value)| builder.env(name, value));
        let cooked = line_modes(&*pair.master);
        let child = pair.slave.spawn_command(builder).unwrap();
        let (reader, writer) =
            (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let ends = Some(Ends { master: pair.master, reader, writer });
        let (output, replies) = (Vec::new(), Vec::new());
        Self { ends, child, parser: vt100::Parser::default(), cooked, output, replies, asked: 0 }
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

    /// Waits until the game has begun to draw afresh.
    #[track_caller]
    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        while self.read() {}
        let before = self.output.len();
        self.resize_unread(columns, rows).until("a new frame", |window| {
            window.output[before..].windows(4).any(|bytes| bytes == b"\x1b[2J")
        })
    }

    pub(crate) fn resize_unread(&mut self, columns: u16, rows: u16) -> &mut Self {
        let [height, width] = [rows, columns].map(|cells| cells.max(2).try_into().unwrap());
        self.parser.screen_mut().set_size(height, width);
        self.ends.as_ref().unwrap().master.resize(size(columns, rows)).unwrap();
        self
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
        self
    }

    pub(crate) fn close(&mut self) -> &mut Self {
        self.ends = None;
        self
    }

    /// Reads what has been written, waiting a moment for it. False if there was nothing.
    pub(crate) fn read(&mut self) -> bool {
        let Some(ends) = &mut self.ends else { return false };
        let mut ready =
            [pollfd { fd: ends.master.as_raw_fd().unwrap(), events: POLLIN, revents: 0 }];
        let mut bytes = [0; 1 << 14];
        let count = match poll(&mut ready, Some(Duration::from_millis(10))) {
            Ok(1) => ends.reader.read(&mut bytes).unwrap_or(0),
            _ => 0,
        };
        self.parser.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        let head = &self.output[self.output.len().saturating_sub(count + 2)..];
        for _ in head.windows(3).filter(|bytes| count > 0 && bytes == b"\x1b[c") {
            self.asked += 1;
            let reply = self.replies.pop().unwrap_or(END_OF_REPLIES.into());
            _ = ends.writer.write_all(reply.as_bytes());
        }
        count > 0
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

    pub(crate) fn bells(&self) -> usize {
        // The question about the background ends in the same byte.
        String::from_utf8_lossy(&self.output).replace("?\x07", "").matches('\x07').count()
    }

    pub(crate) fn wrote(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.output).contains(text)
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

    /// The same, for a terminal that reads nothing.
    pub(crate) fn exit_code_unread(&mut self) -> u32 {
        // On macOS and the BSDs, the kernel holds back the exit until the terminal has read all.
        if !cfg!(target_os = "linux") {
            return self.exit_code();
        }
        eventually(|| self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub(crate) fn quit(&mut self) {
        assert_eq!(self.send("q").exit_code(), 0);
    }

    /// Whether the screen, the cursor, the mouse and pasting are as a shell expects them.
    pub(crate) fn has_plain_modes(&self) -> bool {
        let screen = self.parser.screen();
        !screen.alternate_screen() && !screen.hide_cursor() && !self.reports_the_mouse()
    }

    pub(crate) fn reports_the_mouse(&self) -> bool {
        self.parser.screen().mouse_protocol_mode() != MouseProtocolMode::None
    }

    #[track_caller]
    pub(crate) fn assert_put_back(&self) {
        assert!(self.has_plain_modes() && !self.parser.screen().bracketed_paste());
        assert_eq!(line_modes(&*self.ends.as_ref().unwrap().master), self.cooked);
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            // With the terminal open and unread, macOS would never let it end.
            self.signal(Signal::KILL).close();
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
