//! The rules for what counts toward Best, the unassisted records and the statistics. They stand only here.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{TimeZone, offset};

use super::{Owner, Record};
use crate::game::engine::{GameFile, Kind, Metadata, Milestone, Rules};

/// Splits are kept from this tile up.
pub(crate) const FIRST_SPLIT: u64 = 512;

/// The tiles that can have a split, the smallest first.
pub(crate) fn split_tiles() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(FIRST_SPLIT), |tile| tile.checked_mul(2))
}

/// Whether any part of the game can count toward Best.
fn is_eligible(file: &GameFile) -> bool {
    file.kind != Kind::Guest && file.game.start().is_none()
}

/// The player's own game on a seed, and no branch.
pub(crate) fn is_original(file: &GameFile) -> bool {
    is_eligible(file) && file.kind == Kind::Own
}

/// Whether the score as it stands counts toward Best.
pub(crate) fn scores(file: &GameFile) -> bool {
    is_eligible(file) && !file.has_autoplay()
}

/// Whether the statistics count it as a game.
pub(crate) fn is_in_statistics(file: &GameFile) -> bool {
    is_original(file) && !file.has_autoplay() && (file.game.is_won() || file.game.is_over())
}

/// Whether its mistakes are the player's to practise.
pub(crate) fn is_own_play(file: &GameFile) -> bool {
    file.kind != Kind::Guest && !file.game.is_unplayed()
}

/// Unlike a loaded game, or a second try at a seed.
pub(crate) fn began_unassisted(file: &GameFile) -> bool {
    file.first_help.is_none_or(|milestone| milestone.tile > 0)
}

/// Release 1.0 did not note the first help, so its counts are asked too.
pub(crate) fn has_had_help(file: &GameFile) -> bool {
    (file.first_help, file.undos, file.hints) != (None, 0, 0)
        || file.autoplay.first_move().is_some()
        || !file.game.undone().is_empty()
}

pub(crate) fn is_unassisted(file: &GameFile) -> bool {
    is_original(file) && !has_had_help(file)
}

/// How far the game came without help.
pub(crate) fn unassisted_part(file: &GameFile) -> Milestone {
    if is_unassisted(file) {
        return Milestone { score: file.game.score(), tile: file.game.board().largest_value() };
    }
    file.first_help.filter(|_| is_original(file)).unwrap_or_default()
}

/// The most that the game has given toward Best.
pub(crate) fn peak(file: &GameFile) -> u64 {
    let standing = match file.autoplay.first_move() {
        _ if !is_eligible(file) => return 0,
        Some(first) if file.has_autoplay() => file.game.position_after(first).score,
        _ => file.game.score(),
    };
    file.peak.max(standing)
}

/// What the game has given toward the records.
pub(crate) fn record(file: &GameFile) -> Record {
    let unassisted = unassisted_part(file);
    let splits = file.splits.range(..=unassisted.tile).map(|(&tile, &split)| (tile, split));
    Record { best: peak(file), unassisted_best: unassisted.score, fastest: splits.collect() }
}

/// There is no daily game before this day.
pub(crate) const FIRST_DAY: Date = jiff::civil::date(2000, 1, 1);

/// The latest day that has begun anywhere on Earth.
pub(crate) fn latest_day(time: Timestamp) -> Date {
    TimeZone::fixed(offset(14)).to_datetime(time).date()
}

/// The day whose game this is: one of this century that had begun when it was played.
pub(crate) fn daily_date(file: &GameFile) -> Option<Date> {
    let seed = file.game.seed();
    let year = i16::try_from(seed / 10_000).ok().filter(|year| (2000..2100).contains(year))?;
    let date = Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()?;
    let had_begun = file.metadata.played.is_some_and(|played| date <= latest_day(played));
    (had_begun && is_original(file) && *file.game.rules() == Rules::default()).then_some(date)
}

/// Ends unassisted play here, and says whether there was any.
pub(crate) fn note_assistance(file: &mut GameFile) -> bool {
    let was_unassisted = is_unassisted(file);
    if was_unassisted {
        file.first_help = Some(unassisted_part(file));
    }
    was_unassisted
}

/// A look at the review helps only while there is something to see and a move left to play.
pub(crate) fn is_helped_by_review(file: &GameFile) -> bool {
    !file.game.is_unplayed() && !file.game.is_over()
}

/// For a game whose tiles the player may have seen before.
pub(crate) fn rule_out_unassisted(file: &mut GameFile) {
    file.first_help = Some(Milestone::default());
}

/// For a file from outside, whose word on what has counted and on how it was stored is not taken.
pub(crate) fn clear_untrusted_fields(file: &mut GameFile) {
    file.peak = 0;
    file.metadata = Metadata { origin: file.metadata.origin.take(), ..Metadata::default() };
    rule_out_unassisted(file);
}

pub(crate) fn is_branch(file: &GameFile) -> bool {
    file.kind == Kind::Branch || file.kind == Kind::Guest && file.is_guests_branch
}

fn set_kind(file: &mut GameFile, owner: Owner, is_branch: bool) {
    file.is_guests_branch = is_branch && owner == Owner::Guest;
    file.kind = match owner {
        Owner::Guest => Kind::Guest,
        Owner::Player if is_branch => Kind::Branch,
        Owner::Player => Kind::Own,
    };
}

pub(crate) fn owner(file: &GameFile) -> Owner {
    if file.is_guest() { Owner::Guest } else { Owner::Player }
}

/// A branch stays one, whoever has it.
pub(crate) fn give_to(file: &mut GameFile, owner: Owner) {
    set_kind(file, owner, is_branch(file));
    file.forget_unread("kind");
}

/// A new game made of this one's first `count` moves. It carries the time and the help used.
pub(crate) fn branch(file: &GameFile, count: usize) -> GameFile {
    let mut branch = GameFile::new(file.game.clone());
    branch.game.seek(count);
    // Recorded tiles stay for as long as play follows their moves.
    if count >= file.game.recorded().len() {
        branch.game.discard_undone();
    }
    branch.autoplay = file.autoplay.clone();
    branch.autoplay.cut(count);
    branch.splits = file.splits.clone();
    branch.splits.retain(|&tile, _| tile <= branch.game.board().largest_value());
    (branch.time, branch.undos, branch.hints) = (file.time, file.undos, file.hints);
    set_kind(&mut branch, owner(file), true);
    branch
}
