//! What most files of a screen need.

pub(crate) use super::command::{Command, Commands, Table, buttons};
pub(crate) use super::screen::{Subject, Topic};
pub(crate) use super::{
    Answer, Context, Destination, Effect, Fitting, GameSource, Mode, Reading, Screen, Ticket,
    Typing, narration,
};
pub(crate) use crate::app::kit::action::Reach::{FullScreen, LineMode};
pub(crate) use crate::app::kit::action::{self, Action, DOWN, LEFT, Menu, RIGHT, UP};
pub(crate) use crate::app::widgets::board::BoardView;
pub(crate) use crate::app::widgets::layout::{
    BAR_ROWS, BoardLayout, Figures, centred, take_columns, take_rows,
};
pub(crate) use crate::app::widgets::modal::Drawn;
pub(crate) use crate::app::widgets::panel::{FRAME_COLUMNS, FRAME_ROWS, MOVES, Row};
pub(crate) use crate::app::widgets::{Page, Places, chart, panel, rim};
pub(crate) use crate::coach::points;
pub(crate) use crate::game::engine::{Board, Cell, Direction, Game, GameFile, Rules, Spawn};
pub(crate) use crate::game::session::Request;
pub(crate) use crate::game::text::{
    capitalised, clock, counted, excerpt, fitted, grouped, shortened, wrapped,
};
pub(crate) use crate::look::theme::Palette;
pub(crate) use crate::store::config::Key;
pub(crate) use crate::store::config::Key::{Char, Ctrl};
pub(crate) use ratatui::layout::{Margin, Rect, Size};
pub(crate) use ratatui::style::{Color, Style, Stylize};
pub(crate) use ratatui::text::{Line, Span};
pub(crate) use ratatui::widgets::Widget;
