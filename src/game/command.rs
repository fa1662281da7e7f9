//! What a player can do, what comes of it, and why it may be refused.

use super::{EntryId, Line, Outcome};
use crate::case::{AnswerId, BlankId, DocumentId, EntityId, RecommendationId};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Answers the teaching question.
    Answer(AnswerId),
    /// Ends the briefing, as any other move would.
    Begin,
    /// Counts seconds of active play.
    Spend(u32),
    /// Lets seconds go by, as a move.
    Wait(u32),

    Read(DocumentId),
    /// Shows a document's hidden columns.
    Reveal(DocumentId),
    /// Pins a passage, by its number.
    Pin(DocumentId, usize),
    Unpin(EntryId),
    /// Follows up a lead.
    LookUp(EntityId),

    Talk(EntityId),
    Choose(usize),
    Show(EntryId),
    Leave,

    /// Names a suspect in the report, or takes the name out.
    Name(EntityId, bool),
    Fill(BlankId, Option<EntityId>),
    Cite(EntryId, bool),
    Recommend(RecommendationId, bool),
    Reason(String),
    Accuse(EntityId),

    Press,
    Present(Vec<EntryId>),
    Pass,
    Withdraw,

    GiveUp,
    /// Asks for the solution of a case that was lost.
    HearTruth,
}

/// Like the view, events tell nothing that the player should not know.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Arrived(DocumentId),
    Reachable(EntityId),
    Noted(EntryId),
    Said(Line),
    TalkEnded(EntityId),
    /// A character's story went wrong, and the talk was ended.
    StoryFailed(EntityId, String),
    Refuted,
    Mistake,
    AccusationFailed,
    Ended(Outcome),
}

/// A refusal changes nothing. What is not yet found is refused just like what does not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "kebab-case", prefix = "refusal-")]
pub enum Refusal {
    NoSuchAnswer,
    NoSuchDocument,
    NoSuchPassage,
    NoSuchEntry,
    NoSuchEntity,
    NoSuchWitness,
    NoSuchChoice,
    NoSuchSuspect,
    NoSuchBlank,
    NoSuchRecommendation,
    NothingHidden,
    NotTalking,
    NotAtHub,
    ReasoningTooLong,
    TooFewClues,
    Confronting,
    NotConfronting,
    TooManyEntries,
    CannotPass,
    CaseClosed,
    CaseOpen,
}
