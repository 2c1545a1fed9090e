use cloudbreak_content::{Content, Kind};

use super::memory_disk::{MemoryDisk, path};
use crate::Project;

fn errors(project: &mut Project, disk: &MemoryDisk) -> Vec<String> {
    project.end_step();
    Content::read(project.stack.files(disk)).err().into_iter().flatten().map(|fault| fault.to_string()).collect()
}

#[test]
fn a_new_file_of_every_kind_and_a_copy_of_a_built_in_one_load() {
    let disk = MemoryDisk::with(&[]);
    let mut project = disk.open();
    for kind in Kind::all().filter(|kind| ![Kind::Text, Kind::Font].contains(kind)) {
        assert_eq!(project.new_file(kind).is_ok(), kind != Kind::Art, "{kind:?}");
        let original = project.library.ids(kind).last().unwrap().1.clone();
        let copy = project.copy_file(&original, false).unwrap();
        assert_eq!(copy, path(&format!("{}/my-{}.{}", kind.folder(), original.id, original.extension())));
    }
    project.new_manifest().unwrap();
    assert_eq!(errors(&mut project, &disk), [""; 0]);
}

#[test]
fn every_step_entry_and_leg_that_can_be_added_loads() {
    let lists = [
        ("patterns/my-p.ron", "[Fire(then: [Vanish])]", vec![0, 0]),
        ("stages/my-s.ron", "(timeline: [Wait(1)])", vec![0]),
        ("paths/my-p.ron", "(legs: [Hold(1)])", vec![0]),
        ("planes/my-p.ron", "(art: \"kite\", size: (9, 9), shapes: [Circle(radius: 1)])", vec![2]),
    ];
    let disk = MemoryDisk::with(&lists.each_ref().map(|(name, text, _)| (*name, *text)));
    let mut project = disk.open();
    for (name, _, address) in lists {
        let current = |project: &Project| project.library.get(&path(name)).unwrap().clone();
        for variant in &current(&project).document().unwrap().at(&address).get(0).unwrap().choice().unwrap().variants {
            let file = current(&project);
            let list = file.document().unwrap().at(&address);
            let source = project.new_item(&list, Some(variant.name)).unwrap();
            assert!(source.starts_with(variant.name));
            project.edit(&file, &list.with_inserted(0, &source)).unwrap();
        }
    }
    assert_eq!(errors(&mut project, &disk), [""; 0]);
    assert_eq!(project.library.message("my-words-2").unwrap(), "Your words");
}
