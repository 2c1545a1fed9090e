//! Slips in Fluent files.

use super::memory_disk::load_lean;
use super::syntax::assert_causes;

#[test]
fn an_id_in_two_files_of_one_mod_warns_and_names_both() {
    let content = load_lean(&[&[("text/en/a.ftl", "\nx1 = New"), ("text/en/b.ftl", "x1 = Old")]]).unwrap();
    let [warning] = &content.warnings[..] else { panic!("{:?}", content.warnings) };
    assert!(warning.file.ends_with("b.ftl") && warning.message.contains("line 2 of"), "{warning}");
    assert!(warning.message.ends_with("a.ftl"), "{warning}");
    assert_eq!(content.texts.get("en", "x1", &[]).unwrap(), "Old");
}

#[test]
fn replacing_the_text_of_the_game_or_of_another_mod_is_no_slip() {
    let files = [("text/en.ftl", "quit = Leave\n-x = X\nx1 = { -x }"), ("text/zh-cn.ftl", "x1 = 一")];
    assert_eq!(load_lean(&[&files, &files]).unwrap().warnings, []);
}

#[test]
fn a_warning_does_not_hide_an_unknown_id() {
    let files = [("text/en.ftl", "-a = 1\n-a = 2"), ("stages/x.ron", r#"(timeline: [Say("qiut")])"#)];
    assert!(load_lean(&[&files]).err().unwrap().iter().any(|fault| fault.message.contains("did you mean `quit`")));
}

#[test]
fn what_is_shown_otherwise_than_it_was_meant_warns() {
    let cases = [
        ("-a = 1\n-a = 2", 2, "`-a` is given twice"),
        ("a = 1\n-a = 2", 2, "share a name"),
        ("a = 1\n  b = 2", 2, "indented"),
        ("a =\tOne", 1, "tab"),
        ("a = One\\nTwo", 1, "`\\n`"),
        ("a = Press ｛ $break ｝", 1, "full-width"),
        ("a = One\n  .about = Two", 2, "never shown"),
        ("a = { $device ->\n [touch] 1\n [touch] 2\n *[other] 3\n}", 3, "`[touch]` is given twice"),
    ];
    for (text, line, cause) in cases {
        let found = load_lean(&[&[("text/en.ftl", text)]]).unwrap().warnings;
        assert!(found.len() == 1 && found[0].line == line && found[0].message.contains(cause), "{text}: {found:?}");
    }
    let quiet = "a = 你好：“世界”（一）\n  .b = x = y\nc =\n  \u{3000}One\u{a0}!\n  { a.b }";
    assert_eq!(load_lean(&[&[("text/en.ftl", quiet)]]).unwrap().warnings, []);
}

#[test]
fn a_syntax_error_names_its_cause() {
    let cases = [
        ("a ‸＝ One", "type `=`"),
        ("a‸\u{a0}= One", "no-break space"),
        ("a‸\t= One", "tab"),
        ("a = One\n‸\tTwo", "tab"),
        ("a = One\n‸\u{3000}Two", "full-width space"),
        ("a‸: One", "`=`, not `:`"),
        ("‸// Note", "starts with `#`"),
        ("‸  a = One", "very start"),
        ("caf‸é = One", "letters a to z"),
        ("a‸.b = One", "letters a to z"),
        ("a = One\nand ‸two", "indented"),
        ("a = One\n‸  ...two", "can't start with"),
        ("a = { ‸＄break }", "type `$`"),
        ("a = One ‸}", "closes nothing"),
        ("a = One\n‸a = Two", "the first is on line 1"),
    ];
    assert_causes("text/en.ftl", "@", &cases);
}
