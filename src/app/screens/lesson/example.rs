//! A lesson's example: the move that it rules out, and then the one that it asks for.

use crate::coach::course::{Example, HOME};
use crate::coach::{CellWording, Lesson};
use crate::game::engine::{Board, Cell, Direction, Spawn};

/// One picture of the example, and the move that leads to it.
#[derive(Debug)]
pub(super) struct Frame {
    pub board: Board,
    pub way: Option<Direction>,
    pub caption: String,
    pub is_wrong: bool,
}

pub(super) fn frames(example: &Example, lesson: Lesson) -> Vec<Frame> {
    let Example { board: start, wrong, right, explanation } = example;
    let slid = |board: &Board, way: Direction| board.slide(way).map_or(*board, |it| it.0);
    let frame = |board, way, caption: &str, is_wrong| Frame {
        board,
        way,
        caption: format!("{caption}."),
        is_wrong,
    };
    let risk = explanation.risk(CellWording::Named);
    let whole = explanation.whole(CellWording::Named);
    let mut frames =
        vec![Frame { board: *start, way: None, caption: lesson.sentence(HOME), is_wrong: false }];

    let after = slid(start, *wrong);
    let trap = explanation
        .danger
        .as_ref()
        .and_then(|it| it.2.first())
        .filter(|_| lesson == Lesson::NoTrap);
    let with_tile = |&cell: &Cell| {
        let boards =
            [false, true].map(|is_large| after.with(cell, Spawn::default().tile(is_large)));
        boards.into_iter().min_by_key(|board| board.legal_moves().count())
    };
    let trapped = trap.and_then(with_tile);
    frames.push(frame(trapped.unwrap_or(after), Some(*wrong), &risk, true));
    if let Some((board, forced)) =
        trapped.and_then(|board| Some((board, board.legal_moves().next()?)))
    {
        frames.push(frame(slid(&board, forced), Some(forced), &risk, true));
    }

    let again = match lesson {
        Lesson::Chain => {
            "The same board again. Compare chains from the corner: the first larger tile wins"
        }
        _ => "The same board again",
    };
    frames.push(frame(*start, None, again, false));
    let after = slid(start, *right);
    frames.push(frame(after, Some(*right), &whole, false));
    frames
        .extend(explanation.then.map(|next| frame(slid(&after, next), Some(next), &whole, false)));
    frames
}
