//! The one screen of a thread, with its turtles. `Turtle` and `Screen` are only names for these.

use std::cell::{Cell, RefCell};
use std::panic;
use std::rc::Rc;

use graphics::canvas::{self, Canvas, Effort, Event, ItemId, Rgb, Xy};

use crate::error::Result;
use crate::state::{Binding, Bindings, Call, Gesture, ScreenState, Settings, TurtleState};

thread_local! {
    static STAGE: RefCell<Option<Stage>> = const { RefCell::new(None) };
}

pub struct Stage {
    pub screen: ScreenState,
    pub bindings: Bindings,
    /// Counts the screens of this thread, since one can be opened after another has ended.
    pub number: u32,
    /// Every turtle ever made. A `Turtle` can be copied, so none is ever known to be unused.
    pub states: Vec<TurtleState>,
    /// The turtles that `clearscreen` has not deleted.
    pub turtles: Vec<usize>,
    /// The turtle of the module's functions, and whether `clearscreen` has deleted it since.
    default_turtle: Option<(usize, bool)>,
    /// What the main program has done, and then each callback that has begun and not returned.
    pub running: Vec<Effort>,
    pub in_mainloop: bool,
    /// The program knows that the window is closed, so the next `Screen::new` opens another.
    ended: bool,
    /// The dialog on show, which is left out of the last picture.
    pub dialog: Rc<Cell<Option<ItemId>>>,
}

/// What a callback unwinds with when the window closes under it. `mainloop` then just returns.
pub struct Interrupted;

/// Runs `action` on the stage, which exists because a `Turtle` or a `Screen` does.
/// It must not wait, nor call anything that a program supplied.
pub fn with<T>(action: impl FnOnce(&mut Stage) -> T) -> T {
    STAGE.with_borrow_mut(|stage| {
        action(stage.as_mut().expect("a handle exists only after its screen"))
    })
}

/// Like [`with`], but ends the program if the window is closed.
#[track_caller]
pub fn with_open<T>(action: impl FnOnce(&mut Stage) -> T) -> T {
    match with(|stage| if stage.screen.canvas.is_open() { Some(action(stage)) } else { None }) {
        Some(result) => result,
        None => interrupt(),
    }
}

#[track_caller]
pub fn interrupt() -> ! {
    interrupt_while("the turtle has no screen")
}

/// Ends the callback, or else the program. `doing` says what needed the window.
#[track_caller]
pub fn interrupt_while(doing: &str) -> ! {
    if with(|stage| stage.in_mainloop) {
        panic::resume_unwind(Box::new(Interrupted));
    }
    canvas::stop_closed(doing)
}

/// Shows the canvas as it is, unless the tracer holds changes back.
pub fn show_if_tracing() {
    if with(|stage| stage.screen.settings.tracer == 1) {
        canvas::show_edits();
    }
}

/// Opens the window if there has been none, or if `again` and the last one has ended.
pub fn open(again: bool) -> Result<()> {
    let (number, ended) = STAGE.with_borrow(|stage| {
        stage.as_ref().map_or((0, true), |stage| (stage.number, again && stage.ended))
    });
    if !ended {
        return Ok(());
    }
    let canvas = Canvas::open("Python Turtle Graphics", (720, 675), Rgb::WHITE, true)?;
    let (screen, dialog) = (ScreenState::new(canvas), Rc::new(Cell::new(None)));
    let (canvas, on_show) = (screen.canvas.clone(), Rc::clone(&dialog));
    screen.canvas.listen(move |event| match event {
        Event::Close => on_show.take().into_iter().for_each(|id| canvas.scene().remove(id)),
        Event::Resize(width, height) => {
            with(|stage| stage.screen.set_window_size((width, height)));
            show_if_tracing();
        }
        event => with(|stage| stage.bindings.enqueue(event)),
    });
    let (bindings, states, turtles) = Default::default();
    let number = number + 1;
    let stage = Stage {
        screen,
        bindings,
        number,
        states,
        turtles,
        default_turtle: None,
        running: vec![Effort::default()],
        in_mainloop: false,
        ended: false,
        dialog,
    };
    STAGE.set(Some(stage));
    canvas::show_edits();
    Ok(())
}

impl Stage {
    pub fn add(&mut self, turtle: TurtleState) -> usize {
        self.states.push(turtle);
        self.turtles.push(self.states.len() - 1);
        self.states.len() - 1
    }

    /// The turtle of the module's functions, and whether it was made just now. A new one takes
    /// the place of a deleted one, so that `clearscreen` in a loop uses no more memory.
    pub fn default_turtle(
        &mut self,
        make: impl FnOnce(&ScreenState) -> TurtleState,
    ) -> (usize, bool) {
        let index = match self.default_turtle {
            Some((index, false)) => return (index, false),
            Some((index, true)) => {
                self.states[index] = make(&self.screen);
                self.turtles.push(index);
                index
            }
            None => self.add(make(&self.screen)),
        };
        self.default_turtle = Some((index, false));
        (index, true)
    }

    /// Notes that the program knows if the window is closed. In a callback it does not: the code
    /// that was interrupted has yet to find out.
    pub fn acknowledge_end(&mut self) {
        self.ended = !self.screen.canvas.is_open() && self.running.len() == 1;
    }

    /// Deletes the drawings, the turtles and the handlers. Timers go on.
    pub fn clear(&mut self) {
        self.screen.settings = Settings::reset(&self.screen.canvas);
        self.turtles.clear();
        self.default_turtle = self.default_turtle.map(|(index, _)| (index, true));
        self.bindings.unbind_all();
    }

    /// Puts every turtle, and its unfinished line, on the canvas.
    pub fn draw_all(&mut self) {
        for &index in &self.turtles {
            let turtle = &mut self.states[index];
            turtle.trail.show(&turtle.pen, &self.screen);
            turtle.draw_cursor(&self.screen);
            self.screen.settings.skipped = 0;
        }
    }

    /// The calls that an event causes.
    pub fn calls_for(&mut self, event: Event) -> Vec<Call> {
        let grabbed = self.bindings.grabbed;
        match event {
            Event::Press(pixel, button) => {
                self.bindings.grabbed = self.turtle_at(pixel).map(|index| (index, button));
                let mut calls = self.turtle_calls(self.bindings.grabbed, Gesture::Click, pixel);
                calls.extend(
                    self.mouse_calls(
                        Binding { turtle: None, gesture: Gesture::Click, button },
                        pixel,
                    ),
                );
                calls
            }
            Event::Drag(pixel) => self.turtle_calls(grabbed, Gesture::Drag, pixel),
            Event::Release(pixel, button) => {
                let released = self.bindings.grabbed.take_if(|grabbed| grabbed.1 == button);
                self.turtle_calls(released, Gesture::Release, pixel)
            }
            Event::KeyDown(key) => self.bindings.key_call(&key, true).into_iter().collect(),
            Event::KeyUp(key) => self.bindings.key_call(&key, false).into_iter().collect(),
            // On X11 Tk reports a held key as released and pressed again, so `onkey` repeats.
            Event::KeyRepeat(key) => [false, true]
                .into_iter()
                .filter_map(|pressed| self.bindings.key_call(&key, pressed))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn turtle_calls(&self, grabbed: Option<(usize, u8)>, gesture: Gesture, pixel: Xy) -> Vec<Call> {
        grabbed.map_or_else(Vec::new, |(index, button)| {
            self.mouse_calls(Binding { turtle: Some(index), gesture, button }, pixel)
        })
    }

    fn mouse_calls(&self, binding: Binding, pixel: Xy) -> Vec<Call> {
        self.bindings.mouse_calls(binding, self.screen.to_world(self.screen.under(pixel)))
    }

    /// The topmost turtle at a pixel of the window, of those that have a mouse handler.
    fn turtle_at(&self, pixel: Xy) -> Option<usize> {
        let position = self.screen.under(pixel);
        let scene = self.screen.canvas.scene();
        let bound = self.bindings.mouse.keys().filter_map(|binding| binding.turtle);
        let hit = bound.filter(|&index| {
            scene.get(self.states[index].cursor).is_some_and(|item| item.is_under(position))
        });
        hit.max_by_key(|&index| scene.z(self.states[index].cursor))
    }
}
