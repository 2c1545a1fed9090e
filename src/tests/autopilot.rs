use super::rig::{BUILT_IN, Game};
use crate::autopilot::Autopilot;
use crate::engine::objects::ControlFeed;
use crate::engine::run::Outcome;
use crate::engine::setup::RunOptions;
use crate::engine::tick::step;

#[test]
fn it_plays_every_mode_for_a_minute_at_a_persons_pace() {
    for (_, mode, _) in BUILT_IN.modes.iter() {
        let (mut game, mut pilot) = (Game::engine(&BUILT_IN, &RunOptions::new(mode, 5)), Autopilot::default());
        let mut idle = Game::engine(&BUILT_IN, &RunOptions::new(mode, 5));
        idle.ticks(3600);
        let flown: Vec<_> = (0..3600)
            .map(|_| {
                let seats = pilot.controls(game.world_mut());
                game.change::<ControlFeed>().given = Some(seats);
                step(game.world_mut());
                seats[0]
            })
            .collect();
        assert!(game.run().outcome() == Outcome::Running && game.run().score > idle.run().score, "{mode}");
        assert!(flown.iter().all(|controls| controls.goal.is_none()), "it flies at the stick's speed");
        assert!(
            flown
                .windows(61)
                .all(|second| second.windows(2).filter(|pair| pair[0].stick != pair[1].stick).count() <= 10)
        );
    }
}
