use std::collections::BTreeMap;

use cloudbreak_source::{Fault, RulesVersion};

use super::memory_disk::load;
use crate::{Content, Files, PatternPreview};

const PLANE: &str = r#"(art: "wasp", size: (9, 9), hp: 7)"#;

fn faults(files: &[(&str, &str)]) -> Vec<Fault> {
    load(&[files]).err().expect("it should be refused")
}

fn hp(content: &Content, plane: &str) -> u32 {
    content.planes[content.planes.find(plane).unwrap()].hp
}

#[test]
fn mods_add_and_override_by_id_and_the_last_wins() {
    let first = [("planes/wasp.ron", PLANE), ("planes/deep/new.ron", PLANE)];
    let content = load(&[&first, &[("planes/wasp.ron", &PLANE.replace('7', "8"))]]).unwrap();
    assert_eq!(["wasp", "new", "moth"].map(|plane| hp(&content, plane)), [8, 7, 1]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = format!("\u{feff}// 注释\r\n\r\n{PLANE}\r\n");
    let wide = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for bytes in [text.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        assert_eq!(hp(&load(&[&[("Planes/New.RON", bytes)]]).unwrap(), "new"), 7);
    }
}

#[test]
fn every_fault_is_reported_in_one_run_with_its_place_and_cause() {
    let found = faults(&[
        ("planes/a.ron", "(\n  art: \"wsap\",\n  size: (9, NaN),\n  sped: 3,\n  hp: 0,\n  gun: \"canon\",\n)"),
        ("planes/b.ron", "(art: \"wasp\"\n size: (9, 9))"),
        ("planes/c.ron", r#"(art: "wasp", size: (9, 9), parts: [(plane: "c")])"#),
        ("patterns/d.ron", r#"[Call("d"), Repeat(steps: [Fire()]), Wait("rnak")]"#),
    ]);
    let expected = [
        ("a.ron", 2, 8, "did you mean `wasp`"),
        ("a.ron", 3, 13, "NaN"),
        ("a.ron", 4, 3, "did you mean `speed`"),
        ("a.ron", 5, 7, "out of range"),
        ("a.ron", 6, 8, "did you mean `cannon`"),
        ("b.ron", 2, 2, "syntax"),
        ("c.ron", 1, 45, "a cycle"),
        ("d.ron", 1, 7, "a cycle"),
        ("d.ron", 1, 13, "for ever without waiting"),
        ("d.ron", 1, 44, "did you mean `rank`"),
    ];
    for (file, line, column, cause) in expected {
        let is_it = |fault: &Fault| {
            fault.file.ends_with(file) && (fault.line, fault.column) == (line, column) && fault.message.contains(cause)
        };
        assert!(
            found.iter().any(|fault| is_it(fault) && !fault.source.is_empty()),
            "{file}:{line}:{column} {cause} in {found:#?}"
        );
    }
}

#[test]
fn what_is_past_a_limit_or_points_outside_is_refused_by_name() {
    let svg = |inside: &str| format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{inside}</svg>"#);
    let bomb = r#"<!DOCTYPE bulletml [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><bulletml>&b;</bulletml>"#;
    let cases = [
        ("planes/x.ron", " ".repeat(2 << 20), "limit of 1 MB"),
        ("patterns/x.ron", "[".repeat(100_000), "nest"),
        ("patterns/x.xml", "<a>".repeat(100_000), "nest"),
        ("patterns/x.xml", bomb.into(), "entit"),
        ("art/x.svg", svg(r##"<g id="a"><use href="#a"/></g>"##), "refers to itself"),
        ("art/x.svg", svg(r#"<path d="M0 0h900" stroke="red" stroke-dasharray=".0002"/>"#), "dashes"),
        ("text/en.ftl", "a = { b }\nb = { a }".into(), "can't be shown"),
        ("text/en.ftl", "a = 1\na = 2".into(), "given twice"),
        ("text/en.ftl", format!("a = {}", "{".repeat(9999)), "nest"),
    ];
    for (name, text, cause) in cases {
        let found = faults(&[(name, &text)]);
        assert!(
            found.iter().any(|fault| fault.file.ends_with(name) && fault.message.contains(cause)),
            "{cause} in {found:?}"
        );
    }
}

#[test]
fn a_missing_translation_only_warns_and_falls_back_to_english() {
    let content = load(&[&[("text/nl.ftl", "back = Terug")]]).unwrap();
    assert_eq!(["back", "quit"].map(|id| content.texts.get("nl-be", id, &[]).unwrap()), ["Terug", "Quit"]);
    assert!(content.warnings.len() == 1 && content.warnings[0].message.contains("no translation"));
}

#[test]
fn a_rule_across_fields_is_reported_at_its_place() {
    let canyon = include_str!("../../../../assets/modes/canyon.ron");
    let tune = |instrument: &str| {
        format!(
            r#"(tempo: 90, instruments: {{"a": {instrument}}}, sections: {{"s": (bars: 1, parts: {{}})}}, order: ["s"])"#
        )
    };
    let cases = [
        ("modes/x.ron", canyon.replacen("gap: (", "gap: (99, 3), // ", 1), "99 is out of range"),
        ("modes/x.ron", canyon.replacen("trunk_width: ", "trunk_width: 199, // ", 1), "199 is out of range"),
        ("music/x.ron", tune("()"), "needs `wave` or `sound`"),
        ("music/x.ron", tune(r#"(sound: "hit", decay: 1)"#), "a drum has no `decay`"),
        ("formations/x.ron", "(members: [(), ()], count: 101)".into(), "200 planes"),
        ("stages/x.ron", r#"(timeline: [Bookmark("a"), Bookmark("A")])"#.into(), "already has a bookmark"),
        ("bosses/x.ron", r#"(plane: "wasp", phases: [()])"#.into(), "needs `hp` or `time`"),
        ("patterns/x.ron", "[Speed(to: 1, by: 1)]".into(), "either `to` or `by`"),
        ("patterns/x.ron", "[Fier(count: 3)]".into(), "did you mean `Fire`"),
    ];
    for (name, text, cause) in cases {
        let found = faults(&[(name, &text)]);
        assert!(found.len() == 1 && found[0].message.contains(cause), "{cause} in {found:?}");
    }
}

fn of_replay(files: &[(&str, &str)], rules: RulesVersion) -> Content {
    let files: BTreeMap<_, _> = files.iter().map(|(name, text)| (name.to_string(), text.to_string())).collect();
    Content::read(Files::of_replay(&files, rules)).unwrap()
}

#[test]
fn a_later_check_does_not_apply_to_the_files_of_an_old_replay() {
    let files = [("paths/x.ron", "(legs: [Move(by: (0, 9), time: 1, ease: In(3))])")];
    assert_eq!(of_replay(&files, RulesVersion(1)).warnings, []);
    let warnings = of_replay(&files, RulesVersion::LATEST).warnings;
    assert!(warnings.len() == 1 && warnings[0].message.contains("In takes no values"));
}

#[test]
fn a_pattern_that_runs_away_is_stopped_by_name() {
    let files = [("patterns/x.ron", r#"[Repeat(steps: [Wait("0 * rank")])]"#), ("shots/pellet.ron", r#"(art: "")"#)];
    let (content, preview) = (of_replay(&files, RulesVersion::LATEST), PatternPreview::new("x", 0.5));
    let fault = preview.step(&content, &mut preview.sandbox(&content).unwrap()).unwrap_err();
    assert!(fault.file == "patterns/x.ron" && fault.message.contains("steps in one tick"), "{fault}");
}
