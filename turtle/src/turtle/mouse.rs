//! The mouse on a turtle.

use crate::screen::bind_mouse;
use crate::state::Gesture;
use crate::{OptionalClickHandler, OptionalNumber, Turtle};

impl Turtle {
    /// Calls `fun` with the place of each click on the turtle. Python: `t.onclick(fun)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// # testing::send("click 356 337");
    /// t.onclick(move |_, _| t.left(90));
    /// done();
    /// assert_eq!(t.heading(), 90.0);
    /// ```
    #[track_caller]
    pub fn onclick(&self, fun: impl Fn(f64, f64) + 'static /* or use onclick_with */) {
        self.onclick_with(fun, None, None);
    }

    /// The same for button 1, 2 or 3. With `add`, earlier handlers stay; `None` for `fun` removes
    /// them. Python: `t.onclick(fun, btn, add)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// # testing::send("click 356 337 3");
    /// t.onclick_with(move |_, _| t.right(90), 3, None);
    /// done();
    /// assert_eq!(t.heading(), 270.0);
    /// ```
    #[track_caller]
    pub fn onclick_with(
        &self,
        fun: impl OptionalClickHandler,
        btn: impl OptionalNumber,
        add: impl Into<Option<bool>>,
    ) {
        bind_mouse(Some(*self), Gesture::Click, fun.handler(), btn.given(), add.into());
        self.refresh();
    }

    /// Calls `fun` when the button that was pressed on the turtle is let go. Python: `t.onrelease(fun)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// # testing::send("drag 356 337 400 337");
    /// t.onrelease(move |x, y| t.goto(x, y));
    /// done();
    /// assert_eq!(t.pos(), (40, 0));
    /// ```
    #[track_caller]
    pub fn onrelease(&self, fun: impl Fn(f64, f64) + 'static /* or use onrelease_with */) {
        self.onrelease_with(fun, None, None);
    }

    /// The same with the options of [`onclick_with`](Turtle::onclick_with). Python: `t.onrelease(fun, btn, add)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.onrelease_with(None, 1, None);
    /// ```
    #[track_caller]
    pub fn onrelease_with(
        &self,
        fun: impl OptionalClickHandler,
        btn: impl OptionalNumber,
        add: impl Into<Option<bool>>,
    ) {
        bind_mouse(Some(*self), Gesture::Release, fun.handler(), btn.given(), add.into());
        self.refresh();
    }

    /// Calls `fun` as the mouse moves with its button held on the turtle. Python: `t.ondrag(fun)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// # testing::send("drag 356 337 400 317");
    /// t.ondrag(move |x, y| t.goto(x, y));
    /// done();
    /// assert_eq!(t.pos(), (40, 20));
    /// ```
    #[track_caller]
    pub fn ondrag(&self, fun: impl Fn(f64, f64) + 'static /* or use ondrag_with */) {
        self.ondrag_with(fun, None, None);
    }

    /// The same with the options of [`onclick_with`](Turtle::onclick_with). Python: `t.ondrag(fun, btn, add)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.ondrag_with(None, 1, None);
    /// ```
    #[track_caller]
    pub fn ondrag_with(
        &self,
        fun: impl OptionalClickHandler,
        btn: impl OptionalNumber,
        add: impl Into<Option<bool>>,
    ) {
        bind_mouse(Some(*self), Gesture::Drag, fun.handler(), btn.given(), add.into());
    }
}
