//! The nearest next goal, for the results, and what the next medals open.

use bevy::prelude::*;
use cloudbreak_content::{Content, GRADES, Values};

use super::labels;
use super::missions::grade_of;
use crate::engine::setup::Setup;
use crate::modes::campaign::Progress;
use crate::platform::time;
use crate::save::{Medal, Saves, stages_with_medals, streak};
use crate::ui::Ui;

/// Each mission and reward, with the medals that open it and the id of the text that says what it is.
fn rewards(content: &Content) -> impl Iterator<Item = (u32, &'static str)> {
    let missions = content.missions.items.iter().map(|mission| (mission.medals, "opens-missions"));
    let others = content.rewards.items.iter();
    missions.chain(
        others.map(|reward| (reward.medals, if reward.livery.is_some() { "opens-livery" } else { "opens-music" })),
    )
}

/// What opens at a count of medals in this range, in words.
fn opened_by(ui: &Ui, counts: std::ops::RangeInclusive<u32>) -> String {
    let mut kinds: Vec<_> =
        rewards(&ui.loaded_content).filter(|(needed, _)| counts.contains(needed)).map(|(_, id)| id).collect();
    kinds.sort_unstable();
    kinds.dedup();
    kinds.into_iter().map(|id| ui.translate(id)).collect::<Vec<_>>().join(&ui.translate("list-gap"))
}

pub(super) fn next_to_open(ui: &Ui, medals: u32) -> Option<String> {
    let next = rewards(&ui.loaded_content).map(|(needed, _)| needed).filter(|needed| *needed > medals).min()?;
    Some(ui.translate_with("goal-opens", &[("count", &(next - medals)), ("what", &opened_by(ui, next..=next))]))
}

/// The medals that a run has won, and what they have opened.
pub(super) fn news(ui: &Ui, before: u32, medals: u32) -> Option<String> {
    let count = medals.checked_sub(before).filter(|count| *count > 0)?;
    let what = opened_by(ui, before + 1..=medals);
    Some(ui.translate_with(
        if what.is_empty() { "medals-won" } else { "medals-won-and-opened" },
        &[("count", &count), ("what", &what)],
    ))
}

/// The first that is open and has no grade, or else the first that has one left to win.
pub(super) fn next_mission<'a>(content: &'a Content, saves: &Saves, but: &str) -> Option<&'a str> {
    let medals = saves.medal_count(content);
    let open = content.listed_missions().into_iter().filter(|id| content.missions[*id].medals <= medals);
    let left = open.map(|id| &**content.missions.name(id)).filter(|id| *id != but && grade_of(saves, id) < GRADES);
    left.min_by_key(|id| grade_of(saves, id) > 0)
}

/// What the mission's next star asks for, if one is left to win.
pub(super) fn next_star(ui: &Ui, saves: &Saves, setup: &Setup) -> Option<String> {
    let grade = setup.mission()?.grades.get(grade_of(saves, setup.options.mission.as_ref()?))?;
    Some(ui.translate_with("goal-grade", &[("needs", &labels::grade(ui, grade))]))
}

/// For a mission that has all its stars.
fn mission_goal(ui: &Ui, saves: &Saves, setup: &Setup) -> Option<String> {
    let (id, content) = (setup.options.mission.as_ref()?, &ui.loaded_content);
    let next = next_mission(content, saves, id).map(|next| ui.title_of("mission", next));
    next.map(|title| ui.translate_with("goal-mission", &[("mission", &title)]))
        .or(next_to_open(ui, saves.medal_count(content)))
}

fn attack_goal(ui: &Ui, saves: &Saves, setup: &Setup, progress: &Progress) -> Option<String> {
    let name = &progress.attacks.last().filter(|_| setup.is_one_phase())?.name;
    let record = saves.logbook.attacks.get(&**name).and_then(|levels| levels.get(setup.options.difficulty.as_ref()?));
    Some(match record.filter(|record| !record.clean_wins.is_empty()) {
        Some(record) => ui.translate_with("goal-attack-best", &[("score", &record.best)]),
        None => ui.translate("goal-attack"),
    })
}

fn daily_goal(ui: &Ui, saves: &Saves, setup: &Setup) -> Option<String> {
    let days = Some(&saves.logbook.days).filter(|_| setup.mode().daily)?;
    let id = if days.contains_key(&time::utc_date()) { "goal-tomorrow" } else { "goal-today" };
    Some(ui.translate_with(id, &[("count", &(streak(days, time::today()) + 1).to_string())]))
}

/// Of the stages that the run came to, the medal that the player's best flights are nearest.
fn medal_goal(ui: &Ui, saves: &Saves, setup: &Setup, progress: &Progress) -> Option<String> {
    let (level, mut goals) = (setup.options.difficulty.as_ref().filter(|_| setup.is_campaign())?, Vec::new());
    let with_medals = stages_with_medals(&setup.content);
    for id in setup.stages.iter().take(progress.stage + 1).rev().filter(|id| with_medals.contains(id)) {
        let (name, stage) = (setup.content.stages.name(*id), &setup.content.stages[*id]);
        let standing = saves.standing(&ui.loaded_content, name, level);
        // Each with what is left to do, and about how hard one unit of that is.
        let left = [
            (Medal::Cleared, Some(1), 15),
            (Medal::Secret, stage.secret.as_ref().map(|_| 1), 25),
            (Medal::Attacks, standing.best.attacks_lost, 10),
            (Medal::Untouched, standing.best.hits, 10),
            (Medal::AllDown, standing.best.missed, 2),
        ];
        let left = left.into_iter().filter(|(medal, ..)| !standing.has(*medal));
        goals.extend(left.filter_map(|(medal, left, weight)| Some((left?.saturating_mul(weight), medal, left?, name))));
    }
    let (_, medal, left, stage) = goals.into_iter().min_by_key(|(distance, ..)| *distance)?;
    let values: &Values = &[("stage", &ui.title_of("stage", stage)), ("count", &left)];
    Some(ui.translate_with(&format!("goal-{}", medal.id()), values))
}

/// A course's next medal, the best score, or else the next round number, whichever is nearest.
fn score_goal(ui: &Ui, setup: &Setup, score: u64, best: Option<u64>) -> String {
    let medals = setup.mode().course.iter().flat_map(|course| &course.medals);
    let medals = medals.map(|medal| (u64::from(medal.score), "goal-course-medal"));
    let known =
        medals.chain(best.map(|best| (best.saturating_add(1), "goal-best"))).filter(|(goal, _)| *goal > score).min();
    let unit = 10u64.pow(score.max(10).ilog10());
    let (goal, id) = known.unwrap_or(((score / unit + 1) * unit, "goal-score"));
    ui.translate_with(id, &[("score", &goal), ("count", &(goal - score))])
}

pub(super) fn nearest(
    ui: &Ui,
    saves: &Saves,
    (setup, progress): (&Setup, &Progress),
    score: u64,
    best: Option<u64>,
) -> String {
    next_star(ui, saves, setup)
        .or_else(|| mission_goal(ui, saves, setup))
        .or_else(|| attack_goal(ui, saves, setup, progress))
        .or_else(|| daily_goal(ui, saves, setup))
        .or_else(|| medal_goal(ui, saves, setup, progress))
        .unwrap_or_else(|| score_goal(ui, setup, score, best))
}
