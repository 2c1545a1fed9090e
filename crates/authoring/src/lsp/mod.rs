//! The language server, for RON, BulletML and Fluent in a mod.

mod checker;
mod completion;
mod diagnostics;
mod hover;
mod navigation;
mod positions;
mod server;
mod uri;
mod workspace;

pub use lsp_server::{Connection, Message, Notification, Request};
pub use server::{serve, serve_on_standard_streams};
pub use uri::uri_of;
pub use workspace::Host;
