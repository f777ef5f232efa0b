//! The work that is done off the drawing thread.

use std::time::Instant;

use jiff::tz::TimeZone;

use super::worker::Reporter;
use crate::app::{Analysis, Answer, FRAME, Listing, Msg, Question};
use crate::coach::{self, Hint};
use crate::session::GameId;
use crate::store::{DataDir, put_aside_or_skip, today};

/// The first files fill the screen. Each part after that is twice as large.
const FIRST_LISTING: usize = 64;

pub(crate) fn think(question: Question, tag: u64, reporter: &Reporter) {
    let answer = |answer| reporter.send(Msg::Thought(tag, answer));
    match question {
        Question::Hint(board, rules, judge) => {
            answer(Answer::Hint(Hint::of(&board, rules.spawn(), judge)));
        }
        Question::Analysis(board, spawn, judge) => {
            answer(Answer::Analysis(Analysis::of(&board, spawn, judge)));
        }
        Question::Move(board, rules, computer) => {
            answer(Answer::Move(computer.player(rand::random()).choose(&board, &rules)));
        }
        Question::Review(file, judge, first) => {
            let (mut verdicts, mut sent) = (Vec::new(), Instant::now());
            for verdict in coach::verdicts(&file, judge, first).take_while(|_| reporter.is_wanted())
            {
                verdicts.push(verdict);
                if sent.elapsed() >= 2 * FRAME {
                    answer(Answer::Verdicts(std::mem::take(&mut verdicts)));
                    sent = Instant::now();
                }
            }
            answer(Answer::Verdicts(verdicts));
        }
    }
}

pub(crate) fn list(dir: &DataDir, in_play: Option<&GameId>, tag: u64, reporter: &Reporter) {
    let mut ids = dir
        .ids()
        .map_err(|error| reporter.send(Msg::Notice(put_aside_or_skip(&error))))
        .unwrap_or_default();
    // The game in play heads the list, however old its ID is.
    ids.sort_by_key(|id| Some(id) != in_play);
    let (mut rest, mut size) = (ids.as_slice(), FIRST_LISTING);
    while reporter.is_wanted() {
        let part;
        (part, rest) = rest.split_at(size.min(rest.len()));
        let scan = dir.summarise(part);
        scan.errors.iter().for_each(|error| reporter.send(Msg::Notice(put_aside_or_skip(error))));
        let listing = Listing {
            games: scan.games,
            in_play: in_play.cloned(),
            zone: Some(TimeZone::system()),
            today: today(),
            remaining: rest.len(),
        };
        reporter.send(Msg::Listed(tag, listing));
        if rest.is_empty() {
            break;
        }
        size *= 2;
    }
}
