//! A race compares the player's game with a rival's game on the same seed.

use std::cmp::Ordering;
use std::time::Duration;

use super::counting::split_tiles;
use super::share::help_used;
use crate::game::catalogue::t;
use crate::game::engine::{GameFile, Position};
use crate::game::text::{clock, grouped};

/// The player's game and its rival.
#[derive(Clone, Copy)]
pub(crate) struct Race<'a> {
    pub own: &'a GameFile,
    pub rival: &'a GameFile,
}

/// What is compared, and its figure for the player and for the rival.
pub(crate) type ResultRow = (String, [String; 2]);

/// When a game made a tile, if that was timed.
fn time_to(tile: u64, file: &GameFile) -> String {
    match file.splits.get(&tile) {
        _ if file.game().board().largest_value() < tile => t!("race-not-made"),
        Some(split) => clock(Duration::from_secs(split.seconds)),
        None => t!("race-made"),
    }
}

impl<'a> Race<'a> {
    pub(crate) fn of(own: &'a GameFile) -> Option<Self> {
        Some(Self { own, rival: own.rival.as_deref()? })
    }

    /// Whether the rival is an earlier game of the player's.
    pub(crate) fn is_against_oneself(self) -> bool {
        !self.rival.is_guest()
    }

    /// What the catalogue selects the rival's name by.
    pub(crate) fn who(self) -> &'static str {
        if self.is_against_oneself() { "self" } else { "rival" }
    }

    /// The rival in a word, as a heading.
    pub(crate) fn name(self) -> String {
        t!("race-rival", who = self.who())
    }

    fn moves(self) -> [usize; 2] {
        [self.own, self.rival].map(|file| file.game().moves().len())
    }

    /// The rival's position after as many moves as the player has made, and never a later one.
    pub(crate) fn rivals_position(self) -> Position {
        self.rival.game().position_after(self.moves()[0])
    }

    /// The player's points less the rival's, after so many moves. A game that has ended stays there.
    pub(crate) fn lead_after(self, moves: usize) -> i64 {
        let [own, rival] = [self.own, self.rival].map(|file| {
            file.game().position_after(moves.min(file.game().moves().len())).score as i64
        });
        own - rival
    }

    pub(crate) fn length(self) -> usize {
        self.moves()[0].max(self.moves()[1])
    }

    pub(crate) fn lead(self) -> i64 {
        self.lead_after(self.moves()[0])
    }

    /// How the race stands at this move, at length and in brief.
    pub(crate) fn standing(self) -> [String; 2] {
        let (who, lead) = (self.who(), self.lead());
        let count = lead.unsigned_abs();
        let [whole, brief] = match lead.cmp(&0) {
            _ if self.moves()[0] == 0 => {
                let count = self.rival.game().score();
                [
                    t!("race-start", who = who, count = count),
                    t!("race-start", "short", count = count),
                ]
            }
            Ordering::Greater => [
                t!("race-ahead", who = who, count = count),
                t!("race-ahead", "short", count = count),
            ],
            Ordering::Less => [
                t!("race-behind", who = who, count = count),
                t!("race-behind", "short", count = count),
            ],
            Ordering::Equal => [t!("race-level", who = who), t!("race-level", "short")],
        };
        // The rival has no board at this move.
        let has_outlasted = self.moves()[0] > self.moves()[1];
        [if has_outlasted { self.outcome() } else { whole }, brief]
    }

    /// Who has won or, while the player's game goes on, how the two scores compare. Only points count.
    pub(crate) fn outcome(self) -> String {
        let (lead, who) = (self.lead_after(self.length()), self.who());
        let count = lead.unsigned_abs();
        match (self.own.game().is_over(), lead.cmp(&0)) {
            (true, Ordering::Greater) => t!("race-won", who = who, count = count),
            (true, Ordering::Less) => t!("race-lost", who = who, count = count),
            (true, Ordering::Equal) => t!("race-drawn"),
            (false, Ordering::Greater) => t!("race-passed", who = who, count = count),
            (false, Ordering::Less) => t!("race-short", who = who, count = count),
            (false, Ordering::Equal) => t!("race-same", who = who),
        }
    }

    /// Both results, the most telling first.
    pub(crate) fn results(self) -> Vec<ResultRow> {
        let files = [self.own, self.rival];
        let largest = |file: &GameFile| file.game().board().largest_value();
        let mut pairs = vec![
            (t!("score"), files.map(|file| grouped(file.game().score()))),
            (t!("label-largest-tile"), files.map(|file| largest(file).to_string())),
            (t!("label-moves"), files.map(|file| grouped(file.game().moves().len()))),
            (t!("label-help"), files.map(help_used)),
        ];
        let tiles =
            split_tiles().take_while(|&tile| files.iter().any(|file| tile <= largest(file)));
        pairs.extend(
            tiles.map(|tile| {
                (t!("label-time-to", tile = tile), files.map(|file| time_to(tile, file)))
            }),
        );
        pairs
    }
}
