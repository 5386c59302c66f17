//! The mouse on Windows. minifb keeps only the current state of the buttons and so loses a
//! touchpad tap; a subclass of its window sees every message first.

use std::ptr::null_mut;
use std::rc::Rc;

use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winapi::shared::minwindef::{LPARAM, LRESULT, UINT, WPARAM};
use winapi::shared::windef::{HWND, RECT};
use winapi::shared::windowsx::{GET_X_LPARAM, GET_Y_LPARAM};
use winapi::um::commctrl::{DefSubclassProc, SetWindowSubclass};
use winapi::um::winuser::*;

use super::os_window::Outbox;
use crate::canvas::backend::event::Event;

/// Windows always has a display.
pub fn prepare() -> Result<(), String> {
    Ok(())
}

/// Has the C runtime call `action` on the main thread, once `main` has returned.
pub fn at_exit(action: extern "C" fn()) {
    unsafe extern "C" {
        fn atexit(action: extern "C" fn()) -> std::ffi::c_int;
    }
    // SAFETY: a function lives as long as the program.
    unsafe { atexit(action) };
}

/// Must be dropped after the window, whose subclass points at the outbox.
pub struct Native {
    window: HWND,
    _outbox: Rc<Outbox>,
}

impl Native {
    pub const READS_KEYS: bool = false;

    pub fn attach(window: &minifb::Window, outbox: Outbox) -> Option<Native> {
        let RawWindowHandle::Win32(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let (window, outbox) = (handle.hwnd.get() as HWND, Rc::new(outbox));
        // SAFETY: the window belongs to this thread, and the outbox outlives it.
        let attached =
            unsafe { SetWindowSubclass(window, Some(watch), 1, Rc::as_ptr(&outbox) as usize) };
        (attached != 0).then_some(Native { window, _outbox: outbox })
    }

    /// minifb repaints an uncovered window itself.
    pub fn take_exposed(&self) -> bool {
        false
    }

    pub fn resize(&self, width: usize, height: usize) {
        let mut outer = RECT { left: 0, top: 0, right: width as i32, bottom: height as i32 };
        // SAFETY: the window is alive, and belongs to this thread.
        unsafe {
            AdjustWindowRect(&mut outer, GetWindowLongW(self.window, GWL_STYLE) as u32, 0);
            let (width, height) = (outer.right - outer.left, outer.bottom - outer.top);
            let left = (GetSystemMetrics(SM_CXSCREEN) - width).max(0) / 2;
            let top = (GetSystemMetrics(SM_CYSCREEN) - height).max(0) / 2;
            SetWindowPos(self.window, null_mut(), left, top, width, height, SWP_NOZORDER);
        }
    }
}

unsafe extern "system" fn watch(
    window: HWND,
    message: UINT,
    keys: WPARAM,
    place: LPARAM,
    _: usize,
    outbox: usize,
) -> LRESULT {
    let position = (GET_X_LPARAM(place).into(), GET_Y_LPARAM(place).into());
    let any_down = keys & (MK_LBUTTON | MK_MBUTTON | MK_RBUTTON) != 0;
    let event = match message {
        WM_LBUTTONDOWN => Some(Event::Press(position, 1)),
        WM_MBUTTONDOWN => Some(Event::Press(position, 2)),
        WM_RBUTTONDOWN => Some(Event::Press(position, 3)),
        WM_LBUTTONUP => Some(Event::Release(position, 1)),
        WM_MBUTTONUP => Some(Event::Release(position, 2)),
        WM_RBUTTONUP => Some(Event::Release(position, 3)),
        WM_MOUSEMOVE if any_down => Some(Event::Drag(position)),
        _ => None,
    };
    // SAFETY: Windows passes back the window and the pointer that `attach` gave it.
    unsafe {
        if let Some(event) = event {
            // Captured, a drag goes on outside the window.
            match event {
                Event::Press(..) => _ = SetCapture(window),
                Event::Release(..) if !any_down => _ = ReleaseCapture(),
                _ => {}
            }
            (*(outbox as *const Outbox)).send(event);
        }
        DefSubclassProc(window, message, keys, place)
    }
}
