//! Whole patterns, from their text to where their shots are.

mod bulletml_strays;
mod coasting;
mod expressions;
mod logic;
mod steering;
mod steps;

use std::sync::Arc;

use cloudbreak_source::schema::Ids;
use cloudbreak_source::{Fault, Node, Report, RulesVersion, Value};
use glam::Vec2;
use proptest::prelude::*;

use crate::ron::{self, Links, Parameters};
use crate::{Program, Sandbox, bulletml};

/// There is one kind of shot, and no other file.
struct NoOtherFiles;

impl Ids for NoOtherFiles {
    fn index(&self, _: &str, _: Value) -> u32 {
        0
    }

    fn name(&self, _: &str, _: Value) -> Arc<str> {
        Arc::default()
    }
}

impl Links for NoOtherFiles {
    fn pattern(&self, name: Value, _: &[&str]) -> Option<(u32, Parameters)> {
        name.fault("there is no other file");
        None
    }
}

const FILE: &str = "patterns/x.";

fn compile(text: &str, rules: RulesVersion) -> ([Program; 1], Vec<Fault>) {
    let report = Report::new(FILE, text).under(rules);
    let programs = [if text.starts_with('<') {
        bulletml::compile(&report, 0)
    } else {
        ron::compile(Value::new(&Node::parse(&report), &report), 0, &NoOtherFiles).0
    }];
    (programs, report.take())
}

fn run(text: &str, ticks: u32) -> Result<Sandbox, Fault> {
    run_under(RulesVersion::LATEST, text, ticks)
}

fn run_under(rules: RulesVersion, text: &str, ticks: u32) -> Result<Sandbox, Fault> {
    let (programs, faults) = compile(text, rules);
    faults.into_iter().find(Fault::is_error).map_or(Ok(()), Err)?;
    let mut sandbox = Sandbox::empty();
    sandbox.start(&programs, 0, 0);
    (sandbox.fixed_rand, sandbox.target, sandbox.reach) = (Some(0.25), Vec2::X * 300.0, 640.0);
    let stepped = (0..ticks).try_for_each(|_| sandbox.step(&programs, &[60.0]));
    stepped.map(|()| sandbox).map_err(|cause| Fault::in_file(FILE, cause.to_string()))
}

/// Shots fired in the first tick have flown for ten more.
fn places(text: &str) -> Vec<[i32; 2]> {
    places_under(RulesVersion::LATEST, text)
}

fn places_under(rules: RulesVersion, text: &str) -> Vec<[i32; 2]> {
    run_under(rules, text, 11).unwrap().shots.iter().map(|shot| shot.flight.at.round().as_ivec2().into()).collect()
}

fn bulletml(kind: &str, inside: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><!DOCTYPE bulletml SYSTEM "bulletml.dtd"><bulletml type="{kind}">{inside}</bulletml>"#
    )
}

#[test]
fn each_construct_puts_its_shots_where_it_should() {
    let cases: [(&str, &[[i32; 2]]); 16] = [
        ("[Fire(), Fire(direction: Aim), Fire(direction: Fixed(0), x: 5)]", &[[0, -10], [10, 0], [5, 10]]),
        ("[Ring(count: 4, direction: Fixed(0))]", &[[0, 10], [10, 0], [0, -10], [-10, 0]]),
        ("[Fan(count: 3, spread: 180)]", &[[10, 0], [0, -10], [-10, 0]]),
        ("[Stack(count: 2, faster: 60)]", &[[0, -10], [0, -20]]),
        ("[Spiral(turn: 90, every: 0.05, times: 3)]", &[[0, -10], [-7, 0], [0, 4]]),
        ("[Wait(0.1), Fire()]", &[[0, -4]]),
        (r#"[Repeat(times: 2, steps: [Fire(speed: "60 + 60 * i")])]"#, &[[0, -10], [0, -20]]),
        ("[Together([[Wait(0.1)], [Fire()]]), Fire()]", &[[0, -10], [0, -4]]),
        (r#"[Fire(speed: "120 * rank + 240 * rand")]"#, &[[0, -20]]),
        ("[Fire(then: [Speed(to: 120)])]", &[[0, -20]]),
        ("[Fire(then: [Turn(by: 90)])]", &[[-10, 0]]),
        ("[Fire(then: [Home(turn: 99999, over: 1)])]", &[[9, -1]]),
        ("[Fire(then: [Wait(0.1), Fire(direction: Fixed(90)), Vanish])]", &[[3, -6]]),
        (
            r#"(steps: [Call(pattern: "a", with: {"s": 180}), Call("a")], patterns: {"a": (params: {"s": 60}, steps: [Fire(speed: "s")])})"#,
            &[[0, -30], [0, -10]],
        ),
        ("[Laser(warning: 0.1, lasts: 0.1)]", &[[0, 0]]),
        ("[Laser(warning: 0.1, lasts: 0.05)]", &[]),
    ];
    for (text, expected) in cases {
        assert_eq!(places(text), expected, "{text}");
    }
    let eased = ["In", "Linear", "Out"]
        .map(|ease| places(&format!("[Fire(then: [Speed(to: 600, over: 0.2, ease: {ease})])]"))[0][1]);
    assert!(eased[0] > eased[1] && eased[1] > eased[2]);
}

#[test]
fn bulletml_follows_the_reference_library() {
    let top = |steps: &str| format!(r#"<action label="top">{steps}</action>"#);
    let up = r#"<direction type="absolute">0</direction>"#;
    let cases: [(&str, String, &[[i32; 2]]); 8] = [
        (
            "vertical",
            top(
                r#"<changeDirection><direction type="absolute">270</direction><term>9</term></changeDirection><fire><direction type="sequence">90</direction><bullet/></fire>"#,
            ),
            &[[0, 10]],
        ),
        ("vertical", top("<fire><bullet/></fire>"), &[[10, 0]]),
        ("horizontal", top(&format!("<fire>{up}<bullet/></fire>")), &[[-10, 0]]),
        (
            "vertical",
            top("<repeat><times>0</times><action><wait>2.9</wait><fire><bullet/></fire></action></repeat>"),
            &[[8, 0]],
        ),
        (
            "vertical",
            top(&format!("<fire><speed>3</speed><bullet>{up}<speed>$rank*4+$rand*4</speed></bullet></fire>")),
            &[[0, 30]],
        ),
        (
            "vertical",
            top("<fire><bullet><action><accel><vertical>2</vertical><term>1</term></accel></action></bullet></fire>"),
            &[[10, -18]],
        ),
        (
            "none",
            top(r#"<fireRef label="f"><param>2</param></fireRef>"#)
                + r#"<fire label="f"><speed>$1</speed><bullet/></fire>"#,
            &[[20, 0]],
        ),
        (
            "vertical",
            top("<wait>5</wait><fire><bullet/></fire>") + r#"<action label="top2"><fire><bullet/></fire></action>"#,
            &[[10, 0], [5, 0]],
        ),
    ];
    for (kind, inside, expected) in cases {
        assert_eq!(places(&bulletml(kind, &inside)), expected, "{inside}");
    }
}

#[test]
fn a_pattern_that_loops_recurses_or_doubles_is_stopped() {
    let split = r#"<bullet label="b"><speed>0</speed><action><fire><bulletRef label="b"/></fire><fire><bulletRef label="b"/></fire></action></bullet>"#;
    let cases = [
        (r#"[Repeat(steps: [Wait("0 * rank")])]"#.to_string(), "steps in one tick"),
        (bulletml("none", r#"<action label="top"><actionRef label="top"/></action>"#), "itself"),
        (
            bulletml("none", &format!(r#"<action label="top"><fire><bulletRef label="b"/></fire></action>{split}"#)),
            "living shots",
        ),
    ];
    for (text, cause) in cases {
        let fault = run(&text, 60).err().unwrap();
        assert!(fault.message.contains(cause), "{fault}");
    }
}

const LATER_STEPS: &str = r#"[Set({"a": 2}), Repeat(while: "a < 9 and not x > 1", every: 0.05, steps: [Set({"a": "a + 1"}), Choose([[Signal("s")], [Move(x: 9, over: 1)]]),
    Ring(count: 2, size: 2, then: [AtDeath([Fire()]), Bounce(times: 2), Fall(gravity: 9), Weave(reach: 5, period: 1), Orbit(turn: 90, radius: 9, over: 0.1), WaitFor(signal: "s", most: 0.1),
    Curve(along: "9 / t", across: "pow(t, 2)"), Become(size: 3, over: 1), If(when: "age > 0", steps: [Vanish])]), Laser(warning: 0.1, sweep: 30, bend: 20)])]"#;
const RON: &str = r#"(params: {"k": 2}, steps: [Repeat(times: "k", every: 0.1, steps: [Together([[Call("a")], [Laser(width: 9)]])])],
    patterns: {"a": [Spiral(arms: 2, turn: "9 / rank", times: 3, then: [Speed(by: 5, over: 1, ease: In), Home(turn: 9, over: 1), Fan(count: 2, spread: 9), Vanish])]})"#;
const XML: &str = r#"<bulletml><action label="top"><repeat><times>3</times><action><fire><direction type="sequence">9</direction>
    <bulletRef label="b"><param>2</param></bulletRef></fire><wait>1</wait></action></repeat></action><bullet label="b"><speed>$1/$rank</speed><action>
    <changeDirection><direction>5</direction><term>4</term></changeDirection><accel><horizontal>1</horizontal><term>2</term></accel><vanish/></action></bullet></bulletml>"#;
const FRAGMENTS: [&str; 16] =
    ["", "0", "-", "99999999999", "1e308", "/0", "(", ")", "\"", "[", "<", "$9", "中", "NaN", ",", "\\"];

proptest! {
    #![proptest_config(ProptestConfig { cases: 6000, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_mangled_pattern_gives_a_fault_or_finite_shots(seed in 0..3usize, edits in prop::collection::vec((any::<usize>(), 0..3usize, 0..16usize), 1..3)) {
        let mut text: Vec<char> = [XML, RON, LATER_STEPS][seed].chars().collect();
        for (place, length, fragment) in edits {
            let start = 1 + place % (text.len() - 3);
            text.splice(start..start + length, FRAGMENTS[fragment].chars());
        }
        match run(&text.into_iter().collect::<String>(), 20) {
            Ok(sandbox) => prop_assert!(sandbox.shots.iter().all(|shot| shot.flight.at.is_finite())),
            Err(fault) => prop_assert!(!fault.message.is_empty()),
        }
    }
}

#[test]
fn the_seeds_of_the_fuzzer_are_sound() {
    assert!([RON, XML, LATER_STEPS].iter().all(|text| run(text, 1).is_ok_and(|sandbox| !sandbox.shots.is_empty())));
}
