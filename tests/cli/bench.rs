//! What `bench` makes of its input.

use super::TestDir;

fn firing(direction: &str) -> String {
    format!(
        r#"<bulletml><action label="top"><fire><direction>{direction}</direction><bullet/></fire></action></bulletml>"#
    )
}

#[test]
fn bad_input_is_named_before_any_scene_runs() {
    let dir = TestDir::new();
    dir.write("empty/notes.txt", "");
    dir.write("broken/a.xml", firing("1+"));
    dir.write("broken/deep/B.XML", "<bulletml>");
    dir.write("mod/stages/dawn.ron", "(");
    for (line, causes) in [
        ("bench --dir empty", &["empty", "no .xml file"][..]),
        ("bench --dir broken/a.xml", &["a.xml", "takes a folder"]),
        ("bench --dir broken", &["a.xml:1:", "B.XML:1:"]),
        ("bench window --mod mod", &["dawn.ron:1:"]),
    ] {
        let output = dir.run(line);
        assert_eq!((output.status, output.out.as_str()), (1, ""), "{line}");
        assert!(causes.iter().all(|cause| output.err.contains(cause)), "{line}: {}", output.err);
    }
}

#[test]
#[ignore = "needs a C++ compiler and libbulletml"]
fn the_baseline_reads_any_encoding_and_a_file_that_it_fails_on_is_named() {
    let (dir, marked) = (TestDir::new(), format!("\u{feff}{}", firing("7")));
    dir.write("files/bom.xml", &marked);
    dir.write("files/弹 幕.xml", marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let report = dir.run("bench patterns --dir files --json").json();
    assert!(report["same_results"] == true && report["baseline"]["work"].as_u64() >= Some(20_000), "{report}");
    dir.write("files/remainder.xml", firing("7%3"));
    let output = dir.run("bench patterns --dir files");
    assert!(
        output.status == 1 && output.err.contains("remainder.xml") && !output.err.contains("bom.xml"),
        "{}",
        output.err
    );
}
