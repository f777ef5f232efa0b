//! The two terms of the expert's training. Each starts with long steps, and ends with none.

use super::starts::Mix;
use super::starts::Shape::{Block, Grown, Snake};

pub(super) struct Term {
    pub rounds: u32,
    /// The step falls evenly from this to nothing, once it has risen.
    pub rate: f32,
    /// A beginner passes no stage, and so would learn nothing. At first it is let off, with this
    /// chance at each move.
    pub reprieve: f32,
    /// After this share of the rounds it goes on without the solver, since it may also move the block.
    pub taught: f32,
    /// Whether each head learns for itself, and the play has a second look.
    pub is_fine: bool,
    pub mix: Mix,
}

pub(super) const TERMS: [Term; 2] = [
    Term {
        rounds: 100,
        rate: 6e-4,
        reprieve: 0.03,
        taught: 0.3,
        is_fine: false,
        mix: Mix { turns: [1, 1, 1, 1, 3, 14, 60], shapes: &[Block, Snake] },
    },
    Term {
        rounds: 140,
        rate: 4.5e-4,
        reprieve: 0.0,
        taught: 0.0,
        is_fine: true,
        mix: Mix {
            turns: [1, 1, 1, 1, 3, 16, 100],
            shapes: &[Block, Block, Block, Block, Snake, Snake, Grown(3), Grown(3), Grown(4)],
        },
    },
];
