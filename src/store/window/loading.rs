//! Taking in a game from outside, so that it is stored once and is nobody's record by accident.

use crate::game::engine::{GameFile, Kind};
use crate::game::session::{Change, Owner, counting, variant};
use crate::game::stats::{GameIndex, Relation, Summary};
use crate::game::text::grouped;
use crate::store::WindowStore;
use crate::store::games::open_game::{OpenGame, new_id};

fn owner_of(game: &Summary) -> Owner {
    if game.kind == Kind::Guest { Owner::Guest } else { Owner::Player }
}

impl WindowStore {
    /// `said` is whose the player says it is. Returns `None` if the game in play stays.
    pub(super) fn load(
        &mut self,
        mut file: GameFile,
        said: Option<Owner>,
        index: &GameIndex,
    ) -> Option<OpenGame> {
        let is_agreed = |stored: &Summary| said.is_none_or(|said| said == owner_of(stored));
        match index.relation(new_id(), &file) {
            Relation::Within(stored, is_all_of_it) => {
                let mut game = self.take_up(stored)?;
                match said.filter(|_| !is_agreed(stored)) {
                    Some(owner) if is_all_of_it || owner == Owner::Player => {
                        self.hand_over(&mut game, owner);
                    }
                    Some(_) => self
                        .notices
                        .push("This is the beginning of a game of yours, which stays yours".into()),
                    None => {}
                }
                Some(game)
            }
            Relation::Continues(stored) if is_agreed(stored) || said == Some(Owner::Player) => {
                let mut game = self.take_up(stored)?;
                game.note_help();
                let mut further = game.file.clone();
                counting::carry_on(&mut further, file);
                game.update(further, Change::Moves);
                if !is_agreed(stored) {
                    self.hand_over(&mut game, Owner::Player);
                }
                self.notices.push("This file carries on a stored game".into());
                Some(game)
            }
            Relation::PartsFrom(stored) if is_agreed(stored) => {
                file.metadata.origin.get_or_insert_with(|| stored.origin());
                Some(self.newcomer(file, owner_of(stored)))
            }
            _ => Some(self.newcomer(file, said.unwrap_or(Owner::Guest))),
        }
    }

    pub(super) fn take_up(&mut self, stored: &Summary) -> Option<OpenGame> {
        self.in_play.take_if(|game| game.id == stored.id).or_else(|| self.claim(stored.id.clone()))
    }

    fn hand_over(&mut self, game: &mut OpenGame, owner: Owner) {
        game.give_to(owner);
        self.needs_rescan = true;
    }

    fn newcomer(&mut self, mut file: GameFile, owner: Owner) -> OpenGame {
        counting::distrust(&mut file);
        if counting::owner(&file) != owner {
            counting::give_to(&mut file, owner);
        }
        let (best, score) =
            (self.records().get(variant(file.game().rules())).best, counting::peak(&file));
        if score > best {
            let (best, score) = (grouped(best), grouped(score));
            self.notices.push(format!(
                "This game raises Best from {best} to {score}. Deleting it can take that back."
            ));
        }
        self.successor(new_id(), file)
    }
}
