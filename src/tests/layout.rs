//! Every screen in every language: no text overflows, overlaps, is cut or is too small to read.
//!
//! `PICTURES=DIR` saves each screen with the real texts, and `LANGUAGE_TAG=de` takes one language.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use cloudbreak_content::{Content, Kind, Values};

use super::rig::{Game, folder};
use super::screen_tour::take_tour;
use crate::display::marks::{Drawn, Mark};
use crate::display::{Face, Language, Quads, READING_SIZE, Typesetter};
use crate::engine::view::View;

/// The first words of the ids whose texts all go in the same places.
const FAMILIES: [&str; 15] = [
    "section", "story", "ending", "radio", "why", "notice", "twist", "weapon", "secret", "reward", "need", "goal",
    "boss", "teach", "try",
];
/// Glyphs' boxes are a little larger than their ink.
const SLACK: f32 = 1.0;

/// It reads the texts from their folder, so that a translator needs no new build.
fn load(over: &[&Path]) -> Arc<Content> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    crate::Content::load([&*assets].iter().chain(over)).unwrap_or_else(|faults| panic!("{}", faults[0])).0
}

fn family_of(content: &Content, attacks: &BTreeSet<&str>, id: &str) -> Option<String> {
    let (first, rest) = id.split_once('-')?;
    let (own, about) = rest.strip_suffix("-about").map_or((rest, ""), |own| (own, "-about"));
    let has_file = Kind::all()
        .find(|kind| kind.word() == first && *kind != Kind::Mode)
        .is_some_and(|kind| content.ids(kind).contains(&own));
    match () {
        () if attacks.contains(id) => Some("attack".into()),
        () if first == "m" => Some("radio".into()),
        () => (has_file || (FAMILIES.contains(&first) && !["try-it", "try-again", "goal-opens"].contains(&id)))
            .then(|| format!("{first}{about}")),
    }
}

/// The content with each text in place of all the narrower ones of its family, so that one tour tries the worst of each.
fn with_widest_texts(content: &Content) -> Arc<Content> {
    let phases = content.bosses.items.iter().flat_map(|boss| &boss.phases);
    let attacks: BTreeSet<_> = phases.filter_map(|phase| phase.name.as_deref()).collect();
    let (mut families, mut typesetter) = (BTreeMap::<_, Vec<_>>::new(), Typesetter::default());
    for id in content.texts.ids() {
        families.entry(family_of(content, &attacks, id)).or_default().push(id);
    }
    families.remove(&None);
    let mut files = Vec::new();
    for language in content.texts.languages() {
        let say = |id: &str, values: &Values| content.texts.get(language, id, values).unwrap();
        let (stage, what, needs) =
            (say("stage-dawn", &[]), say("opens-missions", &[]), say("need-grazes", &[("value", &120u32)]));
        let variants = |id: &str| {
            [("skylark", "touch"), ("kestrel", "keyboard"), ("petrel", "mouse")].map(|(ship, device)| {
                let numbers: &Values = &[("count", &24u32), ("value", &24u32), ("score", &1_234_500u32)];
                let words: &Values = &[
                    ("stage", &stage),
                    ("what", &what),
                    ("needs", &needs),
                    ("mission", &stage),
                    ("file", &"scores.json"),
                ];
                let keys: &Values = &[("ship", &ship), ("device", &device), ("break", &"Space"), ("focus", &"Shift")];
                say(id, &[numbers, words, keys].concat())
            })
        };
        let mut source = String::new();
        for ids in families.values() {
            let width = |text: &String| (typesetter.shape(text, Face::Bold).width * 100.0) as u32;
            let widest = ids.iter().flat_map(|id| variants(id)).max_by_key(width).unwrap().replace('\n', " ");
            source.extend(ids.iter().map(|id| format!("{id} = {widest}\n")));
        }
        files.push((format!("text/{language}.ftl"), source));
    }
    load(&[folder(&Vec::from_iter(files.iter().map(|(name, text)| (&**name, &**text)))).path()])
}

fn faults_of(marks: &[Mark], window: Rect, pixels_per_unit: f32) -> Vec<String> {
    let (mut faults, slack) = (Vec::new(), SLACK * pixels_per_unit);
    let holds = |outer: Rect, inner: Rect| outer.inflate(slack).union(inner) == outer.inflate(slack);
    for (number, mark) in marks.iter().enumerate().filter(|(_, mark)| mark.opacity > 0.3) {
        let Drawn::Text { text, size } = &mark.drawn else { continue };
        let is_panel =
            |other: &&Mark| matches!(other.drawn, Drawn::Panel) && other.pixels.contains(mark.pixels.center());
        let under =
            marks[..number].iter().rev().filter(is_panel).find(|panel| panel.pixels.height() >= mark.pixels.height());
        let mut report = |is_so: bool, fault: &str| faults.extend(is_so.then(|| format!("`{text}` {fault}")));
        report(*size < READING_SIZE - 0.01, &format!("is shrunk to {size:.1}"));
        report(!holds(window, mark.pixels), "leaves the window");
        report(!mark.is_cut && under.is_some_and(|panel| !holds(panel.pixels, mark.pixels)), "overflows its panel");
        report(text.ends_with("\u{2060}…"), "is cut");
        for later in marks[number + 1..].iter().filter(|later| later.opacity > 0.3) {
            let shared = later.pixels.intersect(mark.pixels);
            match &later.drawn {
                _ if shared.is_empty() || shared.size().min_element() <= slack => {}
                Drawn::Text { text: other, .. } => report(true, &format!("overlaps `{other}`")),
                // A notice or a dialog covers what is under it.
                Drawn::Panel
                    if later.pixels.width() > 400.0 * pixels_per_unit
                        && later.opacity > 0.9
                        && later.pixels.height() > 70.0 * pixels_per_unit =>
                {
                    break;
                }
                Drawn::Panel => report(true, "runs under a panel"),
            }
        }
    }
    faults
}

fn check_all(name: &str, size: UVec2, is_phone: bool) {
    let (content, pictures) = (load(&[]), std::env::var_os("PICTURES").map(PathBuf::from));
    let (only, mut faults) = (std::env::var("LANGUAGE_TAG").ok(), BTreeSet::new());
    let languages: Vec<_> =
        content.texts.languages().filter(|tag| only.as_deref().is_none_or(|only| only == *tag)).collect();
    let mut number = 0;
    let mut visit = |screen: &str, game: &mut Game| {
        number += 1;
        for (language, text_size) in languages.iter().flat_map(|language| [(language, 1.2), (language, 1.0)]) {
            game.change::<Language>().0 = language.to_string();
            game.change::<Typesetter>().text_size = text_size;
            game.frame(Duration::ZERO);
            let (view, marks) = (game.get::<View>(), &game.get::<Quads>().marks);
            assert!(marks.iter().any(|mark| matches!(mark.drawn, Drawn::Text { .. })), "{screen} has no text");
            for fault in faults_of(marks, Rect::from_corners(Vec2::ZERO, view.pixels), view.pixels_per_unit) {
                if faults.insert((*language, fault.clone(), text_size == 1.0)) {
                    println!("{language}: {screen}, {:.0}%: {fault}", text_size * 100.0);
                }
            }
            if let Some(folder) = pictures.as_ref().filter(|_| text_size == 1.0 || only.is_some()) {
                let folder = folder.join(format!("{language}-{name}-{:.0}", text_size * 100.0));
                std::fs::create_dir_all(&folder).unwrap();
                game.picture().save_png(folder.join(format!("{number:02}-{screen}.png"))).unwrap();
            }
        }
    };
    take_tour(
        &if pictures.is_some() { content.clone() } else { with_widest_texts(&content) },
        size,
        is_phone,
        &mut visit,
    );
    assert!(faults.is_empty(), "{} texts don't fit", faults.len());
}

#[test]
fn nothing_is_clipped_on_a_small_phone() {
    check_all("phone", UVec2::new(640, 1136), true);
}

#[test]
fn nothing_is_clipped_on_a_wide_monitor() {
    check_all("wide", UVec2::new(1680, 720), false);
}

#[test]
fn each_kind_of_clipping_is_found() {
    let mark = |drawn, x: f32, width: f32| Mark {
        pixels: Rect::new(x, 0.0, x + width, 20.0),
        drawn,
        opacity: 1.0,
        is_cut: false,
    };
    let text = |text: &str, size, x| mark(Drawn::Text { text: text.into(), size }, x, 50.0);
    let marks = [
        text("a", 9.0, 0.0),
        text("b", 12.0, 40.0),
        mark(Drawn::Panel, 100.0, 40.0),
        text("c", 12.0, 100.0),
        text("d", 12.0, 180.0),
    ];
    assert_eq!(
        faults_of(&marks, Rect::new(0.0, 0.0, 200.0, 20.0), 1.0),
        ["`a` is shrunk to 9.0", "`a` overlaps `b`", "`c` overflows its panel", "`d` leaves the window"]
    );
}
