//! A window on X11.

mod display;
mod reader;

use std::ffi::{CString, c_int, c_uint, c_ulong};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{env, mem};

use minifb::Window;
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use x11_dl::xlib::{self, Display, XClassHint, XWindowAttributes, Xlib};

pub use self::display::connect;
use self::reader::{Exposure, Reader};
use super::input::Input;
use super::platform::{Corner, Native, Size};

/// A window takes two connections, and a server usually has 256.
const TOO_MANY: &str = "the X server has room for no more windows (usually about 125, for all \
    programs together), so close some first";

/// How long the window manager gets to show a window, and to resize one, which it may refuse.
const SHOWING: Duration = Duration::from_secs(1);
const RESIZING: Duration = Duration::from_millis(300);

struct XWindow {
    x: &'static Xlib,
    /// minifb's connection, which is open whenever the window is.
    display: *mut Display,
    id: c_ulong,
    exposure: Arc<Exposure>,
    reading: Option<JoinHandle<Reader>>,
}

/// Why minifb could not open a window.
pub fn explain(error: minifb::Error) -> String {
    let text = error.to_string();
    // The server answered `connect`, so it is there.
    if text.contains("XOpenDisplay") { TOO_MANY.to_string() } else { text }
}

pub fn attach(window: &Window, input: Input) -> Result<Box<dyn Native>, String> {
    let (display, id) = handles(window).ok_or("minifb opened it on Wayland, and X11 is needed")?;
    let x = display::xlib()?;
    let program = env::current_exe().unwrap_or_default();
    let program = program.file_name().unwrap_or_default().as_encoded_bytes();
    let program = CString::new(program).unwrap_or_default();
    let mut class = XClassHint {
        res_name: program.as_ptr().cast_mut(),
        res_class: c"ClassicGraphics".as_ptr().cast_mut(),
    };
    // SAFETY: minifb's handles are valid while its window lives, and Xlib only reads the names.
    unsafe {
        (x.XSetClassHint)(display, id, &mut class);
        // Only one client may ask for a window's button presses, so minifb's request is withdrawn.
        (x.XSelectInput)(display, id, xlib::StructureNotifyMask);
        (x.XSync)(display, xlib::False);
    }
    let mut reader = Reader::new(x, id).ok_or(TOO_MANY)?;
    let exposure = Arc::new(Exposure::default());
    let shared = Arc::clone(&exposure);
    let read = move || {
        reader.read(input, &shared);
        reader
    };
    let reading = thread::Builder::new().spawn(read).map_err(|error| error.to_string())?;
    let attached = XWindow { x, display, id, exposure, reading: Some(reading) };
    attached.wait_until(SHOWING, |window| window.map_state == xlib::IsViewable);
    Ok(Box::new(attached))
}

fn handles(window: &Window) -> Option<(*mut Display, c_ulong)> {
    match (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw()) {
        (RawDisplayHandle::Xlib(display), RawWindowHandle::Xlib(window)) => {
            Some((display.display?.as_ptr().cast(), window.window))
        }
        _ => None,
    }
}

impl XWindow {
    /// `None` if someone has destroyed the window.
    fn attributes(&self) -> Option<XWindowAttributes> {
        // SAFETY: the connection is open, and the attributes are plain data.
        unsafe {
            let mut attributes = mem::zeroed();
            let exists = (self.x.XGetWindowAttributes)(self.display, self.id, &mut attributes) != 0;
            exists.then_some(attributes)
        }
    }

    /// Waits for the window manager. What is drawn before it is done gets lost, and an inline pump
    /// may have no chance to draw it again.
    fn wait_until(&self, limit: Duration, is_done: impl Fn(XWindowAttributes) -> bool) {
        let start = Instant::now();
        while !self.attributes().is_none_or(&is_done) && start.elapsed() < limit {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

fn size_of(window: XWindowAttributes) -> Size {
    (window.width as usize, window.height as usize)
}

impl Native for XWindow {
    fn size(&self) -> Size {
        self.attributes().map_or((0, 0), size_of)
    }

    fn place(&self, (left, top): Corner, size: Size) {
        // X11 has 16 bits for a position.
        let [left, top] = [left, top].map(|at| at.min(i16::MAX.into()) as c_int);
        let (width, height) = (size.0 as c_uint, size.1 as c_uint);
        // SAFETY: the connection is open, and belongs to this thread.
        unsafe { (self.x.XMoveResizeWindow)(self.display, self.id, left, top, width, height) };
        self.wait_until(RESIZING, |window| size_of(window) == size);
    }

    fn catch_up(&mut self) -> bool {
        self.exposure.needs_showing.swap(false, Ordering::Relaxed)
    }

    fn is_covered(&self) -> bool {
        self.exposure.is_covered.load(Ordering::Relaxed)
    }
}

impl Drop for XWindow {
    /// The window's end has stopped the reader, which is dropped here, under the pump's lock.
    fn drop(&mut self) {
        self.reading.take().map(JoinHandle::join);
    }
}
