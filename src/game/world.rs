//! A game as conditions see it.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{State, Turn};
use crate::case::{
    Case, Condition,
    condition::{Fact, Quantity, World},
};

pub struct Facts<'a> {
    pub case: &'a Case,
    pub state: &'a State,
}

/// A number that one game always draws for one purpose.
pub fn draw(seed: u64, purpose: u32) -> u32 {
    let stream = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
    Xoshiro256PlusPlus::seed_from_u64(stream ^ u64::from(purpose)).next_u32()
}

impl World for Facts<'_> {
    fn is(&self, fact: &Fact) -> bool {
        let state = self.state;
        match fact {
            Fact::Evidence(clue) => state.holds(clue),
            Fact::CriticalEvidence => self.case.solution.key_evidence.iter().any(|clue| state.holds(clue)),
            Fact::SuspectAccused => {
                let convicted = state.ending.as_ref().is_some_and(|ending| ending.accused.is_some());
                state.confronting.is_some() || !state.attempts.is_empty() || convicted
            }
            Fact::Read(document) => state.documents.get(document).is_some_and(|held| held.read),
            Fact::Item(thing) => state.site.carried.contains(thing),
            Fact::Room(room) => state.site.visited.contains(room),
            Fact::Flag(flag) => state.flags.contains(flag),
            Fact::RareChance { percent, salt } => draw(state.seed, *salt) % 100 < *percent,
        }
    }

    fn amount(&self, quantity: &Quantity) -> i64 {
        match quantity {
            Quantity::EvidenceCount => self.state.clues().len() as i64,
            Quantity::Trust(id) => {
                let now = self.state.people.get(id).map(|person| person.trust);
                now.or(self.case.witness(id).map(|witness| witness.base_trust)).unwrap_or_default().into()
            }
            Quantity::PlayerTrust => self.case.player_trust.into(),
            Quantity::FailedAccusations => self.state.attempts.len() as i64,
        }
    }
}

impl Turn<'_> {
    pub(super) fn holds(&self, condition: &Condition) -> bool {
        condition.holds(&Facts { case: self.case, state: &self.state })
    }
}
