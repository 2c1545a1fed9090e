//! The panels' colours and fonts.

use std::sync::Arc;

use bevy_egui::egui::{Color32, Context, FontData, FontDefinitions, FontFamily, Theme, vec2};
use cloudbreak_content::{CjkFont, LATIN_FONTS};

pub(super) const PANEL: Color32 = Color32::from_rgb(0x14, 0x1b, 0x2e);
pub(super) const WELL: Color32 = Color32::from_rgb(0x0b, 0x10, 0x1e);
pub(super) const BUTTON: Color32 = Color32::from_rgb(0x28, 0x35, 0x55);
pub(super) const TEXT: Color32 = Color32::from_rgb(0xdc, 0xe4, 0xf4);
pub(super) const DIM: Color32 = Color32::from_rgb(0x86, 0x94, 0xb4);
/// Whatever is selected.
pub(super) const GOLD: Color32 = Color32::from_rgb(0xff, 0xcf, 0x72);
/// Handles, paths and trails.
pub(super) const CYAN: Color32 = Color32::from_rgb(0x40, 0xf0, 0xff);
pub(super) const RED: Color32 = Color32::from_rgb(0xff, 0x6a, 0x6a);
pub(super) const GREEN: Color32 = Color32::from_rgb(0x6c, 0xe8, 0xa0);

pub(super) fn apply(context: &Context) {
    let mut fonts = FontDefinitions::default();
    let others = CjkFont::ALL.into_iter().filter_map(|font| Some((font.region(), font.bytes()?[0])));
    for (name, bytes) in [("latin", LATIN_FONTS[0])].into_iter().chain(others) {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.values_mut().for_each(|family| family.push(name.into()));
    }
    fonts.families.entry(FontFamily::Proportional).or_default().insert(0, "latin".into());
    context.set_fonts(fonts);
    context.set_theme(Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A press and its release come in two frames, which may be slow.
        options.input_options.max_click_duration = 3.0;
    });
    context.all_styles_mut(|style| {
        (style.spacing.item_spacing, style.spacing.button_padding) = (vec2(5.0, 3.0), vec2(6.0, 1.0));
        (style.interaction.selectable_labels, style.animation_time) = (false, 0.0);
        style.spacing.scroll.floating = false;
        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, WELL);
        (visuals.selection.bg_fill, visuals.selection.stroke.color) = (Color32::from_rgb(0x5c, 0x48, 0x1e), GOLD);
        (visuals.weak_text_color, visuals.widgets.noninteractive.bg_stroke.color) = (Some(DIM), BUTTON);
        let widgets = &mut visuals.widgets;
        (widgets.noninteractive.fg_stroke.color, widgets.inactive.fg_stroke.color) = (TEXT, TEXT);
        let lit = Color32::from_rgb(0x3c, 0x4e, 0x7a);
        for (widget, fill) in [
            (&mut widgets.inactive, BUTTON),
            (&mut widgets.hovered, lit),
            (&mut widgets.active, lit),
            (&mut widgets.open, lit),
        ] {
            (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        }
    });
}
