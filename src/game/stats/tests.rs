use serde_json::{Value, json};

use super::*;
use crate::game::engine::{Direction, Game, GameFile, Rules};
use crate::game::session::{GameId, Records};

const ONE: &str = "20260101-120000-0a1b";
const OTHER: &str = "20260102-120000-0c2d";

/// So many moves of seed 1, with some more fields.
fn file(name: &str, moves: usize, mut fields: Value) -> Summary {
    let mut game = Game::new(Rules::default(), 1);
    for &way in Direction::ALL.iter().cycle() {
        if game.moves().len() == moves {
            break;
        }
        _ = game.play(way);
    }
    let plain: Value = serde_json::from_str(&GameFile::new(game).to_json().unwrap()).unwrap();
    fields.as_object_mut().unwrap().extend(plain.as_object().unwrap().clone());
    let file = GameFile::parse(fields.to_string().as_bytes()).unwrap();
    Summary::new(GameId::from_stem(name).unwrap(), file, Default::default())
}

fn at(day: u8, hour: u8) -> String {
    format!("2026-01-{day:02}T{hour:02}:00:00Z")
}

/// The lengths of the listed games, which must be the same in either order.
fn listed(files: [Summary; 2]) -> Vec<usize> {
    let lengths = |files: Vec<Summary>| {
        let mut lengths: Vec<_> =
            GameIndex::new(files).into_list().iter().map(|it| it.moves).collect();
        lengths.sort_unstable();
        lengths
    };
    let found = lengths(files.to_vec());
    assert_eq!(found, lengths(files.into_iter().rev().collect()));
    found
}

#[test]
fn a_file_that_begins_another_is_its_copy_unless_the_player_began_it_apart() {
    let known = json!({"score": 0, "tile": 0});
    let of_one = json!({"origin": ONE, "played": at(1, 13)});
    let of_release_1_2 = json!({"played": at(1, 13)});
    for (longer, name, shorter, is_a_copy) in [
        (&of_one, "backup", of_one.clone(), true),
        (&of_one, "bare", json!({}), true),
        (&of_one, OTHER, json!({"origin": OTHER}), false),
        (&of_one, "backup", json!({"origin": ONE, "undos": 1}), false),
        (&of_release_1_2, OTHER, json!({"played": at(1, 12), "first_help": known}), true),
        (&of_release_1_2, OTHER, json!({"played": at(2, 13), "first_help": known}), false),
        (&of_release_1_2, OTHER, json!({"kind": "branch"}), false),
        (&json!({"origin": OTHER, "kind": "guest"}), OTHER, json!({"origin": OTHER}), false),
        (&of_one, OTHER, json!({"origin": ONE, "kind": "guest"}), true),
    ] {
        let found = listed([file(ONE, 70, longer.clone()), file(name, 33, shorter.clone())]);
        assert_eq!(found, if is_a_copy { vec![70] } else { vec![33, 70] }, "{longer} {shorter}");
    }
}

#[test]
fn a_deletion_holds_for_stale_copies_and_ends_with_a_later_move() {
    let deleted =
        json!({"deleted": true, "taken_back": true, "played": at(1, 13), "marked": at(1, 14)});
    let copy = |moves| file(&format!("{ONE} (1)"), moves, json!({"played": at(1, 13)}));
    assert_eq!(listed([file(ONE, 40, deleted.clone()), copy(40)]), [0; 0]);
    assert_eq!(listed([file(ONE, 40, deleted.clone()), copy(41)]), [41]);
    let index = GameIndex::new(vec![file(ONE, 40, deleted), copy(39)]);
    assert_eq!(index.records(&Records::default()), Records::default());

    let played_on = json!({"deleted": true, "played": at(1, 15), "marked": at(1, 14)});
    assert!(file(ONE, 41, played_on).is_listed());
}

#[test]
fn no_other_game_takes_an_unassisted_record_away() {
    let other = file(OTHER, 5, json!({"origin": OTHER, "played": at(2, 13), "hints": 1}));
    let first = file(ONE, 70, json!({"origin": ONE, "played": at(2, 14)}));
    let score = first.score;
    let records = GameIndex::new(vec![first, other]).records(&Records::default());
    assert_eq!(records.get((4, Default::default())).unassisted_best, score);
}

#[test]
fn each_of_many_old_files_on_one_seed_finds_the_game_that_it_begins() {
    let (short, apart) = (json!({"played": at(1, 12)}), json!({"kind": "branch"}));
    let copies = (1..100).map(|moves| file(&format!("copy{moves}"), moves, short.clone()));
    let others = [file(ONE, 100, json!({"played": at(1, 13)})), file(OTHER, 64, apart)];
    let listed = GameIndex::new(copies.chain(others).collect()).into_list();
    assert_eq!(listed.iter().map(|game| game.moves).collect::<Vec<_>>(), [100, 64]);
}

#[test]
fn a_streak_may_end_on_a_day_that_has_not_begun_here() {
    let days = [9, 10].map(|day| jiff::civil::date(2026, 1, day));
    let games = days.map(|day| Summary { daily: Some(day), ..file(ONE, 1, json!({})) });
    let streaks =
        [8, 9, 10, 11, 12].map(|today| daily_streak(&games, jiff::civil::date(2026, 1, today)));
    assert_eq!(streaks, [2, 2, 2, 2, 0]);
}

#[test]
fn the_trend_sets_the_last_games_beside_those_before() {
    let said = |scores: &[u64]| {
        let game = |(at, &score): (usize, &u64)| {
            let id = crate::game::session::GameId::from_stem(&at.to_string()).unwrap();
            let file = crate::GameFile::new(crate::Game::new(crate::Rules::default(), 1));
            Summary { score, is_countable: true, ..Summary::new(id, file, Default::default()) }
        };
        let games: Vec<Summary> = scores.iter().enumerate().map(game).rev().collect();
        Stats::by_variant(&games).into_values().next().unwrap_or_default().trend_in_words()
    };
    assert!(said(&[]).starts_with("Finish 6 more games"));
    assert!(said(&[8; 5]).starts_with("Finish one more"));
    assert!(
        said(&[9000, 1000, 2000, 1500, 3000, 5000, 4000]).ends_with("risen from 1,500 to 4,000.")
    );
    assert!(said(&[5000, 3000, 4000, 1000, 2000, 1500]).ends_with("fallen from 4,000 to 1,500."));
    assert!(said(&[1000, 3000, 2000, 1000, 6000, 2000]).starts_with("No clear change"));
}
