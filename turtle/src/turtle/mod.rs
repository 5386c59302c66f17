//! The turtle, with its methods in a file for each topic.

mod appearance;
mod circle;
mod drawing;
mod motion;
mod mouse;
mod pen;

pub(crate) use pen::resolve;

use std::marker::PhantomData;

use graphics::canvas::whole;

use crate::error::OrFail;
use crate::screen::stage::{self, Stage};
use crate::state::{History, ScreenState, TurtleState};
use crate::{OptionalNumber, OptionalText, Screen};

const UNDO_SIZE: usize = 1000;

/// A turtle, which draws as it moves. Python: `turtle.Turtle`.
///
/// A `Turtle` is only a name: `let b = a;` gives the same turtle a second one, as in Python, and so
/// does a `move` closure. [`clone`](Turtle::clone) makes another turtle.
///
/// ```
/// # use turtle::*; testing::headless();
/// let t = Turtle::new();
/// let same = t;
/// same.forward(100);
/// assert_eq!(t.xcor(), 100.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turtle {
    pub(crate) index: usize,
    screen: u32,
    /// A turtle lives in the thread that made it.
    not_send: PhantomData<*const ()>,
}

/// Another name for [`Turtle`]. Python: `turtle.Pen`.
///
/// ```
/// # use turtle::*; testing::headless();
/// Pen::new().forward(10);
/// ```
pub type Pen = Turtle;

impl Turtle {
    /// A turtle at (0, 0), heading east. The first one opens the window. Python: `turtle.Turtle()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless();
    /// assert_eq!(Turtle::new().pos(), (0, 0));
    /// ```
    #[track_caller]
    pub fn new(/* For a shape or a hidden turtle, use `Turtle::new_with`. */) -> Turtle {
        Turtle::new_with(None, None, None)
    }

    /// A turtle with a shape, a size of undo buffer and a visibility.
    /// Python: `turtle.Turtle(shape, undobuffersize, visible)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless();
    /// let t = Turtle::new_with("square", None, false);
    /// assert!(!t.isvisible());
    /// ```
    #[track_caller]
    pub fn new_with(
        shape: impl OptionalText,
        undobuffersize: impl OptionalNumber,
        visible: impl Into<Option<bool>>,
    ) -> Turtle {
        Screen::new();
        let (shape, visible) = (shape.text().unwrap_or("classic"), visible.into().unwrap_or(true));
        let undo_size = undo_size(undobuffersize.given().unwrap_or(UNDO_SIZE as f64));
        stage::with(|stage| stage.screen.shape(shape).map(drop)).or_fail();
        let turtle = stage::with_open(|stage| {
            let mut turtle = TurtleState::new(shape, undo_size, &stage.screen);
            turtle.pen.shown = visible;
            Turtle::at(stage.turtles.add(turtle), stage)
        });
        turtle.refresh();
        turtle
    }

    /// A new turtle with this one's position, heading and pen. Python: `t.clone()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.forward(50);
    /// let twin = t.clone();
    /// twin.forward(50);
    /// assert_eq!((t.xcor(), twin.xcor()), (50.0, 100.0));
    /// ```
    #[expect(
        clippy::should_implement_trait,
        reason = "`Clone` copies the name; Python's `clone` copies the turtle"
    )]
    #[track_caller]
    pub fn clone(&self) -> Turtle {
        let turtle = self.act(|turtle, screen| turtle.twin(screen));
        let twin = stage::with(|stage| Turtle::at(stage.turtles.add(turtle), stage));
        twin.refresh();
        twin
    }

    /// The turtle itself. As a function, it gives the default turtle. Python: `t.getturtle()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless();
    /// forward(30);
    /// assert_eq!(getturtle().xcor(), 30.0);
    /// ```
    pub fn getturtle(&self) -> Turtle {
        *self
    }

    /// The screen it draws on. Python: `t.getscreen()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.getscreen().bgcolor("ivory");
    /// ```
    #[track_caller]
    pub fn getscreen(&self) -> Screen {
        Screen::current()
    }

    /// Erases its drawings. The turtle stays as it is. Python: `t.clear()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.forward(50);
    /// t.clear();
    /// assert_eq!(t.xcor(), 50.0);
    /// ```
    #[track_caller]
    pub fn clear(&self) {
        self.act(TurtleState::clear);
        // Python counts the lines and the stamps as a change each.
        self.refresh();
        self.refresh();
    }

    /// Erases its drawings, and sends it home with a new pen. Python: `t.reset()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.forward(50);
    /// t.reset();
    /// assert_eq!(t.pos(), (0, 0));
    /// ```
    #[track_caller]
    pub fn reset(&self) {
        self.act(TurtleState::reset);
        self.refresh();
        self.refresh();
    }

    /// Takes back its last action. Python: `t.undo()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.forward(50);
    /// t.circle(20);
    /// t.undo();
    /// t.undo();
    /// assert_eq!(t.pos(), (0, 0));
    /// ```
    #[track_caller]
    pub fn undo(&self) {
        if let Some(step) = self.act(|turtle, _| turtle.history.pop()) {
            self.take_back(step);
        }
    }

    /// How many actions [`undo`](Turtle::undo) can take back. Python: `t.undobufferentries()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.forward(50);
    /// t.left(90);
    /// assert_eq!(t.undobufferentries(), 2);
    /// ```
    #[track_caller]
    pub fn undobufferentries(&self) -> usize {
        self.read(|turtle| turtle.history.len())
    }

    /// Forgets its actions, and remembers up to `size` from now on, or none for `None`.
    /// Python: `t.setundobuffer(size)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.setundobuffer(None);
    /// t.forward(50);
    /// assert_eq!(t.undobufferentries(), 0);
    /// ```
    #[track_caller]
    pub fn setundobuffer(&self, size: impl OptionalNumber) {
        let size = undo_size(size.given().unwrap_or(0.0));
        self.act(|turtle, _| turtle.history = History::new(size));
    }

    pub(crate) fn at(index: usize, stage: &Stage) -> Turtle {
        Turtle { index, screen: stage.number, not_send: PhantomData }
    }

    /// The turtle of the module's functions. After `clearscreen` it starts afresh.
    #[track_caller]
    pub(crate) fn default_turtle() -> Turtle {
        Screen::new();
        let (turtle, fresh) = stage::with(|stage| {
            let (index, fresh) = stage
                .turtles
                .default_turtle(|| TurtleState::new("classic", UNDO_SIZE, &stage.screen));
            (Turtle::at(index, stage), fresh)
        });
        if fresh {
            turtle.refresh();
        }
        turtle
    }

    /// Looks at the turtle. This works even after the window has closed, until another opens.
    #[track_caller]
    pub(crate) fn read<T>(self, look: impl FnOnce(&TurtleState) -> T) -> T {
        stage::with_or_end(|stage| {
            (stage.number == self.screen).then(|| look(&stage.turtles[self.index]))
        })
    }

    /// Changes the turtle or its drawing, and shows nothing.
    #[track_caller]
    pub(crate) fn act<T>(self, action: impl FnOnce(&mut TurtleState, &ScreenState) -> T) -> T {
        self.on_stage(|stage| action(&mut stage.turtles[self.index], &stage.screen))
    }

    /// Runs `action` if the turtle's screen is still there to draw on.
    #[track_caller]
    pub(crate) fn on_stage<T>(self, action: impl FnOnce(&mut Stage) -> T) -> T {
        stage::with_or_end(|stage| {
            (stage.number == self.screen && stage.may_draw()).then(|| action(stage))
        })
    }
}

impl Default for Turtle {
    #[track_caller]
    fn default() -> Turtle {
        Turtle::new()
    }
}

#[track_caller]
fn undo_size(size: f64) -> usize {
    whole(size, "the size of the undo buffer").or_fail().max(0) as usize
}
