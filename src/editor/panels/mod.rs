//! The editor's panels, in egui, round the field.

mod clipboard;
mod controls;
mod dialogs;
mod faults;
mod field;
mod files;
mod forms;
mod input_order;
mod inspector;
mod keys;
mod outline;
mod picker;
mod theme;
mod thumbnails;
mod timeline;
mod toolbar;
mod widgets;

use bevy::camera::CameraOutputMode;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::render_resource::BlendState;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{self, CentralPanel, LayerId, Panel, Ui, UiBuilder};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext,
};

use super::state::Editor;

/// In logical pixels. In less, the panels would overlap.
const SMALLEST_WINDOW: (f32, f32) = (1000.0, 600.0);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    let input = (input_order::correct_modifiers, input_order::pace_buttons, clipboard::use_clipboard).chain();
    app.add_systems(PreUpdate, input.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.add_systems(Startup, open).add_systems(EguiPrimaryContextPass, show);
}

/// The panels have a camera of their own, since egui blends in linear light and the game doesn't.
fn open(mut commands: Commands, editor: Res<Editor>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.title =
        format!("{} - Cloudbreak editor", editor.project.library.root.file_name().unwrap_or_default().display());
    (window.resize_constraints.min_width, window.resize_constraints.min_height) = SMALLEST_WINDOW;
    let output_mode = CameraOutputMode::Write {
        blend_state: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        clear_color: ClearColorConfig::None,
    };
    let camera = Camera { order: 1, output_mode, clear_color: ClearColorConfig::Custom(Color::NONE), ..default() };
    let mut context = EguiContext::default();
    theme::apply(context.get_mut());
    commands.spawn((
        Camera2d,
        camera,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
        context,
        PrimaryEguiContext,
    ));
}

fn show(world: &mut World) {
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    let Ok(context) = contexts.single_mut(world).map(|mut context| context.get_mut().clone()) else { return };
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    let ui = &mut Ui::new(context.clone(), "editor".into(), builder);
    world.resource_scope(|world, editor: Mut<Editor>| {
        let editor = editor.into_inner();
        let (is_pressed, is_held, has_focus, has_input) = ui.input(|input| {
            (input.pointer.any_pressed(), input.pointer.any_down(), input.focused, !input.events.is_empty())
        });
        if is_pressed {
            editor.project.end_step();
        }
        let revision = editor.project.revision;
        keys::read(ui, editor, world);
        if editor.flight.is_flown_by_author() {
            ui.disable();
            ui.set_opacity(1.0);
        }
        lay_out(ui, editor, world);
        dialogs::show(&context, editor, world);
        editor.is_held = is_held;
        if editor.project.revision != revision {
            editor.idle_seconds = 0.0;
        }
        editor.input_seconds = if has_input { 0.0 } else { editor.input_seconds + ui.input(|input| input.unstable_dt) };
        let is_typing = has_focus && context.text_edit_focused();
        if !is_held && !is_typing {
            editor.project.end_step();
        }
    });
}

fn lay_out(ui: &mut Ui, editor: &mut Editor, world: &mut World) {
    let width = ui.available_width();
    Panel::top("toolbar").show(ui, |ui| toolbar::show(ui, editor, world));
    Panel::right("inspector").default_size(370.0).size_range(200.0..=(width / 2.0).max(200.0)).show(ui, |ui| {
        Panel::bottom("faults")
            .frame(egui::Frame::NONE)
            .exact_size(faults::HEIGHT)
            .show(ui, |ui| faults::show(ui, editor));
        inspector::show(ui, editor);
    });
    Panel::bottom("timeline").exact_size(timeline::HEIGHT).show(ui, |ui| timeline::show(ui, editor, world));
    Panel::left("files").default_size(260.0).size_range(120.0..=(width / 3.0).max(120.0)).show(ui, |ui| {
        let height = ui.available_height();
        Panel::top("mod")
            .frame(egui::Frame::NONE)
            .resizable(true)
            .default_size(0.36 * height)
            .size_range(60.0..=(0.8 * height).max(60.0))
            .show(ui, |ui| files::show(ui, editor));
        outline::show(ui, editor);
    });
    CentralPanel::no_frame().show(ui, |ui| field::show(ui, editor, world));
}
