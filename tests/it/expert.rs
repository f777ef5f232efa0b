//! The computer players, `hint` and `sim`.

use proptest::prelude::*;
use serde_json::{Value, json};
use tty2048::internal::{Bitboard, Computer, Expert, Greedy, TOP_RANK};
use tty2048::{Board, Direction, Game, GameFile, Player, Rules, Spawn};

use crate::home::Home;

pub(crate) fn played_by(computer: Computer, rules: Rules, seed: u32, most_moves: usize) -> Game {
    let (mut game, mut player) = (Game::new(rules, seed), computer.player(seed));
    while let Some(direction) =
        player.choose(game.board(), &rules).filter(|_| game.moves().len() < most_moves)
    {
        game.play(direction).unwrap();
    }
    game
}

fn sim(home: &Home, args: &str) -> Value {
    let mut figures = home.json(&format!("sim {args}").split(' ').collect::<Vec<_>>());
    figures.as_object_mut().unwrap().remove("seconds").unwrap();
    figures
}

#[test]
fn the_coach_plays_each_game_until_the_tile_that_is_asked_for() {
    let figures = sim(&Home::new(), "--player coach --games 3 --until 256");
    assert_eq!(figures["max_tiles"], json!({"256": 3}));
}

#[test]
fn the_expert_outplays_greedy_which_outplays_random() {
    let home = Home::new();
    for (rules, games, factor) in [
        ("--size 3 --depth 1", 30, 8.0),
        ("--spawn 1,2 --depth 1", 3, 12.0),
        ("--depth 1", 3, 12.0),
    ] {
        let mean = |player| {
            sim(&home, &format!("--player {player} --games {games} {rules}"))["mean_score"]
                .as_f64()
                .unwrap()
        };
        let [random, greedy, expert] = ["random", "greedy", "expert"].map(mean);
        assert!(random < greedy && greedy * factor < expert, "{rules}: {random} {greedy} {expert}");
    }
}

#[test]
fn sim_does_not_depend_on_threads_and_splits_by_seed() {
    let home = Home::new();
    let all = sim(&home, "--player random --games 50 --seed 7 --threads 1");
    assert_eq!(sim(&home, "--player random --games 50 --seed 7 --threads 3"), all);
    let moves = |args| sim(&home, args)["moves"].as_u64().unwrap();
    assert_eq!(
        all["moves"],
        moves("--player random --games 20 --seed 7")
            + moves("--player random --games 30 --seed 27")
    );
    assert!(home.files().is_empty());
    // Saving takes the real board, and not saving the 64-bit one.
    assert_eq!(sim(&home, "--player random --games 50 --seed 7 --save out"), all);
}

#[test]
fn saved_games_replay_to_the_score_and_hints_repeat_their_moves() {
    let home = Home::new();
    for rules in ["--depth 1 --size 4", "--depth 3 --size 3"] {
        let figures = sim(&home, &format!("--player expert --games 2 --seed 5 --save out {rules}"));
        let scores = ["out/5.json", "out/6.json"]
            .map(|file| home.json(&["show", file])["score"].as_f64().unwrap());
        assert_eq!(figures["mean_score"], (scores[0] + scores[1]) / 2.0);
        let mut game = GameFile::parse(home.read("out/5.json").as_bytes()).unwrap().into_game();
        let length = game.moves().len();
        assert_eq!(home.json(&["export", "out/5.json"])["autoplay"], json!([[0, length]]));
        for _ in 0..10 {
            assert!((0..length / 10).all(|_| game.undo()));
            let hint =
                home.json(&["hint", "--depth", &rules[8..9], "--board", &game.board().to_string()]);
            assert_eq!(hint["best"], game.undone()[0].letter().to_string());
        }
    }
}

#[test]
fn a_hint_has_a_value_for_each_legal_move() {
    let home = Home::new();
    let hint = home.json(&["hint", "--board", "2 4 8 16/. . . ./. . . ./. . . ."]);
    assert_eq!(
        (&hint["best"], ["L", "U", "R", "D"].map(|letter| hint["values"][letter].is_null())),
        (&json!("D"), [true, true, true, false])
    );
    let hint = home.json(&["hint", "--board", "2 4 2/4 2 4/2 4 2"]);
    assert_eq!(
        (&hint["best"], &hint["values"]),
        (&json!(null), &json!({"L": null, "U": null, "R": null, "D": null}))
    );
}

#[test]
fn greedy_follows_its_formula_and_its_settings() {
    // Sideways merges the 4s, up or down the 2s.
    let board: Board = "4 4 2/. . 2/. . .".parse().unwrap();
    let only_points = Greedy { empty: 0.0, roughness: 0.0, corner: 0.0, points: 1.0 };
    let choice = |mut greedy: Greedy| greedy.choose(&board, &Rules::default()).unwrap();
    assert_eq!(
        [only_points, Greedy { points: 0.0, roughness: 1.0, ..only_points }].map(choice),
        [Direction::Left, Direction::Up]
    );
    let home = Home::new();
    let usual = sim(&home, "--player greedy --games 5");
    home.write("config.toml", "[greedy]\nempty = 8\nroughness = 0.2\ncorner = 2\npoints = 1");
    assert_eq!(sim(&home, "--player greedy --games 5"), usual);
    home.write("config.toml", "[greedy]\nempty = -8");
    assert_ne!(sim(&home, "--player greedy --games 5"), usual);
}

#[test]
fn random_plays_each_legal_move_alike() {
    let board: Board = ". 2 ./. . ./. . .".parse().unwrap();
    let (mut player, mut counts) = (Computer::Random.player(1), [0_u32; 4]);
    (0..9000).for_each(|_| counts[player.choose(&board, &Rules::default()).unwrap() as usize] += 1);
    assert!(
        counts
            .iter()
            .zip([3000, 0, 3000, 3000])
            .all(|(count, fair)| count.abs_diff(fair) <= fair / 20),
        "{counts:?}"
    );
}

fn bits<const SIDE: usize>(board: &Board) -> Bitboard<SIDE> {
    Bitboard::lowered(board, Spawn::TwoFour, TOP_RANK).unwrap()
}

#[test]
fn large_tiles_come_down_into_their_gaps() {
    let lowered = |text: &str| bits::<4>(&text.parse().unwrap()).to_board().rows().concat();
    let rest = "/2 4 8 16/. . . ./. . . .";
    assert_eq!(
        lowered(&format!("131072 32768 16384 1024{rest}"))[..5],
        [16384, 8192, 4096, 1024, 2]
    );
    assert_eq!(lowered(&format!("16384 16384 64 32{rest}"))[..4], [16384, 16384, 64, 32]);
}

#[test]
fn the_expert_sees_hope_on_untidy_boards() {
    for board in [
        ". . . ./2 4 . ./16 64 128 8/1024 512 256 64",
        ". . . 2/. . 4 8/16 256 512 32/4096 2048 1024 256",
        // Only one move lives, and only a search finds the merges that follow it.
        ". 8 32 1024/2 16 64 512/4 32 128 256/8 2 16 128",
    ] {
        let values = Expert::default().values(&board.parse().unwrap(), Spawn::TwoFour);
        assert!(values.top().unwrap().1 > 200.0, "{board}: {values:?}");
    }
}

#[test]
fn the_expert_finishes_a_ready_made_65536() {
    let snake = "32768 16384 8192 4096/256 512 1024 2048/128 64 32 16/2 2 4 8";
    let figures = Home::new()
        .json(&["sim", "--player", "expert", "--games", "5", "--until", "65536", "--board", snake]);
    assert_eq!(figures["max_tiles"], json!({"65536": 5}));
}

#[test]
fn sim_starts_on_a_board_and_ends_at_a_tile() {
    let home = Home::new();
    assert_eq!(sim(&home, "--player random --games 9 --until 16")["max_tiles"], json!({"16": 9}));
    let figures =
        sim(&home, "--player greedy --games 3 --board 64,64,0/0,0,0/0,0,0 --until 128 --save out");
    assert_eq!((&figures["moves"], &figures["mean_score"]), (&json!(3), &json!(128.0)));
    assert_eq!(home.json(&["export", "out/2.json"])["start"][0], json!([64, 64, 0]));
    home.refuses(&["sim", "--player", "random", "--until", "100"], 2, &["--until", "power of two"]);
    home.refuses(
        &["sim", "--player", "random", "--size", "4", "--board", "2 2 ./. . ./. . ."],
        1,
        &["--board", "3×3"],
    );
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn the_64_bit_board_slides_as_the_real_one(board in crate::rules::boards(3..=4, 1..10_u32)) {
        for direction in Direction::ALL {
            let slid = match board.size() {
                3 => bits::<3>(&board).slide(direction).map(Bitboard::to_board),
                _ => bits::<4>(&board).slide(direction).map(Bitboard::to_board),
            };
            prop_assert_eq!(slid, board.slide(direction).map(|(after, _)| after));
        }
    }

    #[test]
    fn a_turned_board_has_the_same_values(board in crate::rules::boards(3..=4, 1..10_u32)) {
        let turned = match board.size() {
            3 => bits::<3>(&board).symmetries().map(Bitboard::to_board),
            _ => bits::<4>(&board).symmetries().map(Bitboard::to_board),
        };
        let sorted = |board: &Board| {
            let values = Expert { depth: 1 }.values(board, Spawn::TwoFour);
            let mut values: Vec<f64> = values.legal().map(|(_, value)| value).collect();
            values.sort_by(f64::total_cmp);
            values
        };
        prop_assert!(turned.iter().all(|other| sorted(other) == sorted(&board)));
    }

    #[test]
    fn the_expert_always_has_a_legal_move(board in crate::rules::boards(3..=8, prop_oneof![1..16_u32, 1..47_u32])) {
        for spawn in [Spawn::TwoFour, Spawn::OneTwo] {
            let values = Expert::default().values(&board, spawn);
            prop_assert!(values.legal().all(|(_, value)| value.is_finite() && value >= 0.0));
            prop_assert!(values.legal().map(|(direction, _)| direction).eq(board.legal_moves()));
        }
    }
}

#[test]
fn a_block_from_the_book_of_strong_players_gets_a_true_chance_in_every_symmetry() {
    let home = crate::home::Home::new();
    for (board, book) in [
        ("2 8 4 2/256 64 64 8/2048 1024 512 4/16384 8192 4096 2", "L"),
        ("2 4096 8192 16384/4 512 1024 2048/8 64 64 256/2 4 8 2", "R"),
    ] {
        let coach = &home.json(&["hint", board])["coach"];
        let chance = coach["chances"][book].as_f64().unwrap();
        assert!(coach["best"] == book && (0.65..0.9).contains(&chance), "{coach}");
    }
}

#[test]
fn the_hint_is_the_experts_own_move_and_is_rough_beyond_32768() {
    let home = Home::new();
    let hint = home.json(&["hint", "8192 1024 256 64/4 512 32 16/2 128 8 4/4 2 4 4"]);
    assert_eq!((&hint["coach"]["best"], &hint["coach"]["rough"]), (&hint["best"], &json!(false)));
    let hint = home.json(&["hint", "32768 1024 256 64/4 8 16 32/2 4 . ./. . . 2"]);
    assert_eq!(hint["coach"]["rough"], true);
}

#[test]
fn from_4096_on_a_hint_has_a_reason() {
    let home = Home::new();
    for (board, reason) in [
        (
            "4096 2048 1024 2/512 256 128 4/64 32 16 ./4 8 8 4",
            "After Right, 41 games in 100 are over",
        ),
        ("16384 8192 4096 2048/1024 512 256 128/4 . 4 32/32 . 16 32", "It merges two 32s"),
        ("16384 8192 4096 8/2048 1024 512 8/256 128 64 ./8 2 2 .", "It keeps the top row full"),
    ] {
        let advice = &home.json(&["hint", board])["coach"]["advice"];
        assert!(advice.as_str().unwrap().contains(reason), "{advice}");
    }
}
