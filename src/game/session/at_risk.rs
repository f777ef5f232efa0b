//! Whether a hint or a review would end unassisted play that the player is likely to care about.

use super::Session;
use crate::game::catalogue::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RecordAtRisk {
    Race,
    Daily,
    Record,
}

impl RecordAtRisk {
    pub(crate) fn of(session: &Session) -> Option<Self> {
        let score = session.game().score();
        let holds_the_record = score > 0 && score >= session.record().unassisted_best;
        let risks = [
            (session.file.rival.is_some(), Self::Race),
            (session.is_todays, Self::Daily),
            (session.had_a_record && holds_the_record, Self::Record),
        ];
        let is_open = session.is_unassisted() && !session.game().is_over();
        risks.into_iter().find(|it| it.0 && is_open).map(|it| it.1)
    }

    pub(crate) fn warning(self) -> String {
        match self {
            Self::Race => t!("stake-race"),
            Self::Daily => t!("stake-daily"),
            Self::Record => t!("stake-record"),
        }
    }
}
