//! The screen, with its methods in a file for each topic.

mod input;
mod settings;
pub mod stage;
mod window;

use std::marker::PhantomData;
use std::mem::take;

use graphics::canvas::{Occasion, finite};
pub(crate) use input::bind_mouse;

use self::stage::Stage;
use self::window::size_for;
use crate::error::OrFail;
use crate::events::{serve, show_all};
use crate::state::Settings;
use crate::{Count, Number, OptionalNumber, Turtle};

/// The window that the turtles draw in. Python: `turtle.Screen`.
///
/// There is only one, and every `Screen` is a name for it. (0, 0) is in its middle, and y grows upwards.
///
/// ```
/// # use turtle::*; testing::headless();
/// let screen = Screen::new();
/// screen.setup(400, 300);
/// screen.bgcolor("black");
/// screen.exitonclick();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    /// A screen lives in the thread that made it.
    not_send: PhantomData<*const ()>,
}

impl Screen {
    /// The screen. The first call opens its window. Python: `turtle.Screen()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless();
    /// assert_eq!(Screen::new(), Screen::new());
    /// ```
    #[track_caller]
    pub fn new() -> Screen {
        Screen::opening_at(None, None)
    }

    /// Like [`Screen::new`], but a window that has yet to open never has any other size.
    #[track_caller]
    pub(crate) fn opening_at(width: impl OptionalNumber, height: impl OptionalNumber) -> Screen {
        stage::open(true, || size_for(width, height)).or_fail();
        Screen { not_send: PhantomData }
    }

    /// The screen, even if it has been closed.
    #[track_caller]
    pub(crate) fn current() -> Screen {
        stage::open(false, || size_for(None, None)).or_fail();
        Screen { not_send: PhantomData }
    }

    /// Shows only every `n`th change, without animation. With 0 nothing shows until
    /// [`update`](Screen::update); 1 is the default. Python: `screen.tracer(n)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.tracer(0);
    /// Turtle::new().circle(100);
    /// screen.update();
    /// ```
    #[track_caller]
    pub fn tracer(&self, n: impl Count /* or use tracer_with, get_tracer */) {
        self.tracer_with(n, None);
    }

    /// Sets the tracer and the delay. Python: `screen.tracer(n, delay)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.tracer_with(8, 25);
    /// assert_eq!((screen.get_tracer(), screen.get_delay()), (8, 25));
    /// ```
    #[track_caller]
    pub fn tracer_with(&self, n: impl Count, delay: impl OptionalNumber) {
        let Some(n) = n.count() else { return };
        if let Some(delay) = delay.given() {
            self.delay(delay);
        }
        stage::with_open(|stage| {
            (stage.screen.settings.tracer, stage.screen.settings.skipped) = (n, 0)
        });
        if n != 0 {
            show_all(Occasion::Change);
        }
    }

    /// How many changes make one that shows. Python: `screen.tracer()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// assert_eq!(screen.get_tracer(), 1);
    /// ```
    pub fn get_tracer(&self) -> i32 {
        stage::with(|stage| stage.screen.settings.tracer)
    }

    /// Sets the pause after each step of an animation, in milliseconds. Python: `screen.delay(delay)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.delay(0);
    /// assert_eq!(screen.get_delay(), 0);
    /// ```
    #[track_caller]
    pub fn delay(&self, delay: impl Number) {
        let delay = finite(delay, "the delay").or_fail() as i32;
        stage::with(|stage| stage.screen.settings.delay = delay);
    }

    /// The pause after each step of an animation. Python: `screen.delay()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// assert_eq!(screen.get_delay(), 10);
    /// ```
    pub fn get_delay(&self) -> i32 {
        stage::with(|stage| stage.screen.settings.delay)
    }

    /// Shows everything, and runs the callbacks that are due. Python: `screen.update()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.tracer(0);
    /// Turtle::new().forward(100);
    /// screen.update();
    /// assert_eq!(testing::picture().pixel(400, 337), [0, 0, 0]);
    /// ```
    #[track_caller]
    pub fn update(&self) {
        show_all(Occasion::Update);
    }

    /// Shows what `draw` draws all at once. Python: `with screen.no_animation():`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// let t = Turtle::new();
    /// screen.no_animation(|| t.circle(100));
    /// assert_eq!(screen.get_tracer(), 1);
    /// ```
    #[track_caller]
    pub fn no_animation(&self, draw: impl FnOnce()) {
        let tracer = self.get_tracer();
        self.tracer(0);
        draw();
        self.tracer(tracer);
    }

    /// All of its turtles, the oldest first. Python: `screen.turtles()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// let t = Turtle::new();
    /// assert_eq!(screen.turtles(), [t]);
    /// ```
    pub fn turtles(&self) -> Vec<Turtle> {
        stage::with(|stage| {
            stage.turtles.alive.iter().map(|&index| Turtle::at(index, stage)).collect()
        })
    }

    /// Deletes all drawings, turtles and handlers, and resets the background, the tracer and the
    /// colour mode. Python: `screen.clear()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// Turtle::new().forward(50);
    /// screen.clear();
    /// assert!(screen.turtles().is_empty());
    /// ```
    #[track_caller]
    pub fn clear(&self) {
        let handlers = stage::with_open(|Stage { screen, turtles, bindings, .. }| {
            screen.settings = Settings::reset(&screen.canvas);
            turtles.delete_all();
            (take(&mut bindings.mouse), take(&mut bindings.keys))
        });
        // A handler may draw as it is dropped, so nothing may be borrowed.
        drop(handlers);
        serve(Occasion::Change);
    }

    /// Resets every turtle. Python: `screen.reset()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// let t = Turtle::new();
    /// t.forward(50);
    /// screen.reset();
    /// assert_eq!(t.pos(), (0, 0));
    /// ```
    #[track_caller]
    pub fn reset(&self) {
        for turtle in self.turtles() {
            turtle.reset();
        }
    }
}

impl Default for Screen {
    #[track_caller]
    fn default() -> Screen {
        Screen::new()
    }
}
