//! How the turtle itself looks.

use std::f64::consts::TAU;

use graphics::canvas::{finite, line_width};

use crate::error::{OrFail, refuse};
use crate::state::{RESIZE_MODES, modulo};
use crate::{Number, OptionalNumber, Turtle, Vec2D};

impl Turtle {
    /// Makes the turtle invisible. It still draws. Python: `t.hideturtle()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.hideturtle();
    /// assert!(!t.isvisible());
    /// ```
    #[track_caller]
    pub fn hideturtle(&self) {
        self.change_pen(false, |pen| pen.shown = false);
    }

    /// Makes the turtle visible. Python: `t.showturtle()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.hideturtle();
    /// t.showturtle();
    /// assert!(t.isvisible());
    /// ```
    #[track_caller]
    pub fn showturtle(&self) {
        self.change_pen(false, |pen| pen.shown = true);
    }

    /// Whether the turtle is visible. Python: `t.isvisible()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert!(t.isvisible());
    /// ```
    #[track_caller]
    pub fn isvisible(&self) -> bool {
        self.read(|turtle| turtle.pen.shown)
    }

    /// Chooses `"classic"`, `"arrow"`, `"turtle"`, `"circle"`, `"square"`, `"triangle"`, `"blank"`
    /// or a registered shape. Python: `t.shape(name)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.shape("turtle");
    /// assert_eq!(t.get_shape(), "turtle");
    /// ```
    #[track_caller]
    pub fn shape(&self, name: impl AsRef<str> /* to read it: get_shape */) {
        let name = name.as_ref();
        self.act(|turtle, screen| turtle.set_shape(name, screen)).or_fail();
        self.refresh();
    }

    /// The name of its shape. Python: `t.shape()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert_eq!(t.get_shape(), "classic");
    /// ```
    #[track_caller]
    pub fn get_shape(&self) -> String {
        self.read(|turtle| turtle.shape.clone())
    }

    /// Chooses what sizes the shape: the pen size (`"auto"`), `shapesize` (`"user"`) or nothing
    /// (`"noresize"`). As in Python, any other word is ignored. Python: `t.resizemode(rmode)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.resizemode("auto");
    /// assert_eq!(t.get_resizemode(), "auto");
    /// ```
    #[track_caller]
    pub fn resizemode(&self, rmode: impl AsRef<str>) {
        if let Some(mode) =
            RESIZE_MODES.into_iter().find(|mode| mode.eq_ignore_ascii_case(rmode.as_ref()))
        {
            self.change_pen(false, |pen| pen.resizemode = mode);
        }
    }

    /// What sizes the shape. Python: `t.resizemode()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert_eq!(t.get_resizemode(), "noresize");
    /// ```
    #[track_caller]
    pub fn get_resizemode(&self) -> &'static str {
        self.read(|turtle| turtle.pen.resizemode)
    }

    /// Makes the shape `stretch` times as large. Python: `t.shapesize(stretch)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.shapesize(2);
    /// assert_eq!(t.get_shapesize(), (2.0, 2.0, 1.0));
    /// ```
    #[track_caller]
    pub fn shapesize(&self, stretch: impl Number /* or use shapesize_with */) {
        self.shapesize_with(stretch, None, None);
    }

    /// Stretches the shape across and along its heading, and sets the width of its outline.
    /// Python: `t.shapesize(stretch_wid, stretch_len, outline)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.shapesize_with(5, 1, None);
    /// assert_eq!(t.get_shapesize(), (5.0, 1.0, 1.0));
    /// ```
    #[track_caller]
    pub fn shapesize_with(
        &self,
        stretch_wid: impl OptionalNumber,
        stretch_len: impl OptionalNumber,
        outline: impl OptionalNumber,
    ) {
        let (wide, long, outline) = (stretch_wid.given(), stretch_len.given(), outline.given());
        if wide == Some(0.0) || long == Some(0.0) {
            refuse("stretch_wid/stretch_len must not be zero")
        }
        if wide.or(long).or(outline).is_none() {
            return;
        }
        let old = self.get_shapesize();
        let long = finite(long.or(wide).unwrap_or(old.1), "the stretch").or_fail();
        let wide = finite(wide.unwrap_or(old.0), "the stretch").or_fail();
        let outline = line_width(outline.unwrap_or(old.2)).or_fail();
        self.change_pen(true, |pen| {
            (pen.resizemode, pen.stretchfactor, pen.outline) = ("user", (wide, long), outline)
        });
    }

    /// The stretch across and along, and the width of the outline. Python: `t.shapesize()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert_eq!(t.get_shapesize(), (1.0, 1.0, 1.0));
    /// ```
    #[track_caller]
    pub fn get_shapesize(&self) -> (f64, f64, f64) {
        self.read(|turtle| {
            (turtle.pen.stretchfactor.0, turtle.pen.stretchfactor.1, turtle.pen.outline)
        })
    }

    /// Leans the shape by the angle whose tangent is `shear`. Python: `t.shearfactor(shear)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.shearfactor(0.5);
    /// assert_eq!(t.get_shearfactor(), 0.5);
    /// ```
    #[track_caller]
    pub fn shearfactor(&self, shear: impl Number) {
        let shear = finite(shear, "the shear").or_fail();
        self.change_pen(true, |pen| (pen.resizemode, pen.shearfactor) = ("user", shear));
    }

    /// How much the shape leans. Python: `t.shearfactor()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert_eq!(t.get_shearfactor(), 0.0);
    /// ```
    #[track_caller]
    pub fn get_shearfactor(&self) -> f64 {
        self.read(|turtle| turtle.pen.shearfactor)
    }

    /// Turns the shape further, and leaves the heading alone. Python: `t.tilt(angle)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.tilt(45);
    /// t.tilt(45);
    /// assert_eq!((t.get_tiltangle().round(), t.heading()), (90.0, 0.0));
    /// ```
    #[track_caller]
    pub fn tilt(&self, angle: impl Number) {
        self.tiltangle(angle.to_f64() + self.get_tiltangle());
    }

    /// Turns the shape to `angle` from the heading. Python: `t.tiltangle(angle)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.tiltangle(90);
    /// assert_eq!(t.get_tiltangle(), 90.0);
    /// ```
    #[track_caller]
    pub fn tiltangle(&self, angle: impl Number) {
        let clockwise = self.read(|turtle| {
            -angle.to_f64() * turtle.navigator.degrees_per_unit() * turtle.navigator.sense()
        });
        let tilt = modulo(finite(clockwise, "the angle").or_fail().to_radians(), TAU);
        self.change_pen(true, |pen| (pen.resizemode, pen.tilt) = ("user", tilt));
    }

    /// The angle from the heading to the shape. Python: `t.tiltangle()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert_eq!(t.get_tiltangle(), 0.0);
    /// ```
    #[track_caller]
    pub fn get_tiltangle(&self) -> f64 {
        self.read(|turtle| {
            let navigator = &turtle.navigator;
            modulo(
                -turtle.pen.tilt.to_degrees() * navigator.sense() / navigator.degrees_per_unit(),
                navigator.full_circle,
            )
        })
    }

    /// Sets the matrix that transforms the shape, row by row; `None` keeps an element.
    /// Python: `t.shapetransform(t11, t12, t21, t22)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.shapetransform(4, 0, 0, 2);
    /// assert_eq!(t.get_shapesize(), (4.0, 2.0, 1.0));
    /// ```
    #[track_caller]
    pub fn shapetransform(
        &self,
        t11: impl OptionalNumber,
        t12: impl OptionalNumber,
        t21: impl OptionalNumber,
        t22: impl OptionalNumber,
    ) {
        let (given, old) = (
            [t11.given(), t12.given(), t21.given(), t22.given()],
            self.read(|turtle| turtle.transform),
        );
        let matrix @ [a, b, c, d] = std::array::from_fn(|index| given[index].unwrap_or(old[index]));
        if finite(a * d - b * c, "the determinant").or_fail() == 0.0 {
            refuse("Bad shape transform matrix: must not be singular")
        }
        self.act(|turtle, _| {
            turtle.pen.set_transform(matrix);
            turtle.transform = matrix;
        });
        self.resizemode("user");
    }

    /// The matrix that transforms the shape, row by row. Python: `t.shapetransform()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.shapesize_with(4, 2, None);
    /// assert_eq!(t.get_shapetransform(), (4.0, 0.0, 0.0, 2.0));
    /// ```
    #[track_caller]
    pub fn get_shapetransform(&self) -> (f64, f64, f64, f64) {
        self.read(|turtle| turtle.transform.into())
    }

    /// The vertices of its shape, if that is a polygon. Python: `t.get_shapepoly()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.shape("square");
    /// assert_eq!(t.get_shapepoly().unwrap()[0], (10, -10));
    /// ```
    #[track_caller]
    pub fn get_shapepoly(&self) -> Option<Vec<Vec2D>> {
        self.act(|turtle, screen| turtle.shape_polygon(screen))
    }
}
