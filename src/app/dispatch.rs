//! Which commands are in force, and finding the one that a key or a name means.

use super::command::{Call, Command, Reach, Table};
use super::{
    App, Effect, Modal, Mode, Screen, autoplay, editor, following, games, help, modal, play,
    practice, progress, replay,
};
use crate::config::Key::{self, Char, Ctrl};
use crate::theme::Palette;

static EVERYWHERE: Table = &[
    &Command::new("faster", &[Char('+'), Char('=')], "faster autoplay", |app, _| {
        app.change_speed(app.speed.faster());
    })
    .in_bar("faster", 6)
    .when(|app| app.editor().is_none())
    .in_bar_only(App::is_playing_itself)
    .only_in(Reach::FullScreen),
    &Command::new("slower", &[Char('-')], "slower autoplay", |app, _| {
        app.change_speed(app.speed.slower());
    })
    .in_bar("slower", 6)
    .when(|app| app.editor().is_none())
    .in_bar_only(App::is_playing_itself)
    .only_in(Reach::FullScreen),
    &Command::new("theme", &[Char('t')], "next theme", |app, _| app.next_theme())
        .in_bar("theme", 13)
        .only_in(Reach::FullScreen),
    &help::OPEN,
    &Command::new("quit", &[Char('q'), Ctrl('c')], "save and quit", |app, _| {
        app.effects.push(Effect::Quit);
    })
    .in_bar("quit", 1),
    &Command::new("suspend", &[Ctrl('z')], "suspend", |app, _| app.suspend())
        .only_in(Reach::FullScreen),
    &Command::new("redraw", &[Ctrl('l')], "redraw", |app, _| app.effects.push(Effect::Redraw))
        .only_in(Reach::FullScreen),
];

/// Every row of every table.
pub(crate) fn all_commands() -> impl Iterator<Item = &'static Command> {
    let screens = [
        play::MOVES,
        autoplay::COMMANDS,
        play::COMMANDS,
        games::COMMANDS,
        replay::COMMANDS,
        practice::COMMANDS,
        progress::COMMANDS,
        editor::COMMANDS,
        following::COMMANDS,
        help::COMMANDS,
    ];
    screens.into_iter().chain(modal::tables()).chain([EVERYWHERE]).flatten().copied()
}

/// The names that `[keys]` knows.
pub fn command_names() -> Vec<&'static str> {
    let mut names: Vec<&str> = Vec::new();
    for command in all_commands().filter(|command| command.takes_a_key()) {
        names.extend((!names.contains(&command.name)).then_some(command.name));
    }
    names
}

impl App {
    /// The commands that work now. Where two have the same key, the first gets it.
    pub fn commands(&self) -> impl Iterator<Item = &'static Command> {
        let tables: [Table; 2] = match (&self.modal, self.screen()) {
            (Some(modal), _) if modal.is_news() => [modal.table(), play::COMMANDS],
            (Some(modal), _) => [modal.table(), &[]],
            (None, Screen::Play) if self.autoplay().is_some() => {
                [autoplay::COMMANDS, play::COMMANDS]
            }
            (None, Screen::Play) => [play::MOVES, play::COMMANDS],
            (None, Screen::Games(_)) => [games::COMMANDS, &[]],
            (None, Screen::Replay(_)) => [replay::COMMANDS, &[]],
            (None, Screen::Practice(_)) => [practice::COMMANDS, &[]],
            (None, Screen::Progress(_)) => [progress::COMMANDS, &[]],
            (None, Screen::Editor(editor)) if editor.following.is_some() => {
                [following::COMMANDS, &[]]
            }
            (None, Screen::Editor(_)) => [editor::COMMANDS, &[]],
            (None, Screen::Help(_)) => [help::COMMANDS, &[]],
        };
        let rows = tables.into_iter().chain([EVERYWHERE]).flatten().copied();
        rows.filter(|command| command.applies(self))
    }

    pub fn command_named(&self, name: &str) -> Option<&'static Command> {
        self.commands().find(|command| command.name.eq_ignore_ascii_case(name))
    }

    pub fn command_for(&self, key: Key) -> Option<&'static Command> {
        self.commands().find(|command| command.keys(&self.config.keys).contains(&key))
    }

    /// The keys that run a command now.
    pub fn keys_for(&self, command: &'static Command) -> impl Iterator<Item = Key> {
        let keys = command.keys(&self.config.keys).into_iter().filter(|key| !key.is_wheel());
        let takes_digits = matches!(self.modal, Some(Modal::NewGame(_)))
            || matches!(self.screen(), Screen::Editor(editor) if editor.following.is_none());
        let is_typed = move |key: Key| key.digit().is_some() && takes_digits;
        keys.filter(move |&key| self.command_for(key) == Some(command) && !is_typed(key))
    }

    pub(crate) fn press(&mut self, key: Key) {
        self.wake();
        if self.modal.as_mut().is_some_and(|modal| modal.type_key(key))
            || self.type_into_editor(key)
        {
            return;
        }
        match self.command_for(key) {
            Some(command) if self.is_typed_ahead(command) => {}
            Some(command) => command.run(self, None),
            None if key.is_of_another_alphabet() => {
                self.notices.remark("Switch to a Latin keyboard".into());
            }
            None => {}
        }
    }

    pub(crate) fn call(&mut self, Call(command, number): Call) {
        self.wake();
        if self.commands().any(|other| other == command) {
            command.run(self, number);
        }
    }

    /// Any input ends the animation at once and keeps the clock running.
    pub(crate) fn wake(&mut self) {
        self.last_key = Some(self.now);
        self.animation = None;
        self.notices.acknowledge(self.now);
    }

    fn suspend(&mut self) {
        self.last_key = None;
        self.effects.push(Effect::Suspend);
    }

    fn next_theme(&mut self) {
        let theme = self.config.theme.next();
        (self.config.theme, self.palette) = (theme, Palette::new(theme, self.palette.depth));
        self.notices.remark(format!("Theme: {}", theme.name));
        if self.mode == Mode::Play {
            self.effects.push(Effect::RememberTheme(theme.name));
        }
    }
}
