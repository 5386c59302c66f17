//! A window on Windows. A subclass of minifb's window sees every message first.

mod plain;

use std::cell::RefCell;
use std::mem;
use std::ptr::null_mut;
use std::rc::Rc;
use std::time::Duration;

use minifb::Window;
use winapi::shared::minwindef::{LPARAM, LRESULT, UINT, WPARAM};
use winapi::shared::windef::{HWND, POINT, RECT};
use winapi::shared::windowsx::{GET_X_LPARAM, GET_Y_LPARAM};
use winapi::um::commctrl::{DefSubclassProc, SetWindowSubclass};
use winapi::um::winuser::*;

use self::plain::{KeyDown, key_up, take_text};
use super::input::Input;
use super::platform::{Corner, Monitor, Native, Size};
use super::stroke::keys_typing;

struct Subclassed {
    handle: HWND,
    /// The subclass points at it.
    _listener: Rc<Listener>,
}

/// No borrow is held across a call to Windows, which may send the next message from inside it.
struct Listener {
    input: RefCell<Input>,
    /// Characters in UTF-16, of which one may take two messages.
    units: RefCell<Vec<u16>>,
}

#[link(name = "winmm")]
unsafe extern "system" {
    safe fn timeBeginPeriod(milliseconds: UINT) -> UINT;
}

/// Windows would round every wait up to a tick of 15.6 ms, and `sleep(0.02)` would take 31.
pub fn ask_for_fine_timers() {
    timeBeginPeriod(1);
}

/// Like Python, the program does not declare itself aware of dense screens. So Windows enlarges
/// its windows, and reports a monitor that is so much smaller.
pub fn connect() -> Result<Monitor, String> {
    // SAFETY: this only reads two numbers.
    let [width, height] = [SM_CXSCREEN, SM_CYSCREEN].map(|side| unsafe { GetSystemMetrics(side) });
    Ok(Monitor { size: (width as usize, height as usize), dpi: 96.0 })
}

/// Why minifb could not open a window.
pub fn explain(error: minifb::Error) -> String {
    error.to_string()
}

pub fn attach(window: &Window, input: Input) -> Result<Box<dyn Native>, String> {
    let handle: HWND = window.get_window_handle().cast();
    let listener = Rc::new(Listener { input: RefCell::new(input), units: RefCell::default() });
    // SAFETY: the window belongs to this thread, and the listener outlives it.
    if unsafe { SetWindowSubclass(handle, Some(watch), 1, Rc::as_ptr(&listener) as usize) } == 0 {
        return Err("Windows refused to pass on its input".to_string());
    }
    let attached = Subclassed { handle, _listener: listener };
    // Until now the window had Windows' least and greatest size. minifb has the one asked for.
    attached.set_frame((0, 0), window.get_size(), SWP_NOMOVE);
    Ok(Box::new(attached))
}

impl Subclassed {
    fn set_frame(&self, (left, top): Corner, (width, height): Size, flags: UINT) {
        let mut frame = RECT { left: 0, top: 0, right: width as i32, bottom: height as i32 };
        // SAFETY: Windows checks the handle, which belongs to this thread.
        unsafe {
            AdjustWindowRect(&mut frame, GetWindowLongW(self.handle, GWL_STYLE) as u32, 0);
            let (width, height) = (frame.right - frame.left, frame.bottom - frame.top);
            let flags = flags | SWP_NOZORDER | SWP_NOSENDCHANGING;
            SetWindowPos(self.handle, null_mut(), left as i32, top as i32, width, height, flags);
        }
    }
}

impl Native for Subclassed {
    fn size(&self) -> Size {
        let mut client = RECT { left: 0, top: 0, right: 0, bottom: 0 };
        // SAFETY: Windows checks the handle.
        unsafe { GetClientRect(self.handle, &mut client) };
        (client.right as usize, client.bottom as usize)
    }

    fn place(&self, corner: Corner, size: Size) {
        self.set_frame(corner, size, 0);
    }
}

unsafe extern "system" fn watch(
    window: HWND,
    message: UINT,
    w: WPARAM,
    l: LPARAM,
    _: usize,
    listener: usize,
) -> LRESULT {
    // SAFETY: Windows passes back the window and the pointer that `attach` gave it, and `l` is
    // what the message says it is.
    unsafe {
        let listener = &*(listener as *const Listener);
        match message {
            // minifb would keep Alt+F4 from Windows, which closes the window for it.
            WM_SYSKEYDOWN if w == VK_F4 as WPARAM => return DefWindowProcW(window, message, w, l),
            WM_KEYDOWN | WM_SYSKEYDOWN => listener.key_down(window, w as u32, scan_code(l)),
            WM_KEYUP | WM_SYSKEYUP => {
                key_up(w as u32, scan_code(l), &mut listener.input.borrow_mut())
            }
            WM_CHAR => listener.character(w as u16),
            WM_KILLFOCUS => listener.input.borrow_mut().lose_focus(),
            WM_MOUSEFIRST..=WM_MOUSELAST => listener.mouse(window, message, w, l),
            WM_DESTROY => listener.input.borrow().close(),
            WM_GETMINMAXINFO => {
                let limits = &mut *(l as *mut MINMAXINFO);
                limits.ptMinTrackSize.x = 1;
                limits.ptMaxTrackSize = POINT { x: i16::MAX.into(), y: i16::MAX.into() };
                return 0;
            }
            _ => {}
        }
        DefSubclassProc(window, message, w, l)
    }
}

fn scan_code(l: LPARAM) -> u32 {
    (l as u32 >> 16) & 0x1ff
}

impl Listener {
    fn mouse(&self, window: HWND, message: UINT, buttons: WPARAM, l: LPARAM) {
        let position = (GET_X_LPARAM(l).into(), GET_Y_LPARAM(l).into());
        let any_down = buttons & (MK_LBUTTON | MK_MBUTTON | MK_RBUTTON) != 0;
        let button = |messages: [UINT; 3]| (1..).zip(messages).find(|known| known.1 == message);
        // SAFETY: these take no pointer but the window's handle.
        unsafe {
            if let Some((button, _)) = button([WM_LBUTTONDOWN, WM_MBUTTONDOWN, WM_RBUTTONDOWN]) {
                let time = Duration::from_millis((GetMessageTime() as u32).into());
                self.input.borrow_mut().press(position, button, time);
                // Captured, a drag goes on outside the window.
                SetCapture(window);
            } else if let Some((button, _)) = button([WM_LBUTTONUP, WM_MBUTTONUP, WM_RBUTTONUP]) {
                self.input.borrow().release(position, button);
                if !any_down {
                    ReleaseCapture();
                }
            } else if message == WM_MOUSEMOVE && any_down {
                self.input.borrow().drag(position);
            }
        }
    }

    fn key_down(&self, window: HWND, virtual_key: u32, scan_code: u32) {
        // SAFETY: a message is plain data, and the rest take and give numbers.
        let down = unsafe {
            // minifb has had the key translated, so its characters are waiting in the queue.
            let mut next: MSG = mem::zeroed();
            for kind in [WM_CHAR, WM_SYSCHAR] {
                while PeekMessageW(&mut next, window, kind, kind, PM_REMOVE) != 0 {
                    self.units.borrow_mut().push(next.wParam as u16);
                }
            }
            let [shift, control, alt] =
                [VK_SHIFT, VK_CONTROL, VK_MENU].map(|key| GetKeyState(key) < 0);
            let cap = char::from_u32(MapVirtualKeyW(virtual_key, MAPVK_VK_TO_CHAR));
            let typed = take_text(&mut self.units.borrow_mut());
            KeyDown { virtual_key, scan_code, typed, cap, shift, control, alt }
        };
        down.stroke().send(&mut self.input.borrow_mut());
    }

    /// A character that no key press brought, as from an input method.
    fn character(&self, unit: u16) {
        let mut units = self.units.borrow_mut();
        units.push(unit);
        keys_typing(&take_text(&mut units))
            .into_iter()
            .for_each(|key| self.input.borrow().tap(key));
    }
}
