use serde_json::Value;

use crate::TestDir;

/// A boss that can't be hurt until a wall of shots has crossed the field.
fn fly_at_wall(gap: bool) -> (TestDir, i32, Vec<Value>) {
    let dir = TestDir::new();
    let right = if gap { 175 } else { 136 };
    let wall = format!(
        r#"[Repeat(times: 48, steps: [Fire(x: "-248 + 8 * i")]), Repeat(times: 16, steps: [Fire(x: "{right} + 8 * i")]), Wait(99)]"#
    );
    dir.write("mod/patterns/wall.ron", wall);
    dir.write("mod/guns/wall.ron", r#"(shot: "orb", pattern: "wall", delay: 0, muzzle: (0, 140))"#);
    dir.write("mod/bosses/wall.ron", r#"(plane: "barge", phases: [(time: 6, gun: "wall"), (hp: 5)])"#);
    dir.write("mod/stages/wall.ron", r#"(timeline: [Boss("wall")])"#);
    let output = dir.run("check mod --fly --json");
    let flights = output.json()["flights"].as_array().unwrap().clone();
    assert_eq!(flights.len(), 4, "the mod's one stage, at each difficulty");
    (dir, output.status, flights)
}

#[test]
fn a_wall_with_one_gap_is_proven_by_a_replay_that_verifies() {
    let (dir, status, flights) = fly_at_wall(true);
    assert_eq!(status, 0);
    let run = dir.run(&format!("replay verify {} --json", flights[0]["replay"].as_str().unwrap())).json();
    assert!(
        run["verified"] == true
            && run["outcome"] == "won"
            && run["hits"] == 0
            && run["killed"]["barge"] == 1
            && run["fired"]["orb"].as_u64() >= Some(64)
    );
    assert!(dir.path().join(flights[0]["plot"].as_str().unwrap()).exists());
}

#[test]
fn a_wall_without_a_gap_is_not_proven_and_is_pictured() {
    let (dir, status, flights) = fly_at_wall(false);
    assert!(
        status == 1 && flights.iter().all(|flight| flight["proven"] == false && flight["tick"].as_u64() > Some(200))
    );
    assert!(dir.path().join(flights[0]["picture"].as_str().unwrap()).exists());
}

fn mean(values: &[Value]) -> f64 {
    values.iter().map(|value| value.as_f64().unwrap()).sum::<f64>() / values.len() as f64
}

#[test]
fn every_stage_is_proven_and_danger_rises_through_each_stage_the_campaign_and_the_difficulties() {
    let findings = TestDir::new().run("check --fly --json").json();
    let flights = findings["flights"].as_array().unwrap();
    let dangers: Vec<_> = flights.iter().map(|flight| flight["danger"].as_array().unwrap()).collect();
    assert_eq!(flights.len(), 24);
    for (number, (flight, danger)) in flights.iter().zip(&dangers).enumerate() {
        let name = format!("{} at {}", flight["stage"], flight["difficulty"]);
        assert!(
            flight["proven"] == true && (120..=180).contains(&danger.len()),
            "{name}: {} s, {}",
            danger.len(),
            flight["reason"]
        );
        assert!(danger.chunks(danger.len().div_ceil(3)).map(mean).is_sorted(), "{name}");
        assert!(number % 4 == 0 || mean(danger) > mean(dangers[number - 1]), "{name}");
        assert!(number < 4 || mean(danger) > mean(dangers[number - 4]), "{name}");
    }
}
