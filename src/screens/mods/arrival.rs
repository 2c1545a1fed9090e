//! A mod's zip that is dropped, picked, or named by a link.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_content::{Cause, HeldZips, ModSummary};

use super::catalogue::Catalogue;
use super::switching::{AfterSwitch, Switcher};
use crate::platform::storage::SystemDisk;
use crate::screens::flow;
use crate::screens::screen::Screen;

pub(crate) struct Arrival {
    /// Its file's name, or its URL.
    pub source: String,
    pub bytes: Arc<[u8]>,
    /// For one that a link brought: the rest of that link.
    pub link: Option<String>,
}

/// Where its content lies within it, or why it is no mod.
pub(crate) fn content_of_zip(bytes: &Arc<[u8]>) -> Result<PathBuf, Cause> {
    let path = PathBuf::from("mod.zip");
    ModSummary::read(&SystemDisk, &HeldZips::from([(path.clone(), bytes.clone())]), &path)
        .content
        .map_err(|english| Cause::new("cause-not-a-mod", &[("cause", &english)]).in_english(english))
}

/// Any run is saved and left first, so that the mod never changes one that is under way.
pub(crate) fn receive(
    In(Arrival { source, bytes, link }): In<Arrival>,
    (mut switcher, mut catalogue): (Switcher, ResMut<Catalogue>),
    mut commands: Commands,
) {
    commands.run_system_cached_with(flow::show_menu, Screen::Mod);
    let (name, namesakes) = switcher.saves.receive_mod(&source, bytes);
    if link.is_none() {
        switcher.saves.keep_mod(&name);
    }
    catalogue.opened.clone_from(&name);
    let base = switcher.watcher.as_ref().map(|watcher| watcher.base().clone()).unwrap_or_default();
    catalogue.read(&switcher.saves, &base);
    // A link changes nothing that lasts, so an earlier version stays on under it.
    let mut on = switcher.saves.mods_on();
    on.retain(|other| !namesakes.contains(other) || (link.is_some() && !switcher.saves.mods().is_visiting(other)));
    catalogue.add_with_needs(&name, &mut on);
    switcher.set(on);
    let notice = if switcher.saves.mods().is_visiting(&name) { "notice-mod-visiting" } else { "notice-mod-added" };
    switcher.saves.notify_first(notice, name.into(), default());
    *switcher.after = link.map_or(AfterSwitch::Nothing, AfterSwitch::Open);
}
