//! Tells the player, one at a time, of files that could not be read or written.

use bevy::prelude::*;
use cloudbreak_content::{Cause, Rgba};

use crate::display::Style;
use crate::engine::space::Bounds;
use crate::save::{Notice, Saves};
use crate::ui::{GOLD, LABEL, SMALL, Ui};

/// How long each notice is shown.
const NOTICE_SECONDS: f32 = 7.0;
const MAX_LINES: usize = 6;
const BACKGROUND: Rgba = Rgba::hex(0x3a2a_10f0);

/// Shows why something that the player asked for didn't happen.
pub(super) fn report(In(result): In<Result<(), Cause>>, mut saves: ResMut<Saves>) {
    if let Err(cause) = result {
        saves.notices.push(Notice { text: "notice-failed", path: default(), cause });
    }
}

pub(crate) fn title(ui: &Ui, notice: &Notice) -> String {
    ui.translate_with(notice.text, &[("file", &notice.path.file_name().unwrap_or_default().to_string_lossy())])
}

pub(super) fn paint(
    mut ui: Ui,
    time: Res<Time<Real>>,
    mut saves: ResMut<Saves>,
    mut shown: Local<(Option<Notice>, f32)>,
) {
    ui.set_offset_and_opacity(Vec2::ZERO, 1.0);
    ui.set_transform(Vec2::ZERO, Vec2::ONE);
    let Some(notice) = saves.notices.first() else { return };
    let field = ui.view.field;
    let (title, max_width) = (title(&ui, notice), field.size().x - 48.0);
    let (detail, top) = (SMALL.coloured(Rgba::WHITE).max_width(max_width), field.max.y - 50.0);
    let cause = ui.tell(&notice.cause);
    let cause = ui.wrap(&cause, detail).into_iter().take(MAX_LINES).collect::<Vec<_>>();
    let heading = Style { size: 15.0, ..LABEL }.coloured(GOLD).max_width(max_width);
    let below_title = top - 6.0 - ui.wrap(&title, heading).len() as f32 * ui.line_height(heading);
    let bottom = below_title - 8.0 - cause.len() as f32 * ui.line_height(detail);
    ui.panel(Bounds::new(field.min.x + 12.0, bottom, field.max.x - 12.0, top), 10.0, BACKGROUND, BACKGROUND);
    ui.paragraph(&title, Vec2::Y * (top - 17.0), heading);
    ui.paragraph(&cause.join("\n"), Vec2::Y * (below_title - 10.0), detail);
    let (last, age) = &mut *shown;
    // One that takes another's place gets its whole time.
    if last.as_ref() != Some(notice) {
        (*last, *age) = (Some(notice.clone()), 0.0);
    }
    *age += time.delta_secs().min(0.1);
    if *age > NOTICE_SECONDS {
        *age = 0.0;
        saves.notices.remove(0);
    }
}
