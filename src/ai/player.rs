//! What every computer player does.

use crate::game::engine::{Board, Direction, Game, Rules};

/// Something that chooses moves. It sees the board and the rules, never the tiles to come.
///
/// ```
/// use tty2048::{Board, Direction, Game, Player, Rules};
///
/// struct FirstLegal;
///
/// impl Player for FirstLegal {
///     fn choose(&mut self, board: &Board, _rules: &Rules) -> Option<Direction> {
///         board.legal_moves().next()
///     }
/// }
///
/// let mut game = Game::new(Rules::default(), 1);
/// while let Some(direction) = FirstLegal.choose(game.board(), game.rules()) {
///     game.play(direction)?;
/// }
/// assert!(game.is_over());
/// # Ok::<(), tty2048::MoveError>(())
/// ```
pub trait Player {
    /// A move that changes the board, or `None` when there is none.
    fn choose(&mut self, board: &Board, rules: &Rules) -> Option<Direction>;
}

/// Lets a player play on until the game can go no further, or `is_enough`.
pub fn play_out(game: &mut Game, player: &mut dyn Player, is_enough: impl Fn(&Game) -> bool) {
    while !is_enough(game) {
        if player.choose(game.board(), game.rules()).is_none_or(|way| game.play(way).is_err()) {
            break;
        }
    }
}

/// What each move is worth on one board; a move that changes nothing has no value.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MoveValues([Option<f64>; 4]);

impl MoveValues {
    pub fn from_fn(value: impl FnMut(Direction) -> Option<f64>) -> Self {
        Self(Direction::ALL.map(value))
    }

    pub fn map(&self, change: impl Fn(f64) -> f64) -> Self {
        Self(self.0.map(|value| value.map(&change)))
    }

    pub fn get(&self, direction: Direction) -> Option<f64> {
        self.0[direction.index()]
    }

    pub fn legal(&self) -> impl Iterator<Item = (Direction, f64)> {
        Direction::ALL.into_iter().filter_map(|direction| Some((direction, self.get(direction)?)))
    }

    /// The move worth most, and its value. A tie goes to the first of [`Direction::ALL`].
    pub fn top(&self) -> Option<(Direction, f64)> {
        self.legal().reduce(|best, next| if next.1 > best.1 { next } else { best })
    }

    pub fn best(&self) -> Option<Direction> {
        self.top().map(|(direction, _)| direction)
    }
}
