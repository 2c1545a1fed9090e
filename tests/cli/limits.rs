//! `check` finds what play would stop or leave out, and passes what play allows.

use crate::TestDir;

/// Each volley costs a fifth of all shots' steps, so a few are too many.
const HEAVY: &str = "[Ring(count: 100, speed: 0, then: [Repeat(times: 30, every: 0.0167, steps: [Repeat(times: 900, steps: [Speed(by: 0)])])])]";

fn with_gunner(pattern: &str, gun: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write("mod/patterns/p.ron", pattern);
    dir.write("mod/guns/g.ron", format!(r#"(shot: "orb", pattern: "p", delay: 0, {gun})"#));
    dir.write("mod/planes/e.ron", r#"(art: "wasp", size: (9, 9), speed: 0, hp: 1000000, gun: "g")"#);
    dir
}

fn played(dir: &TestDir) -> String {
    dir.run("simulate --mod mod --mode campaign --stage s --ticks 60 --invulnerable").err
}

#[test]
fn a_pattern_that_passes_a_limit_only_when_it_is_fired_again_is_found() {
    let dir = with_gunner(HEAVY, "reload: 0.1");
    let unused = dir.run("check mod");
    assert!(unused.status == 0 && unused.out.contains("warning: if the gun `g` keeps firing"), "{}", unused.out);
    dir.write("mod/stages/s.ron", r#"(timeline: [Wave(plane: "e", x: 100, y: 200), Wait(3000)])"#);
    assert!(played(&dir).contains("this pattern was stopped"));
    for path in ["mod", "mod/patterns", "mod/patterns/p.ron"] {
        let output = dir.run(&format!("check {path}"));
        assert!(
            output.status == 1 && output.out.contains("error: in the stage `s`, this pattern was stopped"),
            "{path}"
        );
    }
}

#[test]
fn guns_that_pass_a_limit_only_together_are_found_behind_long_waits_and_bosses() {
    let dir = with_gunner("[Ring(count: 8000, speed: 200)]", "reload: 3600");
    dir.write("mod/formations/many.ron", "(count: 13)");
    dir.write("mod/planes/wall.ron", r#"(art: "wasp", size: (9, 9))"#);
    dir.write("mod/bosses/wall.ron", r#"(plane: "wall", phases: [(hp: 1000000), (time: 3600)])"#);
    let wave = r#"Wave(plane: "e", formation: "many", x: 100, y: 200)"#;
    dir.write("mod/stages/s.ron", format!(r#"(timeline: [Wait(3600), Boss("wall"), {wave}])"#));
    assert!(dir.run("check mod").out.contains("error: in the stage `s`, this pattern was stopped"));
}

#[test]
fn shots_that_have_left_the_field_count_no_more_than_in_play() {
    let dir = with_gunner(
        "[Repeat(every: 0.0167, steps: [Fan(direction: Fixed(0), count: 1500, spread: 9, speed: 400)])]",
        "",
    );
    dir.write("mod/stages/s.ron", r#"(timeline: [Wave(plane: "e", x: 100, y: 200), Wait(2)])"#);
    assert_eq!((played(&dir).as_str(), dir.run("check mod").out.as_str()), ("", "0 errors, 0 warnings\n"));
}

#[test]
fn planes_and_parts_that_are_left_out_are_told_of() {
    let dir = TestDir::new();
    let plane = |part: &str| {
        format!(r#"(art: "wasp", size: (9, 9), speed: 900, parts: [{}])"#, format!(r#"(plane: "{part}"),"#).repeat(8))
    };
    dir.write("mod/planes/hive.ron", plane("cell"));
    dir.write("mod/planes/cell.ron", plane("dot"));
    dir.write("mod/planes/dot.ron", r#"(art: "wasp", size: (9, 9))"#);
    dir.write("mod/formations/crowd.ron", "(count: 40)");
    dir.write("mod/stages/s.ron", r#"(timeline: [Wave(plane: "hive", formation: "crowd", x: 200)])"#);
    for told in [dir.run("check mod").out, played(&dir)] {
        assert!(
            told.contains("more than 64; the rest are left off") && told.contains("this plane was left out"),
            "{told}"
        );
    }
}

#[test]
fn a_stage_of_days_is_tried_only_so_far_and_check_says_so() {
    let dir = TestDir::new();
    dir.write("mod/stages/s.ron", format!("(timeline: [{}])", "Wait(60),".repeat(4000)));
    let output = dir.run("check mod");
    assert!(output.status == 0 && output.out.contains("only the first 20 minutes of this stage"), "{}", output.out);
}
