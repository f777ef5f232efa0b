//! A race compares the player's game with a rival's game on the same seed.

use std::cmp::Ordering;
use std::time::Duration;

use super::counting::split_tiles;
use super::share::help_used;
use crate::game::engine::{GameFile, Position};
use crate::game::text::{clock, counted, grouped};

/// The player's game and its rival.
#[derive(Clone, Copy)]
pub(crate) struct Race<'a> {
    pub own: &'a GameFile,
    pub rival: &'a GameFile,
}

/// What is compared, and its figure for the player and for the rival.
pub(crate) type Pair = (String, [String; 2]);

/// When a game made a tile: `yes` if that was not timed, and `-` if it did not.
fn time_to(tile: u64, file: &GameFile) -> String {
    match file.splits.get(&tile) {
        _ if file.game().board().largest_value() < tile => "-".into(),
        Some(split) => clock(Duration::from_secs(split.seconds)),
        None => "yes".into(),
    }
}

impl<'a> Race<'a> {
    pub(crate) fn of(own: &'a GameFile) -> Option<Self> {
        Some(Self { own, rival: own.rival.as_deref()? })
    }

    /// Whether the rival is an earlier game of the player's.
    pub(crate) fn is_a_ghost(self) -> bool {
        !self.rival.is_guest()
    }

    /// `rival`, or `ghost`
    pub(crate) fn name(self) -> &'static str {
        if self.is_a_ghost() { "ghost" } else { "rival" }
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
        let ([own, rivals], name) = (self.moves(), self.name());
        if own == 0 {
            let score = grouped(self.rival.game().score());
            let moves = counted(rivals, "move");
            return [
                format!("Race: your {name} scored {score} in {moves}"),
                format!("Race: {score} to beat"),
            ];
        }
        let lead = self.lead();
        let gap = grouped(lead.unsigned_abs());
        let (brief, joint) = match lead.cmp(&0) {
            Ordering::Greater => (format!("{gap} ahead"), " of"),
            Ordering::Less => (format!("{gap} behind"), ""),
            Ordering::Equal => ("level".into(), " with"),
        };
        let when = if own > rivals { ", whose game stopped at" } else { " at" };
        let whole =
            format!("You are {brief}{joint} your {name}{when} move {}", grouped(own.min(rivals)));
        [whole, format!("Race: {brief}")]
    }

    /// Who has won or, while the player's game goes on, how the two scores compare.
    pub(crate) fn outcome(self) -> String {
        let (lead, name) = (self.lead_after(self.length()), self.name());
        let gap = counted(lead.unsigned_abs(), "point");
        match (self.own.game().is_over(), lead.cmp(&0)) {
            (true, Ordering::Greater) => format!("Game over. You beat your {name} by {gap}!"),
            (true, Ordering::Less) => format!("Game over. Your {name} wins by {gap}."),
            (true, Ordering::Equal) => "Game over. It is a draw.".into(),
            (false, Ordering::Greater) => format!("You have passed your {name}'s score by {gap}."),
            (false, Ordering::Less) => format!("You are {gap} short of your {name}'s score."),
            (false, Ordering::Equal) => format!("You have the same score as your {name}."),
        }
    }

    /// The time to each large tile that either has made, up to this one.
    pub(crate) fn splits(self, largest: u64) -> Vec<Pair> {
        let files = [self.own, self.rival];
        let made = files.map(|file| file.game().board().largest_value());
        let tiles = split_tiles().take_while(|&tile| tile <= largest.min(made[0].max(made[1])));
        tiles.map(|tile| (tile.to_string(), files.map(|file| time_to(tile, file)))).collect()
    }

    /// Both results, the most telling first.
    pub(crate) fn results(self) -> Vec<Pair> {
        let pair = |label: &str, figure: fn(&GameFile) -> String| {
            (label.to_owned(), [self.own, self.rival].map(figure))
        };
        let mut pairs = vec![
            pair("Score", |file| grouped(file.game().score())),
            pair("Largest tile", |file| file.game().board().largest_value().to_string()),
            pair("Moves", |file| grouped(file.game().moves().len())),
            pair("Time", |file| clock(file.time)),
            pair("Help", help_used),
        ];
        pairs.extend(
            self.splits(u64::MAX).into_iter().map(|(tile, times)| (format!("To {tile}"), times)),
        );
        pairs
    }
}
