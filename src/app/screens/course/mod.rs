//! The map of the course: the lessons and which are passed, a real game, and the player's own mistakes.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;

use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::command::{Command, Commands, Table};
use crate::app::kit::{Context, Destination, Effect, HelpTopic, Mode, Screen, TextInput};
use crate::app::widgets::layout::{BAR_ROWS, centred, take_rows};
use crate::app::widgets::panel::{FRAME_ROWS, Row};
use crate::app::widgets::{Page, ScreenAreas};
use crate::coach::Lesson;
use crate::coach::course::{BOARDS, HOME};
use crate::game::catalogue::{message, t};
use crate::game::engine::Rules;
use crate::game::session::{RecordAtRisk, Request};
use crate::store::config::Key;
use crate::store::config::Key::Char;

const WIDTH: u16 = 60;
/// The steps that follow the lessons, counted from 0.
const REAL_GAME: usize = Lesson::ALL.len();
const OWN_MISTAKES: usize = REAL_GAME + 1;

type Cmd = Command<CourseMap>;

static START: Cmd = Cmd::numbered(
    "lesson",
    &[Key::Enter, Char(' ')],
    message!("does-start-this-step"),
    CourseMap::start,
)
.in_bar(message!("button-start"), 0);

static TABLES: &[Table<CourseMap>] = &[Table(|_| true, COMMANDS)];
static COMMANDS: Commands<CourseMap> = &[
    &Cmd::previous(message!("does-step-above"), |map, cx| map.step(cx, -1))
        .in_bar(message!("button-choose"), 2)
        .only_in(FullScreen),
    &Cmd::next(message!("does-step-below"), |map, cx| map.step(cx, 1))
        .in_bar(message!("button-choose"), 2)
        .only_in(FullScreen),
    &START,
    &Cmd::new("mistakes", &[Char('m')], message!("does-practise-your-mistakes"), |_, cx| {
        practise(cx);
    }),
    &Cmd::back(),
];

/// The list of the course's steps.
#[derive(Debug)]
pub(crate) struct CourseMap {
    /// `None` until the player moves the mark.
    chosen: Option<usize>,
}

fn name(step: usize) -> String {
    match Lesson::ALL.get(step) {
        Some(lesson) => lesson.title(),
        None if step == REAL_GAME => t!("course-real-game"),
        None => t!("course-own-mistakes"),
    }
}

fn description(step: usize) -> String {
    match Lesson::ALL.get(step) {
        Some(lesson) => lesson.sentence(HOME),
        None if step == REAL_GAME => t!("course-real-game", "sentence"),
        None => t!("course-own-mistakes", "sentence"),
    }
}

/// Whether a lesson is passed, and the board at which it was left.
fn state(step: usize, cx: &Context) -> Option<String> {
    let lesson = *Lesson::ALL.get(step)?;
    match (is_passed(step, cx), cx.course.board_of(lesson)) {
        (true, at @ 1..BOARDS) => Some(t!("course-passed-at-board", number = (at + 1))),
        (false, at @ 1..BOARDS) => Some(t!("course-at-board", number = (at + 1), count = BOARDS)),
        (is_passed, _) => is_passed.then(|| t!("course-passed")),
    }
}

fn is_passed(step: usize, cx: &Context) -> bool {
    Lesson::ALL.get(step).is_some_and(|&lesson| cx.course.passed.has(lesson))
}

/// Practice begins with the mistakes of the game in play.
fn practise(cx: &mut Context) {
    if cx.may_give_help(cx.session.is_under_way() && RecordAtRisk::of(&cx.session).is_some()) {
        cx.open(Destination::Practice);
    }
}

impl CourseMap {
    pub(crate) fn new(cx: &mut Context) -> Self {
        cx.effects.push(Effect::ReadLessons);
        Self { chosen: None }
    }

    /// The mark starts on the first step that is not passed.
    fn marked(&self, cx: &Context) -> usize {
        self.chosen.or((0..REAL_GAME).find(|&step| !is_passed(step, cx))).unwrap_or(REAL_GAME)
    }

    fn step(&mut self, cx: &Context, steps: isize) {
        self.chosen = Some(self.marked(cx).saturating_add_signed(steps).min(OWN_MISTAKES));
    }

    /// The step of this number, from 1, or else the one that is marked.
    fn start(&mut self, cx: &mut Context, number: Option<u64>) {
        let step = number.map_or(self.marked(cx), |number| (number as usize).wrapping_sub(1));
        self.chosen = None;
        match (Lesson::ALL.get(step), step) {
            (Some(&lesson), _) => cx.open(Destination::Lesson(lesson)),
            (None, REAL_GAME) if matches!(cx.mode, Mode::Watch(_)) => {
                cx.set_status(t!("only-watching"));
            }
            (None, REAL_GAME) => {
                cx.set_tutor(true);
                cx.open_game(Request::Fresh(Some(Rules::default())));
                cx.set_status(t!("course-real-game-begins"));
            }
            (None, OWN_MISTAKES) => {
                self.chosen = Some(step);
                practise(cx);
            }
            (None, _) => cx.set_status(t!("choose-a-number", count = (OWN_MISTAKES + 1))),
        }
    }
}

impl Screen for CourseMap {
    fn tables() -> &'static [Table<Self>] {
        TABLES
    }

    fn help_topic(&self) -> HelpTopic {
        HelpTopic::Coach
    }

    fn draw(&self, cx: &Context, page: &mut Page) -> ScreenAreas {
        const TEXT_ROWS: u16 = 4;
        let palette = page.palette;
        let marked = self.marked(cx);
        let list_rows = OWN_MISTAKES as u16 + 1 + FRAME_ROWS;
        let whole = centred(Size::new(WIDTH, list_rows + TEXT_ROWS + BAR_ROWS), page.window);
        let mut body = Rect { height: whole.height - BAR_ROWS, ..whole };
        // In a short window the list scrolls, and the text takes the status line too.
        body.height += u16::from(body.height < list_rows + TEXT_ROWS);
        let rows = list_rows.min(body.height - TEXT_ROWS);
        let frame = take_rows(&mut body, rows);
        let inside = page.frame(t!("course-title"), frame);
        let hidden = (marked + 1).saturating_sub(inside.height.into());
        page.scroll_marks(frame, [hidden > 0, hidden + usize::from(inside.height) <= OWN_MISTAKES]);
        for (step, area) in (hidden..=OWN_MISTAKES).zip(inside.rows()) {
            let state = state(step, cx).unwrap_or_default();
            let color = if is_passed(step, cx) { palette.good } else { palette.highlight };
            page.put(Row(format!("{}  {}", step + 1, name(step)).into(), state.fg(color)), area);
            if step == marked {
                page.select(area);
            }
            page.click_targets.add(area, START.call_with(step + 1));
        }
        page.message(&description(marked), body);
        ScreenAreas::around(whole, page.window)
    }

    fn describe(&self, cx: &Context) -> String {
        let line = |step: usize| {
            let (number, name, sentence) = (step + 1, name(step), description(step));
            match state(step, cx) {
                Some(state) => t!(
                    "spoken-course-step",
                    "with-state",
                    number = number,
                    name = name,
                    state = state,
                    sentence = sentence
                ),
                None => t!("spoken-course-step", number = number, name = name, sentence = sentence),
            }
        };
        let prompt = t!("spoken-course-prompt", number = (self.marked(cx) + 1));
        let lines = [t!("course-title")].into_iter().chain((0..=OWN_MISTAKES).map(line));
        lines.chain([prompt]).collect::<Vec<_>>().join("\n")
    }

    fn on_text_input(&mut self, input: TextInput, cx: &mut Context) -> bool {
        let TextInput::Key(key, _) = input else { return false };
        key.digit().map(|digit| self.start(cx, Some(digit.into()))).is_some()
    }

    fn takes_digits(&self) -> bool {
        true
    }
}
