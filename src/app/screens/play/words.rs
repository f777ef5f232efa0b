//! The play screen in line mode.

use super::{Dialog, Play, ending, menu, settings, sharing};
use crate::app::kit::command::HasCommands;
use crate::app::kit::{Context, narration};
use crate::coach::Voice;
use crate::game::catalogue::t;

pub(super) fn describe(play: &Play, cx: &Context) -> String {
    let (session, game) = (&cx.session, cx.session.game());
    match &play.modal {
        Some(Dialog::NewGame(form)) => return form.in_words(),
        Some(Dialog::Settings(_)) => return settings::in_words(cx),
        Some(Dialog::BringBack) => {
            return t!("spoken-bring-back", count = session.previous().unwrap_or(0));
        }
        _ => {}
    }
    let mut lines = vec![narration::of_board(game.board()), narration::of_score(session)];
    lines.extend(session.race().filter(|_| !game.is_over()).map(|race| race.standing()[0].clone()));
    lines.extend(session.waiting_streak().map(|count| t!("spoken-daily-offer", count = count)));
    if game.is_over() {
        lines.push(t!("spoken-game-over", score = ending::final_score(play, cx)));
        lines.extend(play.conclusion().map(|it| it.takeaway(Voice::of(session.file()))));
        lines.extend(session.race().map(|_| t!("spoken-race-offer")));
        lines.push(t!("spoken-game-over", "prompt"));
    } else if let Some(score) = session.previous() {
        lines.push(t!("spoken-undo-offer", count = score));
    }
    lines.extend(
        (session.file().is_guest() && session.is_untouched()).then(|| t!("spoken-guest-offer")),
    );
    lines.extend(play.assist.hint().map(narration::of_hint));
    lines.join("\n")
}

pub(super) fn modal_text(play: &Play, cx: &Context) -> Option<String> {
    match play.modal {
        Some(Dialog::Win | Dialog::Over { wins: true }) => {
            let lines = [t!("you-win"), ending::how_it_was_won(cx)].into_iter();
            Some(lines.chain(ending::first_win(play, cx)).collect::<Vec<_>>().join("\n"))
        }
        Some(Dialog::Over { .. }) => Some(String::new()),
        Some(Dialog::Menu(_)) => Some(menu::in_words(&play.controls(cx))),
        Some(Dialog::Share(ref shared)) => Some(sharing::in_words(shared, cx)),
        _ => play.assist.hint().filter(|_| !cx.config.keep_hint).map(narration::of_hint),
    }
}
