//! Real windows, on minifb.
//!
//! minifb opens a window and shows its pixels. It keeps only the present state of the buttons, and
//! so loses a touchpad tap; each platform's folder therefore reads the input itself. Those folders
//! hold all the `unsafe` code, and their plain files are tested on every platform.

pub mod driver;
mod input;
mod os_window;
mod outbox;
mod platform;
mod pump;
mod scale;
#[cfg(any(windows, target_os = "macos", test))]
mod stroke;
#[cfg(test)]
mod tests;

#[allow(unsafe_code)]
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11/mod.rs")]
mod native;

/// What saves the pictures, for a platform that has to end the process. The runtime sets it.
#[cfg(unix)]
pub static SAVE_PICTURES: std::sync::OnceLock<fn()> = std::sync::OnceLock::new();

#[cfg(all(test, not(target_os = "macos")))]
#[path = "macos/plain.rs"]
mod macos_plain;
#[cfg(all(test, not(windows)))]
#[path = "windows/plain.rs"]
mod windows_plain;
