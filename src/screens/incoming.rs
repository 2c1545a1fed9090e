//! Opens what comes from outside: links, and files that are dropped, picked or fetched.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use cloudbreak_content::Cause;

use super::confirm::{self, RunRequest};
use super::mods::{self, Arrival};
use super::screen::{Screen, ScreenSet, apply_transition};
use super::{flow, notices, resuming};
use crate::director::{self, Director, NewRun, Pilot, RunPurpose};
use crate::engine::setup::{LoadedContent, RunOptions, Setup};
use crate::modes::campaign::daily_seed;
use crate::platform::{self, DeviceEvent, storage};
use crate::replay::{Link, Replay};
use crate::save::{Archive, MAX_ARCHIVE_BYTES, Saves, is_archive};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DeviceEvent>();
    app.add_systems(Update, (read_dropped_files, open_events).chain().in_set(ScreenSet::FollowLifecycle));
}

pub(super) fn file_event(path: &Path) -> DeviceEvent {
    let bytes =
        storage::read(path, MAX_ARCHIVE_BYTES + 1).map_err(|error| Cause::from(error).within("cause-cannot-read"));
    DeviceEvent::File { name: path.file_name().unwrap_or_default().to_string_lossy().into(), bytes, tick: None }
}

fn read_dropped_files(mut events: MessageReader<WindowEvent>, mut files: MessageWriter<DeviceEvent>) {
    for event in events.read() {
        if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event {
            files.write(file_event(path_buf));
        }
    }
}

fn open_events(
    mut events: MessageReader<DeviceEvent>,
    (screen, director, mut saves): (Res<State<Screen>>, Res<Director>, ResMut<Saves>),
    mut commands: Commands,
) {
    for event in events.read() {
        // Whatever comes of it, no flight goes on under a question or a notice.
        if matches!(**screen, Screen::Flying | Screen::Countdown) {
            commands.run_system_cached(flow::pause_and_save);
            commands.queue(apply_transition);
        }
        let opened = match event {
            DeviceEvent::Link(link) => {
                Link::parse(link).map(|link| commands.run_system_cached_with(open_link.pipe(notices::report), link))
            }
            DeviceEvent::File { name, bytes, tick } => match bytes {
                Ok(bytes) if is_archive(bytes) && tick.is_none() => {
                    open_zip(name, bytes[..].into(), (&director, &mut saves), &mut commands)
                }
                Ok(bytes) => Replay::decode(bytes)
                    .map(|replay| watch(&mut commands, replay, tick.unwrap_or(0)))
                    .map_err(Cause::from),
                Err(cause) => Err(cause.clone()),
            }
            .map_err(|cause| cause.in_file(format!("{name:.80}"))),
            DeviceEvent::LinkedMod { url, bytes, link } => {
                let arrival = Arrival { source: format!("/{url}"), bytes: bytes.clone(), link: Some(link.clone()) };
                let found = mods::content_of_zip(bytes).map_err(|cause| cause.in_file(format!("{url:.80}")));
                found.map(|_| commands.run_system_cached_with(mods::receive, arrival))
            }
            DeviceEvent::Continue => {
                saves.suspended.first().into_iter().for_each(|run| resuming::resume(&mut commands, run.clone()));
                saves.notify_first("notice-graphics-reset", default(), default());
                Ok(())
            }
            DeviceEvent::Typed(_) => Ok(()),
        };
        opened.unwrap_or_else(|cause| saves.notify_first("notice-failed", default(), cause));
    }
}

/// It holds a mod, or a player's data. A data folder that was zipped by hand has both, with the mod under `mods/`.
fn open_zip(
    name: &str,
    bytes: Arc<[u8]>,
    (director, saves): (&Director, &mut Saves),
    commands: &mut Commands,
) -> Result<(), Cause> {
    let content = mods::content_of_zip(&bytes);
    let may_be_data = content.as_ref().map_or(true, |inner| inner.iter().any(|part| part == "mods"));
    match (may_be_data.then(|| Archive::read(&bytes)), content) {
        (Some(Ok(archive)), _) => import(name, archive, director, saves),
        (_, Ok(_)) => {
            commands.run_system_cached_with(mods::receive, Arrival { source: name.into(), bytes, link: None })
        }
        (Some(Err(cause)), Err(no_mod)) if cause.is("cause-zip-no-data") => {
            return Err(no_mod.within("cause-zip-nothing"));
        }
        (_, Err(cause)) => return Err(cause),
    }
    Ok(())
}

fn import(name: &str, mut archive: Archive, director: &Director, saves: &mut Saves) {
    let faults = std::mem::take(&mut archive.faults);
    saves.import(archive, (director.purpose == RunPurpose::Play).then_some(director.recording.header.began));
    let text = if faults.is_empty() { "notice-imported" } else { "notice-imported-in-part" };
    saves.notify_first(text, name.into(), Cause::lines(faults.into_iter().take(4)));
}

/// At a later tick than the first, it waits there.
fn watch(commands: &mut Commands, replay: Replay, tick: u32) {
    commands.run_system_cached_with(director::watch.pipe(flow::open_viewer).pipe(notices::report), replay);
    commands.queue(move |world: &mut World| {
        let mut director = world.resource_mut::<Director>();
        if tick > 0 && director.purpose == RunPurpose::Watch {
            (director.seeking_to, director.timeline_paused) = (Some(tick), true);
        }
    });
}

/// A link's seed and pilot hold for its own run alone.
pub(crate) fn open_link(
    In(link): In<Link>,
    loaded_content: Res<LoadedContent>,
    mut commands: Commands,
) -> Result<(), Cause> {
    match link {
        Link::Title => {}
        Link::Replay { replay, tick } => watch(&mut commands, replay, tick),
        #[cfg(target_family = "wasm")]
        Link::Fetch { url, tick } => platform::page::fetch_replay(&url, tick),
        #[cfg(not(target_family = "wasm"))]
        Link::Fetch { url, .. } => {
            return Err(Cause::new("cause-only-page-fetches", &[("url", &format!("{url:.200}"))]));
        }
        #[cfg(target_family = "wasm")]
        Link::Mod { url, rest } => platform::page::fetch_mod(&url, &rest),
        #[cfg(not(target_family = "wasm"))]
        Link::Mod { url, .. } => return Err(Cause::new("cause-only-page-fetches", &[("url", &format!("{url:.200}"))])),
        Link::Run { options, seed, pilot } => {
            let seed = seed.or_else(|| daily_seed(&loaded_content, &options.mode)).unwrap_or_else(platform::fresh_seed);
            let setup =
                Setup::new(loaded_content.0.clone(), &RunOptions { seed, ..options }).map_err(flow::cannot_start)?;
            if pilot == Pilot::Person && !setup.options.invulnerable {
                commands.run_system_cached_with(confirm::confirm_then_start, RunRequest::Linked(setup.options));
            } else {
                // Practice never takes the place of a saved run.
                commands
                    .run_system_cached_with(director::start, NewRun { setup, purpose: RunPurpose::Practice, pilot });
                commands.insert_resource(NextState::Pending(if pilot == Pilot::Person {
                    Screen::Ready
                } else {
                    Screen::Flying
                }));
            }
        }
    }
    Ok(())
}
