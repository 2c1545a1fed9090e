//! The names that an expression can use where it stands.

use cloudbreak_content::{Kind, PLANE_FACTS, STAGE_FACTS};
use cloudbreak_patterns::{fact_names, function_names};
use cloudbreak_source::schema::Type;

use crate::document::Cursor;
use crate::names::Scope;

/// Names, and what they mean.
const GLOSSARY: [(&str, &str); 36] = [
    ("rank difficulty", "The difficulty: 0 on Easy, up to 1 on Storm"),
    ("rand", "A random number from 0 to 1, or with `rand(a, b)` from `a` to `b`"),
    ("x y", "The emitter's place, from the field's centre"),
    ("heading", "The emitter's heading, in degrees clockwise from up"),
    ("speed", "The speed of the shot, or of the gun's plane"),
    ("age", "Seconds since the shot was fired, or the plane entered"),
    ("target_x target_y", "The target's place"),
    ("distance", "How far the target is"),
    ("aim", "The heading from the emitter to the target"),
    ("left right top bottom", "An edge of the field"),
    ("plane_x plane_y", "The centre of the plane that `Move` moves"),
    ("health", "The plane's hit points, from 0 to 1"),
    ("parts", "The plane's living parts"),
    ("power", "The ship's level of power"),
    ("focus", "1 while the ship's player holds focus"),
    ("phase_time", "Seconds since the boss's phase began or, with no boss, the stage"),
    ("runs", "How often the gun has run this pattern before"),
    ("time", "Seconds since the stage began"),
    ("enemies", "The enemies and parts that live, or are waiting to enter"),
    ("kills", "Enemies shot down in this stage"),
    ("hits", "Hits taken in this stage"),
    ("score chain", "The player's"),
    ("boss", "1 while a boss is there"),
    ("sin cos tan", "Of an angle in degrees"),
    ("abs", "`abs(x)` is `x` with no sign"),
    ("sign", "`sign(x)` is -1, 0 or 1"),
    ("floor ceil round", "A whole number: down, up, or the nearest"),
    ("sqrt", "The square root"),
    ("min max", "The lesser or the greater of two numbers"),
    ("pow", "`pow(x, y)` is `x` to the power of `y`"),
    ("length", "`length(x, y)` is that of the way `x` right and `y` up"),
    ("angle", "`angle(x, y)` is the heading of the way `x` right and `y` up, for `Fixed`"),
    ("clamp", "`clamp(x, low, high)` keeps `x` to a range"),
    ("lerp", "`lerp(a, b, part)` is that part of the way from `a` to `b`"),
    ("if", "`if(condition, a, b)` is `a` if it holds, or else `b`"),
    ("and or not", "1 if it holds, or else 0"),
];
/// The fields of a firing step that see `n`.
const OF_EACH_SHOT: [&str; 7] = ["speed", "x", "y", "radius", "size", "tail", "then"];

pub(crate) struct Known {
    pub name: String,
    pub help: &'static str,
    /// For a name that the file declares.
    pub scope: Option<Scope>,
    pub is_function: bool,
}

impl Known {
    fn new(name: &str, help: &'static str, scope: Option<Scope>) -> Self {
        Self { name: name.to_lowercase(), help, scope, is_function: false }
    }

    fn of_the_language(name: &str) -> Self {
        let help = GLOSSARY.iter().find(|(names, _)| names.split(' ').any(|known| known == name));
        Self::new(name, help.map_or("", |(_, help)| help), None)
    }
}

pub(crate) fn is_expression(value: &Cursor) -> bool {
    matches!(value.body(), Some(Type::Expression { .. } | Type::Condition))
}

/// Each name in an expression, with its offset.
pub(crate) fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = text.split(|c: char| c != '_' && !c.is_alphanumeric());
    let names = words.filter(|word| word.starts_with(|c: char| !c.is_ascii_digit()));
    names.map(move |word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

/// The name of the sub-pattern that `routine` is. The file's own steps have an empty one.
pub(crate) fn routine_name(routine: &Cursor) -> String {
    routine.key().unwrap_or_default().to_lowercase()
}

/// The parameters, indexes and other names that the steps round a value give it, the innermost first.
pub(crate) fn given_names(value: &Cursor) -> Vec<Known> {
    let mut known = Vec::new();
    for (inner, outer) in value.ancestors().zip(value.ancestors().skip(1)) {
        let field = inner.own_field().map_or("", |field| field.name);
        let name = if outer.choice().is_some_and(|choice| choice.name != "step") { "" } else { outer.name() };
        if ["Fire", "Ring", "Fan", "Stack", "Spiral"].contains(&name) && OF_EACH_SHOT.contains(&field) {
            known.push(Known::new("n", "The shot's number in its ring or fan, from 0", None));
        }
        match name {
            "Repeat" | "Spiral" if !["times", "direction"].contains(&field) => {
                let index = outer.field("index").and_then(|index| index.text());
                let scope = index.as_ref().map(|_| Scope::Index(outer.span().start));
                known.push(Known::new(index.as_deref().unwrap_or("i"), "The loop's pass, from 0", scope));
            }
            "Curve" if ["along", "across"].contains(&field) => {
                known.push(Known::new("t", "Seconds since the curve began", None))
            }
            "Laser" if field == "then" => {
                known.extend(["warning", "lasts"].map(|name| Known::new(name, "The laser's own, in seconds", None)))
            }
            "pattern" | "sub-pattern" => {
                let names =
                    outer.field("params").map(|all| all.items().filter_map(|each| each.key()).collect::<Vec<_>>());
                let scope = Scope::Parameter(routine_name(&outer));
                known.extend(
                    names.into_iter().flatten().map(|name| Known::new(&name, "A parameter", Some(scope.clone()))),
                );
                break;
            }
            _ => {}
        }
    }
    known
}

/// Each key of a `Set`.
pub(crate) fn is_variable(value: &Cursor) -> bool {
    value.key().is_some() && value.ancestors().nth(2).is_some_and(|step| step.name() == "Set")
}

pub(crate) fn variables(root: &Cursor) -> Vec<Known> {
    let sets = root.descendants().filter(|step| step.name() == "Set").filter_map(|step| step.get(0));
    let names = sets.flat_map(|map| map.items().filter_map(|each| each.key()).collect::<Vec<_>>());
    names.map(|name| Known::new(&name, "A variable, from `Set`", Some(Scope::Variable))).collect()
}

/// The names that every expression has in a file of this kind.
pub(crate) fn common_names(kind: Option<Kind>) -> Vec<Known> {
    let facts = match kind {
        Some(Kind::Pattern) => fact_names().collect(),
        Some(Kind::Stage | Kind::Group) => STAGE_FACTS.to_vec(),
        _ => PLANE_FACTS.to_vec(),
    };
    let plain = facts.into_iter().chain(["rank", "rand", "and", "or", "not"]).map(Known::of_the_language);
    let functions = function_names().filter(|name| *name != "rand");
    plain.chain(functions.map(|name| Known { is_function: true, ..Known::of_the_language(name) })).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_of_the_language_has_its_help() {
        for kind in [Kind::Pattern, Kind::Stage, Kind::Plane] {
            common_names(Some(kind)).iter().for_each(|known| assert!(!known.help.is_empty(), "{}", known.name));
        }
    }
}
