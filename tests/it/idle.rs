//! A game that is left alone writes nothing.

use crate::home::Home;
use crate::pty::Window;

#[test]
fn an_idle_game_writes_nothing_more_after_launch_a_resize_or_a_redraw() {
    let home = Home::new();
    let mut window = Window::open(&home, &[]);
    window.falls_silent(|_| {});
    window.send("\x0c").resize_unread(32, 10).shows("Score 0 Best 0").falls_silent(|_| {}).quit();
}

#[cfg(unix)]
#[test]
fn a_console_that_reports_the_alternate_screen_as_a_resize_starts_no_loop() {
    let home = Home::new();
    let (mut window, mut reported) = (Window::open(&home, &[]), 0);
    let as_windows_does = |window: &mut Window| {
        let entered = window.output.windows(8).filter(|it| it == b"\x1b[?1049h").count();
        if std::mem::replace(&mut reported, entered) < entered {
            window.signal(rustix::process::Signal::WINCH);
        }
    };
    window.send("\x0c").falls_silent(as_windows_does).quit();
    assert_eq!(reported, 2, "at launch, and for Ctrl-L");
}
