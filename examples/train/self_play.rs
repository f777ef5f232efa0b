//! How the expert learns 3×3: by TD(0) from its own games, and from boards put out of order.

use tty2048::internal::{Bitboard, SplitMix64};

use crate::game::Game;
use crate::jumbling::jumbled;
use crate::model::Model;
use crate::{Round, Tally, Teacher};

/// Learning goes backward through so many moves at a time.
const STRETCH: usize = 300;
/// After each stretch comes a shorter one from an untidy board, one time in so many.
const UNTIDY_EVERY: usize = 3;
const UNTIDY_STRETCH: usize = 80;

/// A board's value is the chance of outliving a game that ends at random after so many moves, on average.
const HORIZON: f32 = 100.0;

pub(crate) struct SelfPlay;

impl<const SIDE: usize> Teacher<SIDE> for SelfPlay {
    fn teach(&self, model: &mut Model<SIDE>, round: Round) -> Tally {
        let Round { mut random, moves, rate } = round;
        let (mut game, mut untidy, mut tally) = (Game::default(), Vec::new(), Tally::default());
        while tally.moves < moves {
            let (board, before) = (game.board(&mut random), game.0.len());
            let lasted = stretch(model, board, STRETCH, &mut game.0, &mut random, rate);
            tally.moves += game.0.len() - before;
            tally.losses += usize::from(!lasted);
            if let Some(board) = disturbed(&game.0, &mut random) {
                untidy.clear();
                stretch(model, board, UNTIDY_STRETCH, &mut untidy, &mut random, rate);
                tally.moves += untidy.len();
            }
            if !lasted {
                game.retreat(&mut random);
            }
        }
        tally
    }
}

/// Plays up to `length` moves onto the end of `line` and learns from them. False if it lost.
fn stretch<const SIDE: usize>(
    model: &mut Model<SIDE>,
    board: Bitboard<SIDE>,
    length: usize,
    line: &mut Vec<Bitboard<SIDE>>,
    random: &mut SplitMix64,
    rate: f32,
) -> bool {
    let (mut met, mut next) = (Vec::with_capacity(length), model.best_slide(board));
    while let Some((after, features)) = next.filter(|_| met.len() < length) {
        line.push(after);
        met.push(features);
        next = model.best_slide(after.spawned(random.draw()));
    }
    let a_move_earlier = |chance: f32| chance + (1.0 - chance) / HORIZON;
    let mut target = next.map_or(0.0, |(_, features)| a_move_earlier(model.chance(&features)));
    for features in met.iter().rev() {
        target = a_move_earlier(model.learn(features, target, rate));
    }
    next.is_some()
}

/// Now and then, a board of this game as a person might have left it: after careless moves, or
/// with tiles in each other's places.
fn disturbed<const SIDE: usize>(
    game: &[Bitboard<SIDE>],
    random: &mut SplitMix64,
) -> Option<Bitboard<SIDE>> {
    let mut pick = |count: usize| random.draw().pick(count);
    if pick(UNTIDY_EVERY) != 0 {
        return None;
    }
    // Most people's games end within 2,000 moves.
    let reach = game.len().min([1000, 2000, 4000, usize::MAX][pick(4)]);
    let (after, swaps, careless) = (*game.get(pick(reach))?, pick(6), pick(2) * pick(20));
    Some(jumbled(after.spawned(random.draw()), swaps, careless, random))
}
