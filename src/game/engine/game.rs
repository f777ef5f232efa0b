//! A game: a seed and its moves, and the position that follows from them.

use super::{Board, BoardError, Direction, RecordError, RecordedTile, Rules, SplitMix64};
use crate::game::catalogue::t;

pub(crate) const MOVE_LIMIT: usize = 10_000_000;
/// With more recorded moves, the game file would be over its limit.
const RECORDED_LIMIT: usize = 1_800_000;
/// It is low enough that no score overflows, here or in a reader of JSON.
pub(crate) const LARGEST_START_SCORE: u64 = 1 << 52;
const LARGEST_START_TILE: u64 = 1 << 30;
/// A position is kept every so many moves, and an undo replays from the last one.
const CHECKPOINT_SPACING: usize = 128;

/// How a game stands after some move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub board: Board,
    pub score: u64,
}

/// A game with unlimited undo and redo. The seed fixes its tiles on every platform.
///
/// ```
/// use tty2048::{Direction, Game, Rules};
///
/// let mut game = Game::new(Rules::default(), 1);
/// for direction in [Direction::Left, Direction::Down, Direction::Right, Direction::Up] {
///     game.play(direction)?;
/// }
/// assert_eq!(game.board().rows(), [[0, 0, 2, 2], [0, 0, 0, 8], [0, 0, 0, 0], [4, 0, 0, 0]]);
/// assert_eq!(game.score(), 12);
/// assert!(game.undo());
/// assert_eq!(game.undone(), [Direction::Up]);
/// # Ok::<(), tty2048::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    seed: u32,
    start: Option<Board>,
    /// The moves played, then those undone.
    all_moves: Vec<Direction>,
    /// For the first moves of the game, or none of them. Only a game with a `start` has any.
    recorded: Vec<RecordedTile>,
    played: usize,
    now: Position,
    checkpoints: Vec<Position>,
}

/// Why a move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// No tile can slide that way.
    #[error("{}", t!("move-error-blocked"))]
    Blocked,
    /// The game has as many moves as a game file can hold.
    #[error("{}", t!("move-error-limit"))]
    Limit,
}

impl Game {
    /// A game that opens with two tiles.
    pub fn new(rules: Rules, seed: u32) -> Self {
        let mut board = Board::empty(rules.size());
        for draw in 0..2 {
            board.spawn(rules.spawn(), SplitMix64::nth(seed.into(), draw));
        }
        Self::opening_with(board, rules, seed)
    }

    /// A game that opens on a given board.
    ///
    /// # Errors
    /// When the board has another size than the rules, a tile above 2³⁰, or a tile smaller than
    /// those that the rules spawn.
    pub fn from_board(rules: Rules, seed: u32, board: Board) -> Result<Self, BoardError> {
        if board.size() != rules.size() {
            return Err(BoardError::SizeMismatch { board: board.size(), rules: rules.size() });
        }
        let value = board.largest_value();
        if value > LARGEST_START_TILE {
            return Err(BoardError::TooLarge { value, limit: LARGEST_START_TILE });
        }
        board.check_spawn(rules.spawn())?;
        Ok(Self { start: Some(board), ..Self::opening_with(board, rules, seed) })
    }

    fn opening_with(board: Board, rules: Rules, seed: u32) -> Self {
        let now = Position { board, score: 0 };
        Self {
            rules,
            seed,
            start: None,
            all_moves: Vec::new(),
            recorded: Vec::new(),
            played: 0,
            now,
            checkpoints: vec![now],
        }
    }

    /// The rules of this game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seed that fixes the new tiles.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The board given to [`Game::from_board`].
    pub fn start(&self) -> Option<&Board> {
        self.start.as_ref()
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// The sum of all tiles made by merging.
    pub fn score(&self) -> u64 {
        self.now.score
    }

    /// The moves that led to this board.
    pub fn moves(&self) -> &[Direction] {
        &self.all_moves[..self.played]
    }

    /// The moves that [`Game::redo`] would play, next first.
    pub fn undone(&self) -> &[Direction] {
        &self.all_moves[self.played..]
    }

    /// Whether the largest tile is at least the target.
    pub fn is_won(&self) -> bool {
        self.rules.is_won_by(self.board().largest_value())
    }

    /// Whether no move changes the board. A game can be both won and over.
    pub fn is_over(&self) -> bool {
        self.board().is_stuck()
    }

    /// Slides the tiles, adds a new one and discards the undone moves. Returns the points scored.
    /// In a game whose file records its tiles, the next undone move is redone instead.
    ///
    /// # Errors
    /// When the move changes nothing, or the game already has ten million moves.
    /// The game is then as it was.
    #[inline]
    pub fn play(&mut self, direction: Direction) -> Result<u64, MoveError> {
        if self.played >= MOVE_LIMIT {
            return Err(MoveError::Limit);
        }
        if self.played < self.recorded.len() {
            return self.play_within_record(direction);
        }
        let next = self.advance(&self.now, self.played, direction).ok_or(MoveError::Blocked)?;
        self.discard_undone();
        Ok(self.push(direction, next))
    }

    /// The recorded move gets the recorded tile and keeps the rest. Any other leaves the record.
    #[cold]
    fn play_within_record(&mut self, direction: Direction) -> Result<u64, MoveError> {
        let (_, points) = self.board().slide(direction).ok_or(MoveError::Blocked)?;
        if self.all_moves[self.played] == direction {
            self.redo();
            return Ok(points);
        }
        self.discard_undone();
        self.play(direction)
    }

    /// Whether the next move can have a recorded tile.
    pub(crate) fn is_recorded_so_far(&self) -> bool {
        self.start.is_some() && self.played <= self.recorded.len()
    }

    /// Plays a move with the tile that really came.
    pub(crate) fn record(
        &mut self,
        direction: Direction,
        tile: RecordedTile,
    ) -> Result<(), RecordError> {
        if !self.is_recorded_so_far() {
            return Err(RecordError::Seeded);
        }
        if self.played >= RECORDED_LIMIT {
            return Err(RecordError::Limit);
        }
        let (slid, points) =
            self.board().slide(direction).ok_or(RecordError::Blocked(direction))?;
        let next =
            Position { board: tile.put_on(slid, &self.rules)?, score: self.score() + points };
        self.discard_undone();
        self.recorded.push(tile);
        self.push(direction, next);
        Ok(())
    }

    pub(crate) fn recorded(&self) -> &[RecordedTile] {
        &self.recorded
    }

    /// For a game that has a `start` and no move yet.
    pub(crate) fn with_start_score(self, score: u64) -> Self {
        debug_assert!(self.start.is_some() && self.is_unplayed() && score <= LARGEST_START_SCORE);
        let now = Position { score, ..self.now };
        Self { now, checkpoints: vec![now], ..self }
    }

    /// For a game that has a `start` and no move yet.
    pub(crate) fn with_seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    pub(crate) fn start_score(&self) -> u64 {
        self.checkpoints[0].score
    }

    /// Returns the points scored.
    #[inline]
    fn push(&mut self, direction: Direction, next: Position) -> u64 {
        let points = next.score - self.now.score;
        self.now = next;
        self.all_moves.push(direction);
        self.played += 1;
        if self.played.is_multiple_of(CHECKPOINT_SPACING) {
            self.checkpoints.push(next);
        }
        points
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.played > 0 && self.seek(self.played - 1)
    }

    /// Plays the next undone move again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.seek(self.played + 1)
    }

    /// The moves played, then those undone.
    pub(crate) fn all_moves(&self) -> &[Direction] {
        &self.all_moves
    }

    pub(crate) fn is_unplayed(&self) -> bool {
        self.all_moves.is_empty()
    }

    /// Undoes or redoes until `count` moves are played, and says whether anything changed.
    pub(crate) fn seek(&mut self, count: usize) -> bool {
        let count = count.min(self.all_moves.len());
        self.now = self.position_after(count);
        std::mem::replace(&mut self.played, count) != count
    }

    #[inline]
    pub(crate) fn discard_undone(&mut self) {
        self.all_moves.truncate(self.played);
        self.recorded.truncate(self.played);
        self.checkpoints.truncate(self.played / CHECKPOINT_SPACING + 1);
    }

    /// The position after the first `count` moves of the game.
    pub(crate) fn position_after(&self, count: usize) -> Position {
        let count = count.min(self.all_moves.len());
        let checkpoint = count / CHECKPOINT_SPACING;
        (checkpoint * CHECKPOINT_SPACING..count)
            .fold(self.checkpoints[checkpoint], |now, at| self.replay(&now, at))
    }

    /// Each move played from `first` on, between the board before it and the board after.
    pub(crate) fn steps_from(
        &self,
        first: usize,
    ) -> impl Iterator<Item = (Board, Direction, Board)> {
        (first..self.played).scan(self.position_after(first), |now, at| {
            let before = std::mem::replace(now, self.replay(now, at));
            Some((before.board, self.all_moves[at], now.board))
        })
    }

    /// All that fixes a game but its moves.
    pub(crate) fn opening(&self) -> impl PartialEq + use<> {
        (self.rules, self.seed, self.start, self.start_score())
    }

    /// The same game before its first move.
    pub(crate) fn restarted(&self) -> Self {
        let mut game = self.clone();
        game.seek(0);
        game.discard_undone();
        game
    }

    /// For how many moves two games go the same way, with the same tiles.
    pub(crate) fn moves_shared_with(&self, other: &Self) -> usize {
        let step = |game: &Self, at: usize| (game.all_moves[at], game.recorded.get(at).copied());
        let most =
            if self.opening() == other.opening() { self.played.min(other.played) } else { 0 };
        (0..most).take_while(|&at| step(self, at) == step(other, at)).count()
    }

    /// The position after a move of the game, from the one before it.
    #[expect(clippy::expect_used, reason = "a move enters the game only by being played")]
    fn replay(&self, before: &Position, index: usize) -> Position {
        self.advance(before, index, self.all_moves[index]).expect("a move of the game is legal")
    }

    #[inline]
    fn advance(&self, from: &Position, index: usize, direction: Direction) -> Option<Position> {
        let (mut board, points) = from.board.slide(direction)?;
        if let Some(tile) = self.recorded.get(index) {
            board.fill(tile.cell(), self.rules.spawn().tile(tile.is_large));
        } else {
            let opening_draws = if self.start.is_some() { 0 } else { 2 };
            board.spawn(
                self.rules.spawn(),
                SplitMix64::nth(self.seed.into(), index as u64 + opening_draws),
            );
        }
        Some(Position { board, score: from.score + points })
    }
}
