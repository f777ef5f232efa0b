//! What a paste does where the screen in view has no use of its own for it.

use super::editor::{Editor, pasted_board};
use super::prelude::*;
use crate::foreign;

/// A game is opened as by `--load`, and a board in the editor.
pub(crate) fn open(text: &str, cx: &mut Context) {
    let refusal = if matches!(cx.mode, Mode::Watch(_)) {
        "this window only watches".into()
    } else if foreign::resembles_a_game(text) {
        match open_game(text, cx) {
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

fn open_game(text: &str, cx: &mut Context) -> Result<(), String> {
    let (file, flaws) = foreign::read_game(text.as_bytes()).map_err(|error| error.to_string())?;
    if let Some(flaw) = flaws.iter().find(|flaw| flaw.concerns_the_moves()) {
        return Err(flaw.to_string());
    }
    for flaw in flaws {
        cx.notify(format!("Passed over in the paste: {flaw}"));
    }
    cx.remark("This is the game that you pasted");
    cx.open_game(Request::Load(Box::new(file)));
    Ok(())
}
