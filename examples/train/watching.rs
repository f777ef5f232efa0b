//! How the coach learns: by TD(λ) from watching model players who keep the lessons.

use tty2048::internal::Bitboard;
use tty2048::internal::lessons::{Home, Lessons};

use crate::game::Game;
use crate::model::{Features, Model};
use crate::styles::Style;
use crate::{Round, Tally, Teacher};

/// How much of a move's target comes from the moves after the next.
const LAMBDA: f32 = 0.7;
/// Learning goes backward through so many moves at a time.
const STRETCH: usize = 200;
/// One move in so many is random, and one in so many begins a run of up to so many without the lessons.
/// It would else know nothing of the moves that the lessons pass over, or of a beginner's boards.
const SLIP_EVERY: usize = 30;
const LAPSE_EVERY: usize = 400;
const LONGEST_LAPSE: usize = 60;

pub(crate) struct Watching<'a> {
    pub styles: &'a [Style],
    pub horizon: f32,
}

struct Step {
    features: Features,
    /// The chance after the player's own move, if another was played.
    passed_over: Option<f32>,
}

impl Teacher<4> for Watching<'_> {
    fn teach(&self, model: &mut Model<4>, round: Round) -> Tally {
        let Round { mut random, moves, rate } = round;
        let mut games: Vec<Game<4>> = self.styles.iter().map(|_| Game::default()).collect();
        let (mut steps, mut tally) = (Vec::new(), Tally::default());
        let a_move_earlier = |chance: f32| chance + (1.0 - chance) / self.horizon;
        while tally.moves < moves {
            for (style, game) in self.styles.iter().zip(&mut games) {
                let (mut board, mut target) = (game.board(&mut random), 0.0);
                let (mut home, mut lapse) = (Home::of_bits(board), 0);
                while let Some((_, own)) = style.choose(board, (home, Lessons::ALL), &mut random) {
                    let chance = |after: Bitboard| model.chance(&model.shape.features(after));
                    if steps.len() == STRETCH {
                        target = a_move_earlier(chance(own));
                        break;
                    }
                    if random.draw().pick(LAPSE_EVERY) == 0 {
                        lapse = random.draw().pick(LONGEST_LAPSE);
                    }
                    let other = if lapse > 0 {
                        (lapse, home) = (lapse - 1, Home::of_bits(board));
                        style.choose(board, (home, Lessons::default()), &mut random).map(|it| it.1)
                    } else {
                        board.slides().get(random.draw().pick(4 * SLIP_EVERY)).copied().flatten()
                    };
                    let after = other.unwrap_or(own);
                    let passed_over = (after != own).then(|| chance(own));
                    steps.push(Step { features: model.shape.features(after), passed_over });
                    game.0.push(after);
                    board = after.spawned(random.draw());
                }
                tally.moves += steps.len();
                if target == 0.0 {
                    tally.losses += 1;
                    game.retreat(&mut random);
                }
                for Step { features, passed_over } in steps.drain(..).rev() {
                    let chance = model.learn(&features, target, rate);
                    // What another move led to says nothing about the player's own.
                    target =
                        a_move_earlier(passed_over.unwrap_or(chance + LAMBDA * (target - chance)));
                }
            }
        }
        tally
    }
}
