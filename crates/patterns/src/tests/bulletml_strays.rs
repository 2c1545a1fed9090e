//! BulletML that strays from the DTD. Where libbulletml plays a file, the expected places are those that it gives.

use cloudbreak_source::RulesVersion;

use super::{compile, places, places_under, run, run_under};

/// A file with these steps in its top action and `rest` after it. `<shot/>` stands for a plain fire.
fn file(steps: &str, rest: &str) -> String {
    format!("<bulletml><action label='top'>{steps}</action>{rest}</bulletml>")
        .replace("<shot/>", "<fire><bullet/></fire>")
}

fn at_speed(speed: &str) -> String {
    file(&format!("<fire><speed>{speed}</speed><bullet/></fire>"), "")
}

/// The target is to the right, so this is how far each aimed shot has flown.
fn distances(text: &str) -> Vec<i32> {
    places(text).into_iter().map(|[x, _]| x).collect()
}

/// Asserts the shots' distances, and that there is no error and a warning with these words, or else none.
fn assert_plays(text: &str, expected: &[i32], warning: &str) {
    assert_eq!(distances(text), expected, "{text}");
    let faults = compile(text, RulesVersion::LATEST).1;
    let is_told = faults.iter().any(|fault| fault.message.contains(warning));
    assert!(if warning.is_empty() { faults.is_empty() } else { is_told }, "{text}: {faults:#?}");
}

const SHOOT: &str = "<action label='shoot'><fire><speed>$1</speed><bullet/></fire><wait>2</wait></action>";

fn shoot(speed: i32) -> String {
    format!("<actionRef label='shoot'><param>{speed}</param></actionRef>")
}

#[test]
fn a_repeat_runs_everything_from_its_first_action_on() {
    let refs = file(&format!("<repeat><times>2</times>{}{}</repeat>", shoot(1), shoot(-1)), SHOOT);
    assert_plays(&refs, &[10, -8, 6, -4], "");
    assert_eq!(places_under(RulesVersion(1), &refs), [[10, 0], [8, 0]]);
    assert_plays(&file("<repeat><times>2</times><action><shot/></action><wait>3</wait></repeat>", ""), &[10, 7], "");
    let mixed = format!("<repeat><times>1</times>{}<action><shot/></action>{}</repeat>", shoot(5), shoot(2));
    assert_plays(&file(&mixed, SHOOT), &[10, 20], "starts at its first <action>");
}

#[test]
fn a_fire_runs_everything_from_its_bullet_on() {
    let steps = "<fire><speed>2</speed><bullet/><wait>5</wait><bullet/><bullet><speed>3</speed></bullet></fire>";
    assert_plays(&file(steps, ""), &[20, 10, 15], "");
    assert!(run_under(RulesVersion(1), &file(steps, ""), 1).is_err());
}

#[test]
fn a_bullet_with_no_fire_is_fired_like_the_last_shot() {
    let change = "<changeSpeed><speed>9</speed><term>1</term></changeSpeed>";
    let steps = format!("<bullet/><fire><speed>2</speed><bullet/></fire>{change}<bulletRef label='b'/>");
    assert_plays(&file(&steps, "<bullet label='b'/>"), &[10, 20, 20], "");
}

#[test]
fn a_reference_to_a_nested_label_runs_on_from_there() {
    let outer =
        "<action label='outer'><wait>9</wait><action label='inner'><shot/></action><wait>2</wait><shot/></action>";
    assert_plays(&file("<actionRef label='inner'/><wait>1</wait><shot/>", outer), &[10, 8, 7], "run too");
    let outer = "<action label='outer'><fire><bullet label='b'/></fire><wait>2</wait><shot/></action>";
    assert_plays(&file("<fire><speed>3</speed><bulletRef label='b'/></fire>", outer), &[30, 8], "run too");
    let looped = "<repeat><times>1</times><action><fire label='f'><bullet/></fire><wait>2</wait></action></repeat>";
    assert_plays(&file(&format!("{looped}<fireRef label='f'/><shot/>"), ""), &[10, 8, 8], "here it runs alone");
}

#[test]
fn a_script_ends_with_a_top_action() {
    let text = file("<wait>5</wait><actionRef label='top2'/><shot/>", "<action label='top2'><shot/></action>");
    assert_plays(&text, &[10, 5], "never returns");
    assert_plays(&file("<action label='top2'><shot/></action><wait>1</wait><shot/>", ""), &[10, 10], "ends with it");
}

#[test]
fn recursion_through_waits_never_runs_out_of_depth() {
    let again = "<action label='again'><wait>1</wait><shot/><actionRef label='again'/><vanish/></action>";
    let text = file("<actionRef label='again'/>", again);
    assert_eq!(run(&text, 600).unwrap().fired, 599);
    assert!(run_under(RulesVersion(1), &text, 600).is_err());
}

#[test]
fn an_empty_action_delays_a_bullets_next_one() {
    let bullet = "<bullet><speed>0</speed><action><wait>2</wait><action/></action><action><shot/></action></bullet>";
    assert_plays(&file(&format!("<fire>{bullet}</fire>"), ""), &[0, 6], "");
}

#[test]
fn a_heading_that_has_spun_unwinds() {
    let turn = |kind, by, term| {
        format!("<changeDirection><direction type='{kind}'>{by}</direction><term>{term}</term></changeDirection>")
    };
    let steps = format!("{}<wait>1</wait>{}", turn("sequence", 720, 1), turn("absolute", 90, 8));
    let text = file(&format!("<fire><speed>5</speed><bullet><action>{steps}</action></bullet></fire>"), "");
    assert_eq!((places(&text), places_under(RulesVersion(1), &text)), (vec![[10, 0]], vec![[50, 0]]));
}

#[test]
fn expressions_are_read_as_the_library_reads_them() {
    for (speed, distance, warning) in [
        ("--2", -20, "two minus signs"),
        ("-(-2)", -20, "two minus signs"),
        ("1--2", 30, ""),
        ("-(-2*1)", 20, ""),
        ("1.5.5", 15, "counts as 1.5"),
        ("$0 + $x + $7", 30, "no parameter"),
        ("<!-- fast -->2<!-- er -->+1", 20, "in one piece"),
        ("2<![CDATA[+1]]>", 20, "in one piece"),
        ("<![CDATA[2+1]]>", 30, ""),
        ("7 % 4", 30, ""),
        ("2e0", 20, "can't read `2e0`"),
        ("+2", 20, "can't read `+`"),
        ("$10", 10, "can't read `$10`"),
    ] {
        assert_plays(&at_speed(speed), &[distance], warning);
    }
    assert_eq!(places_under(RulesVersion(1), &at_speed("--2")), [[20, 0]]);
    assert_plays(&file(&shoot(5), &SHOOT.replace("$1", "$0 + $1")), &[50], "no parameter");
}

#[test]
fn whatever_is_ignored_gets_a_warning() {
    for (steps, rest, warning) in [
        ("<fire><speed>1</speed><speed>2</speed><bullet/></fire>", "", "only the first"),
        ("<fire><wait>3</wait><bullet/></fire>", "", "starts at its first <bullet>"),
        ("<fire><bullet><vanish/></bullet></fire>", "", "must be in an <action>"),
        ("<fire><direction Type='absolute'>0</direction><bullet/></fire>", "", "`Type` is ignored"),
        ("<fire><speed type='aim'>1</speed><bullet/></fire>", "", "counts as `absolute`"),
        ("<fire><bullet colour='red'/></fire>", "", "`colour` is ignored"),
        ("<shot/>;<shot/>", "", "hides the <fire>"),
        ("<shot/>;", "", "this text is ignored"),
        ("<shot/><vanish><shot/></vanish>", "", "takes none"),
        ("<speed>3</speed><shot/>", "", "crashes"),
        ("<shot/>", "<wait>1</wait>", "must be in an <action>"),
        ("<shot/>", "<action><shot/></action>", "no label"),
        ("<shot/>", "<action label='a'><fireRef label='missing'/></action>", "nothing that runs"),
        ("<fireRef label='f'/>", "<fire label='f'/><fire label='f'><bullet/></fire>", "same label"),
    ] {
        assert_plays(&file(steps, rest), &[10], warning);
    }
}

#[test]
fn what_only_the_library_takes_for_xml_is_read() {
    let plain = file("<shot/>", "");
    for (text, warning) in [
        (format!("<!------>{plain}"), "not valid XML"),
        (format!("<!-- a --><?xml version='1.0'?>{plain}"), "not valid XML"),
        (plain.replace("'top'", "top"), "not valid XML"),
        (plain.replace("'top'", "'top & tail'"), "not valid XML"),
        (plain.replace("label=", "label='a' label="), "given again"),
        (plain.replace("<bulletml", "<bulletml a:b='c'"), "is ignored"),
        (plain.repeat(2), "what follows"),
    ] {
        assert_plays(&text, &[10], warning);
        assert!(run_under(RulesVersion(1), &text, 1).is_err());
    }
    let fault = run(&format!("<!-- -- -->\n{}", file("\n <fireRef label=f />", "")), 1).err().unwrap();
    assert_eq!((fault.line, fault.column), (3, 2), "{fault}");
}

#[test]
fn a_file_that_only_rules_version_1_accepted_still_plays() {
    let missing = "<repeat><times>1</times><action><shot/></action><actionRef label='missing'/></repeat>";
    for text in [
        "<BULLETML><Action LABEL='Top'><FIRE><Bullet/></FIRE></Action></BULLETML>".into(),
        file("<fire>;<bullet/></fire>", ""),
        file("<shot/><vanish><soon/></vanish>", ""),
        file(missing, ""),
    ] {
        assert_eq!(compile(&text, RulesVersion(1)).1, []);
        assert_plays(&text, &[10], "libbulletml can't play this file");
    }
}

#[test]
fn what_the_library_cannot_run_is_an_error() {
    for (steps, cause) in [
        ("<repeat><action/></repeat>", "needs a <times>"),
        ("<fire/>", "needs a <bullet>"),
        ("<wait/>", "a number was expected"),
        ("<fier/>", "did you mean `fire`"),
        ("<actionRef label='missing'/>", "unknown action label"),
    ] {
        let fault = run(&file(steps, ""), 1).err().unwrap();
        assert!(fault.message.contains(cause), "{fault}");
    }
}
