//! Passes keys, named commands and pastes to the screen in view.

use super::{App, Input, Mouse, Msg};
use crate::app::kit::action::Call;
use crate::app::kit::{Effect, TextInput, dropped, pasting};
use crate::game::catalogue::t;
use crate::store::config::Key;

impl App {
    /// The message for some input. A press of the mouse is told what it landed on.
    pub fn message_for(&self, input: Input) -> Option<Msg> {
        match input {
            Input::Key(key) if key.is_wheel() && !self.context.config.mouse => None,
            Input::Key(key) => Some(Msg::Key(key)),
            Input::Letter(letter) => Some(Msg::Key(Key::letter(letter))),
            Input::Mouse(press @ Mouse::Press(at)) => {
                Some(Msg::Mouse(press, self.click_targets().at(at)))
            }
            Input::Mouse(mouse) => Some(Msg::Mouse(mouse, None)),
            Input::Paste(text) => Some(Msg::Paste(text)),
            Input::LostPaste(why) => Some(Msg::Notice(t!("not-pasted", cause = why.to_string()))),
            Input::Focus(has_it) => Some(Msg::Focus(has_it)),
            Input::Cursor(_) | Input::Reply(_) | Input::Resized => None,
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        self.on_any_input();
        self.pointer.note_key();
        let key = self.context.config.keys.meant_by(key);
        // A key that is held down stops at the question that it has raised.
        let is_repeated = self.last_key.replace(key) == Some(key);
        if !is_repeated {
            self.context.help_warning = 0;
        }
        let (controls, (screen, cx)) = (self.controls(), self.in_view());
        if screen.on_text_input(TextInput::Key(key, &controls), cx)
            || controls.for_key(key).is_some_and(|it| self.ignores(it))
        {
            return;
        }
        let (screen, cx) = self.in_view();
        match controls.for_key(key) {
            Some(action) => screen.run(Call(action, None), cx),
            None if screen.is_asking() && !is_repeated && !key.is_wheel() => {
                controls
                    .named("cancel")
                    .into_iter()
                    .for_each(|cancel| screen.run(Call(cancel, None), cx));
            }
            None if cx.config.keys.is_foreign(key) => cx.set_status(t!("foreign-letter")),
            None => {}
        }
    }

    pub(super) fn call(&mut self, call: Call) {
        self.on_any_input();
        let (screen, cx) = self.in_view();
        screen.run(call, cx);
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.on_any_input();
        let (screen, cx) = self.in_view();
        cx.notices.drop_those_seen();
        if let Some(paths) = dropped::paths(text) {
            cx.effects.push(Effect::ReadDropped(paths));
        } else if !screen.on_text_input(TextInput::Paste(text), cx) {
            pasting::open(text, cx);
        }
    }

    /// Any input ends the animation at once and keeps the clock running.
    fn on_any_input(&mut self) {
        let cx = &mut self.context;
        (self.clock.last_key, cx.animation) = (Some(cx.now), None);
        cx.notices.acknowledge(cx.now);
        cx.help_warning = cx.help_warning.saturating_sub(1);
    }
}
