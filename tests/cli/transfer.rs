//! `data` and `open`.

use crate::{ROOT, TestDir};

#[test]
fn data_goes_out_as_one_file_and_into_another_folder() {
    let (old, new) = (TestDir::new(), TestDir::new());
    let replay = std::fs::read(format!("{ROOT}/tests/replays/canyon.replay")).unwrap();
    old.write("data/replays/1-a.replay", &replay);
    old.write("data/settings.toml", "name = \"Ada\"\n");
    assert_eq!(old.run("data export all.zip").status, 0);
    new.write("all.zip", std::fs::read(old.path().join("all.zip")).unwrap());
    assert_eq!(new.run("data import all.zip").status, 0);
    assert_eq!(std::fs::read(new.path().join("data/replays/1-a.replay")).unwrap(), replay);
    assert!(std::fs::read_to_string(new.path().join("data/settings.toml")).unwrap().contains("name = \"Ada\""));
}

#[test]
fn a_bad_archive_or_link_is_refused_with_its_cause() {
    let dir = TestDir::new();
    dir.write("notes.zip", "hello");
    for (line, status, cause) in [
        ("data import notes.zip", 1, "notes.zip: this zip is damaged"),
        ("data import gone.zip", 2, "gone.zip"),
        ("open ?mode=daily&sede=1", 1, "`seed`"),
        ("open a.replay", 2, "replay play"),
    ] {
        let output = dir.run(line);
        assert!(output.status == status && output.err.contains(cause), "{line}: {}", output.err);
    }
}
