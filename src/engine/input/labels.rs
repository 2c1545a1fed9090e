//! Each key's label in the player's keyboard layout. Bindings use the physical key, whatever its label.

use std::collections::BTreeMap;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

use super::layout::key_name;

/// Keyboards for alphabets beyond this character also carry the US labels.
const LAST_LATIN: char = '\u{24f}';

/// By the name that a binding stores, in lower case.
#[derive(Resource, Default)]
pub(crate) struct KeyLabels(BTreeMap<String, char>);

impl KeyLabels {
    /// From what each key types with no modifier.
    pub fn new(characters: Vec<(KeyCode, char)>) -> Self {
        let other_alphabet = characters.iter().any(|(key, typed)| *key == KeyCode::KeyA && *typed > LAST_LATIN);
        let label = |(key, typed): (KeyCode, char)| {
            let name = key_name(key).to_lowercase();
            // A French keyboard's digits are shifted, and still known by their numbers.
            let numbered = name.starts_with("digit") || name.starts_with("numpad");
            let visible = typed <= LAST_LATIN && !typed.is_control() && !typed.is_whitespace();
            (visible && !numbered && !other_alphabet).then(|| (name, capital(typed)))
        };
        Self(characters.into_iter().filter_map(label).collect())
    }

    pub fn get(&self, name: &str) -> Option<char> {
        self.0.get(&name.to_lowercase()).copied()
    }

    /// Whether a key typed a Latin letter that differs from its label.
    pub fn contradicts(&self, input: &KeyboardInput) -> bool {
        let letter = input.text.as_ref().and_then(|text| text.chars().next()).filter(char::is_ascii_alphabetic);
        letter.is_some_and(|letter| self.get(&key_name(input.key_code)) != Some(capital(letter)))
    }
}

/// The capital of ß is two letters, and its key is marked ß.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    capitals.next().filter(|_| capitals.next().is_none()).unwrap_or(letter)
}

#[cfg(test)]
mod tests {
    use KeyCode::{Digit1, KeyA, KeyM, KeyW, Minus, Slash, Space};

    use super::*;

    #[test]
    fn keys_have_their_latin_marks_and_other_alphabets_keep_the_us_names() {
        let latin = KeyLabels::new(vec![(KeyW, 'z'), (KeyM, ','), (Minus, 'ß'), (Digit1, '&'), (Space, ' ')]);
        let labels = ["KeyW", "keym", "Minus", "Digit1", "Space"].map(|name| latin.get(name));
        assert_eq!(labels, [Some('Z'), Some(','), Some('ß'), None, None]);
        let russian = KeyLabels::new(vec![(KeyA, 'ф'), (Slash, '.')]);
        assert_eq!(["KeyA", "Slash"].map(|name| russian.get(name)), [None, None]);
    }
}
