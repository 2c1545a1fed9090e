//! Opens a graphics device, on the first back end that works.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::{RenderResources, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{
    Adapter, Backend, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, InstanceFlags, Limits,
    MemoryHints, PowerPreference, RequestAdapterOptions,
};
use winit::event_loop::OwnedDisplayHandle;

use super::first_frames;
use crate::platform::{BACKENDS, DRIVER_ADVICE};
use crate::save::Saves;

/// Takes the place of Bevy's `RenderPlugin`. That can't fall back, and doesn't give OpenGL the display.
pub(crate) struct GraphicsPlugin {
    /// In the order in which they are tried.
    pub backends: Vec<Backend>,
}

/// The back ends that are left.
#[derive(Resource)]
pub(crate) struct Graphics {
    /// The first is the one in use.
    pub backends: Vec<Backend>,
    /// Why each of the others was dropped.
    pub failures: Vec<String>,
    /// Whether the device that was last opened is the processor itself.
    pub is_software: bool,
    display: Option<OwnedDisplayHandle>,
}

/// The platform's back ends, or those of them that `WGPU_BACKEND` names.
pub(crate) fn allowed_backends() -> Vec<Backend> {
    let named = Backends::from_env().unwrap_or(Backends::all());
    BACKENDS.iter().copied().filter(|backend| named.contains((*backend).into())).collect()
}

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let display = app.world().get_resource::<DisplayHandleWrapper>().map(|display| display.0.clone());
        let mut graphics =
            Graphics { backends: self.backends.clone(), failures: Vec::new(), is_software: false, display };
        let render_creation =
            graphics.open().map_or_else(|| WgpuSettings { backends: None, ..default() }.into(), Into::into);
        app.insert_resource(graphics).add_systems(Last, before_drawing);
        app.add_plugins(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() });
    }
}

impl Graphics {
    /// Opens a device, and drops each back end that can't give one.
    pub(super) fn open(&mut self) -> Option<RenderResources> {
        while let Some(&backend) = self.backends.first() {
            let opened = self.find_adapter(backend).map(|found| self.prefer_hardware(found)).and_then(open_device);
            first_frames::set_active_backend(None);
            match opened {
                Ok(opened) => {
                    self.is_software = opened.2.device_type == DeviceType::Cpu;
                    return Some(opened);
                }
                Err(cause) => self.drop_backend(&cause),
            }
        }
        None
    }

    pub(super) fn drop_backend(&mut self, cause: &str) {
        let backend = self.backends.remove(0);
        self.failures.push(format!("{backend:?}: {cause}"));
    }

    /// Each back end has an instance of its own: on Android, EGL can't take a window that Vulkan has a surface on.
    fn find_adapter(&self, backend: Backend) -> Result<(Instance, Adapter), String> {
        first_frames::set_active_backend(Some(backend));
        let instance = Instance::new(InstanceDescriptor {
            backends: backend.into(),
            // The default flags have wgpu make compute pipelines of its own, to check indirect draws.
            flags: InstanceFlags::empty().with_env(),
            display: self.display.clone().map(|display| Box::new(display) as _),
            ..InstanceDescriptor::new_without_display_handle_from_env()
        });
        let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
        let adapter = block_on(instance.request_adapter(&RequestAdapterOptions { power_preference, ..default() }));
        Ok((instance, adapter.map_err(|_| "no driver was found")?))
    }

    /// Mesa brings a software Vulkan driver, which must not hide a GPU that has only OpenGL.
    fn prefer_hardware(&mut self, found: (Instance, Adapter)) -> (Instance, Adapter) {
        let is_hardware = |(_, adapter): &(Instance, Adapter)| adapter.get_info().device_type != DeviceType::Cpu;
        if is_hardware(&found) {
            return found;
        }
        for index in 1..self.backends.len() {
            if let Some(better) = self.find_adapter(self.backends[index]).ok().filter(is_hardware) {
                self.backends[..=index].rotate_right(1);
                return better;
            }
        }
        first_frames::set_active_backend(Some(self.backends[0]));
        found
    }
}

/// It asks for no more than WebGL 2 has, but for larger textures. So no compute pipeline can be made, and Bevy
/// leaves out those that it would make unasked, which abort some phones' drivers.
fn open_device((instance, adapter): (Instance, Adapter)) -> Result<RenderResources, String> {
    let required_limits =
        Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()).using_alignment(adapter.limits());
    let wanted = DeviceDescriptor { required_limits, memory_hints: MemoryHints::MemoryUsage, ..default() };
    let info = adapter.get_info();
    let (device, queue) =
        block_on(adapter.request_device(&wanted)).map_err(|error| format!("{} can't be opened: {error}", info.name))?;
    info!("drawing with {:?} on {}", info.backend, info.name);
    Ok(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(info)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

fn before_drawing(graphics: Res<Graphics>) {
    first_frames::set_active_backend(graphics.backends.first().copied());
}

/// An error if [`GraphicsPlugin`] found no device.
pub(crate) fn check_graphics(world: &World) -> Result<(), String> {
    if world.resource::<Graphics>().backends.is_empty() { Err(no_graphics(world)) } else { Ok(()) }
}

/// Logs that no back end is left, and says why and what to do.
pub(super) fn no_graphics(world: &World) -> String {
    let failures: String = world.resource::<Graphics>().failures.iter().map(|cause| format!("\n  {cause}")).collect();
    let text = format!("no graphics driver works. {DRIVER_ADVICE}{failures}");
    match world.get_resource::<Saves>().filter(|saves| saves.store().is_some()) {
        Some(saves) => format!("{text}\nThis is logged in {}", saves.log_fault(&text).display()),
        None => text,
    }
}
