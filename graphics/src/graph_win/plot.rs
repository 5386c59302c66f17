//! Setting a window's coordinates, and plotting single pixels.

use super::coords::Coords;
use super::{CLOSED, GraphWin};
use crate::arguments::finite;
use crate::canvas::{Item, Rgb};
use crate::error::OrFail;
use crate::{Number, OptionalText};

impl GraphWin {
    /// Puts (`x1`, `y1`) at the lower left corner and (`x2`, `y2`) at the upper right, and redraws.
    /// Python: `win.setCoords(x1, y1, x2, y2)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// let win = GraphWin::new("Plot", 101, 101);
    /// win.set_coords(0, 0, 10, 10);
    /// assert_eq!(win.to_screen(0, 0), (0.0, 100.0));
    /// ```
    #[doc(alias = "setCoords")]
    #[track_caller]
    pub fn set_coords(&self, x1: impl Number, y1: impl Number, x2: impl Number, y2: impl Number) {
        let coords =
            Coords::new(self.0.size, (x1.to_f64(), y1.to_f64()), (x2.to_f64(), y2.to_f64()))
                .or_fail();
        self.0.coords.set(Some(coords));
        self.redraw();
    }

    /// Colours the pixel at (`x`, `y`) in the window's coordinates. Python: `win.plot(x, y, color)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// win.plot(3, 4, "red");
    /// assert_eq!(testing::picture().pixel(3, 4), [255, 0, 0]);
    /// ```
    #[track_caller]
    pub fn plot(&self, x: impl Number, y: impl Number, color: impl AsRef<str>) {
        let (x, y) = self.to_screen(x, y);
        self.plot_pixel(x, y, color);
    }

    /// Like [`plot`](GraphWin::plot), in black if `color` is `None`. Python: `win.plot(x, y)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// win.plot_with(3, 4, None);
    /// assert_eq!(testing::picture().pixel(3, 4), [0, 0, 0]);
    /// ```
    #[track_caller]
    pub fn plot_with(&self, x: impl Number, y: impl Number, color: impl OptionalText) {
        self.plot(x, y, color.text().unwrap_or("black"));
    }

    /// Colours a pixel, whatever the window's coordinates are. Python: `win.plotPixel(x, y, color)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// win.set_coords(0, 0, 1, 1);
    /// win.plot_pixel(3, 4, "blue");
    /// assert_eq!(testing::picture().pixel(3, 4), [0, 0, 255]);
    /// ```
    #[doc(alias = "plotPixel")]
    #[track_caller]
    pub fn plot_pixel(&self, x: impl Number, y: impl Number, color: impl AsRef<str>) {
        self.0.check_open(CLOSED).or_fail();
        let pixel = (finite(x, "x").or_fail(), finite(y, "y").or_fail());
        if let Some(color) = Rgb::parse_or_empty(color.as_ref()).or_fail() {
            self.0.canvas.scene().add(Some(Item::block(pixel, (1.0, 1.0), color)));
        }
        self.0.grew();
    }

    /// Like [`plot_pixel`](GraphWin::plot_pixel), in black if `color` is `None`. Python: `win.plotPixel(x, y)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// win.plot_pixel_with(3, 4, None);
    /// assert_eq!(testing::picture().pixel(3, 4), [0, 0, 0]);
    /// ```
    #[track_caller]
    pub fn plot_pixel_with(&self, x: impl Number, y: impl Number, color: impl OptionalText) {
        self.plot_pixel(x, y, color.text().unwrap_or("black"));
    }

    /// The pixel at a point of the window's coordinates. Python: `win.toScreen(x, y)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// let win = GraphWin::new("Plot", 101, 101);
    /// win.set_coords(-1, -1, 1, 1);
    /// assert_eq!(win.to_screen(0, 0), (50.0, 50.0));
    /// ```
    #[doc(alias = "toScreen")]
    pub fn to_screen(&self, x: impl Number, y: impl Number) -> (f64, f64) {
        self.0.to_screen((x.to_f64(), y.to_f64()))
    }

    /// The point of the window's coordinates at a pixel. Python: `win.toWorld(x, y)`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// let win = GraphWin::new("Plot", 101, 101);
    /// win.set_coords(-1, -1, 1, 1);
    /// assert_eq!(win.to_world(100, 0), (1.0, 1.0));
    /// ```
    #[doc(alias = "toWorld")]
    pub fn to_world(&self, x: impl Number, y: impl Number) -> (f64, f64) {
        let pixel = (x.to_f64(), y.to_f64());
        self.0.coords.get().map_or(pixel, |coords| coords.to_world(pixel))
    }
}
