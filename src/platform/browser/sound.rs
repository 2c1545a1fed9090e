//! Web Audio. It mixes whole clips on its own thread, so a late frame is never heard.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    /// False until the player's first gesture.
    #[wasm_bindgen(js_name = isPlaying)]
    pub fn is_playing() -> bool;
    #[wasm_bindgen(js_name = setPaused)]
    pub fn set_paused(paused: bool);
    #[wasm_bindgen(js_name = setVolumes)]
    pub fn set_volumes(music: f32, sound: f32);
    /// Samples are left and right in turn, at `rate` pairs a second.
    #[wasm_bindgen(js_name = keepSound)]
    pub fn keep_sound(name: &str, samples: &[i16], rate: u32);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(name: &str, pitch: f32, at_once: usize);
    /// Loops a tune in place of the last. With no samples, there is silence.
    #[wasm_bindgen(js_name = playMusic)]
    pub fn play_music(samples: &[i16], rate: u32);
}
