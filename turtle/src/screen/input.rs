//! Clicks, keys, timers and dialogs.

use std::fmt::Display;
use std::time::Duration;

use graphics::canvas::{self, Key, finite, repr};

use super::stage;
use crate::arguments::{ClickHandler, KeyHandler};
use crate::error::{OrFail, refuse};
use crate::state::{Binding, Gesture};
use crate::{
    OptionalClickHandler, OptionalKeyHandler, OptionalNumber, OptionalText, Screen, Turtle, dialog,
};

impl Screen {
    /// Calls `fun` with the place of each click. Python: `screen.onclick(fun)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// # testing::send("click 400 317");
    /// let t = Turtle::new();
    /// screen.onclick(move |x, y| t.goto(x, y));
    /// screen.mainloop();
    /// assert_eq!(t.pos(), (40, 20));
    /// ```
    #[track_caller]
    pub fn onclick(&self, fun: impl Fn(f64, f64) + 'static /* or use onclick_with */) {
        self.onclick_with(fun, None, None);
    }

    /// The same for button 1, 2 or 3. With `add`, earlier handlers stay; `None` for `fun` removes
    /// them. Python: `screen.onclick(fun, btn, add)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.onclick_with(move |_, _| screen.bye(), 3, None);
    /// screen.onclick_with(None, 3, None);
    /// ```
    #[track_caller]
    pub fn onclick_with(
        &self,
        fun: impl OptionalClickHandler,
        btn: impl OptionalNumber,
        add: impl Into<Option<bool>>,
    ) {
        bind_mouse(None, Gesture::Click, fun.handler(), btn.given(), add.into());
    }

    /// Lets the key handlers hear keys. Without it they hear none. Python: `screen.listen()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.listen();
    /// ```
    pub fn listen(&self) {
        stage::with(|stage| stage.bindings.listening = true);
    }

    /// Calls `fun` when a key such as `"a"`, `"space"` or `"Up"` is let go. `None` removes the handler.
    /// Python: `screen.onkey(fun, key)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// # testing::send("key Up");
    /// let t = Turtle::new();
    /// screen.onkey(move || t.forward(10), "Up");
    /// screen.listen();
    /// screen.mainloop();
    /// assert_eq!(t.xcor(), 10.0);
    /// ```
    #[track_caller]
    pub fn onkey(&self, fun: impl OptionalKeyHandler, key: impl AsRef<str>) {
        bind_key(false, fun.handler(), Some(key.as_ref()));
    }

    /// Calls `fun` when a key goes down. `None` for `fun` removes the handler, and `None` for `key`
    /// means every key that has no handler of its own. Python: `screen.onkeypress(fun, key)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// # testing::send("key x");
    /// let t = Turtle::new();
    /// screen.onkeypress(move || t.left(90), None);
    /// screen.listen();
    /// screen.mainloop();
    /// assert_eq!(t.heading(), 90.0);
    /// ```
    #[doc(alias = "onkeypress_with")]
    #[track_caller]
    pub fn onkeypress(&self, fun: impl OptionalKeyHandler, key: impl OptionalText) {
        bind_key(true, fun.handler(), key.text());
    }

    /// Calls `fun` once, after `t` milliseconds. To repeat, let `fun` set the next timer.
    /// Python: `screen.ontimer(fun, t)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless();
    /// fn tick(t: Turtle) {
    ///     t.forward(10);
    ///     if t.xcor() < 50.0 {
    ///         ontimer(move || tick(t), 100);
    ///     }
    /// }
    /// let t = Turtle::new();
    /// tick(t);
    /// done();
    /// assert_eq!(t.xcor(), 50.0);
    /// ```
    #[doc(alias = "ontimer_with")]
    #[track_caller]
    pub fn ontimer(&self, fun: impl FnOnce() + 'static, t: impl OptionalNumber) {
        let delay =
            Duration::from_millis(finite(t.given().unwrap_or(0.0), "the time").or_fail() as u64);
        let due = canvas::now().saturating_add(delay);
        stage::with(|stage| stage.bindings.set_timer(due, Box::new(fun)));
    }

    /// Runs handlers and timers until the window is closed. Python: `screen.mainloop()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// Turtle::new().circle(50);
    /// screen.mainloop();
    /// ```
    #[track_caller]
    pub fn mainloop(&self) {
        canvas::check_stack();
        stage::canvas().mainloop();
    }

    /// Like [`mainloop`](Screen::mainloop), but a click closes the window. Python: `screen.exitonclick()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// Turtle::new().circle(50);
    /// screen.exitonclick();
    /// ```
    #[track_caller]
    pub fn exitonclick(&self) {
        let screen = *self;
        self.onclick(move |_, _| screen.bye());
        self.mainloop();
    }

    /// Asks for text in a dialog. Cancel gives `None`. Python: `screen.textinput(title, prompt)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// # testing::send("answer Ada");
    /// let name = screen.textinput("Player", "Your name:").unwrap_or_default();
    /// assert_eq!(name, "Ada");
    /// ```
    #[track_caller]
    pub fn textinput(&self, title: impl Display, prompt: impl Display) -> Option<String> {
        dialog::ask(&title.to_string(), &prompt.to_string(), "", |text| Ok(text.to_string()))
    }

    /// Asks for a number in a dialog, again and again until it gets one. Cancel gives `None`.
    /// Python: `screen.numinput(title, prompt)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// # testing::send("answer six\nanswer 6");
    /// assert_eq!(screen.numinput("Polygon", "Sides:"), Some(6.0));
    /// ```
    #[track_caller]
    #[rustfmt::skip] // rustc quotes only the first line, and the hint must be in it.
    pub fn numinput(&self, title: impl Display, prompt: impl Display /* or use numinput_with */) -> Option<f64> {
        self.numinput_with(title, prompt, None, None, None)
    }

    /// Asks for a number from `minval` to `maxval`, with `default` filled in.
    /// Python: `screen.numinput(title, prompt, default, minval, maxval)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// # testing::send("key Return");
    /// assert_eq!(screen.numinput_with("Poker", "Your stakes:", 1000, 10, 10000), Some(1000.0));
    /// ```
    #[track_caller]
    pub fn numinput_with(
        &self,
        title: impl Display,
        prompt: impl Display,
        default: impl OptionalNumber,
        minval: impl OptionalNumber,
        maxval: impl OptionalNumber,
    ) -> Option<f64> {
        dialog::ask(&title.to_string(), &prompt.to_string(), &written(default), |text| {
            let number = text.trim().parse().ok().filter(|number: &f64| number.is_finite());
            let (limit, value) =
                match number.ok_or("Not a floating-point value. Please try again.")? {
                    number if minval.given().is_some_and(|least| number < least) => {
                        ("minimum", written(minval))
                    }
                    number if maxval.given().is_some_and(|most| number > most) => {
                        ("maximum", written(maxval))
                    }
                    number => return Ok(number),
                };
            Err(format!("The allowed {limit} value is {value}. Please try again."))
        })
    }
}

/// A number as Python prints it, and nothing for `None`.
fn written(number: impl OptionalNumber) -> String {
    number.given().map_or_else(String::new, |value| {
        if number.given_as_float() { repr(value) } else { value.to_string() }
    })
}

#[track_caller]
pub(crate) fn bind_mouse(
    turtle: Option<Turtle>,
    gesture: Gesture,
    handler: Option<ClickHandler>,
    button: Option<f64>,
    add: Option<bool>,
) {
    let button = match button.unwrap_or(1.0) {
        button @ (1.0 | 2.0 | 3.0) => button as u8,
        button => {
            refuse(format!("bad button number \"{button}\" (1 is left, 2 middle and 3 right)"))
        }
    };
    let binding = Binding { turtle: turtle.map(|turtle| turtle.index), gesture, button };
    if handler.is_none() || add != Some(true) {
        // Dropped here, where nothing is borrowed.
        stage::with(|stage| stage.bindings.mouse.remove(&binding));
    }
    if let Some(handler) = handler {
        stage::with(|stage| stage.bindings.mouse.entry(binding).or_default().push(handler));
    }
}

#[track_caller]
fn bind_key(pressed: bool, handler: Option<KeyHandler>, key: Option<&str>) {
    let key = key.filter(|name| !name.is_empty()).map(Key::named).transpose().or_fail();
    let binding = (pressed, key.map(|key| key.name));
    stage::with(|stage| match handler {
        Some(handler) => stage.bindings.keys.insert(binding, handler),
        None => stage.bindings.keys.remove(&binding),
    });
}
