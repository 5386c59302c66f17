//! With `GRAPHICS_RECORD` set, tells `course compare` what the program shows, and by which lines.
//!
//! The record goes to the standard output, in order with what the program prints.

mod format;

use std::backtrace::Backtrace;
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::env;
use std::io::{self, Write};
use std::mem::{self, ManuallyDrop};
use std::panic::Location;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

pub use format::{CallNumber, Doing, Encode, Encoded, Fact, Input, MARKER, Note, SourceLine};

use super::state::now;
use crate::canvas::backend::event::Event;
use crate::canvas::backend::interface::WindowId;
use crate::canvas::draw::bitmap::SharedBitmap;
use crate::canvas::draw::item::Item;
use crate::canvas::draw::scene::{ItemId, Scene, View};

/// A program that only draws is glimpsed once in this many frames.
pub const BETWEEN_GLIMPSES: u64 = 50;
/// So many frames before and after each glimpse are recorded too, for a program that is a little
/// ahead of another.
const AROUND_A_GLIMPSE: u64 = 4;

/// A program that only draws is taken to be endless after this long, or after this many frames
/// that add nothing to its picture.
const LONGEST_DRAWING: Duration = Duration::from_secs(600);
const MOST_IDLE_FRAMES: u64 = 50_000;

const MOST_RANDOM_CALLS: u32 = 20_000;
const REMEMBERED_IMAGES: usize = 64;

static IS_ON: LazyLock<bool> =
    LazyLock::new(|| env::var_os("GRAPHICS_RECORD").is_some_and(|value| !value.is_empty()));
/// The call whose backtrace is wanted.
static TRACED: LazyLock<Option<CallNumber>> =
    LazyLock::new(|| env::var("GRAPHICS_TRACE").ok()?.parse().ok());

// It has no destructor, so it is there when the thread's end closes the windows.
thread_local!(static RECORDER: ManuallyDrop<RefCell<Recorder>> = ManuallyDrop::default());

#[derive(Default)]
struct Recorder {
    unsent: String,
    call: CallNumber,
    source: SourceLine,
    stands_in: bool,
    random_calls: u32,
    windows: BTreeMap<WindowId, (Arc<Mutex<Scene>>, Option<View>)>,
    /// Of the many steps that one line may animate, only the last is written.
    edits: BTreeMap<(WindowId, u64), (CallNumber, u64, Option<Item>)>,
    has_shown: bool,
    drawing: SinceSight,
    /// Pixels are written only at a sight, and each row only once.
    edited_images: BTreeMap<(WindowId, u64), SharedBitmap>,
    recent_images: VecDeque<(SharedBitmap, Vec<usize>)>,
    rows: HashMap<Vec<u32>, usize>,
}

/// What the program has drawn since its last sight.
#[derive(Default)]
struct SinceSight {
    time: Duration,
    frames: u64,
    /// The most that the picture has held, and the frame at which it did.
    fullest: (usize, u64),
}

fn with(action: impl FnOnce(&mut Recorder)) {
    if *IS_ON {
        RECORDER.with(|recorder| action(&mut recorder.borrow_mut()));
    }
}

pub(super) fn is_on() -> bool {
    *IS_ON
}

/// Sends a fact, after the edits so far.
pub(crate) fn tell(fact: impl FnOnce() -> Fact) {
    with(|recorder| recorder.send(fact()));
}

/// Notes the line that calls the libraries.
pub(crate) fn call_from(caller: &Location) {
    with(|recorder| recorder.begin_call(caller.file(), caller.line(), false));
}

/// Names the line of Python for which the next calls are made, in place of their own.
pub fn stand_in_for(file: &str, line: u32) {
    with(|recorder| recorder.begin_call(file, line, true));
}

/// Names the lines of Python from which the next lines were called, the nearest first.
pub fn callers(lines: &[(&str, u32)]) {
    let lines = lines.iter().map(|&(file, line)| SourceLine { file: file.into(), line });
    with(|recorder| {
        recorder.send(Fact::Callers(lines.collect()));
        recorder.source.line = 0;
    });
}

/// Says that the Python has stopped with an error.
pub fn crash(file: &str, line: u32, message: &str) {
    tell(|| Fact::Crash(SourceLine { file: file.into(), line }, message.into()));
}

/// Says that the present line calls a function of `random`.
pub fn random(name: &str, arguments: impl ToString) {
    with(|recorder| {
        if recorder.random_calls < MOST_RANDOM_CALLS {
            recorder.random_calls += 1;
            recorder.send(Fact::Random(name.into(), arguments.to_string()));
        }
    });
}

/// Says what the present call does to one of the turtle's items.
pub fn note(id: ItemId, note: Note) {
    with(|recorder| recorder.write(Fact::Note(recorder.call, id.serial(), note)));
}

/// Says that a person has time to look.
pub(super) fn sight(doing: Doing) {
    with(|recorder| recorder.drawing = SinceSight::default());
    tell(|| Fact::Sight(doing, now().as_millis() as u64));
}

/// Counts the pause of an animation.
pub(super) fn pause(time: Duration) {
    with(|recorder| recorder.drawing.time += time);
}

/// Counts a frame of a picture that takes `bytes`, and says whether the drawing seems endless.
pub(super) fn is_endless_at_frame(bytes: usize) -> bool {
    let mut is_endless = false;
    with(|recorder| {
        let SinceSight { time, frames, fullest } = &mut recorder.drawing;
        *frames += 1;
        if bytes > fullest.0 {
            *fullest = (bytes, *frames);
        }
        is_endless = *time > LONGEST_DRAWING || *frames - fullest.1 > MOST_IDLE_FRAMES;
        let phase = (*frames + AROUND_A_GLIMPSE) % BETWEEN_GLIMPSES;
        if *frames > AROUND_A_GLIMPSE && phase <= 2 * AROUND_A_GLIMPSE {
            let doing = Doing::Drawing(*frames);
            recorder.send(Fact::Sight(doing, now().as_millis() as u64));
        }
    });
    is_endless
}

pub(super) fn open(id: WindowId, scene: &Arc<Mutex<Scene>>, title: &str, is_turtles: bool) {
    with(|recorder| {
        recorder.windows.insert(id, (Arc::clone(scene), None));
        if is_turtles {
            recorder.write(Fact::TurtleWindow(id));
        }
        recorder.send(Fact::Title(title.into()));
        recorder.send(Fact::Show);
    });
}

pub(super) fn close(id: WindowId) {
    tell(|| Fact::Close(id));
    with(|recorder| _ = recorder.windows.remove(&id));
}

pub(super) fn input(event: &Event) {
    let input = match event {
        &Event::Press((x, y), _) => Input::Click(x as i64, y as i64),
        &Event::Drag((x, y)) => Input::Drag(x as i64, y as i64),
        Event::KeyDown(key) => Input::Key(key.name.to_string()),
        Event::Answer(text) => Input::Answer(text.clone()),
        Event::Close => Input::Close,
        _ => return,
    };
    tell(|| Fact::Input(input));
}

/// Says that the edits so far are on the screen. No scene may be locked.
pub(super) fn show() {
    with(|recorder| {
        recorder.gather();
        recorder.has_shown = true;
    });
}

impl Recorder {
    fn begin_call(&mut self, file: &str, line: u32, stands_in: bool) {
        if self.stands_in && !stands_in {
            return;
        }
        if (line, file) != (self.source.line, &self.source.file) {
            (self.source, self.stands_in) = (SourceLine { file: file.into(), line }, stands_in);
            self.send(Fact::Line(self.call + 1, self.source.clone()));
        } else if !self.has_shown {
            self.gather();
        }
        self.call += 1;
        if *TRACED == Some(self.call) {
            self.send(Fact::Backtrace(self.call, Backtrace::force_capture().to_string()));
        }
    }

    /// Takes the edits that have been made since it last did.
    fn gather(&mut self) {
        let mut views = Vec::new();
        for (&window, (scene, view)) in &mut self.windows {
            let Ok(mut scene) = scene.try_lock() else { continue };
            if view.replace(scene.view) != Some(scene.view) {
                views.push(Fact::View(window, scene.view));
            }
            for id in scene.take_journal() {
                let edit = (self.call, scene.z(id), scene.get(id).cloned());
                self.edits.insert((window, id.serial()), edit);
            }
        }
        views.into_iter().for_each(|view| self.write(view));
    }

    fn send(&mut self, fact: Fact) {
        if mem::take(&mut self.has_shown) {
            self.write_edits();
            self.write(Fact::Show);
        }
        self.gather();
        self.write_edits();
        if matches!(fact, Fact::Sight(..) | Fact::Close(_)) {
            self.write_images();
        }
        self.write(fact);
        io::stdout().write_all(mem::take(&mut self.unsent).as_bytes()).ok();
    }

    fn write(&mut self, fact: Fact) {
        self.unsent.push(MARKER);
        fact.write(&mut self.unsent);
        self.unsent.push('\n');
    }

    fn write_edits(&mut self) {
        while let Some(((window, serial), (call, z, item))) = self.edits.pop_first() {
            self.write(Fact::Edit(call, window, serial, z, item.as_ref().map(Encoded::new)));
            if let Some(Item::Image(_, image)) = item {
                self.edited_images.insert((window, serial), image);
            }
        }
    }

    fn write_images(&mut self) {
        while let Some(((window, serial), image)) = self.edited_images.pop_first() {
            let rows = match self.recent_images.iter().find(|(known, _)| *known == image) {
                Some((_, rows)) => rows.clone(),
                None => Vec::from_iter((0..image.height).map(|y| self.write_row(&image, y))),
            };
            self.recent_images.retain(|(known, _)| *known != image);
            self.recent_images.push_front((image, rows.clone()));
            self.recent_images.truncate(REMEMBERED_IMAGES);
            self.write(Fact::Pixels(window, serial, rows));
        }
    }

    /// Returns the row's number. An image that is being painted shares most rows with the last.
    fn write_row(&mut self, image: &SharedBitmap, y: usize) -> usize {
        let (row, last) = (image.row(y), self.recent_images.front());
        let unchanged = last.filter(|(last, _)| y < last.height && last.row(y) == row);
        let known = unchanged.map(|(_, rows)| rows[y]).or_else(|| self.rows.get(row).copied());
        known.unwrap_or_else(|| {
            self.write(Fact::Row(Encoded::new(&row.to_vec())));
            self.rows.insert(row.to_vec(), self.rows.len());
            self.rows.len() - 1
        })
    }
}
