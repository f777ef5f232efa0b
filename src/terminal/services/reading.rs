//! Answers queries over all stored games, such as the list and the progress, on a background thread.

use std::path::PathBuf;
use std::sync::Mutex;

use jiff::tz::TimeZone;

use crate::app::Msg;
use crate::app::kit::{Listing, ProgressPart, Responder, StoreQuery};
use crate::coach::{self, JudgeChoice, Puzzle};
use crate::game::catalogue::t;
use crate::game::engine::FILE_LIMIT;
use crate::game::session::{GameId, variant};
use crate::game::stats::{Standing, Stats, Summary, daily_streak};
use crate::store::{DataDir, ReadError, Scan, read_stored, set_aside_or_skip, today};

/// A longer game that has no review yet is left out of practice, which would have to wait for it.
const LONGEST_GAME: usize = 5000;
/// Practice draws on so many games.
const RECENT_GAMES: usize = 20;

/// Two scans at once would take twice the memory, and might both read every file.
pub(super) fn scan_in_turn(dir: &DataDir) -> Scan {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    dir.scan()
}

pub(crate) fn read(query: StoreQuery, dir: &DataDir, in_play: Option<&GameId>, post: &dyn Fn(Msg)) {
    let answer = |answer| post(Msg::Answer(answer));
    let scan = scan_in_turn(dir);
    match query {
        StoreQuery::List(reply_to) => {
            let (records, index) = (dir.records(&scan, drop), scan.index);
            dir.report_unlisted(scan.errors).into_iter().map(Msg::Notice).for_each(post);
            answer(reply_to.answer(Listing {
                has_deleted: index.last_deleted().is_some(),
                games: index.into_list(),
                records,
                in_play: in_play.cloned(),
                zone: Some(TimeZone::system()),
                today: today(),
            }));
        }
        StoreQuery::Standing(variant, reply_to) => {
            answer(reply_to.answer(Standing::of(in_play, &scan.index.into_list(), variant)));
        }
        StoreQuery::DailyStreak(reply_to) => {
            answer(reply_to.answer(daily_streak(&scan.index.into_list(), today())));
        }
        StoreQuery::Progress(wanted, judge, reply_to) => {
            let reply = Responder(reply_to, &answer);
            let record = dir.records(&scan, drop).get(wanted).clone();
            let games = scan.index.into_list();
            let stats = Stats::by_variant(&games).remove(&wanted).unwrap_or_default();
            reply.send(ProgressPart::Counted(stats, record));
            let last =
                games.into_iter().find(|game| game.counts() && variant(&game.rules) == wanted);
            let reviewed =
                last.and_then(|game| dir.read_and_review(&game.id, judge, || reply.is_wanted()));
            if let Some(focus) = reviewed.and_then(|it| it.focus) {
                reply.send(ProgressPart::Focus(focus));
            }
        }
        StoreQuery::Exercises(wanted, judge, reply_to) => {
            let (reply, mut games) = (Responder(reply_to, &answer), scan.index.into_list());
            games.retain(|game| game.is_own_play && variant(&game.rules) == wanted);
            let complain = |error: &ReadError| post(Msg::Notice(set_aside_or_skip(error)));
            let mut known = dir.practice().inspect_err(complain).unwrap_or_default();
            known.retain(|(puzzle, _)| (puzzle.board.size(), puzzle.spawn) == wanted);
            let recent = puzzles(dir, games, judge, || reply.is_wanted());
            reply.send(coach::round(&known, recent, judge));
        }
    }
}

/// Reads the first of these paths that exists. The message has its bytes, or why it cannot be read.
pub(super) fn read_dropped_file(paths: &[PathBuf]) -> Msg {
    let path =
        paths.iter().find(|path| path.exists()).or(paths.first()).cloned().unwrap_or_default();
    match read_stored(&path, FILE_LIMIT) {
        Ok(bytes) => Msg::Dropped(bytes),
        Err(error) => Msg::Notice(t!("not-opened", cause = error.to_string())),
    }
}

/// The player's mistakes in their recent games, from the newest game back.
fn puzzles(
    dir: &DataDir,
    games: Vec<Summary>,
    judge: JudgeChoice,
    is_wanted: impl Fn() -> bool + Copy,
) -> impl Iterator<Item = Puzzle> {
    let of_game = move |game: Summary| -> Option<Vec<Puzzle>> {
        let file = dir.read_game(&game.id).ok()?;
        let mistakes = if game.moves > LONGEST_GAME {
            dir.cached(&game.id, &file, judge)
        } else {
            dir.review_summary(&game.id, &file, judge, is_wanted)
        }?
        .moments;
        // A game that the computer played alone has its mistakes counted, but they are not the player's.
        let own = mistakes.into_iter().filter(|&at| file.autoplay.around(at).is_none());
        let board = |at: usize| file.game().position_after(at).board;
        Some(own.map(|at| Puzzle { board: board(at), spawn: game.rules.spawn() }).collect())
    };
    games
        .into_iter()
        .take(RECENT_GAMES)
        .take_while(move |_| is_wanted())
        .filter_map(of_game)
        .flatten()
}
