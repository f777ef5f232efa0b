//! `hint`.

use serde_json::{Map, Value, json};

use super::Outcome;
use super::args::HintArgs;
use super::context::{self, Context};
use crate::ai::{Expert, MoveValues};
use crate::coach::{Appraisal, Grade, Hint, JudgeChoice, points};
use crate::engine::{Board, Direction};
use crate::text::grouped;

pub(crate) fn run(args: &HintArgs, context: &Context) -> Outcome {
    let (board, spawn) = if let Some(text) = &args.board {
        (context::board(text)?, args.spawn.unwrap_or_default())
    } else {
        let game = context.game(args.game.as_deref())?.into_game();
        (*game.board(), args.spawn.unwrap_or(game.rules().spawn()))
    };
    board.check_spawn(spawn).map_err(context::board_failure)?;
    let expert = args.depth.expert();
    let values = expert.values(&board, spawn);
    if !args.format.json {
        return context.print(&describe(&board, Hint::of(&board, spawn, context.judge()), &values));
    }
    let mut experts = JudgeChoice::Expert.for_board(&board).appraise(&board, spawn, expert);
    // Play-outs may prefer another move, but these grades go with the expert's `best`.
    experts.iter_mut().zip(values.best()).for_each(|(appraisal, best)| appraisal.best = best);
    let coachs = Hint::of(&board, spawn, JudgeChoice::Coach);
    let chances = coachs.map(|hint| hint.appraisal.chances).unwrap_or_default();
    super::print_json(&json!({
        "best": values.best().map(Direction::letter),
        "values": by_letter(|way| json!(values.get(way))),
        "grades": grades(experts),
        "rough": Expert::is_rough(&board),
        "coach": {
            "best": coachs.map(|hint| hint.appraisal.best.letter()),
            "chances": by_letter(|way| json!(chances.get(way))),
            "grades": grades(coachs.map(|hint| hint.appraisal)),
            "advice": coachs.map(|hint| hint.in_words()),
            "rough": JudgeChoice::Coach.for_board(&board).is_rough(),
        },
    }))
}

fn by_letter(figure: impl Fn(Direction) -> Value) -> Map<String, Value> {
    Direction::ALL.into_iter().map(|way| (way.letter().into(), figure(way))).collect()
}

fn grades(appraisal: Option<Appraisal>) -> Map<String, Value> {
    by_letter(|way| json!(appraisal.and_then(|found| found.grade(way)).map(Grade::name)))
}

fn describe(board: &Board, hint: Option<Hint>, values: &MoveValues) -> String {
    let Some(hint @ Hint { appraisal, .. }) = hint else {
        return format!("{board}\n\nGame over: no move is left.\n");
    };
    let row = |way: Direction| match (
        appraisal.grade(way),
        appraisal.chances.get(way),
        values.get(way),
    ) {
        (Some(grade), Some(chance), Some(value)) => format!(
            "{:5}  {:10}  {:5}%  {:>6}",
            way.name(),
            grade.name(),
            points(chance),
            grouped(value.round() as u64)
        ),
        _ => format!("{:5}  blocked", way.name()),
    };
    format!(
        "{board}\n\n{}.\n\nMove   Grade       Chance  Expert\n{}\n\nChance: {}.\nExpert: its value of the move, from 0 for a lost game to 1,000.\n",
        hint.in_words(),
        Direction::ALL.map(row).join("\n"),
        appraisal.judge.meaning(),
    )
}
