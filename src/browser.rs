//! The browser's entry point: what the page calls, and what it must be told.

use bevy::prelude::*;
use cloudbreak_content::{Cause, CjkFont, ContentStack};
use wasm_bindgen::prelude::*;

use crate::app::{self, Launch, WindowOptions};
use crate::display::{Atlas, Language};
use crate::engine::input::{Action, Capture};
use crate::engine::pace::Frame;
use crate::platform::{self, DeviceEvent, page};
use crate::replay::{Replay, Verdict};
use crate::save::{Notice, Saves};
use crate::screens::{Screen, notice_title};
use crate::ui::Ui;

/// Returns once the game is running.
#[wasm_bindgen]
pub fn start(handheld: bool) -> Result<(), String> {
    std::panic::set_hook(Box::new(|panic| page::show_crash(&panic.to_string())));
    platform::run_jobs_in_slices();
    let launch = Launch::new(ContentStack::default(), Saves::open(platform::data_folders().private));
    let mut game = launch.game(WindowOptions { handheld, size: None, fit_monitor: false })?;
    let tell_page = (
        page::show_game.run_if(condition_changed_to(true, |atlas: Res<Atlas>| atlas.is_loaded())),
        (|screen: Res<State<Screen>>| page::set_screen(&format!("{:?}", **screen))).run_if(state_changed::<Screen>),
        announce_notices,
        tell_language,
        follow_fullscreen,
    );
    game.add_systems(Update, lock_pointer.in_set(Frame::Devices)).add_systems(PostUpdate, tell_page);
    // If storage is denied, the player is told now.
    game.world().resource::<Saves>().retry();
    app::show_title(game.world_mut());
    app::run(game).map(drop)
}

/// Continues the run that was saved last.
#[wasm_bindgen(js_name = continueRun)]
pub fn continue_run() {
    platform::deliver(DeviceEvent::Continue);
}

#[wasm_bindgen(js_name = openLink)]
pub fn open_link(link: String) {
    platform::deliver(DeviceEvent::Link(link));
}

#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String, bytes: Vec<u8>, tick: Option<u32>) {
    platform::deliver(DeviceEvent::File { name, bytes: Ok(bytes), tick });
}

#[wasm_bindgen(js_name = openMod)]
pub fn open_mod(url: String, bytes: Vec<u8>, link: String) {
    platform::deliver(DeviceEvent::LinkedMod { url, bytes: bytes.into(), link });
}

#[wasm_bindgen(js_name = refuseFile)]
pub fn refuse_file(name: String, why: &str, value: u32) {
    let cause = match why {
        "too-large" => Cause::new("cause-file-too-large", &[("value", &value)]),
        "status" => Cause::new("cause-server-answered", &[("value", &value)]),
        "not-a-file" => Cause::new("cause-not-a-file", &[]),
        _ => Cause::new("cause-not-fetched", &[]),
    };
    platform::deliver(DeviceEvent::File { name, bytes: Err(cause), tick: None });
}

#[wasm_bindgen(js_name = enterText)]
pub fn enter_text(text: Option<String>) {
    platform::deliver(DeviceEvent::Typed(text));
}

#[wasm_bindgen(js_name = addFont)]
pub fn add_font(region: &str, regular: Vec<u8>, bold: Vec<u8>) {
    if let Some(font) = CjkFont::ALL.into_iter().find(|font| font.region() == region) {
        font.set_fetched([regular, bold]);
    }
}

/// What `replay verify --json` prints on a desktop.
#[wasm_bindgen(js_name = verifyReplay)]
pub fn verify_replay(bytes: &[u8]) -> Result<String, String> {
    let (summary, result) = Replay::decode(bytes).map_err(|cause| cause.to_string())?.verify(|_| {})?;
    serde_json::to_string(&Verdict::new(summary, &result)).map_err(|error| error.to_string())
}

/// A worker's only call.
#[wasm_bindgen(js_name = runTask)]
pub fn run_task(function: usize, task: &[u8]) -> Vec<u8> {
    platform::run_encoded_task(function, task)
}

/// The browser ends a lock when Esc is pressed, and keeps that key to itself.
fn lock_pointer(capture: Res<Capture>, mut actions: MessageWriter<Action>, mut asked: Local<bool>) {
    if std::mem::replace(&mut *asked, capture.on) != capture.on {
        page::lock_pointer(capture.on);
    }
    if page::take_lost_lock() {
        actions.write(Action::Interrupted);
    }
}

/// The setting follows the page, which starts in a window and can leave full screen by itself.
fn follow_fullscreen(mut saves: ResMut<Saves>, mut last: Local<Option<bool>>) {
    if last.is_some_and(|last| last != saves.settings.fullscreen) {
        page::set_fullscreen(saves.settings.fullscreen);
    }
    saves.settings.fullscreen = *last.insert(page::is_fullscreen());
}

fn announce_notices(ui: Ui, saves: Res<Saves>, mut last: Local<Option<Notice>>) {
    if last.as_ref() != saves.notices.first() {
        *last = saves.notices.first().cloned();
        last.iter()
            .for_each(|notice| page::announce(&format!("{} {}", notice_title(&ui, notice), ui.tell(&notice.cause))));
    }
}

fn tell_language(language: Res<Language>, saves: Res<Saves>, mut told: Local<String>) {
    if language.is_changed() || *told != saves.settings.language {
        told.clone_from(&saves.settings.language);
        page::set_language(&language.0, !told.eq_ignore_ascii_case("auto"));
    }
}
