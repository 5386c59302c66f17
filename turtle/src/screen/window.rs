//! The window: its size, title and end, and saving its picture.

use std::fmt::Display;
use std::path::Path;

use graphics::canvas::{self, Awareness, Change, Occasion, Xy, finite, monitor, window_size};

use super::stage;
use crate::error::{OrFail, Result, error};
use crate::events::show_all;
use crate::turtle::resolve;
use crate::{Number, OptionalColor, OptionalNumber, Screen};

/// How much of the monitor a window takes, unless `setup` says otherwise.
const DEFAULT_SHARE: Xy = (0.5, 0.75);

impl Screen {
    /// Sets the size of the window in pixels. A float up to 1.0 is a fraction of the monitor, which
    /// under a script is 1440 by 900. Python: `screen.setup(width, height)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.setup(600, 0.5);
    /// assert_eq!((screen.window_width(), screen.window_height()), (600, 450));
    /// ```
    #[track_caller]
    pub fn setup(&self, width: impl Number, height: impl Number /* or use setup_with */) {
        self.setup_with(width, height, None, None);
    }

    /// Sets the size and the position of the window. A negative position counts from the right or
    /// the bottom. Python: `screen.setup(width, height, startx, starty)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.setup_with(420, 420, 370, 0);
    /// ```
    #[track_caller]
    pub fn setup_with(
        &self,
        width: impl OptionalNumber,
        height: impl OptionalNumber,
        startx: impl OptionalNumber,
        starty: impl OptionalNumber,
    ) {
        let (monitor, size) = (monitor(), size_for(width, height).or_fail());
        let left = edge(startx.given(), monitor.0 as f64 - size.0 as f64).or_fail();
        let top = edge(starty.given(), monitor.1 as f64 - size.1 as f64).or_fail();
        stage::with_open(|stage| {
            stage.screen.resize(size);
            if startx.given().or(starty.given()).is_some() {
                stage.screen.canvas.change(Change::Position(left, top));
            }
        });
        show_all(Occasion::Change);
    }

    /// The width of the window in pixels. Python: `screen.window_width()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// assert_eq!(screen.window_width(), 720);
    /// ```
    pub fn window_width(&self) -> i32 {
        stage::with(|stage| stage.screen.window_size().0)
    }

    /// The height of the window in pixels. Python: `screen.window_height()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// assert_eq!(screen.window_height(), 675);
    /// ```
    pub fn window_height(&self) -> i32 {
        stage::with(|stage| stage.screen.window_size().1)
    }

    /// Sets the size of the area that Python's scroll bars reach. There are none here, and the
    /// window stays as it is. Python: `screen.screensize(canvwidth, canvheight)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.screensize(2000, 1500);
    /// assert_eq!(screen.get_screensize(), (2000, 1500));
    /// ```
    #[track_caller]
    #[rustfmt::skip] // rustc quotes only the first line, and the hint must be in it.
    pub fn screensize(&self, canvwidth: impl Number, canvheight: impl Number /* or use screensize_with */) {
        self.screensize_with(canvwidth, canvheight, None);
    }

    /// Sets that size and the background. Python: `screen.screensize(canvwidth, canvheight, bg)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.screensize_with(None, None, "black");
    /// assert_eq!(screen.get_bgcolor(), "black");
    /// ```
    #[track_caller]
    pub fn screensize_with(
        &self,
        canvwidth: impl OptionalNumber,
        canvheight: impl OptionalNumber,
        bg: impl OptionalColor,
    ) {
        let color = bg.given().map(resolve).transpose().or_fail();
        let or_old = |side: Option<f64>, old: i32| {
            side.map(|side| side as i32).filter(|&side| side != 0).unwrap_or(old)
        };
        let (width, height) = self.get_screensize();
        let size = (or_old(canvwidth.given(), width), or_old(canvheight.given(), height));
        let set = stage::with_open(|stage| {
            (stage.screen.screensize, stage.screen.world_corner) = (size, None);
            stage.screen.center();
            color.map_or(Ok(()), |color| stage.screen.set_bgcolor(color))
        });
        set.or_fail();
        stage::show_if_tracing();
    }

    /// That size. Python: `screen.screensize()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// assert_eq!(screen.get_screensize(), (400, 300));
    /// ```
    pub fn get_screensize(&self) -> (i32, i32) {
        stage::with(|stage| stage.screen.screensize)
    }

    /// Sets the title of the window. Python: `screen.title(titlestring)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.title("Snake");
    /// ```
    pub fn title(&self, titlestring: impl Display) {
        let title = titlestring.to_string();
        stage::with(|stage| stage.screen.canvas.change(Change::Title(title)));
    }

    /// Closes the window. Python: `screen.bye()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// screen.ontimer(move || screen.bye(), 1000);
    /// screen.mainloop();
    /// ```
    #[track_caller]
    pub fn bye(&self) {
        canvas::check_stack();
        let window = stage::canvas();
        window.close();
        // A loop that watches the window, and code that a callback interrupted, have yet to find out.
        if canvas::callback_depth() == 0 && window.awareness() != Awareness::Watching {
            window.set_awareness(Awareness::Finished);
        }
    }

    /// Whether neither the program nor the user has closed the window. In a program that calls this,
    /// closing the window is no error: drawing does nothing, and the next call gives `false`.
    /// Python: a loop inside `try`, catching `Terminator`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// # testing::send("wait 1000\nclose");
    /// let t = Turtle::new();
    /// while screen.is_open() {
    ///     t.circle(50);
    /// }
    /// println!("Game over");
    /// ```
    #[track_caller]
    pub fn is_open(&self) -> bool {
        stage::canvas().ask_if_open()
    }

    /// Saves the picture as `.png`, `.svg`, `.ps` or `.eps`. The file must not exist yet.
    /// Python: `screen.save(filename)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// # let filename = std::env::temp_dir().join("classic-turtle-save.eps"); std::fs::remove_file(&filename).ok();
    /// screen.save(&filename);
    /// assert!(filename.exists());
    /// ```
    #[track_caller]
    pub fn save(&self, filename: impl AsRef<Path> /* or use save_with */) {
        self.try_save(filename).or_fail();
    }

    /// Saves the picture, with `overwrite` over an existing file. Python: `screen.save(filename, overwrite=True)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// # let filename = std::env::temp_dir().join("classic-turtle-save.svg");
    /// screen.save_with(&filename, true);
    /// screen.save_with(&filename, true);
    /// ```
    #[track_caller]
    pub fn save_with(&self, filename: impl AsRef<Path>, overwrite: impl Into<Option<bool>>) {
        self.try_save_with(filename, overwrite).or_fail();
    }

    /// Like [`save`](Screen::save), but returns the error. Python: `screen.save(filename)` inside `try`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// assert!(screen.try_save("no/such/folder/picture.png").is_err());
    /// ```
    pub fn try_save(&self, filename: impl AsRef<Path>) -> Result<()> {
        self.try_save_with(filename, None)
    }

    /// Like [`save_with`](Screen::save_with), but returns the error.
    /// Python: `screen.save(filename, overwrite=True)` inside `try`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let screen = Screen::new();
    /// assert!(screen.try_save_with("picture.jpg", true).is_err());
    /// ```
    pub fn try_save_with(
        &self,
        filename: impl AsRef<Path>,
        overwrite: impl Into<Option<bool>>,
    ) -> Result<()> {
        let path = filename.as_ref();
        let (file, folder) = (path.display(), path.parent().unwrap_or(Path::new("")));
        if !folder.as_os_str().is_empty() && !folder.exists() {
            let folder = folder.display();
            return error(format!("The directory '{folder}' does not exist. Cannot save to it."));
        }
        if overwrite.into() != Some(true) && path.exists() {
            let advice = "To overwrite it use `save_with(filename, true)`.";
            return error(format!("The file '{file}' already exists. {advice}"));
        }
        stage::with(|stage| stage.screen.canvas.save(path))
    }
}

/// The window that `setup` is asked for, in pixels.
pub(super) fn size_for(
    width: impl OptionalNumber,
    height: impl OptionalNumber,
) -> Result<(usize, usize)> {
    let (across, down) = monitor();
    window_size(
        side(width, DEFAULT_SHARE.0, across as f64),
        side(height, DEFAULT_SHARE.1, down as f64),
    )
}

/// One side of the window, in pixels.
fn side(length: impl OptionalNumber, default_share: f64, monitor: f64) -> f64 {
    match length.given() {
        None => default_share * monitor,
        Some(share @ 0.0..=1.0) if length.given_as_float() => share * monitor,
        Some(pixels) => pixels,
    }
}

/// Where the window starts, given how much of the monitor it leaves `spare`.
fn edge(start: Option<f64>, spare: f64) -> Result<isize> {
    let start = finite(start.unwrap_or(spare.max(0.0) / 2.0), "the window's position")?;
    Ok((if start < 0.0 { spare + start } else { start }).clamp(0.0, 30_000.0) as isize)
}
