//! Makes Quit, in the menu or the Dock, close the windows. AppKit would end the process from
//! inside a drawing call, whose picture is locked and could not be saved.

use std::mem;
use std::sync::atomic::{AtomicUsize, Ordering};

use objc2::rc::Retained;
use objc2::runtime::{NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{NSApplication, NSApplicationDelegate, NSApplicationTerminateReply};

static REQUESTS: AtomicUsize = AtomicUsize::new(0);

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and the method has AppKit's signature.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    struct Delegate;

    unsafe impl NSObjectProtocol for Delegate {}

    unsafe impl NSApplicationDelegate for Delegate {
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _: &NSApplication) -> NSApplicationTerminateReply {
            REQUESTS.fetch_add(1, Ordering::Relaxed);
            NSApplicationTerminateReply::TerminateCancel
        }
    }
);

/// Starts counting, unless the program has a delegate of its own.
pub fn intercept(main: MainThreadMarker) {
    let app = NSApplication::sharedApplication(main);
    if app.delegate().is_none() {
        // SAFETY: this is NSObject's own `init`.
        let delegate: Retained<Delegate> =
            unsafe { msg_send![super(Delegate::alloc(main).set_ivars(())), init] };
        app.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
        // The application does not keep it alive.
        mem::forget(delegate);
    }
}

/// How often the user has chosen Quit.
pub fn requests() -> usize {
    REQUESTS.load(Ordering::Relaxed)
}
