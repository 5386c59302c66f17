//! The stack, Ctrl-C and the end of a process on Windows.

use std::ffi::c_int;
use std::ops::Range;
use std::ptr;

use once_cell::sync::Lazy;
use winapi::shared::minwindef::{BOOL, DWORD, FALSE, TRUE};
use winapi::shared::ntdef::PVOID;
use winapi::um::consoleapi::SetConsoleCtrlHandler;
use winapi::um::fibersapi::{FlsAlloc, FlsSetValue};
use winapi::um::processthreadsapi::GetCurrentThreadStackLimits;

use super::last_picture::{save_all, save_copies};

unsafe extern "C" {
    fn atexit(action: extern "C" fn()) -> c_int;
}

#[link(name = "ntdll")]
unsafe extern "system" {
    fn RtlDllShutdownInProgress() -> u8;
}

/// Has the pictures saved however the process ends: by returning, `process::exit` or Ctrl-C.
pub fn save_before_the_end() {
    // SAFETY: functions live as long as the program.
    static SLOT: Lazy<DWORD> = Lazy::new(|| unsafe {
        atexit(main_returned);
        SetConsoleCtrlHandler(Some(interrupted), TRUE);
        FlsAlloc(Some(thread_ends))
    });
    // SAFETY: the value is never read. Any but null has the slot's callback called.
    unsafe { FlsSetValue(*SLOT, ptr::dangling_mut()) };
}

extern "C" fn main_returned() {
    drop(save_all());
}

/// `process::exit` runs no `atexit` hook, but does end the thread that calls it.
unsafe extern "system" fn thread_ends(_: PVOID) {
    // SAFETY: it only reads a flag.
    if unsafe { RtlDllShutdownInProgress() } != 0 {
        drop(save_all());
    }
}

/// Runs on a thread of its own. The next handler ends the process, unless it is the program's.
unsafe extern "system" fn interrupted(_: DWORD) -> BOOL {
    save_copies();
    FALSE
}

/// The addresses of this thread's stack.
pub fn stack() -> Range<usize> {
    let (mut start, mut end) = (0, 0);
    // SAFETY: it writes two numbers.
    unsafe { GetCurrentThreadStackLimits(&mut start, &mut end) };
    start..end
}
