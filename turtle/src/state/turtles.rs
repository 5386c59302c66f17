//! The turtles of a screen. Work for a frame is done only for those that have changed, since a
//! beginner's game may make a new one in every frame.

use std::ops::{Index, IndexMut};

use super::{ScreenState, TurtleState};

#[derive(Default)]
pub struct Turtles {
    /// Every turtle ever made. A `Turtle` can be copied, so none is ever known to be unused.
    all: Vec<Entry>,
    /// The turtles that `clearscreen` has not deleted.
    pub alive: Vec<usize>,
    /// The turtle of the module's functions, and whether `clearscreen` has deleted it since.
    default: Option<(usize, bool)>,
    /// The turtles whose pictures may be out of date, and those whose newest line may be.
    stale_cursors: Vec<usize>,
    stale_trails: Vec<usize>,
    /// How many showed at the last update.
    pub visible: u32,
    /// The sum of every entry's `bytes`.
    bytes: usize,
}

struct Entry {
    turtle: TurtleState,
    stale_cursor: bool,
    stale_trail: bool,
    visible: bool,
    /// When it was last measured.
    bytes: usize,
}

impl Turtles {
    pub fn add(&mut self, turtle: TurtleState) -> usize {
        self.all.push(Entry {
            turtle,
            stale_cursor: false,
            stale_trail: false,
            visible: false,
            bytes: 0,
        });
        self.alive.push(self.all.len() - 1);
        self.all.len() - 1
    }

    /// The turtle of the module's functions, and whether it was made just now. A new one takes
    /// the place of a deleted one, so that `clearscreen` in a loop uses no more memory.
    pub fn default_turtle(&mut self, make: impl FnOnce() -> TurtleState) -> (usize, bool) {
        let index = match self.default {
            Some((index, false)) => return (index, false),
            Some((index, true)) => {
                self[index] = make();
                self.alive.push(index);
                index
            }
            None => self.add(make()),
        };
        self.default = Some((index, false));
        (index, true)
    }

    pub fn delete_all(&mut self) {
        self.alive.drain(..).for_each(|index| self.all[index].visible = false);
        self.visible = 0;
        self.default = self.default.map(|(index, _)| (index, true));
    }

    /// For a change of the screen that alters how turtles look.
    pub fn touch_all(&mut self) {
        for index in self.alive.clone() {
            self.touch(index);
        }
    }

    /// Notes that a turtle may have changed.
    fn touch(&mut self, index: usize) -> &mut Entry {
        let entry = &mut self.all[index];
        if !entry.stale_cursor {
            entry.stale_cursor = true;
            self.stale_cursors.push(index);
        }
        if !entry.stale_trail {
            entry.stale_trail = true;
            self.stale_trails.push(index);
        }
        entry
    }

    /// Brings the turtles' pictures up to date, and above their drawing.
    pub fn draw_cursors(&mut self, screen: &ScreenState) {
        for index in self.stale_cursors.drain(..) {
            let entry = &mut self.all[index];
            let visible = entry.turtle.float_cursor(screen);
            self.visible = self.visible + u32::from(visible) - u32::from(entry.visible);
            (entry.stale_cursor, entry.visible) = (false, visible);
        }
        screen.canvas.scene().sink_new();
    }

    /// Puts the turtles' unfinished lines on the canvas.
    pub fn draw_trails(&mut self, screen: &ScreenState) {
        for index in self.stale_trails.drain(..) {
            let Entry { turtle, stale_trail, .. } = &mut self.all[index];
            *stale_trail = false;
            if screen.canvas.scene().contains(turtle.cursor) {
                turtle.trail.show(&turtle.pen, screen);
            }
        }
    }

    /// The memory that all turtles take outside the canvas, now that this one has changed.
    pub fn bytes(&mut self, changed: usize) -> usize {
        let entry = &mut self.all[changed];
        self.bytes -= entry.bytes;
        entry.bytes = entry.turtle.bytes();
        self.bytes += entry.bytes;
        self.bytes
    }
}

impl Index<usize> for Turtles {
    type Output = TurtleState;

    fn index(&self, index: usize) -> &TurtleState {
        &self.all[index].turtle
    }
}

impl IndexMut<usize> for Turtles {
    fn index_mut(&mut self, index: usize) -> &mut TurtleState {
        &mut self.touch(index).turtle
    }
}
