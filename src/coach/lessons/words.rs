//! The sentences that say why the lessons prefer one move to another.

use super::check::goal_rank;
use super::filter::{self, CHAIN, Filter, bits_of};
use super::{Home, LessonCheck};
use crate::ai::Bitboard;
use crate::coach::clue::{Clue, cells_with};
use crate::coach::explanation::{CELLS, Explanation};
use crate::coach::goal_of;
use crate::game::engine::{Board, Cell, Direction, Rules};
use crate::game::text::counted;

const UNLESS: &str = "unless the new tile gets in the way";

/// A move, the board after it, and that board upright.
struct Preview {
    way: Direction,
    name: &'static str,
    after: Board,
    points: u64,
    upright: Bitboard,
}

struct Case<'a> {
    board: &'a Board,
    rules: &'a Rules,
    home: Home,
    better: Preview,
    worse: Preview,
}

impl LessonCheck {
    /// `None` unless a lesson rules `worse` out and lets `better` through.
    pub fn explain(
        self,
        board: &Board,
        rules: &Rules,
        better: Direction,
        worse: Direction,
    ) -> Option<Explanation> {
        let filter = self
            .rejected_by(worse)
            .filter(|&it| self.rejected_by(better).is_none_or(|own| own > it))?;
        let (home, bits) = (self.home, bits_of(board, rules.spawn())?);
        let picture = |way: Direction| {
            let (after, points) = board.slide(way)?;
            Some(Preview {
                way,
                name: way.name(),
                after,
                points,
                upright: home.upright(bits.slide(way)?),
            })
        };
        let case = Case { board, rules, home, better: picture(better)?, worse: picture(worse)? };
        let explanation = match filter {
            Filter::Finish => case.finish(goal_rank(board, rules, bits)),
            Filter::LastPair => case.last_pair(),
            Filter::Corner => case.corner(),
            Filter::WayBack => case.way_back(),
            Filter::ThreeKeys => case.three_keys(),
            Filter::NoTrap => case.trap()?,
            Filter::Chain => case.chain(),
            Filter::Merge => case.merge(),
        };
        Some(Explanation { lesson: Some(filter.lesson()), ..explanation })
    }
}

impl Home {
    /// `bottom left`
    pub fn corner_name(self) -> &'static str {
        let (row, column) = self.corner();
        [["top left", "top right"], ["bottom left", "bottom right"]][usize::from(row > 0)]
            [usize::from(column > 0)]
    }

    /// `bottom`: the wall that the row lies along.
    pub fn wall_name(self) -> &'static str {
        ["right side", "bottom", "left side", "top"][self.fourth_key().index()]
    }

    /// The cells of the chain, from the corner.
    fn chain_on(self, board: &Board) -> Vec<Cell> {
        let mut last = u64::MAX;
        let falls = |cell: &Cell| {
            (1..=std::mem::replace(&mut last, board.value(*cell))).contains(&board.value(*cell))
        };
        CHAIN.into_iter().map(|at| self.real_cell((at / 4, at % 4))).take_while(falls).collect()
    }

    fn has_the_largest(self, board: &Board) -> bool {
        board.value(self.corner()) == board.largest_value()
    }
}

/// `lets Left make`, or `lets a second Left make`
fn lets(first: Direction, next: Direction, verb: &str) -> String {
    format!("lets {}{} {verb}", if first == next { "a second " } else { "" }, next.name())
}

fn told(risk: String, whole: String, tiles: Vec<Cell>) -> Explanation {
    Explanation { risk, whole, tiles, ..Explanation::default() }
}

impl Case<'_> {
    fn largest_cells(&self) -> Vec<Cell> {
        cells_with(self.board, self.board.largest_value())
    }

    /// `your 512`, unless one of the moves makes a larger tile.
    fn largest(&self) -> String {
        let largest = self.board.largest_value();
        let stays =
            [&self.better, &self.worse].iter().all(|it| it.after.largest_value() == largest);
        // The one that comes home may be a second, made of two halves.
        let may_be_another =
            !self.home.has_the_largest(self.board) && cells_with(self.board, largest / 2).len() > 1;
        match (stays, may_be_another) {
            (true, true) if largest.to_string().starts_with('8') => format!("an {largest}"),
            (true, true) => format!("a {largest}"),
            (true, false) => format!("your {largest}"),
            (false, _) => "your largest tile".into(),
        }
    }

    fn finish(&self, goal_rank: u8) -> Explanation {
        let better = &self.better;
        let worse = self.worse.name;
        let goal = goal_of(self.board, self.rules);
        let then = filter::winning_slide(better.upright, goal_rank)
            .filter(|_| better.after.largest_value() < goal);
        let then = then.map(|way| self.home.real_way(way));
        let (slides, whole) = match then {
            Some(next) => (
                "two slides that make",
                format!("{} {} {goal}, {UNLESS}", better.name, lets(better.way, next, "make")),
            ),
            None => ("slide that makes", format!("{} makes {goal}", better.name)),
        };
        Explanation {
            then,
            ..told(format!("{worse} misses the {slides} {goal}"), whole, self.largest_cells())
        }
    }

    fn last_pair(&self) -> Explanation {
        let (better, worse) = (&self.better, &self.worse);
        let empty: Vec<Cell> =
            worse.after.cells().filter(|&cell| worse.after.is_vacant(cell)).collect();
        let spawn = self.rules.spawn();
        let ends = |is_large| {
            empty.iter().any(|&cell| worse.after.with(cell, spawn.tile(is_large)).is_stuck())
        };
        let end = match [false, true].map(ends) {
            [true, true] => ": the next tile ends the game".into(),
            [false, false] => String::new(),
            [_, is_large] => format!(": a {} there ends the game", spawn.tile(is_large)),
        };
        let risk = format!("After {}, one cell is empty and no pair is left{end}", worse.name);
        let (gain, tiles) = match Clue::pairs_on(&better.after) {
            Some(clue) => (clue.to_string(), clue.tiles(self.board, better.way)),
            None => (format!("leaves {} cells empty", better.after.empty_count()), Vec::new()),
        };

        let whole = format!("{} {gain}. {risk}", better.name);
        Explanation { danger: Some((worse.way, worse.after, empty)), ..told(risk, whole, tiles) }
    }

    fn corner(&self) -> Explanation {
        let better = self.better.name;
        let worse = self.worse.name;
        let tile = self.largest();
        let (risk, whole) = if self.home.has_the_largest(self.board) {
            let risk = if self.worse.after.value(self.home.corner()) >= self.board.largest_value() {
                format!("{worse} makes a larger tile outside your corner")
            } else {
                format!("{worse} pulls {tile} out of its corner")
            };
            (risk.clone(), format!("{risk}. {better} keeps the corner"))
        } else {
            let corner = self.home.corner_name();
            (
                format!("{worse} leaves {tile} out of the {corner} corner"),
                format!("{better} puts {tile} in the {corner} corner"),
            )
        };
        told(risk, whole, self.largest_cells())
    }

    fn way_back(&self) -> Explanation {
        let better = &self.better;
        let tile = self.largest();
        let corner = self.home.corner_name();
        let then = filter::homing_slide(better.upright)
            .filter(|_| !self.home.has_the_largest(&better.after));
        let then = then.map(|way| self.home.real_way(way));
        let whole = match then {
            Some(next) => format!(
                "{} {} {tile} home to the {corner}, {UNLESS}",
                better.name,
                lets(better.way, next, "bring")
            ),
            None => format!("{} brings {tile} home to the {corner}", better.name),
        };
        let risk =
            format!("After {}, no slide brings {tile} home to the {corner}", self.worse.name);
        Explanation { then, ..told(risk, whole, self.largest_cells()) }
    }

    fn three_keys(&self) -> Explanation {
        let risk = format!(
            "{} is your fourth key, the one to avoid: it pulls tiles away from the {}",
            self.worse.name,
            self.home.wall_name()
        );
        let row = (0..4)
            .map(|at| self.home.real_cell((0, at)))
            .filter(|&cell| !self.board.is_vacant(cell));
        let is_far = !filter::is_home(self.better.upright)
            && filter::homing_slide(self.better.upright).is_none();
        let far =
            is_far.then(|| format!("No two slides bring {} to your corner yet. ", self.largest()));
        told(risk.clone(), far.unwrap_or_default() + &risk, row.collect())
    }

    fn trap(&self) -> Option<Explanation> {
        let (after, spawn) = (self.worse.after, self.rules.spawn());
        let trap = |board: Bitboard| {
            let new = board.0 ^ self.worse.upright.0;
            let at = new.trailing_zeros() as usize / 4;
            let (cell, is_large) = (self.home.real_cell((at / 4, at % 4)), new >> (4 * at) > 1);
            (is_large, after.with(cell, spawn.tile(is_large)).legal_moves().collect(), cell)
        };
        let traps: Vec<(bool, Vec<Direction>, Cell)> =
            filter::traps(self.worse.upright).map(trap).collect();
        let (is_large, left, _) = traps.iter().min_by_key(|trap| trap.0)?;
        let cells =
            traps.iter().filter(|it| (it.0, &it.1) == (*is_large, left)).map(|it| it.2).collect();
        let harm = match left[..] {
            [] => "ends the game".into(),
            [way] if way == self.home.fourth_key() => {
                format!("forces {}, your fourth key", way.name())
            }
            [way] => format!("forces {}, out of your corner", way.name()),
            _ => "forces you out of your corner, or onto your fourth key".into(),
        };
        let tile = spawn.tile(*is_large);
        let risk = format!("After {}, a {tile} in {CELLS} {harm}", self.worse.name);
        let whole = format!("{risk}. {} leaves no trap", self.better.name);
        Some(Explanation {
            danger: Some((self.worse.way, after, cells)),
            ..told(risk, whole, Vec::new())
        })
    }

    fn chain_in_words(&self, board: &Board) -> String {
        let values: Vec<String> =
            self.home.chain_on(board).iter().map(|&cell| board.value(cell).to_string()).collect();
        if values.is_empty() { "nothing".into() } else { values.join("-") }
    }

    /// The second slide that a move needs for its best chain, and that chain.
    fn best_chain(&self, first: &Preview) -> (Option<Direction>, String) {
        let then = filter::best_chain(first.upright).0.map(|way| self.home.real_way(way));
        let end = then.and_then(|way| first.after.slide(way)).map_or(first.after, |it| it.0);
        (then, self.chain_in_words(&end))
    }

    fn chain(&self) -> Explanation {
        let (better, worse) = (self.better.name, self.worse.name);
        let [(then, ours), (_, theirs)] = [&self.better, &self.worse].map(|it| self.best_chain(it));
        let tiles = self.home.chain_on(self.board);
        if ours == theirs {
            let [now, later] = [&self.better, &self.worse].map(|it| self.chain_in_words(&it.after));
            let risk = format!("{worse} leaves your chain at {later} for now");
            return told(
                risk,
                format!("{better} has your chain at {now} at once, and {worse} only at {later}"),
                tiles,
            );
        }
        let gain = match then {
            Some(next) => {
                format!("{better} {} your chain to {ours}", lets(self.better.way, next, "build"))
            }
            None if ours == self.chain_in_words(self.board) => {
                format!("{better} keeps your chain of {ours}")
            }
            None => format!("{better} builds your chain to {ours}"),
        };
        let risk = format!("After {worse}, your chain gets only to {theirs}");
        Explanation { then, ..told(risk, format!("{gain}. {worse} gets to {theirs}"), tiles) }
    }

    /// The second slide that scores most after a move, and what the two score.
    fn best_merge(&self, first: &Preview) -> (Option<Direction>, u64) {
        let then = filter::best_merge(first.upright).map(|it| self.home.real_way(it.0));
        (then, first.points + then.and_then(|way| first.after.slide(way)).map_or(0, |it| it.1))
    }

    fn merge(&self) -> Explanation {
        let (better, worse) = (&self.better, self.worse.name);
        let [(then, ours), (_, theirs)] = [better, &self.worse].map(|it| self.best_merge(it));
        let next = then.map(|way| format!(", with {} next", way.name())).unwrap_or_default();
        let risk = format!("{worse} scores {} in two slides at most", counted(theirs, "point"));
        let whole = format!(
            "{} scores {ours} in two slides{next}. {worse} scores {theirs} at most",
            better.name
        );
        let tiles = Clue::pairs_on(&better.after).map(|clue| clue.tiles(self.board, better.way));
        Explanation { then, ..told(risk, whole, tiles.unwrap_or_default()) }
    }
}
