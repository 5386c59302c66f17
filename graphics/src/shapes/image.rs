//! Images.

use std::path::Path;

use super::figure::Kind;
use super::point::anchored;
use super::{GraphicsObject, Point};
use crate::Number;
use crate::arguments::whole;
use crate::canvas::{Bitmap, OPAQUE, Rgb, SharedBitmap, check_stack, files};
use crate::error::{GraphicsError, OrFail, Result};

shape! {
    /// A picture from a file, or made pixel by pixel, centred on a point. Python: `Image`.
    ///
    /// ```
    /// # use graphics::*; testing::headless();
    /// # let win = GraphWin::default();
    /// let image = Image::blank(Point::new(50, 50), 20, 20);
    /// image.set_pixel(0, 0, "red");
    /// image.draw(&win);
    /// assert_eq!(testing::picture().pixel(40, 40), [255, 0, 0]);
    /// ```
    Image, "Image::blank(Point::new(50, 50), 20, 20)"
}

anchored!(Image, "Image::blank(Point::new(50, 50), 20, 20)");

impl Image {
    /// Reads a GIF, PNG, PPM or PGM file of at most 8192 pixels a side. Python: `Image(anchor, filename)`.
    ///
    /// ```
    /// # use graphics::*;
    /// # let filename = std::env::temp_dir().join("classic-graphics-new.gif");
    /// Image::blank(Point::new(0, 0), 8, 6).save(&filename);
    /// assert_eq!(Image::new(Point::new(50, 50), &filename).get_width(), 8);
    /// ```
    #[track_caller]
    #[must_use = "it is not shown until you draw it"]
    pub fn new(anchor: impl AsRef<Point>, filename: impl AsRef<Path> /* or blank */) -> Image {
        Image::try_new(anchor, filename).or_fail()
    }

    /// Like [`new`](Image::new), but returns the error. Python: `Image(anchor, filename)` inside `try`.
    ///
    /// ```
    /// # use graphics::*;
    /// assert!(Image::try_new(Point::new(0, 0), "missing.gif").is_err());
    /// ```
    pub fn try_new(anchor: impl AsRef<Point>, filename: impl AsRef<Path>) -> Result<Image> {
        Ok(Image::holding(anchor.as_ref(), files::read_image(filename.as_ref())?, [true, true]))
    }

    /// A transparent image. Python: `Image(anchor, width, height)`.
    ///
    /// ```
    /// # use graphics::*;
    /// assert_eq!(Image::blank(Point::new(0, 0), 8, 6).get_pixel(7, 5), [0, 0, 0]);
    /// ```
    #[doc(alias = "new_with")]
    #[track_caller]
    #[must_use = "it is not shown until you draw it"]
    pub fn blank(anchor: impl AsRef<Point>, width: impl Number, height: impl Number) -> Image {
        let width = whole(width, "the width").or_fail().max(0) as usize;
        let height = whole(height, "the height").or_fail().max(0) as usize;
        let bitmap = Bitmap::checked(width, height).or_fail();
        Image::holding(anchor.as_ref(), bitmap, [width == 0, height == 0])
    }

    /// The width in pixels. Python: `image.getWidth()`.
    ///
    /// ```
    /// # use graphics::*;
    /// assert_eq!(Image::blank(Point::new(0, 0), 8, 6).get_width(), 8);
    /// ```
    #[doc(alias = "getWidth")]
    pub fn get_width(&self) -> i32 {
        self.bitmap().width as i32
    }

    /// The height in pixels. Python: `image.getHeight()`.
    ///
    /// ```
    /// # use graphics::*;
    /// assert_eq!(Image::blank(Point::new(0, 0), 8, 6).get_height(), 6);
    /// ```
    #[doc(alias = "getHeight")]
    pub fn get_height(&self) -> i32 {
        self.bitmap().height as i32
    }

    /// The red, green and blue of a pixel, each from 0 to 255. They are `i32`, so that adding
    /// them up cannot overflow. Python: `image.getPixel(x, y)`.
    ///
    /// ```
    /// # use graphics::*;
    /// # let image = Image::blank(Point::new(0, 0), 8, 6);
    /// image.set_pixel(2, 3, "orange");
    /// let [r, g, b] = image.get_pixel(2, 3);
    /// assert_eq!(r + g + b, 255 + 165);
    /// ```
    #[doc(alias = "getPixel")]
    #[track_caller]
    pub fn get_pixel(&self, x: impl Number, y: impl Number) -> [i32; 3] {
        let (x, y) = pixel(x, y).or_fail();
        let bitmap = self.bitmap();
        if x >= bitmap.width || y >= bitmap.height {
            let size = format!("{} x {}", bitmap.width, bitmap.height);
            out_of_range(format!("({x}, {y}) is not in an image of {size}")).or_fail()
        }
        Rgb(bitmap.row(y)[x] & !OPAQUE).channels().map(i32::from)
    }

    /// Colours a pixel. Python: `image.setPixel(x, y, color)`.
    ///
    /// ```
    /// # use graphics::*;
    /// # let image = Image::blank(Point::new(0, 0), 8, 6);
    /// image.set_pixel(2, 3, color_rgb(10, 20, 30));
    /// assert_eq!(image.get_pixel(2, 3), [10, 20, 30]);
    /// ```
    #[doc(alias = "setPixel")]
    #[track_caller]
    pub fn set_pixel(&self, x: impl Number, y: impl Number, color: impl AsRef<str>) {
        check_stack();
        let ((x, y), color) = (pixel(x, y).or_fail(), Rgb::parse(color.as_ref()).or_fail());
        self.edit_quietly(|figure, _| put(&mut figure.kind, x, y, color)).or_fail();
        if let Some(window) = self.window() {
            window.painted();
        }
    }

    /// Saves it as `.gif`, `.png` or `.ppm`, replacing any file of that name. Python: `image.save(filename)`.
    ///
    /// ```
    /// # use graphics::*;
    /// # let filename = std::env::temp_dir().join("classic-graphics-save.ppm");
    /// Image::blank(Point::new(0, 0), 8, 6).save(&filename);
    /// assert!(filename.exists());
    /// ```
    #[track_caller]
    pub fn save(&self, filename: impl AsRef<Path>) {
        self.try_save(filename).or_fail();
    }

    /// Like [`save`](Image::save), but returns the error. Python: `image.save(filename)` inside `try`.
    ///
    /// ```
    /// # use graphics::*;
    /// assert!(Image::blank(Point::new(0, 0), 8, 6).try_save("photo.jpg").is_err());
    /// ```
    pub fn try_save(&self, filename: impl AsRef<Path>) -> Result<()> {
        files::write_image(&self.bitmap().to_bitmap(), filename.as_ref())
    }

    fn holding(anchor: &Point, bitmap: Bitmap, grows: [bool; 2]) -> Image {
        let kind = Kind::Image { bitmap: SharedBitmap::new(bitmap), grows };
        Image(GraphicsObject::new(kind, vec![anchor.xy()]))
    }

    fn bitmap(&self) -> SharedBitmap {
        match &self.figure().kind {
            Kind::Image { bitmap, .. } => bitmap.clone(),
            _ => unreachable!("an Image holds an image"),
        }
    }
}

fn pixel(x: impl Number, y: impl Number) -> Result<(usize, usize)> {
    match (whole(x, "x")?, whole(y, "y")?) {
        (x @ 0.., y @ 0..) => Ok((x as usize, y as usize)),
        (x, y) => out_of_range(format!("({x}, {y}) is negative")),
    }
}

fn out_of_range<T>(reason: String) -> Result<T> {
    Err(GraphicsError::new(format!("coordinates out of range: {reason}")))
}

/// As in Tk, a pixel beyond the edge enlarges an image that may grow, and is otherwise ignored.
fn put(image: &mut Kind, x: usize, y: usize, color: Rgb) -> Result<()> {
    let Kind::Image { bitmap, grows } = image else { unreachable!("an Image holds an image") };
    if (x >= bitmap.width && !grows[0]) || (y >= bitmap.height && !grows[1]) {
        return Ok(());
    }
    if x >= bitmap.width || y >= bitmap.height {
        let mut larger = Bitmap::checked(bitmap.width.max(x + 1), bitmap.height.max(y + 1))?;
        larger.paste(&bitmap.to_bitmap());
        *bitmap = SharedBitmap::new(larger);
    }
    bitmap.set(x, y, color);
    Ok(())
}
