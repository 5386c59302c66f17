//! One minifb window.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use minifb::{ScaleMode, Window, WindowOptions};

use super::input::Input;
use super::native;
use super::outbox::Outbox;
use super::platform::{Native, Size, centered};
use super::scale::Scale;
use crate::canvas::backend::event::Event;
use crate::canvas::backend::interface::{Change, Opening, WindowId};
use crate::canvas::draw::bitmap::{Bitmap, lock};
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::frame::Frame;
use crate::canvas::draw::frame::painter::Painter;

/// What all windows have in common.
#[derive(Clone, Copy)]
pub struct Setting {
    /// In the monitor's own pixels.
    pub monitor: Size,
    pub scale: Scale,
    /// Whether to behave as minifb does on macOS, so that tests on other platforms meet that too.
    pub imitates_macos: bool,
}

// Fields are dropped in order, and the window uses `native` and the pixels until it is gone.
pub struct OsWindow {
    window: Window,
    native: Box<dyn Native>,
    pixels: Bitmap,
    /// Stays empty at scale 1.
    enlarged: Bitmap,
    frame: Arc<Mutex<Frame>>,
    painter: Painter,
    outbox: Outbox,
    setting: Setting,
    /// The size on the monitor that the program knows of.
    size: Size,
    needs_showing: bool,
}

impl OsWindow {
    pub fn open(
        Opening { title, view, resizable }: Opening,
        frame: Arc<Mutex<Frame>>,
        outbox: Outbox,
        setting: Setting,
    ) -> Result<OsWindow, String> {
        let size = setting.scale.enlarge_size((view.width, view.height));
        let options = WindowOptions {
            resize: resizable,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window =
            Window::new(&without_nul(&title), size.0, size.1, options).map_err(native::explain)?;
        // minifb's own limiter would make every update take 4 ms.
        window.set_target_fps(0);
        // This shows where the window is larger than its picture.
        let [red, green, blue] = Rgb::WIDGET.channels();
        window.set_background_color(red, green, blue);
        let native = native::attach(&window, Input::new(outbox.clone(), setting.scale))?;
        if resizable {
            native.place(centered(size, setting.monitor), size);
        }
        // On macOS minifb ignores a picture that comes with its first update.
        window.update();
        Ok(OsWindow {
            window,
            native,
            pixels: Bitmap::filled(view.width, view.height, view.background),
            enlarged: Bitmap::default(),
            frame,
            painter: Painter::default(),
            outbox,
            setting,
            size,
            needs_showing: false,
        })
    }

    pub fn id(&self) -> WindowId {
        self.outbox.id
    }

    pub fn change(&mut self, change: Change) {
        let Setting { monitor, scale, .. } = self.setting;
        match change {
            Change::Title(title) => self.window.set_title(&without_nul(&title)),
            Change::Question(_) => {}
            Change::Position(x, y) => self.native.place(scale.enlarge_corner((x, y)), self.size),
            Change::Size(width, height) => {
                self.size = scale.enlarge_size((width, height));
                self.native.place(centered(self.size, monitor), self.size);
                self.notice_resizing();
                self.needs_showing = true;
            }
        }
    }

    /// Shows what was flushed and passes events on. Says whether the window is still open.
    pub fn refresh(&mut self) -> bool {
        self.needs_showing |= self.native.catch_up();
        // On X11 minifb cuts a picture to the size that it learned of at the update before.
        self.window.update();
        self.notice_resizing();
        if !self.window.is_open() {
            self.outbox.send(Event::Close);
            return false;
        }

        let changes = lock(&self.frame).take_changes();
        if let Some(changes) = changes {
            let changed = self.painter.paint(changes, &mut self.pixels);
            if self.setting.scale != Scale(1) {
                self.setting.scale.enlarge(&self.pixels, changed, &mut self.enlarged);
            }
            self.needs_showing = true;
        }
        // For a covered window, macOS would hold a picture up for a second and then drop it.
        if self.native.is_covered() {
            self.needs_showing = true;
        } else if std::mem::take(&mut self.needs_showing) {
            self.present();
        }
        true
    }

    /// Tells the program of a size that it did not ask for.
    fn notice_resizing(&mut self) {
        let size = self.native.size();
        // A minimised window has size 0.
        if size != self.size && size.0 > 0 && size.1 > 0 {
            self.size = size;
            self.needs_showing = true;
            let (width, height) = self.setting.scale.reduce_size(size);
            self.outbox.send(Event::Resize(width, height));
        }
    }

    /// On Windows minifb paints from these pixels again later, so they must stay where they are
    /// until the next call.
    fn present(&mut self) {
        if self.setting.imitates_macos {
            thread::sleep(Duration::from_secs(1) / 60);
            if self.native.is_covered() {
                return thread::sleep(Duration::from_secs(1));
            }
        }
        let Bitmap { width, height, pixels } =
            if self.setting.scale == Scale(1) { &self.pixels } else { &self.enlarged };
        self.window
            .update_with_buffer(pixels, *width, *height)
            .expect("a bitmap holds width * height pixels");
    }
}

/// A NUL in a title makes minifb panic on macOS.
fn without_nul(title: &str) -> String {
    title.replace('\0', "")
}
