//! The command line's definition. Help, completions and the manual page are made from it.

#![expect(clippy::doc_markdown, reason = "these comments are printed as they stand")]

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use jiff::civil::Date;

use super::Failure;
use super::usage::{BadValue, not_one_of};
use crate::ai::{DEFAULT_DEPTH, DEPTHS, Expert};
use crate::coach::JudgeChoice;
use crate::coach::computer::Computer;
use crate::game::catalogue::{Language, message, t};
use crate::game::engine::{Rules, SIZES, Spawn, Tile};
use crate::game::session::{Variant, counting};
use crate::look::theme::Theme;
use crate::store::config::{AnimationSpeed, COLOR_CHOICES, Config, Graphics};

const SEEDS: RangeInclusive<i64> = 0..=u32::MAX as i64;

pub(super) const EXAMPLES: &str = "\
Examples:
  tty2048                               resume your game
  tty2048 --size 5 --target none        an endless game on a larger board
  tty2048 --daily                       today's game, the same for everyone
  tty2048 --race 2048:...               race the friend who sent this challenge
  tty2048 --auto                        watch the expert play
  tty2048 review                        where did I go wrong?
  tty2048 export > game.json            play on elsewhere: --load game.json --mine
  tty2048 hint --board '2 2 . . / 4 . . . / 8 . . . / 64 . . .'
  tty2048 sim --player expert --games 20

In the game, ? lists the keys.";

/// 2048 in your terminal, with a coach that makes you better at it
#[derive(Debug, Parser)]
#[command(name = "tty2048", version, after_help = EXAMPLES, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub global: Global,
    #[command(flatten, next_help_heading = "Game")]
    pub play: Play,
    #[command(flatten, next_help_heading = "Look and feel")]
    pub look: Appearance,
}

#[derive(Debug, Args)]
pub(crate) struct Global {
    /// Keep games and settings in DIR [default: $TTY2048_DIR, else the OS config directory]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Write nothing but ASCII, in English
    #[arg(long, global = true)]
    pub ascii: bool,
    /// The language to play in [default: the system's]
    #[arg(long, global = true, value_name = "CODE", value_parser = AnyName(|| Language::all().map(Language::code).collect()))]
    pub language: Option<String>,
    /// Print a subcommand's report as one JSON document
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Debug, Default, PartialEq, Args)]
pub(crate) struct Play {
    /// Start a new game
    #[arg(long)]
    pub new: bool,
    #[command(flatten)]
    pub rules: RuleFlags,
    /// Start the game of this seed, 0 to 4294967295
    #[arg(long, value_name = "N", value_parser = number::<u32>(SEEDS), allow_negative_numbers = true)]
    pub seed: Option<u32>,
    /// Start from a board, such as '2 2 . / . 4 . / . . 8'; a file; or - for standard input
    #[arg(long, allow_hyphen_values = true)]
    pub board: Option<String>,
    /// Play today's game, or that of any day that has begun
    #[arg(long, value_name = "YYYY-MM-DD", num_args = 0..=1, default_missing_value = "today", value_parser = begun_day, conflicts_with_all = ["new", "size", "target", "spawn", "seed", "board", "load"])]
    pub daily: Option<Date>,
    /// Play on from a game file, a challenge or another 2048's save, which is not itself changed
    #[arg(long, value_name = "FILE", conflicts_with_all = ["new", "size", "target", "spawn", "seed", "board"])]
    pub load: Option<PathBuf>,
    /// The loaded game is someone else's, even if it goes on from one of yours
    #[arg(long, requires = "load")]
    pub guest: bool,
    /// The loaded game is your own; one that was played in tty2048 counts toward Best
    #[arg(long, requires = "load", conflicts_with = "guest")]
    pub mine: bool,
    /// Race a challenge, a game file or an ID from `games`, on its tiles
    #[arg(long, value_name = "GAME", conflicts_with_all = ["new", "size", "target", "spawn", "seed", "board", "load", "daily", "auto"])]
    pub race: Option<PathBuf>,
    /// Watch the computer play a game of its own; nothing is stored
    #[arg(long, value_name = "PLAYER", num_args = 0..=1, default_missing_value = "expert")]
    pub auto: Option<PlayerName>,
    /// Hold back a broken rule or a blunder once, and say why
    #[arg(long, conflicts_with = "auto")]
    pub tutor: bool,
    /// Line mode, for screen readers and pipes
    #[arg(long, conflicts_with = "auto")]
    pub plain: bool,
}

#[derive(Debug, Default, PartialEq, Args)]
pub(crate) struct RuleFlags {
    /// Cells along a side, 3 to 8 [default: 4]
    #[arg(long, value_name = "N", value_parser = size, allow_negative_numbers = true)]
    pub size: Option<usize>,
    /// The tile that wins, or none for endless play [default: 2048; 256 on size 3]
    #[arg(long, value_name = "N|none", value_parser = target, allow_negative_numbers = true)]
    pub target: Option<Target>,
    /// The tiles that appear [default: 2,4]
    #[arg(long, value_name = "2,4|1,2", value_parser = spawn)]
    pub spawn: Option<Spawn>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Target(Option<u64>);

#[derive(Debug, Args)]
pub(crate) struct Appearance {
    /// The colours: a built-in theme, or one of yours in themes/
    #[arg(long, value_name = "NAME", value_parser = AnyName(|| Theme::BUILT_IN.iter().map(|it| &*it.name).collect()))]
    theme: Option<String>,
    /// How many colours the terminal has
    #[arg(long, value_name = "DEPTH", value_parser = COLOR_CHOICES.map(|choice| choice.0))]
    color: Option<String>,
    /// Move tiles at once
    #[arg(long)]
    no_animation: bool,
    /// How fast tiles move
    #[arg(long, value_name = "SPEED")]
    animation_speed: Option<AnimationSpeed>,
    /// Draw tiles as pictures in a terminal that shows them
    #[arg(long, value_name = "WHEN")]
    graphics: Option<Graphics>,
    /// Ring the bell for a merge, and twice for a win
    #[arg(long)]
    sound: bool,
    /// Leave the mouse to the terminal
    #[arg(long)]
    no_mouse: bool,
}

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Print a game's board and score
    Show(OneGame),
    /// Print a game's file
    Export(OneGame),
    /// Print a game's result and its challenge, to pass on
    Share(OneGame),
    /// List the stored games, last played first
    Games,
    /// Print statistics of the finished games
    Stats(StatsArgs),
    /// Print how scores have changed, and what to learn next
    Progress(StatsArgs),
    /// Step through a game on the full screen, with its review
    Replay {
        /// A file, a challenge, an ID from `games`, or - for standard input [default: the current game]
        game: Option<PathBuf>,
        #[command(flatten)]
        look: Appearance,
    },
    /// Print the move to play, and why
    Hint(HintArgs),
    /// Grade a game's moves, and print the costliest
    Review(ReviewArgs),
    /// Let a computer player play many games
    Sim(SimArgs),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

#[derive(Debug, Args)]
pub(crate) struct OneGame {
    /// A file, a challenge, an ID from `games`, or - for standard input [default: the current game]
    pub game: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct ReviewArgs {
    #[command(flatten)]
    pub game: OneGame,
    /// Whose standard the moves are held to [default: as in config.toml, else auto]
    #[arg(long)]
    pub judge: Option<JudgeChoice>,
}

#[derive(Debug, Args)]
pub(crate) struct StatsArgs {
    /// Count the games of this size [default: 4]
    #[arg(long, value_name = "N", value_parser = size)]
    pub size: Option<usize>,
    /// Count the games with these new tiles [default: 2,4]
    #[arg(long, value_name = "2,4|1,2", value_parser = spawn)]
    pub spawn: Option<Spawn>,
}

#[derive(Debug, Args)]
pub(crate) struct HintArgs {
    /// A board, a file, a challenge, an ID from `games`, or - for standard input [default: the current game]
    #[arg(conflicts_with = "board")]
    pub game: Option<PathBuf>,
    /// A board, such as '2 2 . / . 4 . / . . 8'; a file; or - for standard input
    #[arg(long, allow_hyphen_values = true)]
    pub board: Option<String>,
    /// The tiles that appear [default: the game's; 2,4 for a board]
    #[arg(long, value_name = "2,4|1,2", value_parser = spawn)]
    pub spawn: Option<Spawn>,
    #[command(flatten)]
    pub depth: Depth,
}

#[derive(Debug, Args)]
pub(crate) struct Depth {
    /// How many moves the expert looks ahead, 1 to 6; 1 is no look-ahead
    #[arg(long, value_name = "N", default_value_t = DEFAULT_DEPTH, value_parser = number::<u8>(DEPTHS))]
    depth: u8,
}

#[derive(Debug, Args)]
pub(crate) struct SimArgs {
    /// Who plays
    #[arg(long, required_unless_present = "bot", conflicts_with = "bot")]
    pub player: Option<PlayerName>,
    /// A program that plays instead: it reads a line of JSON for each move, and answers L, U, R or D
    #[arg(long, value_name = "COMMAND")]
    pub bot: Option<String>,
    /// How long the bot may take for a move
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, conflicts_with = "player")]
    pub timeout: Duration,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = number::<u32>(1..=100_000_000))]
    pub games: u32,
    /// The first game's seed; each game after it has the next
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = number::<u32>(SEEDS))]
    pub seed: u32,
    #[command(flatten)]
    pub depth: Depth,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = number::<u16>(1..=1024))]
    pub threads: Option<u16>,
    /// Start every game from this board; a file; or - for standard input
    #[arg(long, allow_hyphen_values = true)]
    pub board: Option<String>,
    /// End each game when it has this tile
    #[arg(long, value_name = "TILE", value_parser = tile)]
    pub until: Option<u64>,
    /// Write each game to DIR as SEED.json
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(crate) enum PlayerName {
    Random,
    Greedy,
    Expert,
    Coach,
}

impl PlayerName {
    pub(crate) fn computer(self, config: &Config, expert: Expert) -> Computer {
        match self {
            Self::Random => Computer::Random,
            Self::Greedy => Computer::Greedy(config.greedy),
            Self::Expert => Computer::Expert(expert),
            Self::Coach => Computer::Coach(config.judge),
        }
    }
}

impl Global {
    /// For arguments that were refused. They may still name the language, or the settings that do.
    pub(crate) fn before_the_error() -> Self {
        let matches = Cli::command().ignore_errors(true).try_get_matches().unwrap_or_default();
        Self {
            data_dir: matches.try_get_one("data_dir").ok().flatten().cloned(),
            ascii: matches.try_get_one("ascii").ok().flatten() == Some(&true),
            language: matches.try_get_one("language").ok().flatten().cloned(),
            json: false,
        }
    }
}

impl StatsArgs {
    pub(crate) fn variant(&self) -> Variant {
        (self.size.unwrap_or(Rules::default().size()), self.spawn.unwrap_or_default())
    }
}

impl Depth {
    pub(crate) fn expert(&self) -> Expert {
        Expert { depth: self.depth }
    }
}

impl Appearance {
    pub(crate) fn override_settings(&self, config: &mut Config) -> Result<(), Failure> {
        if let Some(name) = &self.theme {
            let known = config.themes.names().collect::<Vec<_>>().join(", ");
            let unknown = || Failure::Usage(not_one_of("--theme", name, &known));
            config.theme = Some(config.themes.named(name).ok_or_else(unknown)?);
        }
        config.graphics = self.graphics.unwrap_or(config.graphics);
        config.animation_speed = self.animation_speed.unwrap_or(config.animation_speed);
        let choice = COLOR_CHOICES.iter().find(|choice| Some(choice.0) == self.color.as_deref());
        config.color = choice.map_or(config.color, |choice| choice.1);
        config.animation &= !self.no_animation;
        config.sound |= self.sound;
        config.mouse &= !self.no_mouse;
        Ok(())
    }
}

impl RuleFlags {
    /// The rules, with those left out at their defaults. A board to start from gives the size,
    /// and its own tiles may reach further than play from an empty board can.
    pub(crate) fn resolve(&self, board_size: Option<usize>) -> Result<Rules, Failure> {
        let size = self.size.or(board_size).unwrap_or(Rules::default().size());
        let target = self.target.map_or(Some(Rules::default_target(size)), |target| target.0);
        let rules = Rules::new(size, target, self.spawn.unwrap_or_default());
        let rules = rules.map_err(|error| Failure::Usage(error.to_string()))?;
        match target.filter(|&target| board_size.is_none() && target > rules.largest_tile()) {
            Some(target) => Err(Failure::Usage(t!(
                "value-unreachable",
                target = target.to_string(),
                size = size,
                tile = rules.largest_tile().to_string()
            ))),
            None => Ok(rules),
        }
    }
}

fn number<T: TryFrom<i64>>(
    range: RangeInclusive<i64>,
) -> impl Fn(&str) -> Result<T, BadValue> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|it| range.contains(it));
        number
            .and_then(|it| T::try_from(it).ok())
            .ok_or(BadValue::Range(*range.start(), *range.end()))
    }
}

fn size(text: &str) -> Result<usize, BadValue> {
    number(*SIZES.start() as i64..=*SIZES.end() as i64)(text)
}

fn target(text: &str) -> Result<Target, BadValue> {
    let tile = text
        .parse()
        .ok()
        .filter(|&tile| Rules::new(*SIZES.end(), Some(tile), Spawn::default()).is_ok());
    let allowed = tile.is_some() || text.eq_ignore_ascii_case("none");
    allowed.then_some(Target(tile)).ok_or(BadValue::Plain(message!("value-target")))
}

fn begun_day(text: &str) -> Result<Date, BadValue> {
    if text == "today" {
        return Ok(crate::store::today());
    }
    let latest = counting::latest_day(jiff::Timestamp::now());
    let day = text.parse().ok().filter(|day: &Date| (counting::FIRST_DAY..=latest).contains(day));
    day.ok_or(BadValue::Day(latest))
}

fn seconds(text: &str) -> Result<Duration, BadValue> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or(BadValue::Plain(message!("value-seconds")))
}

fn tile(text: &str) -> Result<u64, BadValue> {
    let tile = text.parse().ok().and_then(Tile::new);
    tile.map(Tile::value).ok_or(BadValue::Plain(message!("value-tile")))
}

fn spawn(text: &str) -> Result<Spawn, BadValue> {
    let values: Result<Vec<u64>, _> =
        text.split([',', '/']).map(|value| value.trim().parse()).collect();
    let spawn = values.ok().and_then(|values| Spawn::from_values(&values));
    spawn.ok_or(BadValue::Plain(message!("value-spawn")))
}

/// Takes any name, to be looked up once the settings are read. Help and completions get the usual ones.
#[derive(Clone)]
struct AnyName(fn() -> Vec<&'static str>);

impl TypedValueParser for AnyName {
    type Value = String;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        name: &OsStr,
    ) -> Result<String, clap::Error> {
        Ok(name.to_string_lossy().into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(self.0().into_iter().map(PossibleValue::new)))
    }
}
