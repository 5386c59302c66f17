//! The background, colour mode, coordinates and shapes.

use graphics::canvas::{Item, Occasion, SharedBitmap, did_you_mean, read_image};

use super::stage;
use crate::error::{OrFail, Result, refuse};
use crate::events::{serve, show_all};
use crate::state::Mode;
use crate::turtle::resolve;
use crate::{Color, ColorSpec, Number, Screen, Shape, ShapeSpec};

/// World coordinates fill the window but for this many pixels on each side.
const WORLD_MARGIN: i32 = 10;

const MODES: [(&str, Mode); 3] =
    [("standard", Mode::Standard), ("logo", Mode::Logo), ("world", Mode::World)];

impl Screen {
    /// Colours the background. Python: `screen.bgcolor(color)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.bgcolor("orange");
    /// assert_eq!(testing::picture().pixel(0, 0), [255, 165, 0]);
    /// ```
    #[track_caller]
    pub fn bgcolor(&self, color: impl ColorSpec /* or (r, g, b), get_bgcolor */) {
        self.try_bgcolor(color).or_fail();
    }

    /// For a colour that the user typed. Python: `screen.bgcolor(color)`, catching `TurtleGraphicsError`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// assert!(screen.try_bgcolor("ornage").is_err());
    /// ```
    #[track_caller]
    pub fn try_bgcolor(&self, color: impl ColorSpec) -> Result<()> {
        let color = resolve(&color)?;
        stage::with_open(|stage| stage.screen.set_bgcolor(color))?;
        serve(Occasion::Change);
        Ok(())
    }

    /// The colour of the background. Python: `screen.bgcolor()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// assert_eq!(screen.get_bgcolor(), "white");
    /// ```
    pub fn get_bgcolor(&self) -> Color {
        stage::with(|stage| {
            Color::read(&stage.screen.settings.bgcolor, stage.screen.settings.colormode)
        })
    }

    /// Puts a GIF, PNG or PPM file behind everything, or with `"nopic"` takes it away.
    /// Python: `screen.bgpic(picname)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.bgpic("nopic");
    /// ```
    #[track_caller]
    pub fn bgpic(&self, picname: impl AsRef<str>) {
        self.try_bgpic(picname).or_fail();
    }

    /// Like [`bgpic`](Screen::bgpic), but returns the error. Python: `screen.bgpic(picname)` inside `try`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// assert!(screen.try_bgpic("missing.gif").is_err());
    /// ```
    #[track_caller]
    pub fn try_bgpic(&self, picname: impl AsRef<str>) -> Result<()> {
        let name = picname.as_ref();
        let image = if name == "nopic" {
            None
        } else {
            Some(Item::Image((0.0, 0.0), SharedBitmap::new(read_image(name.as_ref())?)))
        };
        stage::with_open(|stage| {
            stage.screen.canvas.scene().set(stage.screen.settings.bgpic_place, image);
            stage.screen.settings.bgpic = name.to_string();
        });
        stage::show_if_tracing();
        Ok(())
    }

    /// The name of the background picture, or `"nopic"`. Python: `screen.bgpic()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// assert_eq!(screen.get_bgpic(), "nopic");
    /// ```
    pub fn get_bgpic(&self) -> String {
        stage::with(|stage| stage.screen.settings.bgpic.clone())
    }

    /// Sets whether red, green and blue go up to 1 or to 255. As in Python, any other number is
    /// ignored. Python: `screen.colormode(cmode)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.colormode(255);
    /// screen.bgcolor((240, 160, 80));
    /// ```
    pub fn colormode(&self, cmode: impl Number) {
        if let mode @ (1.0 | 255.0) = cmode.to_f64() {
            stage::with(|stage| {
                if std::mem::replace(&mut stage.screen.settings.colormode, mode) != mode {
                    stage.turtles.touch_all();
                }
            });
        }
    }

    /// 1 or 255. Python: `screen.colormode()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// assert_eq!(screen.get_colormode(), 1.0);
    /// ```
    pub fn get_colormode(&self) -> f64 {
        stage::with(|stage| stage.screen.settings.colormode)
    }

    /// Chooses `"standard"`, `"logo"` (headings start at north and go clockwise) or `"world"`, and
    /// resets every turtle. Python: `screen.mode(mode)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.mode("logo");
    /// assert_eq!(Turtle::new().towards(10, 0), 90.0);
    /// ```
    #[track_caller]
    pub fn mode(&self, mode: impl AsRef<str>) {
        let name = mode.as_ref().to_lowercase();
        let Some((_, mode)) = MODES.into_iter().find(|mode| mode.0 == name) else {
            let hint = did_you_mean(&name, MODES.map(|mode| mode.0));
            refuse(format!("No turtle-graphics-mode {name}{hint}"))
        };
        stage::with_open(|stage| {
            let screen = &mut stage.screen;
            screen.mode = mode;
            if mode != Mode::World {
                (screen.scale, screen.world_corner) = ((1.0, 1.0), None);
                screen.center();
            }
        });
        self.reset();
    }

    /// `"standard"`, `"logo"` or `"world"`. Python: `screen.mode()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// assert_eq!(screen.get_mode(), "standard");
    /// ```
    pub fn get_mode(&self) -> &'static str {
        MODES[stage::with(|stage| stage.screen.mode) as usize].0
    }

    /// Puts (`llx`, `lly`) at the lower left corner and (`urx`, `ury`) at the upper right. The first
    /// call resets every turtle; later ones rescale the drawing.
    /// Python: `screen.setworldcoordinates(llx, lly, urx, ury)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.setworldcoordinates(0, -1, 6.28, 1);
    /// assert_eq!(screen.get_mode(), "world");
    /// ```
    #[track_caller]
    pub fn setworldcoordinates(
        &self,
        llx: impl Number,
        lly: impl Number,
        urx: impl Number,
        ury: impl Number,
    ) {
        let (left, bottom, right, top) = (llx.to_f64(), lly.to_f64(), urx.to_f64(), ury.to_f64());
        let size =
            (self.window_width() - 2 * WORLD_MARGIN, self.window_height() - 2 * WORLD_MARGIN);
        let scale = (f64::from(size.0) / (right - left), f64::from(size.1) / (top - bottom));
        let corner = (left * scale.0, -top * scale.1);
        if !(scale.0.is_normal()
            && scale.1.is_normal()
            && corner.0.abs().max(corner.1.abs()) < 1e15)
        {
            let corners = format!("({left:?}, {bottom:?}) to ({right:?}, {top:?})");
            refuse(format!(
                "division by zero: the world from {corners} needs a finite width and height other than 0"
            ))
        }
        if self.get_mode() != "world" {
            self.mode("world");
        }
        stage::with_open(|stage| {
            stage.turtles.touch_all();
            let screen = &mut stage.screen;
            screen.canvas.scene().scale((scale.0 / screen.scale.0, scale.1 / screen.scale.1));
            (screen.scale, screen.world_corner, screen.screensize) = (scale, Some(corner), size);
            screen.center();
        });
        show_all(Occasion::Change);
    }

    /// Makes a GIF, PNG or PPM file a shape, named as the file. It does not turn with the turtle.
    /// Python: `screen.register_shape(name)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// # let path = std::env::temp_dir().join("classic-turtle-shape.png"); testing::picture().save(&path);
    /// # let filename = path.to_str().unwrap();
    /// screen.register_shape(filename);
    /// Turtle::new().shape(filename);
    /// ```
    #[track_caller]
    pub fn register_shape(&self, name: impl AsRef<str> /* or use register_shape_with */) {
        self.try_register_shape(name).or_fail();
    }

    /// Like [`register_shape`](Screen::register_shape), but returns the error.
    /// Python: `screen.register_shape(name)` inside `try`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// assert!(screen.try_register_shape("missing.gif").is_err());
    /// ```
    #[track_caller]
    pub fn try_register_shape(&self, name: impl AsRef<str>) -> Result<()> {
        let shape = Shape::image(name.as_ref())?;
        self.register_shape_with(name, shape);
        Ok(())
    }

    /// Names a polygon, a [`Shape`] or an image file. Python: `screen.register_shape(name, shape)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.register_shape_with("kite", [(0, 10), (5, 0), (0, -20), (-5, 0)]);
    /// Turtle::new().shape("kite");
    /// ```
    #[track_caller]
    pub fn register_shape_with(&self, name: impl AsRef<str>, shape: impl ShapeSpec) {
        let name = name.as_ref();
        let shape = shape.shape().transpose().unwrap_or_else(|| Shape::image(name)).or_fail();
        stage::with(|stage| {
            if stage.screen.shapes.insert(name.to_string(), shape).is_some() {
                stage.turtles.touch_all();
            }
        });
    }

    /// The names of all shapes, sorted. Python: `screen.getshapes()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// assert_eq!(screen.getshapes()[0], "arrow");
    /// ```
    pub fn getshapes(&self) -> Vec<String> {
        stage::with(|stage| stage.screen.shapes.keys().cloned().collect())
    }
}
