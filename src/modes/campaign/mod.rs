//! Stages, alone, in a row or cut up for Endless, and the Break and the chain that they are played with.

mod boss;
mod chain;
mod endless;
mod interlude;
mod progress;
mod the_break;
mod timeline;

use bevy::prelude::*;

use crate::engine::clock::{Begin, Collision, GameRules, Movement, Step};
use crate::engine::run::Run;
use crate::engine::saved_state::SavedState;
use crate::engine::setup::Setup;

pub(crate) use chain::StageStats;
pub(crate) use endless::daily_seed;
pub(crate) use progress::{InterludePage, Progress, Tally};

pub(super) fn plugin(app: &mut App) {
    let staged = |setup: Res<Setup>| !setup.stages.is_empty();
    let running = |run: Res<Run>| !run.is_over();
    app.save_resource::<Progress>()
        .save_resource::<StageStats>()
        .add_systems(Begin, interlude::open_run.run_if(staged));
    let stages =
        (boss::manoeuvre, interlude::fade_scenery, (interlude::pass, timeline::advance).chain().run_if(running));
    let enter = (the_break::heed_controls, stages.chain().run_if(staged)).chain();
    app.add_systems(Movement, enter.after(super::classic::let_enemies_in).in_set(Step::Enter));
    let judge = (the_break::parry, the_break::graze, the_break::spread_rings, boss::end_phases.run_if(staged));
    app.add_systems(Collision, judge.chain().in_set(Step::BeforeDeaths));
    let late = (the_break::reward_close_kills, chain::keep_chain).chain();
    app.add_systems(Collision, late.after(Step::Deaths).before(GameRules));
}
