//! Input on X11, read from a connection of our own.
//!
//! minifb keeps only the current state of the buttons, so it loses a touchpad tap. Only one client
//! may ask for a window's button presses, so minifb's request is withdrawn and ours takes its place.

use std::collections::HashMap;
use std::ffi::{CStr, c_char, c_int, c_uint, c_ulong, c_void};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{env, mem};

use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use x11_dl::xlib::{self, Display, XErrorEvent, XEvent, XIC, XIM, XKeyEvent, Xlib};

use super::os_window::Outbox;
use crate::canvas::backend::event::Event;
use crate::canvas::backend::key::Key;

static XLIB: LazyLock<Result<Xlib, String>> = LazyLock::new(load);

/// Finds out whether there is a display, and if not, why.
pub fn prepare() -> Result<(), String> {
    XLIB.as_ref().map(drop).map_err(String::clone)
}

fn load() -> Result<Xlib, String> {
    let name =
        env::var("DISPLAY").ok().filter(|name| !name.is_empty()).ok_or("DISPLAY is not set")?;
    let x = Xlib::open().map_err(|_| "libX11 is not installed")?;
    // SAFETY: these are the first calls to Xlib, and each pointer is checked before it is used.
    unsafe {
        (x.XInitThreads)();
        (x.XSetErrorHandler)(Some(ignore_error));
        let display = (x.XOpenDisplay)(null_mut());
        if display.is_null() {
            return Err(format!("nothing answers at DISPLAY={name}"));
        }
        if env::var_os("XMODIFIERS").is_some() {
            // minifb crashes if the input method named there is not running. Rust locks the
            // environment against other Rust threads, and none of our C callers has started yet.
            match open_input_method(&x, display, c"") {
                method if method.is_null() => env::set_var("XMODIFIERS", "@im=none"),
                method => _ = (x.XCloseIM)(method),
            }
        }
        // The connection stays open: an X server resets when its last client leaves.
    }
    Ok(x)
}

/// Xlib would end the process when a window that someone else destroyed is drawn on.
unsafe extern "C" fn ignore_error(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    0
}

/// # Safety
/// `display` must be open.
unsafe fn open_input_method(x: &Xlib, display: *mut Display, modifiers: &CStr) -> XIM {
    unsafe {
        (x.XSetLocaleModifiers)(modifiers.as_ptr());
        (x.XOpenIM)(display, null_mut(), null_mut(), null_mut())
    }
}

/// Waits up to a second for the window manager to show a window. What is drawn before that is
/// lost, and an inline pump may get no chance to draw it again.
///
/// # Safety
/// `display` must be open.
unsafe fn await_viewable(x: &Xlib, display: *mut Display, window: c_ulong) {
    for _ in 0..1000 {
        let mut attributes = unsafe { mem::zeroed() };
        let exists = unsafe { (x.XGetWindowAttributes)(display, window, &mut attributes) } != 0;
        if !exists || attributes.map_state == xlib::IsViewable {
            return;
        }
        thread::sleep(Duration::from_millis(1));
    }
}

/// Our connection to one window.
#[derive(Clone, Copy)]
struct Connection {
    x: &'static Xlib,
    display: *mut Display,
    method: XIM,
    context: XIC,
}

// SAFETY: Xlib locks a display after `XInitThreads`, and only the reader uses the input context.
unsafe impl Send for Connection {}

/// Must be dropped after the window, whose end stops the reader.
pub struct Native {
    connection: Connection,
    minifb_display: *mut Display,
    window: c_ulong,
    exposed: Arc<AtomicBool>,
    reader: Option<JoinHandle<()>>,
}

impl Native {
    pub const READS_KEYS: bool = true;

    pub fn attach(window: &minifb::Window, outbox: Outbox) -> Option<Native> {
        let handles =
            (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw());
        let (RawDisplayHandle::Xlib(display), RawWindowHandle::Xlib(window)) = handles else {
            return None;
        };
        let (minifb_display, window) = (display.display?.as_ptr().cast(), window.window);
        let x = XLIB.as_ref().ok()?;
        // SAFETY: minifb's handles are valid while its window lives, and ours are checked for null.
        let connection = unsafe {
            let display = (x.XOpenDisplay)(null_mut());
            if display.is_null() {
                return None;
            }
            (x.XSelectInput)(
                minifb_display,
                window,
                xlib::StructureNotifyMask | xlib::FocusChangeMask,
            );
            (x.XSync)(minifb_display, xlib::False);
            let mouse = xlib::ButtonPressMask | xlib::ButtonReleaseMask | xlib::ButtonMotionMask;
            let keys = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
            (x.XSelectInput)(
                display,
                window,
                mouse | keys | xlib::ExposureMask | xlib::StructureNotifyMask,
            );
            (x.XkbSetDetectableAutoRepeat)(display, xlib::True, null_mut());
            await_viewable(x, display, window);

            // Xlib's own input method composes dead keys and decodes every alphabet.
            let method = open_input_method(x, display, c"@im=none");
            let style = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as c_ulong;
            let (style_key, window_key) =
                (xlib::XNInputStyle_0.as_ptr(), xlib::XNClientWindow_0.as_ptr());
            let context = match method.is_null() {
                true => null_mut(),
                false => (x.XCreateIC)(
                    method,
                    style_key,
                    style,
                    window_key,
                    window,
                    null_mut::<c_void>(),
                ),
            };
            Connection { x, display, method, context }
        };
        let exposed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&exposed);
        let reader = Some(thread::spawn(move || connection.read(&outbox, &flag)));
        Some(Native { connection, minifb_display, window, exposed, reader })
    }

    /// Whether part of the window was uncovered since the last call.
    pub fn take_exposed(&self) -> bool {
        self.exposed.swap(false, Ordering::Relaxed)
    }

    pub fn resize(&self, width: usize, height: usize) {
        let x = self.connection.x;
        // SAFETY: the window is alive, and this is the thread that owns it.
        unsafe {
            let (display, screen) = (self.minifb_display, (x.XDefaultScreen)(self.minifb_display));
            let left = ((x.XDisplayWidth)(display, screen) - width as c_int).max(0) / 2;
            let top = ((x.XDisplayHeight)(display, screen) - height as c_int).max(0) / 2;
            (x.XMoveResizeWindow)(
                display,
                self.window,
                left,
                top,
                width as c_uint,
                height as c_uint,
            );
            (x.XSync)(display, xlib::False);
        }
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        self.reader.take().map(JoinHandle::join);
        let Connection { x, display, method, context } = self.connection;
        // SAFETY: the reader has ended, so nothing else uses these.
        unsafe {
            if !context.is_null() {
                (x.XDestroyIC)(context);
            }
            if !method.is_null() {
                (x.XCloseIM)(method);
            }
            (x.XCloseDisplay)(display);
        }
    }
}

impl Connection {
    /// Passes events on until the window is destroyed.
    fn read(self, outbox: &Outbox, exposed: &AtomicBool) {
        let mut held: HashMap<c_uint, Key> = HashMap::new();
        loop {
            // SAFETY: the display is open until this thread is joined, and of the union only
            // the member that the event's type names is read.
            unsafe {
                let mut event: XEvent = mem::zeroed();
                (self.x.XNextEvent)(self.display, &mut event);
                if (self.x.XFilterEvent)(&mut event, 0) != 0 {
                    continue;
                }
                match event.get_type() {
                    // Higher buttons are the scroll wheel.
                    kind @ (xlib::ButtonPress | xlib::ButtonRelease)
                        if event.button.button <= 3 =>
                    {
                        let make =
                            if kind == xlib::ButtonPress { Event::Press } else { Event::Release };
                        outbox.send(make(
                            (event.button.x.into(), event.button.y.into()),
                            event.button.button as u8,
                        ));
                    }
                    xlib::MotionNotify => {
                        outbox.send(Event::Drag((event.motion.x.into(), event.motion.y.into())))
                    }
                    xlib::KeyPress => {
                        let Some(key) = self.look_up(&mut event.key) else { continue };
                        // A composed character has key code 0, and no release.
                        let repeat = event.key.keycode != 0
                            && held.insert(event.key.keycode, key.clone()).is_some();
                        outbox.send(if repeat {
                            Event::KeyRepeat(key)
                        } else {
                            Event::KeyDown(key)
                        });
                    }
                    xlib::KeyRelease => held
                        .remove(&event.key.keycode)
                        .into_iter()
                        .for_each(|key| outbox.send(Event::KeyUp(key))),
                    xlib::FocusOut => {
                        held.drain().for_each(|(_, key)| outbox.send(Event::KeyUp(key)))
                    }
                    xlib::MappingNotify => {
                        (self.x.XRefreshKeyboardMapping)(&mut event.mapping);
                    }
                    xlib::Expose => exposed.store(true, Ordering::Relaxed),
                    xlib::DestroyNotify => return outbox.send(Event::Close),
                    _ => {}
                }
            }
        }
    }

    fn look_up(&self, event: &mut XKeyEvent) -> Option<Key> {
        let (mut bytes, mut keysym, mut status) = ([0u8; 16], 0, 0);
        let (buffer, room) = (bytes.as_mut_ptr().cast::<c_char>(), bytes.len() as c_int);
        // SAFETY: Xlib writes at most `room` bytes, and a keysym's name is a static C string.
        let name = unsafe {
            if self.context.is_null() {
                (self.x.XLookupString)(event, buffer, room, &mut keysym, null_mut());
            } else {
                (self.x.Xutf8LookupString)(
                    self.context,
                    event,
                    buffer,
                    room,
                    &mut keysym,
                    &mut status,
                );
            }
            let name = (self.x.XKeysymToString)(keysym);
            (!name.is_null()).then(|| CStr::from_ptr(name).to_string_lossy().into_owned())
        };
        let typed = bytes.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
        let shortcut = event.state & (xlib::ControlMask | xlib::Mod1Mask) != 0;
        let text = typed.filter(|character| !character.is_control() && !shortcut);
        name.map(|name| Key { name, text }).or_else(|| text.map(Key::typing))
    }
}
