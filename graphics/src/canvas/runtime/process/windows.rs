//! The stack, Ctrl-C and the end of a process on Windows.

use std::ffi::c_int;
use std::ops::Range;
use std::ptr;

use once_cell::sync::Lazy;
use winapi::shared::minwindef::{BOOL, DWORD, FALSE, TRUE};
use winapi::shared::ntdef::PVOID;
use winapi::um::consoleapi::SetConsoleCtrlHandler;
use winapi::um::fibersapi::{FlsAlloc, FlsSetValue};
use winapi::um::processthreadsapi::{
    GetCurrentProcess, GetCurrentThreadStackLimits, TerminateProcess,
};

use super::last_picture::{save_at_exit, save_copies};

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
    save_at_exit();
}

/// `process::exit` runs no `atexit` hook, but does end the thread that calls it.
unsafe extern "system" fn thread_ends(_: PVOID) {
    if has_killed_other_threads() {
        save_at_exit();
    }
}

/// Whether the process is exiting, which leaves only the thread that asked for it.
pub fn has_killed_other_threads() -> bool {
    // SAFETY: it only reads a flag.
    unsafe { RtlDllShutdownInProgress() != 0 }
}

/// Ends a process that is exiting already, with another exit code.
pub fn exit_at_once(code: u8) {
    // SAFETY: the process is this one.
    unsafe { TerminateProcess(GetCurrentProcess(), code.into()) };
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
