//! `show`, `export` and `share`.

use serde_json::json;

use super::args::OneGame;
use super::{Context, Failure, Outcome};
use crate::session::{counting, league, share_text};
use crate::stats;
use crate::text::{capitalised, clock, counted, grouped};

pub(crate) fn show(args: &OneGame, context: &Context) -> Outcome {
    let file = context.game(args.game.as_deref())?;
    let (game, rules) = (file.game(), file.game().rules());
    let stored_best = || {
        let dir = &context.dir;
        let all =
            [dir.records(|error| context.warn(&error)), dir.shared_records(), dir.scan().records()];
        all.iter().map(|records| records.get(league(rules)).best).fold(0, u64::max)
    };
    let best = args.game.is_none().then(|| stored_best().max(counting::peak(&file)));
    if args.format.json {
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
    let best = best.map(|best| format!(", best {}", grouped(best))).unwrap_or_default();
    let state = capitalised(stats::state(game.is_won(), game.is_over()));
    context.print(&format!(
        "{}\n\nScore {}{best}\n{state}: {} in {}, {rules}, seed {}\n",
        game.board(),
        grouped(game.score()),
        counted(game.moves().len(), "move"),
        clock(file.time),
        game.seed(),
    ))
}

pub(crate) fn export(args: &OneGame, context: &Context) -> Outcome {
    let file = context.game(args.game.as_deref())?;
    context.print(
        &file.to_json().map_err(|error| Failure::Input(format!("the export would be {error}")))?,
    )
}

pub(crate) fn share(args: &OneGame, context: &Context) -> Outcome {
    let text = share_text(&context.game(args.game.as_deref())?);
    if args.format.json {
        super::print_json(&json!({"text": text}))
    } else {
        context.print(&(text + "\n"))
    }
}
