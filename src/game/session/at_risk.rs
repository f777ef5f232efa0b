//! Whether a hint or a review would end unassisted play that the player is likely to care about.

use super::Session;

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
        let stakes = [
            (session.file.rival.is_some(), Self::Race),
            (session.is_todays, Self::Daily),
            (session.had_a_record && holds_the_record, Self::Record),
        ];
        let is_open = session.is_unassisted() && !session.game().is_over();
        stakes.into_iter().find(|it| it.0 && is_open).map(|it| it.1)
    }

    pub(crate) fn warning(self) -> &'static str {
        match self {
            Self::Race => {
                "So far you have raced without help. Your result would say that you took some."
            }
            Self::Daily => {
                "So far you have played today's game without help. Your result would say that you took some."
            }
            Self::Record => {
                "This is your best score without help. That record would stop here; Best goes on counting."
            }
        }
    }
}
