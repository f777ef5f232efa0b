//! The play screen in line mode.

use super::{Dialog, Ending, Play, sharing};
use crate::app::kit::{Context, narration};
use crate::coach::Voice;
use crate::game::session::share_text;
use crate::game::text::{counted, grouped};

pub(super) fn describe(play: &Play, cx: &Context) -> String {
    let (session, game) = (&cx.session, cx.session.game());
    if let Some(Dialog::NewGame(form)) = &play.modal {
        return form.in_words();
    }
    if play.modal == Some(Dialog::BringBack) {
        let game = previous_game(cx).unwrap_or_default();
        return format!("Back at the start. An empty line brings back {game}.");
    }
    let mut lines = vec![narration::of_board(game.board()), narration::of_score(session)];
    lines.extend(
        session.race().filter(|_| !game.is_over()).map(|race| race.standing()[0].clone() + "."),
    );
    lines.extend(session.waiting_streak().map(|streak| {
        format!("Today's game is ready: type today. Your streak is {}.", counted(streak, "day"))
    }));
    if game.is_over() {
        lines.push(format!("Game over, with {}.", counted(session.file().undos, "undo")));
        lines.extend(session.holds_best().then(|| "It is a new best.".into()));
        lines.extend(
            play.ending
                .as_ref()
                .and_then(|it| Some(it.conclusion()?.takeaway(Voice::of(session.file())))),
        );
        let figures =
            play.ending.iter().filter_map(|it| it.standing).flat_map(|standing| standing.figures());
        lines.extend(figures.map(|(label, figure)| format!("{label}: {figure}.")));
        lines.extend(session.race().map(|_| "Type race for both results.".into()));
        let today = if play.ending.as_ref().is_some_and(Ending::offers_today) {
            " Type today for today's game."
        } else {
            ""
        };
        let practice =
            if play.focus().is_some() { "practice for that lesson," } else { "practice" };
        lines.push(format!("Type undo, restart, new, review, {practice} or share.{today}"));
    } else if let Some(game) = previous_game(cx) {
        lines.push(format!("Undo brings back {game}."));
    }
    if session.file().is_guest() && session.is_untouched() {
        lines.push(
            "This is a guest's game, which sets no record. Type mine to make it yours.".into(),
        );
    }
    lines.extend(play.assist.hint().map(narration::of_hint));
    lines.join("\n")
}

pub(super) fn modal_text(play: &Play, cx: &Context) -> Option<String> {
    match play.modal {
        Some(Dialog::Win | Dialog::Over { wins: true }) => Some("You win!".into()),
        Some(Dialog::Over { .. }) => Some(String::new()),
        Some(Dialog::Share) => {
            Some(share_text(cx.session.file()) + "\nType challenge for one that a friend can race.")
        }
        Some(Dialog::Challenge(ref written)) => Some(sharing::challenge_in_words(written, cx)),
        _ => play.assist.hint().filter(|_| !cx.config.keep_hint).map(narration::of_hint),
    }
}

/// What an undo would bring back. A board or a race that has no move yet has no score to go by.
pub(super) fn previous_game(cx: &Context) -> Option<String> {
    Some(match cx.session.previous()? {
        0 => "the game before".into(),
        score => format!("{}, the game before", grouped(score)),
    })
}
