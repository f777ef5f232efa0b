//! Puts the terminal into raw mode and the alternate screen, writes frames to it, and restores it.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{Command, cursor};
use ratatui::Terminal;
use ratatui::layout::{Position, Rect, Size};

use super::encoder::mark_second_halves;
use super::platform::Device;
use super::wheel::switch_mode;
use super::{Encoder, Event, WheelGuard, gnu_screen, panic_if_under_test, platform, spawn};
use crate::look::capabilities::Capabilities;
use crate::look::glyphs::Glyphs;
use crate::look::pictures::{ImageCache, Piece};

/// How long a terminal that has stopped reading may hold up the exit.
const WRITE_TIMEOUT: Duration = Duration::from_millis(300);
/// A window that claims more is drawn in its top left corner, not in gigabytes of cells.
const LARGEST: Size = Size::new(1024, 512);
/// For a terminal that does not say, such as one on a serial line.
const USUAL: Size = Size::new(80, 24);
/// One of each family of symbols whose width Unicode leaves open.
const AMBIGUOUS: [char; 4] = ['▄', '─', '·', '←'];
/// On the first row, the terminal's answer would be the same bytes as F3 with a modifier.
const MEASURING_ROW: u16 = 1;
/// So many bytes fit a terminal that says it has room. Linux says so only while nearly all of its 4 KiB are free.
const SURE_ROOM: usize = if cfg!(target_os = "linux") { 3072 } else { 32 };
/// A frame this small, such as a tick of the clock, cannot be seen to tear.
const SMALL_FRAME: usize = 48;
const MOST_BELLS: usize = 8;
/// Marked pastes, so that they are not played; and focus, for the clock.
const PASTE_AND_FOCUS: [u16; 2] = [2004, 1004];
/// The mouse only while a button is down, so that passing over the window wakes nothing.
const MOUSE: [u16; 2] = [1002, 1006];

/// Bytes to write, and whom to tell when they are written; without that, the event loop is told.
type Output = (Vec<u8>, Option<Sender<()>>);

#[derive(Clone, Copy, PartialEq)]
enum Hold {
    Held,
    /// Someone else has had the terminal, and our modes may or may not be in force.
    #[cfg(unix)]
    Lost,
    Released,
}

/// The terminal while the game has it. Dropping this restores it.
pub(super) struct Tty {
    pub device: Device,
    screen: Terminal<Encoder>,
    writer: Sender<Output>,
    /// No frame is drawn while one is on its way, so a slow terminal gets fewer frames, not late ones.
    writing: bool,
    hold: Hold,
    /// `None` if the game takes the mouse.
    wheel_guard: Option<WheelGuard>,
    bells: usize,
    /// The sequence that fills the clipboard, to go with the next frame.
    copy: String,
    is_measuring: bool,
    image_cache: ImageCache,
    /// What goes before the next frame.
    before_frame: String,
}

impl Tty {
    pub(crate) fn take(
        wheel_guard: Option<WheelGuard>,
        glyphs: Glyphs,
        events: Sender<Event>,
    ) -> io::Result<Self> {
        let (writer, outputs) = mpsc::channel::<Output>();
        spawn("writer", move || {
            for (bytes, waiter) in outputs {
                match (write_now(&bytes), waiter) {
                    (_, Some(waiter)) => _ = waiter.send(()),
                    (Ok(()), None) => {
                        panic_if_under_test();
                        _ = events.send(Event::Written);
                    }
                    (Err(_), None) => _ = events.send(Event::Gone),
                }
            }
        })?;
        let Ok(screen) = Terminal::new(Encoder::new(glyphs));
        let mut tty = Self {
            device: Device::open()?,
            screen,
            writer,
            writing: false,
            hold: Hold::Released,
            wheel_guard,
            bells: 0,
            copy: String::new(),
            is_measuring: false,
            image_cache: ImageCache::default(),
            before_frame: String::new(),
        };
        tty.retake()?;
        Ok(tty)
    }

    /// Takes the terminal if this process is in the foreground, and says whether it did.
    pub(crate) fn retake(&mut self) -> io::Result<bool> {
        if !platform::is_in_foreground() {
            return Ok(false);
        }
        self.device.enter_raw_mode()?;
        self.hold = Hold::Held;
        let modes = ansi(EnterAlternateScreen) + &self.modes();
        self.write_and_wait(&modes);
        Ok(true)
    }

    fn modes(&mut self) -> String {
        ansi(cursor::Hide) + &ansi(terminal::DisableLineWrap) + &self.input_modes(true)
    }

    /// It goes with the next frame. Never call this on a resize: Windows reports it as another resize.
    pub(crate) fn queue_alternate_screen(&mut self) {
        if self.is_held() {
            self.before_frame += &(self.image_cache.clear() + &ansi(EnterAlternateScreen));
        }
    }

    /// Sets the other modes again with the next frame. After `dtach`, another terminal may be there.
    pub(crate) fn renew_modes(&mut self) {
        if self.is_held() {
            let modes = self.modes();
            self.before_frame += &modes;
        }
    }

    /// Remembers whether the wheel sent arrow keys before the game began, to restore that on exit.
    pub(crate) fn remember_wheel_mode(&mut self, sent_arrows: bool) {
        self.wheel_guard.iter_mut().for_each(|guard| guard.sent_arrows = sent_arrows);
    }

    /// Puts the terminal back as it was. Errors are ignored: it may be gone.
    pub(crate) fn release(&mut self) {
        if std::mem::replace(&mut self.hold, Hold::Released) != Hold::Released {
            // Without an alternate screen, what follows would be printed into the board.
            let modes = std::mem::take(&mut self.before_frame)
                + &self.image_cache.clear()
                + &ansi(cursor::MoveTo(0, 0))
                + &ansi(terminal::Clear(terminal::ClearType::FromCursorDown))
                + &self.input_modes(false)
                + &ansi(terminal::EnableLineWrap)
                + &ansi(cursor::Show)
                + &ansi(LeaveAlternateScreen);
            self.write_and_wait(&modes);
            // From the background this would stop the process, and the shell has its own modes.
            if platform::is_in_foreground() {
                _ = self.device.leave_raw_mode();
            }
        }
    }

    fn input_modes(&mut self, on: bool) -> String {
        let switch = |modes: [u16; 2]| modes.map(|mode| switch_mode(mode, on)).concat();
        let mouse = self.wheel_guard.as_mut().map_or(switch(MOUSE), |guard| guard.switch(on));
        switch(PASTE_AND_FOCUS) + &mouse
    }

    /// Takes the mouse or leaves it to the terminal, once the modes are renewed.
    pub(crate) fn take_mouse(&mut self, on: bool, capabilities: &Capabilities) {
        if on == self.wheel_guard.is_some() {
            let old_modes = self.input_modes(false);
            self.before_frame += &old_modes;
            self.wheel_guard = (!on).then(|| WheelGuard::new(capabilities));
        }
    }

    /// Catches the wheel or lets it go, from the next frame on.
    pub(crate) fn catch_wheel(&mut self, on: bool) {
        self.before_frame.extend(self.wheel_guard.as_mut().map(|guard| guard.catch(on)));
    }

    /// GNU screen delays an Esc while it reports the mouse.
    pub(crate) fn needs_esc_flush(&self) -> bool {
        self.is_ready() && self.wheel_guard.as_ref().is_some_and(WheelGuard::needs_esc_flush)
    }

    pub(crate) fn flush_esc(&mut self) {
        self.send(gnu_screen::flush_esc());
    }

    #[cfg(unix)]
    pub(crate) fn mark_lost(&mut self) {
        if self.hold == Hold::Held {
            self.hold = Hold::Lost;
        }
    }

    pub(crate) fn is_held(&self) -> bool {
        self.hold == Hold::Held
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.is_held() && !self.writing
    }

    pub(crate) fn mark_written(&mut self) {
        self.writing = false;
    }

    /// Makes the next frame a whole one, and returns the window's size.
    pub(crate) fn reset_screen(&mut self) -> Size {
        let size = self.device.size().unwrap_or_default();
        let size = Size::new(
            length(size.width, "COLUMNS").unwrap_or(USUAL.width).min(LARGEST.width),
            length(size.height, "LINES").unwrap_or(USUAL.height).min(LARGEST.height),
        );
        // Clearing the screen frees the pictures in some terminals, and not in others.
        self.before_frame += &self.image_cache.clear();
        self.screen.backend_mut().set_size(size);
        let Ok(()) = self.screen.resize(Rect::from((Position::ORIGIN, size)));
        size
    }

    /// Asks where the cursor is after some symbols. The first frame wipes them, and does not wait.
    pub(crate) fn measure_symbols(&mut self) {
        if self.is_held() {
            self.is_measuring = true;
            let place = ansi(cursor::MoveTo(0, MEASURING_ROW));
            let wipe = ansi(terminal::Clear(terminal::ClearType::CurrentLine));
            self.write_and_wait(&format!("{place}{}\x1b[6n{wipe}", String::from_iter(AMBIGUOUS)));
        }
    }

    /// Takes the cursor's place after [`Self::measure_symbols`]. Returns the symbols to use, if they change.
    pub(crate) fn apply_symbol_widths(&mut self, cursor: Position) -> Option<Glyphs> {
        if cursor.y != MEASURING_ROW || !std::mem::take(&mut self.is_measuring) {
            return None;
        }
        let glyphs = match usize::from(cursor.x) {
            cells if cells <= AMBIGUOUS.len() => Glyphs::All,
            cells if cells <= 2 * AMBIGUOUS.len() => Glyphs::Narrow,
            // It has shown each byte, and so does not read UTF-8, whatever the locale says.
            _ => Glyphs::Ascii,
        };
        (std::mem::replace(&mut self.screen.backend_mut().glyphs, glyphs) != glyphs)
            .then_some(glyphs)
    }

    pub(crate) fn ring(&mut self, times: usize) {
        self.bells = (self.bells + times).min(MOST_BELLS);
    }

    pub(crate) fn copy(&mut self, sequence: String) {
        self.copy = sequence;
    }

    /// One frame is one write, and a frame that changes nothing is none. `cell` is in pixels.
    pub(crate) fn draw(
        &mut self,
        cell: Option<Size>,
        queries: &str,
        view: impl FnOnce(&mut ratatui::Frame) -> Vec<Piece>,
    ) {
        let mut pieces = Vec::new();
        let Ok(_) = self.screen.draw(|frame| {
            pieces = view(frame);
            mark_second_halves(frame.buffer_mut());
        });
        let mut text =
            std::mem::take(&mut self.before_frame) + &self.screen.backend_mut().take_text();
        text += &self.image_cache.show(&pieces, cell.unwrap_or(Size::new(1, 1)));
        if text.len() > SMALL_FRAME {
            text = ansi(terminal::BeginSynchronizedUpdate)
                + &text
                + &ansi(terminal::EndSynchronizedUpdate);
        }
        text += &"\x07".repeat(std::mem::take(&mut self.bells));
        text += &std::mem::take(&mut self.copy);
        self.send(text + queries);
    }

    fn send(&mut self, text: String) {
        if !write_if_sure(&text) {
            self.writing = self.writer.send((text.into_bytes(), None)).is_ok();
        }
    }

    /// Prints a line on the ordinary screen.
    pub(crate) fn say(&mut self, line: &str) {
        self.write_and_wait(&(self.screen.backend().glyphs.fit(line) + "\n"));
    }

    fn write_and_wait(&self, text: &str) {
        if self.is_ready() && write_if_sure(text) {
            return;
        }
        let (waiter, written) = mpsc::channel();
        _ = self.writer.send((text.into(), Some(waiter)));
        // The writer itself is what panicked.
        if written.recv_timeout(WRITE_TIMEOUT) == Err(RecvTimeoutError::Disconnected) {
            _ = write_now(text.as_bytes());
        }
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        self.release();
    }
}

/// What the terminal reports, else what the environment does.
fn length(reported: u16, variable: &str) -> Option<u16> {
    let named = || std::env::var(variable).ok()?.trim().parse().ok();
    Some(reported).filter(|&cells| cells > 0).or_else(named).filter(|&cells| cells > 0)
}

pub(super) fn ansi(command: impl Command) -> String {
    let mut text = String::new();
    _ = command.write_ansi(&mut text);
    text
}

/// Waking the writer takes longer than writing, so it gets only what could block.
fn write_if_sure(text: &str) -> bool {
    text.is_empty()
        || text.len() <= SURE_ROOM && platform::has_room() && write_now(text.as_bytes()).is_ok()
}

fn write_now(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes)?;
    stdout.flush()
}
