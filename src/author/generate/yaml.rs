//! Writing a tree as YAML that an author can go on editing. Every text is quoted, so none is misread.

use serde_json::Value;

/// These keys come first, in this order.
const LEADING: [&str; 14] =
    ["format", "id", "clue", "type", "name", "title", "date", "from", "to", "at", "fields", "columns", "body", "text"];
/// A key that starts with a number and this is written without them. It keeps a map in its author's order.
pub const ORDERED: char = '\u{1}';

pub fn write(value: &Value) -> String {
    block(value, "").trim_start_matches('\n').to_owned() + "\n"
}

fn is_flat(value: &Value) -> bool {
    match value {
        Value::Array(items) => {
            items.iter().all(|item| !item.is_array() && !item.is_object()) && value.to_string().len() < 160
        }
        Value::Object(members) => members.is_empty(),
        _ => true,
    }
}

fn block(value: &Value, indent: &str) -> String {
    let deeper = format!("{indent}  ");
    match value {
        Value::Array(items) if !is_flat(value) => {
            items.iter().map(|item| format!("\n{indent}- {}", block(item, &deeper).trim_start())).collect()
        }
        Value::Object(members) if !is_flat(value) => {
            let mut members: Vec<_> = members.iter().filter(|(_, member)| !member.is_null()).collect();
            members.sort_by_key(|(key, _)| (LEADING.iter().position(|it| it == key).unwrap_or(LEADING.len()), *key));
            let lines = members.into_iter().map(|(key, member)| {
                let key =
                    key.split_once(ORDERED).map_or_else(|| key.clone(), |(_, label)| Value::from(label).to_string());
                format!("\n{indent}{key}:{}", block(member, &deeper))
            });
            lines.collect()
        }
        _ => format!(" {value}"),
    }
}
