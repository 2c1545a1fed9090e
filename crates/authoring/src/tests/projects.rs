use std::sync::Arc;
use std::sync::atomic::Ordering;

use cloudbreak_content::Kind;

use super::memory_disk::{MemoryDisk, path};
use crate::{Project, WritableDisk};

const GUN: &str = "guns/my-gun.ron";

fn gun(reload: u32) -> String {
    format!("(shot: \"orb\", reload: {reload})")
}

fn open() -> (Arc<MemoryDisk>, Project) {
    let disk = MemoryDisk::with(&[(GUN, &gun(1))]);
    let project = disk.open();
    (disk, project)
}

fn set_reload(project: &mut Project, reload: u32) -> Result<(), String> {
    let file = project.library.get(&path(GUN)).unwrap().clone();
    project.edit(&file, &gun(reload))
}

#[test]
fn a_drag_is_on_disk_before_it_ends_and_is_one_step_to_undo() {
    let (disk, mut project) = open();
    for reload in 2..5 {
        set_reload(&mut project, reload).unwrap();
        project.save();
        assert_eq!(disk.text(GUN), Some(gun(reload)));
    }
    project.undo(false).unwrap();
    assert_eq!((disk.text(GUN), project.can_undo()), (Some(gun(1)), false));
    project.undo(true).unwrap();
    assert_eq!((disk.text(GUN), project.can_redo()), (Some(gun(4)), false));
}

#[test]
fn undo_and_redo_cover_every_kind_of_change() {
    let (disk, mut project) = open();
    disk.write("/downloads/Red Kite.SVG".as_ref(), b"<svg/>").unwrap();
    let find = |project: &Project, kind, id| project.library.find(kind, id).unwrap().clone();
    type Change<'a> = &'a dyn Fn(&mut Project) -> Result<String, String>;
    let changes: [Change; 8] = [
        &|project| project.new_file(Kind::Stage),
        &|project| project.set_message("stage-my-stage", "A {title}").map(|()| String::new()),
        &|project| project.copy_file(&find(project, Kind::Plane, "kite"), true),
        &|project| project.import("/downloads/Red Kite.SVG".as_ref()),
        &|project| project.new_file(Kind::Boss),
        &|project| project.rename_file(&find(project, Kind::Gun, "my-gun"), "雷"),
        &|project| project.rename_file(&find(project, Kind::Stage, "my-stage"), "my-sea"),
        &|project| project.delete_file(&find(project, Kind::Art, "my-red-kite")).map(|()| String::new()),
    ];
    let mut states = vec![disk.all()];
    for change in changes {
        change(&mut project).unwrap();
        project.end_step();
        states.push(disk.all());
    }
    assert!(disk.text("bosses/my-boss.ron").unwrap().contains("gun: \"雷\"") && disk.text("guns/雷.ron").is_some());
    assert_eq!(disk.text("text/en.ftl").unwrap(), "stage-my-sea = A {\"{\"}title{\"}\"}\n");
    disk.put("guns/雷.ron", &gun(7));
    project.rescan();
    states.push(disk.all());
    for (is_redo, expected) in
        states.iter().rev().skip(1).map(|state| (false, state)).chain(states.iter().skip(1).map(|state| (true, state)))
    {
        project.undo(is_redo).unwrap();
        assert!(disk.all() == *expected);
    }
}

#[test]
fn a_clash_loses_neither_side_whichever_is_kept() {
    for (keeps_mine, kept, other) in [(true, 3, 9), (false, 9, 3)] {
        let (disk, mut project) = open();
        set_reload(&mut project, 2).unwrap();
        project.save();
        disk.put(GUN, &gun(9));
        set_reload(&mut project, 3).unwrap();
        project.save();
        // A kill would leave both.
        assert_eq!(
            [GUN, "guns/my-gun.ron.editor-1.bak"].map(|name| disk.text(name)),
            [9, 3].map(|reload| Some(gun(reload)))
        );
        set_reload(&mut project, 4).unwrap();
        let beside = project.resolve_clash(keeps_mine).unwrap();
        assert_eq!((disk.text(GUN), &disk.all()[&beside]), (Some(gun(kept)), &gun(other).into_bytes()));
        assert_eq!((disk.all().len(), project.library.get(&path(GUN)).unwrap().source()), (2, &*gun(kept)));
    }
}

#[test]
fn a_file_that_does_not_parse_is_never_overwritten() {
    let (disk, mut project) = open();
    set_reload(&mut project, 2).unwrap();
    disk.put(GUN, "(shot: ");
    project.end_step();
    assert!(project.resolve_clash(true).unwrap_err().contains("doesn't parse"));
    project.resolve_clash(false).unwrap();
    let file = project.library.get(&path(GUN)).unwrap().clone();
    assert!(
        set_reload(&mut project, 3).is_err() && project.undo(false).is_err() && project.delete_file(&file).is_err()
    );
    assert_eq!(disk.text(GUN).unwrap(), "(shot: ");

    disk.put(GUN, &gun(5));
    project.undo(false).unwrap();
    assert_eq!(disk.text(GUN), Some(gun(2)), "the undo passes over the broken text");

    disk.put(GUN, "(shot: ");
    project.rescan();
    project.type_into(&project.library.get(&path(GUN)).unwrap().clone(), &gun(6));
    project.undo(false).unwrap();
    assert_eq!(disk.text(GUN), Some(gun(2)), "and so it does when the text is mended here");
}

#[test]
fn built_in_files_and_those_in_other_encodings_are_left_alone() {
    let (disk, mut project) = open();
    let utf16: Vec<_> = [0xfeff].into_iter().chain(gun(1).encode_utf16()).flat_map(u16::to_le_bytes).collect();
    disk.write(path(GUN).as_ref(), &utf16).unwrap();
    project.rescan();
    assert!(set_reload(&mut project, 2).unwrap_err().contains("UTF-8"));
    let kite = project.library.find(Kind::Plane, "kite").unwrap().clone();
    assert!(project.edit(&kite, "()").unwrap_err().contains("Copy it into the mod"));
}

#[test]
fn a_change_that_cannot_be_written_is_kept_until_it_can() {
    let (disk, mut project) = open();
    disk.is_full.store(true, Ordering::Relaxed);
    set_reload(&mut project, 2).unwrap();
    project.end_step();
    project.rescan();
    assert!(project.save_error.as_ref().unwrap().contains("my-gun.ron") && disk.text(GUN) == Some(gun(1)));
    disk.is_full.store(false, Ordering::Relaxed);
    project.save();
    assert_eq!((disk.text(GUN), project.save_error), (Some(gun(2)), None));
}
