//! A game as text, and back.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Game, Notice, State};
use crate::case::{Case, CaseId, EntityId, text::fingerprint};

const FORMAT: &str = "office-detective-save";
const VERSION: u32 = 1;

/// What every version of a save begins with.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Save<S> {
    format: String,
    version: u32,
    case: CaseId,
    seals: BTreeMap<EntityId, u32>,
    state: S,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SaveError {
    /// With what the parser found.
    Damaged(String),
    LaterVersion(u32),
    OtherCase(CaseId),
}

/// Ties each story's saved state to the story as it was compiled. A state with a broken seal is
/// never loaded: after an edit it would run the wrong branch, and damaged it could crash bladeink.
fn seals(case: &Case, state: &State) -> BTreeMap<EntityId, u32> {
    let sealed = state.people.iter().filter_map(|(id, person)| {
        let story = case.witness(id).and_then(|witness| witness.story.as_ref()).map(|story| story.compiled.hash);
        let rewind = state.talk.iter().filter(|talk| talk.with == *id).find_map(|talk| talk.rewind.as_deref());
        let text = format!("{} {} {}", story.unwrap_or(0), person.story.as_ref()?, rewind.unwrap_or(""));
        Some((id.clone(), fingerprint(&text)))
    });
    sealed.collect()
}

impl Game {
    pub fn save(&self) -> String {
        let (case, seals) = (self.case.id.clone(), seals(&self.case, &self.state));
        let save = Save { format: FORMAT.into(), version: VERSION, case, seals, state: &self.state };
        serde_json::to_string(&save).expect("a state is plain data with text for keys")
    }

    /// Opens a save against the case as it is now, and says what had to give.
    pub fn load(case: Arc<Case>, text: &str) -> Result<(Self, Vec<Notice>), SaveError> {
        let damaged = |error: serde_json::Error| SaveError::Damaged(error.to_string());
        match serde_json::from_str(text).map_err(damaged)? {
            Header { format, .. } if format != FORMAT => {
                return Err(SaveError::Damaged(format!("`format` is not `{FORMAT}`")));
            }
            Header { version, .. } if version > VERSION => return Err(SaveError::LaterVersion(version)),
            Header { .. } => {}
        }
        let save: Save<State> = serde_json::from_str(text).map_err(damaged)?;
        if save.case != case.id {
            return Err(SaveError::OtherCase(save.case));
        }
        let mut changed_stories = seals(&case, &save.state);
        changed_stories.retain(|id, seal| save.seals.get(id) != Some(seal));
        let mut game = Self::resume(case, save.state);
        let notices = game.take_turn(|turn| turn.mend(changed_stories.keys()));
        Ok((game, notices))
    }
}
