//! Shows how far a clip has been drawn, and saves it.

use std::ops::Range;

use bevy::prelude::*;
use cloudbreak_content::Cause;

use super::menu::{back, progress};
use super::screen::{Screen, add_screen};
use crate::director::Director;
use crate::engine::setup::LoadedContent;
use crate::platform::{Job, JobProgress};
use crate::replay::make_clip;
use crate::save::Saves;
use crate::ui::Ui;

#[derive(Resource)]
pub(super) struct ClipInProgress {
    from: u32,
    job: Job<Result<Vec<u8>, Cause>>,
    progress: JobProgress,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Clip), |mut commands: Commands| commands.remove_resource::<ClipInProgress>());
    add_screen(app, Screen::Clip, clip);
}

/// Of the replay that is being watched.
pub(super) fn start(
    In(ticks): In<Range<u32>>,
    (loaded_content, director): (Res<LoadedContent>, Res<Director>),
    (mut commands, mut next): (Commands, ResMut<NextState<Screen>>),
) {
    let (from, progress) = (ticks.start, JobProgress::default());
    let job = Job::of(make_clip(loaded_content.0.clone(), director.recording.clone(), ticks, progress.clone()));
    commands.insert_resource(ClipInProgress { from, job, progress });
    next.set(Screen::Clip);
}

fn clip(
    mut ui: Ui,
    mut clip: If<ResMut<ClipInProgress>>,
    (director, saves): (Res<Director>, Res<Saves>),
    mut next: ResMut<NextState<Screen>>,
) {
    let [done, total] = clip.progress.get();
    progress(&mut ui, "drawing-clip", done, total);
    if let Some(gif) = clip.job.hurry().pop() {
        saves.export_clip(&director.recording.header, clip.from, gif);
    }
    if back(&mut ui) || clip.job.is_done() {
        next.set(Screen::Viewer);
    }
}
