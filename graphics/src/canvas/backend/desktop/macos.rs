//! The mouse on macOS. minifb keeps only the current state of the buttons and so loses a
//! touchpad tap; an event monitor sees every event first.

use std::ptr::NonNull;

use block2::RcBlock;
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventType, NSView, NSWindow};
use objc2_foundation::NSSize;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::os_window::Outbox;
use crate::canvas::backend::event::Event;

/// AppKit aborts if a window is opened on any thread but the main one.
pub fn prepare() -> Result<(), String> {
    MainThreadMarker::new()
        .map(drop)
        .ok_or_else(|| "macOS opens windows only on the main thread".to_string())
}

pub struct Native {
    window: Retained<NSWindow>,
    monitor: Retained<AnyObject>,
}

impl Native {
    pub const READS_KEYS: bool = false;

    pub fn attach(window: &minifb::Window, outbox: Outbox) -> Option<Native> {
        let RawWindowHandle::AppKit(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        // SAFETY: the handle is minifb's live view, and `prepare` checked the thread.
        let window = unsafe { handle.ns_view.cast::<NSView>().as_ref() }.window()?;
        let ours = window.clone();
        let watch = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit passes a live event.
            if let Some(event) = translate(unsafe { event.as_ref() }, &ours) {
                outbox.send(event);
            }
            event.as_ptr()
        });
        let downs =
            NSEventMask::LeftMouseDown | NSEventMask::OtherMouseDown | NSEventMask::RightMouseDown;
        let ups = NSEventMask::LeftMouseUp | NSEventMask::OtherMouseUp | NSEventMask::RightMouseUp;
        let drags = NSEventMask::LeftMouseDragged
            | NSEventMask::OtherMouseDragged
            | NSEventMask::RightMouseDragged;
        // SAFETY: the block returns the event it was given.
        let monitor = unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(downs | ups | drags, &watch)
        }?;
        Some(Native { window, monitor })
    }

    /// macOS keeps a covered window's pixels.
    pub fn take_exposed(&self) -> bool {
        false
    }

    pub fn resize(&self, width: usize, height: usize) {
        self.window.setContentSize(NSSize::new(width as f64, height as f64));
        self.window.center();
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        // SAFETY: the monitor came from `attach`, and is removed once.
        unsafe { NSEvent::removeMonitor(&self.monitor) }
    }
}

fn translate(event: &NSEvent, window: &NSWindow) -> Option<Event> {
    let button = [1, 3, 2].get(usize::try_from(event.buttonNumber()).ok()?)?;
    if event.windowNumber() != window.windowNumber() {
        return None;
    }
    // AppKit counts from the bottom, and the title bar lies above the content.
    let (place, content) =
        (event.locationInWindow(), window.contentRectForFrameRect(window.frame()));
    let position = (place.x.floor(), (content.size.height - place.y).floor());
    match event.r#type() {
        NSEventType::LeftMouseDown | NSEventType::OtherMouseDown | NSEventType::RightMouseDown => {
            (position.1 >= 0.0).then_some(Event::Press(position, *button))
        }
        NSEventType::LeftMouseUp | NSEventType::OtherMouseUp | NSEventType::RightMouseUp => {
            Some(Event::Release(position, *button))
        }
        _ => Some(Event::Drag(position)),
    }
}
