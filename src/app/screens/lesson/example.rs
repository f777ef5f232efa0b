//! A lesson's example: the move that it rules out, and then the one that it asks for.

use crate::coach::Lesson;
use crate::coach::course::{Example, HOME};
use crate::game::catalogue::{key, t};
use crate::game::engine::{Board, Cell, Direction};

/// One picture of the example, and the move that leads to it.
#[derive(Debug)]
pub(super) struct Frame {
    pub board: Board,
    pub way: Option<Direction>,
    pub caption: String,
    pub is_wrong: bool,
    /// Line mode shows the board once, and so leaves out the return to it.
    pub is_spoken: bool,
    /// The tiles that the captions speak of.
    pub marks: Vec<Cell>,
}

fn tip(lesson: Lesson) -> String {
    match lesson {
        Lesson::Corner => t!("tip-corner"),
        Lesson::NoTrap => t!("tip-no-trap"),
        Lesson::LastPair => t!("tip-last-pair"),
        Lesson::Chain => t!("tip-chain"),
        Lesson::Merge => t!("tip-merge"),
        Lesson::WayBack => t!("tip-way-back"),
        Lesson::Finish => t!("tip-finish"),
    }
}

pub(super) fn frames(example: &Example, lesson: Lesson) -> Vec<Frame> {
    let Example { board: start, wrong, right, explanation } = example;
    let slid = |board: &Board, way: Direction| board.slide(way).map_or(*board, |it| it.0);
    let frame = |board, way: Option<Direction>, caption: &str, is_wrong| Frame {
        board,
        way,
        caption: caption.into(),
        is_wrong,
        is_spoken: true,
        marks: if way.is_none() { explanation.marks() } else { Vec::new() },
    };
    let risk = explanation.warning();
    let whole = t!("hint", keys = key(*right), reason = explanation.thought(1));
    let mut frames = vec![frame(*start, None, &lesson.sentence(HOME), false)];

    let after = slid(start, *wrong);
    let trapped = explanation.trapped();
    frames.push(frame(trapped.unwrap_or(after), Some(*wrong), &risk, true));
    if let Some((board, forced)) =
        trapped.and_then(|board| Some((board, board.legal_moves().next()?)))
    {
        frames.push(frame(slid(&board, forced), Some(forced), &risk, true));
    }

    let again = match lesson {
        Lesson::Chain => t!("example-again-chain"),
        _ => t!("example-again"),
    };
    frames.push(Frame { is_spoken: false, ..frame(*start, None, &again, false) });
    let after = slid(start, *right);
    frames.push(frame(after, Some(*right), &whole, false));
    frames.extend(
        explanation
            .reason
            .next_move()
            .map(|next| frame(slid(&after, next), Some(next), &whole, false)),
    );
    let end = frames.last().map_or(after, |last| last.board);
    frames.push(Frame { marks: Vec::new(), ..frame(end, None, &tip(lesson), false) });
    frames
}
