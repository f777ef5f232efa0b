//! The screen in view, in words.

use super::narration;
use super::words::QUERIES;
use crate::app::{
    App, Editor, Field, Games, Help, Modal, NewGame, Number, Practice, ProgressPage, Reach, Replay,
    Screen, games, help,
};
use crate::coach::{Grade, Study, points};
use crate::session::{Records, league};
use crate::stats::Summary;
use crate::text::{capitalised, counted, grouped};

pub(crate) fn describe(app: &App) -> String {
    match (&app.modal, app.screen()) {
        (Some(Modal::NewGame(form)), _) => of_form(form),
        (Some(Modal::BringBack), _) => {
            let score = grouped(app.session().previous().unwrap_or(0));
            format!("Back at the start. An empty line brings back {score}, the game before.")
        }
        (Some(Modal::Delete(game)), _) => {
            let (score, moves) = (grouped(game.score), counted(game.moves, "move"));
            let record = app
                .command_named("takeback")
                .map(|_| " It holds a record: takeback also takes that back.");
            format!(
                "Delete the game with the score {score} and {moves}, for good? Type yes or cancel.{}",
                record.unwrap_or_default()
            )
        }
        (_, Screen::Games(games)) => of_games(games, app.session().records()),
        (_, Screen::Replay(replay)) => {
            app.study.as_ref().map(|study| of_review(replay, study)).unwrap_or_default()
        }
        (_, Screen::Editor(editor)) => of_editor(editor, app),
        (_, Screen::Practice(practice)) => of_practice(practice),
        (_, Screen::Progress(page)) => of_progress(page),
        (_, Screen::Play | Screen::Help(_)) => of_play(app),
    }
}

fn of_play(app: &App) -> String {
    let (session, game) = (app.session(), app.session().game());
    let mut lines = vec![narration::of_board(game.board()), narration::of_score(session)];
    if game.is_over() {
        lines.push(format!("Game over, with {}.", counted(session.file().undos, "undo")));
        lines.extend(session.holds_best().then(|| "It is a new best.".into()));
        if let Some(Study { review, conclusion: Some(conclusion), .. }) =
            app.study.as_ref().filter(|it| it.file.game() == game)
        {
            lines.extend(
                review
                    .accuracy_figure()
                    .map(|accuracy| format!("Accuracy {accuracy}. {}", conclusion.lesson)),
            );
        }
        lines.push("Type undo, restart, new, review, practice or share.".into());
    } else if let Some(previous) = session.previous() {
        lines.push(format!("Undo brings back {}.", grouped(previous)));
    }
    lines.extend(app.ready_hint().as_ref().map(narration::of_hint));
    lines.join("\n")
}

fn of_editor(editor: &Editor, app: &App) -> String {
    if let Some(slid) = app.slid_board() {
        let cells = slid.cells().zip(1..).filter(|&(cell, _)| slid.is_vacant(cell));
        let cells: Vec<String> = cells
            .map(|(cell, number)| format!("{number} for {}", narration::of_place(cell)))
            .collect();
        return format!(
            "{}\nWhere did the new tile come? Type place and {}.",
            narration::of_board(&slid),
            cells.join("; ")
        );
    }
    let analysis = editor.analysis.map(|analysis| {
        let values: Vec<String> =
            analysis.values.legal().map(|(way, value)| format!("{way} {value:.0}")).collect();
        format!(
            "{}\nThe expert's values: {}.",
            narration::of_hint(&analysis.hint),
            values.join("; ")
        )
    });
    let prompt = match editor.following {
        Some(_) => "Type the next move, or other if the last tile was the other one. Or type undo, play or back.".into(),
        None => format!(
            "At {}. Type cell or tile with a number, or a whole board on one line. Or type follow, play or back.",
            narration::of_place(editor.cursor)
        ),
    };
    let verdict = analysis.or(editor.obstacle().map(|why| format!("{why}.")));
    [narration::of_board(&editor.board)]
        .into_iter()
        .chain(verdict)
        .chain([prompt])
        .collect::<Vec<_>>()
        .join("\n")
}

fn of_form(form: &NewGame) -> String {
    let choice =
        |field: Field| format!("{} {}", form.label(field).to_lowercase(), form.value(field));
    format!(
        "New game: {}.\nType size, target, spawn or seed with a number, then start. Or type daily, with a number for so many days ago, or cancel.",
        [Field::Size, Field::Target, Field::Spawn, Field::Seed].map(choice).join(", ")
    )
}

fn of_games(games: &Games, records: &Records) -> String {
    let Some(chosen) = games.selection() else { return "No games yet. Type back.".into() };
    if games.stats_in_front {
        return of_stats(games, chosen, records);
    }
    let first = games.selected / games::PAGE * games::PAGE;
    let line = |(at, game): (usize, &Summary)| {
        format!(
            "{}{}: {}, score {}, tile {}, {}, {}, {}{}.",
            at + 1,
            if at == games.selected { ", chosen" } else { "" },
            games.when_played(game),
            grouped(game.score),
            game.board.largest_value(),
            counted(game.moves, "move"),
            game.rules,
            game.state(),
            if games.in_play.as_ref() == Some(&game.id) { ", your current game" } else { "" },
        )
    };
    let page: Vec<String> =
        games.list.iter().enumerate().skip(first).take(games::PAGE).map(line).collect();
    format!(
        "{}, the last played first.\n{}\nType resume, review or delete with a number. Or type pagedown, stats, progress, practice or back.",
        counted(games.list.len(), "game"),
        page.join("\n")
    )
}

fn of_stats(games: &Games, chosen: &Summary, records: &Records) -> String {
    let league @ (size, spawn) = league(&chosen.rules);
    let figures = games.stats.get(&league).map_or("no game is won or over yet.".into(), |stats| {
        let reached = stats.reached().map(|(tile, share)| format!("{tile} in {}%", points(share)));
        format!(
            "{}, {}. Best {}, mean {}.\nTiles reached: {}.",
            counted(stats.games(), "game"),
            counted(stats.wins, "win"),
            grouped(records.get(league).best.max(stats.best())),
            grouped(stats.mean().round() as u64),
            reached.collect::<Vec<_>>().join(", ")
        )
    });
    let records = records.get(league).in_words(games.daily_streak).join("\n");
    format!("Statistics of {size}×{size} with {spawn}: {figures}\n{records}\nType list or back.")
}

fn of_review(replay: &Replay, Study { review, conclusion, .. }: &Study) -> String {
    let mut lines = Vec::new();
    // The conclusion is told on arrival, and not again at each step.
    if let Some(conclusion) = conclusion.as_ref().filter(|conclusion| {
        replay.at == conclusion.costliest.unwrap_or(replay.length()) && !replay.shows_better
    }) {
        lines.push(conclusion.sentence.clone());
        lines.extend(conclusion.blame.map(|blame| capitalised(&blame.in_words()) + "."));
        lines.extend(review.accuracy_in_words().map(|words| words + "."));
        lines.extend(review.is_rough().then(|| "The grades are rough on this size.".into()));
    }
    let (board, moves) = (replay.position.board, grouped(replay.length()));
    let Some(verdict) = review.verdicts().get(replay.at) else {
        lines.extend([
            format!("The end, after move {moves}."),
            narration::of_board(&board),
            "Type previous, before, resume or back.".into(),
        ]);
        return lines.join("\n");
    };
    let best = verdict.appraisal.best;
    if replay.shows_better {
        return format!(
            "After {}, the better move:\n{}",
            best.name(),
            narration::of_board(&replay.board_in_view(best))
        );
    }
    let mistake = review.mistakes().iter().position(|&at| at == replay.at);
    let place = mistake.map(|at| format!(" Mistake {} of {}.", at + 1, review.mistakes().len()));
    lines.push(format!(
        "Before move {} of {moves}.{}",
        grouped(replay.at + 1),
        place.unwrap_or_default()
    ));
    lines.push(narration::of_board(&board));
    lines.push(format!("{}. Chance {}%.", verdict.in_words(), points(verdict.chance())));
    if verdict.grade() > Grade::Good {
        let grade = capitalised(verdict.own_grade().name());
        lines.push(format!(
            "{grade}: {} was better, with {}%.",
            best.name(),
            points(verdict.appraisal.chance())
        ));
    }
    lines.extend(verdict.footnote().map(|note| format!("{note}.")));
    lines.push("Type next or previous for the mistakes, or back.".into());
    lines.join("\n")
}

fn of_practice(practice: &Practice) -> String {
    let Some(drill) = practice.drill() else {
        return format!("{}\nType back.", practice.message());
    };
    match practice.solution() {
        Some(hint) => format!(
            "{}\n{}\nType next.",
            practice.message(),
            narration::of_chances(&hint.appraisal)
        ),
        None if !practice.wrong.is_empty() => practice.message(),
        None => format!(
            "{}.\n{}\n{} Or type answer, skip or back.",
            practice.title(),
            narration::of_board(&drill.board),
            practice.message()
        ),
    }
}

fn of_progress(page: &ProgressPage) -> String {
    if page.progress.games().is_empty() {
        return "No game is won or over yet. Type back.".into();
    }
    let mut lines =
        vec![format!("Progress over {}.", counted(page.progress.games().len(), "game"))];
    lines.extend(page.progress.in_words());
    for (number, &(habit, count)) in (1..).zip(&page.habits) {
        lines.push(format!(
            "Mistake {number}: {}, {}. {}",
            habit.name(),
            counted(count, "time"),
            habit.advice()
        ));
    }
    lines.push(
        if page.habits.is_empty() { "Type back." } else { "Type practice with a number, or back." }
            .into(),
    );
    lines.join("\n")
}

pub(crate) fn of_help(help: &Help, app: &App) -> String {
    let spoken = help.entries.iter().filter(|(command, _)| command.reach != Reach::FullScreen);
    let commands = spoken.map(|(command, keys)| {
        let letters = keys.iter().map(ToString::to_string).filter(|key| key.chars().count() == 1);
        let number = if command.number == Number::None { "" } else { " N" };
        let names: Vec<String> =
            [format!("{}{number}", command.name)].into_iter().chain(letters).collect();
        format!("{}: {}", names.join(" or "), command.does)
    });
    let queries = QUERIES.map(|(name, tells, query)| {
        format!("{name}{}: {tells}", if query.takes_a_number() { " N" } else { "" })
    });
    let mut lines =
        vec!["Type words or keys, then Enter. N is a number. An empty line repeats.".into()];
    lines.extend(commands.chain(queries));
    let sections = [
        (help.is_of_play(app), ("Rules", help::RULES)),
        (help.is_of_play(app), help::GUIDE),
        (Help::is_of_coach(app), help::GRADES),
    ];
    lines.extend(
        sections
            .into_iter()
            .filter(|(shown, _)| *shown)
            .map(|(_, (heading, text))| format!("{heading}: {text}")),
    );
    lines.join("\n")
}
