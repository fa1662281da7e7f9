//! The report as it is drafted.

use super::EntryView;
use crate::{
    case::{BlankId, EntityId, Phrase, RecommendationId, text::fingerprint},
    game::{Game, ending::attempts_allowed},
};

#[derive(Clone, Debug, PartialEq)]
pub struct ReportView {
    pub named: Vec<EntityId>,
    pub findings: Vec<Finding>,
    pub exhibits: Vec<EntryView>,
    pub recommendations: Vec<RecommendationView>,
    pub reasoning: String,
    pub attempts: Vec<AttemptView>,
    pub attempts_left: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Words(String),
    /// With the entity that fills it, and its name.
    Blank(BlankId, Option<(EntityId, String)>),
}

impl ReportView {
    pub fn blanks(&self) -> impl Iterator<Item = (&BlankId, Option<&(EntityId, String)>)> {
        self.findings.iter().filter_map(|finding| match finding {
            Finding::Blank(id, word) => Some((id, word.as_ref())),
            Finding::Words(_) => None,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecommendationView {
    pub id: RecommendationId,
    pub text: String,
    pub is_ticked: bool,
}

/// An accusation that failed.
#[derive(Clone, Debug, PartialEq)]
pub struct AttemptView {
    pub suspect: String,
    pub reasoning: String,
    pub exhibits: Vec<EntryView>,
}

impl Game {
    pub(super) fn report(&self) -> ReportView {
        let (solution, state) = (&self.case.solution, &self.state);
        let entries = |ids: &[_]| {
            let found = ids.iter().filter_map(|id| state.notebook.iter().find(|entry| entry.id == *id));
            found.map(|entry| self.entry(entry)).collect()
        };
        let offered = solution.recommendations.iter().map(|offered| RecommendationView {
            id: offered.id.clone(),
            text: offered.text.clone(),
            is_ticked: state.report.recommendations.contains(&offered.id),
        });
        // Shuffled, since an author tends to list the sound ones first.
        let mut recommendations: Vec<_> = offered.collect();
        recommendations.sort_by_key(|offered| fingerprint(&offered.id));
        let attempts = state.attempts.iter().map(|attempt| AttemptView {
            suspect: self.person(&attempt.suspect).name,
            reasoning: attempt.report.reasoning.clone(),
            exhibits: entries(&attempt.report.exhibits),
        });
        ReportView {
            named: state.report.named.iter().cloned().collect(),
            findings: self.findings(|blank| state.report.blanks.get(blank)),
            exhibits: entries(&state.report.exhibits),
            reasoning: state.report.reasoning.clone(),
            attempts: attempts.collect(),
            attempts_left: attempts_allowed(&self.case).saturating_sub(state.attempts.len()),
            recommendations,
        }
    }

    fn findings<'a>(&self, word: impl Fn(&BlankId) -> Option<&'a EntityId>) -> Vec<Finding> {
        let findings = self.case.solution.findings.iter().map(|phrase| match phrase {
            Phrase::Words(words) => Finding::Words(words.clone()),
            Phrase::Blank(blank) => Finding::Blank(blank.clone(), word(blank).map(|id| (id.clone(), self.name_of(id)))),
        });
        findings.collect()
    }
}
