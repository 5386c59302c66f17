//! The two back ends: real windows on a [`Desktop`], and a [`Player`] that follows a script.

mod desktop;
mod keyboard;
mod pane;
mod patience;
mod player;
mod polled;
mod script;

#[allow(unsafe_code)]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11.rs")]
mod native;

pub use desktop::{Desktop, FRAME};
#[cfg(windows)]
pub use native::at_exit;
pub use pane::{Change, Opening};
pub use player::{Cue, Player, Wait};
pub use script::Script;
