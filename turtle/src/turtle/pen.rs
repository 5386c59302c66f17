//! The pen: up or down, its size, colours and speed.

use graphics::canvas::finite;

use crate::error::{OrFail, Result};
use crate::screen::stage;
use crate::{Color, ColorSpec, Number, PenState, Speed, Turtle};

impl Turtle {
    /// Lifts the pen, so that moving draws nothing. Python: `t.penup()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.penup();
    /// assert!(!t.isdown());
    /// ```
    #[track_caller]
    pub fn penup(&self) {
        if self.isdown() {
            self.change_pen(false, |pen| pen.pendown = false);
        }
    }

    /// Lowers the pen, so that moving draws. Python: `t.pendown()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.penup();
    /// t.pendown();
    /// assert!(t.isdown());
    /// ```
    #[track_caller]
    pub fn pendown(&self) {
        if !self.isdown() {
            self.change_pen(false, |pen| pen.pendown = true);
        }
    }

    /// Whether the pen is down. Python: `t.isdown()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert!(t.isdown());
    /// ```
    #[track_caller]
    pub fn isdown(&self) -> bool {
        self.read(|turtle| turtle.pen.pendown)
    }

    /// Sets the width of its lines, in pixels. Python: `t.pensize(width)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.pensize(4);
    /// assert_eq!(t.get_pensize(), 4.0);
    /// ```
    #[track_caller]
    pub fn pensize(&self, width: impl Number /* to read it: get_pensize */) {
        let width = finite(width, "the pen size").or_fail();
        self.change_pen(false, |pen| pen.pensize = width);
    }

    /// The width of its lines. Python: `t.pensize()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert_eq!(t.get_pensize(), 1.0);
    /// ```
    #[track_caller]
    pub fn get_pensize(&self) -> f64 {
        self.read(|turtle| turtle.pen.pensize)
    }

    /// Sets the speed, from 1 (`"slowest"`) through 3 (`"slow"`) and 6 (`"normal"`) to 10 (`"fast"`).
    /// Any other number means 0 (`"fastest"`), at which the turtle jumps. Python: `t.speed(speed)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.speed(12);
    /// assert_eq!(t.get_speed(), 0);
    /// ```
    #[track_caller]
    pub fn speed(&self, speed: impl Speed /* to read it: get_speed */) {
        let speed = speed.level().or_fail();
        self.change_pen(false, |pen| pen.speed = speed);
    }

    /// The speed, from 0 to 10. Python: `t.speed()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert_eq!(t.get_speed(), 3);
    /// ```
    #[track_caller]
    pub fn get_speed(&self) -> i32 {
        self.read(|turtle| turtle.pen.speed)
    }

    /// Sets the colour of both lines and fills. Python: `t.color(color)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.color("green");
    /// t.color((1, 0.5, 0));
    /// ```
    #[track_caller]
    pub fn color(&self, color: impl ColorSpec /* or (r, g, b), color_with, get_color */) {
        self.try_color(color).or_fail();
    }

    /// For a colour that the user typed. Python: `t.color(color)`, catching `TurtleGraphicsError`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert!(t.try_color("reddish").is_err());
    /// ```
    #[track_caller]
    pub fn try_color(&self, color: impl ColorSpec) -> Result<()> {
        let color = resolve(&color)?;
        self.change_pen(false, |pen| (pen.pencolor, pen.fillcolor) = (color.clone(), color));
        Ok(())
    }

    /// Sets the colours of lines and of fills. Python: `t.color(pencolor, fillcolor)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.color_with("red", "yellow");
    /// assert_eq!(t.get_fillcolor(), "yellow");
    /// ```
    #[track_caller]
    pub fn color_with(&self, pencolor: impl ColorSpec, fillcolor: impl ColorSpec) {
        let colors = (resolve(&pencolor).or_fail(), resolve(&fillcolor).or_fail());
        self.change_pen(false, |pen| (pen.pencolor, pen.fillcolor) = colors);
    }

    /// The colours of lines and of fills. Python: `t.color()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// let (line, fill) = t.get_color();
    /// assert!(line == "black" && fill == "black");
    /// ```
    #[track_caller]
    pub fn get_color(&self) -> (Color, Color) {
        (self.get_pencolor(), self.get_fillcolor())
    }

    /// Sets the colour of lines, dots and text. Python: `t.pencolor(color)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.pencolor("brown");
    /// assert_eq!(t.get_pencolor(), "brown");
    /// ```
    #[track_caller]
    pub fn pencolor(&self, color: impl ColorSpec /* or (r, g, b), get_pencolor */) {
        self.try_pencolor(color).or_fail();
    }

    /// For a colour that the user typed. Python: `t.pencolor(color)`, catching `TurtleGraphicsError`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert!(t.try_pencolor((255, 0, 0)).is_err()); // the colour mode is 1
    /// ```
    #[track_caller]
    pub fn try_pencolor(&self, color: impl ColorSpec) -> Result<()> {
        let color = resolve(&color)?;
        if self.read(|turtle| turtle.pen.pencolor != color) {
            self.change_pen(false, |pen| pen.pencolor = color);
        }
        Ok(())
    }

    /// The colour of lines. Python: `t.pencolor()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.pencolor("#ff0000");
    /// assert_eq!(t.get_pencolor(), Color::Rgb(1.0, 0.0, 0.0));
    /// ```
    #[track_caller]
    pub fn get_pencolor(&self) -> Color {
        Color::read(&self.get_pen().pencolor, colormode())
    }

    /// Sets the colour of fills, and of the turtle's inside. Python: `t.fillcolor(color)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.fillcolor("violet");
    /// assert_eq!(t.get_fillcolor(), "violet");
    /// ```
    #[track_caller]
    pub fn fillcolor(&self, color: impl ColorSpec /* or (r, g, b), get_fillcolor */) {
        self.try_fillcolor(color).or_fail();
    }

    /// For a colour that the user typed. Python: `t.fillcolor(color)`, catching `TurtleGraphicsError`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert!(t.try_fillcolor("voilet").is_err());
    /// ```
    #[track_caller]
    pub fn try_fillcolor(&self, color: impl ColorSpec) -> Result<()> {
        let color = resolve(&color)?;
        if self.read(|turtle| turtle.pen.fillcolor != color) {
            self.change_pen(false, |pen| pen.fillcolor = color);
        }
        Ok(())
    }

    /// The colour of fills. Python: `t.fillcolor()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert_eq!(t.get_fillcolor(), "black");
    /// ```
    #[track_caller]
    pub fn get_fillcolor(&self) -> Color {
        Color::read(&self.get_pen().fillcolor, colormode())
    }

    /// Sets everything about the pen at once. Python: `t.pen(saved)` or `t.pen(pensize=6)`; see [`PenState`].
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// let saved = t.get_pen();
    /// t.color("red");
    /// t.pen(&saved);
    /// assert_eq!(t.get_pencolor(), "black");
    /// ```
    #[track_caller]
    pub fn pen(&self, pen: impl AsRef<PenState>) {
        let new = pen.as_ref().checked().or_fail();
        self.change_pen(true, |pen| *pen = new);
    }

    /// Everything about the pen. Python: `t.pen()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert_eq!(t.get_pen().speed, 3);
    /// ```
    #[track_caller]
    pub fn get_pen(&self) -> PenState {
        self.read(|turtle| turtle.pen.clone())
    }
}

fn colormode() -> f64 {
    stage::with(|stage| stage.screen.settings.colormode)
}

pub(crate) fn resolve(color: &dyn ColorSpec) -> Result<String> {
    color.resolve(colormode())
}
