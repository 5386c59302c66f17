//! Real windows, on minifb.

pub mod driver;
mod keyboard;
pub mod os_window;
mod polled;

#[allow(unsafe_code)]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11.rs")]
pub mod native;
