//! Turns a fact into sentences, with the cells to mark on the board.

use super::clue::{Clue, cells_with};
use super::fact::DELAY;
use super::merge_chain::MergeChain;
use super::odds::{FURTHEST_WIN, Odds, Outcome};
use super::{Evaluation, Fact, Lesson, points};
use crate::game::engine::{Board, Cell, Direction, Spawn};
use crate::game::text::place_of;

const SMALL_NUMBERS: [&str; 9] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/// A board with no more empty cells than this is crowded.
const CROWDED: usize = 3;

/// The worse move, the board after it, and the cells where a new tile does the harm.
type DangerCells = (Direction, Board, Vec<Cell>);

/// Why one move is better than another, in sentences and marked cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    /// What the worse move risks. It does not name the better one.
    pub(super) risk: String,
    pub(super) whole: String,
    /// The tiles that it speaks of, on the board before the move.
    pub tiles: Vec<Cell>,
    pub danger: Option<DangerCells>,
    /// The lesson whose words these are.
    pub lesson: Option<Lesson>,
    /// The second slide that it speaks of, after the better move.
    pub then: Option<Direction>,
}

/// Whether the player can see the cells of the danger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellWording {
    Marked,
    Named,
}

impl Explanation {
    pub(crate) fn in_voice(self, voice: super::Voice) -> Self {
        Self { risk: voice.tell(&self.risk), whole: voice.tell(&self.whole), ..self }
    }

    pub fn of(why: &Fact, board: &Board, spawn: Spawn) -> Self {
        let (better, Fact { outcome, within, .. }) = (why.better.0, *why);
        let Some((worse, odds)) = why.worse else {
            let Outcome::Make(tile) = outcome else { return Self::default() };
            let whole = certainly(better, tile, within);
            let tiles = MergeChain::of(board, spawn, better, tile, within).tiles;
            return Self { whole, tiles, ..Self::default() };
        };
        let Some(((after, _), (instead, _))) = board.slide(worse).zip(board.slide(better)) else {
            return Self::default();
        };
        let case = Case {
            board,
            spawn,
            within,
            better,
            worse,
            odds: [why.better.1, odds],
            after,
            instead,
        };
        match outcome {
            Outcome::Survive => case.survival(),
            Outcome::Corner => case.corner(),
            Outcome::Make(tile) => case.making(tile),
        }
    }

    /// For a fault that no lesson and no fact explains: it names the better move, and says no more.
    pub fn of_chances(evaluation: &Evaluation, worse: Direction) -> Self {
        let risk = match [evaluation.best, worse].map(|way| evaluation.figure(way)) {
            [Some(high), Some(low)] => {
                format!(
                    "{} lowers your {} from {high} to {low}",
                    worse.name(),
                    evaluation.measure()
                )
            }
            _ => format!("{} is a risk", worse.name()),
        };
        Self {
            risk,
            whole: format!("{} is better than {}", evaluation.best.name(), worse.name()),
            ..Self::default()
        }
    }

    /// Without its last full stop, like [`Explanation::whole`].
    pub fn risk(&self, cells: CellWording) -> String {
        self.fill_in(&self.risk, cells)
    }

    pub fn whole(&self, cells: CellWording) -> String {
        self.fill_in(&self.whole, cells)
    }

    /// `Play Left: it builds your chain…`
    pub fn advising(&self, way: Direction, cells: CellWording) -> String {
        let (name, why) = (way.name(), self.whole(cells));
        why.strip_prefix(name)
            .map_or_else(|| format!("Play {name}. {why}"), |rest| format!("Play {name}: it{rest}"))
    }

    fn fill_in(&self, text: &str, how: CellWording) -> String {
        let cells = self.danger.as_ref().map_or(&[][..], |danger| &danger.2);
        text.replace(
            CELLS,
            &match (how, cells.len()) {
                (CellWording::Marked, 1) => "the cell marked !".into(),
                (CellWording::Marked, _) => "a cell marked !".into(),
                (CellWording::Named, _) => {
                    cells.iter().copied().map(place_of).collect::<Vec<_>>().join(" or ")
                }
            },
        )
    }
}

/// Stands for the cells of the danger.
pub(super) const CELLS: &str = "{cells}";

struct Case<'a> {
    board: &'a Board,
    spawn: Spawn,
    within: u8,
    better: Direction,
    worse: Direction,
    /// After the better move, and after the worse.
    odds: [f64; 2],
    /// The board after the worse move, and after the better.
    after: Board,
    instead: Board,
}

impl Case<'_> {
    fn survival(&self) -> Explanation {
        let (worse, fails) = (self.worse.name(), times(1.0 - self.odds[1]));
        let (risk, danger) = match self.within {
            2 if self.odds[1] == 0.0 => {
                (format!("{worse} ends the game, whatever tile comes"), None)
            }
            2 => {
                let (tile, danger, _) = self.harm(Board::is_stuck);
                (format!("After {worse}, {tile} in {CELLS} ends the game: {fails}"), Some(danger))
            }
            3 => (
                format!("After {worse}, you are stuck one move later: {fails}, with best play"),
                None,
            ),
            moves => (
                format!(
                    "After {worse}, you are stuck within {}: {fails}, with best play",
                    more_moves(moves - 2)
                ),
                None,
            ),
        };
        let contrast = match self.odds {
            [1.0, 0.0] if self.within == 2 => format!("{} is safe", self.better.name()),
            [odds, 0.0] if self.within == 2 => {
                format!("After {}, it goes on {}", self.better.name(), times(odds))
            }
            [odds, _] => format!("After {}, {}", self.better.name(), times(1.0 - odds)),
        };
        if self.within > 2 {
            return self.led_by_its_clue(risk, &contrast);
        }
        let (rating, tiles) = self.rating();
        Explanation {
            whole: format!("{risk}. {contrast}{rating}"),
            risk,
            tiles,
            danger,
            ..Explanation::default()
        }
    }

    fn corner(&self) -> Explanation {
        let worse = self.worse.name();
        let better = self.better.name();
        let largest = self.board.largest_value();
        let stays = [self.after, self.instead].iter().all(|board| board.largest_value() == largest);
        let tile = if stays { format!("your {largest}") } else { "your largest tile".into() };
        let fails = times(1.0 - self.odds[1]);
        let contrast = format!("After {better}, {}", times(1.0 - self.odds[0]));
        let (risk, contrast, danger) = match (self.within, self.board.anchored_corner()) {
            (1, Some(_)) if stays => (
                format!("{worse} pulls {tile} out of its corner"),
                format!("{better} keeps it in one"),
                None,
            ),
            (1, _) => (
                format!("{worse} leaves {tile} out of the corner"),
                format!("{better} puts it in one"),
                None,
            ),
            (2, _) => {
                let keeps = |board: &Board, way| {
                    board.slide(way).is_some_and(|(next, _)| next.anchored_corner().is_some())
                };
                let (new, danger, left) =
                    self.harm(|board| !Direction::ALL.into_iter().any(|way| keeps(board, way)));
                let harm = match left[..] {
                    [Some(way)] => format!("forces {}, out of your corner", way.name()),
                    _ if left.contains(&None) => "costs you the corner or the game".into(),
                    _ => format!("forces {tile} out of its corner"),
                };
                (format!("After {worse}, {new} in {CELLS} {harm}: {fails}"), contrast, Some(danger))
            }
            (moves, corner) => {
                let harm = match corner {
                    Some(_) => "are forced out of your corner or stuck within",
                    None => "cannot hold a corner for",
                };
                let risk = format!("After {worse}, you {harm} {}: {fails}", more_moves(moves - 1));
                return self.led_by_its_clue(risk, &contrast);
            }
        };
        Explanation {
            whole: format!("{risk}. {contrast}"),
            risk,
            tiles: cells_with(self.board, largest),
            danger,
            ..Explanation::default()
        }
    }

    fn making(&self, tile: u64) -> Explanation {
        let worse = self.worse.name();
        let better = self.better.name();
        let within = self.within;
        let is_new = tile > self.board.largest_value();
        let name = name_of(self.board, tile);
        let MergeChain { tiles, link } =
            MergeChain::of(self.board, self.spawn, self.better, tile, within);
        // A pair that is larger than the tile to be made is what a player would see first.
        let larger = self.clue().filter(|clue| within > 1 && clue.has_a_pair_from(tile));
        let tiles = larger.as_ref().map_or(tiles, |clue| clue.tiles(self.board, self.better));
        let start = match link {
            _ if let Some(clue) = larger => format!("{better} {clue}, and also makes"),
            Some(link) if link == tile / 2 => format!("{better} lines up two {link}s for"),
            Some(link) => format!("{better} lines up two {link}s, and a chain of merges makes"),
            None => format!("{better} starts a chain of merges that makes"),
        };
        let gain = match self.odds[0] {
            _ if within == 1 => format!("{better} merges your two {}s into {name}", tile / 2),
            1.0 if is_new => {
                format!("{better} makes {name} in {}, whatever tiles come", moves(within))
            }
            1.0 => format!("{start} {name} in {}, whatever tiles come", moves(within)),
            odds => format!("{start} {name} within {}: {}", moves(within), times(odds)),
        };
        let longer = if is_new && self.odds[0] == 1.0 {
            FURTHEST_WIN
        } else {
            FURTHEST_WIN.min(within + DELAY)
        };
        let (longer, odds) = self.later(Outcome::Make(tile), longer);
        let after = self.after_worse();
        let loss = match odds {
            0.0 if longer == within => format!("{after}, you cannot do that so soon"),
            _ if longer == within => format!("{after}, only {}", times(odds)),
            0.0 => format!("{after}, you cannot make it even in {}", moves(longer)),
            _ => format!("{after}, you make it only {1}, even in {0}", moves(longer), times(odds)),
        };
        let risk = match self.odds[0] {
            _ if within == 1 => format!("{worse} misses the merge of your two {}s", tile / 2),
            1.0 => format!(
                "{worse} misses the merges that are sure to make {name} in {}",
                moves(within)
            ),
            odds => format!(
                "{worse} spoils the merges that make {name} within {}, {}",
                moves(within),
                times(odds)
            ),
        };
        Explanation { risk, whole: format!("{gain}. {loss}"), tiles, ..Explanation::default() }
    }

    /// The worse move's odds with some more moves, to show that it does not merely put a gain off.
    fn later(&self, outcome: Outcome, longer: u8) -> (u8, f64) {
        let later = Odds::new(self.board, self.spawn, outcome)
            .with_less_effort(4)
            .after(self.worse, longer);
        later
            .filter(|&odds| odds < self.odds[0])
            .map_or((self.within, self.odds[1]), |odds| (longer, odds))
    }

    /// Which new tile does some harm after the worse move, where, and each move that is then left.
    fn harm(
        &self,
        is_harmed: impl Fn(&Board) -> bool,
    ) -> (String, DangerCells, Vec<Option<Direction>>) {
        let (mut cells, mut left) = ([Vec::new(), Vec::new()], Vec::new());
        for cell in self.after.cells().filter(|&cell| self.after.is_vacant(cell)) {
            for (large, cells) in [false, true].into_iter().zip(&mut cells) {
                let board = self.after.with(cell, self.spawn.tile(large));
                if is_harmed(&board) {
                    cells.push(cell);
                    left.extend(
                        board.legal_moves().map(Some).chain(board.is_stuck().then_some(None)),
                    );
                }
            }
        }
        let ([small, large], values) = (&cells, self.spawn.values());
        let tile = match (small.is_empty(), large.is_empty()) {
            (false, true) => format!("a {}", values[0]),
            (true, false) => format!("a {}", values[1]),
            _ if small == large => "any new tile".into(),
            _ => "the wrong tile".into(),
        };
        let all = self.after.cells().filter(|cell| small.contains(cell) || large.contains(cell));
        left.sort_by_key(|way| way.map(Direction::index));
        left.dedup();
        (tile, (self.worse, self.after, all.collect()), left)
    }

    /// `After Up`, and on a crowded board whether that leaves nothing to merge.
    fn after_worse(&self) -> String {
        let is_bare = self.after.empty_count() <= CROWDED && Clue::pairs_on(&self.after).is_none();
        format!(
            "After {}{}",
            self.worse.name(),
            if is_bare { ", which leaves no pair" } else { "" }
        )
    }

    /// A risk that lies some moves off means little without what can be seen now.
    fn led_by_its_clue(&self, risk: String, contrast: &str) -> Explanation {
        let (seen, tiles) = self.clue().map_or_else(Default::default, |clue| {
            (format!("{} {clue}. ", self.better.name()), clue.tiles(self.board, self.better))
        });
        Explanation {
            whole: format!("{seen}{risk}. {contrast}"),
            risk,
            tiles,
            ..Explanation::default()
        }
    }

    fn clue(&self) -> Option<Clue> {
        Clue::between(self.board, self.spawn, [&self.instead, &self.after])
    }

    /// `: it leaves two 8s to merge`, and the tiles that this names.
    fn rating(&self) -> (String, Vec<Cell>) {
        let told = |clue: Clue| (format!(": it {clue}"), clue.tiles(self.board, self.better));
        self.clue().map(told).unwrap_or_default()
    }
}

/// `1024`, `a 64` or `another 64`
fn name_of(board: &Board, tile: u64) -> String {
    match cells_with(board, tile).len() {
        _ if tile > board.largest_value() => tile.to_string(),
        0 => format!("{} {tile}", article(tile)),
        _ => format!("another {tile}"),
    }
}

fn certainly(way: Direction, tile: u64, within: u8) -> String {
    match within {
        1 => format!("{} makes {tile}", way.name()),
        _ => format!("{} makes {tile} in {}, whatever tiles come", way.name(), moves(within)),
    }
}

fn article(number: u64) -> &'static str {
    if number.to_string().starts_with('8') { "an" } else { "a" }
}

pub(crate) fn moves(count: u8) -> String {
    format!("{} move{}", SMALL_NUMBERS[usize::from(count)], if count == 1 { "" } else { "s" })
}

fn more_moves(count: u8) -> String {
    moves(count).replace(" move", " more move")
}

/// `3 times in 10`. Only what is so exactly is `never` or `every time`.
fn times(odds: f64) -> String {
    let count =
        |count: u64, of: u64| format!("{} in {of}", crate::game::text::counted(count, "time"));
    match points(odds) {
        _ if odds <= 0.0 => "never".into(),
        _ if odds >= 1.0 => "every time".into(),
        0 => "less than 1 time in 100".into(),
        100 => "over 99 times in 100".into(),
        hundredths if hundredths.is_multiple_of(10) => count(hundredths / 10, 10),
        hundredths => count(hundredths, 100),
    }
}
