//! Files without an `origin`: those of releases up to 1.2, and those that other programs write.
//! Only their moves can show whose copy they are.

use super::Summary;
use crate::game::engine::Kind;

/// For each of the files on one seed, the first file before it whose early state it is, if any.
/// The files come furthest first.
pub(super) fn find_continuations(games: &[Summary]) -> Vec<Option<usize>> {
    if games.iter().all(|game| game.identity.origin.is_some()) {
        return vec![None; games.len()];
    }
    // In this order, all files that begin with some moves stand together.
    let moves = |at: &usize| &games[*at].identity.moves;
    let mut sorted: Vec<usize> = (0..games.len()).collect();
    sorted.sort_by_key(moves);
    let continuation = |at: usize| {
        let rest = &sorted[sorted.partition_point(|other| moves(other) < moves(&at))..];
        let longer = &rest[..rest.partition_point(|other| moves(other).starts_with(moves(&at)))];
        longer.iter().fold(None, |first, &other| {
            let is_earlier = other < first.unwrap_or(at);
            if is_earlier && is_early_state(&games[at], &games[other]) {
                Some(other)
            } else {
                first
            }
        })
    };
    (0..games.len()).map(continuation).collect()
}

/// Whether a file whose moves begin another's is a copy of it, and was not begun apart.
fn is_early_state(shorter: &Summary, longer: &Summary) -> bool {
    // A file with no time of play has only moves, which may go on from any first try at its seed.
    let may_share = |named: &Summary, unnamed: &Summary| {
        unnamed.identity.played.is_none() && named.began_unassisted && !named.identity.is_branch
    };
    let origins_agree = match (&shorter.identity.origin, &longer.identity.origin) {
        (Some(_), Some(_)) => false,
        (Some(_), None) => may_share(shorter, longer),
        (None, Some(_)) => may_share(longer, shorter),
        (None, None) => true,
    };
    let (early, late) = (shorter.identity.played, longer.identity.played);
    let is_a_new_try = !shorter.began_unassisted && !shorter.is_countable && early > late;
    let is_another_branch = longer.kind == Kind::Branch && (early.is_none() || early != late);
    origins_agree
        && shorter.opening() == longer.opening()
        && longer.identity.starts_with(&shorter.identity)
        && shorter.kind == longer.kind
        && !(shorter.unplayed || is_a_new_try || is_another_branch)
}

/// Whether a file from outside that has no origin is a part of a stored game, or goes on from it.
pub(super) fn matches_by_moves(new: &Summary, stored: &Summary) -> bool {
    let (own, other) = (&new.identity, &stored.identity);
    let is_a_part = other.starts_with(own) && (!new.unplayed || stored.unplayed);
    let goes_on = own.starts_with(other) && !stored.unplayed && own.is_branch == other.is_branch;
    is_a_part || goes_on
}
