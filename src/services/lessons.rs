//! Looking through past games for progress and for practice, off the drawing thread.

use std::time::Instant;

use super::worker::Reporter;
use crate::app::{FRAME, Findings, Inquiry, Msg};
use crate::coach::{self, Habit, JudgeChoice, Puzzle};
use crate::engine::Kind;
use crate::session::{League, league};
use crate::stats::Summary;
use crate::store::{DataDir, put_aside_or_skip};

/// Practice draws on so many games, unless it is of one kind of mistake.
const RECENT_GAMES: usize = 20;

pub(crate) fn inquire(
    dir: &DataDir,
    inquiry: Inquiry,
    judge: JudgeChoice,
    tag: u64,
    reporter: &Reporter,
) {
    let report = |findings| reporter.send(Msg::Learned(tag, findings));
    let games_of = |wanted: League| {
        let mut games = dir.scan().games;
        games.retain(|game| {
            league(&game.rules) == wanted && !game.unplayed && game.kind != Kind::Guest
        });
        games
    };
    match inquiry {
        Inquiry::Progress(league) => {
            let games: Vec<Summary> =
                games_of(league).into_iter().filter(|game| game.counts).collect();
            let (mut records, mut sent) = (Vec::new(), Instant::now());
            for (done, game) in (1..).zip(&games).take_while(|_| reporter.is_wanted()) {
                records.extend(dir.reviewed_game(game, judge, || reporter.is_wanted()));
                if sent.elapsed() >= 4 * FRAME && done < games.len() {
                    report(Findings::Records(std::mem::take(&mut records), games.len() - done));
                    sent = Instant::now();
                }
            }
            report(Findings::Records(records, 0));
        }
        Inquiry::Practice(league, habit) => {
            let known = dir
                .practice()
                .map_err(|error| reporter.send(Msg::Notice(put_aside_or_skip(&error))));
            let mut known = known.unwrap_or_default();
            known.retain(|(puzzle, _)| (puzzle.board.size(), puzzle.spawn) == league);
            let recent = puzzles(dir, games_of(league), habit, judge, reporter);
            report(Findings::Drills(coach::round(&known, recent, habit, judge)));
        }
    }
}

/// The player's mistakes, from the game played last.
fn puzzles(
    dir: &DataDir,
    games: Vec<Summary>,
    habit: Option<Habit>,
    judge: JudgeChoice,
    reporter: &Reporter,
) -> impl Iterator<Item = Puzzle> {
    let reach = if habit.is_some() { usize::MAX } else { RECENT_GAMES };
    let of_game = move |game: Summary| -> Option<Vec<Puzzle>> {
        let file = dir.read_game(&game.id).ok()?;
        let mistakes =
            dir.review_summary(&game.id, &file, judge, || reporter.is_wanted())?.mistakes;
        // A game that the computer played alone has its mistakes counted, but they are not the player's.
        let own = mistakes.into_iter().filter(|&(at, _)| file.autoplay.around(at).is_none());
        let board = |at: usize| file.game().position_after(at).board;
        Some(
            own.map(|(at, habit)| Puzzle { board: board(at), spawn: game.rules.spawn(), habit })
                .collect(),
        )
    };
    games.into_iter().take(reach).take_while(|_| reporter.is_wanted()).filter_map(of_game).flatten()
}
