//! The ids that a scenario defines and mentions.

use super::{Field, stories};
use crate::case::ids::Kind;

fn member<'a>(map: Field<'a>, key: &'a str) -> Field<'a> {
    let found = map.pairs().map(|(_, field)| field).find(|field| field.name == key);
    found.unwrap_or(Field { name: key, node: None, ..map })
}

pub fn check(scenario: Field) {
    member(scenario, "startRoom").refer_to(Kind::Room);
    objects(member(scenario, "startItemsInInventory"));
    for (place, room) in member(scenario, "rooms").pairs() {
        scenario.loader.declare(Kind::Room, room.name, place);
        member(room, "learnedFrom").condition(None);
        for neighbour in member(room, "connections").pairs().flat_map(|(_, rooms)| rooms.items()) {
            neighbour.refer_to(Kind::Room);
        }
        objects(member(room, "objects"));
        for npc in member(room, "npcs").items() {
            let Some(id) = member(npc, "id").text() else { continue };
            scenario.loader.declare(Kind::Npc, id, npc.place);
            stories::read(member(npc, "storyPath"), member(npc, "currentKnot"), &id.into());
            objects(member(npc, "itemsHeld"));
        }
    }
}

fn objects(list: Field) {
    for object in list.items() {
        if let Some(id) = member(object, "id").text() {
            list.loader.declare(Kind::Item, id, object.place);
        }
        let gifts = [member(object, "document").refer_to(Kind::Document), member(object, "clue").refer_to(Kind::Clue)];
        gifts.into_iter().flatten().for_each(|id| list.loader.give(id));
        member(object, "learnedFrom").condition(None);
        objects(member(object, "contents"));
    }
}
