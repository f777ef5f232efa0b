//! Keeping the wheel from playing moves while the mouse is left to the terminal, which then sends
//! arrow keys for it.

use super::gnu_screen;
use crate::look::capabilities::{Capabilities, WHEEL_QUESTION};

/// Presses and the wheel, in the form that has no limit on the column.
const REPORTS: [u16; 2] = [1000, 1006];
/// The terminal's own switch for those arrows.
const ALTERNATE_SCROLL: u16 = 1007;

pub(super) fn switch_mode(mode: u16, on: bool) -> String {
    format!("\x1b[?{mode}{}", if on { 'h' } else { 'l' })
}

pub(super) struct WheelGuard {
    is_in_screen: bool,
    is_catching: bool,
    is_to_ask: bool,
    /// How the switch stood. Most terminals that do not say have it on.
    pub sent_arrows: bool,
}

impl WheelGuard {
    pub(super) fn new(capabilities: &Capabilities) -> Self {
        Self {
            is_in_screen: capabilities.is_in_screen(),
            is_catching: false,
            is_to_ask: capabilities.may_be_asked,
            sent_arrows: true,
        }
    }

    /// What to write on taking the terminal, or on giving it back.
    pub(super) fn switch(&mut self, on: bool) -> String {
        let question = if std::mem::take(&mut self.is_to_ask) { WHEEL_QUESTION } else { "" };
        let arrows = question.to_owned() + &switch_mode(ALTERNATE_SCROLL, !on && self.sent_arrows);
        self.catch(false) + &if self.is_in_screen { gnu_screen::passed_on(&arrows) } else { arrows }
    }

    pub(super) fn needs_esc_flush(&self) -> bool {
        self.is_in_screen && self.is_catching
    }

    /// For a terminal without the switch: it reports the mouse, and the reports are dropped. Text
    /// can then be selected only with Shift, so this is for no longer than it is needed.
    pub(super) fn catch(&mut self, on: bool) -> String {
        let changes = std::mem::replace(&mut self.is_catching, on) != on;
        REPORTS.iter().filter(|_| changes).map(|&mode| switch_mode(mode, on)).collect()
    }
}
