//! `hint`.

use serde_json::{Map, Value, json};

use super::CommandResult;
use super::args::HintArgs;
use super::context::{self, Context};
use super::review::fact_as_json;
use crate::ai::{Expert, MoveValues};
use crate::coach::{CellWording, Evaluation, Grade, Hint, Home, HomeFinder, Judge, JudgeChoice};
use crate::game::engine::{Board, Direction, Rules};
use crate::game::text::{capitalised, grouped};

pub(crate) fn run(args: &HintArgs, context: &Context) -> CommandResult {
    let typed = args.board.as_deref().or_else(|| context.typed_board(args.game.as_deref()?));
    let (board, rules, home) = if let Some(text) = typed {
        let board = context::board(text)?;
        let spawn = args.spawn.unwrap_or_default();
        (board, Rules::for_board(&board, spawn), Home::of_board(&board, spawn))
    } else {
        let game = context.game(args.game.as_deref())?.into_game();
        let (own, size) = (*game.rules(), game.board().size());
        (
            *game.board(),
            Rules::new(size, own.target(), args.spawn.unwrap_or(own.spawn())).unwrap_or(own),
            HomeFinder::default().follow(&game, game.moves().len()),
        )
    };
    let spawn = rules.spawn();
    board.check_spawn(spawn).map_err(context::board_failure)?;
    let expert = args.depth.expert();
    let values = expert.values(&board, spawn);
    let hint = Hint::of(&board, &rules, home, context.judge(), None);
    let hint = hint.as_ref();
    if !args.format.json {
        return context.print(&describe(&board, hint, &values));
    }
    let mut experts = JudgeChoice::Expert.evaluate_with(expert, &board, &rules, home);
    // Play-outs may prefer another move, but these grades go with the expert's `best`.
    experts.iter_mut().zip(values.best()).for_each(|(evaluation, best)| evaluation.best = best);

    let chances = hint.map(|hint| hint.evaluation.chances).unwrap_or_default();
    let why = |hint: &Hint| Some(fact_as_json(hint.why.as_ref()?, &board, spawn));
    let keeps = board.legal_moves().filter(|&way| hint.is_some_and(|it| it.evaluation.keeps(way)));
    super::print_json(&json!({
        "best": values.best().map(Direction::letter),
        "values": by_letter(|way| json!(values.get(way))),
        "grades": grades(experts),
        "rough": Expert::is_rough(&board),
        "coach": {
            "best": hint.map(|hint| hint.evaluation.best.letter()),
            "chances": by_letter(|way| json!(chances.get(way))),
            "grades": grades(hint.map(|hint| hint.evaluation)),
            "advice": hint.map(|hint| hint.in_words(CellWording::Named)),
            "goal": hint.map(|hint| hint.evaluation.goal),
            "why": hint.and_then(why),
            "keeps": keeps.map(Direction::letter).collect::<Vec<_>>(),
            "judge": hint.map(|hint| hint.evaluation.judge.name()),
            "rough": context.config.judge.for_board(&board, &rules).is_rough()
                || hint.is_some_and(|hint| !hint.evaluation.is_checked),
        },
    }))
}

fn by_letter(figure: impl Fn(Direction) -> Value) -> Map<String, Value> {
    Direction::ALL.into_iter().map(|way| (way.letter().into(), figure(way))).collect()
}

fn grades(evaluation: Option<Evaluation>) -> Map<String, Value> {
    by_letter(|way| json!(evaluation.and_then(|found| found.grade(way)).map(Grade::name)))
}

fn describe(board: &Board, hint: Option<&Hint>, values: &MoveValues) -> String {
    let Some(hint @ Hint { evaluation, .. }) = hint else {
        return format!("{board}\n\nGame over: no move is left.\n");
    };
    let row = |way: Direction| match (evaluation.grade_in_a_word(way), values.get(way)) {
        (Some(grade), Some(value)) => {
            let figure = evaluation.figure(way).unwrap_or_default();
            let value = grouped(value.round() as u64);
            let violation =
                evaluation.broken_rule(way).map(|it| format!("  breaks \"{}\"", it.name()));
            format!(
                "{:5}  {:10}  {figure:>10}  {value:>6}{}",
                way.name(),
                grade,
                violation.unwrap_or_default()
            )
        }
        _ => format!("{:5}  blocked", way.name()),
    };
    let who = if evaluation.judge == Judge::Coach {
        "a program that keeps the lessons"
    } else {
        "the expert"
    };
    let heading = if evaluation.shows_chances() { "Chance" } else { "" };
    let measure = capitalised(&evaluation.measure());
    let meaning = evaluation
        .shows_chances()
        .then(|| format!("{measure}: how often {who} makes that tile from there.\n"));
    format!(
        "{board}\n\n{}.\n\nMove   Grade       {heading:>10}  Expert\n{}\n\n{}Expert: its value of the move, from 0 for a lost game to 1,000.\n",
        hint.in_words(CellWording::Named),
        Direction::ALL.map(row).join("\n"),
        meaning.unwrap_or_default()
    )
}
