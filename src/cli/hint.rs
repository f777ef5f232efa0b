//! `hint`.

use serde_json::{Map, Value, json};

use super::CommandResult;
use super::args::HintArgs;
use super::context::{self, Context};
use super::review::why_as_json;
use crate::ai::{Expert, MoveValues};
use crate::coach::{Appraisal, Cells, Grade, Hint, Judge, JudgeChoice};
use crate::game::engine::{Board, Direction, Rules};
use crate::game::text::{capitalised, grouped};

pub(crate) fn run(args: &HintArgs, context: &Context) -> CommandResult {
    let typed = args.board.as_deref().or_else(|| context.typed_board(args.game.as_deref()?));
    let (board, rules) = if let Some(text) = typed {
        let board = context::board(text)?;
        (board, Rules::for_board(&board, args.spawn.unwrap_or_default()))
    } else {
        let game = context.game(args.game.as_deref())?.into_game();
        let (own, size) = (*game.rules(), game.board().size());
        (
            *game.board(),
            Rules::new(size, own.target(), args.spawn.unwrap_or(own.spawn())).unwrap_or(own),
        )
    };
    let spawn = rules.spawn();
    board.check_spawn(spawn).map_err(context::board_failure)?;
    let expert = args.depth.expert();
    let values = expert.values(&board, spawn);
    if !args.format.json {
        return context.print(&describe(
            &board,
            Hint::of(&board, &rules, context.judge(), None).as_ref(),
            &values,
        ));
    }
    let mut experts = JudgeChoice::Expert.for_board(&board).appraise(&board, &rules, expert);
    // Play-outs may prefer another move, but these grades go with the expert's `best`.
    experts.iter_mut().zip(values.best()).for_each(|(appraisal, best)| appraisal.best = best);
    let coachs = Hint::of(&board, &rules, JudgeChoice::Coach, None);
    let coachs = coachs.as_ref();
    let chances = coachs.map(|hint| hint.appraisal.chances).unwrap_or_default();
    let why = |hint: &Hint| Some(why_as_json(hint.why.as_ref()?, hint.explanation.as_ref()?));
    super::print_json(&json!({
        "best": values.best().map(Direction::letter),
        "values": by_letter(|way| json!(values.get(way))),
        "grades": grades(experts),
        "rough": Expert::is_rough(&board),
        "coach": {
            "best": coachs.map(|hint| hint.appraisal.best.letter()),
            "chances": by_letter(|way| json!(chances.get(way))),
            "grades": grades(coachs.map(|hint| hint.appraisal)),
            "advice": coachs.map(|hint| hint.in_words(Cells::Named)),
            "goal": coachs.map(|hint| hint.appraisal.goal),
            "why": coachs.and_then(why),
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

fn describe(board: &Board, hint: Option<&Hint>, values: &MoveValues) -> String {
    let Some(hint @ Hint { appraisal, .. }) = hint else {
        return format!("{board}\n\nGame over: no move is left.\n");
    };
    let row = |way: Direction| match (appraisal.grade(way), appraisal.figure(way), values.get(way))
    {
        (Some(grade), Some(figure), Some(value)) => format!(
            "{:5}  {:10}  {figure:>10}  {:>6}",
            way.name(),
            grade.name(),
            grouped(value.round() as u64)
        ),
        _ => format!("{:5}  blocked", way.name()),
    };
    let meaning = match appraisal.judge {
        Judge::Coach => "how often an ordinary player makes that tile from there",
        Judge::Expert => "how often the expert makes that tile from there",
        Judge::PlayOuts => "how often a hasty player lasts 20 more moves",
    };
    format!(
        "{board}\n\n{}.\n\nMove   Grade           Chance  Expert\n{}\n\n{}: {meaning}.\nExpert: its value of the move, from 0 for a lost game to 1,000.\n",
        hint.in_words(Cells::Named),
        Direction::ALL.map(row).join("\n"),
        capitalised(&appraisal.measure()),
    )
}
