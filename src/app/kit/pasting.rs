//! What a paste does where the screen in view has no use of its own for it.

use super::prelude::*;
use crate::app::screens::editor::{Editor, pasted_board};
use crate::game::engine::GameFileError;
use crate::game::foreign;

/// A game is opened as by `--load`, and a board in the editor.
pub(crate) fn open(text: &str, cx: &mut Context) {
    let refusal = if matches!(cx.mode, Mode::Watch(_)) {
        "this window only watches".into()
    } else if let Some(read) = foreign::read_if_a_game(text) {
        match read.map_err(|error| error.to_string()).and_then(|read| open_game(read, cx)) {
            Ok(()) => return,
            Err(why) => why,
        }
    } else {
        match pasted_board(text, cx.session.game()) {
            Ok((board, spawn)) => return Editor::open_on(cx, board, spawn),
            Err(error)
                if foreign::resembles_a_board(text) || text.len() > foreign::LONGEST_BOARD =>
            {
                error.to_string()
            }
            Err(_) => return cx.remark("Not pasted: that is no board and no game"),
        }
    };
    cx.notify(format!("Not pasted: {refusal}"));
}

fn open_game(
    (file, flaws): (GameFile, Vec<GameFileError>),
    cx: &mut Context,
) -> Result<(), String> {
    if let Some(flaw) = flaws.iter().find(|flaw| flaw.concerns_the_moves()) {
        return Err(flaw.to_string());
    }
    for flaw in flaws {
        cx.notify(format!("Passed over in the paste: {flaw}"));
    }
    cx.remark("This is the game that you pasted");
    cx.open_game(Request::Load(Box::new(file), None));
    Ok(())
}
