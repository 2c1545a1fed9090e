//! The kinds of file, each with a folder of its own.

use std::path::Path;

/// A file's kind and id.
pub type Key = (Kind, String);

/// A folder of `assets/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Mode,
    Difficulty,
    Plane,
    Gun,
    Shot,
    Pickup,
    Path,
    Formation,
    Stage,
    Group,
    Boss,
    Mission,
    Pattern,
    Art,
    Scenery,
    Sound,
    Music,
    Text,
    Reward,
    Font,
}

/// Each kind's folder, its word in messages, and its extensions, in the order of [`Kind`].
const KINDS: [(Kind, &str, &str, &[&str]); 20] = [
    (Kind::Mode, "modes", "mode", &["ron"]),
    (Kind::Difficulty, "difficulties", "difficulty", &["ron"]),
    (Kind::Plane, "planes", "plane", &["ron"]),
    (Kind::Gun, "guns", "gun", &["ron"]),
    (Kind::Shot, "shots", "shot", &["ron"]),
    (Kind::Pickup, "pickups", "pickup", &["ron"]),
    (Kind::Path, "paths", "path", &["ron"]),
    (Kind::Formation, "formations", "formation", &["ron"]),
    (Kind::Stage, "stages", "stage", &["ron"]),
    (Kind::Group, "groups", "group", &["ron"]),
    (Kind::Boss, "bosses", "boss", &["ron"]),
    (Kind::Mission, "missions", "mission", &["ron"]),
    (Kind::Pattern, "patterns", "pattern", &["ron", "xml"]),
    (Kind::Art, "art", "art", &["svg", "png", "jpg", "jpeg", "webp", "ron"]),
    (Kind::Scenery, "scenery", "scenery", &["ron"]),
    (Kind::Sound, "sounds", "sound", &["ron", "ogg", "wav", "flac", "mp3"]),
    (Kind::Music, "music", "music", &["ron", "ogg", "wav", "flac", "mp3"]),
    (Kind::Text, "text", "text", &["ftl"]),
    (Kind::Reward, "rewards", "reward", &["ron"]),
    (Kind::Font, "fonts", "font", &["ttf", "otf", "ttc"]),
];

impl Kind {
    pub fn folder(self) -> &'static str {
        KINDS[self as usize].1
    }

    pub fn word(self) -> &'static str {
        KINDS[self as usize].2
    }

    pub fn extensions(self) -> &'static [&'static str] {
        KINDS[self as usize].3
    }

    pub fn all() -> impl Iterator<Item = Self> {
        KINDS.iter().map(|kind| kind.0)
    }

    /// Whether a file has one of its extensions. A `.ron` file is art only inside `art/`.
    pub fn matches_extension(self, file: &Path) -> bool {
        let ends_in = |known: &&str| file.extension().is_some_and(|found| found.eq_ignore_ascii_case(known));
        let in_folder = || file.iter().any(|part| part.eq_ignore_ascii_case(self.folder()));
        self.extensions().iter().any(ends_in) && (self != Self::Art || !ends_in(&"ron") || in_folder())
    }

    pub fn any_matches_extension(file: &Path) -> bool {
        Self::all().any(|kind| kind.matches_extension(file))
    }

    /// Whether release 0.1.0 passed over such a file. Its mods must go on loading, so a fault in one is only a warning.
    pub(crate) fn is_later_format(self, extension: &str) -> bool {
        matches!(
            (self, extension),
            (Self::Art, "ron") | (Self::Font, _) | (_, "jpg" | "jpeg" | "webp" | "wav" | "flac" | "mp3")
        )
    }

    pub fn of_folder(folder: &str) -> Option<Self> {
        KINDS.iter().find(|kind| kind.1.eq_ignore_ascii_case(folder)).map(|kind| kind.0)
    }

    /// Whether it affects the simulation, and so is stored in replays.
    pub fn is_gameplay(self) -> bool {
        self <= Self::Pattern
    }
}
