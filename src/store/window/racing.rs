//! Starting a race, or finding the game that a challenge is to be compared with.

use crate::game::engine::{GameFile, Kind};
use crate::game::session::{Change, GameId, Owner, counting};
use crate::game::stats::Summary;
use crate::store::WindowStore;
use crate::store::games::open_game::OpenGame;
use crate::store::games::scan::Scan;

/// A rival shares the player's file, which must keep room for ten million moves of its own.
const LARGEST_RIVAL: usize = 4 << 20;

impl WindowStore {
    /// Returns `None` if the game in play stays.
    pub(super) fn race(&mut self, mut rival: GameFile, scan: &Scan) -> Option<OpenGame> {
        self.check_rival(&rival)?;
        counting::give_to(&mut rival, Owner::Guest);
        let Some(mut game) = self.played_before(&rival, scan) else {
            return Some(self.start_race(rival, scan));
        };
        let is_the_same = |file: &GameFile| file.game().moves() == rival.game().moves();
        if is_the_same(&game.file) && game.file.time.as_secs() == rival.time.as_secs() {
            self.notices.push("This is your own challenge".into());
            counting::give_to(&mut rival, Owner::Player);
        }
        if rival.is_guest() || game.file.rival.is_none() {
            let mut file = game.file.clone();
            file.set_rival(rival);
            game.update(file, Change::Notes);
        }
        self.meets_a_rival = true;
        Some(game)
    }

    pub(super) fn race_stored(&mut self, id: &GameId, scan: &Scan) -> Option<OpenGame> {
        let rival = self.read(id).map_err(|error| self.notices.push(error.to_string())).ok()?;
        self.check_rival(&rival)?;
        Some(self.start_race(rival, scan))
    }

    fn check_rival(&mut self, rival: &GameFile) -> Option<()> {
        let refusal = match rival.to_json() {
            _ if rival.game().moves().is_empty() => "No race: that game has no move",
            Ok(text) if text.len() <= LARGEST_RIVAL => return Some(()),
            _ => "No race: that game is over the limit of 4 MiB for a rival",
        };
        self.notices.push(refusal.into());
        None
    }

    fn start_race(&mut self, rival: GameFile, scan: &Scan) -> OpenGame {
        let mut file = GameFile::new(rival.game().restarted());
        if !rival.game().recorded().is_empty() {
            self.notices
                .push("That game is from another app, so your new tiles will differ".into());
        }
        file.set_rival(rival);
        if counting::is_unassisted(&file) {
            self.on_a_chosen_seed(file, scan)
        } else {
            self.begin(file)
        }
    }

    /// The player's own game on the rival's tiles: the race against it that is in play, or else the best.
    fn played_before(&mut self, rival: &GameFile, scan: &Scan) -> Option<OpenGame> {
        let is_this_race = |game: &mut OpenGame| {
            counting::is_own_play(&game.file)
                && game.file.rival.as_ref().is_some_and(|it| it.game() == rival.game())
        };
        if let Some(game) = self.in_play.take_if(is_this_race) {
            return Some(game);
        }
        let is_a_try = |game: &&Summary| {
            game.opens_like(rival) && game.is_listed() && game.kind != Kind::Guest
        };
        self.take_up(scan.index.all().iter().filter(is_a_try).max_by_key(|game| game.score)?)
    }
}
