//! Tunes: scores for the synthesiser, or Ogg recordings.

use super::loader::{Definition, Refs};
use super::sounds::HERTZ;
use super::{Kind, Recording, Sound, Waveform};
use crate::source::{Fields, Value};

const STEPS_A_BAR: u32 = 16;
const MAX_SECONDS: f32 = 300.0;
const MAX_NOTES: usize = 20_000;
const MAX_INSTRUMENTS: usize = 32;

#[derive(Clone, PartialEq)]
pub(crate) enum Music {
    Tune(Tune),
    Recorded(Recording),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Tune {
    /// Seconds a sixteenth.
    pub step: f32,
    pub steps: u32,
    pub instruments: Vec<Instrument>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Instrument {
    /// Nothing for a drum.
    pub voice: Option<Voice>,
    pub drum: Option<Sound>,
    pub gain: f32,
    pub pan: f32,
    pub echo: f32,
    pub notes: Vec<Note>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Voice {
    pub wave: Waveform,
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
    pub lowpass: Option<f32>,
    /// These two are in cents.
    pub detune: f32,
    pub vibrato: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Note {
    pub start: u32,
    pub steps: u32,
    /// As in MIDI: 69 is A4.
    pub key: u8,
    pub soft: bool,
}

impl Music {
    pub(super) fn recorded(recording: Recording) -> Self {
        Self::Recorded(recording)
    }
}

impl Instrument {
    fn read(f: &mut Fields, refs: &Refs) -> Self {
        let drum = refs.sound(f.get("sound"));
        let voice = drum.is_none().then(|| Voice {
            wave: Waveform::read(f.need("wave")),
            attack: f.number("attack", 0.0..=5.0, 0.005),
            decay: f.number("decay", 0.0..=5.0, 0.15),
            sustain: f.number("sustain", 0.0..=1.0, 0.6),
            release: f.number("release", 0.0..=5.0, 0.08),
            lowpass: f.get("lowpass").map(|hz| hz.number(HERTZ)),
            detune: f.number("detune", 0.0..=100.0, 0.0),
            vibrato: f.number("vibrato", 0.0..=200.0, 0.0),
        });
        Self {
            voice,
            drum: drum.and_then(|name| refs.effect(&name).cloned()),
            gain: f.number("gain", 0.0..=4.0, 0.5),
            pan: f.number("pan", -1.0..=1.0, 0.0),
            echo: f.number("echo", 0.0..=0.8, 0.0),
            notes: Vec::new(),
        }
    }
}

fn key(name: &str) -> Option<u8> {
    let (letter, rest) = name.split_at_checked(1)?;
    let semitone = "c d ef g a b".find(&letter.to_lowercase())? as i32;
    let (accidental, octave) = match rest.split_at_checked(1)? {
        ("#", octave) => (1, octave),
        ("b" | "B", octave) => (-1, octave),
        _ => (0, rest),
    };
    let octave = octave.parse::<i32>().ok().filter(|octave| (0..=8).contains(octave))?;
    Some((12 * (octave + 1) + semitone + accidental) as u8)
}

/// A part's notes, and its length in steps.
fn part(value: Value, is_drum: bool) -> (Vec<Note>, u32) {
    let text = value.text().unwrap_or_default();
    let (mut notes, mut start, mut read) = (Vec::new(), 0u32, 0);
    for word in text.split_whitespace() {
        let offset = read + text[read..].find(word).unwrap_or(0);
        read = offset + word.len();
        let fault = |cause: String| value.report.fault(value.offset() + 1 + offset, cause);
        if word == "|" {
            if !start.is_multiple_of(STEPS_A_BAR) {
                fault(format!("this bar has {} steps, not {STEPS_A_BAR}", start % STEPS_A_BAR));
                start = start.next_multiple_of(STEPS_A_BAR);
            }
            continue;
        }
        let (chord, steps) = word.split_once(':').unwrap_or((word, "1"));
        let steps = steps.parse().ok().filter(|steps| (1..=1024).contains(steps)).unwrap_or_else(|| {
            fault("a length after `:` is from 1 to 1024 steps".into());
            1
        });
        for name in chord.split('+').filter(|name| *name != ".") {
            match (is_drum, name, key(name)) {
                (true, "x" | "X" | "o" | "O", _) => {
                    notes.push(Note { start, steps: 1, key: 0, soft: name.eq_ignore_ascii_case("o") })
                }
                (true, ..) => fault(format!("`{name:.20}` is not a drum stroke: use x, o or .")),
                (false, _, Some(key)) => notes.push(Note { start, steps, key, soft: false }),
                (false, ..) => fault(format!("`{name:.20}` is not a note such as C4, F#3 or Bb5")),
            }
        }
        start += steps;
    }
    (notes, start)
}

/// A section's length, and each part with its instrument and its own length.
type Section = (u32, Vec<(usize, Vec<Note>, u32)>);

fn section(f: &mut Fields, names: &[String], instruments: &[Instrument]) -> Section {
    let steps = f.need("bars").whole(1..=128) * STEPS_A_BAR;
    let mut parts = Vec::new();
    for (name, key, value) in f.need("parts").entries() {
        let Some(index) = names.iter().position(|known| *known == name) else {
            key.unknown("instrument", &name, names.iter().map(String::as_str));
            continue;
        };
        match part(value, instruments[index].voice.is_none()) {
            (notes, length) if length > 0 && steps.is_multiple_of(length) => parts.push((index, notes, length)),
            (_, length) => value.fault(format!("this part's {length} steps don't divide the section's {steps}")),
        }
    }
    (steps, parts)
}

impl Definition for Music {
    const KIND: Kind = Kind::Music;

    fn read(f: &mut Fields, refs: &Refs) -> Self {
        let step = 15.0 / f.need("tempo").number(30.0..=300.0);
        let listed = f.need("instruments").entries();
        if listed.len() > MAX_INSTRUMENTS {
            f.whole.fault(format!("a tune may have {MAX_INSTRUMENTS} instruments at most"));
        }
        let read = |(name, _, value): (String, Value, Value)| (name, value.record(|f| Instrument::read(f, refs)));
        let (names, mut instruments): (Vec<_>, Vec<_>) = listed.into_iter().map(read).unzip();
        let read =
            |(name, _, value): (String, Value, Value)| (name, value.record(|f| section(f, &names, &instruments)));
        let sections: Vec<_> = f.need("sections").entries().into_iter().map(read).collect();
        let (mut steps, mut count) = (0, 0);
        for entry in f.need("order").some(256) {
            let Some(name) = entry.text().map(str::to_lowercase) else { continue };
            let Some((_, (length, parts))) = sections.iter().find(|(known, _)| *known == name) else {
                entry.unknown("section", &name, sections.iter().map(|(known, _)| known.as_str()));
                continue;
            };
            count += parts.iter().map(|(_, notes, every)| notes.len() * (length / every) as usize).sum::<usize>();
            if count > MAX_NOTES || (steps + length) as f32 * step > MAX_SECONDS {
                entry.fault(format!("a tune may have {MAX_NOTES} notes and last {MAX_SECONDS} seconds at most"));
                break;
            }
            for (instrument, notes, every) in parts {
                for from in (steps..steps + length).step_by(*every as usize) {
                    instruments[*instrument]
                        .notes
                        .extend(notes.iter().map(|note| Note { start: note.start + from, ..*note }));
                }
            }
            steps += length;
        }
        Self::Tune(Tune { step, steps, instruments })
    }
}
