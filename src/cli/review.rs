//! `review`.

use serde_json::{Value, json};

use super::args::ReviewArgs;
use super::{Context, Outcome, context};
use crate::coach::{Conclusion, Grade, Review, Verdict, points, verdicts};
use crate::engine::Game;
use crate::text::{capitalised, counted, grouped};

const COSTLIEST: usize = 5;

pub(crate) fn run(args: &ReviewArgs, context: &Context) -> Outcome {
    let file = context.game(args.game.game.as_deref())?;
    let judge = args.judge.unwrap_or_else(|| context.judge());
    let (game, mut review) = (file.game(), Review::awaiting(&file));
    let progress = context::progress_bar(game.moves().len() as u64, "moves");
    review.extend(progress.wrap_iter(verdicts(&file, judge, 0)));
    progress.finish_and_clear();
    let conclusion = Conclusion::of(game, &review);
    if !args.game.format.json {
        return context.print(&describe(game, &review, &conclusion));
    }
    super::print_json(&json!({
        "accuracy": review.accuracy(),
        "rough": review.is_rough(),
        "summary": conclusion.sentence,
        "moves": review.verdicts().iter().map(as_json).collect::<Value>(),
    }))
}

fn as_json(verdict: &Verdict) -> Value {
    json!({
        "played": verdict.played.letter(),
        "best": verdict.appraisal.best.letter(),
        "loss": verdict.loss(),
        "grade": verdict.grade().name(),
        "reason": verdict.reason.map(|reason| reason.to_string()),
        "judge": verdict.appraisal.judge.name(),
        "chance": verdict.chance(),
        "luck": verdict.luck,
    })
}

fn describe(game: &Game, review: &Review, conclusion: &Conclusion) -> String {
    let mut text = format!(
        "Score {} in {}\n{}\n",
        grouped(game.score()),
        counted(game.moves().len(), "move"),
        conclusion.sentence
    );
    let Some(accuracy) = review.accuracy_in_words() else { return text };
    text.extend(conclusion.blame.map(|blame| capitalised(&blame.in_words()) + ".\n"));
    text += &format!("{accuracy}.\n");
    if review.is_rough() {
        text += "The grades are rough: on this board they see only danger that is near.\n";
    }
    text += "\n";
    for grade in Grade::ALL {
        text += &format!("{:10} {:>7}\n", grade.name(), grouped(review.count(grade)));
    }
    let mut costly: Vec<(usize, &Verdict)> =
        review.mistakes().iter().map(|&index| (index, &review.verdicts()[index])).collect();
    costly.sort_by(|a, b| b.1.loss().total_cmp(&a.1.loss()));
    if !costly.is_empty() {
        text += "\nThe costliest mistakes\n";
    }
    for (index, verdict) in costly.into_iter().take(COSTLIEST) {
        let (before, best) = (game.position_after(index).board, verdict.appraisal.best);
        let (number, grade) = (grouped(index + 1), verdict.grade().name());
        text += &format!("\nMove {number}, a {grade}: {}.\n", verdict.in_words());
        // Without a reason, the words are these figures already.
        if verdict.reason.is_some() {
            let [left, better] = [verdict.chance(), verdict.appraisal.chance()].map(points);
            text += &format!("It left you a chance of {left}%, and {} {better}%.\n", best.name());
        }
        text += &format!("{before}\n");
        text.extend(
            before.slide(best).map(|(after, _)| format!("After {}:\n{after}\n", best.name())),
        );
    }
    text
}
