//! Cut, copy and paste in text fields. bevy_egui's own would bring a second clipboard library, and image codecs.

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key, OutputCommand};
use bevy_egui::{EguiInput, EguiOutput};

use crate::platform;

pub(super) fn use_clipboard(mut contexts: Query<(&mut EguiInput, &mut EguiOutput)>) {
    for (mut input, mut output) in &mut contexts {
        for command in output.platform_output.commands.drain(..) {
            if let OutputCommand::CopyText(text) = command {
                _ = platform::copy_text(&text);
            }
        }
        let event = |event: &Event| match event {
            Event::Key { key: Key::X, pressed: true, modifiers, .. } if modifiers.command => Some(Event::Cut),
            Event::Key { key: Key::C, pressed: true, modifiers, .. } if modifiers.command => Some(Event::Copy),
            Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command => {
                platform::pasted_text().ok().map(Event::Paste)
            }
            _ => None,
        };
        let events: Vec<_> = input.events.iter().filter_map(event).collect();
        input.events.extend(events);
    }
}
