//! The calls to the page.

use wasm_bindgen::prelude::*;
use wgpu::web_sys::HtmlCanvasElement;

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    pub fn canvas() -> HtmlCanvasElement;
    pub fn random() -> u32;
    /// Seconds east of UTC, at a time in milliseconds since 1970.
    #[wasm_bindgen(js_name = zoneOffset)]
    pub fn zone_offset(time: f64) -> i32;
    /// Real pixels at the left, top, right and bottom.
    pub fn insets() -> Vec<f32>;
    /// Each key's name, a space, and what it types.
    #[wasm_bindgen(js_name = keyLayout)]
    pub fn key_layout() -> Vec<String>;
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(wanted: bool);
    pub fn vibrate();
    #[wasm_bindgen(js_name = lockPointer)]
    pub fn lock_pointer(wanted: bool);
    /// Whether the player has ended the lock since the last call.
    #[wasm_bindgen(js_name = takeLostLock)]
    pub fn take_lost_lock() -> bool;
    #[wasm_bindgen(js_name = hasFullscreen)]
    pub fn has_fullscreen() -> bool;
    #[wasm_bindgen(js_name = isFullscreen)]
    pub fn is_fullscreen() -> bool;
    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(wanted: bool);
}

#[wasm_bindgen(raw_module = "./fonts.js")]
extern "C" {
    /// In ems. It also asks for a subset that may have them.
    #[wasm_bindgen(js_name = measureLetters)]
    pub fn measure_letters(letters: &str, is_bold: bool) -> f32;
    /// RGBA, 1.75 ems high, with the origin a quarter of an em from the left and 1.25 from the top, each rounded up.
    #[wasm_bindgen(js_name = drawLetters)]
    pub fn draw_letters(letters: &str, pixels: f32, is_bold: bool) -> Vec<u8>;
}

#[wasm_bindgen(raw_module = "./language.js")]
extern "C" {
    /// `is_chosen` is false if it is the browser's own.
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str, is_chosen: bool);
}

#[wasm_bindgen(raw_module = "./lifecycle.js")]
extern "C" {
    /// Saves the run, and loads the page again into it.
    #[wasm_bindgen(js_name = recoverGraphics)]
    pub fn recover_graphics(cause: &str);
}

#[wasm_bindgen(raw_module = "./sharing.js")]
extern "C" {
    /// The page's own, with no query.
    pub fn address() -> String;
    /// Where the clipboard is denied, it shows the text to be copied by hand.
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str);
    pub fn download(name: &str, bytes: &[u8]);
    /// These two deliver a file.
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = fetchReplay)]
    pub fn fetch_replay(url: &str, tick: u32);
    /// Delivers the zip with `link`.
    #[wasm_bindgen(js_name = fetchMod)]
    pub fn fetch_mod(url: &str, link: &str);
}

#[wasm_bindgen(raw_module = "./dialogs.js")]
extern "C" {
    /// Delivers what is typed.
    #[wasm_bindgen(js_name = askForText)]
    pub fn ask_for_text(title: &str, text: &str, limit: usize, button: &str);
    /// Takes the loading page away.
    #[wasm_bindgen(js_name = showGame)]
    pub fn show_game();
    #[wasm_bindgen(js_name = showCrash)]
    pub fn show_crash(cause: &str);
    #[wasm_bindgen(js_name = showNoGraphics)]
    pub fn show_no_graphics(cause: &str);
    /// Gives a notice to the console and to screen readers.
    pub fn announce(text: &str);
    #[wasm_bindgen(js_name = setScreen)]
    pub fn set_screen(name: &str);
}
