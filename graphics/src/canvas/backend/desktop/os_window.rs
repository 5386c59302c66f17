//! One minifb window.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use minifb::{ScaleMode, Window, WindowOptions};

use super::keyboard::Keyboard;
use super::native::Native;
use super::polled::PolledMouse;
use crate::canvas::backend::event::Event;
use crate::canvas::backend::interface::{Change, Opening};
use crate::canvas::draw::bitmap::{Bitmap, MAX_SIDE, lock};
use crate::canvas::draw::frame::Frame;

/// After the program resizes a window, the sizes it passes through are not the user's doing.
const SETTLING: Duration = Duration::from_millis(300);

/// Sends a window's events to the program.
#[derive(Clone)]
pub struct Outbox {
    pub id: usize,
    pub sender: Sender<(usize, Event)>,
}

impl Outbox {
    pub fn send(&self, event: Event) {
        // This fails only once the program has ended.
        self.sender.send((self.id, event)).ok();
    }
}

// Fields are dropped in order, and the window uses `native` and `pixels` until it is gone.
pub struct OsWindow {
    window: Window,
    /// `None` under Wayland, which another crate can switch on in minifb.
    native: Option<Native>,
    pixels: Bitmap,
    keyboard: Option<Keyboard>,
    polled: PolledMouse,
    frame: Arc<Mutex<Frame>>,
    outbox: Outbox,
    /// As the program knows it.
    size: (usize, usize),
    settled: Instant,
    frames: u32,
}

impl OsWindow {
    pub fn open(
        Opening { title, view, resizable }: Opening,
        frame: Arc<Mutex<Frame>>,
        outbox: Outbox,
    ) -> Result<OsWindow, String> {
        let size = (view.width, view.height);
        let options = WindowOptions {
            resize: resizable,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window = Window::new(&without_nul(&title), size.0, size.1, options)
            .map_err(|error| format!("{error:?}"))?;
        // minifb's own limiter would make every update take 4 ms.
        window.set_target_fps(0);
        let native = Native::attach(&window, outbox.clone());
        let keyboard = (native.is_none() || !Native::READS_KEYS)
            .then(|| Keyboard::attach(&mut window, outbox.clone()));
        // On macOS a click before the first update reads a null pointer.
        window.update();
        let (pixels, polled, frames) = Default::default();
        Ok(OsWindow {
            window,
            native,
            pixels,
            keyboard,
            polled,
            frame,
            outbox,
            size,
            frames,
            settled: Instant::now() + SETTLING,
        })
    }

    pub fn id(&self) -> usize {
        self.outbox.id
    }

    pub fn change(&mut self, change: Change) {
        match change {
            Change::Title(title) => self.window.set_title(&without_nul(&title)),
            Change::Question(_) => {}
            Change::Position(x, y) => self.window.set_position(x, y),
            Change::Size(width, height) => {
                (self.size, self.settled) = ((width, height), Instant::now() + SETTLING);
                if let Some(native) = &self.native {
                    native.resize(width, height);
                }
            }
        }
    }

    /// Shows what was flushed and passes events on. Says whether the window is still open.
    pub fn refresh(&mut self) -> bool {
        let exposed = self.native.as_ref().is_none_or(Native::take_exposed);
        let old_size = self.window.get_size();
        let repaint = lock(&self.frame).take_repaint();
        if let Some(repaint) = repaint {
            repaint.apply(&mut self.pixels);
            self.present();
        } else if exposed {
            self.present();
        } else if self.keyboard.is_some() || self.frames.is_multiple_of(4) {
            // Where input does not come through minifb, this only looks for the close button.
            self.window.update();
        }
        self.frames = self.frames.wrapping_add(1);
        if self.window.get_size() != old_size {
            self.present();
        }

        if let Some(keyboard) = &self.keyboard {
            keyboard.finish();
        }
        if self.native.is_none() {
            self.polled.poll(&self.window, &self.outbox);
        }
        let (width, height) = self.window.get_size();
        // A minimised window has size 0.
        if (width, height) != self.size && width > 0 && height > 0 && Instant::now() >= self.settled
        {
            self.size = (width, height);
            self.outbox.send(Event::Resize(width.min(MAX_SIDE), height.min(MAX_SIDE)));
        }
        if !self.window.is_open() {
            self.outbox.send(Event::Close);
        }
        self.window.is_open()
    }

    fn present(&mut self) {
        let Bitmap { width, height, pixels } = &self.pixels;
        self.window
            .update_with_buffer(pixels, *width, *height)
            .expect("a bitmap holds width * height pixels");
    }
}

/// A NUL in a title makes minifb panic on macOS.
fn without_nul(title: &str) -> String {
    title.replace('\0', "")
}
