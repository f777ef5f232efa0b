//! A command: an action, when it works, and what it does to its screen.

use super::{Context, Screen, everywhere};
use crate::app::kit::action::{Action, Call, DOWN, Label, Menu, Number, Reach, UP};
use crate::game::engine::Direction;
use crate::store::config::Key;

pub(crate) type Commands<S> = &'static [&'static Command<S>];
type Text = &'static str;
type Keys = &'static [Key];
type Run<S> = fn(&mut S, &mut Context);
type RunWith<S, T> = fn(&mut S, &mut Context, T);
type Condition<S> = fn(&S, &Context) -> bool;

static LIKE_UP: &[&Action] = &[&UP];
static LIKE_DOWN: &[&Action] = &[&DOWN];

/// Some of a screen's commands, and the state in which they are in force.
pub(crate) struct Table<S: 'static>(pub fn(&S) -> bool, pub Commands<S>);

enum Handler<S: ?Sized> {
    Plain(Run<S>),
    Numbered(RunWith<S, Option<u64>>),
    Directed(RunWith<S, Direction>),
}

pub(crate) struct Command<S: ?Sized> {
    pub action: Action,
    labelled: Condition<S>,
    applies: Condition<S>,
    handler: Handler<S>,
}

impl<S: ?Sized> Command<S> {
    const fn of(action: Action, handler: Handler<S>) -> Self {
        Self { action, labelled: |_, _| true, applies: |_, _| true, handler }
    }

    pub(crate) const fn new(name: Text, keys: Keys, does: Text, handler: Run<S>) -> Self {
        Self::of(Action::new(name, keys, does), Handler::Plain(handler))
    }

    /// A command for an action that other screens know too.
    pub(crate) const fn doing(action: &Action, handler: Run<S>) -> Self {
        Self::of(*action, Handler::Plain(handler))
    }

    /// A command that may be given a number, and must be if it has no key.
    pub(crate) const fn numbered(
        name: Text,
        keys: Keys,
        does: Text,
        handler: RunWith<S, Option<u64>>,
    ) -> Self {
        let number = if keys.is_empty() { Number::Required } else { Number::Optional };
        Self::of(Action { number, ..Action::new(name, keys, does) }, Handler::Numbered(handler))
    }

    /// A command with the name and the keys of a move.
    pub(crate) const fn toward(way: &Action, does: Text, handler: RunWith<S, Direction>) -> Self {
        Self::of(Action { does, ..*way }, Handler::Directed(handler))
    }

    /// For a list, with the keys of up and the wheel.
    pub(crate) const fn previous(does: Text, handler: Run<S>) -> Self {
        Self::new("previous", &[Key::WheelUp], does, handler).with_keys_of(LIKE_UP)
    }

    pub(crate) const fn next(does: Text, handler: Run<S>) -> Self {
        Self::new("next", &[Key::WheelDown], does, handler).with_keys_of(LIKE_DOWN)
    }

    pub(crate) const fn back() -> Self {
        Self::new("back", &[Key::Esc], "go back", |_, cx| cx.close()).in_bar("back", 0)
    }

    pub(crate) const fn cancel(handler: Run<S>) -> Self {
        Self::new("cancel", &[Key::Esc], "cancel", handler).in_bar("cancel", 0)
    }

    pub(crate) const fn in_bar(self, text: Text, rank: u8) -> Self {
        Self { action: Action { label: Some(Label { text, rank }), ..self.action }, ..self }
    }

    /// Keeps the command out of the help bar unless the condition holds. It works either way.
    pub(crate) const fn in_bar_only(self, labelled: Condition<S>) -> Self {
        Self { labelled, ..self }
    }

    pub(crate) const fn when(self, applies: Condition<S>) -> Self {
        Self { applies, ..self }
    }

    pub(crate) const fn with_keys_of(self, borrows: &'static [&'static Action]) -> Self {
        Self { action: Action { borrows, ..self.action }, ..self }
    }

    pub(crate) const fn only_in(self, reach: Reach) -> Self {
        Self { action: Action { reach, ..self.action }, ..self }
    }

    pub(crate) const fn with_optional_number(self) -> Self {
        Self { action: Action { number: Number::Optional, ..self.action }, ..self }
    }

    pub(crate) const fn in_runs(self) -> Self {
        Self { action: Action { runs: true, ..self.action }, ..self }
    }

    pub(crate) fn call(&'static self) -> Call {
        Call(&self.action, None)
    }

    pub(crate) fn call_with(&'static self, number: usize) -> Call {
        Call(&self.action, Some(number as u64))
    }

    fn offer(&'static self, screen: &S, cx: &Context) -> Option<(&'static Action, Option<Label>)> {
        let label = || self.action.label.filter(|_| (self.labelled)(screen, cx));
        (self.applies)(screen, cx).then(|| (&self.action, label()))
    }

    fn run(&self, screen: &mut S, cx: &mut Context, number: Option<u64>) {
        match (&self.handler, self.action.direction) {
            (Handler::Plain(handler), _) => handler(screen, cx),
            (Handler::Numbered(handler), _) => handler(screen, cx, number),
            (Handler::Directed(handler), Some(way)) => handler(screen, cx, way),
            (Handler::Directed(_), None) => {}
        }
    }
}

/// The actions of a modal's table that get a button in it.
pub(crate) fn buttons<S>(commands: Commands<S>) -> impl Iterator<Item = &'static Action> {
    commands.iter().map(|it| &it.action).filter(|it| it.label.is_some_and(|label| label.rank == 0))
}

pub(crate) fn actions_of<S: Screen>() -> Vec<&'static Action> {
    S::tables().iter().flat_map(|table| table.1).map(|command| &command.action).collect()
}

/// What every screen gets from its tables.
pub(crate) trait Commanded {
    fn menu(&self, cx: &Context) -> Menu;

    /// Does nothing unless the action works now.
    fn run(&mut self, call: Call, cx: &mut Context);
}

impl<S: Screen> Commanded for S {
    fn menu(&self, cx: &Context) -> Menu {
        let own = in_force(self).filter_map(|command| command.offer(self, cx));
        let common = common::<S>().filter_map(|command| command.offer(self, cx));
        Menu::new(own.chain(common), &cx.config.keys, self.takes_digits())
    }

    fn run(&mut self, Call(action, number): Call, cx: &mut Context) {
        let own = in_force(self).find(|it| it.action == *action && (it.applies)(self, cx));
        if let Some(command) = own {
            command.run(self, cx, number);
        } else if let Some(command) = common::<S>().find(|it| it.action == *action) {
            command.run(self, cx, number);
        }
    }
}

fn in_force<S: Screen>(screen: &S) -> impl Iterator<Item = &'static Command<S>> {
    S::tables().iter().filter(|table| table.0(screen)).flat_map(|table| table.1).copied()
}

fn common<S: Screen>() -> impl Iterator<Item = &'static Command<dyn Screen>> {
    let is_left_out =
        |it: &Command<dyn Screen>| S::without().iter().any(|other| other.action == it.action);
    everywhere::COMMANDS.iter().copied().filter(move |command| !is_left_out(command))
}
