//! The editor in line mode.

use super::Editor;
use crate::app::kit::narration;
use crate::game::text::place_of;

pub(super) fn describe(editor: &Editor) -> String {
    if let Some(slid) = editor.slid_board() {
        let cells = slid.cells().zip(1..).filter(|&(cell, _)| slid.is_vacant(cell));
        let cells: Vec<String> =
            cells.map(|(cell, number)| format!("{number} for {}", place_of(cell))).collect();
        return format!(
            "{}\nWhere did the new tile come? Type place and {}.",
            narration::of_board(&slid),
            cells.join("; ")
        );
    }
    let analysis = editor.analysis.as_ref().map(narration::of_hint);
    let prompt = match editor.following {
        Some(_) => "Type the next move, or other if the last tile was the other one. Or type undo, play or back.".into(),
        None => format!(
            "At {}. Type cell or tile with a number, or a whole board on one line. Or type undo, follow, play or back.",
            place_of(editor.cursor)
        ),
    };
    let withheld = editor
        .is_withheld()
        .then(|| "Type hint for the chances. That ends unassisted play.".into());
    let verdict = analysis.or(withheld).or(editor.obstacle());
    [narration::of_board(&editor.board)]
        .into_iter()
        .chain(verdict)
        .chain([prompt])
        .collect::<Vec<_>>()
        .join("\n")
}
