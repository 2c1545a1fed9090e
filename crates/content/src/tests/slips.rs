//! What can be read, but is unlikely to be what was meant, loads with a warning.

use std::collections::BTreeMap;

use cloudbreak_source::{Fault, RulesVersion};

use super::memory_disk::load_lean;
use crate::{Content, Files};

fn warnings(name: &str, text: &str) -> Vec<String> {
    load_lean(&[&[(name, text)]]).unwrap().warnings.into_iter().map(|warning| warning.message).collect()
}

fn plane(fields: &str) -> String {
    format!(r#"(art: "wasp", size: (9, 9), {fields})"#)
}

fn assert_warns(name: &str, text: &str, cause: &str) {
    let found = warnings(name, text);
    assert!(found.len() == 1 && found[0].contains(cause), "{text}: {found:?}");
}

fn of_replay(files: &[(&str, &str)], rules: RulesVersion) -> Result<Content, Vec<Fault>> {
    let files: BTreeMap<_, _> = files.iter().map(|(name, text)| (name.to_string(), text.to_string())).collect();
    Content::read(Files::of_replay(&files, rules))
}

#[test]
fn a_number_that_reads_otherwise_than_it_looks_warns() {
    for (fields, cause) in [
        ("score: 1.000", "write 1000 or 1"),
        ("speed: 1.250", "write 1250 or 1.25"),
        ("hp: 010", "reads as 10"),
        ("hp: 1_5", "reads as 15"),
        ("hitbox: (1,05)", "a comma starts another number"),
        ("speed: 0.999999999", "rounded to 1"),
        ("speed: 1e-60", "rounded to 0"),
    ] {
        assert_warns("planes/x.ron", &plane(fields), cause);
    }
    assert_warns("patterns/x.ron", r#"[Fire(speed: "rank * 1.000")]"#, "write 1000 or 1");
    assert_warns("stages/x.ron", "(timeline: [Wait(0.005)])", "rounded to 0");
}

#[test]
fn an_ordinary_number_is_quiet() {
    for number in ["0", "0.125", "0.500", "1.5", "1.50", "1.125", "3.14159265358979", "1_000", "1e3", "1.5e1", "+5"] {
        assert_eq!(warnings("planes/x.ron", &plane(&format!("speed: {number}, hitbox: (1,5)"))), [""; 0], "{number}");
    }
    // A thousand is out of its range.
    assert_eq!(warnings("difficulties/x.ron", "(rank: 1.000)"), [""; 0]);
    assert_eq!(warnings("patterns/x.ron", r#"[Fire(speed: "max(1,5) + 1e-05 * 0.250")]"#), [""; 0]);
}

#[test]
fn what_is_passed_over_warns() {
    assert_warns("formations/x.ron", "(members: [Left])", "`Left` is ignored");
    assert_warns("formations/x.ron", "(members: [Mirror(at: (1, 2))])", "`Mirror` before these brackets");
    assert_warns("formations/x.ron", "(members: [(at: Polar(1, 2))])", "`Polar` before these brackets");
    assert_warns("planes/x.ron", &plane("// Note\u{2028}hp: 9\n"), "doesn't end the comment");
    assert_eq!(warnings("formations/x.ron", "Formation(members: [Member(at: (1, 2))])"), [""; 0]);
}

#[test]
fn the_files_of_an_old_replay_have_no_slips() {
    let files = [("planes/x.ron", &*plane("score: 1.000"))];
    let count = |rules| of_replay(&files, rules).unwrap().warnings.len();
    assert_eq!([RulesVersion(1), RulesVersion::LATEST].map(count), [0, 1]);
}

#[test]
fn warnings_past_the_limit_are_said_to_be_left_out() {
    let found = warnings("stages/x.ron", &format!("(timeline: [{}])", "Wait(01), ".repeat(150)));
    assert!(found.len() == 101 && found[100].contains("more than 100 warnings"));
}

#[test]
fn an_id_matches_whether_its_accents_are_composed_or_not() {
    let files = [("shots/é.ron", r#"(art: "orb")"#), ("guns/x.ron", "(shot: \"E\u{301}\")")];
    let content = load_lean(&[&files]).unwrap();
    assert_eq!(content.shots.find("e\u{301}"), Ok(content.guns[content.guns.find("x").unwrap()].shot));
}

#[test]
fn an_old_replay_keeps_the_two_spellings_of_an_id_apart() {
    let files = [
        ("shots/é.ron", r#"(art: "", speed: 1)"#),
        ("shots/e\u{301}.ron", r#"(art: "", speed: 2)"#),
        ("guns/x.ron", "(shot: \"e\u{301}\")"),
    ];
    let content = of_replay(&files, RulesVersion(1)).unwrap();
    let shots = [content.guns.items[0].shot, content.shots.find("e\u{301}").unwrap(), content.shots.find("é").unwrap()];
    assert_eq!(shots.map(|shot| content.shots[shot].speed), [2.0, 2.0, 1.0]);
}

#[test]
fn each_of_many_unknown_ids_gets_its_own_suggestion() {
    let file = |n| (format!("planes/scout-{n:03}.ron"), plane(&format!(r#"parts: [(plane: "scuot-{n:03}")]"#)));
    let files: Vec<_> = (0..300).map(file).collect();
    let found = load_lean(&[&files.iter().map(|(name, text)| (&**name, text)).collect::<Vec<_>>()]).err().unwrap();
    assert_eq!(found.len(), 300);
    assert!(found.iter().enumerate().all(|(n, fault)| fault.message.ends_with(&format!("mean `scout-{n:03}`?"))));
}
