//! Holds every screen to its budgets at 80×24, as a player would count them.

use super::App;
use super::command_tests::{SCENES, staged};
use super::kit::advice::most_words;
use super::screens::help::Help;
use super::screens::lesson::LessonPage;
use super::testing::{lost_game, screen};
use crate::store::config::Config;

/// A label has no more words than this, and so a longer run of them is prose.
const LONGEST_LABEL: usize = 4;

/// The runs of text between frames, tiles and gaps.
fn runs(text: &str) -> Vec<&str> {
    let is_drawn = |letter: char| matches!(letter, '─'..='▟');
    let runs = text.split(is_drawn).flat_map(|part| part.split("  ")).map(str::trim);
    runs.filter(|run| !run.is_empty()).collect()
}

fn words(run: &str) -> usize {
    run.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count()
}

/// Each frame's rows of text, and the rows outside all frames.
fn frames(rows: &[&str]) -> (Vec<Vec<String>>, Vec<String>) {
    let mut cells: Vec<Vec<char>> =
        rows.iter().map(|row| format!("{row:80}").chars().collect()).collect();
    let mut frames = Vec::new();
    while let Some((top, left)) =
        (0..cells.len()).find_map(|y| Some((y, cells[y].iter().position(|&it| it == '╭')?)))
    {
        let right = (left..80).find(|&x| cells[top][x] == '╮').unwrap_or(79);
        let bottom = (top..cells.len()).find(|&y| cells[y][left] == '╰').unwrap_or(cells.len() - 1);
        let take =
            |row: &mut Vec<char>| row.splice(left..=right, vec![' '; right + 1 - left]).collect();
        frames.push(cells[top..=bottom].iter_mut().map(take).skip(1).collect());
    }
    (frames, cells.iter().map(String::from_iter).collect())
}

/// The words of the prose in some rows, and how many rows it takes. A sentence's last row may be short.
fn prose(rows: &[String]) -> (usize, usize) {
    let is_prose =
        |run: &&str| words(run) > LONGEST_LABEL || run.ends_with(['.', '!', '?']) && words(run) > 0;
    let counts =
        rows.iter().map(|row| runs(row).into_iter().filter(is_prose).map(words).sum::<usize>());
    counts.filter(|&count| count > 0).fold((0, 0), |(all, rows), count| (all + count, rows + 1))
}

#[track_caller]
fn assert_is_calm(app: &mut App) {
    app.context.notices = Default::default();
    let text = screen(app, 80, 24);
    let mut rows: Vec<&str> = text.trim_end().lines().collect();
    let bar = rows.pop().unwrap();
    assert!(runs(bar).len() <= 7, "the help bar:\n{text}");
    // The help screen is where the other keys are looked up.
    if app.find::<Help>().is_some() {
        return;
    }
    let (frames, outside) = frames(&rows);
    let controls = app.controls();
    let labels = controls
        .actions()
        .filter_map(|it| Some(format!("{} {}", controls.key_name(it), it.label?.text)));
    let labels: Vec<String> = labels.collect();
    let boards = usize::from(text.contains("Top ten"));
    assert!(frames.len() <= 2 + boards, "panels:\n{text}");
    for frame in &frames {
        let buttons =
            frame.iter().flat_map(|row| runs(row)).filter(|run| labels.iter().any(|it| it == run));
        assert!(buttons.count() <= 4, "buttons:\n{text}");
        assert!(
            prose(frame).0 <= most_words() || text.contains("tty2048: "),
            "a panel's words:\n{text}"
        );
    }
    // A comparison has a caption above each board, and a figure below.
    let outside: Vec<String> = outside
        .into_iter()
        .filter(|row| !row.contains("What happened") && !row.contains("% chance of"))
        .collect();
    let (words, rows) = prose(&outside);
    assert!(words <= most_words() && rows <= 2, "one thought:\n{text}");
}

#[test]
fn every_screen_keeps_to_the_budgets() {
    tour(assert_is_calm);
}

/// Visits every scene, each move of a game with its hint, its stop and its review, and each step of the course.
pub(super) fn tour(mut look: impl FnMut(&mut App)) {
    let mut visit = |app: &mut App| {
        app.wait(150);
        look(app);
    };
    for &scene in SCENES {
        visit(&mut staged(scene, &Config::default()));
    }
    let game = lost_game();
    let mut app = App::for_test(game.restarted(), Config { keep_hint: true, ..Config::default() });
    app.keys(" ");
    for way in game.moves() {
        visit(&mut app);
        app.keys(["a", "w", "d", "s"][way.index()]);
    }
    visit(&mut app);
    app.keys("v");
    for _ in 0..game.moves().len() / 2 {
        visit(&mut app);
        app.keys("a");
    }
    let mut app = App::for_test(game.restarted(), Config { tutor: true, ..Config::default() });
    app.context.opened = crate::coach::Lessons::ALL;
    for (at, way) in game.moves().iter().enumerate() {
        while app.moves() == at {
            app.keys(["a", "w", "d", "s"][way.index()]);
            visit(&mut app);
            app.wait(500);
        }
    }
    for lesson in 1..=7 {
        let mut app = crate::app::testing::seeded();
        app.keys(&format!("f{lesson}"));
        assert!(app.find::<LessonPage>().is_some());
        for key in "        \r wasd ".chars() {
            visit(&mut app);
            app.keys(&key.to_string());
        }
    }
}
