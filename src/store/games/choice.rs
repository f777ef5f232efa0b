//! Choosing the game that a request asks for. It is a pure function of the request and of what is stored.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::scan::Scan;
use crate::game::catalogue::t;
use crate::game::engine::{GameFile, Kind, Rules};
use crate::game::session::{GameId, Owner, Records, Request, counting, daily_game, variant};
use crate::game::stats::{Role, Summary};
use crate::game::text::grouped;

/// A rival shares the player's file, which must keep room for ten million moves of its own.
const LARGEST_RIVAL: usize = 4 << 20;

/// All that a choice depends on.
pub(crate) struct Situation<'a> {
    pub scan: &'a Scan,
    pub in_play: Option<(&'a GameId, &'a GameFile)>,
    /// The game that the one in play replaced.
    pub previous: Option<GameId>,
    /// The game that [`Request::RaceStored`] names, if it could be read.
    pub stored_rival: Option<GameFile>,
    pub records: Records,
    /// The seeds of the games that releases up to 1.2 deleted.
    pub deleted_seeds: &'a BTreeSet<u32>,
    pub fresh_seed: u32,
    pub today: fn() -> Date,
}

/// The game to put in play, and what to change in it.
pub(crate) enum Choice {
    /// The game in play stays.
    Stay,
    Stored(GameId),
    /// A stored copy that the player prefers to the one that has come further.
    Copy(GameId),
    /// A stored game, which changes owner.
    Give(GameId, Owner),
    /// A stored game, to be compared with this rival.
    Compare(GameId, GameFile),
    /// A game that begins here.
    New(GameFile),
    /// A game from outside, which keeps its origin.
    Loaded(GameFile),
}

/// Whether [`choose`] needs a scan for this request. A plain launch and a restart must not wait for one.
pub(crate) fn needs_scan(request: &Request, in_play: Option<&Rules>) -> bool {
    match request {
        Request::Resume | Request::Fresh(_) | Request::FromBoard(_) => false,
        Request::Matching(rules) => in_play != Some(rules),
        _ => true,
    }
}

/// What the player should be told is added to `notices`.
pub(crate) fn choose(request: Request, now: &Situation, notices: &mut Vec<String>) -> Choice {
    let index = &now.scan.index;
    let in_play = now.in_play.map(|it| it.1.game());
    let new = |request: Request| Choice::New(request.into_new_game(now.fresh_seed, now.today));
    match request {
        Request::Resume => Choice::Stay,
        Request::Stored(id) if index.get(&id).is_some_and(|it| it.role == Role::Copy) => {
            Choice::Copy(id)
        }
        Request::Stored(id) => Choice::Stored(id),
        Request::Previous => now.previous.as_ref().map_or(Choice::Stay, |id| {
            Choice::Stored(index.continuation(id).map_or(id, |game| &game.id).clone())
        }),
        Request::Fresh(rules) => new(Request::Fresh(rules.or(in_play.map(|game| *game.rules())))),
        Request::FromBoard(_) => new(request),
        Request::Matching(rules) => match in_play.filter(|game| *game.rules() == rules) {
            Some(game) if game.is_over() => new(request),
            Some(_) => Choice::Stay,
            None => match index.newest(|game| game.rules == rules && !game.unplayed) {
                Some(newest) if !newest.over => Choice::Stored(newest.id.clone()),
                _ => new(request),
            },
        },
        Request::Daily(day) => daily(day.date((now.today)()), now, notices),
        Request::Start(file) => on_a_chosen_seed(*file, now, notices),
        Request::Load(file, owner) => load(*file, owner, now, notices),
        Request::Race(mut rival) => {
            counting::give_to(&mut rival, Owner::Guest);
            race(*rival, true, now, notices)
        }
        Request::RaceStored(_) => {
            now.stored_rival.clone().map_or(Choice::Stay, |rival| race(rival, false, now, notices))
        }
    }
}

/// The first try at a day's game stays that day's. Another window may have begun it, and not yet moved.
fn daily(date: Date, now: &Situation, notices: &mut Vec<String>) -> Choice {
    let is_a_try = |game: &&Summary| {
        game.daily == Some(date) && game.role == Role::Main && game.deletion.is_none()
    };
    let tries = now.scan.index.all().iter().filter(is_a_try);
    match tries.min_by_key(|game| (game.unplayed, !game.began_unassisted, &game.id)) {
        Some(first) => Choice::Stored(first.id.clone()),
        None => on_a_chosen_seed(GameFile::new(daily_game(date)), now, notices),
    }
}

fn on_a_chosen_seed(mut file: GameFile, now: &Situation, notices: &mut Vec<String>) -> Choice {
    let seed = file.game().seed();
    let may_be_known = now.scan.index.has_seed(seed)
        || now.scan.is_incomplete()
        || now.deleted_seeds.contains(&seed);
    if counting::is_unassisted(&file) && may_be_known {
        counting::rule_out_unassisted(&mut file);
        notices.push(t!("tiles-seen"));
    }
    Choice::New(file)
}

/// A file that adds nothing to a stored game reopens that. Any other is a guest's, unless the player
/// has `said` otherwise. Once it is theirs, it stands for any stored game that it goes on from.
fn load(
    mut file: GameFile,
    said: Option<Owner>,
    now: &Situation,
    notices: &mut Vec<String>,
) -> Choice {
    let new = Summary::new(GameId::default(), file.clone(), Default::default());
    let is_disputed = |stored: &Summary| said.is_some_and(|owner| owner != stored.owner());
    let mut copies = now.scan.index.copies_of(&new);
    copies.sort_by_key(|it| (is_disputed(it), it.length() != new.length(), it.kind == Kind::Guest));
    if let Some(stored) = copies.iter().find(|stored| stored.has_all_moves_of(&new)) {
        if stored.deletion.is_some() {
            notices.push(t!("loaded-deleted"));
        }
        match said.filter(|_| is_disputed(stored)) {
            Some(Owner::Guest) if stored.length() > new.length() => {
                notices.push(t!("loaded-beginning"));
            }
            Some(owner) => return Choice::Give(stored.id.clone(), owner),
            None => {}
        }
        return Choice::Stored(stored.id.clone());
    }
    counting::clear_untrusted_fields(&mut file);
    let origin = copies.first().map(|stored| stored.origin().into_owned());
    file.metadata.origin = file.metadata.origin.or(origin);
    let owner = said.unwrap_or(Owner::Guest);
    if counting::owner(&file) != owner {
        counting::give_to(&mut file, owner);
    }
    let (best, score) = (now.records.get(variant(&new.rules)).best, counting::peak(&file));
    if score > best {
        notices.push(t!("loaded-best", best = grouped(best), score = grouped(score)));
    }
    Choice::Loaded(file)
}

/// A rival `from_outside` on tiles that the player has played is compared with that game, and not raced.
fn race(rival: GameFile, from_outside: bool, now: &Situation, notices: &mut Vec<String>) -> Choice {
    if rival.game().moves().is_empty() {
        notices.push(t!("race-without-moves"));
        return Choice::Stay;
    }
    if !rival.to_json().is_ok_and(|text| text.len() <= LARGEST_RIVAL) {
        notices.push(t!("race-too-long"));
        return Choice::Stay;
    }
    let is_this_race = |file: &GameFile| {
        !file.is_guest() && file.rival.as_ref().is_some_and(|it| it.game() == rival.game())
    };
    let is_a_try =
        |game: &&Summary| game.opens_like(&rival) && game.is_listed() && game.kind != Kind::Guest;
    let best_try = now.scan.index.all().iter().filter(is_a_try).max_by_key(|game| game.score);
    match (now.in_play.filter(|it| is_this_race(it.1)), best_try) {
        _ if !from_outside => {}
        (Some((id, file)), _) if !file.game().is_unplayed() => {
            return Choice::Compare(id.clone(), rival);
        }
        (_, Some(best)) => return Choice::Compare(best.id.clone(), rival),
        (Some(_), None) => return Choice::Stay,
        (None, None) => {}
    }
    if !rival.game().recorded().is_empty() {
        notices.push(t!("race-other-tiles"));
    }
    let mut file = GameFile::new(rival.game().restarted());
    file.set_rival(rival);
    on_a_chosen_seed(file, now, notices)
}
