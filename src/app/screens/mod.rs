//! A folder for each screen. None imports another: it asks for one by a `Destination`.

pub(crate) mod calendar;
pub(crate) mod comparison;
pub(crate) mod course;
pub(crate) mod editor;
pub(crate) mod games;
pub(crate) mod help;
pub(crate) mod lesson;
pub(crate) mod play;
pub(crate) mod practice;
pub(crate) mod progress;
pub(crate) mod race_result;
pub(crate) mod review;

use rustc_hash::FxHashSet;

use super::kit::action::Action;
use super::kit::command::actions_of;
use super::kit::{Context, Destination, Screen, everywhere};

/// The screen that a destination stands for.
pub(crate) fn build(destination: Destination, cx: &mut Context) -> Box<dyn Screen> {
    match destination {
        Destination::Help(help_topic, entries) => Box::new(help::Help::new(help_topic, entries)),
        Destination::RaceResult => Box::new(race_result::RaceResult),
        Destination::Games => Box::new(games::Games::new(cx)),
        Destination::Calendar(days_ago) => Box::new(calendar::Calendar::new(cx, days_ago)),
        Destination::Progress(variant) => Box::new(progress::ProgressPage::new(cx, variant)),
        Destination::Review(source) => Box::new(review::ReviewPage::new(cx, source)),
        Destination::Comparison(lines) => Box::new(comparison::Comparison::new(cx, *lines)),
        Destination::Practice => Box::new(practice::Practice::of_the_game_in_play(cx)),
        Destination::PracticeOfGame(file, first) => {
            Box::new(practice::Practice::of_game(cx, file, first))
        }
        Destination::PracticeOfRecent(variant) => {
            Box::new(practice::Practice::of_recent(cx, variant))
        }
        Destination::Course => Box::new(course::CourseMap::new(cx)),
        Destination::Lesson(which) => Box::new(lesson::LessonPage::new(cx, which)),
        Destination::Editor => Box::new(editor::Editor::on_the_game_in_play(cx)),
        Destination::EditorOn(board, spawn) => Box::new(editor::Editor::on(cx, board, spawn)),
        Destination::Following(direction) => Box::new(editor::Editor::following(cx, direction)),
    }
}

/// Each screen's actions under its heading in the manual page, and then those that all have.
pub(crate) fn actions_by_screen() -> Vec<(&'static str, Vec<&'static Action>)> {
    vec![
        ("The game and its dialogs", actions_of::<play::Play>()),
        ("The result of a race", actions_of::<race_result::RaceResult>()),
        ("Past games", actions_of::<games::Games>()),
        ("Daily games", actions_of::<calendar::Calendar>()),
        ("The review", actions_of::<review::ReviewPage>()),
        ("The comparison", actions_of::<comparison::Comparison>()),
        ("The course", actions_of::<course::CourseMap>()),
        ("A lesson", actions_of::<lesson::LessonPage>()),
        ("Practice", actions_of::<practice::Practice>()),
        ("Progress", actions_of::<progress::ProgressPage>()),
        ("The editor", actions_of::<editor::Editor>()),
        ("The help", actions_of::<help::Help>()),
        ("Shared by the screens", everywhere::COMMANDS.iter().map(|it| &it.action).collect()),
    ]
}

pub(crate) fn all_actions() -> impl Iterator<Item = &'static Action> {
    actions_by_screen().into_iter().flat_map(|screen| screen.1)
}

/// The names that the table `[keys]` of `config.toml` allows.
pub fn command_names() -> Vec<&'static str> {
    let mut seen = FxHashSet::default();
    all_actions().filter(|it| it.takes_a_key() && seen.insert(it.name)).map(|it| it.name).collect()
}
