//! What the help screen says, and how far it scrolls.

use ratatui::layout::Size;

use crate::config::{Action, Config, Key};
use crate::text::wrapped;

const RULES: &str = "Slide the tiles. Two equal tiles that meet become their sum, and after each move a \
                     new tile appears. Make the target tile to win; the game is over when no move is \
                     left. Every move is saved.";
const GUIDE: [(&str, &str); 2] = [
    (
        "How to reach 2048",
        "Pick a corner and keep your largest tile in it. Fill the row beside it with the next \
         largest, in falling order, and keep that row full so that it cannot slide. Play mostly the \
         two moves toward your corner, and avoid the one that lifts the row. When the board fills, \
         slow down and look for the move that leaves a pair.",
    ),
    (
        "Hints and reviews",
        "A chance is how often an ordinary player lasts the next 300 moves or so. A move that gives \
         up 4 points of it is an inaccuracy, 12 a mistake (7 from 1024 on) and 20 a blunder. Accuracy is 100%, \
         less the points that such faults cost you in 100 moves.",
    ),
];
const COLUMN_WIDTH: usize = 34;
const NARROWEST_KEYS: usize = 9;
/// The frame and the help bar.
const SPARE_ROWS: u16 = 3;

/// The help screen, set for one window.
pub struct HelpPage {
    pub rules: Vec<String>,
    /// Rows of one or two entries: the keys, and what they do.
    pub keys: Vec<Vec<(String, &'static str)>>,
    /// The lines after the keys, and whether each is a heading.
    pub guide: Vec<(String, bool)>,
    pub keys_width: usize,
    pub column_width: usize,
    pub width: usize,
    /// The rows in view.
    pub height: usize,
}

impl HelpPage {
    pub fn new(config: &Config, window: Size) -> Self {
        let room = usize::from(window.width.saturating_sub(4));
        let name = |key: Key| if config.ascii { key.to_string() } else { key.symbol() };
        let mut entries: Vec<(String, &str)> = Action::all()
            .map(|(action, _, does)| {
                (config.keys.keys(action).map(name).collect::<Vec<_>>().join(" "), does)
            })
            .filter(|entry| !entry.0.is_empty())
            .collect();
        let fixed = [
            ("enter", "confirm"),
            ("esc", "close, go back"),
            ("ctrl-c", "save and quit"),
            ("ctrl-z", "suspend"),
            ("ctrl-l", "redraw"),
        ];
        entries.extend(fixed.map(|(keys, does)| (keys.into(), does)));
        if config.mouse {
            entries.insert(entries.len().min(4), ("drag".into(), "move by mouse"));
        }
        let widest = entries.iter().map(|entry| entry.0.chars().count()).max().unwrap_or(0);
        let keys_width = widest.max(NARROWEST_KEYS);
        let column_width = COLUMN_WIDTH + keys_width - NARROWEST_KEYS;
        let columns = (room / column_width).clamp(1, 2);
        let rows = entries.len().div_ceil(columns);
        let row = |row: usize| entries.iter().skip(row).step_by(rows).cloned().collect();
        let width = (columns * column_width).min(room);
        let mut rules = wrapped(RULES, width);
        rules.push(String::new());
        let section = |(heading, text): (&str, &str)| {
            let body = wrapped(text, width).into_iter().map(|line| (line, false));
            [(String::new(), false), (heading.into(), true)].into_iter().chain(body)
        };
        let guide: Vec<(String, bool)> = GUIDE.into_iter().flat_map(section).collect();
        let height =
            (rules.len() + rows + guide.len()).min(window.height.saturating_sub(SPARE_ROWS).into());
        Self {
            rules,
            keys: (0..rows).map(row).collect(),
            guide,
            keys_width,
            column_width,
            width,
            height,
        }
    }

    pub fn last_scroll(&self) -> usize {
        self.rules.len() + self.keys.len() + self.guide.len() - self.height
    }
}
