//! The new-game dialog.

use crate::app::command::{Command, Number, Reach, Table};
use crate::app::{App, Modal, modal, play};
use crate::config::Key;
use crate::engine::{Game, Rules, SIZES, SMALLEST_TARGET, Spawn};
use crate::session::{Day, Request};
use crate::text::shortened;

/// Larger targets are for `--target`; stepping through them here would take too long.
const LARGEST_TARGET: u64 = 1 << 20;
/// In days. Older ones are for `--daily`.
const OLDEST_DAILY: u16 = 365;

const fn for_line_mode(command: Command) -> Command {
    command.with_number(Number::Required).only_in(Reach::LineMode)
}

pub(crate) static CHOOSE: Command =
    Command::new("choose", &[], "choose a row", |app, row| app.edit_form(|form| form.choose(row)))
        .with_number(Number::Required)
        .only_in(Reach::FullScreen);
pub(crate) static LESS: Command = Command::new("less", &[], "the choice before", |app, _| {
    app.edit_form(|form| form.change(false));
})
.with_keys_of(&[&play::LEFT])
.in_bar("change", 3)
.only_in(Reach::FullScreen);
pub(crate) static MORE: Command =
    Command::new("more", &[], "the next choice", |app, _| app.edit_form(|form| form.change(true)))
        .with_keys_of(&[&play::RIGHT])
        .in_bar("change", 3)
        .only_in(Reach::FullScreen);

pub(crate) static COMMANDS: Table = &[
    &Command::new("previous", &[Key::WheelUp], "the row above", |app, _| {
        app.edit_form(|form| form.field = step(&Field::ALL, form.field, false));
    })
    .with_keys_of(&[&play::UP])
    .in_bar("choose", 2)
    .only_in(Reach::FullScreen),
    &Command::new("next", &[Key::WheelDown], "the row below", |app, _| {
        app.edit_form(|form| form.field = step(&Field::ALL, form.field, true));
    })
    .with_keys_of(&[&play::DOWN])
    .in_bar("choose", 2)
    .only_in(Reach::FullScreen),
    &Command::new("nextrow", &[Key::Tab], "the row below", |app, _| {
        app.edit_form(|form| form.field = step(&Field::ALL, form.field, true));
    })
    .only_in(Reach::FullScreen),
    &LESS,
    &MORE,
    &CHOOSE,
    &for_line_mode(Command::new("size", &[], "cells along a side, 3 to 8", |app, size| {
        app.fill_in(Field::Size, size);
    })),
    &for_line_mode(Command::new(
        "target",
        &[],
        "the tile that wins; 0 for endless",
        |app, tile| app.fill_in(Field::Target, tile),
    )),
    &for_line_mode(Command::new("spawn", &[], "the smaller new tile, 2 or 1", |app, tile| {
        app.fill_in(Field::Spawn, tile);
    })),
    &for_line_mode(Command::new("seed", &[], "the seed that fixes the tiles", |app, seed| {
        app.fill_in(Field::Seed, seed);
    })),
    &Command::new("daily", &[], "today's game, or that of N days ago", |app, days| {
        match days.unwrap_or(0).try_into().ok().filter(|&days| days <= OLDEST_DAILY) {
            Some(days) => app.open(Request::Daily(Day::Ago(days))),
            None => app.notices.remark(format!("That goes back {OLDEST_DAILY} days at most")),
        }
    })
    .with_number(Number::Optional)
    .only_in(Reach::LineMode),
    &Command::new("start", &[Key::Enter], "start the game", |app, _| {
        if let Some(Modal::NewGame(form)) = app.modal.take() {
            app.open(form.request());
        }
    })
    .in_bar("start", 0),
    &modal::CANCEL,
];

impl App {
    fn edit_form(&mut self, edit: impl FnOnce(&mut NewGame)) {
        if let Some(Modal::NewGame(form)) = &mut self.modal {
            edit(form);
        }
    }

    fn fill_in(&mut self, field: Field, number: Option<u64>) {
        if let (Some(Modal::NewGame(form)), Some(number)) = (&mut self.modal, number)
            && form.fill_in(field, number).is_none()
        {
            self.notices.remark(format!("{number} is not allowed there"));
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Size,
    Target,
    Spawn,
    Seed,
    Daily,
}

impl Field {
    pub(crate) const ALL: [Self; 5] =
        [Self::Size, Self::Target, Self::Spawn, Self::Seed, Self::Daily];
}

#[derive(Debug, PartialEq)]
pub(crate) struct NewGame {
    pub field: Field,
    pub rules: Rules,
    /// `None` for a fresh one.
    pub seed: Option<u32>,
    pub current_seed: u32,
    days_ago: u16,
}

impl NewGame {
    pub(crate) fn like(game: &Game) -> Self {
        Self {
            field: Field::Size,
            rules: *game.rules(),
            seed: None,
            current_seed: game.seed(),
            days_ago: 0,
        }
    }

    pub(crate) fn request(&self) -> Request {
        match self.seed {
            _ if self.field == Field::Daily => Request::Daily(Day::Ago(self.days_ago)),
            Some(seed) => Request::start(Game::new(self.rules, seed)),
            None => Request::Fresh(Some(self.rules)),
        }
    }

    pub(crate) fn label(&self, field: Field) -> &'static str {
        let daily = if self.days_ago == 0 { "Today's game" } else { "Daily" };
        ["Size", "Target", "Spawn", "Seed", daily][field as usize]
    }

    pub(crate) fn value(&self, field: Field) -> String {
        match field {
            Field::Size => format!("{0}×{0}", self.rules.size()),
            Field::Target => {
                self.rules.target().map_or("endless".into(), |tile| shortened(tile, 10))
            }
            Field::Spawn => self.rules.spawn().to_string(),
            Field::Seed => self.seed.map_or("fresh".into(), |seed| seed.to_string()),
            Field::Daily => match self.days_ago {
                0 => String::new(),
                1 => "yesterday".into(),
                days => format!("{days} days ago"),
            },
        }
    }

    pub(crate) fn type_key(&mut self, key: Key) -> bool {
        match (self.field, key.digit()) {
            (Field::Size, Some(size)) => self.set_size(size as usize),
            (Field::Seed, _) => return modal::type_number(&mut self.seed, key),
            _ => return false,
        }
        true
    }

    fn choose(&mut self, row: Option<u64>) {
        self.field =
            row.and_then(|row| Field::ALL.get(row as usize).copied()).unwrap_or(self.field);
    }

    /// `None` if the field cannot be that.
    fn fill_in(&mut self, field: Field, number: u64) -> Option<()> {
        let (size, target, spawn) = (self.rules.size(), self.rules.target(), self.rules.spawn());
        match field {
            Field::Size => {
                self.set_size(usize::try_from(number).ok().filter(|size| SIZES.contains(size))?);
            }
            Field::Target => {
                let target = Some(number).filter(|&tile| tile > 0);
                self.rules = Rules::new(size, target, spawn)
                    .ok()
                    .filter(|rules| number <= rules.largest_tile())?;
            }
            Field::Spawn => {
                self.set(size, target, Spawn::ALL.into_iter().find(|it| it.values()[0] == number)?);
            }
            Field::Seed => self.seed = Some(number.try_into().ok()?),
            Field::Daily => return None,
        }
        Some(())
    }

    fn change(&mut self, forward: bool) {
        let (size, target, spawn) = (self.rules.size(), self.rules.target(), self.rules.spawn());
        match self.field {
            Field::Size => self.set_size(step(&SIZES.collect::<Vec<_>>(), size, forward)),
            Field::Target => {
                let largest = self.rules.largest_tile().min(LARGEST_TARGET);
                let tiles =
                    (SMALLEST_TARGET.ilog2()..=largest.ilog2()).map(|power| Some(1 << power));
                self.set(
                    size,
                    step(&tiles.chain([None]).collect::<Vec<_>>(), target, forward),
                    spawn,
                );
            }
            Field::Spawn => self.set(size, target, step(&Spawn::ALL, spawn, forward)),
            Field::Seed => self.seed = self.seed.xor(Some(self.current_seed)),
            Field::Daily if forward => self.days_ago = self.days_ago.saturating_sub(1),
            Field::Daily => self.days_ago = (self.days_ago + 1).min(OLDEST_DAILY),
        }
    }

    /// A default target follows the size.
    fn set_size(&mut self, size: usize) {
        let is_default = self.rules.target() == Some(Rules::default_target(self.rules.size()));
        let target =
            if is_default { Some(Rules::default_target(size)) } else { self.rules.target() };
        self.set(size, target, self.rules.spawn());
    }

    /// Takes the rules if they are allowed, lowering a target that the board cannot reach.
    fn set(&mut self, size: usize, target: Option<u64>, spawn: Spawn) {
        let within_reach =
            |rules: Rules| Rules::new(size, target.min(Some(rules.largest_tile())), spawn);
        self.rules = Rules::new(size, target, spawn).and_then(within_reach).unwrap_or(self.rules);
    }
}

/// The next or the previous choice, round and round.
fn step<T: Copy + PartialEq>(choices: &[T], now: T, forward: bool) -> T {
    let at = choices.iter().position(|&choice| choice == now).unwrap_or(0);
    choices[(at + if forward { 1 } else { choices.len() - 1 }) % choices.len()]
}
