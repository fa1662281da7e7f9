//! How an NPC stands, walks, watches and reacts.

use strum::VariantArray;

use super::{Field, Record, length, measure, milliseconds, position, unsupported, words};
use crate::case::{
    Story,
    ids::Kind,
    site::{Floor, Hostility, Npc, PIXEL, Patrol, Point, Reaction, Rounds, Side, Sight, Signal},
    text::suggest,
};

const MAX_SPEED: i32 = 1_000;
const MAX_STOPS: usize = 200;
const USUAL_SPEED: i32 = 100;

pub fn read(record: Record, floor: &Floor, npc: &mut Npc) {
    let keys = ["facePlayer", "facePlayerDistance", "patrol", "personalSpace", "hostile"];
    let behaviour = record.get("behavior").record("`behavior`", &keys);
    let get = |key| behaviour.map_or(Field { node: None, ..record.get("behavior") }, |behaviour| behaviour.get(key));
    npc.facing = record.get("facing").variant().unwrap_or(Side::South).outward();
    npc.patrol = patrol(get("patrol"), floor).unwrap_or(Patrol { speed: USUAL_SPEED, ..Patrol::default() });
    if get("facePlayer").flag().unwrap_or(!npc.patrol.is_on) {
        npc.faces_within = length(get("facePlayerDistance")).unwrap_or(96 * PIXEL);
    }
    let space =
        get("personalSpace").record("`personalSpace`", &["enabled", "distance", "backAwaySpeed", "backAwayDistance"]);
    npc.back_away_speed = space.and_then(|space| measure(space.get("backAwaySpeed"), MAX_SPEED)).unwrap_or(30);
    if let Some(space) = space.filter(|space| is_enabled(*space)) {
        npc.personal_space = length(space.get("distance")).unwrap_or(48 * PIXEL);
        unsupported(
            space.get("backAwayDistance"),
            "`backAwayDistance`",
            "an NPC backs away until it has its `distance`",
        );
    }
    npc.sight = sight(record.get("los"));
    npc.hostility = hostility(if record.get("hostile").is_given() { record.get("hostile") } else { get("hostile") });
}

fn is_enabled(record: Record) -> bool {
    record.get("enabled").flag().unwrap_or(true)
}

fn patrol(field: Field, floor: &Floor) -> Option<Patrol> {
    let keys =
        ["enabled", "speed", "route", "waypoints", "waypointMode", "bounds", "pauseTime", "changeDirectionInterval"];
    let record = field.record("a patrol", &keys)?;
    let (pause, list) = (milliseconds(record.get("pauseTime")).unwrap_or(0), record.either("route", "waypoints"));
    if list.items().len() > MAX_STOPS {
        list.error("too-big", format!("this patrol has more than the limit of {MAX_STOPS} stops"), "remove some");
    }
    let stops = list.records("a stop", &["x", "y", "px", "py", "dwellTime"]).into_iter().take(MAX_STOPS);
    let stops: Vec<_> = stops
        .filter_map(|stop| Some((position(stop, floor)?, milliseconds(stop.get("dwellTime")).unwrap_or(pause))))
        .collect();
    let rounds = if stops.is_empty() {
        let bounds = record.get("bounds").record("`bounds`", &["x", "y", "width", "height"]);
        let get = |key| bounds.and_then(|bounds| length(bounds.get(key)));
        let from = Point { x: get("x").unwrap_or(0), y: get("y").unwrap_or(0) };
        let to = from.plus(get("width").unwrap_or(i32::MAX / 2), get("height").unwrap_or(i32::MAX / 2));
        Rounds::Area { from, to, interval: milliseconds(record.get("changeDirectionInterval")).unwrap_or(3_000) }
    } else {
        Rounds::Stops { stops, is_random: record.get("waypointMode").one_of(&["sequential", "random"]) == Some(1) }
    };
    Some(Patrol {
        is_on: is_enabled(record),
        speed: measure(record.get("speed"), MAX_SPEED).unwrap_or(USUAL_SPEED),
        pause,
        rounds,
    })
}

/// With no `los`, an NPC notices everything in its room.
fn sight(field: Field) -> Option<Sight> {
    let Some(record) = field.record("`los`", &["enabled", "range", "angle", "visualize"]) else {
        return Some(Sight { range: i32::MAX, angle: 360, is_shown: false });
    };
    is_enabled(record).then(|| Sight {
        range: length(record.get("range")).unwrap_or(300 * PIXEL),
        angle: measure(record.get("angle"), 360).unwrap_or(120),
        is_shown: record.get("visualize").flag().unwrap_or(true),
    })
}

fn hostility(field: Field) -> Hostility {
    let usual = Hostility::default();
    if !field.is_map() {
        return Hostility { from_start: field.flag().unwrap_or(false), ..usual };
    }
    let keys = ["defaultState", "chaseSpeed", "attackRange", "attackDamage", "attackCooldown", "maxHP"];
    field.record("`hostile`", &keys).map_or(usual, |record| Hostility {
        from_start: record.get("defaultState").flag().unwrap_or(false),
        speed: measure(record.get("chaseSpeed"), MAX_SPEED).unwrap_or(usual.speed),
        range: length(record.get("attackRange")).unwrap_or(usual.range),
        damage: record.get("attackDamage").number(0..=10_000).unwrap_or(usual.damage),
        cooldown: milliseconds(record.get("attackCooldown")).unwrap_or(usual.cooldown),
        resolve: record.get("maxHP").number(1..=10_000).unwrap_or(usual.resolve),
    })
}

pub fn reactions(list: Field, story: Option<&Story>, is_present: bool) -> Vec<Reaction> {
    let keys = ["eventPattern", "targetKnot", "conversationMode", "cooldown", "onceOnly", "maxTriggers", "condition"];
    let reactions = list.records("an event mapping", &keys).into_iter().filter_map(|record| {
        let (pattern, target) = (record.need("eventPattern"), record.need("targetKnot"));
        let mode = record.get("conversationMode").text();
        let most = record.get("maxTriggers").number(0..=u32::MAX).unwrap_or(u32::MAX);
        let reaction = Reaction {
            pattern: words(pattern)?,
            knot: words(target)?,
            is_in_person: is_present && mode.is_none_or(|mode| mode.starts_with("person")),
            cooldown: milliseconds(record.get("cooldown")).unwrap_or(0),
            most: if record.get("onceOnly").flag() == Some(true) { 1 } else { most },
        };
        if record.get("condition").is_given() {
            let message =
                format!("a JavaScript `condition` is never run, so the mapping to `{}` is skipped", reaction.knot);
            record.get("condition").warn("unsupported", message, "remove it, and ask `holds` in the knot instead");
            return None;
        }
        check_event(pattern, &reaction);
        let knots = story.iter().flat_map(|story| &story.compiled.outline.knots).map(String::as_str);
        let knot = reaction.knot.split('.').next().unwrap_or_default();
        if !story.is_some_and(|story| story.has_knot(knot)) {
            target.error("unknown-id", format!("this NPC's story has no knot called `{knot}`"), suggest(knot, knots));
            return None;
        }
        Some(reaction)
    });
    reactions.collect()
}

fn check_event(field: Field, reaction: &Reaction) {
    let (name, subject) = reaction.pattern.split_once(':').unwrap_or((&reaction.pattern, ""));
    if !Signal::VARIANTS.iter().any(|signal| reaction.matches(*signal, subject)) {
        let hint = suggest(name, Signal::VARIANTS.iter().map(<&str>::from).collect::<Vec<_>>());
        field.warn("unsupported", format!("the event `{name}` never happens here"), hint);
    } else if name.starts_with("room_") && !subject.is_empty() && !subject.contains('*') {
        field.loader.want(&[Kind::Room], subject, field.place);
    }
}
