//! Reads one window's events from a connection of our own, on a thread of its own.

use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};
use std::mem;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use x11_dl::xlib::{self, Display, XButtonEvent, XEvent, XIC, XIM, XKeyEvent, Xlib};

use crate::canvas::backend::desktop::input::Input;
use crate::canvas::backend::desktop::pump::OPENING_OR_CLOSING;
use crate::canvas::backend::key::Key;

/// Ctrl, Alt and the logo key. AltGr is `Mod5Mask`.
const SHORTCUT: u32 = xlib::ControlMask | xlib::Mod1Mask | xlib::Mod4Mask;

/// What the reader has heard of the window's picture.
#[derive(Default)]
pub struct Exposure {
    /// Set when the window is uncovered, moved or resized.
    pub needs_showing: AtomicBool,
    pub is_covered: AtomicBool,
}

pub struct Reader {
    x: &'static Xlib,
    display: *mut Display,
    /// Xlib's own input method, which composes dead keys and decodes every alphabet. May be null.
    method: XIM,
    context: XIC,
}

// SAFETY: one thread at a time has the reader, and nothing else has its pointers.
unsafe impl Send for Reader {}

impl Reader {
    /// Asks for the events of `window`. `None` if the server takes no more connections.
    pub fn new(x: &'static Xlib, window: c_ulong) -> Option<Reader> {
        // SAFETY: each pointer is checked before it is used.
        unsafe {
            let display = (x.XOpenDisplay)(null_mut());
            if display.is_null() {
                return None;
            }
            let mouse = xlib::ButtonPressMask | xlib::ButtonReleaseMask | xlib::ButtonMotionMask;
            let keys = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
            let picture =
                xlib::ExposureMask | xlib::VisibilityChangeMask | xlib::StructureNotifyMask;
            (x.XSelectInput)(display, window, mouse | keys | picture);
            (x.XkbSetDetectableAutoRepeat)(display, xlib::True, null_mut());
            (x.XSync)(display, xlib::False);
            Some(Reader { x, display, method: null_mut(), context: null_mut() })
        }
    }

    /// Opens the input method at the first key, for that takes milliseconds and many programs get none.
    fn prepare_for_keys(&mut self, window: c_ulong) {
        if !self.method.is_null() {
            return;
        }
        // Whoever has the lock may be waiting for this thread. The next key will try again.
        let Ok(_alone) = OPENING_OR_CLOSING.try_lock() else { return };
        // SAFETY: the display is open, and the method is checked before it is used.
        unsafe {
            self.method = (self.x.XOpenIM)(self.display, null_mut(), null_mut(), null_mut());
            if !self.method.is_null() {
                self.context = (self.x.XCreateIC)(
                    self.method,
                    xlib::XNInputStyle_0.as_ptr(),
                    (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as c_ulong,
                    xlib::XNClientWindow_0.as_ptr(),
                    window,
                    null_mut::<c_void>(),
                );
            }
        }
    }

    /// Passes events on until the window is destroyed.
    pub fn read(&mut self, mut input: Input, exposure: &Exposure) {
        let position = |event: XButtonEvent| (event.x.into(), event.y.into());
        loop {
            // SAFETY: the display is open, and of the union only the member that the event's
            // type names is read.
            unsafe {
                let mut event: XEvent = mem::zeroed();
                (self.x.XNextEvent)(self.display, &mut event);
                if event.get_type() == xlib::KeyPress {
                    self.prepare_for_keys(event.key.window);
                }
                if (self.x.XFilterEvent)(&mut event, 0) != 0 {
                    continue;
                }
                match event.get_type() {
                    // Higher buttons are the scroll wheel.
                    xlib::ButtonPress if event.button.button <= 3 => {
                        let time = Duration::from_millis((event.button.time as u32).into());
                        input.press(position(event.button), event.button.button as u8, time)
                    }
                    xlib::ButtonRelease if event.button.button <= 3 => {
                        input.release(position(event.button), event.button.button as u8)
                    }
                    xlib::MotionNotify => {
                        input.drag((event.motion.x.into(), event.motion.y.into()))
                    }
                    xlib::KeyPress => match (self.look_up(&mut event.key), event.key.keycode) {
                        // A composed character has no key.
                        (Some(key), 0) => input.tap(key),
                        (Some(key), code) => input.key_down(code, key),
                        (None, _) => {}
                    },
                    xlib::KeyRelease => input.key_up(event.key.keycode),
                    xlib::FocusOut => input.lose_focus(),
                    xlib::MappingNotify => _ = (self.x.XRefreshKeyboardMapping)(&mut event.mapping),
                    xlib::Expose | xlib::ConfigureNotify => {
                        exposure.needs_showing.store(true, Ordering::Relaxed)
                    }
                    xlib::VisibilityNotify => {
                        let is_covered = event.visibility.state == xlib::VisibilityFullyObscured;
                        exposure.is_covered.store(is_covered, Ordering::Relaxed)
                    }
                    xlib::DestroyNotify => return input.close(),
                    _ => {}
                }
            }
        }
    }

    fn look_up(&self, event: &mut XKeyEvent) -> Option<Key> {
        let (x, mut bytes, mut keysym) = (self.x, [0u8; 16], 0);
        let (buffer, room) = (bytes.as_mut_ptr().cast::<c_char>(), bytes.len() as c_int);
        // SAFETY: Xlib writes at most `room` bytes, and a keysym's name is a static C string.
        let name = unsafe {
            if self.context.is_null() {
                (x.XLookupString)(event, buffer, room, &mut keysym, null_mut());
            } else {
                (x.Xutf8LookupString)(self.context, event, buffer, room, &mut keysym, &mut 0);
            }
            let name = (x.XKeysymToString)(keysym);
            (!name.is_null()).then(|| CStr::from_ptr(name).to_string_lossy().into_owned())
        };
        let typed = bytes.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
        let text = typed.filter(|character| !character.is_control() && event.state & SHORTCUT == 0);
        name.map(|name| Key { name, text }).or_else(|| text.map(Key::typing))
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        // SAFETY: these came from Xlib, and are freed once.
        unsafe {
            if !self.context.is_null() {
                (self.x.XDestroyIC)(self.context);
            }
            if !self.method.is_null() {
                (self.x.XCloseIM)(self.method);
            }
            (self.x.XCloseDisplay)(self.display);
        }
    }
}
