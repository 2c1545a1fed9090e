//! A plane's guns.

use bevy::prelude::*;
use cloudbreak_content::{BossKind, Content, GunKind, Id, MountedGun, PlaneKind};
use cloudbreak_patterns::{Script, seconds, ticks};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// One of a plane's guns: its number on the plane, and its kind's.
pub(crate) type GunSlot = (u32, u32);

/// A plane's gun.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct Gun {
    /// A gun that is switched off neither fires nor reloads.
    pub enabled: bool,
    /// Set while a ship has no gun for its level of power and its focus.
    pub(crate) idle: bool,
    pub(crate) kind: Id<GunKind>,
    pub(crate) reload: u32,
    /// Ticks until it next fires.
    pub(crate) wait: u32,
    pub(crate) script: Option<Script>,
    pub(crate) firings: u64,
}

impl Gun {
    pub(crate) fn new(kind: Id<GunKind>, content: &Content) -> Self {
        let GunKind { reload, delay, .. } = content.guns[kind];
        Self { enabled: true, idle: false, kind, reload, wait: delay, script: None, firings: 0 }
    }

    /// One that is to run its pattern once, at once.
    pub(crate) fn once(kind: Id<GunKind>, content: &Content) -> Self {
        Self { wait: 0, ..Self::new(kind, content) }
    }

    pub(crate) fn has_run_once(&self) -> bool {
        self.firings > 0 && self.script.is_none()
    }

    /// Its reload time in seconds.
    pub fn reload(&self) -> f32 {
        seconds(self.reload)
    }

    /// Sets its reload time, to the nearest tick.
    pub fn set_reload(&mut self, seconds: f32) {
        self.reload = ticks(seconds).max(1);
    }
}

/// Where a plane's `guns` are listed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum GunList {
    Plane(Id<PlaneKind>),
    Phase(Id<BossKind>, usize),
}

impl GunList {
    pub fn of(self, content: &Content) -> &[MountedGun] {
        match self {
            Self::Plane(kind) => &content.planes[kind].guns,
            Self::Phase(boss, phase) => content.bosses[boss].phases[phase].guns.as_deref().unwrap_or_default(),
        }
    }
}

/// The guns that a plane has besides its [`Gun`].
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Armament {
    pub list: GunList,
    /// One for each of the list.
    pub guns: SmallVec<[Gun; 4]>,
    /// The gun of a ship's Break, while it runs.
    pub of_break: Option<Gun>,
}

impl Armament {
    /// `grace` is added to the time before each first fires.
    pub fn new(list: GunList, content: &Content, grace: u32) -> Self {
        let guns = list.of(content).iter().map(|mounted| Gun::new(mounted.gun, content));
        Self { list, guns: guns.map(|gun| Gun { wait: gun.wait + grace, ..gun }).collect(), of_break: None }
    }
}
