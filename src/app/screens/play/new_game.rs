//! The new-game dialog.

use ratatui::layout::Rect;

use super::commands::Cmd;
use super::modal::CANCEL;
use super::rows::{self, LESS, MORE};
use super::{Dialog, Play};
use crate::app::kit::action::Frontend::{FullScreen, LineMode};
use crate::app::kit::command::Commands;
use crate::app::kit::typing::type_number;
use crate::app::kit::{Context, Destination};
use crate::app::widgets::Page;
use crate::app::widgets::form::{self, Form, FormRow};
use crate::app::widgets::modal::DrawnModal;
use crate::game::catalogue::{message, spawn_name, t};
use crate::game::engine::{Game, Rules, SIZES, SMALLEST_TARGET, Spawn};
use crate::game::session::{Day, Request};
use crate::game::text::shortened;
use crate::store::config::Key;

/// Larger targets are for `--target`; stepping through them here would take too long.
const LARGEST_TARGET: u64 = 1 << 20;
/// In days. Older ones are for `--daily`.
const OLDEST_DAILY: u16 = 365;

static CHOOSE: Cmd =
    Cmd::numbered("choose", &[], message!("does-choose-row"), |play: &mut Play, _, row| {
        play.form().into_iter().for_each(|form| form.choose(row));
    })
    .only_in(FullScreen);
pub(super) static COMMANDS: Commands<Play> = &[
    &rows::PREVIOUS,
    &rows::NEXT,
    &Cmd::new("nextrow", &[Key::Tab], message!("does-row-below"), |play, cx| {
        rows::select(play, cx, true);
    })
    .only_in(FullScreen),
    &LESS,
    &MORE,
    &CHOOSE,
    &Cmd::numbered("size", &[], message!("does-cells-along-side"), |play, cx, size| {
        play.fill_in(cx, Field::Size, size);
    })
    .only_in(LineMode),
    &Cmd::numbered("target", &[], message!("does-tile-that-wins"), |play, cx, tile| {
        play.fill_in(cx, Field::Target, tile);
    })
    .only_in(LineMode),
    &Cmd::numbered("spawn", &[], message!("does-smaller-new-tile"), |play, cx, tile| {
        play.fill_in(cx, Field::Spawn, tile);
    })
    .only_in(LineMode),
    &Cmd::numbered("seed", &[], message!("does-seed-that-fixes-tiles"), |play, cx, seed| {
        play.fill_in(cx, Field::Seed, seed);
    })
    .only_in(LineMode),
    &Cmd::numbered("daily", &[], message!("does-todays-game"), Play::open_daily)
        .with_optional_number()
        .only_in(LineMode),
    &Cmd::new("start", &[Key::Enter], message!("does-start-game"), Play::start_from_form)
        .in_bar(message!("button-start"), 0),
    &CANCEL,
];

impl Play {
    pub(super) fn form(&mut self) -> Option<&mut NewGame> {
        if let Some(Dialog::NewGame(form)) = &mut self.modal { Some(form) } else { None }
    }

    fn fill_in(&mut self, cx: &mut Context, field: Field, number: Option<u64>) {
        if let Some((form, number)) = self.form().zip(number)
            && form.fill_in(field, number).is_none()
        {
            cx.set_status(t!("not-allowed", number = number.to_string()));
        }
    }

    fn open_daily(&mut self, cx: &mut Context, days: Option<u64>) {
        match days.unwrap_or(0).try_into().ok().filter(|&days| days <= OLDEST_DAILY) {
            Some(days) => self.open_game(cx, Request::Daily(Day::Ago(days))),
            None => cx.set_status(t!("daily-too-old", count = OLDEST_DAILY)),
        }
    }

    fn start_from_form(&mut self, cx: &mut Context) {
        if let Some(request) = self.form().map(|form| form.request()) {
            self.open_game(cx, request);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Size,
    Target,
    Spawn,
    Seed,
    Daily,
}

impl Field {
    const ALL: [Self; 5] = [Self::Size, Self::Target, Self::Spawn, Self::Seed, Self::Daily];
}

/// The values in the new-game dialog, and the row that is selected.
#[derive(Debug, PartialEq)]
pub(super) struct NewGame {
    field: Field,
    rules: Rules,
    typed_seed: Option<u32>,
    current_seed: u32,
    /// Whether the seed of the game in play is chosen, in place of the typed one or a fresh one.
    keeps_seed: bool,
}

impl NewGame {
    pub(super) fn like(game: &Game) -> Self {
        Self {
            field: Field::Size,
            rules: *game.rules(),
            typed_seed: None,
            current_seed: game.seed(),
            keeps_seed: false,
        }
    }

    /// `None` for a fresh one.
    fn seed(&self) -> Option<u32> {
        if self.keeps_seed { Some(self.current_seed) } else { self.typed_seed }
    }

    fn request(&self) -> Request {
        match self.seed() {
            _ if self.field == Field::Daily => Request::Daily(Day::Ago(0)),
            Some(seed) => Request::start(Game::new(self.rules, seed)),
            None => Request::Fresh(Some(self.rules)),
        }
    }

    /// What the selected row is for.
    pub(super) fn meaning(&self) -> String {
        match self.field {
            Field::Size => t!("meaning-size"),
            Field::Target => t!("meaning-goal"),
            Field::Spawn => t!("meaning-new-tiles"),
            Field::Seed => t!("meaning-seed"),
            Field::Daily => t!("meaning-daily"),
        }
    }

    fn row(&self, field: Field) -> FormRow {
        let (label, value) = match field {
            Field::Size => (t!("label-size"), format!("{0}×{0}", self.rules.size())),
            Field::Target => {
                let tile = self.rules.target().map(|tile| shortened(tile, 10));
                (t!("label-goal"), tile.unwrap_or_else(|| t!("endless")))
            }
            Field::Spawn => (t!("label-new-tiles"), spawn_name(self.rules.spawn())),
            Field::Seed => {
                (t!("label-seed"), self.seed().map_or_else(|| t!("random"), |it| it.to_string()))
            }
            Field::Daily => (t!("label-daily-game"), t!("today")),
        };
        FormRow { label, value, on_click: CHOOSE.call_with(field as usize) }
    }

    pub(super) fn draw(&self, focus: Rect, page: &mut Page) -> DrawnModal {
        let (rows, arrows) =
            (Field::ALL.map(|it| self.row(it)).into(), Some([LESS.call(), MORE.call()]));
        Form { title: t!("menu-new"), rows, selected: self.field as usize, arrows }
            .draw(focus, page)
    }

    pub(super) fn type_key(&mut self, key: Key) -> bool {
        match (self.field, key.digit()) {
            (Field::Size, Some(size)) => self.set_size(size as usize),
            (Field::Seed, _) if type_number(&mut self.typed_seed, key) => self.keeps_seed = false,
            _ => return false,
        }
        true
    }

    pub(super) fn in_words(&self) -> String {
        let [size, goal, tiles, seed, _] = Field::ALL.map(|field| self.row(field).value);
        t!("spoken-new-game", size = size, goal = goal, tiles = tiles, seed = seed)
    }

    fn choose(&mut self, row: Option<u64>) {
        self.field =
            row.and_then(|row| Field::ALL.get(row as usize).copied()).unwrap_or(self.field);
    }

    /// `None` if the field cannot be that.
    fn fill_in(&mut self, field: Field, number: u64) -> Option<()> {
        let size = self.rules.size();
        let target = self.rules.target();
        let spawn = self.rules.spawn();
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
            Field::Seed => self.typed_seed = Some(number.try_into().ok()?),
            Field::Daily => return None,
        }
        Some(())
    }

    pub(super) fn select(&mut self, forward: bool) {
        self.field = step(&Field::ALL, self.field, forward);
    }

    pub(super) fn change(&mut self, cx: &mut Context, forward: bool) {
        let size = self.rules.size();
        let target = self.rules.target();
        let spawn = self.rules.spawn();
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
            Field::Seed => self.keeps_seed ^= true,
            // Other days than today are in the calendar.
            Field::Daily => cx.open(Destination::Calendar((!forward).into())),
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
    choices[form::step(at, choices.len(), forward)]
}
