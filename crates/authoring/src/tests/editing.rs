//! A change rewrites only its own value. That is held over every RON file of the game, however its lines end.

use std::collections::BTreeMap;

use cloudbreak_content::{Files, Kind};
use cloudbreak_patterns::mix;
use cloudbreak_source::schema::Type;
use cloudbreak_source::{Piece, pieces};
use proptest::prelude::*;

use crate::lines::line_ending;
use crate::tree::Form;
use crate::{Cursor, SourceFile, fluent, quoted, starters};

/// Each file as it is, with CRLF after a byte order mark, or with CR, in turn.
fn all_files() -> Vec<SourceFile> {
    let files = Files::built_in();
    let ron = files.listing().filter(|file| file.path.ends_with(".ron")).enumerate();
    let respelt = ron.flat_map(|(number, file)| {
        let text = str::from_utf8(file.bytes).unwrap();
        let other =
            if number % 3 == 0 { text.replace('\n', "\r") } else { format!("\u{feff}{}", text.replace('\n', "\r\n")) };
        [text.to_string(), other].map(|text| SourceFile::new(file.path, Some(file.kind), file.id, text.as_bytes()))
    });
    respelt.collect()
}

fn comments(text: &str) -> BTreeMap<&str, usize> {
    let mut counts = BTreeMap::new();
    for (bytes, _) in pieces(text).filter(|(_, piece)| matches!(piece, Piece::LineComment | Piece::BlockComment)) {
        *counts.entry(&text[bytes]).or_default() += 1;
    }
    counts
}

/// A value with none of its layout.
fn shape(value: &Cursor) -> String {
    let inner: Vec<_> = value.items().map(|item| shape(&item)).collect();
    let own = if inner.is_empty() {
        value.source().split('(').next().unwrap()
    } else {
        value.item.word.clone().map_or("", |word| &value.document.text[word])
    };
    format!("{:?}{own}{inner:?}", value.key()).replace(['\\', '"'], "")
}

/// Checks what every edit must keep, and gives the new file.
fn after(file: &SourceFile, text: &str) -> SourceFile {
    let new = file.with_text(text);
    assert!(new.is_well_formed(), "{}:\n{text}", file.path);
    assert_eq!(comments(text), comments(file.source()), "{}", file.path);
    let ending = line_ending(file.source());
    assert!(!text.replace(ending, "").contains(['\n', '\r']), "{}: {text:?}", file.path);
    assert_eq!(text.starts_with('\u{feff}'), file.source().starts_with('\u{feff}'));
    new
}

/// A few of some values, by a seed.
fn some<'a>(values: impl Iterator<Item = Cursor<'a>>, seed: usize) -> Vec<Cursor<'a>> {
    let mut values: Vec<_> = values.collect();
    values.sort_by_key(|value| mix((seed ^ value.span().start << 20) as u64));
    values.truncate(4);
    values
}

#[test]
fn the_schema_knows_every_value_of_the_game() {
    let files = all_files();
    assert!(files.len() > 3000);
    for file in &files {
        assert!(file.is_well_formed(), "{}", file.path);
        for value in file.document().unwrap().root().descendants().filter(|value| value.source() != "None") {
            assert!(value.body().is_some() || value.variant().is_some(), "{}: {}", file.path, value.source());
        }
    }
}

#[test]
fn a_new_number_or_text_changes_no_other_byte() {
    for (seed, file) in all_files().iter().enumerate() {
        let (root, old) = (file.document().unwrap().root(), file.source());
        for value in some(root.descendants().filter(|value| matches!(value.item.form, Form::Word | Form::Text)), seed) {
            let source = if value.text().is_some() { quoted("a \"b\" \\ // 云\n") } else { "-12.5".into() };
            let new = after(file, &value.replaced(&source));
            assert_eq!(new.source(), [&old[..value.span().start], &source, &old[value.span().end..]].concat());
            assert_eq!(
                new.document().unwrap().at(&value.address).text(),
                value.text().map(|_| "a \"b\" \\ // 云\n".into())
            );
        }
    }
}

#[test]
fn a_field_that_is_added_and_removed_leaves_the_file_as_it_was() {
    for (seed, file) in all_files().iter().enumerate() {
        for record in some(file.document().unwrap().root().descendants().filter(|value| value.record().is_some()), seed)
        {
            let own = record.record().unwrap();
            let absent: Vec<_> = own
                .fields
                .iter()
                .filter(|field| record.field(field.name).or(record.written_field(field.name)).is_none())
                .collect();
            let Some(field) = absent.get(seed % absent.len().max(1)) else { continue };
            let source = starters::of_field(own, field);
            let new = after(file, &record.with_field(field.name, &source));
            let changed = new.document().unwrap().at(&record.address);
            let added = changed.field(field.name).unwrap();
            assert_eq!(added.source(), source, "{}", file.path);
            for kept in own.fields.iter().filter_map(|field| Some((field.name, record.field(field.name)?))) {
                assert_eq!(changed.field(kept.0).unwrap().source(), kept.1.source());
            }
            if !record.item.meaning.is_short && record.count() > 0 {
                assert_eq!(added.removed(), file.source(), "{}", file.path);
            }
        }
    }
}

#[test]
fn an_item_is_copied_moved_and_removed_with_every_comment_kept() {
    for (seed, file) in all_files().iter().enumerate() {
        let in_lists = file
            .document()
            .unwrap()
            .root()
            .descendants()
            .filter(|value| value.parent().is_some_and(|list| matches!(list.body(), Some(Type::List { .. }))));
        for item in some(in_lists, seed) {
            let list = item.parent().unwrap();
            let (index, mut expected) = (
                mix((seed + item.index()) as u64) as usize % (list.count() + 1),
                Vec::from_iter(list.items().map(|item| shape(&item))),
            );
            let shapes = |file: &SourceFile| {
                Vec::from_iter(file.document().unwrap().at(&list.address).items().map(|item| shape(&item)))
            };

            let (text, address) = item.moved_to(&list.address, index);
            let (moved, own) = (after(file, &text), expected.remove(item.index()));
            if comments(item.source()).is_empty() {
                assert_eq!(shapes(&after(file, &item.removed())), expected, "{}", file.path);
                let copied = after(file, &list.with_inserted(index, &item.copied()));
                let copy = copied.document().unwrap().at(&[&list.address[..], &[index]].concat());
                assert_eq!((shape(&copy), &*copy.removed()), (own.clone(), file.source()), "{}", file.path);
            }
            expected.insert(*address.last().unwrap(), own);
            assert_eq!(shapes(&moved), expected, "{}", file.path);
        }
    }
}

fn pattern(text: &str) -> SourceFile {
    SourceFile::new("a.ron", Some(Kind::Pattern), "a", text.as_bytes())
}

#[test]
fn a_step_takes_its_own_comments_and_the_indent_of_its_new_place() {
    let file = pattern("[\n    // Aimed.\n    Fire, // Once.\n    Repeat(steps: [\n        Wait(1)\n    ]),\n]\n");
    let (text, address) = file.document().unwrap().at(&[0]).moved_to(&[1, 0], 1);
    assert_eq!(
        text,
        "[\n    Repeat(steps: [\n        Wait(1),\n        // Aimed.\n        Fire // Once.\n    ]),\n]\n"
    );
    assert_eq!(address, [0, 0, 1]);
}

#[test]
fn short_forms_are_written_out_and_other_spellings_are_kept() {
    let edits = [
        ("[Fire]", vec![0], "[Fire(x: 3)]"),
        (
            "#![enable(implicit_some)]\n[fire(X: Some(1_0), y: 1e1)]",
            vec![0],
            "#![enable(implicit_some)]\n[fire(X: Some(3), y: 1e1)]",
        ),
        ("[Fire(x: None /* a */)]", vec![0], "[Fire(x: 3 /* a */)]"),
        ("[Call(\"b\")]", vec![0], "[Call(pattern: \"b\", x: 3)]"),
        ("[Vanish]", vec![], "(steps: [Vanish], x: 3)"),
    ];
    for (before, address, expected) in edits {
        assert_eq!(pattern(before).document().unwrap().at(&address).with_field("x", "3"), expected);
    }
}

#[test]
fn typing_in_the_text_keeps_the_line_endings_of_the_rest() {
    let file = pattern("\u{feff}[\r\n  Fire,\n]\r\n");
    assert_eq!(file.with_decoded("[\n  Fire,\n  Vanish,\n]\n"), "\u{feff}[\r\n  Fire,\n  Vanish,\r\n]\r\n");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_words_of_a_message_stay_plain_text(words in "[a云 {}\\[*.$#=\\-\n]{0,20}") {
        let text = fluent::with_message("# A note.\r\nfirst = One\r\n    more\r\nlast = Two", "first", &words);
        prop_assert!(fluent::is_well_formed(&text) && text.starts_with("# A note.\r\nfirst =") && text.ends_with("\r\nlast = Two"), "{text:?}");
        prop_assert_eq!(fluent::words_of(&text, "first").unwrap(), words.trim().lines().map(str::trim).collect::<Vec<_>>().join("\n"));
    }
}
