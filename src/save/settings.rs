//! Settings, as TOML that a person can edit. Each line is parsed alone, so a bad line doesn't affect the others.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use cloudbreak_content::Cause;
use cloudbreak_source::decode;
use toml_edit::{DocumentMut, Value};
use unicode_segmentation::UnicodeSegmentation;

use super::store::Store;
use crate::engine::input::{Layout, is_button_name, is_key_name};
use crate::replay::Unreadable;

pub(super) const FILE: &str = "settings.toml";
const VERSION: i64 = 1;
/// Graphemes in a player's name.
pub(crate) const MAX_NAME: usize = 10;
const KEYS: [&str; 7] = ["key_break", "key_focus", "key_pause", "key_up", "key_down", "key_left", "key_right"];
const OF_THE_DEVICE: [&str; 7] =
    ["fullscreen", "vsync", "frame_cap", "lower_effects", "window_width", "window_height", "mods"];
const BUTTONS: [&str; 3] = ["button_break", "button_focus", "button_pause"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// These four are percentages.
    pub text_size: u32,
    pub music_volume: u32,
    pub sound_volume: u32,
    pub speed: u32,
    pub fullscreen: bool,
    pub vsync: bool,
    /// Frames a second, or 0 for no cap.
    pub frame_cap: u32,
    /// Whether the effects are lowered while frames come late.
    pub lower_effects: bool,
    pub window: [u32; 2],
    pub layout: Layout,
    pub left_handed: bool,
    pub vibration: bool,
    pub dim_background: bool,
    pub high_contrast: bool,
    pub shake: bool,
    pub flashes: bool,
    pub auto_break: bool,
    pub language: String,
    pub name: String,
    /// The id of a reward, or nothing.
    pub livery: String,
    /// The folders and zips of `mods/` that are switched on, in order.
    pub mods: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            text_size: 100,
            music_volume: 60,
            sound_volume: 80,
            speed: 100,
            fullscreen: false,
            vsync: true,
            frame_cap: 0,
            lower_effects: true,
            window: [480, 720],
            layout: Layout::default(),
            left_handed: false,
            vibration: true,
            dim_background: false,
            high_contrast: false,
            shake: true,
            flashes: true,
            auto_break: false,
            language: "auto".into(),
            name: String::new(),
            livery: String::new(),
            mods: Vec::new(),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Unit {
    Percent,
    /// 0 is no limit.
    FramesASecond,
    Pixels,
}

/// A reference to one setting, with its allowed values.
pub(crate) enum SettingField<'a> {
    /// With the step that the menu takes.
    Number(&'a mut u32, RangeInclusive<u32>, i32, Unit),
    Flag(&'a mut bool),
    /// With the id of the text that says what is allowed.
    Text(&'a mut String, fn(&str) -> bool, &'static str),
    List(&'a mut Vec<String>),
}

impl SettingField<'_> {
    fn value(&self) -> String {
        // JSON's strings are TOML's too, and always one line.
        match self {
            Self::Number(number, ..) => number.to_string(),
            Self::Flag(flag) => flag.to_string(),
            Self::Text(text, ..) => serde_json::json!(text).to_string(),
            Self::List(names) => serde_json::json!(names).to_string(),
        }
    }

    fn allowed(&self) -> Cause {
        match self {
            Self::Number(_, range, ..) => Cause::new(
                "allowed-number",
                &[("least", &range.start().to_string()), ("most", &range.end().to_string())],
            ),
            Self::Flag(_) => Cause::new("allowed-flag", &[]),
            Self::Text(.., allowed) => Cause::new(allowed, &[]),
            Self::List(_) => Cause::new("allowed-list", &[]),
        }
    }

    fn set(&mut self, value: &Value) -> Option<()> {
        match self {
            Self::Number(number, range, ..) => {
                **number = u32::try_from(value.as_integer()?).ok().filter(|new| range.contains(new))?
            }
            Self::Flag(flag) => **flag = value.as_bool()?,
            Self::Text(text, fits, _) => **text = value.as_str().filter(|new| fits(new))?.into(),
            Self::List(names) => {
                **names = value.as_array()?.iter().map(|name| name.as_str().map(String::from)).collect::<Option<_>>()?
            }
        }
        Some(())
    }
}

/// A line's name in lower case, and its value if that is TOML.
fn entry(line: &str) -> Option<(String, Option<Value>)> {
    let (name, value) = line.split_once('=').filter(|_| !line.trim_start().starts_with('#'))?;
    let read = |value: &str| format!("value = {value}").parse::<DocumentMut>().ok()?.get("value")?.as_value().cloned();
    Some((name.trim().trim_matches('"').to_lowercase(), read(value).or_else(|| read(&value.to_lowercase()))))
}

pub(super) fn parse(bytes: &[u8]) -> Result<String, Unreadable> {
    let text = decode("", bytes).map_err(|fault| Unreadable::Damaged(fault.message.into()))?;
    let version =
        text.lines().filter_map(entry).find(|(name, _)| name == "version").and_then(|(_, value)| value?.as_integer());
    let names: Vec<_> = Settings::default().fields().into_iter().map(|(name, _)| name).collect();
    match version {
        Some(version) if version > VERSION => Err(Unreadable::Newer(format!("version {version}"))),
        None if !text.lines().filter_map(entry).any(|(name, _)| names.contains(&&*name)) => {
            Err(Unreadable::Damaged(Cause::new("cause-no-settings", &[])))
        }
        _ => Ok(text),
    }
}

impl Settings {
    pub fn fields(&mut self) -> Vec<(&'static str, SettingField<'_>)> {
        let ([width, height], Layout { keys, buttons, dead_zone, sensitivity }) = (&mut self.window, &mut self.layout);
        let mut fields = vec![
            ("language", SettingField::Text(&mut self.language, |_| true, "allowed-language")),
            (
                "name",
                SettingField::Text(&mut self.name, |name| name.graphemes(true).count() <= MAX_NAME, "allowed-name"),
            ),
            ("livery", SettingField::Text(&mut self.livery, |_| true, "allowed-livery")),
            ("music_volume", SettingField::Number(&mut self.music_volume, 0..=100, 10, Unit::Percent)),
            ("sound_volume", SettingField::Number(&mut self.sound_volume, 0..=100, 10, Unit::Percent)),
            ("fullscreen", SettingField::Flag(&mut self.fullscreen)),
            ("vsync", SettingField::Flag(&mut self.vsync)),
            ("frame_cap", SettingField::Number(&mut self.frame_cap, 0..=360, 30, Unit::FramesASecond)),
            ("lower_effects", SettingField::Flag(&mut self.lower_effects)),
            ("window_width", SettingField::Number(width, 120..=8192, 0, Unit::Pixels)),
            ("window_height", SettingField::Number(height, 120..=8192, 0, Unit::Pixels)),
            ("dead_zone", SettingField::Number(dead_zone, 0..=90, 5, Unit::Percent)),
            ("sensitivity", SettingField::Number(sensitivity, 10..=400, 10, Unit::Percent)),
            ("left_handed", SettingField::Flag(&mut self.left_handed)),
            ("vibration", SettingField::Flag(&mut self.vibration)),
            ("text_size", SettingField::Number(&mut self.text_size, 100..=120, 10, Unit::Percent)),
            ("speed", SettingField::Number(&mut self.speed, 50..=100, 10, Unit::Percent)),
            ("dim_background", SettingField::Flag(&mut self.dim_background)),
            ("high_contrast", SettingField::Flag(&mut self.high_contrast)),
            ("shake", SettingField::Flag(&mut self.shake)),
            ("flashes", SettingField::Flag(&mut self.flashes)),
            ("auto_break", SettingField::Flag(&mut self.auto_break)),
            ("mods", SettingField::List(&mut self.mods)),
        ];
        let keys = keys.iter_mut().map(|key| SettingField::Text(key, is_key_name, "allowed-key"));
        let buttons = buttons.iter_mut().map(|button| SettingField::Text(button, is_button_name, "allowed-button"));
        fields.extend(KEYS.into_iter().zip(keys).chain(BUTTONS.into_iter().zip(buttons)));
        fields
    }

    pub(super) fn load(store: &Store) -> Self {
        let Some(text) = store.load(FILE, parse) else {
            // A file for the player to edit. It holds nothing of theirs, so a failure isn't tried again.
            _ = Self::default().save_changes(&BTreeSet::new(), store);
            return Self::default();
        };
        Self::read(&text, |cause| _ = store.notify("notice-setting", &store.folder.join(FILE), cause))
    }

    /// `report` is told of the first ten faulty lines.
    pub(super) fn read(text: &str, mut report: impl FnMut(Cause)) -> Self {
        let mut settings = Self::default();
        let (mut fields, mut faults) = (settings.fields(), 0);
        for (number, line) in
            (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() && !line.trim_start().starts_with('#'))
        {
            let cause = match entry(line) {
                Some((name, _)) if name == "version" => continue,
                Some((name, value)) => match fields.iter_mut().find(|(known, _)| *known == name) {
                    Some((_, field)) => match value.and_then(|value| field.set(&value)) {
                        Some(()) => continue,
                        None => Cause::new(
                            "cause-bad-setting",
                            &[("name", &name), ("allowed", &field.allowed()), ("value", &field.value())],
                        ),
                    },
                    None if faults >= 10 => continue,
                    None => Cause::unknown("setting", &name, fields.iter().map(|(name, _)| *name)),
                },
                None => Cause::new("cause-not-a-setting", &[]),
            };
            faults += 1;
            if faults <= 10 {
                report(Cause::new("cause-on-line", &[("line", &number.to_string()), ("cause", &cause)]));
            }
        }
        settings
    }

    /// Takes another device's settings where these were never changed, but for those of its display and its mods.
    pub(super) fn fill_from(&mut self, other: &mut Self) {
        let mut usual = Self::default();
        let changed = self.differences(&mut usual);
        for ((name, mut own), (_, other)) in self.fields().into_iter().zip(other.fields()) {
            if let Ok(value) = other.value().parse()
                && !changed.contains(&name)
                && !OF_THE_DEVICE.contains(&name)
            {
                own.set(&value);
            }
        }
    }

    /// The names of the settings that differ from `other`'s.
    pub(super) fn differences(&mut self, other: &mut Self) -> Vec<&'static str> {
        let pairs = self.fields().into_iter().zip(other.fields());
        pairs.filter(|((_, own), (_, other))| own.value() != other.value()).map(|((name, _), _)| name).collect()
    }

    /// Rewrites only the lines of `changed`, so that comments and another copy's changes stay. The caller holds the lock.
    pub(super) fn save_changes(&mut self, changed: &BTreeSet<&str>, store: &Store) -> Result<(), Cause> {
        let text = store.read(FILE, parse)?.unwrap_or_else(|| {
            format!("# Cloudbreak's settings. The game reads them when it starts.\nversion = {VERSION}\n")
        });
        let mut lines: Vec<_> = text.lines().map(|line| (line.to_string(), entry(line))).collect();
        for (name, field) in self.fields() {
            match lines.iter_mut().rfind(|(_, entry)| entry.as_ref().is_some_and(|(found, _)| found == name)) {
                Some(_) if !changed.contains(name) => {}
                Some((line, entry)) => {
                    let comment = entry.as_ref().and_then(|(_, value)| value.as_ref()?.decor().suffix()?.as_str());
                    *line = format!("{name} = {}{}", field.value(), comment.unwrap_or_default());
                }
                None => lines.push((format!("{name} = {} # {}", field.value(), field.allowed()), None)),
            }
        }
        store.write(FILE, lines.into_iter().map(|(line, _)| line + "\n").collect::<String>().as_bytes())
    }
}
