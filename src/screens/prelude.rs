//! What most files of a screen need.

pub(super) use super::command::{Command, Commands, Table, buttons};
pub(super) use super::screen::{Subject, Topic};
pub(super) use super::{Answer, Context, Effect, Mode, Reading, Screen, Ticket, narration};
pub(super) use crate::action::Reach::{FullScreen, LineMode};
pub(super) use crate::action::{Action, DOWN, LEFT, Menu, RIGHT, UP};
pub(super) use crate::coach::points;
pub(super) use crate::config::Key;
pub(super) use crate::config::Key::{Char, Ctrl};
pub(super) use crate::engine::{Board, Cell, Direction, Game, GameFile, Rules, Spawn};
pub(super) use crate::session::Request;
pub(super) use crate::text::{
    capitalised, clock, counted, excerpt, fitted, grouped, shortened, wrapped,
};
pub(super) use crate::theme::Palette;
pub(super) use crate::widgets::board::BoardView;
pub(super) use crate::widgets::layout::{
    BAR_ROWS, BoardLayout, Figures, centred, take_columns, take_rows,
};
pub(super) use crate::widgets::modal::Drawn;
pub(super) use crate::widgets::panel::{FRAME_COLUMNS, FRAME_ROWS, MOVES, Row};
pub(super) use crate::widgets::{Page, Places, chart, panel, rim};
pub(super) use ratatui::layout::{Margin, Rect, Size};
pub(super) use ratatui::style::{Color, Style, Stylize};
pub(super) use ratatui::text::{Line, Span};
pub(super) use ratatui::widgets::Widget;
