//! Changes to a compiled story that work round faults of bladeink and its compiler.

use serde_json::{Value, json};

pub fn patch(content: &mut Value) {
    match content {
        Value::Array(items) => {
            rescue_tags(items);
            items.iter_mut().for_each(patch);
        }
        Value::Object(members) => members.values_mut().filter(|member| member.is_array()).for_each(patch),
        // bladeink panics on a division by zero, which a browser cannot survive. The runner divides for it.
        Value::String(operator) if operator == "/" || operator == "%" => {
            *content = json!({ "x()": operator, "exArgs": 2 });
        }
        _ => {}
    }
}

/// Where a choice has tags and then only a divert, the compiler puts the divert first, and the tags never run.
fn rescue_tags(items: &mut [Value]) {
    let is_divert = |item: &Value| item.get("->").is_some() && item.get("c").is_none();
    let Some(divert) = items.windows(2).position(|pair| is_divert(&pair[0]) && pair[1] == "#") else { return };
    let is_of_tag = |item: &&Value| item.as_str().is_some_and(|text| text.starts_with('^') || text.ends_with('#'));
    let tags = items[divert + 1..].iter().take_while(is_of_tag).count();
    if items[divert + tags] == "/#" {
        items[divert..=divert + tags].rotate_left(1);
    }
}
