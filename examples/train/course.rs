//! Finds the course's boards in the games of a player who keeps the lessons, but for a slip now and then.

use tty2048::internal::SplitMix64;
use tty2048::internal::course::{
    BOARDS, Example, Goal, HOME, LessonContent, Stock, Task, TaskAttempt, TaskState,
};
use tty2048::internal::lessons::{Lesson, LessonCheck, Lessons};
use tty2048::internal::reason::{Change, Reason};
use tty2048::{Board, Direction, Game, Rules, Tile};

const SLIP_EVERY: usize = 60;
const MOST_GAMES: u32 = 20_000;
const TRIES: usize = 100;

/// A task that is wanted: its goal, its moves, and the largest tile of its board.
type Wanted = (Goal, usize, u64);

/// From easy to hard.
fn wanted(lesson: Lesson) -> [Wanted; BOARDS] {
    use Goal::{Hold, Home, Last, Make};
    match lesson {
        Lesson::Corner => [(Hold, 6, 32), (Hold, 10, 64), (Hold, 12, 128)],
        Lesson::NoTrap => [(Hold, 3, 64), (Hold, 6, 128), (Hold, 8, 256)],
        Lesson::LastPair => [(Last, 2, 256), (Last, 4, 512), (Last, 6, 512)],
        Lesson::Chain => [(Make(64), 3, 128), (Make(128), 5, 256), (Make(256), 8, 512)],
        Lesson::Merge => [(Make(16), 2, 128), (Make(32), 4, 256), (Make(64), 7, 512)],
        Lesson::WayBack => [(Home, 2, 128), (Home, 2, 256), (Home, 2, 512)],
        Lesson::Finish => [(Make(2048), 2, 1024); 3],
    }
}

pub(crate) fn find() -> Stock {
    Lesson::ALL.map(|lesson| (lesson, material(lesson))).into()
}

fn largest(board: &Board) -> u64 {
    board.largest().map_or(0, Tile::value)
}

fn on_one_line(board: &Board) -> String {
    let row = |row: &Vec<u64>| row.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
    board.rows().iter().map(row).collect::<Vec<_>>().join("/")
}

fn any(ways: impl Iterator<Item = Direction>, random: &mut SplitMix64) -> Option<Direction> {
    let ways: Vec<Direction> = ways.collect();
    ways.get(random.draw().pick(ways.len())).copied()
}

/// The boards of one game on which a lesson has something to say, and there is a real choice.
fn cases(lesson: Lesson, seed: u32) -> Vec<Board> {
    let (mut game, mut random) =
        (Game::new(Rules::default(), seed), SplitMix64::new(u64::from(seed) << 32));
    let mut found = Vec::new();
    while !game.is_won() {
        let board = *game.board();
        let lesson_check = LessonCheck::on(&board, game.rules(), HOME, Lessons::ALL);
        let is_at_home = board.get(HOME.corner().0, HOME.corner().1) == board.largest();
        let is_a_case = Example::on(board, lesson).is_some_and(|it| {
            lesson_check.keeps(it.right) && lesson_check.against(it.wrong) == Some(lesson)
        });
        // With two largest tiles, "your largest tile" would not say which.
        let is_plain = lesson == Lesson::Finish
            || board.rows().concat().iter().filter(|&&tile| tile == largest(&board)).count() == 1;
        if is_a_case
            && is_plain
            && board.legal_moves().count() > 2
            && is_at_home != (lesson == Lesson::WayBack)
        {
            found.push(board);
        }
        let slips = random.draw().pick(SLIP_EVERY) == 0;
        let Some(way) =
            any(board.legal_moves().filter(|&way| slips || lesson_check.keeps(way)), &mut random)
        else {
            break;
        };
        _ = game.play(way);
    }
    found
}

/// In how many tries a player who keeps some lessons reaches the goal.
fn successes(start: &TaskAttempt, lessons: Lessons, random: &mut SplitMix64) -> usize {
    let succeeds = |_: &usize| {
        let mut attempt = start.clone();
        while attempt.task_state() == TaskState::Open {
            let lesson_check =
                LessonCheck::on(attempt.game.board(), &Rules::default(), HOME, lessons);
            _ = any(lesson_check.kept(), random).map(|way| attempt.game.play(way));
        }
        attempt.task_state() == TaskState::Reached
    };
    (0..TRIES).filter(succeeds).count()
}

/// The goal is reached with the lesson, and mostly missed without it.
fn is_fit(task: &Task, lesson: Lesson) -> bool {
    let Some(start) = TaskAttempt::new(task, lesson) else { return false };
    let (mut advised, mut random) = (start.clone(), SplitMix64::new(task.seed.into()));
    while let (TaskState::Open, Some(way)) = (advised.task_state(), advised.advised()) {
        _ = advised.game.play(way);
    }
    let lessons = Lessons::up_to(lesson);
    let most_without = if lesson == Lesson::NoTrap { 2 * TRIES / 3 } else { TRIES / 2 };
    advised.task_state() == TaskState::Reached
        && advised.game.moves().len() + 1 >= task.moves
        && successes(&start, lessons, &mut random) == TRIES
        && successes(&start, lessons.without(lesson), &mut random) <= most_without
}

fn overrules(board: &Board) -> bool {
    let lesson_check = |lessons| LessonCheck::on(board, &Rules::default(), HOME, lessons);
    let before = lesson_check(Lessons::ALL.without(Lesson::Finish));
    lesson_check(Lessons::ALL).kept().all(|way| before.broken_rule(way).is_some())
}

/// Whether a reason shows the point of a lesson on tiles that catch the eye.
fn is_plain_to_see(lesson: Lesson, reason: Reason) -> bool {
    match (lesson, reason) {
        (Lesson::Chain, Reason::NextTo { tile, change: Change::Moved, .. })
        | (
            Lesson::Merge | Lesson::Finish,
            Reason::LinesUp { pair: [tile, _], change: Change::Moved | Change::Merged, .. },
        ) => tile.value >= 16,
        (Lesson::Corner, Reason::LeavesCorner(_)) | (Lesson::NoTrap | Lesson::LastPair, _) => true,
        (Lesson::WayBack, Reason::ClearsPath { tile, .. }) => tile.cell == (3, 1),
        _ => false,
    }
}

/// No two of its boards are from one game. The example is the emptiest of the first games' boards.
fn material(lesson: Lesson) -> LessonContent {
    let wanted = wanted(lesson);
    let is_telling = |board: &Board| {
        let reason = Example::on(*board, lesson).map(|example| example.explanation.reason);
        let halves = board.rows().concat().into_iter().filter(|&tile| 2 * tile == largest(board));
        largest(board) == wanted[1].2
            && (halves.count() < 2 || lesson == Lesson::Finish)
            && reason.is_some_and(|reason| is_plain_to_see(lesson, reason))
    };
    let examples = (0..40).flat_map(|seed| cases(lesson, seed)).filter(is_telling);
    let example =
        examples.max_by_key(Board::empty_count).as_ref().map(on_one_line).unwrap_or_default();
    let mut seeds = 40..MOST_GAMES;
    let task = |(at, (goal, moves, tile)): (usize, Wanted)| {
        // The point of finishing is that it overrules the other lessons.
        let is_plain = |board: &Board| lesson == Lesson::Finish && at > 0 && !overrules(board);
        seeds.find_map(|seed| {
            let boards = cases(lesson, seed)
                .into_iter()
                .filter(|board| largest(board) == tile && !is_plain(board));
            boards
                .map(|board| Task { board: on_one_line(&board), seed, goal, moves })
                .find(|task| is_fit(task, lesson))
        })
    };
    LessonContent { example, tasks: wanted.into_iter().enumerate().filter_map(task).collect() }
}
