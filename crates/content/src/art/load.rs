//! Checks every picture, and gives each its options.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Mutex, PoisonError};

use cloudbreak_source::{Fault, Report, decode};
use glam::Vec2;

use super::bitmap::{self, Format};
use super::options::ArtOptions;
use super::picture::Art;
use super::svg;
use crate::files::{File, Files, MAX_FILES};
use crate::kind::Kind;
use crate::table::Name;

/// A picture's size in pixels, unless it is refused, and its faults, which name no file.
type Verdict = (Option<Vec2>, Vec<Fault>);

/// By the hash of a file, so that a reload decodes only the pictures that have changed.
static VERDICTS: Mutex<BTreeMap<u64, Verdict>> = Mutex::new(BTreeMap::new());
const MAX_VERDICTS: usize = 4 * MAX_FILES;

/// Moves the pictures' bytes out of `files`, so that they are held once.
pub(crate) fn read_all(files: &mut Files, faults: &mut Vec<Fault>) -> BTreeMap<Name, Art> {
    for (_, file) in files.art_options.iter().filter(|(key, _)| !files.by_id.contains_key(key)) {
        let cause = "this isn't used: no picture has the same name; rename it, or add the picture";
        faults.push(Fault::in_file(&file.path, cause).warning());
    }
    let mut all = BTreeMap::new();
    for (key, file) in files.by_id.iter_mut().filter(|(key, _)| key.0 == Kind::Art) {
        // An earlier layer's options were written for the picture that this one replaces.
        let options = files.art_options.get(key).filter(|options| options.layer >= file.layer);
        let options = options.and_then(|options| read_options(options, faults)).unwrap_or_default();
        let Some(bytes) = file.bytes.take() else { continue };
        let is_named_svg = file.extension == "svg";
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((&bytes, is_named_svg));
        let (pixels, found) = remembered(hash, || check(&bytes, is_named_svg));
        add_faults(file, found, faults);
        all.extend(pixels.map(|pixels| (key.1.as_str().into(), Art::new(bytes, hash, pixels, options))));
    }
    all
}

fn add_faults(file: &File, found: Vec<Fault>, faults: &mut Vec<Fault>) {
    for mut fault in found {
        fault.file.clone_from(&file.path);
        if fault.is_error() && Kind::Art.is_later_format(&file.extension) {
            fault.message.push_str(" (the file is left out)");
            fault = fault.warning();
        }
        faults.push(fault);
    }
}

fn read_options(file: &File, faults: &mut Vec<Fault>) -> Option<ArtOptions> {
    let text = decode("", file.bytes.as_ref()?).map_err(|fault| add_faults(file, vec![fault], faults)).ok()?;
    let report = Report::new("", &text);
    let (options, found) = (ArtOptions::parse(&report), report.take());
    let is_sound = !found.iter().any(Fault::is_error);
    add_faults(file, found, faults);
    is_sound.then_some(options)
}

fn remembered(hash: u64, check: impl FnOnce() -> Verdict) -> Verdict {
    let verdicts = || VERDICTS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(verdict) = verdicts().get(&hash) {
        return verdict.clone();
    }
    let verdict = check();
    let mut verdicts = verdicts();
    if verdicts.len() >= MAX_VERDICTS {
        verdicts.clear();
    }
    verdicts.entry(hash).or_insert(verdict).clone()
}

/// A bitmap is known by its first bytes, whatever its extension.
fn check(bytes: &[u8], is_named_svg: bool) -> Verdict {
    let refused = |cause: &str| (None, vec![Fault::in_file("", cause)]);
    match Format::of(bytes).map(|format| bitmap::check(format, bytes)) {
        Some(Ok((size, warning))) => {
            (Some(size.as_vec2()), warning.map(|cause| Fault::in_file("", cause).warning()).into_iter().collect())
        }
        Some(Err(cause)) => refused(&cause),
        None if !is_named_svg => refused("this is not a PNG, JPEG or WebP file, whatever its name; export it as one"),
        None if bytes.starts_with(b"\x1f\x8b") => refused("this is a compressed SVG; save it as a plain one"),
        None => match decode("", bytes) {
            Ok(text) => {
                let report = Report::new("", &text);
                (svg::check(&report), report.take())
            }
            Err(fault) => (None, vec![fault]),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_has_not_changed_is_checked_once() {
        let mut checks = 0;
        for hash in [1, 2, 1, 2] {
            let (size, _) = remembered(hash, || {
                checks += 1;
                (Some(Vec2::splat(hash as f32)), Vec::new())
            });
            assert_eq!(size, Some(Vec2::splat(hash as f32)));
        }
        assert_eq!(checks, 2);
    }
}
