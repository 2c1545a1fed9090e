//! The gameplay files of each release, which a link names by their fingerprint.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::sync::Arc;

use cloudbreak_content::{Content, Files, fingerprint};
use zip::ZipArchive;

use super::recording::Header;
use crate::engine::setup::Setup;

/// The latest first. `docs/releasing.md` says how to add one.
const RELEASES: [&[u8]; 2] = [include_bytes!("../../releases/0.2.0.zip"), include_bytes!("../../releases/0.1.0.zip")];

type Sources = BTreeMap<String, String>;

pub(super) fn fingerprint_of(files: &Sources) -> u64 {
    let parts: Vec<_> = files.iter().flat_map(|(name, text)| [name.as_str(), text]).collect();
    fingerprint(parts.join("\0").as_bytes())
}

fn unpack(release: &[u8]) -> io::Result<Sources> {
    let (mut zip, mut sources) = (ZipArchive::new(Cursor::new(release))?, Sources::new());
    for number in 0..zip.len() {
        let file = zip.by_index(number)?;
        if file.is_file() {
            sources.insert(file.name().into(), io::read_to_string(file)?);
        }
    }
    Ok(sources)
}

/// The files of a run, from this game's own content or a release's, whichever has this fingerprint.
pub(super) fn find_files(header: &Header, wanted: u64) -> Option<Sources> {
    let all = [Files::built_in().gameplay_sources()].into_iter().chain(RELEASES.into_iter().flat_map(unpack));
    find_among(all, header, wanted)
}

fn find_among(mut all: impl Iterator<Item = Sources>, header: &Header, wanted: u64) -> Option<Sources> {
    all.find_map(|sources| {
        let content = Content::read(Files::of_replay(&sources, header.rules)).ok()?;
        let files = Setup::new(Arc::new(content), &header.options).ok()?.files();
        (fingerprint_of(&files) == wanted).then_some(files)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Replay;

    #[test]
    fn the_kept_files_of_the_first_release_are_those_that_its_runs_were_flown_with() {
        let run = Replay::decode(include_bytes!("../../tests/replays/campaign.replay")).unwrap();
        let kept = || RELEASES.into_iter().flat_map(unpack);
        assert_eq!(find_among(kept(), &run.header, fingerprint_of(&run.files)).as_ref(), Some(&*run.files));
        assert_eq!(find_among(kept(), &run.header, 1), None);
    }
}
