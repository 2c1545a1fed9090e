//! Settings, as TOML that a person can edit. Each line is read alone, so a bad one costs only itself.

use std::ops::RangeInclusive;

use toml_edit::Value;

use super::store::{Found, Store};
use crate::replay::Unreadable;
use crate::source::{decode, unknown};

const FILE: &str = "settings.toml";
const VERSION: i64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// These three are percentages.
    pub music_volume: u32,
    pub sound_volume: u32,
    pub dead_zone: u32,
    pub fullscreen: bool,
    pub shake: bool,
    pub language: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: 60,
            sound_volume: 80,
            dead_zone: 20,
            fullscreen: false,
            shake: true,
            language: "auto".into(),
        }
    }
}

/// A line's name in lower case, and its value if that is TOML.
fn entry(line: &str) -> Option<(String, Option<Value>)> {
    let (name, value) = line.split_once('=').filter(|_| !line.trim_start().starts_with('#'))?;
    let value = value.split('#').next().unwrap_or_default().trim().to_lowercase().parse().ok();
    Some((name.trim().trim_matches('"').to_lowercase(), value))
}

fn parse(bytes: &[u8]) -> Result<String, Unreadable> {
    let text = decode("", bytes).map_err(|fault| Unreadable::Damaged(fault.message))?;
    let version =
        text.lines().filter_map(entry).find(|(name, _)| name == "version").and_then(|(_, value)| value?.as_integer());
    let names = Settings::default().lines().map(|(name, ..)| name);
    match version {
        Some(version) if version > VERSION => Err(Unreadable::Newer(format!("version {version}"))),
        None if !text.lines().filter_map(entry).any(|(name, _)| names.contains(&&*name)) => {
            Err(Unreadable::Damaged("it holds no settings".into()))
        }
        _ => Ok(text),
    }
}

impl Settings {
    /// Each setting's name, its value, and what it may be.
    fn lines(&self) -> [(&'static str, Value, &'static str); 6] {
        [
            ("music_volume", i64::from(self.music_volume).into(), "a whole number from 0 to 100"),
            ("sound_volume", i64::from(self.sound_volume).into(), "a whole number from 0 to 100"),
            ("dead_zone", i64::from(self.dead_zone).into(), "a whole number from 0 to 90"),
            ("fullscreen", self.fullscreen.into(), "true or false"),
            ("shake", self.shake.into(), "true or false"),
            ("language", self.language.as_str().into(), "\"auto\" or a language in quotes, such as \"en\""),
        ]
    }

    fn set(&mut self, name: &str, value: &Value) -> Option<()> {
        let within = |range: RangeInclusive<u32>| {
            u32::try_from(value.as_integer()?).ok().filter(|number| range.contains(number))
        };
        match name {
            "music_volume" => self.music_volume = within(0..=100)?,
            "sound_volume" => self.sound_volume = within(0..=100)?,
            "dead_zone" => self.dead_zone = within(0..=90)?,
            "fullscreen" => self.fullscreen = value.as_bool()?,
            "shake" => self.shake = value.as_bool()?,
            "language" => self.language = value.as_str()?.into(),
            _ => return None,
        }
        Some(())
    }

    pub(super) fn load(store: &Store) -> Self {
        let mut settings = Self::default();
        let text = match store.locked(|| store.read(FILE, parse)) {
            Found::Good(text) => text,
            Found::HandsOff => return settings,
            Found::Nothing => {
                settings.save_changes(&settings, store);
                return settings;
            }
        };
        let (known, mut faults) = (settings.lines(), 0);
        for (number, line) in
            (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() && !line.trim_start().starts_with('#'))
        {
            let cause = match entry(line) {
                Some((name, value))
                    if name == "version" || value.as_ref().and_then(|value| settings.set(&name, value)).is_some() =>
                {
                    continue;
                }
                _ if faults >= 10 => continue,
                Some((name, _)) => match known.iter().find(|(known, ..)| *known == name) {
                    Some((_, default, allowed)) => format!("`{name}` must be {allowed}; {default} is used instead"),
                    None => unknown("setting", &name, known.iter().map(|(name, ..)| *name)),
                },
                None => "expected a name, `=` and a value".into(),
            };
            faults += 1;
            store.tell("notice-setting", &store.folder.join(FILE), format!("line {number}: {cause}"));
        }
        settings
    }

    /// Rewrites only the lines that differ from `before`, so that comments and another copy's changes stay.
    pub(super) fn save_changes(&self, before: &Self, store: &Store) {
        store.locked(|| {
            let text = match store.read(FILE, parse) {
                Found::Good(text) => text,
                Found::Nothing => {
                    format!("# Cloudbreak's settings. The game reads them when it starts.\nversion = {VERSION}\n")
                }
                Found::HandsOff => return,
            };
            let mut lines: Vec<String> = text.lines().map(String::from).collect();
            for ((name, value, allowed), (_, old, _)) in self.lines().into_iter().zip(before.lines()) {
                match lines.iter_mut().rfind(|line| entry(line).is_some_and(|(found, _)| found == name)) {
                    Some(_) if value.to_string() == old.to_string() => {}
                    Some(line) => *line = format!("{name} = {value}{}", line.find(" #").map_or("", |at| &line[at..])),
                    None => lines.push(format!("{name} = {value} # {allowed}")),
                }
            }
            store.write(FILE, Ok((lines.join("\n") + "\n").into_bytes()), true);
        });
    }
}
