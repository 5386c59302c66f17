//! Finds out whether minifb can open windows on this X server. Where it cannot, it often crashes.

use std::env;
use std::ffi::{CStr, c_int};
use std::ptr::null_mut;
use std::sync::Once;

use once_cell::sync::Lazy;
use x11_dl::xcursor::Xcursor;
use x11_dl::xlib::{Display, XErrorEvent, Xlib};

use crate::canvas::backend::desktop::SAVE_PICTURES;
use crate::canvas::backend::desktop::platform::Monitor;

static SERVER: Lazy<Result<(Xlib, Monitor), String>> = Lazy::new(load);

/// minifb takes two choices from the environment alone. That may be changed only while no other
/// thread runs, so the loader calls this before `main`.
#[used]
#[unsafe(link_section = ".init_array")]
static PREPARE_ENVIRONMENT: extern "C" fn() = {
    extern "C" fn before_main() {
        // minifb crashes if this names an input method that is not running. We have no use for one.
        if env::var_os("XMODIFIERS").is_some() {
            // SAFETY: the process still has one thread.
            unsafe { env::set_var("XMODIFIERS", "@im=none") }
        }
        // If another crate switches its Wayland support on, minifb prefers that, and loses clicks.
        if env::var_os("DISPLAY").is_some() {
            // SAFETY: as above.
            unsafe { env::remove_var("WAYLAND_DISPLAY") }
        }
    }
    before_main
};

/// The monitor, or why there is none.
pub fn connect() -> Result<Monitor, String> {
    SERVER.as_ref().map(|server| server.1).map_err(String::clone)
}

pub fn xlib() -> Result<&'static Xlib, String> {
    SERVER.as_ref().map(|server| &server.0).map_err(String::clone)
}

fn load() -> Result<(Xlib, Monitor), String> {
    let name =
        env::var("DISPLAY").ok().filter(|name| !name.is_empty()).ok_or("DISPLAY is not set")?;
    let x = Xlib::open().map_err(|_| missing("libX11", "libx11-6"))?;
    Xcursor::open().map_err(|_| missing("libXcursor", "libxcursor1"))?;
    // SAFETY: these are the first calls to Xlib, and each pointer is checked before it is used.
    let monitor = unsafe {
        (x.XInitThreads)();
        (x.XSetErrorHandler)(Some(ignore_error));
        (x.XSetIOErrorHandler)(Some(connection_lost));
        // This connection stays open: an X server resets when its last client leaves.
        let display = (x.XOpenDisplay)(null_mut());
        if display.is_null() {
            return Err(format!("nothing answers at DISPLAY={name}"));
        }
        let screen = (x.XDefaultScreen)(display);
        let depth = (x.XDefaultDepth)(display, screen);
        if depth < 24 {
            return Err(format!("DISPLAY={name} has {depth}-bit colour, and 24-bit is needed"));
        }
        let size = ((x.XDisplayWidth)(display, screen), (x.XDisplayHeight)(display, screen));
        let resources = (x.XResourceManagerString)(display);
        let resources = if resources.is_null() { c"" } else { CStr::from_ptr(resources) };
        Monitor { size: (size.0 as usize, size.1 as usize), dpi: dpi(&resources.to_string_lossy()) }
    };
    Ok((x, monitor))
}

fn missing(library: &str, debian: &str) -> String {
    format!("{library} is missing: install {debian} on Debian or Ubuntu, or {library} on Fedora")
}

/// The density that the desktop asks for, in what `xrdb -query` prints.
fn dpi(resources: &str) -> f64 {
    let value = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:"));
    value.and_then(|value| value.trim().parse().ok()).unwrap_or(96.0)
}

/// Xlib would end the process when a window that someone else destroyed is drawn on.
unsafe extern "C" fn ignore_error(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    0
}

/// Ends the process with code 1, as Xlib does for Python. Xlib itself would call `exit` on every
/// thread that notices, and the second would end the process while the first was still saving.
unsafe extern "C" fn connection_lost(_: *mut Display) -> c_int {
    static ENDING: Once = Once::new();
    ENDING.call_once(|| {
        if let Some(save) = SAVE_PICTURES.get() {
            save();
        }
        eprintln!("The connection to the X server was lost, so the program ends.");
        // SAFETY: it only ends the process. `exit` would first close the windows, through Xlib.
        unsafe { nix::libc::_exit(1) }
    });
    0
}
