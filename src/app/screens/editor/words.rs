//! The editor in line mode.

use super::Editor;
use crate::app::kit::narration;
use crate::game::catalogue::{cell_name, t};

pub(super) fn describe(editor: &Editor) -> String {
    if let Some(slid) = editor.slid_board() {
        let cells = slid.cells().zip(1..).filter(|&(cell, _)| slid.is_vacant(cell));
        let named = |(cell, number): (_, usize)| {
            t!("spoken-numbered-cell", number = number, cell = cell_name(cell))
        };
        let prompt =
            t!("spoken-new-tile-prompt", cells = cells.map(named).collect::<Vec<_>>().join("; "));
        return [narration::of_board(&slid), t!("where-is-the-tile"), prompt].join("\n");
    }
    let analysis = editor.analysis.as_ref().map(narration::of_hint);
    let prompt = match editor.following {
        Some(_) => t!("spoken-editor-prompt", "following"),
        None => t!("spoken-editor-prompt", cell = cell_name(editor.cursor)),
    };
    let withheld = editor.is_withheld().then(|| t!("spoken-editor-prompt", "withheld"));
    let verdict = analysis.or(withheld).or(editor.obstacle());
    [narration::of_board(&editor.board)]
        .into_iter()
        .chain(verdict)
        .chain([prompt])
        .collect::<Vec<_>>()
        .join("\n")
}
