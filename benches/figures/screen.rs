//! The binary in a pseudo-terminal, timed.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

use crate::{BINARY, Result, milliseconds};

const PATIENCE: Duration = Duration::from_mins(1);

pub(crate) struct Screen {
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    writer: Box<dyn Write + Send>,
    parser: vt100::Parser,
    /// Milliseconds to the first frame.
    pub launch: f64,
}

impl Screen {
    pub(crate) fn open(dir: &Path, args: &[&str]) -> Result<Self> {
        let pair = native_pty_system().openpty(PtySize::default())?;
        let mut command = CommandBuilder::new(BINARY);
        command.args(args);
        command.env("TTY2048_DIR", dir);
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        let mut reader = pair.master.try_clone_reader()?;
        let writer = pair.master.take_writer()?;
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                _ = sender.send(bytes[..count].to_vec());
            }
        });
        let started = Instant::now();
        let child = pair.slave.spawn_command(command)?;
        let mut screen =
            Self { child, output, writer, parser: vt100::Parser::default(), launch: 0.0 };
        screen.time("", "quit")?;
        screen.launch = milliseconds(started);
        Ok(screen)
    }

    /// Milliseconds from some keys to some text on the screen.
    pub(crate) fn time(&mut self, keys: &str, text: &str) -> Result<f64> {
        let started = Instant::now();
        self.writer.write_all(keys.as_bytes())?;
        while !self.parser.screen().contents().contains(text) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE.saturating_sub(started.elapsed()))
            else {
                let shown = self.parser.screen().contents();
                return Err(format!("the game never showed {text}:\n{shown}").into());
            };
            self.parser.process(&bytes);
        }
        Ok(milliseconds(started))
    }

    /// Milliseconds of CPU on all its threads, in Linux's ticks of ten, once that has stopped rising.
    pub(crate) fn cpu_once_idle(&self) -> Result<f64> {
        let process = self.child.process_id().ok_or("the game has ended")?;
        let ticks = || -> Result<u64> {
            let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
            let times =
                stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(2);
            Ok(times.map(str::parse::<u64>).sum::<std::result::Result<u64, _>>()?)
        };
        loop {
            let before = ticks()?;
            std::thread::sleep(Duration::from_millis(300));
            if ticks()? == before {
                return Ok(10.0 * before as f64);
            }
        }
    }

    pub(crate) fn peak_megabytes(&self) -> Option<f64> {
        peak_megabytes(self.child.process_id()?)
    }
}

/// As Linux keeps it.
pub(crate) fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

impl Drop for Screen {
    fn drop(&mut self) {
        _ = self.time("q", "Game saved");
        _ = self.child.wait();
    }
}
