//! Every kind of file with its fields, as their declarations describe them.

use std::collections::BTreeMap;
use std::fmt;

use cloudbreak_source::schema::{Absent, Declared, Definition, Field, Reader, Type};
use serde::{Serialize, Serializer};

use crate::art::ArtOptions;
use crate::kind::Kind;
use crate::{
    BossKind, Difficulty, FlightPath, Formation, Group, GunKind, Mission, Mode, Music, PickupKind, PlaneKind, Reward,
    Scenery, ShotKind, Sound, Stage,
};

/// `schema --json` prints this.
#[derive(Serialize)]
pub struct Schema {
    /// By folder.
    pub kinds: BTreeMap<&'static str, FileSchema>,
    /// The records and choices that they are made of.
    #[serde(serialize_with = "by_name")]
    pub definitions: Vec<Definition>,
}

#[derive(Serialize)]
pub struct FileSchema {
    pub extensions: &'static [&'static str],
    /// What a `.ron` file of this kind holds.
    pub ron: Option<Type>,
}

fn by_name<S: Serializer>(definitions: &[Definition], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(definitions.iter().map(|definition| (definition.name, definition)))
}

/// Reads a kind's RON file for its faults alone.
pub(crate) fn checker<'a>(kind: Kind) -> Option<Reader<'a, ()>> {
    Some(match kind {
        Kind::Mode => Mode::reader().map(drop),
        Kind::Difficulty => Difficulty::reader().map(drop),
        Kind::Plane => PlaneKind::reader().map(drop),
        Kind::Gun => GunKind::reader().map(drop),
        Kind::Shot => ShotKind::reader().map(drop),
        Kind::Pickup => PickupKind::reader().map(drop),
        Kind::Path => FlightPath::reader().map(drop),
        Kind::Formation => Formation::reader().map(drop),
        Kind::Stage => Stage::reader().map(drop),
        Kind::Group => Group::reader().map(drop),
        Kind::Boss => BossKind::reader().map(drop),
        Kind::Mission => Mission::reader().map(drop),
        Kind::Reward => Reward::reader().map(drop),
        Kind::Scenery => Scenery::reader().map(drop),
        Kind::Sound => Sound::reader().map(drop),
        Kind::Music => Music::reader().map(drop),
        Kind::Art => ArtOptions::reader().map(drop),
        Kind::Pattern => cloudbreak_patterns::steps::file().map(drop),
        Kind::Text | Kind::Font => return None,
    })
}

impl Schema {
    pub fn of(kinds: impl IntoIterator<Item = Kind>) -> Self {
        let mut schema = Self { kinds: BTreeMap::new(), definitions: Vec::new() };
        for kind in kinds {
            let ron = checker(kind).map(|reader| reader.value);
            if let Some(ron) = &ron {
                ron.collect_definitions(&mut schema.definitions);
                schema.add_extends(ron, kind);
            }
            schema.kinds.insert(kind.folder(), FileSchema { extensions: kind.extensions(), ron });
        }
        schema
    }

    /// The loader reads this field before the file's own declaration sees the rest.
    fn add_extends(&mut self, file: &Type, kind: Kind) {
        let name = match file {
            Type::Named { definition } => definition().name,
            Type::Either { types } => return self.add_extends(&types[1], kind),
            _ => return,
        };
        let help = "Another file of this kind, from which this one takes every field that it leaves out";
        let value = Type::Id { kind: kind.folder() };
        let field = Field { name: "extends", value, absent: Absent::Optional, help, is_shared: true };
        self.definitions
            .iter_mut()
            .filter(|known| known.name == name)
            .for_each(|known| known.fields.push(field.clone()));
    }
}

impl fmt::Display for Schema {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (folder, FileSchema { extensions, ron }) in &self.kinds {
            write!(f, "{folder}/ holds .{} files.", extensions.join(" and ."))?;
            ron.iter().try_for_each(|ron| write!(f, " In RON, each is: {ron}."))?;
            writeln!(f)?;
        }
        self.definitions.iter().try_for_each(|definition| write!(f, "\n{}", definition.table(true)))
    }
}
