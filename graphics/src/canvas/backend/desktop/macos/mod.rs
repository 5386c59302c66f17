//! A window on macOS. An event monitor sees every event before minifb does.
//!
//! minifb's window overrides `contentView`, `contentRectForFrameRect:` and `setContentSize:`, which
//! then count the title bar as content. So all is measured on the view that it draws in.

mod plain;
mod quit;

use std::cell::{Cell, RefCell};
use std::ptr::{NonNull, null_mut};
use std::rc::Rc;
use std::time::{Duration, Instant};

use block2::RcBlock;
use minifb::Window;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{MainThreadMarker, MainThreadOnly, Message};
use objc2_app_kit::{
    NSApplication, NSEvent, NSEventMask, NSEventType, NSScreen, NSView, NSWindow,
    NSWindowAnimationBehavior, NSWindowOcclusionState,
};
use objc2_foundation::{NSDate, NSDefaultRunLoopMode, NSPoint, NSRect, NSSize, NSString};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use self::plain::{Motion, Mouse};
use super::input::Input;
use super::platform::{Corner, Monitor, Native, Size};
use crate::canvas::draw::geometry::Xy;

/// The seconds that AppKit gets to take a closed window off the screen.
const CLOSING: f64 = 0.05;
/// A new window that is not visible after this long has opened on another Space.
const APPEARING: Duration = Duration::from_millis(500);

struct Monitored {
    listener: Rc<Listener>,
    monitor: Retained<AnyObject>,
    opened: Instant,
    has_been_visible: bool,
    /// Counted after the first update, which reads any Quit that came while no window was open.
    quits_before: Option<usize>,
}

struct Listener {
    window: Retained<NSWindow>,
    view: Retained<NSView>,
    input: RefCell<Input>,
    mouse: RefCell<Mouse>,
    /// minifb sets the pointers that its handlers follow only at the end of its first update.
    updated: Cell<bool>,
}

/// A point is a pixel to us, as it is to Tk, so macOS enlarges windows on a dense screen.
pub fn connect() -> Result<Monitor, String> {
    // AppKit aborts if a window is opened on any other thread.
    let main = MainThreadMarker::new().ok_or("macOS opens windows only on the main thread")?;
    let screen = NSScreen::screens(main).firstObject().ok_or("no monitor is attached")?;
    let NSSize { width, height } = screen.frame().size;
    Ok(Monitor { size: (width as usize, height as usize), dpi: 96.0 })
}

/// Why minifb could not open a window.
pub fn explain(error: minifb::Error) -> String {
    error.to_string()
}

pub fn attach(window: &Window, input: Input) -> Result<Box<dyn Native>, String> {
    const REFUSED: &str = "macOS refused to pass on its input";
    let Ok(RawWindowHandle::AppKit(handle)) = window.window_handle().map(|handle| handle.as_raw())
    else {
        return Err(REFUSED.to_string());
    };
    // SAFETY: the handle is minifb's live view, and `connect` checked the thread.
    let view = unsafe { handle.ns_view.cast::<NSView>().as_ref() }.retain();
    let window = view.window().ok_or(REFUSED)?;
    quit::intercept(view.mtm());
    // minifb only asks macOS to activate the program, and the terminal may stay in front.
    window.orderFrontRegardless();
    // A closing window would stop halfway through fading out, if the program then blocks.
    window.setAnimationBehavior(NSWindowAnimationBehavior::None);
    // The mouse must not reach minifb's outer view, which writes to memory that is freed when the
    // window is dropped: the release of a click that closes the window comes after that.
    // SAFETY: the window outlives its view.
    unsafe { view.setNextResponder(Some(&window)) };

    let listener = Rc::new(Listener {
        window,
        view,
        input: RefCell::new(input),
        mouse: RefCell::default(),
        updated: Cell::new(false),
    });
    let shared = Rc::clone(&listener);
    let watch = RcBlock::new(move |event: NonNull<NSEvent>| {
        // SAFETY: AppKit passes a live event.
        if shared.hear(unsafe { event.as_ref() }) { event.as_ptr() } else { null_mut() }
    });
    // SAFETY: the block returns the event it was given, or none.
    let monitor =
        unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &watch) };
    let monitor = monitor.ok_or(REFUSED)?;
    let opened = Instant::now();
    Ok(Box::new(Monitored {
        listener,
        monitor,
        opened,
        has_been_visible: false,
        quits_before: None,
    }))
}

/// minifb does not run the event loop after closing a window, which stays on screen until it runs.
fn finish_closing(main: MainThreadMarker) {
    let app = NSApplication::sharedApplication(main);
    let end = NSDate::dateWithTimeIntervalSinceNow(CLOSING);
    // SAFETY: Foundation sets this constant when it loads.
    let mode = unsafe { NSDefaultRunLoopMode };
    while let Some(event) =
        app.nextEventMatchingMask_untilDate_inMode_dequeue(NSEventMask::Any, Some(&end), mode, true)
    {
        app.sendEvent(&event);
    }
}

fn sides(rect: NSRect) -> Xy {
    (rect.size.width, rect.size.height)
}

impl Native for Monitored {
    /// minifb's own `get_size` changes only when the user resizes.
    fn size(&self) -> Size {
        let (width, height) = sides(self.listener.view.bounds());
        (width as usize, height as usize)
    }

    fn place(&self, corner: Corner, size: Size) {
        let (Listener { window, view, .. }, Ok(monitor)) = (&*self.listener, connect()) else {
            return;
        };
        let (frame, view) = (sides(window.frame()), sides(view.bounds()));
        let ((x, y), (width, height)) =
            plain::frame_for(corner, size, frame, view, monitor.size.1 as f64);
        window.setFrame_display(NSRect::new(NSPoint::new(x, y), NSSize::new(width, height)), false);
    }

    fn catch_up(&mut self) -> bool {
        self.listener.updated.set(true);
        if quit::requests() != *self.quits_before.get_or_insert_with(quit::requests) {
            self.listener.input.borrow().close();
        }
        if !self.listener.window.isKeyWindow() {
            self.listener.input.borrow_mut().lose_focus();
        }
        // macOS keeps a covered window's pixels, but may drop those of one not yet on screen.
        let has_appeared = !self.has_been_visible && self.listener.is_visible();
        self.has_been_visible |= has_appeared;
        has_appeared
    }

    /// A new window takes pictures at once, although AppKit does not yet call it visible.
    fn is_covered(&self) -> bool {
        (self.has_been_visible || self.opened.elapsed() > APPEARING) && !self.listener.is_visible()
    }
}

impl Drop for Monitored {
    fn drop(&mut self) {
        // SAFETY: the monitor came from `attach`, and is removed once.
        unsafe { NSEvent::removeMonitor(&self.monitor) };
        finish_closing(self.listener.view.mtm());
    }
}

impl Listener {
    fn is_visible(&self) -> bool {
        self.window.occlusionState().contains(NSWindowOcclusionState::Visible)
    }

    /// Passes an event on if it is this window's. Says whether AppKit may go on with it.
    fn hear(&self, event: &NSEvent) -> bool {
        if event.windowNumber() == self.window.windowNumber() {
            self.send(event, &mut self.input.borrow_mut());
        }
        self.updated.get() || event.r#type() != NSEventType::FlagsChanged
    }

    /// An event raises an exception if it is asked for what its type does not have.
    fn send(&self, event: &NSEvent, input: &mut Input) {
        use NSEventType as Type;
        let flags = event.modifierFlags().0;
        let text = |text: Option<Retained<NSString>>| text.unwrap_or_default().to_string();
        let motion = match event.r#type() {
            Type::KeyDown => {
                let (typed, unmodified) = (event.characters(), event.charactersIgnoringModifiers());
                let stroke = plain::stroke(event.keyCode(), flags, text(typed), text(unmodified));
                return stroke.send(input);
            }
            Type::KeyUp => return input.key_up(event.keyCode().into()),
            Type::FlagsChanged => return plain::send_modifier(event.keyCode(), flags, input),
            Type::LeftMouseDown | Type::OtherMouseDown | Type::RightMouseDown => {
                Motion::Press(Duration::try_from_secs_f64(event.timestamp()).unwrap_or_default())
            }
            Type::LeftMouseDragged | Type::OtherMouseDragged | Type::RightMouseDragged => {
                Motion::Drag
            }
            Type::LeftMouseUp | Type::OtherMouseUp | Type::RightMouseUp => Motion::Release,
            _ => return,
        };
        let NSPoint { x, y } = self.view.convertPoint_fromView(event.locationInWindow(), None);
        let view = sides(self.view.bounds());
        self.mouse.borrow_mut().send(motion, event.buttonNumber(), (x, y), view, input);
    }
}
