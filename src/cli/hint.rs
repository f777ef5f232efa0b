//! `hint`.

use serde_json::{Map, Value, json};

use super::Outcome;
use super::args::HintArgs;
use super::context::{self, Context};
use crate::ai::{Appraisal, Expert, Grade};
use crate::engine::{Board, Direction};
use crate::text::grouped;

pub fn run(args: &HintArgs, context: &Context) -> Outcome {
    let (board, spawn) = match &args.board {
        Some(text) => (context::board(text)?, args.spawn.unwrap_or_default()),
        None => {
            let game = context.game(None)?.into_game();
            (*game.board(), args.spawn.unwrap_or(game.rules().spawn()))
        }
    };
    board.check_spawn(spawn).map_err(context::board_failure)?;
    let appraisal = Appraisal::of(&board, spawn, args.depth.expert());
    if !args.format.json {
        return context.print(&describe(&board, appraisal));
    }
    let by_letter = |figure: &dyn Fn(&Appraisal, Direction) -> Value| -> Map<String, Value> {
        let entry = |way: Direction| {
            (way.letter().into(), json!(appraisal.map(|found| figure(&found, way))))
        };
        Direction::ALL.into_iter().map(entry).collect()
    };
    context.print_json(&json!({
        "best": appraisal.map(|found| found.best.letter()),
        "values": by_letter(&|found, way| json!(found.values.get(way))),
        "grades": by_letter(&|found, way| json!(found.grade(way).map(Grade::name))),
        "rough": Expert::is_rough(&board),
    }))
}

fn describe(board: &Board, appraisal: Option<Appraisal>) -> String {
    let Some(appraisal) = appraisal else {
        return format!("{board}\n\nGame over: no move is left.\n");
    };
    let row = |way: Direction| {
        let grade = appraisal.grade(way).map_or("blocked", Grade::name);
        let value = appraisal.values.get(way).map(|value| grouped(value.round() as u64));
        format!("{:5}  {grade:10} {:>9}", way.name(), value.unwrap_or_default())
            .trim_end()
            .to_owned()
    };
    let note = match appraisal.rough {
        true => "The figures and grades are rough: the network does not cover this board.",
        false => "The figures are outlooks: an open board has about 1,000, and a lost game 0.",
    };
    format!(
        "{board}\n\nPlay {}.\n\n{}\n\n{note}\n",
        appraisal.best,
        Direction::ALL.map(row).join("\n")
    )
}
