use std::fs;

use super::rig::{folder, modded};
use crate::content::Content;
use crate::source::Fault;

const PLANE: &str = r#"(art: "wasp", size: (9, 9), hp: 7)"#;

fn faults(files: &[(&str, &str)]) -> Vec<Fault> {
    Content::load([folder(files).path()]).err().expect("it should be refused")
}

fn hp(content: &Content, plane: &str) -> u32 {
    content.planes[content.planes.find(plane).unwrap()].hp
}

#[test]
fn mods_add_and_override_by_id_and_the_last_wins() {
    let first = folder(&[("planes/wasp.ron", PLANE), ("planes/deep/new.ron", PLANE)]);
    let second = folder(&[("planes/wasp.ron", &PLANE.replace('7', "8"))]);
    let content = Content::load([first.path(), second.path()]).unwrap();
    assert_eq!(["wasp", "new", "moth"].map(|plane| hp(&content, plane)), [8, 7, 1]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = format!("\u{feff}// 注释\r\n\r\n{PLANE}\r\n");
    let wide = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for bytes in [text.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        let folder = folder(&[("我的 mod/Planes/New.RON", "")]);
        fs::write(folder.path().join("我的 mod/Planes/New.RON"), bytes).unwrap();
        assert_eq!(hp(&Content::load([folder.path().join("我的 mod")]).unwrap(), "new"), 7);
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
        ("art/x.svg", svg(r#"<image href="other.png"/>"#), "outside itself"),
        ("art/x.svg", svg(r##"<g id="a"><use href="#a"/></g>"##), "refers to itself"),
        ("art/x.svg", svg("").replace('9', "9999"), "limit is 2048"),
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

#[cfg(unix)]
#[test]
fn a_mod_reads_nothing_outside_its_folder() {
    let folder = folder(&[("outside/x.ron", PLANE), ("mod/planes/y.ron", PLANE)]);
    for (target, link) in [("outside/x.ron", "mod/planes/x.ron"), ("outside", "mod/guns")] {
        std::os::unix::fs::symlink(folder.path().join(target), folder.path().join(link)).unwrap();
    }
    let found = Content::load([folder.path().join("mod")]).err().unwrap();
    assert!(found.len() == 2 && found.iter().all(|fault| fault.message.contains("leads outside")));
}

#[test]
fn a_missing_translation_only_warns_and_falls_back_to_english() {
    let content = modded(&[("text/de.ftl", "back = Zurück")]);
    assert_eq!(["back", "quit"].map(|id| content.texts.get("de-de", id, &[]).unwrap()), ["Zurück", "Quit"]);
    assert!(content.warnings.len() == 1 && content.warnings[0].message.contains("no translation"));
}
