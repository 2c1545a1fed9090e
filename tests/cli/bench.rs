//! What `bench` makes of its input.

use super::Desk;

fn firing(direction: &str) -> String {
    format!(
        r#"<bulletml><action label="top"><fire><direction>{direction}</direction><bullet/></fire></action></bulletml>"#
    )
}

#[test]
fn bad_input_is_named_before_any_scene_runs() {
    let desk = Desk::new();
    desk.write("empty/notes.txt", "");
    desk.write("broken/a.xml", firing("1+"));
    desk.write("broken/deep/B.XML", "<bulletml>");
    desk.write("mod/stages/dawn.ron", "(");
    for (line, causes) in [
        ("bench --dir empty", &["empty", "no .xml file"][..]),
        ("bench --dir broken/a.xml", &["a.xml", "takes a folder"]),
        ("bench --dir broken", &["a.xml:1:", "B.XML:1:"]),
        ("bench window --mod mod", &["dawn.ron:1:"]),
    ] {
        let ran = desk.run(line);
        assert_eq!((ran.status, ran.out.as_str()), (1, ""), "{line}");
        assert!(causes.iter().all(|cause| ran.err.contains(cause)), "{line}: {}", ran.err);
    }
}

#[test]
#[ignore = "needs a C++ compiler and libbulletml"]
fn the_baseline_reads_any_encoding_and_a_file_that_it_fails_on_is_named() {
    let (desk, marked) = (Desk::new(), format!("\u{feff}{}", firing("7")));
    desk.write("files/bom.xml", &marked);
    desk.write("files/弹 幕.xml", marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let report = desk.run("bench patterns --dir files --json").json();
    assert!(report["same_results"] == true && report["baseline"]["work"] == 480, "{report}");
    desk.write("files/remainder.xml", firing("7%3"));
    let ran = desk.run("bench patterns --dir files");
    assert!(ran.status == 1 && ran.err.contains("remainder.xml") && !ran.err.contains("bom.xml"), "{}", ran.err);
}
