//! Tests of the assembled app, with no window or GPU. Input goes in as the window would send it.
#![expect(clippy::disallowed_methods, reason = "tests set up files and wait for threads")]

mod autopilot;
mod bosses;
mod campaign;
mod canyon;
mod classic;
mod coach;
#[cfg(unix)]
mod content;
mod daily;
mod determinism;
mod devices;
mod drawing;
mod drills;
#[cfg(feature = "cli")]
mod editor;
mod fair_records;
mod input;
mod keeping_runs;
mod languages;
mod layout;
mod light;
mod links;
mod medals;
mod menus;
mod missions;
mod mods;
#[cfg(feature = "cli")]
mod pacing;
mod performance;
mod phone;
mod pilots;
mod plain_shots;
mod planes;
mod release;
mod replay_list;
mod replays;
mod resuming;
mod rig;
mod rules;
mod saves;
mod screen_tour;
mod slices;
mod stages;
mod stepper;
mod storage_faults;
mod the_break;
mod transfer;
mod twins;
mod unsaved;
mod workshop;
