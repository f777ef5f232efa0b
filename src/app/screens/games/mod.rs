//! The screen of past games.

mod view;
mod words;

use jiff::tz::TimeZone;

use crate::app::kit::command::{Command, Commands, Table};
use crate::app::kit::{
    Answer, Context, Destination, Effect, GameSource, Listing, Pending, Screen, StoreQuery, action,
};
use crate::app::widgets::modal::DrawnModal;
use crate::app::widgets::{Page, ScreenAreas};
use crate::game::catalogue::{day_and_month, message, t};
use crate::game::engine::{Deletion, GameFile};
use crate::game::session::{GameId, RecordAtRisk, Records, Request, Variant, variant};
use crate::game::stats::Summary;
use crate::store::config::Key;
use crate::store::config::Key::Char;

const PAGE: usize = 10;

type Cmd = Command<Games>;

static TABLES: &[Table<Games>] = &[
    Table(|games| games.to_delete.is_some(), DELETE),
    Table(|games| games.to_delete.is_none() && !games.list.is_empty(), ON_A_GAME),
    Table(
        |games| games.to_delete.is_none(),
        &[&RESTORE, &Cmd::back().with_keys_of(&[&action::GAMES])],
    ),
];

static RESTORE: Cmd =
    Cmd::new("undo", &[Char('u')], message!("does-bring-back-deleted-game"), Games::restore)
        .when(|games, _| games.has_deleted)
        .in_bar(message!("button-undo"), 2)
        .in_bar_only(|games, _| games.deleting.is_some());

static CHOOSE: Cmd = Cmd::numbered(
    "choose",
    &[],
    message!("does-choose-game-by-its-number"),
    |games, cx, number| {
        _ = games.chosen(cx, number);
    },
);

static ON_A_GAME: Commands<Games> = &[
    &Cmd::previous(message!("does-game-above"), |games, _| games.step(-1)),
    &Cmd::next(message!("does-game-below"), |games, _| games.step(1)),
    &Cmd::new("pageup", &[Key::PageUp], message!("does-ten-games-up"), |games, _| {
        games.step(-(PAGE as isize));
    }),
    &Cmd::new("pagedown", &[Key::PageDown], message!("does-ten-games-down"), |games, _| {
        games.step(PAGE as isize);
    }),
    &Cmd::new("first", &[Key::Home], message!("does-newest-game"), |games, _| games.select(0)),
    &Cmd::new("last", &[Key::End], message!("does-oldest-game"), |games, _| {
        games.select(usize::MAX);
    }),
    &CHOOSE,
    &Cmd::numbered("resume", &[Key::Enter], message!("does-resume-game"), Games::resume)
        .in_bar(message!("button-resume"), 2),
    &Cmd::numbered(
        "review",
        &[Char('v')],
        message!("does-review-this-game"),
        |games, cx, number| games.look_at(cx, number, Purpose::Review),
    )
    .in_bar(message!("button-review"), 3),
    &Cmd::numbered("race", &[Char('z')], message!("does-race-this-game"), |games, cx, number| {
        if let Some(game) = games.chosen(cx, number) {
            cx.open_game(Request::RaceStored(game.id));
        }
    })
    .in_bar(message!("button-race"), 3),
    &Cmd::numbered(
        "delete",
        &[Char('x'), Key::Delete, Key::Backspace],
        message!("does-delete-game"),
        |games, cx, number| games.to_delete = games.chosen(cx, number),
    )
    .in_bar(message!("button-delete"), 5),
    &Cmd::numbered(
        "practice",
        &[Char('f')],
        message!("does-practise-recent-mistakes"),
        Games::practise,
    )
    .when(|games, _| !games.has_moved_selection),
    &Cmd::numbered("practice", &[Char('f')], message!("does-practise-this-game"), Games::practise)
        .when(|games, _| games.has_moved_selection),
    &Cmd::new(
        "progress",
        &[Key::Tab],
        message!("does-statistics-and-progress"),
        Games::open_progress,
    )
    .in_bar(message!("button-progress"), 2),
];

static DELETE: Commands<Games> = &[
    &Cmd::new("yes", &[Key::Enter], message!("does-delete-game"), |games, cx| {
        games.delete(cx, Deletion::RecordsKept);
    })
    .in_bar(message!("button-delete"), 0),
    &Cmd::new("takeback", &[Char('b')], message!("does-delete-its-records-too"), |games, cx| {
        games.delete(cx, Deletion::RecordsTakenBack);
    })
    .when(|games, _| games.would_delete_a_record())
    .in_bar(message!("button-with-its-record"), 0),
    &Cmd::cancel(|games, _| games.to_delete = None),
];

/// What a game is read for.
#[derive(Debug)]
enum Purpose {
    Review,
    Practice,
}

/// The list of stored games, with its selection.
#[derive(Debug, Default)]
pub(crate) struct Games {
    /// The last played first.
    list: Vec<Summary>,
    selected: usize,
    /// Whether the player has moved the mark.
    has_moved_selection: bool,
    in_play: Option<GameId>,
    records: Records,
    has_deleted: bool,
    zone: Option<TimeZone>,

    /// The game that a box asks about.
    to_delete: Option<Summary>,
    /// Until the list has come.
    listing: Option<Pending<Listing>>,
    fetching: Option<(Purpose, GameId, Pending<GameFile>)>,
    deleting: Option<Pending<GameId>>,
    restoring: Option<Pending<GameId>>,
    /// The game to mark when the list comes.
    restored: Option<GameId>,
    deleted_from_play: Option<GameId>,
}

impl Games {
    pub(crate) fn new(cx: &mut Context) -> Self {
        let mut games = Self::default();
        games.ask_for_list(cx);
        games
    }

    fn ask_for_list(&mut self, cx: &mut Context) {
        self.listing = Some(cx.ask(|reply_to| Effect::Read(StoreQuery::List(reply_to))));
    }

    fn open_progress(&mut self, cx: &mut Context) {
        cx.return_to_play();
        cx.open(Destination::Progress(self.variant(cx)));
    }

    fn selection(&self) -> Option<&Summary> {
        self.list.get(self.selected)
    }

    fn variant(&self, cx: &Context) -> Variant {
        variant(self.selection().map_or(cx.session.game().rules(), |game| &game.rules))
    }

    fn is_in_play(&self, game: &Summary) -> bool {
        self.in_play.as_ref() == Some(&game.id)
    }

    /// `Dec 25 14:07`, or for a daily game, its day.
    fn when_played(&self, game: &Summary) -> String {
        let played = game.played.to_zoned_datetime(self.zone.clone().unwrap_or(TimeZone::UTC));
        let time = played.strftime("%H:%M").to_string();
        game.daily.map_or_else(
            || t!("played-at", day = day_and_month(played.date()), time = time),
            day_and_month,
        )
    }

    fn show(&mut self, listing: Listing) {
        // The mark starts on the game in play, and stays on its game when the list comes again.
        let marked =
            self.selection().filter(|_| self.has_moved_selection).map(|game| game.id.clone());
        let chosen = self.restored.take().or(marked).or(listing.in_play.clone());
        self.list = listing.games;
        self.selected =
            chosen.and_then(|id| self.list.iter().position(|game| game.id == id)).unwrap_or(0);
        (self.in_play, self.zone, self.listing) = (listing.in_play, listing.zone, None);
        (self.records, self.has_deleted) = (listing.records, listing.has_deleted);
    }

    fn select(&mut self, index: usize) {
        self.has_moved_selection = true;
        self.selected = index.min(self.list.len().saturating_sub(1));
    }

    fn step(&mut self, games: isize) {
        self.select(self.selected.saturating_add_signed(games));
    }

    /// The game of this number, from 1, or else the one that is marked.
    fn chosen(&mut self, cx: &mut Context, number: Option<u64>) -> Option<Summary> {
        let (count, at) = (self.list.len(), number.unwrap_or(self.selected as u64 + 1));
        if !(1..=count as u64).contains(&at) {
            cx.set_status(t!("choose-a-number", count = count));
            return None;
        }
        self.select(at as usize - 1);
        self.selection().cloned()
    }

    fn resume(&mut self, cx: &mut Context, number: Option<u64>) {
        match self.chosen(cx, number) {
            Some(game) if self.is_in_play(&game) => cx.return_to_play(),
            Some(game) => cx.open_game(Request::Stored(game.id)),
            None => {}
        }
    }

    /// A look at a game that is not over counts as help in it.
    fn look_at(&mut self, cx: &mut Context, number: Option<u64>, purpose: Purpose) {
        let Some(game) = self.chosen(cx, number) else { return };
        let is_at_risk = game.unassisted && !game.over && (game.is_raced || game.daily.is_some())
            || self.is_in_play(&game) && RecordAtRisk::of(&cx.session).is_some();
        if !cx.may_give_help(is_at_risk) {
            return;
        }
        self.list[self.selected].unassisted &= game.over;
        match (self.is_in_play(&game), purpose) {
            (true, Purpose::Review) => cx.open(Destination::Review(GameSource::InPlay)),
            (true, Purpose::Practice) => cx.open(Destination::Practice),
            (false, purpose) => {
                let pending = cx.ask(|reply_to| Effect::Fetch(game.id.clone(), reply_to));
                self.fetching = Some((purpose, game.id, pending));
            }
        }
    }

    /// Until the player chooses a game, a round draws on all the recent ones.
    fn practise(&mut self, cx: &mut Context, number: Option<u64>) {
        if number.is_none() && !self.has_moved_selection {
            return cx.open(Destination::PracticeOfRecent(self.variant(cx)));
        }
        self.look_at(cx, number, Purpose::Practice);
    }

    fn would_delete_a_record(&self) -> bool {
        let holds_one = |game: &Summary| {
            self.records.get(variant(&game.rules)).shares_a_figure_with(&game.record.unpacked())
        };
        self.to_delete.as_ref().is_some_and(holds_one)
    }

    fn delete(&mut self, cx: &mut Context, deletion: Deletion) {
        let Some(Summary { id, rules, .. }) = self.to_delete.take() else { return };
        if let Some(in_play) = self.in_play.take_if(|in_play| *in_play == id) {
            self.deleted_from_play = Some(in_play);
            cx.effects.push(Effect::Open(Request::Fresh(Some(rules))));
        }
        self.deleting = Some(cx.ask(|reply_to| Effect::Delete(id, deletion, reply_to)));
    }

    fn note_deleted(&mut self, cx: &mut Context, id: &GameId) {
        self.list.retain(|game| game.id != *id);
        self.has_deleted = true;
        self.select(self.selected);
        self.ask_for_list(cx);
        cx.set_status(t!("game-deleted", key = RESTORE.action.key_name(&cx.config.keys)));
    }

    fn restore(&mut self, cx: &mut Context) {
        self.restoring = Some(cx.ask(Effect::Restore));
    }

    /// A game that was in play when it was deleted comes back into play.
    fn note_restored(&mut self, cx: &mut Context, id: GameId) {
        if self.deleted_from_play.take_if(|deleted| *deleted == id).is_some() {
            cx.effects.push(Effect::Open(Request::Stored(id.clone())));
        }
        self.restored = Some(id);
        self.ask_for_list(cx);
        cx.set_status(t!("game-restored"));
    }
}

impl Screen for Games {
    fn tables() -> &'static [Table<Self>] {
        TABLES
    }

    fn draw(&self, _: &Context, page: &mut Page) -> ScreenAreas {
        view::draw(self, page)
    }

    fn draw_modal(&self, _: &Context, page: &mut Page, areas: &ScreenAreas) -> Option<DrawnModal> {
        view::draw_question(self, page, areas.focus)
    }

    fn is_asking(&self) -> bool {
        self.to_delete.is_some()
    }

    fn describe(&self, _: &Context) -> String {
        words::describe(self)
    }

    fn on_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        if let Some(listing) = answer.take_for(self.listing.as_ref()) {
            self.show(listing);
        } else if let Some(id) = answer.take_for(self.deleting.as_ref()) {
            self.note_deleted(cx, &id);
        } else if let Some(id) = answer.take_for(self.restoring.as_ref()) {
            self.note_restored(cx, id);
        } else if let Some((purpose, id, pending)) = &self.fetching
            && let Some(file) = answer.take_for(pending)
        {
            match purpose {
                Purpose::Review => {
                    cx.open(Destination::Review(GameSource::Stored(id.clone(), file.into())));
                }
                Purpose::Practice => cx.open(Destination::PracticeOfGame(file.into(), 0)),
            }
        }
    }
}
