//! A file that can't be read is refused with its real cause.

use cloudbreak_source::{Fault, Node, Report};

use super::memory_disk::load_lean;

fn faults(name: &str, text: impl AsRef<[u8]>) -> Vec<Fault> {
    load_lean(&[&[(name, text)]]).map_or_else(|faults| faults, |content| content.warnings)
}

/// Each text has one error, at its `‸`, that names the cause. `form` has `@` where the text goes.
pub(super) fn assert_causes(name: &str, form: &str, cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(text, cause)| {
        let text = form.replace('@', text);
        let lines: Vec<_> = text.split('‸').next().unwrap().split('\n').collect();
        let place = (lines.len(), lines[lines.len() - 1].chars().count() + 1);
        let found = faults(name, text.replace('‸', ""));
        let is_right = matches!(&found[..], [fault]
            if fault.is_error() && (fault.line, fault.column) == place && fault.message.contains(cause));
        (!is_right).then(|| format!("{text}\n{}", found.iter().map(|fault| format!("{fault}\n")).collect::<String>()))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

const PLANE: &str = r#"(art: "wasp", size: (9, 9), @)"#;

#[test]
fn a_stand_in_for_a_plain_character_is_named() {
    let cases = [
        ("hp‸： 3", "`：` (U+FF1A) is a full-width character; type `:`"),
        ("hp: 3‸， speed: 1", "type `,`"),
        ("hp: 3‸、 speed: 1", "type `,`"),
        ("hp: ‸３", "type `3`"),
        ("hp: 1‸０", "type `0`"),
        ("hp: ‸٣", "digits 0 to 9"),
        ("speed: 1‸。5", "type `.`"),
        ("speed: ‸–5", "dash; type `-`"),
        ("speed: ‸ー5", "type `-`"),
        ("speed: 90‸°", "in degrees already"),
        ("hp:‸\u{a0}3", "no-break space"),
        ("hp:‸\u{3000}3", "full-width space"),
        ("‸\u{200b}hp: 3", "invisible character (U+200B)"),
        ("gun: ‸“大炮，二”", "type `\"`"),
        ("gun: \"cannon‸”, sound: \"hit\"", "type `\"`"),
        ("gun: \"cannon‸”", "type `\"`"),
        ("‸ｈｐ: 3", "did you mean `hp`? (`ｈ`"),
        ("sound: ‸\"laser\u{200b}\"", "invisible"),
        ("sound: ‸\"laser \"", "ends with a space"),
        ("sound: ‸\"lаser\"", "U+0430"),
    ];
    assert_causes("planes/x.ron", PLANE, &cases);
    assert_causes("scenery/x.ron", "(sky: [@])", &[("‸\"＃102030\"", "type `#`"), ("‸#102030", "colour goes in")]);
}

#[test]
fn each_kind_of_stand_in_is_reported_once_and_those_in_text_are_not() {
    let found = faults("guns/x.ron", "// 注释！\n（shot： \"好？\"， reload： 1）");
    assert_eq!(
        found.iter().map(|fault| (fault.line, fault.column)).collect::<Vec<_>>(),
        [1, 6, 12, 23].map(|c| (2, c))
    );
}

#[test]
fn a_number_in_another_notation_is_explained() {
    let cases = [
        ("speed: 1‸,5", "write 1.5 with a decimal point"),
        ("speed: 0‸,125, hp: 2", "write 0.125"),
        ("score: 1‸,000", "write 1000"),
        ("score: 1 ‸000", "no space in it"),
        ("score: 1‸\u{202f}000", "no separator"),
        ("score: 1‸'000", "no separator"),
        ("score: 1.000‸.000", "no separator"),
        ("score: ‸1.500", "for 1500 leave it out"),
        ("hitbox: ‸(1,5, 2)", "write 1.5"),
        ("hitbox: (9‸x9)", "a pair as (10, 20)"),
        ("speed: ‸.5", "a digit on each side"),
        ("speed: 5‸.", "a digit on each side"),
        ("speed: 50‸%", "no percentages"),
        ("speed: 50 ‸px", "the unit `px`"),
        ("speed: ‸0x10", "plain decimal"),
        ("speed: ‸\"5\"", "in quotes"),
    ];
    assert_causes("planes/x.ron", PLANE, &cases);
    assert_causes("stages/x.ron", "(timeline: [@])", &[("‸Wait(1,5)", "write 1.5"), ("Wait(2‸s)", "the unit `s`")]);
}

#[test]
fn the_habits_of_other_formats_are_named() {
    let cases = [
        ("(shot ‸= \"orb\")", "`:`, not `=`"),
        ("(shot: \"orb\", reload ‸= 1)", "`:`, not `=`"),
        ("(shot: \"orb\"‸; reload: 1)", "`,`, not `;`"),
        ("‸# A gun\n(shot: \"orb\")", "`//`, not `#`"),
        ("(shot: \"orb\", ‸# it's slow\n)", "`//`, not `#`"),
        ("(shot: \"orb\", hold‸-fire: 1)", "`_`, not `-`"),
        ("(shot: \"orb\", reload ‸1)", "followed by `:`"),
        ("(shot: \"orb\", reload: 1 ‸hz: 1)", "comma"),
        ("(shot: ‸'orb')", "double quotes"),
        ("(\"shot\"‸: \"orb\")", "has no quotes"),
        ("(shot: \"orb\", ‸\"reload\": 1)", "has no quotes"),
        ("‸{\"shot\": \"orb\"}", "JSON"),
        ("(shot: \"orb\", sound: ‸null)", "leave the field out"),
        ("shot‸: orb\nreload: 1", "round brackets"),
        ("shot ‸= \"orb\"", "round brackets"),
        ("‸---\nshot: orb", "YAML"),
        ("‸<bulletml/>", "XML"),
        ("Gun ‸{ shot: \"orb\" }", "round brackets"),
        ("(shot: ‸\"shots/orb.ron\")", "write `orb`, with no folder or extension"),
        ("(shot: ‸\"orb, sound: \"hit\")", "no closing"),
        ("(shot: \"orb\",\nmuzzle: (0, 1‸])", "the `(` on line 2 is closed by `)`"),
        ("(shot: \"orb\"‸\n", "before the `(` on line 1 has its `)`"),
        ("(shot: \"orb\")‸)", "closes nothing"),
        ("(shot: \"orb\",\n‸Shot: \"orb\")", "given twice; the first is on line 1"),
    ];
    assert_causes("guns/x.ron", "@", &cases);
}

#[test]
fn a_slip_inside_an_expression_is_named() {
    let cases = [
        ("3 ‸× rank", "type `*`"),
        ("‸（1 + 2）", "type `(`"),
        ("1 ‸− rank", "type `-`"),
        ("1‸,5 * rank", "write 1.5"),
        ("1 ‸500", "no space in it"),
        ("90‸°", "in degrees already"),
        ("50%‸", "no percentages"),
    ];
    assert_causes("patterns/x.ron", r#"[Fire(speed: "@")]"#, &cases);
}

#[test]
fn a_slip_in_xml_is_named() {
    let cases = [
        ("<action label=\"top‸”></action>", "type `\"`"),
        ("<action label‸＝\"top\"/>", "type `=`"),
        ("<action‸\u{a0}label=\"top\"/>", "no-break space"),
        ("<action‸＞</action>", "type `>`"),
        ("<action>‸＜/action>", "type `<`"),
        ("<!‸— note —>", "type `-`"),
        ("<action label=\"“好”\">‸</fire>", "expected 'action'"),
    ];
    assert_causes("patterns/x.xml", "<bulletml>@</bulletml>", &cases);
    // libbulletml reads these, so they only warn.
    for (text, cause) in [("<action label=“top”/>", "type `\"`"), ("<action>a & b</action>", "&amp;")] {
        let found = faults("patterns/x.xml", format!("<bulletml>{text}</bulletml>"));
        assert!(found.iter().any(|fault| fault.message.contains(cause)), "{found:?}");
    }
    assert_causes("art/x.svg", "@", &[("‸<!DOCTYPE html><html><meta charset=utf-8>", "web page")]);
}

#[test]
fn a_document_under_a_text_files_name_is_named() {
    for name in ["guns/x.ron", "patterns/x.xml", "text/en.ftl"] {
        for (bytes, cause) in [(&b"{\\rtf1\\ansi a = b}"[..], "RTF"), (b"PK\x03\x04\x14\0\0", "word processor")] {
            let found = faults(name, bytes);
            assert!(found.len() == 1 && found[0].message.contains(cause), "{found:?}");
        }
    }
}

#[test]
fn brackets_and_quotes_in_strings_and_comments_are_only_text() {
    let text = r##"#![enable(implicit_some)] /* ( /* ' */ ] */ // it's )
        (timeline: [Bookmark("a\"]'\\"), Bookmark(r#"b")\"#), Bookmark(r"（\")])"##;
    assert_eq!(faults("stages/x.ron", text), []);
}

#[test]
fn broken_brackets_are_refused_at_any_depth() {
    let marks = ["", "(", ")", "[", "]", "a:", ",", "']'"];
    for number in 0..marks.len().pow(3) {
        let motif: String = (0..3).map(|digit| marks[number / marks.len().pow(digit) % marks.len()]).collect();
        let text = format!("[{})]}}", motif.repeat(130));
        let report = Report::new("", &text);
        Node::parse(&report);
        assert!(!report.take().is_empty(), "{text}");
    }
    assert!(faults("patterns/x.ron", "[".repeat(128) + ")")[0].message.contains("nest"));
}
