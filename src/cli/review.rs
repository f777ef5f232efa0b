//! `review`.

use serde_json::{Map, Value, json};

use super::args::ReviewArgs;
use super::{CommandResult, Context, context};
use crate::app::kit::narration;
use crate::coach::continuation::continuation;
use crate::coach::odds::Outcome;
use crate::coach::{
    Conclusion, Explanation, Fact, Focus, JudgeChoice, Review, Verdict, Voice, verdicts,
};
use crate::game::catalogue::{key, t};
use crate::game::engine::{Board, Game, Rules, Spawn};
use crate::game::text::grouped;

pub(crate) fn run(args: &ReviewArgs, context: &Context) -> CommandResult {
    let file = context.game(args.game.game.as_deref())?;
    let judge = args.judge.unwrap_or_else(|| context.judge());
    let (game, mut review) = (file.game(), Review::awaiting(&file));
    let progress = context::progress_bar(game.moves().len() as u64);
    review.extend(progress.wrap_iter(verdicts(&file, judge, 0)));
    progress.finish_and_clear();
    let conclusion = Conclusion::of(game, &review);
    let voice = Voice::of(&file);
    if !context.json {
        return context.print(&describe(game, &review, &conclusion, judge, voice));
    }
    super::print_json(&json!({
        "accuracy": review.habits().accuracy(),
        "focus": conclusion.focus.map(|focus| focus_as_json(focus, voice)),
        "rough": review.is_rough(),
        "summary": conclusion.sentence(voice),
        "moments": conclusion.moments,
        "cause": conclusion.cause,
        "moves": game.steps_from(0).zip(review.verdicts()).map(|((board, ..), it)| as_json(it, &board, game.rules())).collect::<Value>(),
    }))
}

fn as_json(verdict: &Verdict, board: &Board, rules: &Rules) -> Value {
    let reason = verdict.explanation(board, rules);
    json!({
        "played": verdict.played.letter(),
        "best": verdict.evaluation.best.letter(),
        "loss": verdict.loss(),
        "grade": verdict.grade().name(),
        "reason": reason.map(|it| it.warning()),
        "judge": verdict.evaluation.judge.name(),
        "goal": verdict.evaluation.goal,
        "chance": verdict.chance(),
        "luck": verdict.luck,
        "why": verdict.fact(board, rules).map(|why| fact_as_json(&why, board, rules.spawn())),
        "lesson": verdict.broken_rule().map(|it| json!({"name": it.name(), "instead": verdict.evaluation.best.letter()})),
    })
}

pub(super) fn focus_as_json(focus: Focus, voice: Voice) -> Value {
    json!({"name": focus.lesson.name(), "text": focus.in_words(voice)})
}

pub(super) fn fact_as_json(why: &Fact, board: &Board, spawn: Spawn) -> Value {
    let odds: Map<String, Value> = [why.better]
        .into_iter()
        .chain(why.worse)
        .map(|(way, odds)| (way.letter().into(), odds.into()))
        .collect();
    let mut document = match why.outcome {
        Outcome::Survive => json!({"outcome": "survive"}),
        Outcome::Corner => json!({"outcome": "corner"}),
        Outcome::Make(tile) => json!({"outcome": "make", "tile": tile}),
    };
    document["within"] = why.within.into();
    document["odds"] = odds.into();
    document["text"] = Explanation::of_fact(why, board, spawn).in_words().into();
    document
}

fn describe(
    game: &Game,
    review: &Review,
    conclusion: &Conclusion,
    judge: JudgeChoice,
    voice: Voice,
) -> String {
    let heading = t!("review-heading", score = grouped(game.score()), count = game.moves().len());
    let mut lines = vec![heading, conclusion.takeaway(voice)];
    lines.extend(review.is_rough().then(|| t!("review-is-rough")));
    for &index in &conclusion.moments {
        let (board, verdict) = (game.position_after(index).board, &review.verdicts()[index]);
        let (number, played) = (grouped(index + 1), key(verdict.played));
        let moment = t!("review-moment", number = number, key = played, word = verdict.in_a_word());
        lines.extend([String::new(), moment, board.to_string()]);
        lines.extend(narration::of_chances(&verdict.evaluation));
        let explanation =
            Explanation::of(&board, game.rules(), &verdict.evaluation, verdict.played);
        lines.push(explanation.in_words());
        let steps = continuation(&explanation, verdict, game.rules(), judge);
        lines.push(t!("review-better", line = narration::of_line(&board, &steps)));
    }
    if let Some(share) = review.habits().accuracy() {
        lines.extend([String::new(), t!("review-accuracy", percent = share.floor())]);
    }
    lines.join("\n") + "\n"
}
