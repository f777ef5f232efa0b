//! `hint`.

use serde_json::{Map, Value, json};

use super::args::HintArgs;
use super::context::{self, Context};
use super::review::fact_as_json;
use super::table::table;
use super::{CommandResult, Failure};
use crate::ai::Expert;
use crate::coach::{Evaluation, Fact, Grade, Hint, Home, HomeFinder, JudgeChoice};
use crate::game::catalogue::{key, t};
use crate::game::engine::{Board, Direction, Rules};

pub(crate) fn run(args: &HintArgs, context: &Context) -> CommandResult {
    let given = match &args.board {
        Some(text) => Err(Failure::OnlyABoard(String::new(), context::board(text)?)),
        None => context.game(args.game.as_deref()),
    };
    let (board, rules, [before, home]) = match given {
        Ok(file) => {
            let game = file.game();
            let (own, mut finder, moves) =
                (*game.rules(), HomeFinder::default(), game.moves().len());
            let rules = Rules::new(own.size(), own.target(), args.spawn.unwrap_or(own.spawn()));
            let homes = [moves.saturating_sub(1), moves].map(|index| finder.follow(game, index));
            (*game.board(), rules.unwrap_or(own), homes)
        }
        Err(Failure::OnlyABoard(_, board)) => {
            let spawn = args.spawn.unwrap_or_default();
            (board, Rules::for_board(&board, spawn), [Home::of_board(&board, spawn); 2])
        }
        Err(failure) => return Err(failure),
    };
    let spawn = rules.spawn();
    board.check_spawn(spawn).map_err(context::board_failure)?;
    let hint = Hint::of(&board, &rules, home, context.judge(), None)
        .map(|hint| hint.with_new_home(home != before));
    let hint = hint.as_ref();
    if !context.json {
        return context.print(&describe(&board, hint));
    }
    let expert = args.depth.expert();
    let values = expert.values(&board, spawn);
    let mut experts = JudgeChoice::Expert.evaluate_with(expert, &board, &rules, home);
    // Play-outs may prefer another move, but these grades go with the expert's `best`.
    experts.iter_mut().zip(values.best()).for_each(|(evaluation, best)| evaluation.best = best);

    let chances = hint.map(|hint| hint.evaluation.chances).unwrap_or_default();
    let why = |hint: &Hint| {
        Some(fact_as_json(&Fact::for_best(&board, spawn, &hint.evaluation)?, &board, spawn))
    };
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
            "advice": hint.map(Hint::in_words),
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

fn describe(board: &Board, hint: Option<&Hint>) -> String {
    let Some(hint @ Hint { evaluation, .. }) = hint else {
        return format!("{board}\n\n{}\n", t!("no-move-left"));
    };
    let row = |way: Direction| {
        let word = evaluation.rating(way).map_or_else(|| t!("move-blocked"), |it| it.in_a_word());
        [key(way), word, evaluation.figure(way).unwrap_or_default()]
    };
    let title = evaluation.shows_chances().then(|| evaluation.title() + "\n");
    format!(
        "{board}\n\n{}\n\n{}{}",
        hint.in_words(),
        title.unwrap_or_default(),
        table(Direction::ALL.map(row), 2..3)
    )
}
