//! The sentences that say why the lessons prefer one move to another.

use super::filter::{self, CHAIN, Filter, bits_of};
use super::{Home, LessonCheck};
use crate::ai::Bitboard;
use crate::coach::clue::{Clue, cells_with};
use crate::coach::explanation::{CELLS, Explanation};
use crate::coach::goal_of;
use crate::game::engine::{Board, Cell, Direction, Rules};

const UNLESS: &str = "unless the new tile gets in the way";

/// A move, the board after it, and that board upright.
struct Preview {
    way: Direction,
    name: &'static str,
    after: Board,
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
            let (after, _) = board.slide(way)?;
            Some(Preview { way, name: way.name(), after, upright: home.upright(bits.slide(way)?) })
        };
        let case = Case { board, rules, home, better: picture(better)?, worse: picture(worse)? };
        let explanation = match filter {
            Filter::Finish => case.finish(),
            Filter::LastPair => case.last_pair(),
            Filter::Corner => case.corner(),
            Filter::WayBack => case.way_back(),
            Filter::ThreeKeys => case.three_keys(),
            Filter::NoTrap => case.trap()?,
            Filter::Chain => case.chain(),
            Filter::Merge => case.merge(),
            Filter::Homeward => return None,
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

    fn finish(&self) -> Explanation {
        let better = &self.better;
        let worse = self.worse.name;
        let goal = goal_of(self.board, self.rules);
        let wins = |&way: &Direction| {
            better.after.slide(way).is_some_and(|it| it.0.largest_value() >= goal)
        };
        let then =
            Direction::ALL.into_iter().find(wins).filter(|_| better.after.largest_value() < goal);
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
        let then =
            filter::path_home(better.upright).filter(|_| !self.home.has_the_largest(&better.after));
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
            && filter::path_home(self.better.upright).is_none();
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

    fn chain(&self) -> Explanation {
        let (better, worse) = (self.better.name, self.worse.name);
        told(
            format!("{worse} leaves a smaller tile next in your chain"),
            format!("{better} has a larger tile next in your chain"),
            self.home.chain_on(self.board),
        )
    }

    fn merge(&self) -> Explanation {
        let (better, worse) = (self.better.name, self.worse.name);
        told(
            format!("{worse} misses a larger pair"),
            format!("{better} merges or lines up the largest pair"),
            Vec::new(),
        )
    }
}
