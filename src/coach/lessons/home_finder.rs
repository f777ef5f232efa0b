//! Follows a game to find the player's home. The home stays until their play clearly shows another.

use super::home::{CORNERS, ordered_bits};
use super::{FIRST_STRICT_RANK, Home};
use crate::ai::Bitboard;
use crate::game::engine::{Board, Direction, Game, Spawn};

/// What it takes to change the home.
struct Evidence {
    /// For so many more moves than not, the largest tile has stood in one other corner, and never at home.
    moves: u8,
    /// The key to avoid has been pressed so much more than twice as often as that of the other wall,
    /// which also has the larger tiles.
    presses: u32,
}

/// While the tiles are small, the player's own corner is yet to be found.
const AT_FIRST: Evidence = Evidence { moves: 6, presses: 2 };
const LATER: Evidence = Evidence { moves: 25, presses: 3 };

/// The home so far, and the evidence for others.
#[derive(Clone, Debug, Default)]
pub struct HomeFinder {
    /// `None` before the first move.
    home: Option<Home>,
    /// For each of [`CORNERS`], how near it is to becoming the home's.
    leads: [u8; 4],
    /// For each corner and key, how often the player chose that key and kept the largest tile there.
    presses: [[u32; 4]; 4],
    /// How many moves of a game it has followed, and the board that they led to.
    followed: Option<(usize, Board)>,
}

impl HomeFinder {
    /// The home before a move of a game, counted from 0. Moves that it has followed are not read again.
    pub(crate) fn follow(&mut self, game: &Game, index: usize) -> Home {
        let is_on_the_way = |&(moves, board): &(usize, Board)| {
            moves <= index && game.position_after(moves).board == board
        };
        if !self.followed.as_ref().is_some_and(is_on_the_way) {
            *self = Self::default();
        }
        let first = self.followed.map_or(0, |(moves, _)| moves);
        let spawn = game.rules().spawn();
        for (board, way, _) in game.steps_from(first).take(index - first) {
            self.note_on(&board, spawn, way);
        }
        let board = game.position_after(index).board;
        self.followed = Some((index, board));
        self.home_on(&board, spawn)
    }

    /// The home for the next move, which is on this board.
    pub fn home(&self, board: Bitboard) -> Home {
        self.home.unwrap_or_else(|| Home::of_bits(board))
    }

    pub(crate) fn home_on(&self, board: &Board, spawn: Spawn) -> Home {
        self.home.unwrap_or_else(|| Home::of_board(board, spawn))
    }

    pub(crate) fn note_on(&mut self, board: &Board, spawn: Spawn, played: Direction) {
        if let Some(bits) = ordered_bits(board, spawn) {
            self.note(bits, played);
        }
    }

    pub fn note(&mut self, board: Bitboard, played: Direction) {
        let mut home = self.home(board);
        let slides = board.slides();
        let Some(after) = slides[played.index()] else { return };
        let needed = if after.top_rank() < FIRST_STRICT_RANK { AT_FIRST } else { LATER };
        let is_at_home = home.holds_the_largest(after);
        let is_a_choice = slides.iter().flatten().count() > 1;
        for (at, (wall, along)) in CORNERS.into_iter().enumerate() {
            let other = Home::toward(wall, along);
            let is_there = other.holds_the_largest(after);
            let presses = &mut self.presses[at];
            presses[played.index()] +=
                u32::from(is_a_choice && is_there && other.holds_the_largest(board));
            self.leads[at] = match (is_at_home, is_there) {
                (true, _) => 0,
                (false, true) => self.leads[at].saturating_add(1),
                (false, false) => self.leads[at].saturating_sub(1),
            };
            let count = |home: Home| presses[home.fourth_key().index()];
            let is_new = self.leads[at] >= needed.moves;
            if is_new {
                home = other.along_the_heavier_wall(after);
            }
            let margin = if is_new { 1 } else { needed.presses };
            let turned = home.along_the_other_wall();
            let is_pressed = count(home) >= 2 * count(turned) + margin;
            if home.corner() == other.corner()
                && is_pressed
                && (is_new || home.along_the_heavier_wall(after) == turned)
            {
                home = turned;
            }
        }
        self.home = Some(home);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{LessonCheck, Lessons};
    use crate::game::engine::Direction::{Down, Left, Right, Up};
    use crate::game::engine::Rules;

    /// Plays on by the lessons of a home, and returns the home that is found before each move.
    fn play(game: &mut Game, home: Home, moves: usize) -> Vec<Home> {
        let mut finder = HomeFinder::default();
        let step = |_| {
            let found = finder.follow(game, game.moves().len());
            let way =
                LessonCheck::on(game.board(), game.rules(), home, Lessons::ALL).kept().next()?;
            game.play(way).ok().map(|_| found)
        };
        (0..moves).map_while(step).collect()
    }

    #[test]
    fn each_home_is_found_early_and_then_stays() {
        for (wall, along) in [(Down, Left), (Up, Right), (Left, Down), (Right, Up), (Left, Up)] {
            let home = Home::toward(wall, along);
            for seed in 0..10 {
                let mut homes = play(&mut Game::new(Rules::default(), seed), home, 250);
                assert_eq!(homes[40].corner(), home.corner(), "{home:?}, seed {seed}");
                homes.dedup();
                // The corner shows first, and the row once the third key has been needed.
                let most = if home == Home::BOTTOM_LEFT { 1 } else { 3 };
                assert!(homes.len() <= most && homes.ends_with(&[home]), "{homes:?}, seed {seed}");
            }
        }
    }

    #[test]
    fn a_player_who_clearly_changes_corners_changes_home_once() {
        let mut game = Game::new(Rules::default(), 3);
        play(&mut game, Home::BOTTOM_LEFT, 60);
        let other = Home::toward(Down, Right);
        let mut homes = play(&mut game, other, 120);
        assert_eq!(homes[20], Home::BOTTOM_LEFT);
        homes.dedup();
        assert_eq!(homes, [Home::BOTTOM_LEFT, other]);
    }

    #[test]
    fn the_home_is_the_same_after_an_undo_or_another_game() {
        let mut games = [1, 2].map(|seed| Game::new(Rules::default(), seed));
        let homes = play(&mut games[0], Home::toward(Right, Up), 150);
        play(&mut games[1], Home::toward(Up, Left), 150);
        let mut finder = HomeFinder::default();
        for index in [140, 3, 90, 0, 149] {
            assert_eq!(finder.follow(&games[0], index), homes[index]);
            finder.follow(&games[1], index / 2);
        }
    }
}
