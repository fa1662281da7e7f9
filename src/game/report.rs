//! Drafting the report.

use std::collections::BTreeSet;

use super::{EntryId, Refusal, Turn};
use crate::case::{BlankId, EntityId, RecommendationId};

/// In characters.
pub const MAX_REASONING: usize = 4_000;

fn set<T: Ord>(set: &mut BTreeSet<T>, item: T, present: bool) {
    if present {
        set.insert(item);
    } else {
        set.remove(&item);
    }
}

impl Turn<'_> {
    pub(super) fn name(&mut self, id: EntityId, named: bool) -> Result<(), Refusal> {
        if !self.case.is_suspect(&id) {
            return Err(Refusal::NoSuchSuspect);
        }
        set(&mut self.state.report.named, id, named);
        Ok(())
    }

    pub(super) fn fill(&mut self, blank: BlankId, word: Option<EntityId>) -> Result<(), Refusal> {
        if !self.case.solution.blanks.contains_key(&blank) {
            return Err(Refusal::NoSuchBlank);
        }
        match word {
            Some(word) if !self.state.met.contains(&word) => return Err(Refusal::NoSuchEntity),
            Some(word) => self.state.report.blanks.insert(blank, word),
            None => self.state.report.blanks.remove(&blank),
        };
        Ok(())
    }

    pub(super) fn cite(&mut self, entry: EntryId, cited: bool) -> Result<(), Refusal> {
        self.state.entry(entry).ok_or(Refusal::NoSuchEntry)?;
        let exhibits = &mut self.state.report.exhibits;
        if !cited {
            exhibits.retain(|exhibit| *exhibit != entry);
        } else if !exhibits.contains(&entry) {
            exhibits.push(entry);
        }
        Ok(())
    }

    pub(super) fn recommend(&mut self, id: RecommendationId, ticked: bool) -> Result<(), Refusal> {
        if !self.case.solution.recommendations.iter().any(|recommendation| recommendation.id == id) {
            return Err(Refusal::NoSuchRecommendation);
        }
        set(&mut self.state.report.recommendations, id, ticked);
        Ok(())
    }

    pub(super) fn reason(&mut self, text: String) -> Result<(), Refusal> {
        if text.chars().count() > MAX_REASONING {
            return Err(Refusal::ReasoningTooLong);
        }
        self.state.report.reasoning = text;
        Ok(())
    }
}
