//! Tests of the assembled app, with no window or GPU. Input goes in as the window would send it.

mod autopilot;
mod campaign;
mod canyon;
mod classic;
mod content;
mod determinism;
mod devices;
mod drawing;
mod input;
mod keeping_runs;
mod menus;
mod patterns;
mod performance;
mod phone;
mod plain_shots;
mod release;
mod replays;
mod rig;
mod saves;
mod the_break;
mod workshop;
