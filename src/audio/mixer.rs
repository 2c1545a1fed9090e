//! Mixes music and sounds on the audio thread, with no click and no clipping.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::audio::{ChannelCount, Decodable, SampleRate, Source};
use bevy::prelude::*;

use super::{Clip, RATE};
use crate::content::Name;

/// Frames mixed at a time.
const BLOCK: usize = 256;
const MAX_ORDERS: usize = 256;
const MAX_VOICES: usize = 48;
/// A sound isn't started again within this many frames: it would only be louder.
const RETRIGGER: f64 = RATE as f64 * 0.045;
/// How much of the way to its goal a level moves in a frame: quickly for sounds, slowly for music.
const QUICK: f32 = 0.005;
const SLOW: f32 = 0.0002;
const CEILING: f32 = 0.95;

pub(super) enum Order {
    Sound { clip: Clip, pitch: f32, at_once: usize },
    Music(Option<(Name, Clip)>),
    Volumes { music: f32, sound: f32 },
}

/// The game's end of the mixer.
#[derive(Asset, TypePath, Clone, Default)]
pub(super) struct Desk {
    orders: Arc<Mutex<Vec<Order>>>,
    heard: Arc<AtomicBool>,
}

impl Desk {
    pub fn is_heard(&self) -> bool {
        self.heard.load(Ordering::Relaxed)
    }

    pub fn order(&self, order: Order) {
        if let Some(mut orders) = self.orders.lock().ok().filter(|orders| orders.len() < MAX_ORDERS) {
            orders.push(order);
        }
    }
}

impl Decodable for Desk {
    type Decoder = Mixer;

    fn decoder(&self) -> Mixer {
        self.heard.store(true, Ordering::Relaxed);
        Mixer {
            desk: self.clone(),
            voices: Vec::new(),
            volumes: [0.0; 2],
            limiter: 1.0,
            block: [Vec2::ZERO; BLOCK],
            read: 2 * BLOCK,
        }
    }
}

struct Voice {
    clip: Clip,
    /// Music has a name, and loops.
    tune: Option<Name>,
    at: f64,
    pitch: f64,
    level: f32,
    stopping: bool,
}

pub(super) struct Mixer {
    desk: Desk,
    voices: Vec<Voice>,
    /// Of sounds, and of music.
    volumes: [f32; 2],
    limiter: f32,
    block: [Vec2; BLOCK],
    read: usize,
}

impl Mixer {
    fn obey(&mut self, order: Order) {
        match order {
            Order::Volumes { music, sound } => self.volumes = [sound, music],
            Order::Sound { clip, pitch, at_once } => {
                let crowded = self.voices.len() >= MAX_VOICES;
                let mut same: Vec<_> =
                    self.voices.iter_mut().filter(|voice| voice.clip.is(&clip) && !voice.stopping).collect();
                if crowded || same.iter().any(|voice| voice.at < RETRIGGER) {
                    return;
                }
                if same.len() >= at_once {
                    same[0].stopping = true;
                }
                self.voices.push(Voice {
                    clip,
                    tune: None,
                    at: 0.0,
                    pitch: pitch.into(),
                    level: self.volumes[0],
                    stopping: false,
                });
            }
            Order::Music(wanted) => {
                let mut at = 0.0;
                if let Some(old) = self.voices.iter_mut().find(|voice| voice.tune.is_some() && !voice.stopping) {
                    match &wanted {
                        Some((_, clip)) if clip.is(&old.clip) => return,
                        // A tune that was edited goes on from the same place.
                        Some((name, _)) if Some(name) == old.tune.as_ref() => at = old.at,
                        _ => {}
                    }
                    old.stopping = true;
                }
                self.voices.extend(wanted.map(|(name, clip)| Voice {
                    clip,
                    tune: Some(name),
                    at,
                    pitch: 1.0,
                    level: 0.0,
                    stopping: false,
                }));
            }
        }
    }

    fn mix(&mut self) {
        let orders = self.desk.orders.try_lock().map(|mut orders| std::mem::take(&mut *orders)).unwrap_or_default();
        orders.into_iter().for_each(|order| self.obey(order));
        self.block.fill(Vec2::ZERO);
        self.voices.retain_mut(|voice| {
            let (looped, length) = (voice.tune.is_some(), voice.clip.len() as f64);
            let goal = if voice.stopping { 0.0 } else { self.volumes[usize::from(looped)] };
            for frame in &mut self.block {
                if looped && voice.at >= length {
                    voice.at = 0.0;
                }
                voice.level += (goal - voice.level) * if looped { SLOW } else { QUICK };
                *frame += voice.clip.at(voice.at) * voice.level;
                voice.at += voice.pitch;
            }
            (looped || voice.at < length) && !(voice.stopping && voice.level < 0.001)
        });
        for frame in &mut self.block {
            self.limiter =
                (self.limiter + (1.0 - self.limiter) * SLOW).min(CEILING / frame.abs().max_element().max(CEILING));
            *frame *= self.limiter;
        }
    }
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.read == 2 * BLOCK {
            self.mix();
            self.read = 0;
        }
        self.read += 1;
        Some(self.block[(self.read - 1) / 2][(self.read - 1) % 2])
    }
}

impl Source for Mixer {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(orders: impl IntoIterator<Item = Order>) -> f32 {
        let desk = Desk::default();
        desk.order(Order::Volumes { music: 1.0, sound: 1.0 });
        orders.into_iter().for_each(|order| desk.order(order));
        desk.decoder().take(4000).map(f32::abs).fold(0.0, f32::max)
    }

    fn sound(clip: &Clip) -> Order {
        Order::Sound { clip: clip.clone(), pitch: 1.0, at_once: 3 }
    }

    #[test]
    fn many_loud_sounds_never_clip() {
        let loud = (0..20).map(|_| sound(&Clip::normalised(&[Vec2::ONE; 1000], 0.9)));
        assert!((0.9..=CEILING + 1e-6).contains(&peak(loud)));
    }

    #[test]
    fn one_sound_started_many_times_at_once_is_no_louder() {
        let clip = Clip::normalised(&[Vec2::ONE; 1000], 0.2);
        assert!((peak((0..10).map(|_| sound(&clip))) - 0.2).abs() < 0.001);
    }
}
