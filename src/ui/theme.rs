//! The colours and text styles that every screen shares.

use cloudbreak_content::Rgba;

use crate::display::{Face, Style};

pub(crate) const NAVY: Rgba = Rgba::hex(0x0b16_30ff);

pub(crate) const GOLD: Rgba = Rgba::hex(0xffd1_66ff);

pub(crate) const PALE_BLUE: Rgba = Rgba::hex(0xb4c8_e8ff);

pub(crate) const RED: Rgba = Rgba::hex(0xff5a_5aff);

pub(crate) const HEADING: Style = Style::new(40.0, Face::Display, Rgba::WHITE).shadowed();

pub(crate) const LABEL: Style = Style::new(19.0, Face::Bold, Rgba::WHITE);

pub(crate) const BODY: Style = Style::new(15.0, Face::Regular, PALE_BLUE);

pub(crate) const SMALL: Style = Style::new(12.0, Face::Regular, PALE_BLUE);
