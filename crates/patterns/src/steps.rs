//! The schema of the RON pattern language. Expressions and ids are kept as they are written, for the compiler.

use std::ops::RangeInclusive;

use cloudbreak_source::schema::{
    Declared, Entry, Reader, Type, argument, argument_or, double, either, non_empty_list, optional_entries, text,
    unlimited_list, unread,
};
use cloudbreak_source::{Value, choice, literal, record};

use crate::change::Ease;

/// The iteration count of a loop that has no `times`.
pub(crate) const FOREVER: f64 = 1e9;
const MAX_PARAMETERS: usize = 16;

const SECONDS: RangeInclusive<f64> = 0.0..=3600.0;
const SPEED: RangeInclusive<f64> = -10_000.0..=10_000.0;
const DEGREES: RangeInclusive<f64> = -100_000.0..=100_000.0;
const DISTANCE: RangeInclusive<f64> = -10_000.0..=10_000.0;
const COUNT: RangeInclusive<f64> = 0.0..=10_000.0;
const ANY: RangeInclusive<f64> = -FOREVER..=FOREVER;

/// A number or an expression, not yet parsed, since the names in scope depend on where it is.
pub struct Formula<'a> {
    pub value: Value<'a>,
    pub range: RangeInclusive<f64>,
}

fn formula<'a>(range: RangeInclusive<f64>) -> Reader<'a, Formula<'a>> {
    let value = Type::Expression { min: *range.start(), max: *range.end() };
    unread(value).map(move |value| Formula { value, range: range.clone() })
}

fn shot_id<'a>() -> Reader<'a, Option<u32>> {
    Reader::new(Type::Id { kind: "shots" }, |id, ids| ids.index("shots", id)).optional()
}

fn step_list<'a>() -> Reader<'a, Vec<Step<'a>>> {
    unlimited_list(Step::reader())
}

/// A whole file: a list of steps, or a record.
pub fn file<'a>() -> Reader<'a, PatternFile<'a>> {
    let of_steps = step_list().map(|steps| PatternFile { main: Routine::of_steps(steps), patterns: Vec::new() });
    either(Value::is_list, of_steps, PatternFile::reader())
}

record! {
    pub struct PatternFile<'a> as "pattern" with main: Routine<'a> {
        /// Sub-patterns, for `Call`
        patterns: Vec<Entry<'a, Routine<'a>>> =
            optional_entries(either(Value::is_list, step_list().map(Routine::of_steps), Routine::reader()));
    }
}

record! {
    pub struct Routine<'a> as "sub-pattern" {
        /// Run in order
        steps: Vec<Step<'a>> = step_list();
        /// The kind of shot for steps that name none. Without it, that is the file's, or else the gun's
        shot: Option<u32> = shot_id();
        /// Parameters and their defaults, as in `{"count": 5}`. There may be 16
        params: Vec<Entry<'a, f64>> = optional_entries(double(ANY));
    }
    then(fields) {
        let mut params = params;
        if params.len() > MAX_PARAMETERS {
            fields.place_of("params").fault(format!("a pattern may have {MAX_PARAMETERS} parameters at most"));
            params.truncate(MAX_PARAMETERS);
        }
        for Entry { key, .. } in params.iter().filter(|parameter| !is_identifier(&parameter.name)) {
            key.fault("a parameter's name is made of letters, digits and `_`, and doesn't start with a digit");
        }
    }
}

fn is_identifier(name: &str) -> bool {
    !name.starts_with(|c: char| c.is_ascii_digit()) && name.chars().all(|c| c == '_' || c.is_alphanumeric())
}

impl<'a> Routine<'a> {
    fn of_steps(steps: Vec<Step<'a>>) -> Self {
        Self { steps, shot: None, params: Vec::new() }
    }
}

choice! {
    pub enum Step<'a> as "step" {
        /// Fires one shot
        Fire(Fire<'a>) = Fire::reader();
        /// Fires shots evenly round a circle
        Ring(Ring<'a>) = Ring::reader();
        /// Fires shots in an arc
        Fan(Fan<'a>) = Fan::reader();
        /// Fires shots in one direction, each faster than the last
        Stack(Stack<'a>) = Stack::reader();
        /// Repeats a ring, and turns it each time
        Spiral(Spiral<'a>) = Spiral::reader();
        /// Fires a straight beam
        Laser(Laser<'a>) = Laser::reader();
        /// Pauses the steps for so many seconds
        Wait(Formula<'a>) = argument(formula(SECONDS));
        /// Repeats steps
        Repeat(Repeat<'a>) = Repeat::reader();
        /// Runs lists of steps side by side, and ends when all have ended
        Together(Vec<Vec<Step<'a>>>) = argument(non_empty_list(step_list(), 32));
        /// Runs a sub-pattern or another file, and waits for it to end
        Call(Call<'a>) = either(Value::is_record, Call::reader(), argument(pattern_id()).map(Call::with_defaults));
        /// Changes a shot's speed
        Speed(Speed<'a>) = Speed::reader();
        /// Changes a shot's heading
        Turn(Turn<'a>) = Turn::reader();
        /// Steers a shot toward the target
        Home(Home<'a>) = Home::reader();
        /// Removes the shot. In a gun's own steps, it ends this run of the pattern
        Vanish;
    }
}

fn angle<'a>() -> Reader<'a, Formula<'a>> {
    argument_or(formula(DEGREES), literal!(0))
}

choice! {
    pub enum Direction<'a> as "direction" {
        /// From the line to the nearest player; for a player's gun, to the nearest enemy
        Aim(Formula<'a>) = angle();
        /// From straight up: 90 is right, 180 down and 270 left
        Fixed(Formula<'a>) = angle();
        /// From the way the gun's plane faces: down for an enemy, up for a player. Inside `then`, from the shot's
        /// heading
        Ahead(Formula<'a>) = angle();
        /// From the direction of the last firing step; at first, as `Ahead`. A `Spiral` leaves that of its next ring
        Next(Formula<'a>) = angle();
    }
}

record! {
    /// What every step that fires shots has.
    pub struct Firing<'a> as "firing" {
        /// The kind of shot. Without it, that is the file's, or else the gun's, or inside `then` the firing shot's own
        shot: Option<u32> = shot_id();
        /// Where to fire
        direction: Direction<'a> = Direction::reader(), or Ahead;
        /// Without it, the speed is that of the kind of shot
        speed: Option<Formula<'a>> = formula(SPEED).optional();
        /// Moves the start right from the emitter
        x: Formula<'a> = formula(DISTANCE), or 0;
        /// Moves the start up from the emitter
        y: Formula<'a> = formula(DISTANCE), or 0;
        /// Moves the start along the shot's direction
        radius: Formula<'a> = formula(DISTANCE), or 0;
        /// Speed added for each further shot of a stack
        faster: Formula<'a> = formula(SPEED), or 20;
        /// Steps that each shot runs
        then: Option<Vec<Step<'a>>> = step_list().optional();
    }
}

record! {
    pub struct Fire<'a> as "Fire" with firing: Firing<'a> {
        /// Shots in each direction
        stack: Formula<'a> = formula(COUNT), or 1;
    }
}

record! {
    pub struct Ring<'a> as "Ring" with fire: Fire<'a> {
        /// Shots round the circle. The first goes in `direction`
        count: Formula<'a> = formula(COUNT);
    }
}

record! {
    pub struct Fan<'a> as "Fan" with fire: Fire<'a> {
        /// Shots, centred on `direction`
        count: Formula<'a> = formula(COUNT);
        /// Degrees from the first to the last
        spread: Formula<'a> = formula(DEGREES);
    }
}

record! {
    pub struct Stack<'a> as "Stack" with firing: Firing<'a> {
        /// Shots in the line
        count: Formula<'a> = formula(COUNT);
    }
}

record! {
    pub struct Spiral<'a> as "Spiral" with fire: Fire<'a>, looping: Looping<'a> {
        /// Degrees from one ring to the next
        turn: Formula<'a> = formula(DEGREES);
        /// Shots in each ring
        arms: Formula<'a> = formula(COUNT), or 1;
    }
}

record! {
    pub struct Laser<'a> as "Laser" {
        /// Gives the art and the damage, as for `Fire`. The game's `beam` is made for it
        shot: Option<u32> = shot_id();
        /// Settled when the warning starts
        direction: Direction<'a> = Direction::reader(), or Ahead;
        /// Seconds for which it is a thin, harmless line
        warning: Formula<'a> = formula(0.1..=60.0), or 0.8;
        /// Seconds for which it then burns
        lasts: Formula<'a> = formula(0.0..=60.0), or 1;
        /// The middle 60% of it hurts
        width: Formula<'a> = formula(1.0..=500.0), or 16;
    }
}

record! {
    /// What every loop has.
    pub struct Looping<'a> as "looping" {
        /// Passes, rounded down. Without it the loop is endless, and must wait
        times: Option<Formula<'a>> = formula(0.0..=FOREVER).optional();
        /// Seconds to wait after each pass, the last included
        every: Formula<'a> = formula(SECONDS), or 0;
        /// The name of the pass's number, which counts from 0
        index: &'a str = text(), or "i";
    }
    also { place: Value<'a> }
    then(fields) { let place = fields.whole; }
}

record! {
    pub struct Repeat<'a> as "Repeat" with looping: Looping<'a> {
        /// What to repeat
        steps: Vec<Step<'a>> = step_list();
    }
}

fn pattern_id<'a>() -> Reader<'a, Value<'a>> {
    unread(Type::Id { kind: "patterns" })
}

record! {
    pub struct Call<'a> as "Call" {
        /// A sub-pattern of this file or, failing that, a pattern file
        pattern: Value<'a> = pattern_id();
        /// Values for some of its parameters
        with: Vec<Entry<'a, Formula<'a>>> = optional_entries(formula(ANY));
    }
}

impl<'a> Call<'a> {
    fn with_defaults(pattern: Value<'a>) -> Self {
        Self { pattern, with: Vec::new() }
    }
}

record! {
    /// How long a change of speed or heading takes.
    pub struct Timing<'a> as "timing" {
        /// Seconds that the change takes
        over: Formula<'a> = formula(SECONDS), or 0;
        /// How it is spread over that time
        ease: Ease = Ease::reader(), or Linear;
    }
}

record! {
    pub struct Speed<'a> as "Speed" with timing: Timing<'a> {
        /// The new speed. Give this or `by`
        to: Option<Formula<'a>> = formula(SPEED).optional();
        /// What to add to the speed
        by: Option<Formula<'a>> = formula(SPEED).optional();
    }
    then(fields) {
        if to.is_some() == by.is_some() {
            fields.whole.fault("Speed needs either `to` or `by`");
        }
    }
}

record! {
    pub struct Turn<'a> as "Turn" with timing: Timing<'a> {
        /// The new heading, reached the short way round. Give this or `by`
        to: Option<Direction<'a>> = Direction::reader().optional();
        /// Degrees to turn, which may be more than a half turn
        by: Option<Formula<'a>> = formula(DEGREES).optional();
    }
    then(fields) {
        if to.is_some() == by.is_some() {
            fields.whole.fault("Turn needs either `to` or `by`");
        }
    }
}

record! {
    pub struct Home<'a> as "Home" {
        /// The most that it turns, in degrees a second
        turn: Formula<'a> = formula(0.0..=100_000.0);
        /// Seconds for which it steers
        over: Formula<'a> = formula(SECONDS);
    }
}
