//! The inner voice's lines and the authored hints.

use super::Field;
use crate::case::ids::Kind;

const LINE_TYPES: [&str; 5] = ["helpful", "misleading", "self_aware", "dark_humor", "emotional"];
const HINT_KEYS: [&str; 6] = ["clue", "nudge", "pointer", "spotlight", "connection", "revelation"];
pub const USUAL_TRUST: i32 = 50;

/// Checks the inner voice, and returns how far the player trusts it at the start.
pub fn check(field: Field) -> i32 {
    let Some(voice) = field.record("the inner voice", &["character", "backstory", "base_trust", "triggers"]) else {
        return USUAL_TRUST;
    };
    voice.get("character").prose();
    voice.get("backstory").prose();
    for (place, tier) in voice.get("triggers").pairs() {
        if tier.name.to_lowercase().strip_prefix("tier_").is_none_or(|number| number.parse::<u8>().is_err()) {
            let message = format!("`{}` is not the name of a tier", tier.name);
            field.loader.report(place.error("unknown-value", message, "name the tiers `tier_1`, `tier_2` and so on"));
        }
        for line in tier.records("a line of the inner voice", &["id", "condition", "type", "is_rare", "text"]) {
            if let Some(id) = line.need("id").text() {
                field.loader.declare(Kind::VoiceLine, id, line.get("id").place);
            }
            line.get("condition").condition(None);
            line.get("type").one_of(&LINE_TYPES);
            line.get("is_rare").flag();
            line.need("text").prose();
        }
    }
    voice.get("base_trust").number(0..=100).unwrap_or(USUAL_TRUST)
}

pub fn check_hints(field: Field) {
    for hint in field.records("a hint", &HINT_KEYS) {
        hint.need("clue").refer_to(Kind::Clue);
        for tier in &HINT_KEYS[1..] {
            hint.get(tier).prose();
        }
    }
}
