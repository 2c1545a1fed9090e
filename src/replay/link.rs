//! Links: a query that starts a run or opens a replay, and a fragment that holds a short run. `docs/web.md`
//! describes them.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use cloudbreak_content::Cause;

use super::recording::Replay;
use super::releases::{find_files, fingerprint_of};
use crate::autopilot::Pilot;
use crate::engine::setup::RunOptions;

const RUN_KEYS: [&str; 8] = ["mode", "seed", "stage", "ship", "second-ship", "difficulty", "pilot", "invulnerable"];
const OTHER_KEYS: [&str; 5] = ["mission", "replay", "tick", "run", "mod"];
/// Other sites add these to the links that pass through them, and any that begins with `utm_`.
const TRACKING_KEYS: [&str; 6] = ["fbclid", "gclid", "igshid", "ref", "si", "v"];
/// Characters of a run that is put in a link. Windows takes no longer command line than 8,191.
const MAX_PACKED_RUN: usize = 7800;
const MAX_LINK_BYTES: usize = 1 << 16;

#[derive(Debug, PartialEq)]
pub(crate) enum Link {
    /// It asks for nothing.
    Title,
    /// With no `seed`, the one in `options` means nothing.
    Run {
        options: RunOptions,
        seed: Option<u64>,
        pilot: Pilot,
    },
    /// The `rest` of the link is opened once the mod is on.
    Mod {
        url: String,
        rest: String,
    },
    Fetch {
        url: String,
        tick: u32,
    },
    Replay {
        replay: Replay,
        tick: u32,
    },
}

struct Values(BTreeMap<String, String>);

impl Values {
    /// The query and the fragment are read alike.
    fn of(link: &str) -> Result<Self, Cause> {
        let (start, fragment) = link.trim().split_once('#').unwrap_or((link.trim(), ""));
        // A bare word there is an anchor, such as `#top`.
        let fragment = if fragment.contains('=') { fragment } else { "" };
        let (query, mut values) = (start.split_once('?').map_or("", |(_, query)| query), BTreeMap::new());
        for (key, value) in [query, fragment].into_iter().flat_map(|part| form_urlencoded::parse(part.as_bytes())) {
            let key = key.to_lowercase();
            if key.starts_with("utm_") || TRACKING_KEYS.contains(&&*key) {
            } else if !RUN_KEYS.iter().chain(&OTHER_KEYS).any(|known| *known == key) {
                return Err(Cause::unknown("part of a link", &key, RUN_KEYS.into_iter().chain(OTHER_KEYS)));
            } else if values.insert(key.clone(), value.into_owned()).is_some() {
                return Err(Cause::new("cause-link-twice", &[("key", &key)]));
            }
        }
        Ok(Self(values))
    }

    fn number<T: FromStr>(&mut self, key: &str) -> Result<Option<T>, Cause> {
        let number = self.0.remove(key).map(|text| text.parse());
        number.transpose().map_err(|_| Cause::new("cause-link-number", &[("key", &key)]))
    }

    fn pilot(&mut self) -> Result<Pilot, Cause> {
        self.0.remove("pilot").map_or(Ok(Pilot::Person), |name| {
            Pilot::named(&name).map_err(|english| Cause::unknown("pilot", &name, []).in_english(english))
        })
    }

    fn is_on(&mut self, key: &str) -> Result<bool, Cause> {
        match self.0.remove(key).map(|word| word.to_lowercase()).as_deref() {
            Some("true" | "1" | "") => Ok(true),
            Some("false" | "0") | None => Ok(false),
            Some(_) => Err(Cause::new("cause-link-flag", &[("key", &key)])),
        }
    }
}

impl Link {
    pub fn parse(link: &str) -> Result<Self, Cause> {
        if link.len() > MAX_LINK_BYTES {
            return Err(Cause::new("cause-link-too-long", &[("kilobytes", &(MAX_LINK_BYTES >> 10))]));
        }
        let mut values = Values::of(link)?;
        if let Some(url) = values.0.remove("mod") {
            let rest = format!("?{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(&values.0).finish());
            return Self::parse(&rest).map(|_| Self::Mod { url, rest });
        }
        let link = if let Some(packed) = values.0.remove("run") {
            Self::Replay { replay: unpack(&packed)?, tick: values.number("tick")?.unwrap_or(0) }
        } else if let Some(url) = values.0.remove("replay") {
            Self::Fetch { url, tick: values.number("tick")?.unwrap_or(0) }
        } else if let Some(mission) = values.0.remove("mission") {
            let options =
                RunOptions { invulnerable: values.is_on("invulnerable")?, ..RunOptions::of_mission(&mission) };
            Self::Run { options, seed: None, pilot: values.pilot()? }
        } else if let Some(mode) = values.0.remove("mode") {
            let [stage, ship, second_ship, difficulty] =
                ["stage", "ship", "second-ship", "difficulty"].map(|key| values.0.remove(key));
            let invulnerable = values.is_on("invulnerable")?;
            Self::Run {
                options: RunOptions { stage, ship, second_ship, difficulty, invulnerable, ..RunOptions::new(&mode, 0) },
                seed: values.number("seed")?,
                pilot: values.pilot()?,
            }
        } else {
            Self::Title
        };
        match (values.0.keys().next().map(String::as_str), &link) {
            (None, _) => Ok(link),
            (Some("tick"), _) => Err(Cause::new("cause-link-tick", &[])),
            (Some(key), Self::Title) => Err(Cause::new("cause-link-needs-mode", &[("key", &key)])),
            (Some(key), Self::Run { .. }) => Err(Cause::new("cause-link-not-with-mission", &[("key", &key)])),
            (Some(key), _) => Err(Cause::new("cause-link-not-with-replay", &[("key", &key)])),
        }
    }
}

fn unpack(packed: &str) -> Result<Replay, Cause> {
    let parts = packed.split_once('.').and_then(|(fingerprint, run)| {
        Some((u64::from_str_radix(fingerprint, 16).ok()?, URL_SAFE_NO_PAD.decode(run).ok()?))
    });
    let (fingerprint, bytes) = parts.ok_or_else(|| Cause::new("cause-link-cut-short", &[]))?;
    let replay = Replay::decode(&bytes)?;
    let files = find_files(&replay.header, fingerprint).ok_or_else(|| Cause::new("cause-link-other-content", &[]))?;
    Ok(Replay { files: Arc::new(files), ..replay })
}

/// The end of a link that starts the same run from its beginning.
pub(crate) fn link_to_run(options: &RunOptions) -> String {
    let RunOptions { mode, seed, stage, ship, second_ship, difficulty, .. } = options.clone();
    let values = [Some(mode), Some(seed.to_string()), stage, ship, second_ship, difficulty];
    let pairs = RUN_KEYS.into_iter().zip(values).filter_map(|(key, value)| Some((key, value?)));
    let pairs = options.mission.clone().map_or_else(|| pairs.collect(), |mission| vec![("mission", mission)]);
    format!("?{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish())
}

/// The end of a link that holds this replay, if it is short and of the game's own content.
pub(crate) fn link_to_replay(replay: &Replay, tick: u32) -> Option<String> {
    let run = URL_SAFE_NO_PAD.encode(Replay { files: Arc::default(), ..replay.clone() }.encode().ok()?);
    let fingerprint = fingerprint_of(&replay.files);
    let query = if tick > 0 { format!("?tick={tick}") } else { String::new() };
    (run.len() <= MAX_PACKED_RUN && find_files(&replay.header, fingerprint).is_some())
        .then(|| format!("{query}#run={fingerprint:016x}.{run}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn classic() -> Replay {
        Replay::decode(include_bytes!("../../tests/replays/classic-lost.replay")).unwrap()
    }

    #[test]
    fn a_link_to_a_run_gives_back_its_options_whatever_their_letters() {
        let options = RunOptions { stage: Some("a&b=\"$c\" 海".into()), ..RunOptions::new("campaign", 0) };
        let link = link_to_run(&RunOptions { seed: u64::MAX, ..options.clone() });
        assert!(link.chars().all(|c| c.is_ascii_alphanumeric() || "?&=%+".contains(c)), "{link}");
        let passed_on = format!(" https://example.org/a/{link}&utm_source=x&fbclid=1\n");
        assert_eq!(Link::parse(&passed_on), Ok(Link::Run { options, seed: Some(u64::MAX), pilot: Pilot::Person }));
    }

    #[test]
    fn a_short_run_travels_in_a_link_and_a_long_or_modded_one_does_not() {
        let link = link_to_replay(&classic(), 90).unwrap();
        assert_eq!(Link::parse(&link), Ok(Link::Replay { replay: classic(), tick: 90 }));
        assert!((8..link.len() - 14).all(|cut| Link::parse(&link[..14 + cut]).is_err()));
        let mut modded = classic();
        Arc::make_mut(&mut modded.files).values_mut().for_each(|text| text.push('\n'));
        let long = Replay::decode(include_bytes!("../../tests/replays/campaign.replay")).unwrap();
        assert_eq!([modded, long].map(|replay| link_to_replay(&replay, 0)), [None, None]);
    }

    #[test]
    fn a_bad_link_is_refused_with_its_cause() {
        let other_content = format!("#run=1.{}", link_to_replay(&classic(), 0).unwrap().split_once('.').unwrap().1);
        for (link, cause) in [
            ("?mdoe=daily", "`mode`"),
            ("?seed=7", "`seed` needs a `mode`"),
            ("?mode=daily&seed=-1", "`seed` must be a whole number"),
            ("?mode=daily&MODE=classic", "`mode` is given twice"),
            ("?mode=daily&pilot=export", "`expert`"),
            ("?mode=daily&tick=3", "`tick` goes only with a replay"),
            ("?replay=a.replay&mode=daily", "`mode` doesn't go with a replay"),
            ("?mod=a.zip&stage=a", "`stage` needs a `mode`"),
            ("#run=12", "cut short"),
            (&other_content, "content that this Cloudbreak doesn't have"),
            (&"?".repeat(70_000), "limit of 64 KB"),
        ] {
            assert!(Link::parse(link).is_err_and(|found| found.contains(cause)), "{link}: {:?}", Link::parse(link));
        }
        assert_eq!(Link::parse("https://example.org/?#top"), Ok(Link::Title));
    }
}
