//! Messages for unknown names, with the name that was most likely meant.

use unicode_normalization::UnicodeNormalization;

use crate::characters::explain_character;

/// A longer name gets no suggestion, and is cut short in a message.
const MAX_NAME: usize = 80;
/// With no suggestion, this many choices are listed.
const MAX_LISTED: usize = 20;
/// Names compared on each side of a misspelt one, in each of two orders.
const NEIGHBOURS: usize = 12;

/// Lower case, with full-width letters as plain ones.
fn folded(name: &str) -> String {
    name.nfkc().take(2 * MAX_NAME).collect::<String>().to_lowercase()
}

/// The known name that `name` is most likely a typo of.
pub fn closest_name<'k>(name: &str, known: &[&'k str]) -> Option<&'k str> {
    if name.len() > MAX_NAME {
        return None;
    }
    let name = folded(name);
    let most = name.chars().count().div_ceil(3);
    let near = known.iter().filter(|known| known.len() <= 2 * MAX_NAME);
    let distances = near.map(|known| (strsim::osa_distance(&name, &known.to_lowercase()), *known));
    distances.filter(|(distance, _)| *distance <= most).min_by_key(|(distance, _)| *distance).map(|(_, best)| best)
}

/// "unknown gun `x`", with a suggestion or the choices. It compares every name: for many, use a [`NameIndex`].
pub fn unknown<'k>(what: &str, name: &str, known: impl IntoIterator<Item = &'k str>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    let help = match closest_name(name, &known) {
        Some(best) => {
            let difference = unseen_difference(name, best).map(|cause| format!(" ({cause})")).unwrap_or_default();
            format!("; did you mean `{best}`?{difference}")
        }
        None if (1..=MAX_LISTED).contains(&known.len()) => format!("; expected one of: {}", known.join(", ")),
        None => String::new(),
    };
    format!("unknown {what} `{name:.MAX_NAME$}`{help}")
}

/// What tells two names apart when they look alike.
fn unseen_difference(name: &str, meant: &str) -> Option<String> {
    let mut strangers = name.chars().filter(|c| !meant.contains(*c));
    strangers.clone().find_map(explain_character).or_else(|| match strangers.find(|c| !c.is_ascii()) {
        Some(c) if meant.is_ascii() => Some(format!("`{c}` is U+{:04X}, and not a plain letter", u32::from(c))),
        _ => (name.trim() != name).then(|| "it starts or ends with a space".into()),
    })
}

/// Many names, sorted by their starts and by their ends. A typo leaves one of the two as it was, so the name that was
/// meant is near it in one of the orders, and a suggestion costs the same however many names there are.
pub struct NameIndex {
    names: Vec<String>,
    /// Each name's key in that order, and its place in `names`.
    orders: [Vec<(String, usize)>; 2],
}

/// Separators are left out, since `_` for `-` would move a name far.
fn keys(name: &str) -> [String; 2] {
    let forwards = folded(name).replace(['-', '_', ' '], "");
    [forwards.chars().rev().collect(), forwards]
}

impl NameIndex {
    pub fn new<'k>(names: impl IntoIterator<Item = &'k str>) -> Self {
        let names: Vec<String> = names.into_iter().map(String::from).collect();
        let mut orders = [Vec::new(), Vec::new()];
        for (place, name) in names.iter().enumerate() {
            orders.iter_mut().zip(keys(name)).for_each(|(order, key)| order.push((key, place)));
        }
        orders.iter_mut().for_each(|order| order.sort());
        Self { names, orders }
    }

    /// The few names to give to [`unknown`], in their first order. Of a short list, that is all.
    pub fn near(&self, name: &str) -> Vec<&str> {
        let mut places = Vec::new();
        for (order, key) in self.orders.iter().zip(keys(name)) {
            let end = (order.partition_point(|(known, _)| *known < key).max(NEIGHBOURS) + NEIGHBOURS).min(order.len());
            places.extend(order[end.saturating_sub(2 * NEIGHBOURS)..end].iter().map(|(_, place)| *place));
        }
        places.sort_unstable();
        places.dedup();
        places.into_iter().map(|place| self.names[place].as_str()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typo_among_thousands_of_names_is_found_in_a_few_comparisons() {
        let names: Vec<_> = (0..5000).map(|number| format!("enemy-{number}-left")).collect();
        let index = NameIndex::new(names.iter().map(String::as_str));
        for name in names.iter().step_by(50) {
            for typo in [name.replace("enemy", "nemy"), name.replace("left", "lfet"), name.replace("y-", "y_")] {
                let near = index.near(&typo);
                assert!(near.len() <= 4 * NEIGHBOURS);
                assert_eq!(closest_name(&typo, &near), Some(name.as_str()), "{typo}");
            }
        }
    }

    #[test]
    fn a_short_list_is_offered_whole() {
        let names: Vec<_> = (0..=MAX_LISTED).map(|number| format!("m{number}")).collect();
        let index = NameIndex::new(names.iter().map(String::as_str));
        assert!(["", "m5", "z"].iter().all(|name| index.near(name) == names));
        assert_eq!(NameIndex::new([]).near("a"), [""; 0]);
    }
}
