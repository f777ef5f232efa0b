//! `show`, `export` and `share`.

use serde_json::json;

use super::args::OneGame;
use super::{CommandResult, Context, Failure};
use crate::game::catalogue::{rules_name, t};
use crate::game::challenge;
use crate::game::session::counting::daily_date;
use crate::game::session::{challenge_text, share_text, variant};
use crate::game::stats;
use crate::game::text::{clock, grouped};
use crate::store::today;

pub(crate) fn show(args: &OneGame, context: &Context) -> CommandResult {
    let file = context.game(args.game.as_deref())?;
    let (game, rules) = (file.game(), file.game().rules());
    let best = args.game.is_none().then(|| context.records().get(variant(rules)).best);
    if context.json {
        let mut document = json!({
            "board": game.board().rows(),
            "score": game.score(),
            "moves": game.moves().len(),
            "won": game.is_won(),
            "over": game.is_over(),
            "size": rules.size(),
            "target": rules.target(),
            "spawn": rules.spawn().values(),
            "seed": game.seed(),
        });
        if let Some(best) = best {
            document["best"] = best.into();
        }
        return super::print_json(&document);
    }
    let score = grouped(game.score());
    let scores = match best {
        Some(best) => t!("show-score", "with-best", score = score, best = grouped(best)),
        None => t!("show-score", score = score),
    };
    let state = t!(
        "show-state",
        count = game.moves().len(),
        time = clock(file.time),
        state = stats::state(game.is_won(), game.is_over()),
        rules = rules_name(rules),
        seed = game.seed()
    );
    context.print(&format!("{}\n\n{scores}\n{state}\n", game.board()))
}

pub(crate) fn export(args: &OneGame, context: &Context) -> CommandResult {
    let (id, mut file) = context.game_with_id(args.game.as_deref())?;
    // The export leaves the name behind, by which a game of an older release is known.
    file.metadata.origin = file.metadata.origin.or_else(|| Some(id?.dated()?.into()));
    context.print(
        &file
            .to_json()
            .map_err(|error| Failure::Input(t!("cli-export", cause = error.to_string())))?,
    )
}

pub(crate) fn share(args: &OneGame, context: &Context) -> CommandResult {
    let mut file = context.game(args.game.as_deref())?;
    file.metadata.played.get_or_insert_with(jiff::Timestamp::now);
    let streak =
        daily_date(&file).map_or(0, |_| stats::daily_streak(&context.stored_games(), today()));
    let text = share_text(&file, streak, !context.config.is_ascii());
    let challenge = challenge::write(&file);
    if context.json {
        let why = challenge.as_ref().err().map(ToString::to_string);
        return super::print_json(
            &json!({"text": text, "challenge": challenge.ok(), "no_challenge": why}),
        );
    }
    let challenge =
        challenge.map_or_else(|why| why.to_string(), |word| challenge_text(&file, &word));
    context.print(&format!("{text}\n\n{challenge}\n"))
}
