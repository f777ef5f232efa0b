//! The default handling of pasted text: open the game, race the challenge, or edit the board.

use super::edits::Setup;
use crate::app::kit::{Context, Destination, Mode};
use crate::game::catalogue::t;
use crate::game::engine::{Game, GameFile, GameFileError, Rules, Spawn};
use crate::game::foreign::{self, Content, ImportError};
use crate::game::session::Request;

/// A game is opened as by `--load`, a challenge as by `--race`, and a board in the editor.
pub(crate) fn open(text: &str, cx: &mut Context) {
    let refusal = match foreign::recognise(text) {
        _ if matches!(cx.mode, Mode::Watch(_)) => t!("cause-watching"),
        Some(Content::Game(read)) => {
            match read.map_err(|error| error.to_string()).and_then(|read| open_game(*read, cx)) {
                Ok(()) => return,
                Err(why) => why,
            }
        }
        Some(Content::Challenge(Ok(rival))) => return cx.open_game(Request::Race(rival)),
        Some(Content::Challenge(Err(why))) => why.to_string(),
        Some(Content::Result(request)) => {
            cx.set_status(t!("pasted-result"));
            return cx.open_game(request);
        }
        Some(Content::Board) => match pasted_board(text, cx.session.game()) {
            Ok((board, spawn)) => return cx.open(Destination::EditorOn(board, spawn)),
            Err(error) => error.to_string(),
        },
        None => return cx.set_status(t!("pasted-nothing")),
    };
    cx.notify(t!("not-pasted", cause = refusal));
}

/// A file is taken as its text would be. Only a replay may be in another encoding than UTF-8.
pub(crate) fn open_file(bytes: &[u8], cx: &mut Context) {
    let text = crate::game::text::decoded(bytes);
    match foreign::read_game(bytes) {
        Ok(read)
            if foreign::read_challenge(&text).is_none() && !matches!(cx.mode, Mode::Watch(_)) =>
        {
            _ = open_game(read, cx).map_err(|why| cx.notify(t!("not-opened", cause = why)));
        }
        _ => open(&text, cx),
    }
}

/// A pasted board, with the game's own spawn unless the board has a tile too small for that.
pub(crate) fn pasted_board(text: &str, game: &Game) -> Result<Setup, ImportError> {
    let (board, own) = (foreign::read_board(text)?, game.rules().spawn());
    let spawn = if board.check_spawn(own).is_ok() { own } else { Spawn::OneTwo };
    Game::from_board(Rules::for_board(&board, spawn), 0, board)?;
    Ok((board, spawn))
}

fn open_game(
    (file, flaws): (GameFile, Vec<GameFileError>),
    cx: &mut Context,
) -> Result<(), String> {
    if let Some(flaw) = flaws.iter().find(|flaw| flaw.concerns_the_moves()) {
        return Err(flaw.to_string());
    }
    for flaw in flaws {
        cx.notify(t!("pasted-flaw", cause = flaw.to_string()));
    }
    cx.set_status(t!("pasted-game"));
    cx.open_game(Request::Load(Box::new(file), None));
    Ok(())
}
