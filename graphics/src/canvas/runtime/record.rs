//! With `GRAPHICS_RECORD` set, tells `course compare` what the program shows, and by which lines.
//!
//! The record goes to the standard output, in order with what the program prints. The crate
//! `sights` reads it, and describes its format.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::env;
use std::fmt::{Arguments, Write as _};
use std::io::{self, Write as _};
use std::mem::{self, ManuallyDrop};
use std::panic::Location;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use super::state::now;
use crate::canvas::backend::event::Event;
use crate::canvas::backend::interface::WindowId;
use crate::canvas::draw::bitmap::SharedBitmap;
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::item::{Item, Style};
use crate::canvas::draw::scene::{ItemId, Scene, View};
use crate::canvas::draw::text::{font::Font, label::Label};

static IS_ON: LazyLock<bool> =
    LazyLock::new(|| env::var_os("GRAPHICS_RECORD").is_some_and(|value| !value.is_empty()));

// It has no destructor, so it is there when the thread's end closes the windows.
thread_local!(static RECORDER: ManuallyDrop<RefCell<Recorder>> = ManuallyDrop::default());

#[derive(Default)]
struct Recorder {
    unsent: String,
    place: (u32, String),
    stands_in: bool,
    windows: BTreeMap<WindowId, Arc<Mutex<Scene>>>,
    views: BTreeMap<WindowId, View>,
    /// Of the many steps that one line may animate, only the last is written.
    edits: BTreeMap<(WindowId, usize), (u64, Option<Item>)>,
    has_shown: bool,
    /// How long a turtle has been moving since the last sight.
    drawing_time: Duration,
    /// Pixels are written only at a sight, and each image only once.
    edited_images: BTreeMap<(WindowId, usize), SharedBitmap>,
    images: Vec<SharedBitmap>,
}

fn with(action: impl FnOnce(&mut Recorder)) {
    if *IS_ON {
        RECORDER.with(|recorder| action(&mut recorder.borrow_mut()));
    }
}

/// Names the line of Python for which the next calls are made, in place of their own.
pub fn stand_in_for(file: &str, line: u32) {
    enter(file, line, true);
}

fn enter(file: &str, line: u32, stands_in: bool) {
    with(|recorder| {
        if stands_in >= recorder.stands_in && (line, file) != (recorder.place.0, &recorder.place.1)
        {
            (recorder.place, recorder.stands_in) = ((line, file.into()), stands_in);
            recorder.send(format_args!("at {line} {file}"), false);
        }
    });
}

/// Notes the line that calls the libraries, and says whether a record is made.
pub(super) fn call_from(caller: &Location) -> bool {
    enter(caller.file(), caller.line(), false);
    *IS_ON
}

/// Says that this line decides a part of an item, which may reach the scene much later.
pub fn note(id: ItemId, part: Arguments) {
    with(|recorder| _ = writeln!(recorder.unsent, "\x1enote {} {part}", id.slot()));
}

/// Says that a person has time to look, because the program is `doing` something such as "sleep".
pub(super) fn sight(doing: &str) {
    with(|recorder| recorder.drawing_time = Duration::ZERO);
    tell(format_args!("sight {doing} {}", now().as_millis()));
}

/// Counts a pause of an animation, and says whether a person would have given up watching by now.
pub(super) fn is_endless_after(pause: Duration) -> bool {
    let mut is_endless = false;
    with(|recorder| {
        recorder.drawing_time += pause;
        is_endless = recorder.drawing_time > Duration::from_secs(600);
    });
    is_endless
}

/// Sends one line of the record, after the edits so far.
pub(crate) fn tell(what: Arguments) {
    with(|recorder| recorder.send(what, true));
}

pub(super) fn open(id: WindowId, scene: &Arc<Mutex<Scene>>, title: &str) {
    with(|recorder| _ = recorder.windows.insert(id, Arc::clone(scene)));
    tell(format_args!("title {title:?}"));
    tell(format_args!("show"));
}

pub(super) fn close(id: WindowId) {
    tell(format_args!("close"));
    with(|recorder| _ = recorder.windows.remove(&id));
}

pub(super) fn input(event: &Event) {
    match event {
        Event::Press((x, y), _) => tell(format_args!("input click {x} {y}")),
        Event::Drag((x, y)) => tell(format_args!("input drag {x} {y}")),
        Event::KeyDown(key) => tell(format_args!("input key {}", key.name)),
        Event::Answer(text) => {
            tell(format_args!("input answer {}", text.as_deref().unwrap_or("Cancel")))
        }
        Event::Close => tell(format_args!("input close")),
        _ => {}
    }
}

pub(super) fn show(id: WindowId, scene: &Scene) {
    with(|recorder| {
        recorder.gather(id, scene);
        recorder.has_shown = true;
    });
}

impl Recorder {
    fn gather(&mut self, id: WindowId, scene: &Scene) {
        let View { width, height, origin: (x, y), background } = scene.view;
        if self.views.insert(id, scene.view) != Some(scene.view) {
            let shape = format!("Window\t{background}\t{x} {y} {width} {height}\t");
            _ = writeln!(self.unsent, "\x1eview {id} {shape}");
        }
        for (slot, z, item) in scene.changes() {
            self.edits.insert((id, slot), (z, item.cloned()));
        }
    }

    /// Sends the edits so far, and then `last`.
    fn send(&mut self, last: Arguments, with_pixels: bool) {
        if mem::take(&mut self.has_shown) {
            self.write_edits();
            self.unsent.push_str("\x1eshow\n");
        }
        for (id, scene) in self.windows.clone() {
            let Ok(mut scene) = scene.try_lock() else { continue };
            self.gather(id, &scene);
            scene.forget_changes();
        }
        self.write_edits();
        while with_pixels && let Some(((window, slot), image)) = self.edited_images.pop_first() {
            let number = self.write_image(image);
            _ = writeln!(self.unsent, "\x1epixels {window} {slot} {number}");
        }
        _ = writeln!(self.unsent, "\x1e{last}");
        io::stdout().write_all(mem::take(&mut self.unsent).as_bytes()).ok();
    }

    fn write_edits(&mut self) {
        while let Some(((window, slot), (z, item))) = self.edits.pop_first() {
            let shapes = item.as_ref().map(describe).unwrap_or_default();
            _ = writeln!(self.unsent, "\x1eitem {window} {slot} {z} {shapes}");
            if let Some(Item::Image(_, image)) = item {
                self.edited_images.insert((window, slot), image);
            }
        }
    }

    fn write_image(&mut self, image: SharedBitmap) -> usize {
        let has_row = |old: &SharedBitmap, y| y < old.height && old.row(y) == image.row(y);
        let is_it = |old: &SharedBitmap| {
            (0..image.height).all(|y| has_row(old, y)) && old.height == image.height
        };
        self.images.iter().rposition(is_it).unwrap_or_else(|| {
            _ = writeln!(self.unsent, "\x1eimage {}", image.height);
            for y in (0..image.height)
                .filter(|&y| !self.images.last().is_some_and(|old| has_row(old, y)))
            {
                _ = writeln!(self.unsent, "\x1erow {y} {:x?}", image.row(y));
            }
            self.images.push(image.clone());
            self.images.len() - 1
        })
    }
}

fn describe(item: &Item) -> String {
    let color = |color: Option<Rgb>| color.map(|color| color.to_string()).unwrap_or_default();
    let style = |it: &Style| format!("{} {} {}", color(it.fill), color(it.outline), it.width);
    match item {
        Item::Rectangle(ends, look) => format!("Rectangle\t{}\t{ends:?}\t", style(look)),
        Item::Oval(ends, look) => format!("Oval\t{}\t{ends:?}\t", style(look)),
        Item::Polygon(corners, look) => format!("Polygon\t{}\t{corners:?}\t", style(look)),
        Item::Line(points, ink, width, cap) => format!("Line\t{ink} {width} {cap:?}\t{points:?}\t"),
        Item::Text(label) => {
            let Label { at, color, anchor, .. } = **label;
            let Font { family, size, bold, italic, underline, overstrike } = label.font;
            let font = format!("{family:?} {size} {bold} {italic} {underline} {overstrike}");
            let words = label.text.replace('\n', "␊").replace('\t', "␉");
            format!("Text\t{color} {anchor:?} {font}\t{at:?}\t{words}")
        }
        Item::Image(at, image) => format!("Image\t{} {}\t{at:?}\t", image.width, image.height),
        Item::Group(parts) => Vec::from_iter(parts.iter().map(describe)).join("\t"),
    }
}
