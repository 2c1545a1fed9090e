//! A web page. Its own side of each call is in `web/`.

pub(crate) mod page;
pub(crate) mod sound;
pub(super) mod workers;

use std::cell::RefCell;

use bevy::prelude::*;
use bevy::reflect::enums::DynamicEnum;

use super::device::{DataFolders, DeviceEvent, DeviceRequests, Insets};

pub(crate) use workers::run_encoded_task;

thread_local! {
    static INBOX: RefCell<Vec<DeviceEvent>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn data_folders() -> DataFolders {
    DataFolders { private: Some("saves".into()), shared: None }
}

/// Only some browsers tell the layout. In the others, keys keep their US names.
pub(crate) fn key_characters() -> Vec<(KeyCode, char)> {
    // Bevy's names for the keys that type are the browser's.
    let named = |name: &str| KeyCode::from_reflect(&DynamicEnum::new(name, ()));
    page::key_layout()
        .iter()
        .filter_map(|entry| Some((named(entry.split_once(' ')?.0)?, entry.chars().last()?)))
        .collect()
}

pub(crate) fn copy_text(text: &str) -> Result<(), String> {
    page::copy_text(text);
    Ok(())
}

/// The game gets it in its next frame.
pub(crate) fn deliver(event: DeviceEvent) {
    INBOX.with_borrow_mut(|inbox| inbox.push(event));
}

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Insets::NONE).add_systems(First, (read_insets, read_inbox)).add_systems(Last, forward_requests);
}

fn read_insets(mut insets: ResMut<Insets>) {
    if let [left, top, right, bottom] = page::insets()[..] {
        *insets = Insets { top_left: Vec2::new(left, top), bottom_right: Vec2::new(right, bottom) };
    }
}

fn read_inbox(mut events: MessageWriter<DeviceEvent>) {
    events.write_batch(INBOX.take());
}

fn forward_requests(requests: Res<DeviceRequests>, mut awake: Local<bool>) {
    if std::mem::replace(&mut *awake, requests.keep_awake) != requests.keep_awake {
        page::keep_awake(requests.keep_awake);
    }
    if requests.vibrate {
        page::vibrate();
    }
}
