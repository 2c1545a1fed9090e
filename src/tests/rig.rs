//! Builds a headless game, and works its devices.

use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseButtonInput, MouseMotion};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent, WindowFocused};
use cloudbreak_content::{Content, Id};
use cloudbreak_patterns::FiredShot;
use tempfile::TempDir;

use crate::autopilot::{Autopilot, Pilot};
use crate::director::fast_forward;
use crate::display::CpuRenderer;
use crate::engine::clock::Clock;
use crate::engine::objects::{
    ControlFeed, Controls, Life, NewPlane, Place, Plane, Player, Queue, Serial, Shot, Side, spawn_plane,
};
use crate::engine::run::Run;
use crate::engine::setup::{RunOptions, Setup};
use crate::engine::start::start_run;
use crate::engine::tick::{is_simulating, step};
use crate::engine::view::View;
use crate::save::Saves;
use crate::screens::Screen;
use crate::{app, modes};

pub const FRAME: Duration = Duration::from_nanos(16_666_667);
pub static BUILT_IN: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(Content::built_in()));

pub fn write_files(folder: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), text).unwrap();
    }
}

pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    write_files(folder.path(), files);
    folder
}

pub fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap() {
        let name = entry.unwrap().file_name();
        if from.join(&name).is_dir() {
            copy_folder(&from.join(&name), &to.join(&name));
        } else {
            std::fs::write(to.join(&name), std::fs::read(from.join(&name)).unwrap()).unwrap();
        }
    }
}

/// The built-in content under a mod of these files.
pub fn modded(files: &[(&str, &str)]) -> Arc<Content> {
    crate::Content::load([folder(files).path()]).unwrap_or_else(|faults| panic!("{}", faults[0])).0
}

pub fn stage(id: &str) -> RunOptions {
    RunOptions { stage: Some(id.into()), ..RunOptions::new("campaign", 1) }
}

#[derive(Deref, DerefMut)]
pub struct Game {
    #[deref]
    pub app: App,
    /// Otherwise a frame lasts until Continue has reached its tick.
    pub shows_resuming: bool,
    window: Entity,
    renderer: CpuRenderer,
}

impl Game {
    fn around(mut app: App) -> Self {
        let mut time = Time::<Real>::default();
        time.update_with_duration(Duration::ZERO);
        let window = app
            .insert_resource(time)
            .world_mut()
            .spawn((Window { resolution: (480, 720).into(), ..default() }, PrimaryWindow))
            .id();
        Self { app, shows_resuming: false, window, renderer: default() }
    }

    /// The engine alone, in a run.
    pub fn engine(content: &Arc<Content>, options: &RunOptions) -> Self {
        let mut app = App::new();
        modes::add_simulation(&mut app, content.clone());
        start_run(app.world_mut(), options).unwrap();
        let mut game = Self::around(app);
        game.frame(Duration::ZERO);
        game
    }

    /// The whole game, on its title screen.
    pub fn whole(content: &Arc<Content>, data: Option<&Path>) -> Self {
        let mut app = App::new();
        let mut saves = Saves::open(data.map(Into::into));
        saves.settings.language = "en".into();
        app::add_game(&mut app, content.clone(), saves);
        app::run_on_one_thread(&mut app);
        app::show_title(app.world_mut());
        let mut game = Self::around(app);
        game.frames(2);
        game
    }

    pub fn playing(content: &Arc<Content>, data: Option<&Path>, options: &RunOptions) -> Self {
        let mut game = Self::whole(content, data);
        app::play(game.world_mut(), options).unwrap();
        game.frame(Duration::ZERO);
        game
    }

    pub fn get<T: Resource>(&self) -> &T {
        self.world().resource()
    }

    pub fn change<T: Resource<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> Mut<'_, T> {
        self.world_mut().resource_mut()
    }

    pub fn frame(&mut self, passed: Duration) {
        self.change::<Time<Real>>().update_with_duration(passed);
        self.update();
        // How many frames Continue takes depends on the machine.
        while !self.shows_resuming
            && self.world().get_resource::<State<Screen>>().is_some_and(|it| *it == Screen::Resuming)
        {
            self.update();
        }
    }

    pub fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.frame(FRAME));
    }

    pub fn until(&mut self, done: impl Fn(&mut Self) -> bool) {
        for _ in 0..40_000 {
            if done(self) {
                return;
            }
            self.frames(1);
        }
        panic!("it never happened");
    }

    pub fn until_screen(&mut self, screen: Screen) {
        self.until(|game| game.screen() == screen);
    }

    /// Ticks with no frame, and these buttons.
    pub fn ticks_with(&mut self, count: u32, buttons: u8) {
        for _ in 0..count {
            self.change::<ControlFeed>().given = Some([Controls { buttons, ..default() }; 2]);
            step(self.world_mut());
        }
    }

    pub fn ticks(&mut self, count: u32) {
        self.ticks_with(count, 0);
    }

    pub fn tick(&self) -> u32 {
        self.get::<Clock>().tick()
    }

    pub fn run(&self) -> &Run {
        self.get()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub fn checksum(&mut self) -> u64 {
        crate::checksum(self.world_mut())
    }

    pub fn seat(&mut self, seat: usize) -> Entity {
        let mut players = self.world_mut().query::<(Entity, &Player, &Life)>();
        players
            .iter(self.world())
            .filter(|(_, player, _)| player.seat == seat)
            .min_by_key(|(.., life)| life.is_dead())
            .unwrap()
            .0
    }

    pub fn part<T: Component<Mutability = bevy::ecs::component::Mutable>>(&mut self, entity: Entity) -> Mut<'_, T> {
        self.world_mut().get_mut(entity).unwrap()
    }

    pub fn own<T: Component<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> Mut<'_, T> {
        let player = self.seat(0);
        self.part(player)
    }

    pub fn at(&mut self) -> Vec2 {
        self.own::<Place>().at
    }

    pub fn living<T: Component + Clone>(&mut self) -> Vec<(T, Vec2)> {
        let mut all = self.world_mut().query::<(&Serial, &T, &Place, &Life)>();
        let mut living: Vec<_> = all.iter(self.world()).filter(|(.., life)| !life.is_dead()).collect();
        living.sort_by_key(|(serial, ..)| **serial);
        living.into_iter().map(|(_, what, place, _)| (what.clone(), place.at)).collect()
    }

    pub fn enemies(&mut self) -> Vec<(Plane, Vec2)> {
        self.living::<Plane>().into_iter().filter(|(plane, _)| plane.side == Side::Enemy).collect()
    }

    pub fn enemy_shots(&mut self) -> usize {
        self.living::<Shot>().iter().filter(|(shot, _)| shot.side == Side::Enemy).count()
    }

    pub fn enemy(&mut self, kind: &str, at: Vec2, velocity: Vec2) -> Entity {
        let kind = self.get::<Setup>().content.planes.find(kind).unwrap();
        spawn_plane(self.world_mut(), &NewPlane { velocity: Some(velocity), ..NewPlane::new(kind, at) }).unwrap()
    }

    /// It appears at the end of the next step.
    pub fn shot(&mut self, kind: &str, side: Side, at: Vec2, velocity: Vec2) {
        let (kind, born): (Id<_>, _) = (self.get::<Setup>().content.shots.find(kind).unwrap(), self.tick() + 1);
        let fired_shot = FiredShot {
            shot: kind.0,
            at,
            direction: velocity.normalize_or(Vec2::Y),
            speed: velocity.length() / 60.0,
            ..FiredShot::BLANK
        };
        self.change::<Queue>().add_stray_shot(fired_shot, side, born);
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.world_mut().write_message(event.into());
    }

    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_scale_factor(scale_factor);
        window.resolution.set_physical_resolution(width, height);
        self.frame(Duration::ZERO);
    }

    fn logical(&self, at: Vec2) -> Vec2 {
        self.get::<View>().to_pixels(at) / self.world().get::<Window>(self.window).unwrap().scale_factor()
    }

    pub fn cursor_to(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    /// Raw motion, in counts, y down.
    pub fn mouse_by(&mut self, x: f32, y: f32) {
        self.send(MouseMotion { delta: Vec2::new(x, y) });
    }

    pub fn mouse_to(&mut self, at: Vec2) {
        self.cursor_to(self.logical(at));
    }

    pub fn mouse_button(&mut self, button: MouseButton, down: bool) {
        self.send(MouseButtonInput { button, state: state(down), window: self.window });
    }

    pub fn mouse(&mut self, down: bool) {
        self.mouse_button(MouseButton::Left, down);
    }

    pub fn click(&mut self, at: Vec2) {
        self.mouse_to(at);
        self.mouse(true);
        self.mouse(false);
        self.frames(2);
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, at: Vec2) {
        self.send(TouchInput { phase, position: self.logical(at), window: self.window, force: None, id });
    }

    pub fn tap(&mut self, at: Vec2) {
        self.touch(1, TouchPhase::Started, at);
        self.touch(1, TouchPhase::Ended, at);
        self.frames(2);
    }

    pub fn key(&mut self, key_code: KeyCode, down: bool) {
        self.key_with_text(key_code, down, None);
    }

    pub fn key_with_text(&mut self, key_code: KeyCode, down: bool, text: Option<&str>) {
        let (logical_key, text) = (Key::Dead(None), text.map(Into::into));
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state: state(down),
            text,
            repeat: false,
            window: self.window,
        });
    }

    pub fn repeat(&mut self, key_code: KeyCode) {
        let (logical_key, state) = (Key::Dead(None), state(true));
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: true, window: self.window });
        self.frames(1);
    }

    /// Android's Back has no key code.
    pub fn back(&mut self) {
        for down in [true, false] {
            let key_code = KeyCode::Unidentified(bevy::input::keyboard::NativeKeyCode::Android(4));
            self.send(KeyboardInput {
                key_code,
                logical_key: Key::BrowserBack,
                state: state(down),
                text: None,
                repeat: false,
                window: self.window,
            });
        }
        self.frames(2);
    }

    pub fn press(&mut self, keys: &[KeyCode]) {
        for key in keys {
            self.key(*key, true);
            self.key(*key, false);
            self.frames(2);
        }
    }

    pub fn lose_focus(&mut self) {
        for focused in [true, false] {
            self.send(WindowFocused { window: self.window, focused });
        }
    }

    pub fn gain_focus(&mut self) {
        self.send(WindowFocused { window: self.window, focused: true });
    }

    pub fn plug_in(&mut self) -> Entity {
        let gamepad = self.world_mut().spawn(Gamepad::default()).id();
        self.frame(Duration::ZERO);
        gamepad
    }

    pub fn lean(&mut self, gamepad: Entity, stick: Vec2) {
        let mut gamepad = self.part::<Gamepad>(gamepad);
        gamepad.analog_mut().set(GamepadAxis::LeftStickX, stick.x);
        gamepad.analog_mut().set(GamepadAxis::LeftStickY, stick.y);
    }

    pub fn push(&mut self, gamepad: Entity, button: GamepadButton) {
        self.part::<Gamepad>(gamepad).digital_mut().press(button);
        self.frames(1);
        self.part::<Gamepad>(gamepad).digital_mut().reset_all();
        self.frames(1);
    }

    pub fn picture(&mut self) -> tiny_skia::Pixmap {
        self.renderer.render(self.app.world_mut())
    }

    /// The colour on screen at a place on the field.
    pub fn colour(&mut self, at: Vec2) -> [u8; 3] {
        let pixel = self.get::<View>().to_pixels(at).as_uvec2();
        let colour = self.picture().pixel(pixel.x, pixel.y).unwrap();
        [colour.red(), colour.green(), colour.blue()]
    }
}

fn state(down: bool) -> ButtonState {
    if down { ButtonState::Pressed } else { ButtonState::Released }
}

pub fn flat(colour: &str, width: u32, height: u32) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><rect width="{width}" height="{height}" fill="{colour}"/></svg>"#
    )
}

/// Classic's own rules with no enemies entering, an unarmed ship, and some plain things to place.
pub static LAB: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let classic = include_str!("../../assets/modes/classic.ron").replace("0.07", "0").replace("0.01", "0");
    modded(&[
        ("modes/classic.ron", &classic.replace("skylark-classic", "unarmed")),
        ("planes/unarmed.ron", r#"(art: "green", size: (56, 52), hp: 6, speed: 360)"#),
        ("planes/plain.ron", r#"(art: "red", size: (48, 40), score: 10)"#),
        ("planes/tough.ron", r#"(art: "red", size: (48, 40), hp: 3)"#),
        ("planes/sliver.ron", r#"(art: "red", size: (48, 1))"#),
        ("planes/armed.ron", r#"(art: "red", size: (48, 40), gun: "plain")"#),
        ("guns/plain.ron", r#"(shot: "plain")"#),
        ("shots/plain.ron", r#"(art: "blue")"#),
        ("shots/long.ron", r#"(art: "blue", lead: 20, attack: 2)"#),
        ("shots/piercing.ron", r#"(art: "blue", hp: 2)"#),
        ("art/red.svg", &flat("#f00", 48, 40)),
        ("art/green.svg", &flat("#0f0", 56, 52)),
        ("art/blue.svg", &flat("#00f", 120, 120)),
    ])
});

pub fn lab() -> Game {
    Game::engine(&LAB, &RunOptions::new("classic", 0))
}

/// The stage `lab` with this timeline, flown by an unarmed ship, or by the plane `own-ship` if `files` have one.
/// `post` is a plane that stands still, and `dot` a gun that fires one slow shot.
pub fn staged(timeline: &str, files: &[(&str, &str)], difficulty: &str) -> Game {
    let stage_file = format!("(timeline: [{timeline}])");
    let own = [
        ("stages/lab.ron", &*stage_file),
        ("planes/own-ship.ron", r#"(art: "skylark", size: (56, 52), hitbox: (4, 4), hp: 99, speed: 300)"#),
        ("planes/post.ron", r#"(art: "kite", size: (40, 40), hp: 10, speed: 0)"#),
        ("shots/dot.ron", r#"(art: "needle", speed: 6)"#),
        ("guns/dot.ron", r#"(shot: "dot", reload: 60, delay: 0)"#),
    ];
    let options = RunOptions { ship: Some("own-ship".into()), difficulty: Some(difficulty.into()), ..stage("lab") };
    Game::engine(&modded(&[&own[..], files].concat()), &options)
}

impl Game {
    /// Sets the hit points of every enemy of a kind.
    pub fn set_hp(&mut self, kind: &str, hp: u32) {
        let mut planes = self.world_mut().query::<&mut Plane>();
        planes.iter_mut(self.world_mut()).filter(|plane| plane.kind() == kind).for_each(|mut plane| plane.hp = hp);
    }

    pub fn places_of(&mut self, kind: &str) -> Vec<Vec2> {
        self.living::<Plane>().into_iter().filter(|(plane, _)| plane.kind() == kind).map(|(_, at)| at).collect()
    }

    /// Whether a player's shot that stands at `at` for a moment hurts any enemy.
    pub fn is_hurt_at(&mut self, at: Vec2) -> bool {
        let total = |game: &mut Self| game.enemies().iter().map(|(plane, _)| plane.hp).sum::<u32>();
        let before = total(self);
        self.shot("dot", Side::Player, at, Vec2::ZERO);
        self.ticks(3);
        total(self) < before
    }
}

impl Game {
    /// Runs ticks with no frames, as the player's own, until the run ends.
    pub fn fly_as(&mut self, pilot: Pilot, ticks: u32) {
        let (mut autopilot, world) = (Autopilot::default(), self.app.world_mut());
        for _ in 0..ticks {
            if !is_simulating(world) {
                break;
            }
            let controls = autopilot.controls_of(pilot, world);
            world.resource_mut::<ControlFeed>().given = Some(controls);
            fast_forward(world, world.resource::<Clock>().tick() + 1);
        }
        self.frames(2);
    }

    pub fn fly_to_results(&mut self, pilot: Pilot) {
        self.fly_as(pilot, 40_000);
        self.until_screen(Screen::Results);
        // Until then, presses are taken as left over from play.
        self.frames(30);
    }

    /// With no time passing, for what a job brings.
    pub fn wait_for(&mut self, done: impl Fn(&mut Self) -> bool) {
        for _ in 0..10_000 {
            if done(self) {
                return;
            }
            self.frame(Duration::ZERO);
            std::thread::sleep(Duration::from_millis(2));
        }
        panic!("it never happened");
    }
}

/// The whole game with a data folder, in a mod's stage `lab`. Its enemy `post` stands still, and fires `pattern`.
pub fn at_a_post(pattern: &str, data: &Path) -> Game {
    let content = modded(&[
        ("stages/lab.ron", r#"(timeline: [Bookmark("post"), Wave(plane: "post", y: 200), Wait(12)])"#),
        ("planes/post.ron", r#"(art: "kite", size: (40, 40), hp: 100000, speed: 0, gun: "post")"#),
        ("guns/post.ron", r#"(shot: "needle", pattern: "post", delay: 3, reload: 600)"#),
        ("patterns/post.ron", pattern),
    ]);
    Game::playing(&content, Some(data), &stage("lab"))
}
