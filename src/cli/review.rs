//! `review`.

use serde_json::{Value, json};

use super::args::OneGame;
use super::{Context, Outcome};
use crate::ai::{Grade, Review, Verdict};
use crate::engine::Game;
use crate::text::{counted, grouped};

const COSTLIEST: usize = 5;

pub fn run(args: &OneGame, context: &Context) -> Outcome {
    let file = context.game(args.game.as_deref())?;
    let review = Review::of(&file);
    if !args.format.json {
        return context.print(&describe(file.game(), &review));
    }
    context.print_json(&json!({
        "accuracy": review.accuracy(),
        "rough": review.is_rough(),
        "moves": review.verdicts().map(as_json).collect::<Value>(),
    }))
}

fn as_json(verdict: &Verdict) -> Value {
    json!({
        "played": verdict.played.letter(),
        "best": verdict.appraisal.best.letter(),
        "loss": verdict.loss,
        "grade": verdict.grade.name(),
        "reason": verdict.reason.map(|reason| reason.to_string()),
    })
}

fn describe(game: &Game, review: &Review) -> String {
    let mut text =
        format!("Score {} in {}\n", grouped(game.score()), counted(game.moves().len(), "move"));
    let Some(accuracy) = review.accuracy() else {
        return text + "There is no move to judge yet.\n";
    };
    text += &format!("Accuracy {accuracy:.0}%\n");
    if review.is_rough() {
        text +=
            "The grades are rough on the boards of this game that the network does not cover.\n";
    }
    text += "\n";
    for grade in Grade::ALL {
        text += &format!("{:10} {:>7}\n", grade.name(), grouped(review.count(grade)));
    }
    let flawed = |(_, verdict): &(usize, &Verdict)| verdict.counted && verdict.grade > Grade::Best;
    let mut costly: Vec<(usize, &Verdict)> = review.verdicts().enumerate().filter(flawed).collect();
    costly.sort_by(|a, b| b.1.loss.total_cmp(&a.1.loss));
    if !costly.is_empty() {
        text += "\nThe costliest moves\n";
    }
    for (index, verdict) in costly.into_iter().take(COSTLIEST) {
        text += &format!(
            "\nMove {}: {} ({}) gave up {:.1}% of the outlook; {} was best.\n{}{}\n",
            grouped(index + 1),
            verdict.played,
            verdict.grade.name(),
            verdict.loss * 100.0,
            verdict.appraisal.best,
            verdict.reason.map(|reason| format!("Why: {reason}.\n")).unwrap_or_default(),
            game.position_after(index).board,
        );
    }
    text
}
