use cloudbreak_content::Kind;

use crate::{Cursor, SourceFile};

/// When each entry is played, where a boss takes ten seconds and a `Clear` three.
fn time_of(entry: &Cursor) -> Option<f64> {
    let length = |entry: Cursor| match entry.name() {
        "Wait" => entry.get(0).unwrap().number().unwrap(),
        "Boss" => 10.0,
        "Clear" => 3.0,
        _ => 0.0,
    };
    let list = entry.parent()?;
    let start = list.parent().filter(|outer| outer.name() == "Meanwhile").and_then(|outer| time_of(&outer));
    Some(start.unwrap_or(0.0) + list.items().take(entry.index()).map(length).sum::<f64>())
}

/// `A` and `B` stand for waves.
fn moved(timeline: &str, time: f64) -> String {
    let waves = [("A", "Wave(plane: \"a\")"), ("B,", "Wave(plane: \"b\"),")];
    let text = format!(
        "(timeline: [{}])",
        waves.iter().fold(timeline.to_string(), |text, (short, wave)| text.replace(short, wave))
    );
    let file = SourceFile::new("s.ron", Some(Kind::Stage), "s", text.as_bytes());
    let wave = file.document().unwrap().at_offset(text.find(waves[0].1).unwrap());
    let (text, address) = wave.retimed(time, &time_of).unwrap();
    let new = wave.document.reparsed(text.clone());
    assert_eq!((new.at(&address).source(), time_of(&new.at(&address))), (waves[0].1, Some(time)), "{text}");
    waves.iter().fold(text[12..text.len() - 2].to_string(), |text, (short, wave)| text.replace(wave, short))
}

#[test]
fn a_wave_moves_in_time_and_the_others_keep_theirs() {
    let line = "Wait(1), A, Wait(2), B, Wait(2)";
    assert_eq!(moved(line, 1.5), "Wait(1.5), A, Wait(1.5), B, Wait(2)");
    assert_eq!(moved(line, 3.0), "Wait(3), B, A, Wait(2)");
    assert_eq!(moved(line, 3.5), "Wait(3), B, Wait(0.5), A, Wait(1.5)");
    assert_eq!(moved(line, 0.0), "A, Wait(3), B, Wait(2)");
    assert_eq!(moved(line, 7.0), "Wait(3), B, Wait(4), A");
    assert_eq!(moved("B, Wait(2), A, Clear", 0.5), "B, Wait(0.5), A, Wait(1.5), Clear");
    assert_eq!(moved("Wait(2), A, Clear", 3.0), "Wait(3), A, Clear");
}

#[test]
fn a_wave_that_is_moved_into_a_fight_is_played_beside_it_and_can_come_back() {
    assert_eq!(moved("A, Wait(1), Boss(\"b\")", 4.0), "Wait(1), Meanwhile([Wait(3), A]), Boss(\"b\")");
    let beside = "Wait(1), Meanwhile([Wait(3), A]), Boss(\"b\")";
    assert_eq!(moved(beside, 6.0), "Wait(1), Meanwhile([Wait(5), A]), Boss(\"b\")");
    assert_eq!(moved(beside, 0.5), "Wait(0.5), A, Wait(0.5), Boss(\"b\")");
}
