//! What a challenge holds: a few numbers, and then two bits for each move.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ChallengeError;
use crate::game::engine::{
    AutoplayRanges, Direction, Game, GameFile, MOVE_LIMIT, Milestone, Rules, Spawn, Split,
};
use crate::game::session::counting::{self, split_tiles};

const SIZE: u8 = 0xf;
const ONE_TWO: u8 = 1 << 4;
const ASSISTED: u8 = 1 << 5;
const BRANCH: u8 = 1 << 6;

/// Postcard writes these in order. Version 1 has no others.
#[derive(Deserialize, Serialize)]
struct Fields {
    flags: u8,
    /// Its power of two, or 0 in endless play.
    target: u8,
    seed: u32,
    moves: u32,
    seconds: u64,
    undos: u64,
    hints: u64,
    /// From the computer's first move to its last.
    autoplay: Option<[u32; 2]>,
    /// The seconds to each tile from 512 up, where they are known.
    splits: Vec<Option<u64>>,
}

pub(super) fn pack(file: &GameFile) -> Option<Vec<u8>> {
    let (game, rules) = (file.game(), file.game().rules());
    let flag = |bit: u8, is_set: bool| if is_set { bit } else { 0 };
    let mut runs = file.autoplay.clone();
    runs.cut(game.moves().len());
    let runs = runs.pairs();
    let made = split_tiles().take_while(|&tile| tile <= game.board().largest_value());
    let fields = Fields {
        flags: rules.size() as u8
            | flag(ONE_TWO, rules.spawn() == Spawn::OneTwo)
            | flag(ASSISTED, counting::has_had_help(file))
            | flag(BRANCH, counting::is_branch(file)),
        target: rules.target().map_or(0, |tile| tile.ilog2() as u8),
        seed: game.seed(),
        moves: game.moves().len() as u32,
        seconds: file.time.as_secs(),
        undos: file.undos,
        hints: file.hints,
        autoplay: runs
            .first()
            .zip(runs.last())
            .map(|(first, last)| [first[0] as u32, last[1] as u32]),
        splits: made.map(|tile| Some(file.splits.get(&tile)?.seconds)).collect(),
    };
    let mut bytes = postcard::to_allocvec(&fields).ok()?;
    let byte = |moves: &[Direction]| moves.iter().rfold(0, |bits, &way| bits << 2 | way as u8);
    bytes.extend(game.moves().chunks(4).map(byte));
    Some(bytes)
}

/// The game is a guest's, whoever sent it.
pub(super) fn unpack(bytes: &[u8]) -> Result<GameFile, ChallengeError> {
    use ChallengeError::Impossible;
    let (fields, moves) = postcard::take_from_bytes::<Fields>(bytes).map_err(|_| Impossible)?;
    let count = fields.moves as usize;
    if count > MOVE_LIMIT {
        return Err(ChallengeError::TooLong);
    }
    if moves.len() != count.div_ceil(4) {
        return Err(Impossible);
    }
    let mut file = GameFile::guest(Game::new(rules(&fields).ok_or(Impossible)?, fields.seed));
    let mut splits = split_tiles().zip(&fields.splits).peekable();
    for at in 0..count {
        let way = Direction::ALL[usize::from(moves[at / 4] >> (2 * (at % 4)) & 3)];
        let points = file.game.play(way).map_err(|_| Impossible)?;
        let is_made =
            |&(tile, _): &(u64, _)| points >= tile && file.game.board().largest_value() >= tile;
        if let Some((tile, &Some(seconds))) = splits.next_if(is_made) {
            file.splits.insert(tile, Split { seconds, moves: at as u64 + 1 });
        }
    }
    let runs = fields.autoplay.map(|run| run.map(|at| at as usize));
    file.autoplay =
        AutoplayRanges::from_pairs(runs.into_iter().collect(), count).map_err(|_| Impossible)?;
    // A game file keeps its time as a number that must fit a `Duration` again.
    file.time = Duration::from_secs(fields.seconds.min(1 << 52));
    (file.undos, file.hints) = (fields.undos, fields.hints);
    file.first_help = (fields.flags & ASSISTED != 0).then(Milestone::default);
    file.is_guests_branch = fields.flags & BRANCH != 0;
    Ok(file)
}

fn rules(fields: &Fields) -> Option<Rules> {
    let target =
        if fields.target == 0 { None } else { Some(1_u64.checked_shl(fields.target.into())?) };
    let spawn = if fields.flags & ONE_TWO == 0 { Spawn::TwoFour } else { Spawn::OneTwo };
    Rules::new((fields.flags & SIZE).into(), target, spawn).ok()
}
