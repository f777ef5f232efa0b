//! The new-game dialog.

use crate::config::{Action, Key};
use crate::engine::{Direction, Game, Rules, SIZES, SMALLEST_TARGET, Spawn};
use crate::session::Request;

/// Larger targets are for `--target`; stepping through them here would take too long.
const LARGEST_TARGET: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Size,
    Target,
    Spawn,
    Seed,
    Daily,
}

impl Field {
    pub const ALL: [Self; 5] = [Self::Size, Self::Target, Self::Spawn, Self::Seed, Self::Daily];
}

#[derive(Debug, PartialEq)]
pub struct NewGame {
    pub field: Field,
    pub rules: Rules,
    /// `None` for a fresh one.
    pub seed: Option<u32>,
    pub current_seed: u32,
}

impl NewGame {
    pub(super) fn like(game: &Game) -> Self {
        Self { field: Field::Size, rules: *game.rules(), seed: None, current_seed: game.seed() }
    }

    pub(super) fn request(&self) -> Request {
        match self.seed {
            _ if self.field == Field::Daily => Request::Daily,
            Some(seed) => Request::start(Game::new(self.rules, seed)),
            None => Request::Fresh(Some(self.rules)),
        }
    }

    pub(super) fn press(&mut self, key: Key, action: Option<Action>) {
        let digit = if let Key::Char(letter) = key { letter.to_digit(10) } else { None };
        match (self.field, digit, key, action) {
            (Field::Size, Some(size), ..) => self.set_size(size as usize),
            (Field::Seed, Some(digit), ..) => {
                let longer =
                    self.seed.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit));
                self.seed = longer.or(self.seed);
            }
            (Field::Seed, _, Key::Backspace | Key::Delete, _) => {
                self.seed = self.seed.filter(|&seed| seed > 9).map(|seed| seed / 10);
            }
            (_, _, Key::Tab, _) | (.., Some(Action::Move(Direction::Down))) => {
                self.field = step(&Field::ALL, self.field, true);
            }
            (.., Some(Action::Move(Direction::Up))) => {
                self.field = step(&Field::ALL, self.field, false)
            }
            (.., Some(Action::Move(side))) => self.change(side == Direction::Right),
            _ => {}
        }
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
            Field::Daily => {}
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
