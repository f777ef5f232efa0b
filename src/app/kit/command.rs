//! A command is an action with its handler, and the condition under which it is available.

use super::{Context, Screen, everywhere};
use crate::app::kit::action::{Action, Call, Controls, DOWN, Frontend, Label, Number, UP};
use crate::game::catalogue::{Message, message};
use crate::game::engine::Direction;
use crate::store::config::Key;

pub(crate) type Commands<S> = &'static [&'static Command<S>];
type Name = &'static str;
type Keys = &'static [Key];
type Run<S> = fn(&mut S, &mut Context);
type RunWith<S, T> = fn(&mut S, &mut Context, T);
type Condition<S> = fn(&S, &Context) -> bool;

static LIKE_UP: &[&Action] = &[&UP];
static LIKE_DOWN: &[&Action] = &[&DOWN];

/// A group of a screen's commands, with the test of the screen's state that makes them available.
pub(crate) struct Table<S: 'static>(pub fn(&S) -> bool, pub Commands<S>);

enum Handler<S: ?Sized> {
    Plain(Run<S>),
    Numbered(RunWith<S, Option<u64>>),
    Directed(RunWith<S, Direction>),
}

/// An action with its handler, for a screen of type `S`.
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

    pub(crate) const fn new(name: Name, keys: Keys, description: Message, handler: Run<S>) -> Self {
        Self::of(Action::new(name, keys, description), Handler::Plain(handler))
    }

    /// A command for an action that other screens know too.
    pub(crate) const fn doing(action: &Action, handler: Run<S>) -> Self {
        Self::of(*action, Handler::Plain(handler))
    }

    /// A command that may be given a number, and must be if it has no key.
    pub(crate) const fn numbered(
        name: Name,
        keys: Keys,
        description: Message,
        handler: RunWith<S, Option<u64>>,
    ) -> Self {
        let number = if keys.is_empty() { Number::Required } else { Number::Optional };
        Self::of(
            Action { number, ..Action::new(name, keys, description) },
            Handler::Numbered(handler),
        )
    }

    /// A command with the name and the keys of a move.
    pub(crate) const fn toward(
        way: &Action,
        description: Message,
        handler: RunWith<S, Direction>,
    ) -> Self {
        Self::of(Action { description, ..*way }, Handler::Directed(handler))
    }

    /// For a list, with the keys of up and the wheel.
    pub(crate) const fn previous(description: Message, handler: Run<S>) -> Self {
        Self::new("previous", &[Key::WheelUp], description, handler).with_keys_of(LIKE_UP)
    }

    pub(crate) const fn next(description: Message, handler: Run<S>) -> Self {
        Self::new("next", &[Key::WheelDown], description, handler).with_keys_of(LIKE_DOWN)
    }

    pub(crate) const fn back() -> Self {
        Self::new("back", &[Key::Esc], message!("does-go-back"), |_, cx| cx.close())
            .in_bar(message!("button-back"), 0)
    }

    pub(crate) const fn cancel(handler: Run<S>) -> Self {
        Self::new("cancel", &[Key::Esc], message!("does-cancel"), handler)
            .in_bar(message!("button-cancel"), 0)
    }

    pub(crate) const fn in_bar(self, text: Message, rank: u8) -> Self {
        Self { action: Action { label: Some(Label { text, rank }), ..self.action }, ..self }
    }

    /// Keeps the command out of the help bar unless the condition holds. It works either way.
    pub(crate) const fn in_bar_only(self, labelled: Condition<S>) -> Self {
        Self { labelled, ..self }
    }

    pub(crate) const fn when(self, applies: Condition<S>) -> Self {
        Self { applies, ..self }
    }

    pub(crate) const fn with_keys_of(self, shares_keys_with: &'static [&'static Action]) -> Self {
        Self { action: Action { shares_keys_with, ..self.action }, ..self }
    }

    pub(crate) const fn only_in(self, frontend: Frontend) -> Self {
        Self { action: Action { frontend, ..self.action }, ..self }
    }

    pub(crate) const fn with_optional_number(self) -> Self {
        Self { action: Action { number: Number::Optional, ..self.action }, ..self }
    }

    pub(crate) const fn repeatable(self) -> Self {
        Self { action: Action { is_repeatable: true, ..self.action }, ..self }
    }

    pub(crate) fn call(&'static self) -> Call {
        Call(&self.action, None)
    }

    pub(crate) fn call_with(&'static self, number: usize) -> Call {
        Call(&self.action, Some(number as u64))
    }

    fn binding(
        &'static self,
        screen: &S,
        cx: &Context,
    ) -> Option<(&'static Action, Option<Label>)> {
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

/// Lists and runs a screen's commands. Every `Screen` gets it from its tables.
pub(crate) trait HasCommands {
    fn controls(&self, cx: &Context) -> Controls;

    /// Does nothing unless the action works now.
    fn run(&mut self, call: Call, cx: &mut Context);
}

impl<S: Screen> HasCommands for S {
    fn controls(&self, cx: &Context) -> Controls {
        let own = in_force(self).filter_map(|command| command.binding(self, cx));
        let common = everywhere::COMMANDS.iter().filter_map(|command| command.binding(self, cx));
        Controls::new(own.chain(common), &cx.config.keys, self.takes_digits())
    }

    fn run(&mut self, Call(action, number): Call, cx: &mut Context) {
        let own = in_force(self).find(|it| it.action == *action && (it.applies)(self, cx));
        if let Some(command) = own {
            command.run(self, cx, number);
        } else if let Some(command) = everywhere::COMMANDS.iter().find(|it| it.action == *action) {
            command.run(self, cx, number);
        }
    }
}

fn in_force<S: Screen>(screen: &S) -> impl Iterator<Item = &'static Command<S>> {
    S::tables().iter().filter(|table| table.0(screen)).flat_map(|table| table.1).copied()
}
