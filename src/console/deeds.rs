//! From a typed command of the site to a deed. Names are looked up among what the player can see.

use super::parse::find;
use crate::{
    case::{EntityId, RoomId, ThingId},
    game::{
        Deed, Refusal, Subject,
        view::{SiteView, ThingView},
    },
};

pub fn deed(site: &SiteView, verb: &str, words: &[&str]) -> Result<Deed, Refusal> {
    let all = words.join(" ");
    // Two things may share a name. The one that the verb can act on is meant.
    let subject = |typed: &str, suits: fn(&ThingView) -> bool| {
        let thing = |suits| thing(site, typed, suits).map(Subject::Thing);
        thing(suits)
            .or_else(|| door(site, typed).map(Subject::Door))
            .or_else(|| thing(|_| true))
            .ok_or(Refusal::NoSuchThing)
    };
    let is_locked = |thing: &ThingView| thing.lock.is_some();
    Ok(match verb {
        "go" => Deed::Go(door(site, &all).ok_or(Refusal::NoSuchDoor)?),
        "take" => {
            let found = thing(site, &all, |thing| thing.can_take).or_else(|| thing(site, &all, |_| true));
            Deed::Take(found.ok_or(Refusal::NoSuchThing)?)
        }
        "examine" => Deed::Examine(subject(&all, |thing| !thing.is_examined)?),
        "pick" => Deed::Pick(subject(&all, is_locked)?),
        "resist" => Deed::Resist(person(site, &all).ok_or(Refusal::NobodyHere)?),
        _ => Deed::Unlock(subject(words[0], is_locked)?, (words.len() > 1).then(|| words[1..].join(" "))),
    })
}

fn thing(site: &SiteView, typed: &str, suits: fn(&ThingView) -> bool) -> Option<ThingId> {
    let things: Vec<&ThingView> = site.things().filter(|thing| suits(thing)).collect();
    find(typed, things.iter().map(|thing| (&thing.id, &thing.name)))
}

/// By the room's id, name or sign, or by its wall if that has only one door.
fn door(site: &SiteView, typed: &str) -> Option<RoomId> {
    let doors = &site.room.doors;
    let mut on_wall = doors.iter().filter(|door| typed.eq_ignore_ascii_case(door.side.into()));
    let only = on_wall.next().filter(|_| on_wall.next().is_none()).map(|door| door.to.clone());
    find(typed, doors.iter().flat_map(|door| [(&door.to, &door.name), (&door.to, &door.sign)])).or(only)
}

pub fn person(site: &SiteView, typed: &str) -> Option<EntityId> {
    find(typed, site.people.iter().map(|present| (&present.person.id, &present.person.name)))
}
