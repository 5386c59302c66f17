//! The stack, the signals and the end of a process on Linux and macOS.

use std::ffi::c_int;
use std::io::{self, Read};
use std::ops::Range;
use std::os::fd::IntoRawFd;
use std::sync::atomic::{AtomicI32, Ordering};
use std::thread;

use nix::errno::Errno;
use nix::libc;
use nix::sys::signal::{SaFlags, SigAction, SigHandler, SigSet, Signal, raise, sigaction};

use super::last_picture::{save_all, save_at_exit};
use crate::canvas::backend::desktop::SAVE_PICTURES;

/// A signal handler may do next to nothing, so it passes the signal to a thread through this pipe.
static PIPE: AtomicI32 = AtomicI32::new(-1);

/// Has the pictures saved however the process ends: by `exit` on any thread, Ctrl-C, `kill`, a
/// closed terminal or the death of the X server.
pub fn save_before_the_end() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    extern "C" fn at_exit() {
        save_at_exit();
    }
    ONCE.call_once(|| {
        // SAFETY: a function lives as long as the program.
        unsafe { libc::atexit(at_exit) };
        // The pictures stay locked from then on, as after a signal.
        SAVE_PICTURES.get_or_init(|| || std::mem::forget(save_all()));
        if let Err(cause) = watch_signals() {
            eprintln!("Ctrl-C will not save the picture: {cause}");
        }
    });
}

/// Ends a process that is exiting already, with another exit code.
pub fn exit_at_once(code: u8) {
    // SAFETY: it may be called at any time.
    unsafe { libc::_exit(code.into()) }
}

/// Here the other threads run until the very end.
pub fn has_killed_other_threads() -> bool {
    false
}

/// A program that handles or ignores a signal, from before or after this call, keeps it to itself.
fn watch_signals() -> io::Result<()> {
    let ours = SigHandler::Handler(pass_on);
    let (mut signals, writer) = io::pipe()?;
    PIPE.store(writer.into_raw_fd(), Ordering::Relaxed);
    thread::Builder::new().name("signals".into()).spawn(move || {
        let mut number = [0];
        while signals.read_exact(&mut number).is_ok() {
            // Some libraries call the handler that they have replaced.
            if let Ok(signal) = Signal::try_from(c_int::from(number[0]))
                && replace(signal, ours, ours)
            {
                let _saved = save_all();
                replace(signal, ours, SigHandler::SigDfl);
                raise(signal).ok();
            }
        }
    })?;
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        replace(signal, SigHandler::SigDfl, ours);
    }
    Ok(())
}

extern "C" fn pass_on(signal: c_int) {
    let errno = Errno::last_raw();
    // SAFETY: `write` is allowed in a signal handler, and the pipe is never closed.
    unsafe { libc::write(PIPE.load(Ordering::Relaxed), [signal as u8].as_ptr().cast(), 1) };
    Errno::set_raw(errno);
}

/// Installs `new` if the present handler is `expected`, and says whether it was.
fn replace(signal: Signal, expected: SigHandler, new: SigHandler) -> bool {
    let action = |handler| SigAction::new(handler, SaFlags::SA_RESTART, SigSet::empty());
    let address = |action: SigAction| libc::sigaction::from(action).sa_sigaction;
    // SAFETY: the handler installed is the default, `pass_on`, or the one that was there.
    let Ok(old) = (unsafe { sigaction(signal, &action(new)) }) else { return false };
    let was_expected = address(old) == address(action(expected));
    if !was_expected {
        unsafe { sigaction(signal, &old) }.ok();
    }
    was_expected
}

/// The addresses of this thread's stack, or none if they are not known.
pub fn stack() -> Range<usize> {
    // SAFETY: the thread is this one, and the attributes are read only once they are filled in.
    #[cfg(target_os = "linux")]
    unsafe {
        let (mut attributes, mut start, mut size) = (std::mem::zeroed(), std::ptr::null_mut(), 0);
        if libc::pthread_getattr_np(libc::pthread_self(), &mut attributes) == 0 {
            libc::pthread_attr_getstack(&attributes, &mut start, &mut size);
            libc::pthread_attr_destroy(&mut attributes);
        }
        start.addr()..start.addr() + size
    }
    // SAFETY: the thread is this one.
    #[cfg(target_os = "macos")]
    unsafe {
        let end = libc::pthread_get_stackaddr_np(libc::pthread_self()).addr();
        end - libc::pthread_get_stacksize_np(libc::pthread_self())..end
    }
    #[cfg(not(any(target_os = "linux", target_os = "macos")))]
    Range::default()
}
