//! A bot on the `Player` trait: `cargo run --example bot > bot.json`, then `tty2048 replay bot.json`.

use tty2048::{Board, Direction, Game, GameFile, Player, Rules};

/// Plays the move that leaves the most empty cells.
struct Tidy;

impl Player for Tidy {
    fn choose(&mut self, board: &Board, _rules: &Rules) -> Option<Direction> {
        board
            .legal_moves()
            .max_by_key(|&way| board.slide(way).map(|(after, _)| after.empty_count()))
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Rules::default(), 1);
    while let Some(direction) = Tidy.choose(game.board(), game.rules()) {
        game.play(direction)?;
    }
    // As a guest, it leaves the records alone if the player loads it.
    print!("{}", GameFile::guest(game).to_json()?);
    Ok(())
}
