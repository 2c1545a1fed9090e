//! What a release accepted is still accepted, and means the same.

use serde_json::{Value, json};

use crate::{Kind, Schema};

/// Where `now` accepts less than `old`, or gives a left-out field another value. Both are parts of a schema.
fn breaking_changes(old: &Value, now: &Value, path: &str) -> Vec<String> {
    let (key, named) = (path.rsplit('/').next().unwrap_or_default(), |list: &'_ [Value], name: &Value| {
        list.iter().find(|item| item["name"] == *name).cloned().unwrap_or_default()
    });
    let holds = match (old, now) {
        (Value::Object(old), _) => {
            return old
                .iter()
                .flat_map(|(key, old)| breaking_changes(old, &now[key], &format!("{path}/{key}")))
                .collect();
        }
        (Value::Array(old), Value::Array(now)) if key == "fields" || key == "variants" => {
            let kept = old
                .iter()
                .flat_map(|old| breaking_changes(old, &named(now, &old["name"]), &format!("{path}/{}", old["name"])));
            let required = now.iter().filter(|new| new["absent"] == "required" && named(old, &new["name"]).is_null());
            return kept.chain(required.map(|new| format!("{path}/{}", new["name"]))).collect();
        }
        (Value::Array(old), Value::Array(now)) => {
            old.iter().all(|old| now.iter().any(|now| breaking_changes(old, now, path).is_empty()))
        }
        (Value::Number(_), Value::Number(_)) if key == "min" => now.as_f64() <= old.as_f64(),
        (Value::Number(_), Value::Number(_)) if key == "max" => now.as_f64() >= old.as_f64(),
        (Value::Null, _) if key == "ron" => true,
        _ => old == now || (key == "absent" && old == "required" && !now.is_null()),
    };
    if holds { Vec::new() } else { vec![path.into()] }
}

#[test]
fn no_field_of_the_release_is_gone_narrowed_or_given_another_default() {
    let old = serde_json::from_str(include_str!("../../../../tests/releases/0.1.0/schema.json")).unwrap();
    assert_eq!(breaking_changes(&old, &json!(Schema::of(Kind::all())), ""), [""; 0]);
}

#[test]
fn each_way_of_breaking_a_file_is_noticed() {
    let old = json!({"fields": [{"name": "hp", "min": 1, "max": 9, "default": "1"}]});
    let count = |fields: Value| breaking_changes(&old, &json!({ "fields": fields }), "").len();
    assert_eq!(count(json!([{"name": "hp", "min": 0, "max": 99, "default": "1"}, {"name": "new"}])), 0);
    assert_eq!(
        count(json!([{"name": "hp", "min": 2, "max": 8, "default": "2"}, {"name": "new", "absent": "required"}])),
        4
    );
    assert_eq!(count(json!([])), 4);
}
