//! Windows' pseudo-console. It draws the screen in bytes of its own, so tests look only at the text.

use std::io::Read;
use std::sync::mpsc::{self, Receiver};

use portable_pty::{CommandBuilder, MasterPty};

use super::{MOMENT, Window};

/// Its pipe cannot be polled, so a thread reads it.
pub(super) struct Reader(Receiver<Vec<u8>>);

impl Reader {
    pub(super) fn new(master: &dyn MasterPty) -> Self {
        let (mut pipe, (parts, output)) = (master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            // Closing the console waits until its pipe is empty, so this reads on with nobody listening.
            while let Ok(count @ 1..) = pipe.read(&mut bytes) {
                _ = parts.send(bytes[..count].to_vec());
            }
        });
        Self(output)
    }

    pub(super) fn read(&mut self) -> Vec<u8> {
        self.0.recv_timeout(MOMENT).unwrap_or_default()
    }
}

pub(super) fn set_environment(builder: &mut CommandBuilder) {
    builder.env("SystemRoot", std::env::var_os("SystemRoot").unwrap());
}

pub(super) fn kill(window: &mut Window) {
    _ = window.child.kill();
}
