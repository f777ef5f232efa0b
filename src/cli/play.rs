//! The game itself, and `replay`.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::args::{Play, RuleFlags};
use super::context::{self, Context, STANDARD_INPUT};
use super::{CommandResult, Failure, environment, write_out};
use crate::ai::Expert;
use crate::game::catalogue::t;
use crate::game::engine::Game;
use crate::game::session::{Day, Owner, Request};
use crate::store::new_game;
use crate::terminal::services::Startup;
use crate::terminal::{Outcome, full_screen, line_mode};

pub(crate) fn run(play: &Play, mut context: Context) -> CommandResult {
    context.config.tutor |= play.tutor;
    let request = request(play, &context)?;
    if play.auto.is_none() && (play.plain || environment::is_dumb_terminal()) {
        let glyphs = context.config.glyphs;
        let print = |text: &str| write_out(glyphs.fit(text).as_bytes());
        let notices = context.config_mistakes;
        return result_of(line_mode::run(request, context.dir, context.config, notices, &print)?);
    }
    let stdin_is_data = play.board.as_deref() == Some(STANDARD_INPUT)
        || play.load.iter().chain(&play.race).any(|path| path == STANDARD_INPUT);
    let startup = match play.auto {
        Some(player) => Startup::Watch(
            player.computer(&context.config, Expert::default()),
            Box::new(new_game(request)),
        ),
        None => Startup::Play(request),
    };
    on_the_full_screen(startup, stdin_is_data, context)
}

pub(crate) fn replay(game: Option<&Path>, context: Context) -> CommandResult {
    let (id, file) = context.game_with_id(game)?;
    on_the_full_screen(
        Startup::Replay(Box::new(file), id),
        game.is_some_and(|path| path == STANDARD_INPUT),
        context,
    )
}

fn on_the_full_screen(startup: Startup, stdin_is_data: bool, context: Context) -> CommandResult {
    let has_keyboard = stdin_is_data || io::stdin().is_terminal();
    if !has_keyboard || !io::stdout().is_terminal() || environment::is_dumb_terminal() {
        return Err(Failure::Input(match startup {
            Startup::Play(_) => t!("cli-no-terminal"),
            _ => t!("cli-no-terminal", "to-watch"),
        }));
    }

    let notices = context.config_mistakes;
    result_of(full_screen::run(startup, context.dir, context.config, notices)?)
}

fn result_of(outcome: Outcome) -> CommandResult {
    match outcome {
        Outcome::Done => Ok(()),
        Outcome::NotSaved => Err(Failure::NotSaved),
    }
}

fn request(play: &Play, context: &Context) -> Result<Request, Failure> {
    if let Some(path) = &play.load {
        let owner = play.guest.then_some(Owner::Guest).or(play.mine.then_some(Owner::Player));
        return Ok(Request::Load(Box::new(context.game_from_file(path)?), owner));
    }
    if let Some(name) = &play.race {
        return match context.game_with_id(Some(name))? {
            (_, rival) if rival.game().moves().is_empty() => {
                Err(Failure::Input(format!("--race: {}", t!("race-without-moves"))))
            }
            (Some(id), _) => Ok(Request::RaceStored(id)),
            (None, rival) => Ok(Request::Race(Box::new(rival))),
        };
    }
    if let Some(date) = play.daily {
        return Ok(Request::Daily(Day::On(date)));
    }
    let board = play.board.as_deref().map(context::board).transpose()?;
    let rules = play.rules.resolve(board.map(|board| board.size()))?;
    let given_rules = (play.rules != RuleFlags::default()).then_some(rules);
    Ok(match (board, play.seed) {
        (Some(board), seed) => {
            let game = Game::from_board(rules, seed.unwrap_or_else(rand::random), board);
            Request::start(game.map_err(context::board_failure)?)
        }
        (None, Some(seed)) => Request::start(Game::new(rules, seed)),
        _ if play.new => Request::Fresh(given_rules),
        _ => given_rules.map_or(Request::Resume, Request::Matching),
    })
}
